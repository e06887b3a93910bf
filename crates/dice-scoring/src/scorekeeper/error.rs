use crate::{ActionError, Points, Rules, Seat, TooManyDice};

/// Why a [`Scorekeeper`](crate::Scorekeeper) refuses a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScorekeeperError {
    /// No turn is open.
    #[error("no turn has been started")]
    NoTurn,
    /// The last turn is still open.
    #[error("the last turn has not been stopped")]
    TurnOpen,
    /// The turn has bust or lost its challenge.
    #[error("the turn is lost, and can only be stopped")]
    TurnLost,
    /// The turn has thrown a winning group.
    #[error("the turn has won the game, and can only be stopped")]
    TurnWon,
    /// More dice than are in hand.
    #[error(transparent)]
    TooManyDice(#[from] TooManyDice),
    /// A rule of the game forbids it.
    #[error(transparent)]
    Rule(#[from] ActionError),
    /// These points are below 0 and no penalty of the rules, or above [`Rules::MAX_POINTS`].
    #[error("a turn is worth 0 to {most} points, or minus the penalty for a lost challenge or a streak of busts, not {0}", most = Rules::MAX_POINTS)]
    PointsOutOfRange(Points),
    /// No keeps add up to `points`, since each is a multiple of `unit`.
    #[error("no turn scores {points}: every score is a multiple of {unit}")]
    #[expect(missing_docs, reason = "the variant describes its fields")]
    PointsOffGrid { points: Points, unit: Points },
    /// The sheet has no turn of `seat` in `round`.
    #[error("{seat} has no turn on the sheet in round {round}")]
    #[expect(missing_docs, reason = "the variant describes its fields")]
    NoSuchTurn { round: usize, seat: Seat },
    /// After the correction, the bank of `seat` in `round` would be against the rules.
    #[error(
        "then the turn of {seat} in round {round} would be wrong, so correct that first: {reason}"
    )]
    #[expect(missing_docs, reason = "the variant describes its fields")]
    LaterTurn { round: usize, seat: Seat, reason: ActionError },
}
