//! The subsets of one size, by Gosper's hack (HAKMEM, item 175), with the carry passed over the bits
//! that are not in the set.

use core::iter;

use crate::CardSet;

impl CardSet {
    /// Every subset of `size` cards, once each. There is none if the set is smaller than that.
    #[inline]
    pub fn combinations(self, size: usize) -> impl Iterator<Item = Self> + Clone {
        subsets(self.bits, size).map(|bits| Self { bits })
    }
}

/// Every choice of `size` of the `pool`'s bits, in ascending order.
#[inline]
pub(crate) fn subsets(pool: u64, size: usize) -> impl Iterator<Item = u64> + Clone {
    iter::successors(first_subset(pool, size), move |&chosen| next_subset(pool, chosen))
}

#[inline]
fn first_subset(pool: u64, size: usize) -> Option<u64> {
    if size > pool.count_ones() as usize {
        return None;
    }
    let mut chosen = 0;
    for _ in 0..size {
        chosen |= (pool & !chosen).isolate_lowest_one();
    }
    Some(chosen)
}

/// The lowest run of chosen bits sends its top one up a place, and the others back to the bottom.
#[inline]
fn next_subset(pool: u64, chosen: u64) -> Option<u64> {
    let mut next = (chosen | !pool).checked_add(chosen.isolate_lowest_one())? & pool;
    let mut run = chosen & !next;
    loop {
        // Counts one bit of the run off. There is none only in the empty subset, which has no next.
        run &= run.checked_sub(1)?;
        if run == 0 {
            return Some(next);
        }
        next |= (pool & !next).isolate_lowest_one();
    }
}
