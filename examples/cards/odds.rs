//! The command `odds`.

use std::ops::ControlFlow;

use anyhow::{Context, Result};
use playing_cards::{
    CardSet, SeededRng,
    poker::{Accuracy, Equity, Hand, Method, Outs, Range, Spot, Variant},
    text::Excerpt,
};
use serde::Serialize;
use serde_json::Value;
use tabletop_terminal::{dim, fresh_seed, progress_bar};

use crate::common::{Game, Question, pretty, pretty_hand, read_board};

const TICKS: u16 = 1000;
/// A longer range is shown by its number of hands.
const LONGEST_NAME: usize = 30;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The game
    #[arg(long, value_enum, ignore_case = true, default_value = "holdem")]
    pub(crate) game: Game,
    /// The board so far, as one word or in quotes: 2c7h9d
    #[arg(long, value_name = "CARDS")]
    board: Option<String>,
    /// Cards that are out of the deck
    #[arg(long, value_name = "CARDS")]
    dead: Option<String>,
    /// How many cards a hand ends with, if that is not the game's usual number
    #[arg(long, value_name = "CARDS")]
    hand_size: Option<usize>,
    /// Count every showdown, even if that takes long
    #[arg(long, conflicts_with = "error")]
    exact: bool,
    /// The standard error of each equity, where odds are sampled
    #[arg(long, value_name = "SHARE", default_value_t = Method::DEFAULT_ERROR)]
    error: f64,
    /// Repeat a sample with this seed
    #[arg(long)]
    seed: Option<u64>,
    /// Each player's hand or range, such as AsAd, QQ+,AK or random
    #[arg(required = true, value_name = "RANGE")]
    players: Vec<String>,
}

#[derive(Serialize)]
struct Answer {
    boards: Value,
    wins: Vec<Value>,
    ties: Vec<Value>,
    equity: Vec<f64>,
    exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    standard_error: Option<f64>,
}

impl Question for Options {
    fn answer<V: Variant>(&self, variant: V) -> Result<String> {
        let read = |text: &String| {
            text.parse().with_context(|| format!("in the hand or range {}", Excerpt::new(text)))
        };
        let spot = Spot {
            variant,
            players: self.players.iter().map(read).collect::<Result<_>>()?,
            board: read_board(self.board.as_deref())?,
            dead: self.dead.as_deref().unwrap_or_default().parse().context("in the dead cards")?,
            hand_size: self.hand_size,
        };
        let method =
            if self.exact { Method::Exact } else { Method::Quick { standard_error: self.error } };
        let calculation = spot.calculation(method)?;
        let seed = self.seed.map_or_else(fresh_seed, Ok)?;
        let bar = progress_bar("Working out the odds", TICKS.into())?;
        let odds = calculation.run_with_progress(&mut SeededRng::new(seed), |done| {
            bar.set_position((done * f64::from(TICKS)) as u64);
            ControlFlow::Continue(())
        })?;
        if self.json { to_json(odds) } else { Ok(in_words(&spot, &odds, seed)) }
    }
}

fn to_json(odds: Equity) -> Result<String> {
    // Only weights make a count fractional. A reader that wants a whole number would refuse `44.0`.
    let count = |count: f64| {
        if count.fract() == 0.0 { Value::from(count as u64) } else { Value::from(count) }
    };
    let standard_error = match odds.accuracy {
        Accuracy::Exact => None,
        Accuracy::Sampled { standard_error } => Some(standard_error),
    };
    Ok(serde_json::to_string(&Answer {
        boards: count(odds.showdowns),
        exact: odds.is_exact(),
        wins: odds.wins.into_iter().map(count).collect(),
        ties: odds.ties.into_iter().map(count).collect(),
        equity: odds.equity,
        standard_error,
    })?)
}

fn in_words<V: Variant>(spot: &Spot<V>, odds: &Equity, seed: u64) -> String {
    let names: Vec<String> = spot.players.iter().map(name).collect();
    let width = names.iter().map(|name| name.chars().count()).fold(0, usize::max);
    let outs = outs(spot).unwrap_or_default();
    let mut lines = Vec::new();
    for (place, name) in names.iter().enumerate() {
        lines.push(format!("{name:<width$}  {}", chances(odds, place)));
        if let Some(Outs { wins, ties }) = outs.get(place) {
            lines
                .extend([outs_line(*wins, "win"), outs_line(*ties, "share")].into_iter().flatten());
        }
    }
    lines.push(match odds.accuracy {
        Accuracy::Exact if odds.showdowns.fract() != 0.0 => "Exact, with each deal counted by its weight.".into(),
        Accuracy::Exact => format!("Exact. Boards counted: {}", odds.showdowns),
        Accuracy::Sampled { standard_error } => format!(
            "Sampled from {} showdowns, with --seed {seed}. Each equity is within {:.2} points, 19 times in 20.",
            odds.showdowns,
            2.0 * 100.0 * standard_error,
        ),
    });
    lines.join("\n")
}

pub(crate) fn chances(odds: &Equity, place: usize) -> String {
    let percent = |showdowns: f64| 100.0 * showdowns / odds.showdowns;
    format!(
        "win {:6.2}%  tie {:6.2}%  equity {:6.2}%",
        percent(odds.wins[place]),
        percent(odds.ties[place]),
        100.0 * odds.equity[place],
    )
}

fn name(range: &Range) -> String {
    let text = range.only_hand().map_or_else(|| range.to_string(), pretty_hand);
    if text.chars().count() <= LONGEST_NAME {
        text
    } else {
        format!("{} hands", range.hands().len())
    }
}

/// `None` unless every hand is known, and the flop is out.
fn outs<V: Variant>(spot: &Spot<V>) -> Option<Vec<Outs>> {
    const FLOP: usize = 3;
    if spot.board.len() < FLOP {
        return None;
    }
    let hands: Vec<Hand> = spot.players.iter().map(Range::only_hand).collect::<Option<_>>()?;
    spot.variant.on(spot.board).ok()?.outs(&hands, spot.dead).ok()
}

fn outs_line(cards: CardSet, verb: &str) -> Option<String> {
    if cards.is_empty() {
        return None;
    }
    let noun = if cards.len() == 1 { "out" } else { "outs" };
    Some(dim(format_args!("  {} {noun} to {verb}: {}", cards.len(), pretty(cards))))
}
