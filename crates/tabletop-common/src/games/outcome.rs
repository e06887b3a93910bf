use core::fmt;

use super::Goal;
use crate::seats::{BySeat, Seat, SeatSet, TurnError};

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Status {
    /// The seat that a turn-by-turn driver asks next. [`Game::awaited`](crate::Game::awaited) has all
    /// that owe a move.
    Waiting(Seat),
    /// The game has ended.
    Over(Outcome),
}

impl Status {
    /// Checks that the game waits for `seat`, in a game whose seats move one at a time.
    ///
    /// # Errors
    /// If the game is over, or it is the turn of another seat.
    pub fn check_turn(&self, seat: Seat) -> Result<(), TurnError> {
        let active = if let Self::Waiting(active) = *self { Some(active) } else { None };
        TurnError::check(seat, active)
    }
}

/// How a game ended.
///
/// ```
/// use tabletop_common::{Outcome, Seat};
///
/// let outcome = Outcome { winners: Seat::FIRST.into(), scores: [12, 9].into(), turns: 20 };
/// assert_eq!(outcome.to_string(), "Seat 1 wins");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Outcome {
    /// Who won: one seat, several or none. Partners win together.
    pub winners: SeatSet,
    /// Each seat's score, as the players count it. The game's [`Goal`] says whether more is better.
    pub scores: BySeat<i64>,
    /// The turns that were played, by all seats together.
    pub turns: u32,
}

/// `Seat 2 wins`, or `Seat 1 and Seat 2 share the win`. For teams, use [`Goal::describe`].
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Goal::HIGH_SCORE.describe(self).fmt(f)
    }
}
