//! The short way to set up a game that has no settings.

use core::ops::RangeInclusive;

use super::Setup;
use crate::{
    named_enum,
    players::{GuidedSearch, Player, RuleOfThumb, Search, Searchable},
    seats::SeatCountError,
};

const SEARCH_BOT_ITERATIONS: u32 = 10_000;

/// A game with one rule set. Every such type has a [`Setup`], with the one preset `standard`. The example of
/// [`Game`](crate::games::Game) is one.
///
/// Its `smart` bot is [`Search`], and its `search` bot the same with ten times the playouts. For settings or a bot
/// of your own, implement [`Setup`] instead.
pub trait SingleRuleSet: Searchable + Sized {
    /// The numbers of seats that can play. The lowest is the default.
    const SEAT_COUNTS: RangeInclusive<u8>;

    /// Creates the game. `seat_count` is within [`SEAT_COUNTS`](Self::SEAT_COUNTS).
    fn with_seat_count(seat_count: u8) -> Self;
}

/// The rules of a [`SingleRuleSet`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct NoSettings {}

named_enum! {
    /// The preset of a game that has only one.
    #[derive(Default)]
    pub enum StandardPreset: "preset" {
        /// The default rules.
        #[default]
        Standard = "standard",
    }
}

#[diagnostic::do_not_recommend]
impl<G: SingleRuleSet> Setup for G {
    type Rules = NoSettings;
    type RulesError = SeatCountError;
    type Preset = StandardPreset;

    const PRESETS: &'static [StandardPreset] = &StandardPreset::ALL;
    const DEFAULT_SEATS: u8 = *G::SEAT_COUNTS.start();

    fn preset_rules(_: StandardPreset, _: u8) -> Result<NoSettings, SeatCountError> {
        Ok(NoSettings {})
    }

    fn new(_: NoSettings, seat_count: u8) -> Result<Self, SeatCountError> {
        SeatCountError::check(seat_count, G::SEAT_COUNTS)?;
        Ok(G::with_seat_count(seat_count))
    }

    fn rules(&self) -> &NoSettings {
        &NoSettings {}
    }

    fn smart_bot(&self) -> impl Player<Self> + Clone + Send + Sync + 'static {
        Search::default()
    }

    fn search_bot(&self) -> GuidedSearch<impl Player<Self> + Clone + Send + Sync + 'static> {
        Search { iterations: SEARCH_BOT_ITERATIONS }.guided_by(RuleOfThumb)
    }
}
