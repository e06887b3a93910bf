//! The values within the turns of several positions, as the table of positions stands.

use alloc::vec::Vec;
use core::{array, ops::Range};

use super::{
    float::Float,
    kernel::{self, Lanes, Losses},
    plan::{BANK_SLOT, FIRST_THROW_SLOT, HEAD_SLOTS, MAX_SLOTS_PER_ROW, Plan, slots_per_row},
    positions::{Positions, Task},
};
use crate::{
    Points,
    bots::{
        asymptote::{Asymptote, FarStakes, Line},
        values::{Stakes, TurnValues},
    },
};

/// How many turns a sweep solves at once. With fewer, the compiler unrolls the loops over the lanes
/// before it has vectorised them.
pub(super) const LANES: usize = 32;

/// The tasks of up to [`LANES`] sides. Spare lanes repeat the last.
pub(super) fn tasks_for(sides: &[usize], task: impl Fn(usize) -> Task) -> [Task; LANES] {
    array::from_fn(|lane| task(sides[lane.min(sides.len() - 1)]))
}

/// It can be solved again and again.
#[derive(Default)]
pub(super) struct TurnTable<F, const LANES: usize> {
    slots: Vec<Lanes<F, LANES>>,
    pub(super) horizon: usize,
}

impl<F: Float, const LANES: usize> TurnTable<F, LANES> {
    /// Solves the whole turn of each task, and gives its value.
    pub(super) fn solve_turns(
        &mut self,
        positions: &Positions,
        plan: &Plan<F>,
        tasks: &[Task; LANES],
    ) -> [f64; LANES] {
        self.solve_for_play(positions, plan, tasks);
        kernel::fill_head(plan, &mut self.slots, &losses(tasks));
        self.slots[FIRST_THROW_SLOT].values.map(F::into)
    }

    /// Solves every turn score well enough to tell the best choice. Those that lose may be valued too high.
    pub(super) fn solve_for_play(
        &mut self,
        positions: &Positions,
        plan: &Plan<F>,
        tasks: &[Task; LANES],
    ) {
        // Hot dice that must be thrown have no bank to fall back on.
        let may_skip = !positions.chances.game.rules().must_throw_hot_dice;
        self.fill(positions, plan, tasks, 0..0, may_skip);
    }

    /// Solves every choice at the `wanted` turn scores.
    pub(super) fn solve_in_full(
        &mut self,
        positions: &Positions,
        plan: &Plan<F>,
        tasks: &[Task; LANES],
        wanted: Range<usize>,
    ) {
        self.fill(positions, plan, tasks, wanted, false);
    }

    /// Fills the rows from `wanted.start` up to the horizon, which is at least `wanted.end`.
    fn fill(
        &mut self,
        positions: &Positions,
        plan: &Plan<F>,
        tasks: &[Task; LANES],
        wanted: Range<usize>,
        may_skip: bool,
    ) {
        let horizons = tasks.iter().map(|task| positions.horizon(task, wanted.end as i64));
        self.horizon = horizons.max().unwrap_or(0);
        let slot_count = HEAD_SLOTS + (self.horizon + plan.reach + 1) * plan.slots_per_row;
        self.slots.resize(slot_count, Lanes::zero());

        let row_count = self.horizon - wanted.start;
        let rows = &mut self.slots[HEAD_SLOTS + wanted.start * plan.slots_per_row..];
        let (near, far) = rows.split_at_mut(row_count * plan.slots_per_row);
        for (lane, task) in tasks.iter().enumerate() {
            let banks = positions.banks(task);
            for (row, steps) in near.chunks_exact_mut(plan.slots_per_row).zip(wanted.start as i64..)
            {
                row[BANK_SLOT].values[lane] = F::new(banks.value(steps));
            }
        }
        let far_row = far_row(positions, tasks, self.horizon);
        for row in far.chunks_exact_mut(plan.slots_per_row) {
            row.copy_from_slice(&far_row[..plan.slots_per_row]);
        }
        kernel::fill_rows(plan, rows, row_count, &losses(tasks), may_skip);
    }
}

fn losses<F: Float, const LANES: usize>(tasks: &[Task; LANES]) -> Losses<F, LANES> {
    Losses {
        bust: Lanes { values: tasks.map(|task| F::new(task.bust)) },
        lost_challenge: Lanes { values: tasks.map(|task| F::new(task.lost_challenge)) },
    }
}

/// Every row from the horizon up. Under most rules nobody throws there, so the throws are left at 0.
fn far_row<F: Float, const LANES: usize>(
    positions: &Positions,
    tasks: &[Task; LANES],
    horizon: usize,
) -> [Lanes<F, LANES>; MAX_SLOTS_PER_ROW] {
    let rules = positions.chances.game.rules();
    let may_throw =
        rules.must_throw_hot_dice || rules.exact_target || !rules.winning_groups.is_empty();
    let mut row = array::from_fn(|_| Lanes::zero());
    for (lane, task) in tasks.iter().enumerate() {
        let bank = positions.banks(task).value(horizon as i64);
        row[BANK_SLOT].values[lane] = F::new(bank);
        if may_throw {
            let stakes = FarStakes { bank: Line::flat(bank), bust: task.bust, instant_win: 1.0 };
            let lines = Asymptote::solve(&positions.chances.pointless_hands, stakes).lines();
            for (throw, line) in row[1..].iter_mut().zip(lines) {
                throw.values[lane] = F::new(line.at(0));
            }
        }
    }
    row
}

/// One lane of a solved table.
pub(super) struct SolvedTurn<'a, const LANES: usize> {
    rows: &'a [Lanes<f64, LANES>],
    lane: usize,
    task: Task,
    slots_per_row: usize,
    steps_per_point: f64,
    most_steps: i64,
}

impl<'a, const LANES: usize> SolvedTurn<'a, LANES> {
    pub(super) fn new(
        positions: &Positions,
        table: &'a TurnTable<f64, LANES>,
        lane: usize,
        task: Task,
    ) -> Self {
        Self {
            rows: &table.slots[HEAD_SLOTS..],
            lane,
            task,
            slots_per_row: slots_per_row(positions),
            steps_per_point: 1.0 / positions.chances.unit as f64,
            most_steps: positions.most_steps(),
        }
    }

    #[inline]
    fn value(&self, points: Points, slot: usize) -> f64 {
        // Multiplying and rounding is much quicker than dividing.
        let steps = (points as f64 * self.steps_per_point + 0.5) as i64;
        let row = steps.min(self.most_steps) as usize;
        self.rows[row * self.slots_per_row + slot].values[self.lane]
    }
}

impl<const LANES: usize> Stakes for SolvedTurn<'_, LANES> {
    #[inline]
    fn bank(&self, points: Points) -> f64 {
        self.value(points, BANK_SLOT)
    }

    fn bust(&self) -> f64 {
        self.task.bust
    }

    fn lost_challenge(&self) -> f64 {
        self.task.lost_challenge
    }

    fn instant_win(&self) -> f64 {
        1.0
    }
}

impl<const LANES: usize> TurnValues for SolvedTurn<'_, LANES> {
    fn stakes(&self) -> &impl Stakes {
        self
    }

    #[inline]
    fn throw_on(&self, points: Points, dice: u8) -> f64 {
        self.value(points, dice.into())
    }
}
