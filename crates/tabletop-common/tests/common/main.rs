//! The shared core, tested through its public API.

mod composing;
mod cups;
#[cfg(feature = "testkit")]
mod deals;
mod gamble;
mod goals;
mod hosting;
mod hunt;
#[cfg(feature = "testkit")]
mod informants;
mod intervals;
mod kuhn;
#[cfg(feature = "testkit")]
mod leaky;
#[cfg(all(feature = "dynamic", feature = "testkit"))]
mod nim;
mod nim_with_presets;
mod picks;
mod random;
mod room;
mod search;
mod seats;
#[cfg(feature = "testkit")]
mod secrecy;
mod setup;
mod simulation;
#[cfg(all(feature = "dynamic", feature = "testkit"))]
mod small_game;
mod stakes;
mod table;
#[cfg(feature = "testkit")]
mod testkit;
mod text;
mod wager;
mod zones;
