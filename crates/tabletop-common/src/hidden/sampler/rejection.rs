//! Draws a deal without counting, by rejection sampling.
//!
//! The positions are filled in turn. Each has a bound on its number of candidates that holds after any earlier choices. It
//! draws an index below that bound, and the attempt fails if there is no such candidate. So every deal that fits has the
//! same probability in each attempt: the inverse of the product of the bounds.

use alloc::vec::Vec;

use super::{Demand, KindList, KindSet, SampleError, contains_kind};
use crate::random::{Rng, up_to};

/// Returns the cards of each group in turn. Groups that allow fewer kinds should come first. It stops after the
/// attempt in which it has examined `budget` cards.
pub(super) fn sample(
    pool: &KindList,
    groups: &[Demand],
    mut budget: usize,
    rng: &mut (impl Rng + ?Sized),
) -> Result<KindList, SampleError> {
    let bounds: Vec<usize> = (0..groups.len())
        .map(|index| compute_bound(pool, &groups[..index], groups[index].allowed))
        .collect();
    if groups.iter().zip(&bounds).any(|(group, &bound)| bound < group.count) {
        return Err(SampleError::Impossible);
    }
    let mut cards = pool.clone();
    while budget > 0 {
        if try_deal(&mut cards, groups, &bounds, &mut budget, rng) {
            return Ok(cards);
        }
    }
    Err(SampleError::TooComplex)
}

/// Returns the max number of `allowed` cards that can be left after the `earlier` groups are filled.
fn compute_bound(pool: &[u8], earlier: &[Demand], allowed: KindSet) -> usize {
    let count_cards = |kinds| pool.iter().filter(|&&kind| contains_kind(kinds, kind)).count();
    let count_min_taken =
        |group: &Demand| group.count.saturating_sub(count_cards(group.allowed & !allowed));
    let combined = Demand {
        allowed: earlier.iter().fold(0, |kinds, group| kinds | group.allowed),
        count: earlier.iter().map(|group| group.count).sum(),
    };
    let min_taken = count_min_taken(&combined).max(earlier.iter().map(count_min_taken).sum());
    count_cards(allowed).saturating_sub(min_taken)
}

/// Permutes `cards`, and returns whether they are now a deal.
fn try_deal(
    mut cards: &mut [u8],
    groups: &[Demand],
    bounds: &[usize],
    budget: &mut usize,
    rng: &mut (impl Rng + ?Sized),
) -> bool {
    for (group, &bound) in groups.iter().zip(bounds) {
        *budget = budget.saturating_sub(cards.len());
        let candidate_count = partition_cards(cards, group.allowed);
        for position in 0..group.count {
            let index = position + up_to(rng, (bound - position - 1) as u32) as usize;
            if index >= candidate_count {
                return false;
            }
            cards.swap(position, index);
        }
        cards = &mut cards[group.count..];
    }
    true
}

/// Moves the `allowed` cards to the front, and returns their number.
fn partition_cards(cards: &mut [u8], allowed: KindSet) -> usize {
    let mut allowed_count = 0;
    for index in 0..cards.len() {
        let is_allowed = contains_kind(allowed, cards[index]);
        cards.swap(allowed_count, index);
        allowed_count += usize::from(is_allowed);
    }
    allowed_count
}
