//! The card game Hearts, as an example of a game of your own. `docs/own-game.md` walks through it.
//!
//! ```
//! use hearts_game::Hearts;
//! use tabletop_common::{Setup, Table};
//!
//! let game = Hearts::from_preset("standard", 4)?;
//! let mut bots = vec![game.smart_bot(); 4];
//! let outcome = Table::new(game, 1).play(&mut bots, 10_000)?;
//! assert!(outcome.scores.values().iter().any(|&total| total >= 100));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod area;
mod bot;
mod cards;
mod error;
mod event;
mod game;
mod game_text;
mod passing;
mod play;
mod position;
mod rules;
mod state;
mod trick_play;
mod view;

use tabletop_common::dynamic::DynGame;

pub use self::{
    action::{Action, ParseActionError},
    error::ActionError,
    event::Event,
    game::Hearts,
    passing::Direction,
    position::PositionError,
    rules::{Preset, Rules, RulesError},
    state::{State, Step},
    trick_play::Play,
    view::{Pass, View},
};

const SEATS: u8 = 4;

/// Returns the game without its type. Its bots and its JSON code are then compiled once, in this crate.
pub fn create_dyn_game() -> DynGame {
    DynGame::new::<Hearts>()
}
