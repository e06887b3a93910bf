#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "testkit")]
extern crate std;

/// A line of a doc example that brings in `Nim`, by default the one in the example of [`Game`].
macro_rules! use_nim {
    () => {
        use_nim!("nim")
    };
    ($file:literal) => {
        concat!(
            r#"# mod nim { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/common/"#,
            $file,
            ".rs\")); }\n# use nim::*;"
        )
    };
}

// Rustdoc lists methods in the order of their modules, and `Table::new` belongs at the top.
mod table;

#[cfg(feature = "dynamic")]
pub mod dynamic;
pub mod frontend;
pub mod games;
pub mod hidden;
pub mod players;
mod preview;
pub mod random;
pub mod room;
pub mod saves;
#[cfg(feature = "schema")]
mod schema;
pub mod seats;
pub mod setup;
pub mod simulation;
pub mod stored;
#[cfg(feature = "testkit")]
pub mod testkit;
pub mod text;

#[doc(inline)]
pub use self::{
    frontend::GameText,
    games::{Game, Outcome, Status},
    players::{Player, Random, RuleOfThumb, Search, Turn},
    preview::Preview,
    random::{Seed, SeededRng},
    room::Room,
    saves::{Header, Record},
    seats::{Seat, Viewer},
    setup::Setup,
    simulation::{Simulation, Stats, Tally},
    table::{Notice, Snapshot, Table},
    text::Names,
};
// The manual shows these names too.
#[doc(no_inline)]
pub use self::{
    games::{Goal, Secrets},
    players::from_fn,
    random::{Rng, partial_shuffle, pick, roll_dice, shuffle, up_to},
    seats::{BySeat, SeatCountError, SeatSet, TurnError},
    text::Excerpt,
};

/// This crate's types and traits, for one glob import in a game of your own. The draws are in [`random`].
pub mod prelude {
    #[doc(no_inline)]
    pub use crate::{
        frontend::{GameText, Scene},
        games::{Forecast, Game, Goal, OpenGame, Outcome, Secrets, Status},
        hidden::{Audience, Declaration, ViewError, Zone, ZoneError, Zones, ZonesView},
        players::{PlayError, Player, Random, RuleOfThumb, Search, Searchable, Turn, from_fn},
        preview::Preview,
        random::{ParseSeedError, Rng, Seed, SeededRng},
        saves::{Entry, Header, HeaderError, Record, ReplayError},
        seats::{BySeat, Seat, SeatCountError, SeatSet, TurnError, Viewer},
        setup::{Setup, SingleRuleSet},
        simulation::{Estimate, Results, Sample, Simulation, SimulationError, Stats, Tally},
        table::{Notice, Snapshot, Table},
        text::{Emphasis, Excerpt, Line, Name, NameError, Names, Text, UnknownName},
    };
}

/// What this crate's macros expand to, and what the other crates of the workspace share. It is no part of the API.
#[doc(hidden)]
pub mod __private {
    pub use crate::{
        hidden::sampler::{DealSampler, Demand, KindList, KindSet, SampleError},
        text::named_enum::{find_name, find_start},
    };
    #[cfg(feature = "serde")]
    pub use crate::{
        saves::format_1::{FORMAT_1_FIELD, deserialize_view},
        stored::{
            as_setup::StoredSetup,
            as_text::deserialize_text,
            versioned::{Versioned, deserialize_versioned, serialize_versioned},
        },
    };
    #[cfg(feature = "schema")]
    pub use {alloc::borrow::Cow, schemars};
    #[cfg(feature = "serde")]
    pub use {arrayvec::ArrayVec, serde};
}
