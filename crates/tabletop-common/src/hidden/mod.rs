//! Hidden information, stated once as data.
//!
//! [`Zones`] holds a game's cards and tracks who knows each. A view, its check and a uniform determinization follow from
//! it. A game hands its `Zones`, or any secrets of its own design, to a [`Declaration`], and the test kit holds the game
//! to that.

pub(crate) mod audience;
mod declaration;
pub(crate) mod sampler;
mod zones;

pub use audience::Audience;
pub use declaration::Declaration;
pub use zones::{Exclusion, KnownCard, ViewError, Zone, ZoneError, ZoneView, Zones, ZonesView};
