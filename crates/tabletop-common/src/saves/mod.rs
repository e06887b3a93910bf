//! Saved games. A save is a [`Record`] of the moves, which is played again to load it.

#[cfg(feature = "serde")]
pub(crate) mod format_1;
mod header;
mod record;
mod replay;
#[cfg(feature = "serde")]
mod stored;

pub use header::{Header, HeaderError};
pub use record::{Entry, Record};
pub use replay::ReplayError;
pub(crate) use replay::replay_entries;
#[cfg(feature = "dynamic")]
pub(crate) use stored::FIELDS as RECORD_FIELDS;
