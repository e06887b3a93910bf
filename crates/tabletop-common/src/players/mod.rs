//! Whoever chooses moves: the [`Player`] trait, and the bots that play any game.

mod ask;
pub(crate) mod driver;
mod memory;
mod player;
mod search;
mod turn;

pub use driver::PlayError;
pub use memory::Memory;
pub(crate) use memory::Timeline;
pub use player::{Player, Random, RuleOfThumb, from_fn};
pub use search::{GuidedSearch, MoveValue, Search, Searchable, Thinking};
pub use turn::Turn;
