//! Many games between bots, for designers.

mod bare_game;
mod estimate;
mod run;
mod sample;
mod seating;
mod stats;
#[cfg(feature = "serde")]
mod stored;
mod tally;

pub use estimate::Estimate;
pub use run::{Simulation, SimulationError};
pub use sample::Sample;
pub use stats::{Results, Stats};
pub use tally::Tally;
