//! Bounded draws, after Brackett-Rozinsky and Lemire, *Batched Ranged Random Integer Generation*.
//!
//! A word times a bound has a value below the bound in its high half, and a new word in its low
//! half. So one word yields several values, and they are exactly uniform once the few words that
//! favour some outcomes are rejected.

use rand::Rng;

/// Defines a function that draws a word under which each of `outcomes` results is equally likely.
macro_rules! fair_word {
    ($name:ident, $word:ty, $next:ident) => {
        #[inline]
        pub(super) fn $name(rng: &mut (impl Rng + ?Sized), outcomes: $word) -> $word {
            loop {
                let word = rng.$next();
                let leftover = word.wrapping_mul(outcomes);
                // The first test nearly always passes, which avoids the division.
                if leftover >= outcomes || leftover >= outcomes.wrapping_neg() % outcomes {
                    return word;
                }
            }
        }
    };
}

fair_word!(fair_u32, u32, next_u32);
fair_word!(fair_u64, u64, next_u64);

/// Takes the next value below `bound` out of `word`.
#[inline]
fn take_u32(word: &mut u32, bound: u32) -> u32 {
    let product = u64::from(*word) * u64::from(bound);
    *word = product as u32;
    (product >> 32) as u32
}

/// Takes the next index below `bound` out of `word`.
#[inline]
pub(super) fn take_index(word: &mut u64, bound: usize) -> usize {
    let product = u128::from(*word) * bound as u128;
    *word = product as u64;
    (product >> 64) as usize
}

/// A number from 0 to `max`, both included, each equally likely.
///
/// ```
/// use tabletop_common::random::{SeededRng, up_to};
///
/// assert_eq!(up_to(&mut SeededRng::new(42), 99), 9);
/// ```
#[inline]
#[must_use]
pub fn up_to(rng: &mut (impl Rng + ?Sized), max: u32) -> u32 {
    match max.checked_add(1) {
        Some(bound) => take_u32(&mut fair_u32(rng, bound), bound),
        None => rng.next_u32(),
    }
}

/// One of `items`, each equally likely, or `None` if there are none.
///
/// ```
/// use tabletop_common::random::{SeededRng, pick};
///
/// assert_eq!(pick(&mut SeededRng::new(1), &["rock", "paper", "scissors"]), Some(&"paper"));
/// ```
#[inline]
#[must_use]
pub fn pick<'a, T>(rng: &mut (impl Rng + ?Sized), items: &'a [T]) -> Option<&'a T> {
    if items.len() < 2 {
        return items.first();
    }
    items.get(take_index(&mut fair_u64(rng, items.len() as u64), items.len()))
}

/// The faces, 1 to 6, of `N` fair dice. Seven dice cost one 32-bit word.
///
/// ```
/// let faces: [u8; 5] = tabletop_common::roll_dice(&mut tabletop_common::SeededRng::new(1));
/// assert_eq!(faces, [4, 5, 4, 5, 4]);
/// ```
#[inline]
#[must_use]
pub fn roll_dice<const N: usize>(rng: &mut (impl Rng + ?Sized)) -> [u8; N] {
    const DICE_PER_WORD: usize = 7;
    let mut faces = [0; N];
    for batch in faces.chunks_mut(DICE_PER_WORD) {
        let mut word = fair_u32(rng, 6_u32.pow(DICE_PER_WORD as u32));
        batch.fill_with(|| take_u32(&mut word, 6) as u8 + 1);
    }
    faces
}
