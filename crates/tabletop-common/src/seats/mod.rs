//! Places at a table, and collections keyed by them.

mod by_seat;
mod seat;
mod seat_set;
mod turn_check;
mod viewer;

pub use by_seat::BySeat;
pub use seat::{Seat, SeatCountError};
pub use seat_set::SeatSet;
pub use turn_check::TurnError;
pub use viewer::Viewer;
