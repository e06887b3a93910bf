use core::{fmt, ops::RangeInclusive};

use super::{
    HandStrength, Variant,
    sealed::{AnyFiveTables, FromScore},
};
use crate::{
    CardSet, Rank,
    poker::{
        Category, Hand, Strength,
        lookup::{SHORT_DECK_FACES, SHORT_DECK_FLUSHES, SHORT_DECK_UNSUITED},
        words,
    },
};

/// Hold'em with the 36 cards from Six to Ace. A flush beats a full house, A-6-7-8-9 is the lowest straight, and a
/// straight beats three of a kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ShortDeck;

/// How good a hand of [`ShortDeck`] is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ShortDeckStrength(u16);

impl Variant for ShortDeck {
    const NAME: &'static str = "short-deck";
    const HAND_SIZES: RangeInclusive<usize> = 2..=2;
    const USUAL_HAND_SIZE: usize = 2;
    const BOARD_SIZES: RangeInclusive<usize> = 0..=5;
    const DECK: CardSet = {
        let two_to_five = CardSet::of_rank(Rank::Two).bits * 0b1111;
        CardSet { bits: CardSet::FULL.bits & !two_to_five }
    };
    type Strength = ShortDeckStrength;
}

impl AnyFiveTables for ShortDeck {
    #[inline]
    fn score_flush(suit_mask: u16) -> u32 {
        SHORT_DECK_FLUSHES.of(suit_mask).into()
    }

    #[inline]
    fn score_ranks(cards: Hand) -> u32 {
        SHORT_DECK_UNSUITED.of(cards.key()).into()
    }
}

impl ShortDeckStrength {
    /// The kind of hand. `Category` keeps the usual order, so compare strengths and not categories.
    pub fn category(self) -> Category {
        self.face().category()
    }

    fn face(self) -> Strength {
        Strength { value: SHORT_DECK_FACES[usize::from(self.0)] }
    }
}

impl FromScore for ShortDeckStrength {
    #[inline]
    fn from_score(score: u32) -> Self {
        Self(score as u16)
    }
}

impl HandStrength for ShortDeckStrength {
    fn category_name(self) -> &'static str {
        self.category().name()
    }

    fn ranks(self) -> impl Iterator<Item = Rank> {
        // The ace stands in for the five of the lowest straight.
        self.face().ranks().map(|rank| if rank == Rank::Five { Rank::Ace } else { rank })
    }
}

impl fmt::Display for ShortDeckStrength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        words::describe_high(self.category(), self.ranks(), f)
    }
}

impl fmt::Debug for ShortDeckStrength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.category(), words::format_ranks(*self))
    }
}
