use alloc::{boxed::Box, string::String};
use core::error::Error;

use super::LoadError;
use crate::{seats::Seat, setup::BotError, text::UnknownName};

/// Why a call on a type-erased game or table failed. Nothing has changed.
///
/// The text of a game's own error is formatted with the table's names.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DynError {
    /// No preset or bot has that name.
    #[error(transparent)]
    UnknownName(#[from] UnknownName),
    /// The game rejects the rules or the number of seats. This is its `RulesError`.
    #[error(transparent)]
    Rules(Box<dyn Error + Send + Sync>),
    /// JSON does not have the expected form, or a value of the game cannot be written as JSON.
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    /// A save does not load.
    #[error(transparent)]
    Load(#[from] LoadError),
    /// The table does not have this seat.
    #[error("{0} is not in this game")]
    UnknownSeat(Seat),
    /// A list of names or of players does not have one item for each of this many seats.
    #[error("expected one name and one player for each of the {0} seats")]
    PlayerCount(u8),
    /// Text is not an action.
    #[error("{0}")]
    InvalidAction(String),
    /// The rules reject an action.
    #[error("{0}")]
    IllegalAction(String),
    /// The bot does not exist for this game.
    #[error(transparent)]
    Bot(#[from] BotError),
    /// The bot has no move for this seat.
    #[error("{0} has no move now")]
    NoMove(Seat),
}

impl DynError {
    pub(super) fn from_rules_error(error: impl Error + Send + Sync + 'static) -> Self {
        Self::Rules(Box::new(error))
    }
}
