use core::{fmt, ops::RangeInclusive};

use super::{HandStrength, Scoring, Variant, sealed::FromScore};
use crate::{
    Rank,
    card::{CODES_PER_SUIT, pad},
    poker::{Hand, layout::RANKS, words},
};

const CARDS: usize = 4;
/// A score is this for each card that counts, less the mask of their ranks with the ace at bit 0.
const ONE_CARD: u32 = 1 << RANKS;

/// Of four cards, the most that differ in suit and in rank, and then the lowest. Aces are low.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Badugi;

/// How good a hand of [`Badugi`] is. The greatest is 4-3-2-A.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BadugiStrength(u16);

impl Variant for Badugi {
    const NAME: &'static str = "badugi";
    const HAND_SIZES: RangeInclusive<usize> = CARDS..=CARDS;
    const USUAL_HAND_SIZE: usize = CARDS;
    type Strength = BadugiStrength;
}

impl Scoring for Badugi {
    type BoardPart = ();
    const COST: f64 = 8.0;

    fn board_part(_: Hand) {}

    /// Each card doubles the choices so far. Where it clashes with one, the copy stays without it.
    #[inline]
    fn score(hand: Hand, (): &()) -> u32 {
        let mut taken = [0_u32; 1 << CARDS];
        let mut scores = [0_u32; 1 << CARDS];
        let mut cards = hand.cards().bits;
        for place in 0..CARDS {
            if cards == 0 {
                break;
            }
            let code = cards.trailing_zeros();
            cards &= cards - 1;
            let rank = 1 << (code % u32::from(CODES_PER_SUIT)) >> 1;
            let rank_and_suit = rank | (ONE_CARD << (code / u32::from(CODES_PER_SUIT)));
            let choices = 1 << place;
            for choice in 0..choices {
                let fits = u32::from(taken[choice] & rank_and_suit == 0);
                taken[choices + choice] = taken[choice] | (fits * rank_and_suit);
                scores[choices + choice] = scores[choice] + fits * (ONE_CARD - rank);
            }
        }
        scores.into_iter().fold(0, u32::max)
    }
}

impl FromScore for BadugiStrength {
    #[inline]
    fn from_score(score: u32) -> Self {
        Self(score as u16)
    }
}

impl HandStrength for BadugiStrength {
    fn category_name(self) -> &'static str {
        match self.ranks().count() {
            1 => "one card",
            2 => "two cards",
            3 => "three cards",
            _ => "badugi",
        }
    }

    fn ranks(self) -> impl Iterator<Item = Rank> {
        let mask = u32::from(self.0).wrapping_neg() % ONE_CARD;
        Rank::ALL.into_iter().rev().filter(move |&rank| mask & (1 << rank as u32) != 0)
    }
}

/// `Badugi, 8-4-2-A`, or `Three cards, 7-3-A`.
impl fmt::Display for BadugiStrength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (initial, rest) = self.category_name().split_at(1);
        pad(
            f,
            format_args!("{}{rest}, {}", initial.to_ascii_uppercase(), words::format_ranks(*self)),
        )
    }
}

impl fmt::Debug for BadugiStrength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
