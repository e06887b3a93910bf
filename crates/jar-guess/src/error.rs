use tabletop_common::TurnError;

use crate::Seat;

/// Why a guess is refused. It costs no attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum ActionError {
    /// It is above the maximum. The maximum itself is a legal guess.
    #[error("Your guess must be less than maximum fill amount")]
    AboveMaximum,
    /// It is below 1.
    #[error("Your guess must be at least 1")]
    BelowOne,
    /// It is the turn of this other seat.
    #[error("It is the turn of {0}")]
    OutOfTurn(Seat),
    /// The count has been found.
    #[error("The game is over")]
    GameOver,
}

impl From<TurnError> for ActionError {
    #[inline]
    fn from(error: TurnError) -> Self {
        match error {
            TurnError::GameOver => Self::GameOver,
            TurnError::OutOfTurn(active) => Self::OutOfTurn(active),
        }
    }
}
