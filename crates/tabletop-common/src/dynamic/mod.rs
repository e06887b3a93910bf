//! Any game without its type, with JSON and text in and out. It needs the `dynamic` feature.
//!
//! A front end that offers several games keeps a list of [`DynGame`]s, and plays at a [`DynTable`]. Simulation and search
//! stay generic. `Nim` is the game in the example of [`Game`](crate::games::Game).
//!
//! ```
#![doc = use_nim!()]
//! use tabletop_common::dynamic::{DynGame, RulesSource};
//! use tabletop_common::{Seat, Viewer};
//!
//! let [first, second, ..] = Seat::ALL;
//! let game = DynGame::new::<Nim>();
//! let mut table = game.create_table(RulesSource::Preset("standard"), 2, 42.into())?;
//! table.apply_text(first, "3")?;
//! table.run_bot(second, "smart")?;
//! assert_eq!(table.get_events_json(Viewer::Spectator, 0)?[0], serde_json::json!([0, 3]));
//!
//! let loaded = game.load_table(&table.save()?)?;
//! assert_eq!(loaded.get_view_json(first.into())?["turns"], 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod game;
mod save_file;
mod table;
mod typed_table;

pub use error::DynError;
pub use game::{DynGame, Erasable, PresetInfo, RulesSource};
pub use save_file::{LoadError, Save};
pub use table::{DynTable, ListedAction};
