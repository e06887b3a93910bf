//! The JSON save file that all front ends share.

use alloc::{
    collections::BTreeMap,
    string::{String, ToString},
    vec::Vec,
};

use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, IgnoredAny},
};

use super::{DynError, Erasable};
use crate::{
    games::Game,
    saves::{Header, HeaderError, RECORD_FIELDS, Record},
    setup::Kind,
    table::Table,
    text::{Excerpt, Names},
};

/// A game with who plays it. Its JSON is a [`Record`] with the fields `players` and `names`.
#[derive(Debug)]
pub struct Save<G: Game> {
    /// The game.
    pub table: Table<G>,
    /// Who plays each seat. A plain record does not say.
    pub players: Option<Vec<Kind>>,
    /// The name of each seat, if they are not the defaults.
    pub names: Option<Names>,
}

/// Why JSON is not a [`Save`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// It ends too early.
    #[error("the file is truncated: {0}")]
    Truncated(serde_json::Error),
    /// It is not JSON of the expected form.
    #[error("the file is damaged, or is not a save: {0}")]
    Malformed(serde_json::Error),
    /// It is newer, or of another game.
    #[error(transparent)]
    Header(#[from] HeaderError),
    /// It has this field, which saving again would lose.
    #[error("the save has the unknown field {0}")]
    UnknownField(Excerpt),
    /// It does not replay. This is the text of the [`ReplayError`](crate::saves::ReplayError).
    #[error("{0}")]
    Replay(String),
    /// Its `players` do not match this number of seats.
    #[error("`players` must list one player for each of its {0} seats")]
    PlayerCount(u8),
    /// Its `names` do not match this number of seats.
    #[error("`names` must list one name for each of its {0} seats")]
    NameCount(u8),
}

impl From<serde_json::Error> for LoadError {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() { Self::Truncated(error) } else { Self::Malformed(error) }
    }
}

#[derive(Serialize)]
#[serde(bound = "Record<G>: Serialize")]
struct SaveFields<'a, G: Game> {
    #[serde(flatten)]
    record: &'a Record<G>,
    players: &'a [Kind],
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<&'a Names>,
}

#[derive(Deserialize)]
struct SeatFields {
    players: Option<Vec<Kind>>,
    names: Option<Names>,
}

impl<G: Game<View: Serialize + DeserializeOwned> + Serialize + DeserializeOwned> Save<G> {
    /// Writes a save, with a line end after it.
    ///
    /// # Errors
    /// If the game's rules or view cannot be written as JSON.
    pub fn to_json(
        record: &Record<G>,
        players: &[Kind],
        names: Option<&Names>,
    ) -> serde_json::Result<String> {
        Ok(serde_json::to_string_pretty(&SaveFields { record, players, names })? + "\n")
    }

    /// Loads a save, and replays it.
    ///
    /// # Errors
    /// If `json` is not a save of this game, or does not replay.
    pub fn from_json(json: &str) -> Result<Self, LoadError> {
        serde_json::from_str::<Header>(json)?.check::<G>()?;
        let SeatFields { players, names } = parse_seat_fields(json)?;
        let table = Table::<G>::replay(serde_json::from_str(json)?)
            .map_err(|error| LoadError::Replay(error.to_string()))?;
        let seat_count = table.game().seats();
        if players.as_ref().is_some_and(|players| players.len() != usize::from(seat_count)) {
            return Err(LoadError::PlayerCount(seat_count));
        }
        if names.as_ref().is_some_and(|names| names.seats() != seat_count) {
            return Err(LoadError::NameCount(seat_count));
        }
        Ok(Self { table, players, names })
    }
}

impl<G: Erasable> Save<G> {
    /// Writes a save of `table` with these `names`. If the game's rules have names, they are replaced too.
    ///
    /// # Errors
    /// If the rules cannot hold the names, or cannot be written as JSON.
    pub fn to_named_json(
        table: &Table<G>,
        players: &[Kind],
        names: &Names,
    ) -> Result<String, DynError> {
        let mut record = table.record();
        // The rules can name more seats than play, so unchanged names are left as they are.
        if table.game().get_seat_names().as_ref() != Some(names) {
            record.setup =
                record.setup.with_seat_names(names).map_err(DynError::from_rules_error)?;
        }
        Ok(Self::to_json(&record, players, Some(names))?)
    }
}

/// Also rejects any field that is neither one of these nor one of a record.
fn parse_seat_fields(json: &str) -> Result<SeatFields, LoadError> {
    let fields: BTreeMap<String, IgnoredAny> = serde_json::from_str(json)?;
    let is_known =
        |field: &str| RECORD_FIELDS.contains(&field) || matches!(field, "players" | "names");
    if let Some(field) = fields.keys().find(|field| !is_known(field)) {
        return Err(LoadError::UnknownField(Excerpt::new(field)));
    }
    Ok(serde_json::from_str(json)?)
}
