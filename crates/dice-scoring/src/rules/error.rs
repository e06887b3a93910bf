use tabletop_common::SeatCountError;

use crate::{Face, Group, Points, Rules};

/// Why rules cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// There are not 1 to 8 seats.
    #[error(transparent)]
    Seats(#[from] SeatCountError),
    /// A setting is out of its range.
    #[error("{setting} must be {min} to {max}, not {found}")]
    Setting {
        /// The field of [`Rules`].
        setting: &'static str,
        /// Its value.
        found: Points,
        /// The least allowed.
        min: Points,
        /// The most allowed.
        max: Points,
    },
    /// A group is worth less than 1, or more than [`Rules::MAX_POINTS`].
    #[error("the group {group} must be worth 1 to {}, not {points}", Rules::MAX_POINTS)]
    GroupPoints {
        /// The group.
        group: Group,
        /// What it was given.
        points: Points,
    },
    /// A group has no dice.
    #[error("a group needs at least one die")]
    EmptyGroup,
    /// Every group is larger than the hand.
    #[error("no group fits a hand of {0} dice")]
    NoGroupFits(u8),
    /// No turn can reach the entry or the minimum bank.
    #[error("a bank needs {needed} points, but no turn can score more than {most}")]
    Unreachable {
        /// The greater of the entry and the minimum bank.
        needed: Points,
        /// The best possible turn.
        most: Points,
    },
    /// The challenge is on, with fewer than four dice.
    #[error("the challenge needs at least four dice, not {0}")]
    ChallengeDice(u8),
    /// The challenge is on, and four of this face are no group.
    #[error("the challenge needs the group {0},{0},{0},{0}")]
    ChallengeGroup(Face),
    /// This group is given as a multiple of a triple, and has none.
    #[error(
        "{0} has no triple to be a multiple of: give it points. A multiple is for dice of one face whose triple is a group"
    )]
    NoTriple(Group),
    /// Every throw that scores is a bust, wins at once, or must be thrown on.
    #[error("no turn could ever be banked under these rules")]
    NoBank,
    /// An exact target is set together with this field of [`Rules`].
    #[error("exact_target cannot be played together with {0}")]
    ExactTargetWith(&'static str),
    /// The target is exact, and is below the smallest group or no multiple of the rules' unit.
    #[error("the target must be hit exactly, but no scores add up to {0}")]
    ExactTargetMissed(Points),
}
