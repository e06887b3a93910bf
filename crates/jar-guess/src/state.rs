use tabletop_common::{BySeat, TurnError};

use crate::{Guesser, Seat, jar::Count};

/// A game in progress, known to be possible. `Debug` does not show the count.
#[derive(Clone, Copy, Debug)]
pub struct State {
    pub(crate) count: Count,
    pub(crate) guesser: Guesser,
    pub(crate) attempts: BySeat<u32>,
    /// The seat that guesses next, or that has won.
    pub(crate) active: Seat,
}

impl State {
    #[inline]
    pub(crate) fn check_turn(&self, seat: Seat) -> Result<(), TurnError> {
        let active = if self.guesser.is_found { None } else { Some(self.active) };
        TurnError::check(seat, active)
    }
}
