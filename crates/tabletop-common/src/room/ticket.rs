//! What ties a move or a timeout to the position that it was meant for.

use crate::{
    random::{Rng, Seed, SeededRng},
    seats::Seat,
};

/// Stands for one decision of a seat. It comes in an [`Update`](super::Update), and goes back with the move.
///
/// A seat gets a new ticket after each move in the game, with one exception. Where several seats owe a
/// move, one keeps its ticket while the others make theirs, as long as its listed actions stay the same.
///
/// A client cannot work out its next ticket, so it cannot move in a position that it has not been sent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Ticket {
    /// The number of actions that had been played when it was issued.
    pub(super) position: usize,
    /// Tells it from a guess, and from a ticket of another game.
    check: u32,
}

impl Ticket {
    pub(super) fn issue(tickets_seed: Seed, position: usize) -> Self {
        let check = SeededRng::new(tickets_seed.child(position as u64)).next_u32();
        Self { position, check }
    }
}

/// A move that the game waits for. Set a timer for it, and hand it to [`Room::time_out`](super::Room::time_out).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct OwedMove {
    /// Who owes it.
    pub seat: Seat,
    /// The decision that it is for.
    pub ticket: Ticket,
}
