//! A perfect hash of every combination of up to seven ranks, which all rankings share.
//!
//! Each rank has a random weight, and a hand's key is the sum of its cards' weights. The keys get their
//! slots by the method of hash and displace (Belazzougui, Botelho and Dietzfelbinger, *Hash, Displace,
//! and Compress*, 2009).

use std::{array, cmp::Reverse};

use crate::layout::{BUCKETS, COUNT_BITS, MAX_CARDS, RANKS, SLOTS, SUITS, bucket, slot};

/// How many sets of weights are tried.
const ATTEMPTS: usize = 100;
/// An odd stride tries every offset, and this one, near 2^16 over the golden ratio, spreads them evenly.
const OFFSET_STRIDE: u16 = 40_503;

/// A hand, as a mask for each suit.
pub(crate) type Masks = [u16; SUITS];

pub(crate) struct PerfectHash {
    pub(crate) weights: [u32; RANKS],
    /// The key of each mask.
    pub(crate) keys: Vec<u32>,
    /// By bucket.
    pub(crate) offsets: Vec<u16>,
}

pub(crate) fn card_count(masks: Masks) -> usize {
    masks.iter().map(|mask| mask.count_ones() as usize).sum()
}

/// One hand for each combination of ranks, the smaller hands first. None is a flush.
pub(crate) fn unsuited_hands() -> Vec<Masks> {
    let mut hands = Vec::new();
    list_unsuited(0, 0, [0; SUITS], &mut hands);
    hands.sort_by_cached_key(|&masks| card_count(masks));
    hands
}

/// Lists each way to add cards of `rank` and above to the `held` cards in `masks`. The suits take turns.
fn list_unsuited(rank: usize, held: usize, mut masks: Masks, hands: &mut Vec<Masks>) {
    if rank == RANKS {
        hands.push(masks);
        return;
    }
    for cards in held..=MAX_CARDS.min(held + SUITS) {
        list_unsuited(rank + 1, cards, masks, hands);
        masks[cards % SUITS] |= 1 << rank;
    }
}

/// A linear congruential generator, with the multiplier of Knuth's MMIX.
struct Lcg {
    state: u64,
}

impl Lcg {
    /// Each weight ends in a 1, so that the lowest bits of a key count its cards.
    fn weights(&mut self) -> [u32; RANKS] {
        array::from_fn(|_| {
            self.state = self.state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (((self.state >> u32::BITS) as u32) << COUNT_BITS) | 1
        })
    }
}

impl PerfectHash {
    pub(crate) fn new(hands: &[Masks]) -> Self {
        let mut random = Lcg { state: 1 };
        (0..ATTEMPTS)
            .find_map(|_| Self::with_weights(hands, random.weights()))
            .expect("some weights give a perfect hash")
    }

    pub(crate) fn key(&self, masks: Masks) -> u32 {
        masks.iter().map(|&mask| self.keys[usize::from(mask)]).fold(0, u32::wrapping_add)
    }

    pub(crate) fn slot(&self, key: u32) -> usize {
        slot(key, self.offsets[bucket(key)])
    }

    /// Gives `None` if these weights make two hands collide.
    fn with_weights(hands: &[Masks], weights: [u32; RANKS]) -> Option<Self> {
        let key_of_mask = |mask: usize| {
            let ranks = (0..RANKS).filter(|rank| mask & (1 << rank) != 0);
            ranks.map(|rank| weights[rank]).fold(0, u32::wrapping_add)
        };
        let keys = (0..1 << RANKS).map(key_of_mask).collect();
        let mut hash = Self { weights, keys, offsets: vec![0; BUCKETS] };

        let mut buckets = hash.fill_buckets(hands)?;
        // Large buckets are the hardest to fit, so they go first.
        buckets.retain(|keys| !keys.is_empty());
        buckets.sort_by_key(|keys| Reverse(keys.len()));

        let mut is_taken = vec![false; SLOTS];
        let mut offset: u16 = 0;
        for keys in buckets {
            let fits = |&offset: &u16| keys.iter().all(|&key| !is_taken[slot(key, offset)]);
            let mut candidates =
                (0..=u16::MAX).map(|step| offset.wrapping_add(step.wrapping_mul(OFFSET_STRIDE)));
            offset = candidates.find(fits)?;
            for key in keys {
                hash.offsets[bucket(key)] = offset;
                is_taken[slot(key, offset)] = true;
            }
        }
        Some(hash)
    }

    /// Gives `None` if two keys of one bucket share a slot, which no offset could then part.
    fn fill_buckets(&self, hands: &[Masks]) -> Option<Vec<Vec<u32>>> {
        let mut buckets: Vec<Vec<u32>> = vec![Vec::new(); BUCKETS];
        for &masks in hands {
            let key = self.key(masks);
            let others = &mut buckets[bucket(key)];
            if others.iter().any(|&other| slot(other, 0) == slot(key, 0)) {
                return None;
            }
            others.push(key);
        }
        Some(buckets)
    }
}
