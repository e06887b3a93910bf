//! How the bot chooses.

use core::cmp::Reverse;

/// The game's own bot, which steals from the leader and gives up what is easiest to get back.
pub use tabletop_common::RuleOfThumb as Smart;

use crate::{Action, Board, Piece, Source, Space, Step, View, board::MAX_SPIN};

/// How little a piece is missed, because it would not have stayed: any rival can take the Compiler,
/// and the Exception replaces Getters/Setters.
const COMPILER_EASE: u8 = 6;
const GETTERS_SETTERS_EASE: u8 = 3;
/// The same for each of its spaces that the next spin can reach, or the one after it.
const NEXT_SPIN_EASE: u8 = 2;
const LATER_SPIN_EASE: u8 = 1;

/// The move for the active team.
#[inline]
pub(crate) fn best_action(board: &Board, view: &View) -> Option<Action> {
    match view.step {
        Step::Place => best_start(board).map(Action::Place),
        Step::Spin => Some(Action::Spin),
        Step::Steal => best_steal(board, view),
        Step::Drop => {
            let ease = ease_of_replacing(board, view);
            let held = view.teams[view.active].list.iter().copied();
            held.max_by_key(|&piece| ease[piece as usize]).map(Action::Drop)
        }
        Step::Over => None,
    }
}

/// The piece that is hardest to come by, from the leading rival that has a needed one.
#[inline]
fn best_steal(board: &Board, view: &View) -> Option<Action> {
    let ease = ease_of_replacing(board, view);
    let own = &view.teams[view.active].list;
    let hardest_of = |pieces: &[Piece]| {
        let needed = pieces.iter().copied().filter(|&piece| own.needs(piece));
        needed.min_by_key(|&piece| ease[piece as usize])
    };
    let rivals = view.active.clockwise(view.teams.seats()).skip(1);
    let from_leader = rivals
        .filter_map(|rival| Some((rival, hardest_of(&view.teams[rival].list)?)))
        .min_by_key(|&(rival, _)| Reverse(view.teams[rival].list.parts()));
    match from_leader {
        Some((leader, piece)) => Some(Action::Steal { piece, from: Source::Team(leader) }),
        None => Some(Action::Steal { piece: hardest_of(&Piece::ALL)?, from: Source::Pile }),
    }
}

/// How little the active team would miss each piece.
#[inline]
fn ease_of_replacing(board: &Board, view: &View) -> [u8; Piece::ALL.len()] {
    let mut ease = [0; Piece::ALL.len()];
    ease[Piece::Compiler as usize] = COMPILER_EASE;
    ease[Piece::GettersSetters as usize] = GETTERS_SETTERS_EASE;
    let marker = view.teams[view.active].marker.unwrap_or(0);
    for distance in 1..=2 * MAX_SPIN {
        if let Some(piece) = board.space_ahead(marker, distance).piece() {
            ease[piece as usize] +=
                if distance <= MAX_SPIN { NEXT_SPIN_EASE } else { LATER_SPIN_EASE };
        }
    }
    ease
}

/// The space from which the first spin gains most.
fn best_start(board: &Board) -> Option<u8> {
    let gain_from = |start: u8| -> i32 {
        (1..=MAX_SPIN).map(|spin| first_gain(board.space_ahead(start, spin))).sum()
    };
    (0..board.len() as u8).max_by_key(|&start| gain_from(start))
}

/// Roughly what landing on `space` is worth to a team with no pieces, where a piece that stays is 2.
fn first_gain(space: Space) -> i32 {
    match space {
        Space::StealCode => 4,
        Space::GuiElements | Space::InstanceVariables | Space::JUnitTest => 2,
        Space::Compiler | Space::GettersSetters => 1,
        Space::Crash => 0,
        Space::NullPointerException => -2,
    }
}
