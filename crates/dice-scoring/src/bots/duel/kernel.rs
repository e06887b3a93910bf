//! The inner loops: backward induction over the rows of a turn, for several positions at once.
//!
//! Each slot of the table has one lane for each position, which the compiler vectorises.

use super::{
    float::Float,
    plan::{BANK_SLOT, FIRST_THROW_SLOT, Plan, PlannedHand, Run},
};
use crate::bots::values::larger;

/// One slot of the table. It is aligned, so that no vector load straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Lanes<F, const LANES: usize> {
    pub(super) values: [F; LANES],
}

impl<F: Float, const LANES: usize> Lanes<F, LANES> {
    #[inline(always)]
    pub(super) fn zero() -> Self {
        Self { values: [F::default(); LANES] }
    }

    #[inline(always)]
    fn raise_to(&mut self, other: &Self) {
        for lane in 0..LANES {
            self.values[lane] = larger(self.values[lane], other.values[lane]);
        }
    }

    #[inline(always)]
    fn lower_to(&mut self, other: &Self) {
        for lane in 0..LANES {
            self.values[lane] = self.values[lane].smaller(other.values[lane]);
        }
    }

    #[inline(always)]
    fn beats_somewhere(&self, other: &Self) -> bool {
        let mut beats = false;
        for lane in 0..LANES {
            beats |= self.values[lane] > other.values[lane] + F::ROUNDING;
        }
        beats
    }

    #[inline(always)]
    fn add(&mut self, chance: F, other: &Self) {
        for lane in 0..LANES {
            self.values[lane] = self.values[lane] + chance * other.values[lane];
        }
    }
}

/// The chance of winning after each way of losing the turn.
pub(super) struct Losses<F, const LANES: usize> {
    pub(super) bust: Lanes<F, LANES>,
    pub(super) lost_challenge: Lanes<F, LANES>,
}

/// Works out the value of each throw in the first `row_count` rows, from the last of them to the first.
///
/// With `may_skip`, a throw that a bank is known to beat gets a value that is too high, but still beaten.
#[cfg_attr(feature = "simd", multiversion::multiversion(targets = "simd"))]
pub(super) fn fill_rows<F: Float, const LANES: usize>(
    plan: &Plan<F>,
    rows: &mut [Lanes<F, LANES>],
    row_count: usize,
    losses: &Losses<F, LANES>,
    mut may_skip: bool,
) {
    let slots = plan.slots_per_row;
    // A bank takes the best keep, so it lands in the row of a smaller keep or in a higher one. A keep
    // can therefore be dropped if the throw after it is worth no more than the worst of those banks.
    let mut worst_bank = rows[row_count * slots + BANK_SLOT];
    let mut dropped = plan.by_dropped.len() - 1;
    for row in (0..row_count).rev() {
        let from_row = &mut rows[row * slots..];
        for dice in 1..=dropped {
            if from_row[slots + dice].beats_somewhere(&worst_bank) {
                dropped = dice - 1;
                break;
            }
        }
        // As long as more points bank no worse, a throw is worth no more than in the row above.
        may_skip &= !from_row[BANK_SLOT].beats_somewhere(&worst_bank);
        worst_bank.lower_to(&from_row[BANK_SLOT]);

        for (hand, dice) in plan.by_dropped[dropped].iter().zip(1..) {
            let above = &from_row[slots + dice];
            if may_skip
                && dice <= dropped
                && row + 1 < row_count
                && !above.beats_somewhere(&worst_bank)
            {
                from_row[dice] = *above;
            } else {
                write_mean(hand, from_row, dice, losses);
            }
        }
    }
}

/// Works out the value of each challenge and of the first throw, once the rows are filled.
#[cfg_attr(feature = "simd", multiversion::multiversion(targets = "simd"))]
pub(super) fn fill_head<F: Float, const LANES: usize>(
    plan: &Plan<F>,
    slots: &mut [Lanes<F, LANES>],
    losses: &Losses<F, LANES>,
) {
    for (face, hand) in plan.challenges.iter().enumerate() {
        write_mean(hand, slots, face, losses);
    }
    write_mean(&plan.first, slots, FIRST_THROW_SLOT, losses);
}

/// Sets `slots[target]` to the mean value of throwing `hand` and then making the best choice.
#[inline(always)]
fn write_mean<F: Float, const LANES: usize>(
    hand: &PlannedHand<F>,
    slots: &mut [Lanes<F, LANES>],
    target: usize,
    losses: &Losses<F, LANES>,
) {
    let mut forced = Lanes { values: [F::new(hand.forced.instant_win); LANES] };
    forced.add(F::new(hand.forced.bust), &losses.bust);
    forced.add(F::new(hand.forced.lost_challenge), &losses.lost_challenge);
    slots[target] = forced;
    for run in &hand.runs {
        // With a constant count the compiler unrolls the loop over the choices.
        match run.choice_count {
            1 => add_run(run, 1, slots, target),
            2 => add_run(run, 2, slots, target),
            3 => add_run(run, 3, slots, target),
            4 => add_run(run, 4, slots, target),
            more => add_run(run, more, slots, target),
        }
    }
}

/// The mean goes through the table after each run. Kept in a variable, it is not vectorised.
#[inline(always)]
fn add_run<F: Float, const LANES: usize>(
    run: &Run<F>,
    choice_count: usize,
    slots: &mut [Lanes<F, LANES>],
    target: usize,
) {
    let mut best_shared = Lanes::zero();
    for &offset in &run.shared {
        best_shared.raise_to(&slots[offset as usize]);
    }
    let mut sum = Lanes::zero();
    for (&chance, offsets) in run.chances.iter().zip(run.offsets.chunks_exact(choice_count)) {
        let mut best = best_shared;
        for &offset in offsets {
            best.raise_to(&slots[offset as usize]);
        }
        sum.add(chance, &best);
    }
    slots[target].add(F::new(1.0), &sum);
}
