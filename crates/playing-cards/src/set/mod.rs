//! Cards in no order.

pub(crate) mod combinations;

use alloc::vec::Vec;
use core::{iter::FusedIterator, ops};

use crate::{
    Card, ParseCardsError, Rank, RepeatedCard, Suit,
    card::CODES_PER_SUIT,
    list::{List, list_forms},
};

/// A set of cards in 64 bits, with `|`, `&`, `^`, `-` and `!`. It iterates in card order.
///
/// Collecting merges repeated cards. Text and serde refuse them.
///
/// ```
/// use playing_cards::{CardSet, Suit};
///
/// let hand: CardSet = "As Ks 7h".parse()?;
/// assert_eq!((hand & CardSet::of_suit(Suit::Spades)).to_string(), "As Ks");
/// assert_eq!((!hand).combinations(2).count(), 49 * 48 / 2);
/// # Ok::<(), playing_cards::ParseCardsError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CardSet {
    /// A bit for each card, at its code.
    pub(crate) bits: u64,
}

impl CardSet {
    /// No cards.
    pub const EMPTY: Self = Self { bits: 0 };
    /// All 52 cards.
    pub const FULL: Self = Self { bits: Self::FIRST_SUIT * Self::EACH_SUIT };

    /// Bits 1 to 13.
    const FIRST_SUIT: u64 = 0x3ffe;
    /// The lowest of the 16 bits of each suit.
    const EACH_SUIT: u64 = 0x0001_0001_0001_0001;

    /// The 13 cards of a suit.
    pub const fn of_suit(suit: Suit) -> Self {
        Self { bits: Self::FIRST_SUIT << (CODES_PER_SUIT * suit as u8) }
    }

    /// The four cards of a rank.
    pub const fn of_rank(rank: Rank) -> Self {
        Self { bits: Self::EACH_SUIT << rank.number() }
    }

    /// The number of cards.
    #[inline]
    pub const fn len(self) -> usize {
        self.bits.count_ones() as usize
    }

    /// Whether it has no cards.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.bits == 0
    }

    /// Whether it has this card.
    #[inline]
    pub fn contains(self, card: Card) -> bool {
        !self.is_disjoint(card.into())
    }

    /// Whether `other` has all of its cards.
    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// Whether `other` has none of its cards.
    #[inline]
    pub fn is_disjoint(self, other: Self) -> bool {
        (self & other).is_empty()
    }

    /// Adds a card, and says whether it was new.
    #[inline]
    pub fn insert(&mut self, card: Card) -> bool {
        let is_new = !self.contains(card);
        *self |= card.into();
        is_new
    }

    /// Takes a card out, and says whether it was there.
    #[inline]
    pub fn remove(&mut self, card: Card) -> bool {
        let was_there = self.contains(card);
        *self -= card.into();
        was_there
    }

    /// Its cards, in order.
    #[inline]
    pub fn iter(self) -> CardSetIter {
        CardSetIter { rest: self }
    }

    /// Returns its cards for display, from the highest rank down, with the ace high.
    pub fn sort_by_rank(self) -> Vec<Card> {
        let mut cards: Vec<Card> = self.iter().collect();
        cards.sort_by(|first, second| second.rank().cmp_ace_high(first.rank()));
        cards
    }
}

/// Implements an operator and its assigning form from what it does to the bits.
macro_rules! operator {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl ops::$op for CardSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let $a = self.bits;
                let $b = other.bits;
                Self { bits: $bits }
            }
        }

        impl ops::$assign for CardSet {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = ops::$op::$method(*self, other);
            }
        }
    };
}

operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl ops::Not for CardSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::FULL - self
    }
}

impl From<Card> for CardSet {
    #[inline]
    fn from(card: Card) -> Self {
        Self { bits: 1 << card.code() }
    }
}

impl Extend<Card> for CardSet {
    fn extend<I: IntoIterator<Item = Card>>(&mut self, cards: I) {
        cards.into_iter().for_each(|card| *self |= card.into());
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(cards);
        set
    }
}

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = CardSetIter;

    #[inline]
    fn into_iter(self) -> CardSetIter {
        self.iter()
    }
}

/// The cards of a [`CardSet`], in order.
#[derive(Clone, Debug)]
pub struct CardSetIter {
    rest: CardSet,
}

impl Iterator for CardSetIter {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let bits = &mut self.rest.bits;
        let card = Card::from_code(bits.trailing_zeros() as u8)?;
        // Clears the lowest bit.
        *bits &= *bits - 1;
        Some(card)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.rest.len(), Some(self.rest.len()))
    }
}

impl ExactSizeIterator for CardSetIter {}
impl FusedIterator for CardSetIter {}

impl List for CardSet {
    type Card = Card;

    fn empty() -> Self {
        Self::EMPTY
    }

    fn add(&mut self, card: Card) -> Result<(), ParseCardsError> {
        if self.insert(card) { Ok(()) } else { Err(RepeatedCard(card).into()) }
    }

    fn items(&self) -> impl ExactSizeIterator<Item = Card> {
        self.iter()
    }
}

list_forms!(CardSet);
