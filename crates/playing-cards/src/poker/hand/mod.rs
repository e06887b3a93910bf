mod unchecked;

use alloc::vec::Vec;

pub(super) use self::unchecked::{SINGLES, SUIT_BITS, singles, suit_mask};
use super::{
    Category, Strength,
    layout::{COUNT_BITS, MAX_CARDS},
    lookup::{HIGH_FLUSHES, HIGH_UNSUITED},
};
use crate::{
    Card, CardSet, ParseCardsError, Rank, RepeatedCard, Suit, TooManyCards,
    list::{List, list_forms},
};

/// Up to seven different cards, in no order: a player's own, a board, or both together.
///
/// ```
/// use playing_cards::poker::Hand;
///
/// let hand = "4h 4c".parse::<Hand>()?.join("7d Kd As 7h Ad".parse()?)?;
/// assert_eq!(hand.strength().to_string(), "Two pair, Aces and Sevens");
/// assert_eq!(format!("{:?}", hand.best_five()), "[Ad, As, 7h, 7d, Kd]");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hand {
    /// Each suit has 16 bits, which hold its mask: see `layout.rs`.
    pub(super) bits: u64,
    /// The key of its ranks: see `lookup.rs`. It is a sum over the cards, as the counters are.
    key: u32,
    /// Each suit has four bits, which count its cards.
    counters: u16,
    /// The mask of the suit of which it has five cards or more, or 0.
    flush: u16,
}

