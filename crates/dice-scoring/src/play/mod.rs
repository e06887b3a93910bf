//! The steps of a turn. The seeded game and the scorekeeper share `throw` and `turn_end`.

mod listing;
mod seeded;
mod throw;
mod turn_end;

pub(crate) use throw::TRIPLE;
pub use throw::{HandedOn, Throw, ThrowKind};
pub(crate) use turn_end::{Booking, TurnEnd};
