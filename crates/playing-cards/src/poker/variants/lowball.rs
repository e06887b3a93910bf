//! The games in which the lowest five cards win.

use core::{fmt, ops::RangeInclusive};

use super::{HandStrength, Scoring, Variant, sealed::FromScore};
use crate::{
    Rank,
    poker::{
        Category, Hand, Strength,
        layout::BEST_CARDS,
        lookup::{
            ACE_TO_FIVE_FACES, ACE_TO_FIVE_UNSUITED, DEUCE_TO_SEVEN_FACES, DEUCE_TO_SEVEN_FLUSHES,
            DEUCE_TO_SEVEN_UNSUITED,
        },
        words,
    },
};

/// The lowest five of five to seven cards. Aces are low, pairs count against a hand, and straights and flushes do not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Razz;

/// The worst high hand of five among five to seven cards. Aces are only high, so A-2-3-4-5 is no straight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DeuceToSeven;

/// How good a hand of [`Razz`] is, or a low of [`Omaha8`](super::Omaha8). The greatest is 5-4-3-2-A.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AceToFiveStrength(u16);

/// How good a hand of [`DeuceToSeven`] is. The greatest is 7-5-4-3-2.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DeuceToSevenStrength(u16);

impl Variant for Razz {
    const NAME: &'static str = "razz";
    const HAND_SIZES: RangeInclusive<usize> = 5..=7;
    const USUAL_HAND_SIZE: usize = 7;
    type Strength = AceToFiveStrength;
}

impl Variant for DeuceToSeven {
    const NAME: &'static str = "deuce-to-seven";
    const HAND_SIZES: RangeInclusive<usize> = 5..=7;
    const USUAL_HAND_SIZE: usize = 5;
    type Strength = DeuceToSevenStrength;
}

impl Scoring for Razz {
    type BoardPart = ();

    fn board_part(_: Hand) {}

    #[inline]
    fn score(hand: Hand, (): &()) -> u32 {
        ACE_TO_FIVE_UNSUITED.of(hand.key()).into()
    }
}

impl Scoring for DeuceToSeven {
    type BoardPart = ();

    fn board_part(_: Hand) {}

    #[inline]
    fn score(hand: Hand, (): &()) -> u32 {
        match hand.flush() {
            None => DEUCE_TO_SEVEN_UNSUITED.of(hand.key()).into(),
            Some(mask) => score_beside_a_flush(hand, mask),
        }
    }
}

/// The best five may or may not be a flush, so this drops cards until it is plain which.
fn score_beside_a_flush(hand: Hand, flush: u16) -> u32 {
    if hand.len() == BEST_CARDS {
        return DEUCE_TO_SEVEN_FLUSHES.of(flush).into();
    }
    hand.singles().map(|card| DeuceToSeven::score(hand.minus(card), &())).fold(0, u32::max)
}

impl AceToFiveStrength {
    /// The kind of hand, which is never a straight or a flush. The best lows are [`Category::HighCard`].
    pub fn category(self) -> Category {
        self.face().category()
    }

    fn face(self) -> Strength {
        Strength { value: ACE_TO_FIVE_FACES[usize::from(self.0)] }
    }
}

impl DeuceToSevenStrength {
    /// The kind of hand. The best lows are [`Category::HighCard`].
    pub fn category(self) -> Category {
        self.face().category()
    }

    fn face(self) -> Strength {
        Strength { value: DEUCE_TO_SEVEN_FACES[usize::from(self.0)] }
    }
}

impl HandStrength for AceToFiveStrength {
    fn category_name(self) -> &'static str {
        self.category().name()
    }

    fn ranks(self) -> impl Iterator<Item = Rank> {
        // To put the ace lowest, the face has each rank one too high.
        self.face().ranks().map(|rank| rank.previous().unwrap_or(Rank::King))
    }
}

impl HandStrength for DeuceToSevenStrength {
    fn category_name(self) -> &'static str {
        self.category().name()
    }

    fn ranks(self) -> impl Iterator<Item = Rank> {
        self.face().ranks()
    }
}

macro_rules! low_forms {
    ($($strength:ty),+) => {$(
        impl FromScore for $strength {
            #[inline]
            fn from_score(score: u32) -> Self {
                Self(score as u16)
            }
        }

        /// `Eight low, 8-6-4-3-2`, or with a pair or worse, as a high hand is described.
        impl fmt::Display for $strength {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                words::describe_low(self.category(), *self, f)
            }
        }

        impl fmt::Debug for $strength {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{} {}", self.category(), words::format_ranks(*self))
            }
        }
    )+};
}

low_forms!(AceToFiveStrength, DeuceToSevenStrength);
