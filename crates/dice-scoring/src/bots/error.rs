use crate::{Points, PositionError};

/// The highest target and entry of a duel, in steps of the largest number that divides every score.
pub(super) const MAX_DUEL_STEPS: i64 = 1024;
/// The most standings: each total counts once for each number of busts in a row.
pub(super) const MAX_DUEL_STANDINGS: i64 = 2048;

/// Why rules cannot be solved, or a position cannot be valued.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// A player can go on for ever with no risk, so no turn is the best.
    #[error("under these rules a turn need never bust, so it has no best value")]
    NeverBusts,
    /// The game has this many seats.
    #[error("perfect play is solved for two seats, not {0}")]
    Seats(u8),
    /// The rules have [`piggyback`](crate::Rules::piggyback).
    #[error("perfect play is not solved for rules with piggyback")]
    Piggyback,
    /// A seat's totals times the length of the bust streak come to this, which is more than 2,048.
    #[error(
        "too large to solve: with its busts in a row a seat has {0} standings, and the most is {MAX_DUEL_STANDINGS}"
    )]
    LongStreak(i64),
    /// A penalty is so heavy that totals can fall further than the table reaches.
    #[error(
        "too large to solve: with this bust_streak_penalty or challenge_penalty, totals can fall too far below 0"
    )]
    HeavyPenalty,
    /// The position has this total, and no table within the limit reaches it.
    #[error("too large to solve: the total {0} is too far below 0")]
    TotalTooLow(Points),
    /// The position has a `total` below the `min_total` that this solver values accurately.
    #[error(
        "the total {total} is below {min_total}, the lowest that this solver is accurate for; use DuelSolver::for_position"
    )]
    #[expect(missing_docs, reason = "the variant describes its fields")]
    BelowFloor { total: Points, min_total: Points },
    /// The target or the entry is more than 1,024 steps of this many points, or a last turn is likely enough to
    /// span four times that.
    #[error("too large to solve: the target, the entry or a final round spans more than {} steps of {}", MAX_DUEL_STEPS, .0)]
    TooLarge(Points),
    /// Fewer than 1 turn in 10,000 can be banked, or the values did not settle.
    #[error("these rules make too little progress for the values to settle")]
    Unsettled,
    /// The progress callback asked to stop.
    #[error("solving was cancelled")]
    Cancelled,
    /// The position is impossible.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// The position has points that are no multiple of this, though every score is.
    #[error("all points under these rules are multiples of {0}")]
    OffGrid(Points),
}
