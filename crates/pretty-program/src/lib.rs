#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod action;
mod board;
mod bots;
mod error;
mod event;
mod game;
mod game_text;
mod play;
mod rules;
#[cfg(feature = "schema")]
mod schema;
mod state;
mod view;

#[cfg(feature = "dynamic")]
#[doc(inline)]
pub use tabletop_common::dynamic;
#[doc(inline)]
pub use tabletop_common::{
    Game, GameText, Header, Names, Notice, Outcome, Player, Preview, Random, Record, Room,
    RuleOfThumb, Search, Seat, Seed, SeededRng, Setup, Simulation, Snapshot, Stats, Status, Table,
    Tally, Turn, Viewer,
};
#[doc(inline)]
pub use tabletop_common::{
    frontend, games, players, random, room, saves, seats, setup, simulation, text,
};

pub use self::{
    action::{Action, ParseActionError, Source},
    board::{Board, BoardError, Change, List, Piece, Space, TooManyPieces},
    bots::Smart,
    error::ActionError,
    event::Event,
    game::PrettyGame,
    rules::{Preset, Rules, RulesError},
    state::{State, Step},
    view::{PositionError, Team, View},
};

/// Returns the game without its type. Its bots and its JSON code are then compiled once, in this crate.
#[cfg(feature = "dynamic")]
pub fn create_dyn_game() -> dynamic::DynGame {
    dynamic::DynGame::new::<PrettyGame>()
}
