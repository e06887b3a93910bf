//! The command `showdown`.

use anyhow::{Context, Result};
use playing_cards::{
    poker::{Hand, Variant},
    text::Excerpt,
};
use serde::Serialize;
use tabletop_terminal::bold;

use crate::common::{Game, Made, Question, pretty_hand, read_board};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The game
    #[arg(long, value_enum, ignore_case = true, default_value = "holdem")]
    pub(crate) game: Game,
    /// The board, as one word or in quotes: 2c7h9dJcKs
    #[arg(long, value_name = "CARDS")]
    board: Option<String>,
    /// Each player's cards, as one word or in quotes: AsAd KsKd
    #[arg(required = true, value_name = "HAND")]
    hands: Vec<String>,
}

#[derive(Serialize)]
struct Answer {
    winners: Vec<usize>,
    /// Only in a game with a low half.
    #[serde(skip_serializing_if = "Option::is_none")]
    low_winners: Option<Vec<usize>>,
    shares: Vec<f64>,
    hands: Vec<Made>,
}

impl Question for Options {
    fn answer<V: Variant>(&self, variant: V) -> Result<String> {
        let read = |text: &String| {
            text.parse().with_context(|| format!("in the hand {}", Excerpt::new(text)))
        };
        let players: Vec<Hand> = self.hands.iter().map(read).collect::<Result<_>>()?;
        let board = variant.on(read_board(self.board.as_deref())?)?;
        let showdown = board.showdown(&players)?;
        let answer = Answer {
            winners: showdown.winners,
            low_winners: if V::HAS_LOW { Some(showdown.low_winners) } else { None },
            shares: showdown.shares,
            hands: players.iter().map(|&hand| Made::on(&board, hand)).collect::<Result<_>>()?,
        };
        if self.json {
            return Ok(serde_json::to_string(&answer)?);
        }

        let mut lines = Vec::new();
        for (place, (&hand, made)) in players.iter().zip(&answer.hands).enumerate() {
            lines.push(format!(
                "Player {:<2}  {}    {}",
                place + 1,
                pretty_hand(hand),
                made.in_words()
            ));
        }
        match answer.low_winners.as_deref() {
            None => lines.push(verdict(&answer.winners, "the pot")),
            Some([]) => {
                lines.push(verdict(&answer.winners, "the whole pot, since nobody has a low"))
            }
            Some(low) => lines
                .extend([verdict(&answer.winners, "the high half"), verdict(low, "the low half")]),
        }
        Ok(lines.join("\n"))
    }
}

fn verdict(winners: &[usize], prize: &str) -> String {
    let numbers: Vec<String> = winners.iter().map(|place| (place + 1).to_string()).collect();
    bold(match &numbers[..] {
        [only] => format!("Player {only} wins {prize}."),
        _ => format!("Players {} share {prize}.", numbers.join(" and ")),
    })
}
