//! What a viewer knows, and the check that it is a possible position.

use tabletop_common::BySeat;

use crate::{Game, Guesser, JarGame, Seat, State, Viewer};

/// What one viewer knows.
///
/// To play with a real jar, set its count in the opening:
///
/// ```
/// use jar_guess::{Guess, Jar, JarGame, Seat, Status, Table, View};
///
/// let game = JarGame::new(Jar::new("beans", 500)?, 2)?;
/// let opening = View { count: Some(317), ..View::new(&game) };
/// let mut table = Table::from_position(game, 0, &opening)?;
/// table.apply(Seat::FIRST, Guess(317))?;
/// std::assert_matches!(table.status(), Status::Over(_));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct View {
    /// The lowest count that the hints allow.
    pub low: u32,
    /// The highest count that the hints allow.
    pub high: u32,
    /// The count, which only the referee is shown.
    pub count: Option<u32>,
    /// The attempts of each seat.
    pub attempts: BySeat<u32>,
    /// The seat that guesses next, or that has won.
    pub active: Seat,
    /// Whether the count has been found. Then it is both `low` and `high`.
    pub is_found: bool,
}

impl View {
    /// The opening position, to read or to edit.
    pub fn new(game: &JarGame) -> Self {
        let high = game.rules().max();
        let attempts = BySeat::new(game.seats());
        Self { low: 1, high, count: None, attempts, active: Seat::FIRST, is_found: false }
    }
}

/// Why a [`View`] is no possible position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// It has other seats than the game, which has this many.
    #[error("the position does not fit a game of {0} seats")]
    Seats(u8),
    /// The range is empty, leaves the jar, or is still wide after the win.
    #[error("no hints leave that range of counts")]
    Range,
    /// The count is not in the range.
    #[error("the count is outside the range that the hints allow")]
    Count,
}

impl State {
    pub(crate) fn view(&self, viewer: Viewer) -> View {
        let Guesser { low, high, is_found, .. } = self.guesser;
        let count = if viewer == Viewer::Referee { Some(self.count.items) } else { None };
        View { low, high, count, attempts: self.attempts, active: self.active, is_found }
    }
}

impl JarGame {
    /// Gives what the hints of a possible position allow.
    #[inline]
    pub(crate) fn check_position(&self, view: &View) -> Result<Guesser, PositionError> {
        let View { low, high, is_found, .. } = *view;
        let max = self.rules().max();
        let fits_jar = 1 <= low && low <= high && high <= max;
        if !view.attempts.fits(self.seats(), [view.active]) {
            Err(PositionError::Seats(self.seats()))
        } else if !fits_jar || (is_found && low != high) {
            Err(PositionError::Range)
        } else if view.count.is_some_and(|count| count < low || count > high) {
            Err(PositionError::Count)
        } else {
            Ok(Guesser { max, low, high, is_found })
        }
    }
}
