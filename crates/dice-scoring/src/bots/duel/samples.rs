//! A few sides that stand for all.

use alloc::vec::Vec;

use super::sides::Sides;

/// Play changes fastest near the target. So a sample stands for this `share` of its steps to go, and
/// for at `most` so many totals.
#[derive(Clone, Copy)]
pub(super) struct Spacing {
    pub(super) share: f64,
    pub(super) most: usize,
}

pub(super) struct Samples {
    pub(super) sides: Vec<usize>,
    /// For each side, the index of the sample that stands for it.
    pub(super) nearest: Vec<usize>,
}

impl Samples {
    pub(super) fn new(sides: &Sides, spacing: Spacing) -> Self {
        let mut samples = Self { sides: Vec::new(), nearest: Vec::new() };
        let mut first = 0;
        while first < sides.count() {
            let width =
                ((sides.to_go(first) as f64 * spacing.share) as usize).clamp(1, spacing.most);
            // The entry changes the play, so a sample stands only for sides that are as far with it.
            let is_alike = |&side: &usize| sides.get(side).entered == sides.get(first).entered;
            let totals = (first..sides.count())
                .step_by(sides.streak)
                .take(width)
                .take_while(is_alike)
                .count();
            for _ in 0..totals {
                samples.nearest.extend(samples.sides.len()..samples.sides.len() + sides.streak);
            }
            let middle = first + totals / 2 * sides.streak;
            samples.sides.extend(middle..middle + sides.streak);
            first += totals * sides.streak;
        }
        samples
    }
}
