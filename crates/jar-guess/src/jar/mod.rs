//! A jar and the guesses at it, with no seats and no turns.

mod count;
mod filled;
mod guesser;
mod hint;

pub(crate) use count::Count;
pub use filled::FilledJar;
pub use guesser::{Guesser, HintError};
pub use hint::Hint;
pub(crate) use hint::Victory;
