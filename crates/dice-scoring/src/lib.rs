#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "simd")]
extern crate std;

mod action;
mod bots;
mod dice;
mod error;
mod event;
mod game;
mod game_text;
#[cfg(feature = "serde")]
mod migrations;
mod play;
mod rules;
#[cfg(feature = "schema")]
mod schema;
mod scorekeeper;
mod scoring;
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
    action::{Action, ParseActionError},
    bots::{DuelSolver, Smart, SolveError, TurnSolver},
    dice::{Dice, Face, ParseDiceError, TooManyDice},
    error::ActionError,
    event::{Ending, Event},
    game::DiceGame,
    play::{HandedOn, Throw, ThrowKind},
    rules::{ExplainedGroup, Explanation, ParseWorthError, Preset, Rules, RulesError, Worth},
    scorekeeper::{BookedTurn, Scorekeeper, ScorekeeperError},
    scoring::{Group, Keep, Odds, ParseGroupError, Pattern, Points, Scoring},
    state::State,
    view::{PositionError, Standing, View},
};

/// Returns the game without its type. Its bots and its JSON code are then compiled once, in this crate.
#[cfg(feature = "dynamic")]
pub fn create_dyn_game() -> dynamic::DynGame {
    dynamic::DynGame::new::<DiceGame>()
}
