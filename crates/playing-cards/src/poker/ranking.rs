//! The one definition of the high ranking. Batches run it, and the build script makes tables of it.
//!
//! It is all 16-bit arithmetic and selection, so that the compiler can give each hand one lane of
//! a vector. Passing arrays or structs would pack them into wider lanes.
//! It relies on there being at most seven cards.

use core::hint::select_unpredictable as select;

use super::layout::CATEGORY_STEP;

const ACE_BIT: u32 = 12;

pub(crate) const HIGH_CARD: u16 = 0;
const PAIR: u16 = CATEGORY_STEP;
const TWO_PAIR: u16 = 2 * CATEGORY_STEP;
const THREE_OF_A_KIND: u16 = 3 * CATEGORY_STEP;
pub(crate) const STRAIGHT: u16 = 4 * CATEGORY_STEP;
pub(crate) const FLUSH: u16 = 5 * CATEGORY_STEP;
pub(crate) const FULL_HOUSE: u16 = 6 * CATEGORY_STEP;
const FOUR_OF_A_KIND: u16 = 7 * CATEGORY_STEP;
pub(crate) const STRAIGHT_FLUSH: u16 = 8 * CATEGORY_STEP;

/// The high and low halves of the strength of a hand, given as a mask for each of the four suits.
#[inline(always)]
pub(crate) fn rank(a: u16, b: u16, c: u16, d: u16) -> (u16, u16) {
    // The ranks that are held at least once, twice, three times and four times.
    let ones = a | b | c | d;
    let twos = (a & b) | (c & d) | ((a | b) & (c | d));
    let threes = (a & b & (c | d)) | (c & d & (a | b));
    let fours = a & b & c & d;
    let if_flush = |suit: u16| select(count(suit) >= 5, suit, 0);
    let flush = if_flush(a) | if_flush(b) | if_flush(c) | if_flush(d);

    let pairs = select(count(twos) > 2, without_lowest(twos), twos);
    let triple = select(without_lowest(threes) != 0, without_lowest(threes), threes);
    let straight = top_of_straight(select(flush != 0, flush, ones));

    // Each category that the hand holds overrules those before it.
    let mut category = HIGH_CARD;
    let mut major = 0;
    // Where the minor ranks come from, and how many of them count.
    let mut others = ones;
    let mut wanted = 5;
    let mut overrule = |holds, new_category, new_major, new_others, new_wanted| {
        category = select(holds, new_category, category);
        major = select(holds, new_major, major);
        others = select(holds, new_others, others);
        wanted = select(holds, new_wanted, wanted);
    };
    overrule(twos != 0, PAIR, pairs, ones, 3);
    overrule(count(twos) > 1, TWO_PAIR, pairs, ones, 1);
    overrule(threes != 0, THREE_OF_A_KIND, triple, ones, 2);
    overrule(straight != 0, STRAIGHT, straight, 0, 0);
    overrule(flush != 0, FLUSH, 0, flush, 5);
    overrule((threes != 0) & (count(twos) > 1), FULL_HOUSE, triple, twos, 1);
    overrule(fours != 0, FOUR_OF_A_KIND, fours, ones, 1);
    overrule((flush != 0) & (straight != 0), STRAIGHT_FLUSH, straight, 0, 0);

    (category + major, highest(others & !major, wanted))
}

#[inline(always)]
fn count(mask: u16) -> i16 {
    mask.count_ones() as i16
}

#[inline(always)]
fn without_lowest(mask: u16) -> u16 {
    mask & mask.wrapping_sub(1)
}

/// The `wanted` highest ranks. Of seven cards, at most two are spare.
#[inline(always)]
fn highest(mask: u16, wanted: u16) -> u16 {
    let spare = count(mask) - wanted as i16;
    let mask = select(spare > 0, without_lowest(mask), mask);
    select(spare > 1, without_lowest(mask), mask)
}

/// The top rank of the best straight, or no rank.
#[inline(always)]
fn top_of_straight(mask: u16) -> u16 {
    let with_low_ace = (mask << 1) | (mask >> ACE_BIT);
    let runs_of_two = with_low_ace & (with_low_ace >> 1);
    let runs_of_five = runs_of_two & (runs_of_two >> 2) & (with_low_ace >> 4);
    // Seven cards cannot hold two straights that lie apart, so the best is the one with none above.
    let best_run = runs_of_five & !(runs_of_five >> 1);
    // A run is marked at its lowest card, one bit up for the low ace. Its top is four cards above.
    best_run << 3
}
