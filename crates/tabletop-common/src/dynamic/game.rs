use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{DynError, DynTable, Save, typed_table::TypedTable};
use crate::{frontend::GameText, players::Searchable, random::Seed, seats::Seat, table::Table};

/// A game that can be a [`DynGame`]: one with [`GameText`] and serde that is [`Searchable`]. It needs no `impl`.
pub trait Erasable:
    GameText<
        Rules: Serialize + DeserializeOwned,
        State: Send + Sync,
        View: Serialize + DeserializeOwned,
        Action: Serialize + DeserializeOwned + Send + Sync,
        Event: Serialize + Send + Sync,
    > + Searchable
    + Serialize
    + DeserializeOwned
    + Clone
    + Send
    + Sync
    + 'static
{
}

impl<G> Erasable for G where
    G: GameText<
            Rules: Serialize + DeserializeOwned,
            State: Send + Sync,
            View: Serialize + DeserializeOwned,
            Action: Serialize + DeserializeOwned + Send + Sync,
            Event: Serialize + Send + Sync,
        > + Searchable
        + Serialize
        + DeserializeOwned
        + Clone
        + Send
        + Sync
        + 'static
{
}

/// Where the rules of a new table come from.
#[derive(Clone, Copy, Debug)]
pub enum RulesSource<'a> {
    /// The name of a preset.
    Preset(&'a str),
    /// The whole rules, as [`DynTable::get_rules_json`] returns them.
    Json(&'a Value),
}

/// A preset, as a menu shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PresetInfo {
    /// Its name.
    pub name: String,
    /// One sentence about it.
    pub description: String,
    /// Each number of seats that it is for.
    pub seat_counts: Vec<u8>,
}

type TableResult = Result<Box<dyn DynTable>, DynError>;

/// A game without its type. The [module](super) has an example.
#[derive(Clone, Debug)]
pub struct DynGame {
    /// Its [`Game::NAME`](crate::games::Game::NAME).
    pub name: &'static str,
    /// Its [`GameText::TITLE`].
    pub title: &'static str,
    /// Its [`GameText::SUMMARY`].
    pub summary: &'static str,
    /// The name of its default preset.
    pub default_preset: String,
    /// Its default number of seats.
    pub default_seat_count: u8,
    list_presets: fn() -> Vec<PresetInfo>,
    create_table: fn(RulesSource<'_>, u8, Seed) -> TableResult,
    load_table: fn(&str) -> TableResult,
}

impl DynGame {
    /// Erases the type `G`.
    pub fn new<G: Erasable>() -> Self {
        Self {
            name: G::NAME,
            title: G::TITLE,
            summary: G::SUMMARY,
            default_preset: G::Preset::default().to_string(),
            default_seat_count: G::DEFAULT_SEATS,
            list_presets: list_presets::<G>,
            create_table: create_table::<G>,
            load_table: |json| TypedTable::create(Save::<G>::from_json(json)?),
        }
    }

    /// Lists the presets. It builds each for every number of seats, so keep the result.
    pub fn list_presets(&self) -> Vec<PresetInfo> {
        (self.list_presets)()
    }

    /// Starts a game. Its seats have default names, and are all human.
    ///
    /// # Errors
    /// If there is no such preset, the JSON is not this game's rules, or the rules are not for `seat_count` seats.
    pub fn create_table(&self, rules: RulesSource<'_>, seat_count: u8, seed: Seed) -> TableResult {
        (self.create_table)(rules, seat_count, seed)
    }

    /// Loads what [`DynTable::save`] or a terminal program wrote, or a plain record.
    ///
    /// # Errors
    /// If `json` is not a save of this game, or does not replay.
    pub fn load_table(&self, json: &str) -> TableResult {
        (self.load_table)(json)
    }
}

fn list_presets<G: Erasable>() -> Vec<PresetInfo> {
    let describe = |&preset: &G::Preset| {
        let name = preset.to_string();
        let seat_counts =
            (1..=Seat::MAX_COUNT).filter(|&count| G::from_preset(&name, count).is_ok()).collect();
        PresetInfo { name, description: G::describe_preset(preset), seat_counts }
    };
    G::PRESETS.iter().map(describe).collect()
}

fn create_table<G: Erasable>(source: RulesSource<'_>, seat_count: u8, seed: Seed) -> TableResult {
    let rules = match source {
        RulesSource::Preset(name) => {
            G::preset_rules(name.parse()?, seat_count).map_err(DynError::from_rules_error)?
        }
        RulesSource::Json(json) => G::Rules::deserialize(json)?,
    };
    let game = G::new(rules, seat_count).map_err(DynError::from_rules_error)?;
    TypedTable::create(Save { table: Table::new(game, seed), players: None, names: None })
}
