use core::{fmt, iter};

use super::{
    HandStrength,
    layout::{CATEGORY_STEP, RANKS},
    variants::sealed::FromScore,
    words,
};
use crate::Rank;

tabletop_common::named_enum! {
    /// The kind of a poker hand, from the worst to the best.
    #[expect(missing_docs, reason = "the names say it all")]
    pub enum Category: "category" {
        HighCard = "high card",
        Pair = "pair",
        TwoPair = "two pair",
        ThreeOfAKind = "three of a kind",
        Straight = "straight",
        Flush = "flush",
        FullHouse = "full house",
        FourOfAKind = "four of a kind",
        StraightFlush = "straight flush",
        /// Only a [`WildHand`](super::WildHand) makes it.
        FiveOfAKind = "five of a kind",
    }
}

/// How good a [`Hand`](super::Hand) is: the greater wins, and equals split the pot.
///
/// It displays as a description that leaves out the kickers, such as `Full house, Kings over
/// Fours`. The default is the strength of no cards, which is below all others.
///
/// ```
/// use playing_cards::poker::Hand;
///
/// let wheel = "Ah 2c 3d 4s 5h".parse::<Hand>()?.strength();
/// assert_eq!(wheel.to_string(), "Straight, Five high");
/// assert!(wheel > "As Ad Ac Kh Qh".parse::<Hand>()?.strength());
/// # Ok::<(), playing_cards::ParseCardsError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength {
    /// See `layout.rs`.
    pub(super) value: u32,
}

impl Strength {
    /// The kind of hand.
    #[inline]
    pub const fn category(self) -> Category {
        Category::ALL[(self.high_half() / CATEGORY_STEP) as usize]
    }

    /// The ranks of the best five cards, the most significant first. The ace of A-2-3-4-5 comes last.
    pub fn ranks(self) -> impl Iterator<Item = Rank> {
        let category = self.category();
        let is_straight = matches!(category, Category::Straight | Category::StraightFlush);
        let cards_per_major = match category {
            Category::HighCard | Category::Flush | Category::FiveOfAKind => 0,
            Category::Pair | Category::TwoPair => 2,
            Category::ThreeOfAKind | Category::FullHouse => 3,
            Category::FourOfAKind => 4,
            Category::Straight | Category::StraightFlush => 5,
        };
        let cards_per_minor = match category {
            Category::FullHouse => 2,
            Category::FiveOfAKind => 5,
            _ => 1,
        };

        // The major rank of a straight is its top card, from which the others count down.
        let majors = bits_from_top(self.high_half() % CATEGORY_STEP).flat_map(move |bit| {
            (0..cards_per_major)
                .map(move |card| rank_below(bit, if is_straight { card } else { 0 }))
        });
        let minors = bits_from_top(self.value as u16)
            .flat_map(move |bit| iter::repeat_n(rank_below(bit, 0), cards_per_minor));
        majors.chain(minors)
    }

    pub(super) fn five_of_a_kind(rank: Rank) -> Self {
        let high_half = Category::FiveOfAKind as u32 * u32::from(CATEGORY_STEP);
        Self { value: (high_half << u16::BITS) | (1 << rank.ace_high_index()) }
    }

    const fn high_half(self) -> u16 {
        (self.value >> u16::BITS) as u16
    }
}

/// The rank so many `steps` below that of a `bit` in a mask. The ace is also below the two.
fn rank_below(bit: usize, steps: usize) -> Rank {
    Rank::ALL[(bit + Rank::Two as usize - steps) % RANKS]
}

fn bits_from_top(mut mask: u16) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let bit = mask.checked_ilog2()?;
        mask ^= 1 << bit;
        Some(bit as usize)
    })
}

impl FromScore for Strength {
    #[inline]
    fn from_score(value: u32) -> Self {
        Self { value }
    }
}

impl HandStrength for Strength {
    fn category_name(self) -> &'static str {
        self.category().name()
    }

    fn ranks(self) -> impl Iterator<Item = Rank> {
        self.ranks()
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        words::describe_high(self.category(), self.ranks(), f)
    }
}

impl fmt::Debug for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.category())?;
        self.ranks().try_for_each(|rank| write!(f, "{}", rank.letter()))
    }
}
