//! A terminal program for any game: options, rules files, saves, the play loop and simulation.
//!
//! This is the whole program for `Nim`, the game in the example of [`Game`](tabletop_common::Game). Its text comes
//! from its [`GameText`](tabletop_common::GameText).
//!
//! ```no_run
//! # mod nim { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../crates/tabletop-common/tests/common/nim.rs")); }
//! # use nim::*;
//! fn main() -> std::process::ExitCode {
//!     tabletop_terminal::run_game::<Nim>("1.0")
//! }
//! ```
//!
//! For a look that only the terminal has, implement [`Screen`] and call [`main`]:
//!
//! ```no_run
//! # mod nim { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../crates/tabletop-common/tests/common/nim_with_presets.rs")); }
//! # use nim::*;
//! use tabletop_common::{Names, Seat};
//! use tabletop_terminal::{Scene, Screen};
//!
//! struct NimScreen;
//!
//! impl Screen<Nim> for NimScreen {
//!     const HELP: &str = "  2       take two sticks";
//!
//!     fn picture(&self, scene: &Scene<'_, Nim>) -> String {
//!         "|".repeat(scene.view.sticks.into())
//!     }
//!
//!     fn narrate(&self, &(seat, taken): &(Seat, u8), names: &Names) -> Option<String> {
//!         Some(format!("{} takes {taken}", names.of(seat)))
//!     }
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     tabletop_terminal::main("Whoever takes the last stick wins.", "1.0", NimScreen)
//! }
//! ```
//!
//! A program with options of its own uses the parts: [`Options`], [`Session`] and [`SimulateOptions`].

mod bots;
mod hint;
mod keyboard;
mod options;
mod play;
mod playable;
mod program;
mod prompter;
mod rules_file;
mod save_file;
mod screen;
mod session;
#[cfg(unix)]
mod signals;
mod simulate;
mod text_file;
mod text_screen;

pub use options::{Options, RulesOption, fresh_seed};
pub use playable::Playable;
pub use program::{main, run_game};
pub use prompter::{Prompter, bold, dim, progress_bar, run, run_with_progress};
pub use save_file::SaveFile;
pub use screen::Screen;
pub use session::Session;
pub use simulate::SimulateOptions;
#[doc(no_inline)]
pub use tabletop_common::{frontend::Scene, setup::Kind};
pub use text_screen::{TextScreen, render_text};

/// The most actions in a game. Some house rules make a game endless.
const STEP_LIMIT: u32 = 1_000_000;
