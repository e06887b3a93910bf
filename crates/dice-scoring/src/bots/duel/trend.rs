//! How the changes of repeated sweeps shrink, and so when the table has settled.

use crate::bots::values::larger;

/// Sweeps stop when all further ones together would change no value by this much.
const MAX_REMAINING_CHANGE: f64 = 4e-7;
/// However well the sweeps went so far, the next is not trusted to shrink the change by more.
const BEST_SHRINK: f64 = 0.05;
/// A change this small is rounding, which does not shrink.
const ROUNDING: f64 = 1e-12;
/// The error that the model's first values usually have.
const FIRST_CHANGE: Change = Change { largest: 0.05, mean: 1e-3 };

/// What a sweep did to the table.
#[derive(Clone, Copy)]
pub(super) struct Change {
    largest: f64,
    mean: f64,
}

impl Change {
    pub(super) fn between(before: &[f64], after: &[f64]) -> Self {
        let changes = || before.iter().zip(after).map(|(old, new)| (old - new).abs());
        Self {
            largest: changes().fold(0.0, larger),
            mean: changes().sum::<f64>() / before.len() as f64,
        }
    }
}

#[derive(Default)]
pub(super) struct Trend {
    last: Option<Change>,
    /// The last two changes, each as a share of the one before it. The latest is first.
    shrinks: [Option<f64>; 2],
}

impl Trend {
    pub(super) fn add(&mut self, change: Change) {
        self.shrinks = [self.last.map(|last| change.largest / last.largest), self.shrinks[0]];
        self.last = Some(change);
    }

    /// The share of the last change that the next is taken to be.
    pub(super) fn shrink(&self) -> f64 {
        self.shrinks.into_iter().flatten().fold(BEST_SHRINK, larger)
    }

    pub(super) fn next_largest(&self) -> f64 {
        self.last.map_or(FIRST_CHANGE.largest, |last| last.largest * self.shrink())
    }

    pub(super) fn next_mean(&self) -> f64 {
        self.last.map_or(FIRST_CHANGE.mean, |last| last.mean * self.shrink().min(1.0))
    }

    /// The changes shrink geometrically, and this is the sum of those still to come.
    fn remaining_change(&self) -> f64 {
        let shrink = self.shrink();
        if shrink < 1.0 { self.next_largest() / (1.0 - shrink) } else { f64::INFINITY }
    }

    pub(super) fn has_settled(&self) -> bool {
        let is_rounding = self.last.is_some_and(|last| last.largest < ROUNDING);
        is_rounding || (self.shrinks[0].is_some() && self.remaining_change() < MAX_REMAINING_CHANGE)
    }

    /// About how many sweeps are still to come.
    pub(super) fn sweeps_left(&self) -> f64 {
        const SLOWEST_SHRINK: f64 = 0.9;
        let to_go = MAX_REMAINING_CHANGE / self.remaining_change().min(1.0);
        libm::ceil(libm::log(to_go) / libm::log(self.shrink().min(SLOWEST_SHRINK))).max(1.0)
    }
}
