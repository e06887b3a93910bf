//! The score sheet as text.

use dice_scoring::{BookedTurn, Ending};
use tabletop_terminal::bold;

use super::Evening;

const GAP: &str = "   ";

/// A row for each round. Each cell is a turn, and the total after it.
pub(super) fn draw(evening: &Evening) -> String {
    let names = evening.players();
    let rounds: Vec<Vec<String>> =
        evening.keeper.rounds().map(|round| round.iter().map(cell).collect()).collect();
    if rounds.is_empty() {
        return "The sheet is empty.".into();
    }
    let widest = |seat: usize| {
        let cells = rounds.iter().filter_map(|round| round.get(seat)).map(String::len);
        cells.fold(names[seat].chars().count(), usize::max)
    };
    let widths: Vec<usize> = (0..names.len()).map(widest).collect();
    let row = |label: &str, cells: Vec<&str>| {
        let padded = cells.iter().zip(&widths).map(|(cell, &width)| format!("{GAP}{cell:>width$}"));
        format!("{label:>5}{}", padded.collect::<String>())
    };

    let mut lines = vec![bold(row("Round", names.clone()))];
    for (round, number) in rounds.iter().zip(1_usize..) {
        lines.push(row(&number.to_string(), round.iter().map(String::as_str).collect()));
    }
    lines.join("\n")
}

fn cell(turn: &BookedTurn) -> String {
    let what = match turn.ending {
        Ending::Bust if turn.points == 0 => "bust".into(),
        Ending::Overshoot => "missed".into(),
        Ending::WinningThrow => "wins".into(),
        _ => format!("{:+}", turn.points),
    };
    format!("{what} {:>6}", turn.total)
}
