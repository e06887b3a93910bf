//! What every front end needs of a game beyond its rules: its text, and the parsing of typed actions.

mod game_text;
mod scene;

pub use game_text::GameText;
pub use scene::{PromptFilter, Scene};
