//! What scoring and odds do with hands that are known to fit together.

use super::{Hand, aces_high, disjoint_union};
use crate::{
    CardSet, RepeatedCard,
    poker::{
        layout::{BEST_CARDS, FLUSH_SHIFT, RANKS, SUITS},
        lookup::{SUIT_SHARES, WEIGHTS},
    },
};

/// The bits of each suit's mask.
pub(in crate::poker) const SUIT_BITS: usize = 16;
const COUNTER_BITS: usize = 4;
const EACH_COUNTER: u16 = 0x1111;

/// Each card as a hand, by its bit. A bit that is no card has the empty hand.
pub(in crate::poker) static SINGLES: [Hand; 64] = {
    let mut singles = [Hand::EMPTY; 64];
    let mut bit = 0;
    while bit < singles.len() {
        if bit % SUIT_BITS < RANKS {
            let key = WEIGHTS[bit % SUIT_BITS];
            let counters = 1 << (bit / SUIT_BITS * COUNTER_BITS);
            singles[bit] = Hand { bits: 1 << bit, key, counters, flush: 0 };
        }
        bit += 1;
    }
    singles
};

impl Hand {
    /// For at most seven cards, given as a hand's bits.
    #[inline]
    pub(in crate::poker) fn of_bits(bits: u64) -> Self {
        let mut sum: u64 = 0;
        let mut counters = 0;
        for suit in 0..SUITS {
            let share = SUIT_SHARES.of(suit_mask(bits, suit));
            sum = sum.wrapping_add(share);
            counters |= (share as u16) << (COUNTER_BITS * suit);
        }
        Self { bits, key: (sum >> u32::BITS) as u32, counters, flush: (sum >> FLUSH_SHIFT) as u16 }
    }

    /// For at most seven cards.
    #[inline]
    pub(in crate::poker) fn of_few(cards: CardSet) -> Self {
        Self::of_bits(aces_high(cards))
    }

    /// Those of its cards that are among `cards`.
    pub(in crate::poker) fn only(self, cards: CardSet) -> Self {
        Self::of_few(self.cards() & cards)
    }

    /// [`join`](Self::join) without its checks.
    #[inline(always)]
    pub(in crate::poker) fn plus(self, other: Self) -> Self {
        Self::of_sums(
            self.bits | other.bits,
            self.key.wrapping_add(other.key),
            self.counters + other.counters,
        )
    }

    /// Without `card`, which it holds.
    #[inline(always)]
    pub(in crate::poker) fn minus(self, card: Self) -> Self {
        Self::of_sums(
            self.bits ^ card.bits,
            self.key.wrapping_sub(card.key),
            self.counters - card.counters,
        )
    }

    #[inline(always)]
    fn of_sums(bits: u64, key: u32, counters: u16) -> Self {
        let hand = Self { bits, key, counters, flush: 0 };
        match hand.suits_with(BEST_CARDS) {
            0 => hand,
            suits => Self { flush: hand.mask_of_first(suits), ..hand },
        }
    }

    /// Each of its cards as a hand.
    #[inline]
    pub(in crate::poker) fn singles(self) -> impl Iterator<Item = Self> {
        singles(self.bits)
    }

    #[inline]
    pub(in crate::poker) fn is_among(self, cards: CardSet) -> bool {
        cards == CardSet::FULL || self.bits & !aces_high(cards) == 0
    }

    #[inline]
    pub(in crate::poker) fn check_disjoint(self, other: Self) -> Result<(), RepeatedCard> {
        if self.bits & other.bits == 0 {
            return Ok(());
        }
        disjoint_union(self.cards(), other.cards()).map(drop)
    }

    #[inline(always)]
    pub(in crate::poker) const fn key(self) -> u32 {
        self.key
    }

    /// The mask of the suit of which it has five cards or more.
    #[inline(always)]
    pub(in crate::poker) fn flush(self) -> Option<u16> {
        if self.flush == 0 { None } else { Some(self.flush) }
    }

    /// The top bit of the counter of each suit that has `cards` cards or more.
    #[inline(always)]
    pub(in crate::poker) const fn suits_with(self, cards: usize) -> u16 {
        const TOP: u16 = 1 << (COUNTER_BITS - 1);
        (self.counters + (TOP - cards as u16) * EACH_COUNTER) & (TOP * EACH_COUNTER)
    }

    /// The mask of the first of the `suits` that [`suits_with`](Self::suits_with) gave.
    #[inline(always)]
    pub(in crate::poker) const fn mask_of_first(self, suits: u16) -> u16 {
        let suit = suits.trailing_zeros() as usize / COUNTER_BITS;
        suit_mask(self.bits, suit)
    }

    #[inline(always)]
    pub(in crate::poker) const fn suits(self) -> [u16; 4] {
        [
            self.bits as u16,
            (self.bits >> 16) as u16,
            (self.bits >> 32) as u16,
            (self.bits >> 48) as u16,
        ]
    }
}

/// The mask of one suit among a hand's `bits`.
#[inline(always)]
pub(in crate::poker) const fn suit_mask(bits: u64, suit: usize) -> u16 {
    (bits >> (SUIT_BITS * suit)) as u16
}

/// Each of `bits`, which may be more than seven, as a hand.
#[inline]
pub(in crate::poker) fn singles(mut bits: u64) -> impl Iterator<Item = Hand> + Clone {
    core::iter::from_fn(move || {
        let single = SINGLES.get(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(*single)
    })
}
