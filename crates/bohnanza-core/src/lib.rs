#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod action;
mod bots;
mod cards;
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
    bots::Smart,
    cards::{
        Bean, Beanometer, BeanometerError, Beans, Bundle, Crop, FaceUp, Fields, Offer, OfferToAll,
        Pick, Picks, Place, Positions,
    },
    error::ActionError,
    event::Event,
    game::BohnanzaGame,
    rules::{BeanRule, Preset, Rules, RulesError, TieBreak, Variant},
    state::{State, Step},
    view::{FarmView, HandClues, Pile, PositionError, View},
};

/// Returns the game without its type. Its bots and its JSON code are then compiled once, in this crate.
#[cfg(feature = "dynamic")]
pub fn create_dyn_game() -> dynamic::DynGame {
    dynamic::DynGame::new::<BohnanzaGame>()
}
