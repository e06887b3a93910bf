//! How many games took how many turns, as bars of text.

use std::collections::BTreeMap;

const MAX_BARS: u32 = 12;
const LONGEST_BAR: f64 = 40.0;

struct Bar {
    fewest_turns: u32,
    most_turns: u32,
    games: u64,
}

pub(crate) fn draw(lengths: &BTreeMap<u32, u64>) -> String {
    let bars = bars(lengths).unwrap_or_default();
    let most_games = bars.iter().map(|bar| bar.games).max().unwrap_or(1);
    let mut rows = Vec::new();
    for Bar { fewest_turns, most_turns, games } in bars {
        let label = if fewest_turns == most_turns {
            fewest_turns.to_string()
        } else {
            format!("{fewest_turns}-{most_turns}")
        };
        let length = (LONGEST_BAR * games as f64 / most_games as f64).ceil() as usize;
        rows.push(format!("{label:>12}  {} {games}", "#".repeat(length)));
    }
    rows.join("\n")
}

/// The longest hundredth of the games goes into the last bar, so that it does not flatten the rest.
fn bars(lengths: &BTreeMap<u32, u64>) -> Option<Vec<Bar>> {
    let shortest = *lengths.keys().next()?;
    let longest = *lengths.keys().next_back()?;
    let span = percentile_99(lengths)? - shortest;
    let width = span / MAX_BARS + 1;
    let last = span / width;
    let bar = |index| {
        let fewest_turns = shortest + index * width;
        let most_turns = if index == last { longest } else { fewest_turns + width - 1 };
        let games = lengths.range(fewest_turns..=most_turns).map(|(_, games)| games).sum();
        Bar { fewest_turns, most_turns, games }
    };
    Some((0..=last).map(bar).collect())
}

fn percentile_99(lengths: &BTreeMap<u32, u64>) -> Option<u32> {
    let all: u64 = lengths.values().sum();
    let mut seen = 0;
    for (&turns, games) in lengths {
        seen += games;
        if seen >= all - all / 100 {
            return Some(turns);
        }
    }
    None
}
