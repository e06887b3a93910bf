//! A checked board, and the hands on it.

use alloc::vec::Vec;
use core::{fmt, ops::RangeInclusive};

use super::{AceToFiveStrength, HandStrength, Variant, sealed::FromScore};
use crate::{Card, CardSet, RepeatedCard, poker::Hand};

/// A board of the game `V`, whose part of every hand has been worked out once. [`Variant::on`] gives it.
///
/// ```
/// use playing_cards::poker::{Omaha8, Variant};
///
/// let board = Omaha8.on("Kh Kd 7c 4s 2d".parse()?)?;
/// let hand = "As 3c 7d 7h".parse()?;
/// assert_eq!(board.strength(hand)?.to_string(), "Full house, Sevens over Kings");
/// assert_eq!(format!("{:?}", board.best_cards(hand)?), "[7h, 7d, 7c, Kh, Kd]");
/// assert_eq!(board.low(hand)?.unwrap().to_string(), "Seven low, 7-4-3-2-A");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Board<V: Variant> {
    pub(in crate::poker) cards: Hand,
    pub(in crate::poker) part: V::BoardPart,
}

/// Why cards are not a hand or a board of some game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant describes its fields")]
#[non_exhaustive]
pub enum CardsError {
    /// A card is on the table twice.
    #[error(transparent)]
    Repeated(#[from] RepeatedCard),
    /// In `game`, a player holds an `allowed` number of cards, and `hand` has another.
    #[error("in {game} a player holds {}, not {}: {hand:?}", format_sizes(allowed), hand.len())]
    HandSize { game: &'static str, allowed: RangeInclusive<usize>, hand: Hand },
    /// In `game`, the board has an `allowed` number of cards, and not the number `found`.
    #[error("in {game} the board has {}, not {found}", format_sizes(allowed))]
    BoardSize { game: &'static str, allowed: RangeInclusive<usize>, found: usize },
    /// `game` is played without `card`.
    #[error("{game} is played without the {card}")]
    NotInDeck { game: &'static str, card: Card },
}

fn format_sizes(sizes: &RangeInclusive<usize>) -> impl fmt::Display {
    fmt::from_fn(|f| match (*sizes.start(), *sizes.end()) {
        (0, 0) => f.write_str("no cards"),
        (0, max) => write!(f, "at most {max} cards"),
        (min, max) if min == max => write!(f, "{max} cards"),
        (min, max) => write!(f, "{min} to {max} cards"),
    })
}

#[inline]
pub(in crate::poker) fn check_in_deck<V: Variant>(cards: CardSet) -> Result<(), CardsError> {
    match (cards - V::DECK).iter().next() {
        Some(card) => Err(CardsError::NotInDeck { game: V::NAME, card }),
        None => Ok(()),
    }
}

impl<V: Variant> Board<V> {
    #[inline]
    pub(super) fn new(cards: Hand) -> Result<Self, CardsError> {
        if !V::BOARD_SIZES.contains(&cards.len()) {
            let found = cards.len();
            return Err(CardsError::BoardSize { game: V::NAME, allowed: V::BOARD_SIZES, found });
        }
        if !cards.is_among(V::DECK) {
            check_in_deck::<V>(cards.cards())?;
        }
        Ok(Self { cards, part: V::board_part(cards) })
    }

    #[inline]
    pub(in crate::poker) fn check(&self, hand: Hand) -> Result<(), CardsError> {
        if !V::HAND_SIZES.contains(&hand.len()) {
            return Err(CardsError::HandSize { game: V::NAME, allowed: V::HAND_SIZES, hand });
        }
        if !hand.is_among(V::DECK) {
            check_in_deck::<V>(hand.cards())?;
        }
        Ok(hand.check_disjoint(self.cards)?)
    }

    /// The strength of `hand` on this board. In a game with a low half, it is that of the high.
    ///
    /// # Errors
    /// If this game has no such hand, or it shares a card with the board.
    #[inline]
    pub fn strength(&self, hand: Hand) -> Result<V::Strength, CardsError> {
        self.check(hand)?;
        Ok(V::Strength::from_score(V::score(hand, &self.part)))
    }

    /// The low that `hand` plays for half the pot with, if the game has one and the hand qualifies.
    ///
    /// # Errors
    /// As [`strength`](Self::strength).
    #[inline]
    pub fn low(&self, hand: Hand) -> Result<Option<AceToFiveStrength>, CardsError> {
        self.check(hand)?;
        Ok(match V::low_score(hand, &self.part) {
            0 => None,
            score => Some(AceToFiveStrength::from_score(score)),
        })
    }

    /// The cards that make its [`strength`](Self::strength), the most significant first.
    ///
    /// # Errors
    /// As [`strength`](Self::strength).
    pub fn best_cards(&self, hand: Hand) -> Result<Vec<Card>, CardsError> {
        Ok(self.cards_that_make(self.strength(hand)?, hand, V::score))
    }

    /// The cards that make its [`low`](Self::low), or none.
    ///
    /// # Errors
    /// As [`strength`](Self::strength).
    pub fn best_low_cards(&self, hand: Hand) -> Result<Vec<Card>, CardsError> {
        let low = self.low(hand)?;
        Ok(low.map(|low| self.cards_that_make(low, hand, V::low_score)).unwrap_or_default())
    }

    /// The first choice of cards that scores as much as all of them do.
    fn cards_that_make(
        &self,
        strength: impl HandStrength,
        hand: Hand,
        score: fn(Hand, &V::BoardPart) -> u32,
    ) -> Vec<Card> {
        let best = score(hand, &self.part);
        let scores_best = |&choice: &CardSet| {
            score(hand.only(choice), &V::board_part(self.cards.only(choice))) == best
        };
        let mut choices =
            (hand.cards() | self.cards.cards()).combinations(strength.ranks().count());
        let choice = choices.find(scores_best).unwrap_or_default();
        crate::poker::hand::in_order_of(strength.ranks(), choice)
    }
}

impl<V: Variant> fmt::Debug for Board<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?}", V::NAME, self.cards)
    }
}