/// Why cards are not a [`Hand`], or not one for a [`showdown`](super::showdown).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HandError {
    /// A card stands twice.
    #[error(transparent)]
    Repeated(#[from] RepeatedCard),
    /// There are more than [`Hand::MAX_LEN`].
    #[error(transparent)]
    TooMany(#[from] TooManyCards),
    /// A player holds these cards, which are none, or beside a board are not hold'em's two.
    #[error("a player holds two cards with a board, or 1 to 7 without one, not {count}: {0:?}", count = .0.len())]
    HoleCards(Hand),
}

const TOO_MANY: TooManyCards = TooManyCards { max: Hand::MAX_LEN };
const ACES: u64 = CardSet::of_rank(Rank::Ace).bits;
/// A set has the ace at bit 1 and the two at bit 2. A hand has the two at bit 0 and the ace at bit 12.
const OTHERS_DOWN: u32 = 2;
const ACES_UP: u32 = 11;

/// A set's bits as a hand has them.
pub(super) const fn aces_high(CardSet { bits }: CardSet) -> u64 {
    ((bits & !ACES) >> OTHERS_DOWN) | ((bits & ACES) << ACES_UP)
}

/// Each card's bit, by its code. With an entry for every byte, a look-up needs no bounds check.
static BITS: [u64; 256] = {
    let mut bits = [0; 256];
    let mut code = 0;
    while code < u64::BITS as usize {
        bits[code] = aces_high(CardSet { bits: 1 << code });
        code += 1;
    }
    bits
};

impl Hand {
    /// No cards.
    pub const EMPTY: Self = Self { bits: 0, key: 0, counters: 0, flush: 0 };
    /// The most cards in a hand.
    pub const MAX_LEN: usize = MAX_CARDS;

    /// The hand of these cards.
    ///
    /// # Errors
    /// If they are more than seven, or one stands twice.
    #[inline]
    pub fn new(cards: &[Card]) -> Result<Self, HandError> {
        if cards.len() > Self::MAX_LEN {
            return Err(TOO_MANY.into());
        }
        let mut bits = 0;
        for card in cards {
            bits |= BITS[usize::from(card.code())];
        }
        let hand = Self::of_bits(bits);
        if hand.len() == cards.len() { Ok(hand) } else { Err(first_repeat(cards).into()) }
    }

    /// The cards of both hands, such as a player's and the board's.
    ///
    /// # Errors
    /// If they share a card, or are more than seven together.
    #[inline]
    pub fn join(self, other: Self) -> Result<Self, HandError> {
        self.check_disjoint(other)?;
        if self.len() + other.len() > Self::MAX_LEN {
            return Err(TOO_MANY.into());
        }
        Ok(self.plus(other))
    }

    /// Its cards.
    #[inline]
    pub const fn cards(self) -> CardSet {
        let others = (self.bits << OTHERS_DOWN) & CardSet::FULL.bits;
        let aces = (self.bits >> ACES_UP) & ACES;
        CardSet { bits: others | aces }
    }

    /// The number of cards.
    #[inline]
    pub const fn len(self) -> usize {
        self.key() as usize % (1 << COUNT_BITS)
    }

    /// Whether it has no cards.
    pub const fn is_empty(self) -> bool {
        self.bits == 0
    }

    /// The strength of its best five cards.
    #[inline]
    #[must_use]
    pub fn strength(self) -> Strength {
        // Seven cards that hold a flush have no room for a full house or four of a kind.
        match self.flush() {
            Some(mask) => flush_strength(mask),
            None => Strength { value: HIGH_UNSUITED.of(self.key) },
        }
    }

    /// The cards that make its strength, the most significant first; all of them if it has under five.
    /// Of two cards that would do, the earlier suit is taken.
    #[must_use]
    pub fn best_five(self) -> Vec<Card> {
        let strength = self.strength();
        let mut pool = self.cards();
        if matches!(strength.category(), Category::Flush | Category::StraightFlush) {
            let suits = Suit::ALL.map(|suit| pool & CardSet::of_suit(suit));
            pool = suits.into_iter().max_by_key(|suit| suit.len()).unwrap_or(pool);
        }
        in_order_of(strength.ranks(), pool)
    }
}

/// A card of `pool` for each of `ranks`. Of two that would do, the earlier suit is taken.
pub(super) fn in_order_of(ranks: impl Iterator<Item = Rank>, mut pool: CardSet) -> Vec<Card> {
    let mut cards = Vec::new();
    for rank in ranks {
        if let Some(card) = (pool & CardSet::of_rank(rank)).iter().next() {
            pool.remove(card);
            cards.push(card);
        }
    }
    cards
}

/// One hand in thirty has a flush, and out of line it leaves the others a shorter loop.
#[cold]
#[inline(never)]
fn flush_strength(mask: u16) -> Strength {
    Strength { value: HIGH_FLUSHES.of(mask) }
}

#[cold]
fn first_repeat(cards: &[Card]) -> RepeatedCard {
    let mut seen = CardSet::EMPTY;
    RepeatedCard(*cards.iter().find(|&&card| !seen.insert(card)).expect("a card is repeated"))
}

#[inline]
pub(super) fn disjoint_union(a: CardSet, b: CardSet) -> Result<CardSet, RepeatedCard> {
    match (a & b).iter().next() {
        Some(card) => Err(RepeatedCard(card)),
        None => Ok(a | b),
    }
}

impl From<Card> for Hand {
    #[inline]
    fn from(card: Card) -> Self {
        SINGLES[BITS[usize::from(card.code())].trailing_zeros() as usize % SINGLES.len()]
    }
}

impl TryFrom<CardSet> for Hand {
    type Error = TooManyCards;

    #[inline]
    fn try_from(cards: CardSet) -> Result<Self, TooManyCards> {
        if cards.len() <= Self::MAX_LEN { Ok(Self::of_few(cards)) } else { Err(TOO_MANY) }
    }
}

impl List for Hand {
    type Card = Card;

    fn empty() -> Self {
        Self::EMPTY
    }

    fn add(&mut self, card: Card) -> Result<(), ParseCardsError> {
        *self = disjoint_union(self.cards(), card.into())?.try_into()?;
        Ok(())
    }

    fn items(&self) -> impl ExactSizeIterator<Item = Card> {
        self.cards().iter()
    }
}

list_forms!(Hand);
