//! The command `range`.

use anyhow::{Result, ensure};
use playing_cards::{
    Rank,
    poker::{Hand, Range},
};
use serde::Serialize;
use tabletop_terminal::{bold, dim};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The range, such as 22+ A2s+ KTo+:50%
    #[arg(required = true)]
    text: Vec<String>,
}

#[derive(Serialize)]
struct Answer {
    range: Range,
    hands: usize,
    /// Of all hands of two cards, by weight.
    share: f64,
}

impl Options {
    pub(crate) fn answer(&self) -> Result<String> {
        let range: Range = self.text.join(" ").parse()?;
        ensure!(
            range.hands().all(|(hand, _)| hand.len() == 2),
            "the grid is for hands of two cards"
        );
        let hands = range.hands().len();
        let answer = Answer { hands, share: share(&Range::random(), &range), range };
        if self.json {
            return Ok(serde_json::to_string(&answer)?);
        }

        let mut ranks = Rank::ALL;
        ranks.sort_by(|one, other| other.cmp_ace_high(*one));
        let mut lines = Vec::new();
        let mut has_part = false;
        for row in ranks {
            let mut line = String::new();
            for column in ranks {
                let name = class_name(row, column);
                let share = share(&name.parse()?, &answer.range);
                has_part |= 0.0 < share && share < 1.0;
                line += &match share {
                    0.0 => dim("  ·  "),
                    1.0 => bold(format_args!(" {name:<4}")),
                    _ => format!(" {:<4}", name + "*"),
                };
            }
            lines.push(line);
        }
        lines.push(format!(
            "\n{} of 1326 hands, {:.1}% by weight",
            answer.hands,
            100.0 * answer.share
        ));
        if has_part {
            lines.push("* only some suits, or less than full weight".into());
        }
        Ok(lines.join("\n"))
    }
}

/// Suited hands lie above the diagonal of pairs.
fn class_name(row: Rank, column: Rank) -> String {
    match row.cmp_ace_high(column) {
        std::cmp::Ordering::Equal => format!("{0}{0}", row.letter()),
        std::cmp::Ordering::Greater => format!("{}{}s", row.letter(), column.letter()),
        std::cmp::Ordering::Less => format!("{}{}o", column.letter(), row.letter()),
    }
}

/// How much of `class` is in `range`, from 0 to 1.
fn share(class: &Range, range: &Range) -> f64 {
    let weight_of = |(hand, _): (Hand, f64)| range.weight(hand);
    class.hands().map(weight_of).sum::<f64>() / class.hands().len() as f64
}
