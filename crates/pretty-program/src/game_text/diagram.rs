//! The board and the lists as fixed-width text.

use alloc::{format, string::String};

use tabletop_common::text::{Emphasis, Text};

use crate::{Board, Names, Piece, Source, View};

const CELL_WIDTH: usize = 35;
const LINE_WIDTH: usize = 80;
const CONTINUATION_INDENT: &str = "     ";

/// The board as a loop: down the left side and up the right, with `(1)` for the marker of team 1.
pub(super) fn format_board(board: &Board, view: &View) -> Text {
    let format_markers = |index: usize| -> String {
        let teams =
            view.teams.iter().filter(|(_, team)| team.marker.map(usize::from) == Some(index));
        teams.map(|(seat, _)| format!("({})", seat.index() + 1)).collect()
    };
    let format_cell =
        |index: usize| format!("{:>2} {} {}", index + 1, board[index], format_markers(index));
    let format_edge = |arrow: char| format!("+{0}{arrow}{0}+", "-".repeat(CELL_WIDTH + 1));

    let mut text = Text::from(format_edge('<'));
    for left in 0..board.len().div_ceil(2) {
        let right = board.len() - 1 - left;
        let left_cell = format_cell(left);
        let right_cell = if right > left { format_cell(right) } else { String::new() };
        let has_marker = !format_markers(left).is_empty() || !format_markers(right).is_empty();
        let emphasis = if has_marker { Emphasis::Strong } else { Emphasis::Normal };
        let row = format!(
            "v {:<CELL_WIDTH$} {:<CELL_WIDTH$} ^",
            left_cell.trim_end(),
            right_cell.trim_end()
        );
        text.push(emphasis, row);
    }
    text.push(Emphasis::Normal, format_edge('>'));
    text
}

/// Each list as linked nodes, with the index that `remove` and `set` take, and then the pile.
pub(super) fn format_lists(view: &View, names: &Names) -> Text {
    let mut text = Text::default();
    for (seat, team) in view.teams.iter() {
        let head = format!("({}) {}: head", seat.index() + 1, names.of(seat));
        let nodes =
            team.list.iter().enumerate().map(|(index, piece)| format!("-> [{index} {piece}]"));
        push_wrapped(&mut text, Emphasis::Normal, head, nodes.chain(["-> null".into()]));
    }
    let stacks = Piece::ALL.into_iter().filter_map(|piece| match view.count(piece, Source::Pile) {
        0 => None,
        count => Some(format!("[{count} {piece}]")),
    });
    push_wrapped(&mut text, Emphasis::Faint, "Pile:".into(), stacks);
    text
}

/// Appends `line` and its `items`, with a line break between items where the width needs one.
fn push_wrapped(
    text: &mut Text,
    emphasis: Emphasis,
    mut line: String,
    items: impl Iterator<Item = String>,
) {
    for item in items {
        if line.chars().count() + 1 + item.len() >= LINE_WIDTH {
            text.push(emphasis, line);
            line = CONTINUATION_INDENT.into();
        }
        line.push(' ');
        line.push_str(&item);
    }
    text.push(emphasis, line);
}
