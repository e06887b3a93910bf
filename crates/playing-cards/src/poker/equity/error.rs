use super::{MAX_PLAYERS, Method};
use crate::{NotEnoughCards, RepeatedCard, poker::CardsError};

/// Why a [`Spot`](super::Spot) has no odds.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum EquityError {
    /// There are this many players.
    #[error("odds are for 2 to {MAX_PLAYERS} players, not {0}")]
    Players(usize),
    /// A hand or the board is not one of this game, or a card stands twice.
    #[error(transparent)]
    Cards(#[from] CardsError),
    /// The game has no hand of this [`hand_size`](super::Spot::hand_size), or a player holds more.
    #[error("the hands cannot all end with {0} cards")]
    HandSize(usize),
    /// The deck runs out.
    #[error(transparent)]
    Deck(#[from] NotEnoughCards),
    /// Each hand of the player in this place, counted from 0, needs a card that is not to be had.
    #[error("every hand of player {} needs a card that is on the board, dead, or not in the deck", .0 + 1)]
    Blocked(usize),
    /// However the ranges are dealt, two hands share a card.
    #[error("no deal is possible: the hands of the ranges need the same cards")]
    NoDeal,
    /// Too few deals are possible to find them at random, and there may be none.
    #[error("no deal is possible, or almost none: the hands of the ranges need the same cards")]
    AlmostNoDeal,
    /// [`Method::Exact`] would take more than about an hour.
    #[error("exact odds would take more than about an hour here; sample them instead")]
    TooLong,
    /// This standard error was asked for.
    #[error("the standard error must be {least} to {most}, not {0:?}", least = Method::ERRORS.start(), most = Method::ERRORS.end())]
    StandardError(f64),
}

impl From<RepeatedCard> for EquityError {
    fn from(repeated: RepeatedCard) -> Self {
        Self::Cards(repeated.into())
    }
}

/// Exact work was stopped by its caller, and has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the calculation was stopped")]
pub struct Stopped;

/// Results that are not those of all the parts of one split.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the results are not one for each part of this calculation")]
pub struct MissingPart;
