use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use tabletop_common::prelude::*;

/// Two seats take one to three sticks in turn, and whoever takes the last one wins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Nim {
    pub(crate) sticks: u8,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) struct Pile {
    pub(crate) sticks: u8,
    pub(crate) turns: u32,
}

#[derive(Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub(crate) enum NimError {
    #[error(transparent)]
    Turn(#[from] TurnError),
    #[error("you cannot take {0}")]
    Take(u8),
}

impl OpenGame for Nim {
    const NAME: &str = "nim";

    type State = Pile;
    /// The number of sticks to take.
    type Action = u8;
    /// Who took how many.
    type Event = (Seat, u8);
    type Error = NimError;

    fn get_seat_count(&self) -> u8 {
        2
    }

    fn create_state(&self, _: &mut (impl Rng + ?Sized)) -> Pile {
        Pile { sticks: self.sticks, turns: 0 }
    }

    fn get_status(&self, pile: &Pile) -> Status {
        let active = Seat::ALL[pile.turns as usize % 2];
        if pile.sticks > 0 {
            return Status::Waiting(active);
        }
        let scores = BySeat::from_fn(2, |seat| i64::from(seat != active));
        Status::Over(self.goal().outcome(scores, pile.turns))
    }

    fn list_actions(&self, pile: &Pile, seat: Seat, out: &mut Vec<u8>) {
        if self.get_status(pile) == Status::Waiting(seat) {
            out.extend(1..=pile.sticks.min(3));
        }
    }

    fn apply_action(
        &self,
        pile: &mut Pile,
        seat: Seat,
        &count: &u8,
        _: &mut (impl Rng + ?Sized),
        emit: &mut impl FnMut((Seat, u8)),
    ) -> Result<(), NimError> {
        self.get_status(pile).check_turn(seat)?;
        if count == 0 || count > pile.sticks.min(3) {
            return Err(NimError::Take(count));
        }
        pile.sticks -= count;
        pile.turns += 1;
        emit((seat, count));
        Ok(())
    }
}

// The rest is optional. It lets any front end offer the game.
impl SingleRuleSet for Nim {
    const SEAT_COUNTS: RangeInclusive<u8> = 2..=2;

    fn with_seat_count(_: u8) -> Self {
        Self { sticks: 21 }
    }
}

impl GameText for Nim {}
