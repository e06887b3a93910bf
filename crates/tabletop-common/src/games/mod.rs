//! The traits that a game implements, and what they report.

mod forecast;
mod game;
mod goal;
mod open_game;
mod outcome;
mod secrets;

pub use forecast::Forecast;
pub use game::Game;
pub(crate) use game::listed;
pub use goal::{Aim, Goal};
pub use open_game::{InvalidState, OpenGame};
pub use outcome::{Outcome, Status};
pub use secrets::Secrets;
