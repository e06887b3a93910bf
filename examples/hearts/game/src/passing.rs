use tabletop_common::{Seat, named_enum};

use crate::SEATS;

pub(crate) const PASS_SIZE: usize = 3;

named_enum! {
    /// Where the passes of a deal go. The deals take these in turn.
    pub enum Direction: "direction" {
        /// To the next seat clockwise.
        Left = "left",
        /// To the seat before.
        Right = "right",
        /// To the seat opposite.
        Across = "across",
        /// No cards are passed.
        Nowhere = "nowhere",
    }
}

#[cfg(feature = "schema")]
tabletop_common::schema_as!(Direction: names);

impl Direction {
    /// For the deal that follows `deals_played` others.
    pub(crate) fn after(deals_played: u32) -> Self {
        Self::ALL[deals_played as usize % Self::ALL.len()]
    }

    /// Who gets the cards that `giver` passes.
    pub fn receiver(self, giver: Seat) -> Option<Seat> {
        let seats_clockwise = match self {
            Self::Left => 1,
            Self::Across => 2,
            Self::Right => 3,
            Self::Nowhere => return None,
        };
        giver.clockwise(SEATS).nth(seats_clockwise)
    }
}
