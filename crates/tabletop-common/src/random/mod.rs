//! Randomness whose output is frozen, because saved games depend on it.

mod draw;
mod player_rng;
mod seed;
mod seeded_rng;
mod shuffle;

pub use draw::{pick, roll_dice, up_to};
pub(crate) use player_rng::{PlayerRng, QuickRng};
#[doc(no_inline)]
pub use rand::Rng;
pub use seed::{ParseSeedError, Seed};
pub use seeded_rng::SeededRng;
pub use shuffle::{partial_shuffle, shuffle};
