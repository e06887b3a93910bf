use tabletop_common::TurnError;

use crate::{Dice, Face, Points, Seat};

/// Why an [`Action`](crate::Action) is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum ActionError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// It is the turn of this other seat.
    #[error("it is the turn of {0}")]
    OutOfTurn(Seat),
    /// The turn has had no throw yet.
    #[error("throw the dice first")]
    NotThrown,
    /// A throw lies on the table.
    #[error("the dice are thrown: keep some to throw the rest, or bank")]
    AlreadyThrown,
    /// No dice were named.
    #[error("name at least one die")]
    NoDice,
    /// The dice are not all in the throw.
    #[error("the throw {throw} does not hold {dice}")]
    NotInThrow {
        /// What was to be kept.
        dice: Dice,
        /// What was thrown.
        throw: Dice,
    },
    /// These dice do not split wholly into groups.
    #[error("cannot keep {0}: every die that is kept must score")]
    NotAKeep(Dice),
    /// A won challenge has one keep, which is this.
    #[error("after a won challenge the only keep is {0}")]
    OnlyKeep(Dice),
    /// The turn is below the entry or the minimum bank.
    #[error("{points} points cannot be banked: the minimum is {needed}")]
    BelowMinimum {
        /// What the turn would bank.
        points: Points,
        /// The least that the seat can bank.
        needed: Points,
    },
    /// These rules have no challenge throw.
    #[error("these rules have no challenge")]
    NoChallenge,
    /// The turn is past its first throw.
    #[error("a challenge is open only straight after a turn's first throw")]
    ChallengeClosed,
    /// The first throw does not show this face exactly three times.
    #[error("a challenge for {0} needs exactly three dice that show it")]
    NoTriple(Face),
    /// The best keep takes every die in hand, and the rules say that hot dice are thrown.
    #[error("every die of this throw scores, so it cannot be banked: you must throw again")]
    HotDice,
    /// These rules have no piggybacking.
    #[error("these rules have no piggybacking, so there is nothing to take over")]
    NoPiggyback,
    /// The last turn handed nothing on to this seat.
    #[error(
        "there is nothing to take over: the turn before must be a bank that left dice unused, and you must have made any entry"
    )]
    NotHandedOn,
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
