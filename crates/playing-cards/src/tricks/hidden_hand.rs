use super::Dealer;
use crate::{Card, CardSet, RepeatedCard, Suit};

/// What is known about one hand that a [`Dealer`] is to fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct HiddenHand {
    pub(super) size: usize,
    /// By suit.
    pub(super) is_void: [bool; Suit::ALL.len()],
    pub(super) known: CardSet,
}

impl HiddenHand {
    /// A hand of `size` cards, which could be any.
    pub const fn new(size: usize) -> Self {
        Self { size, is_void: [false; Suit::ALL.len()], known: CardSet::EMPTY }
    }

    /// The same hand, with no card of `suit`.
    pub const fn void_in(mut self, suit: Suit) -> Self {
        self.is_void[suit as usize] = true;
        self
    }

    /// The same hand, with `cards` among its own. They count towards its size.
    pub fn holding(mut self, cards: CardSet) -> Self {
        self.known |= cards;
        self
    }

    /// How many of its cards are to be dealt. `place` is for the error.
    pub(super) fn check(&self, place: usize) -> Result<usize, DealError> {
        if let Some(card) = self.known.iter().find(|card| self.is_void[card.suit() as usize]) {
            return Err(DealError::KnownInVoid { hand: place, card });
        }
        self.size.checked_sub(self.known.len()).ok_or(DealError::TooManyKnown { hand: place })
    }
}

/// Why no deal fits what is known. Code counts hands from 0, and messages from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant describes its fields")]
#[non_exhaustive]
pub enum DealError {
    /// There are this many hands.
    #[error("a deal is for at most {max} hands, not {0}", max = Dealer::MAX_HANDS)]
    TooManyHands(usize),
    /// A card is known to be in two hands.
    #[error(transparent)]
    Repeated(#[from] RepeatedCard),
    /// `hand` is known to hold `card`, and to have none of its suit.
    #[error("hand {} is void in {}, but is known to hold the {card}", hand + 1, card.suit())]
    KnownInVoid { hand: usize, card: Card },
    /// More cards are known to be in `hand` than its size.
    #[error("hand {} is known to hold more cards than it has", hand + 1)]
    TooManyKnown { hand: usize },
    /// The hands still need `wanted` cards, and only `unseen` are left for them.
    #[error("the hands need {wanted} more cards, but only {unseen} are unseen")]
    NotEnoughCards { wanted: usize, unseen: usize },
    /// There are enough cards, but not of the suits that the hands can take.
    #[error("the unseen cards cannot be dealt so that every void holds")]
    Voids,
}
