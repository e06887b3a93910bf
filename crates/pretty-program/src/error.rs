use tabletop_common::TurnError;

use crate::{Piece, Seat, Source, Step};

/// Why an [`Action`](crate::Action) is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[expect(missing_docs, reason = "each variant describes its fields")]
#[non_exhaustive]
pub enum ActionError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// It is the turn of this other team.
    #[error("it is the turn of {0}")]
    OutOfTurn(Seat),
    /// The team has this step to take instead.
    #[error("not now: {0}")]
    WrongStep(Step),
    /// The board has only this many spaces.
    #[error("the board has spaces 1 to {0}")]
    NoSuchSpace(u8),
    /// The team has no use for this piece.
    #[error("you do not need {0}")]
    NotNeeded(Piece),
    /// There is no `piece` to take `from` there.
    #[error("{from} has no {piece}")]
    NotThere { piece: Piece, from: Source },
    /// The piece would come from the team's own list.
    #[error("you cannot steal from yourself")]
    OwnList,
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
