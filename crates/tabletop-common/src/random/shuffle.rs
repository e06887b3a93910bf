//! The Fisher-Yates shuffle, with the batched draws of `draw.rs`.
//!
//! In `shuffle`, each place swaps with a random place at or below it. A *batch* is a run of places whose swaps all
//! come from one 64-bit word. Where the batches begin is frozen, because saves depend on it.

use core::ops::Range;

use rand::Rng;

use super::draw::{fair_u64, take_index};

/// A word serves at most this many outcomes, so that fewer than 1 in 64 words is rejected.
const OUTCOMES_PER_WORD: u64 = 1 << 58;

/// Puts `items` in a random order, each order equally likely. 52 items cost four 64-bit words.
///
/// ```
/// let mut cards = [1, 2, 3, 4, 5];
/// tabletop_common::shuffle(&mut tabletop_common::SeededRng::new(7), &mut cards);
/// assert_eq!(cards, [1, 5, 4, 2, 3]);
/// ```
pub fn shuffle<T>(rng: &mut (impl Rng + ?Sized), items: &mut [T]) {
    // Taking the first 52 items as an array tells the compiler that their swaps need no bounds checks.
    let Some(deck) = items.first_chunk_mut::<52>() else { return shuffle_up_to_52(rng, items) };
    shuffle_up_to_52(rng, deck);
    if items.len() > 52 {
        shuffle_past_52(rng, items);
    }
}

/// These batches have constant bounds, so that they unroll.
#[inline(always)]
fn shuffle_up_to_52<T>(rng: &mut (impl Rng + ?Sized), items: &mut [T]) {
    shuffle_known_batch::<_, 1, 19>(rng, items);
    shuffle_known_batch::<_, 19, 31>(rng, items);
    shuffle_known_batch::<_, 31, 42>(rng, items);
    shuffle_known_batch::<_, 42, 52>(rng, items);
}

/// Batches get shorter as the bounds grow. The common lengths are constants, so that they unroll.
#[inline(never)]
fn shuffle_past_52<T>(rng: &mut (impl Rng + ?Sized), items: &mut [T]) {
    let mut start = 52;
    shuffle_batches_of::<_, 9>(rng, items, &mut start);
    shuffle_batches_of::<_, 8>(rng, items, &mut start);
    shuffle_batches_of::<_, 7>(rng, items, &mut start);
    shuffle_batches_of::<_, 6>(rng, items, &mut start);
    shuffle_batches_of::<_, 5>(rng, items, &mut start);
    shuffle_batches_of::<_, 4>(rng, items, &mut start);
    while start < items.len() {
        let Batch { end, outcomes } = batch_from(start);
        let end = end.min(items.len() as u64) as usize;
        swap_down(fair_u64(rng, outcomes), items, start..end);
        start = end;
    }
}

/// Brings `count` random items to the front, or all if there are fewer, each choice and order
/// equally likely. The others are not shuffled. Nine of 52 items cost one 64-bit word.
///
/// ```
/// let mut cards = [1, 2, 3, 4, 5];
/// tabletop_common::partial_shuffle(&mut tabletop_common::SeededRng::new(7), &mut cards, 2);
/// assert_eq!(cards[..2], [4, 5]);
/// ```
#[inline(always)] // Constant sizes then unroll the loops and fold the products.
pub fn partial_shuffle<T>(rng: &mut (impl Rng + ?Sized), items: &mut [T], count: usize) {
    let len = items.len();
    if len < 2 {
        return;
    }
    let last = len - 1;
    let bits_per_place = last.ilog2() + 1;
    let places_per_word = (OUTCOMES_PER_WORD.ilog2() / bits_per_place).max(1) as usize;
    let count = count.min(last);
    let mut start = 0;
    while start < count {
        let end = start + places_per_word.min(count - start);
        let outcomes = (start..end).map(|place| (len - place) as u64).product();
        let mut word = fair_u64(rng, outcomes);
        for place in start..end {
            items.swap(place, place + take_index(&mut word, len - place));
        }
        start = end;
    }
}

struct Batch {
    end: u64,
    outcomes: u64,
}

/// The longest batch that begins at `start`.
const fn batch_from(start: usize) -> Batch {
    let mut end = start as u64 + 1;
    let mut outcomes = end;
    while outcomes.saturating_mul(end.saturating_add(1)) <= OUTCOMES_PER_WORD {
        outcomes *= end + 1;
        end += 1;
    }
    Batch { end, outcomes }
}

/// The batch `START..END`, or as much of it as `items` has.
#[inline(always)]
fn shuffle_known_batch<T, const START: usize, const END: usize>(
    rng: &mut (impl Rng + ?Sized),
    items: &mut [T],
) {
    const { assert!(batch_from(START).end == END as u64) };
    if START < items.len() {
        let word = fair_u64(rng, const { batch_from(START).outcomes });
        match items.first_chunk_mut::<END>() {
            Some(batch) => swap_down(word, batch, START..END),
            None => swap_down(word, items, START..items.len()),
        }
    }
}

/// Goes on from `start` for as long as a batch has `LEN` places.
#[inline(always)]
fn shuffle_batches_of<T, const LEN: usize>(
    rng: &mut (impl Rng + ?Sized),
    items: &mut [T],
    start: &mut usize,
) {
    while *start < items.len() {
        let outcomes = (1..LEN + 1).map(|offset| (*start + offset) as u64).product();
        if outcomes > OUTCOMES_PER_WORD {
            return;
        }
        let word = fair_u64(rng, outcomes);
        let end = *start + LEN;
        match items.get_mut(..end) {
            Some(batch) => swap_down(word, batch, *start..end),
            None => swap_down(word, items, *start..items.len()),
        }
        *start = end;
    }
}

/// Swaps each of `places` with the place at or below it that `word` chooses.
#[inline(always)]
fn swap_down<T>(mut word: u64, items: &mut [T], places: Range<usize>) {
    for place in places {
        items.swap(place, take_index(&mut word, place + 1));
    }
}
