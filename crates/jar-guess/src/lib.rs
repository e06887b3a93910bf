#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod action;
mod bots;
mod error;
mod event;
mod game;
mod jar;
mod rules;
#[cfg(feature = "schema")]
mod schema;
mod state;
mod view;

#[doc(inline)]
pub use tabletop_common::{
    Game, Header, Names, Notice, Outcome, Player, Preview, Random, Record, Room, RuleOfThumb,
    Search, Seat, Seed, SeededRng, Setup, Simulation, Snapshot, Stats, Status, Table, Tally, Turn,
    Viewer,
};
#[doc(inline)]
pub use tabletop_common::{games, players, random, room, saves, seats, simulation, text};

pub use self::{
    action::{Guess, ParseActionError},
    bots::Smart,
    error::ActionError,
    event::Event,
    game::JarGame,
    jar::{FilledJar, Guesser, Hint, HintError},
    rules::{Jar, Par, Preset, RulesError},
    state::State,
    view::{PositionError, View},
};
