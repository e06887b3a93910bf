use crate::poker::{
    hand::{SUIT_BITS, suit_mask},
    layout::SUITS,
};

/// The suits that can be exchanged without changing the spot. One board then stands for up to 24.
pub(super) struct Symmetry {
    /// For each suit, the nearest earlier one that it can be exchanged with.
    twins: [Option<usize>; SUITS],
}

impl Symmetry {
    pub(super) fn find(is_unchanged_by: impl Fn(&dyn Fn(u64) -> u64) -> bool) -> Self {
        let twins = core::array::from_fn(|suit| {
            (0..suit).rev().find(|&earlier| {
                is_unchanged_by(&|bits| {
                    let difference = u64::from(suit_mask(bits, suit) ^ suit_mask(bits, earlier));
                    bits ^ (difference << (SUIT_BITS * suit))
                        ^ (difference << (SUIT_BITS * earlier))
                })
            })
        });
        Self { twins }
    }

    /// How many boards a board stands for if its suits all differ.
    pub(super) fn order(&self) -> f64 {
        self.boards_like(0x0001_0002_0003_0004).unwrap_or(1.0)
    }

    /// `None` unless the masks of suits that can be exchanged are in descending order. The count is a multinomial
    /// coefficient, built up suit by suit.
    #[inline]
    pub(super) fn boards_like(&self, coming: u64) -> Option<f64> {
        let mut twins_so_far = [1; SUITS];
        let mut equals_so_far = [1; SUITS];
        for (suit, twin) in self.twins.into_iter().enumerate() {
            let Some(twin) = twin else { continue };
            if suit_mask(coming, suit) > suit_mask(coming, twin) {
                return None;
            }
            twins_so_far[suit] += twins_so_far[twin];
            if suit_mask(coming, suit) == suit_mask(coming, twin) {
                equals_so_far[suit] += equals_so_far[twin];
            }
        }
        Some(f64::from(
            twins_so_far.iter().product::<u32>() / equals_so_far.iter().product::<u32>(),
        ))
    }
}
