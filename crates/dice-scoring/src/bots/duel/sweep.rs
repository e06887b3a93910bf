//! One pass over every position, from the highest sides down.
//!
//! A sweep takes one *diagonal* at a time: the positions whose two sides add up to the same number.
//! A bank leads to a higher diagonal, which is known. A bust that changes nothing leads to the *mirror*
//! position, with the sides swapped, so those two are solved together by the secant method. A penalty
//! leads to a lower diagonal, which still has the values from before the sweep.

use alloc::{vec, vec::Vec};
use core::ops::ControlFlow;

use super::{
    float::Float,
    model::Model,
    plan::Plan,
    positions::{EVEN_CHANCE, Positions, Task},
    turn_table::{LANES, TurnTable, tasks_for},
};
use crate::bots::{SolveError, values::larger};

/// The most secant steps on one diagonal.
const MAX_STEPS: u32 = 300;
const FIRST_SLOPE: f64 = 0.5;
/// A slope of 1 in both a position and its mirror would divide by zero.
const MAX_SLOPE: f64 = 1.0 - 1e-6;
/// The rows near the start of a turn have the most choices, so a turn takes as long as one with this
/// many more of the usual rows.
const EXTRA_ROWS: usize = 60;

pub(super) struct Sweep<'a, F> {
    positions: &'a mut Positions,
    /// A model to anchor at each turn that is solved.
    model: Option<&'a mut Model>,
    plan: Plan<F>,
    table: TurnTable<F, LANES>,
    /// For each position, how much its value grows with that of ending the turn on the same side.
    slopes: Vec<f64>,
}

/// The value that a turn was last found to have, for one value of ending it on the same side.
#[derive(Clone, Copy)]
struct Trial {
    unchanged: f64,
    value: f64,
}

/// A diagonal that is being solved. Its positions are known by their `own` side.
struct Diagonal {
    sum: usize,
    trials: Vec<Option<Trial>>,
}

impl Diagonal {
    fn other(&self, own: usize) -> usize {
        self.sum - own
    }
}

impl<'a, F: Float> Sweep<'a, F> {
    pub(super) fn new(positions: &'a mut Positions, model: Option<&'a mut Model>) -> Self {
        let plan = Plan::new(positions);
        let slopes = vec![FIRST_SLOPE; positions.wins.len()];
        Self { positions, model, plan, table: TurnTable::default(), slopes }
    }

    /// A position is settled once a secant step moves it by less than `tolerance`.
    pub(super) fn run(
        mut self,
        tolerance: f64,
        mut progress: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<(), SolveError> {
        let work: Vec<usize> = self.positions.diagonals().map(|sum| self.work_on(sum)).collect();
        let all_work: usize = work.iter().sum();
        let mut done = 0;
        for (sum, work) in self.positions.diagonals().zip(work) {
            self.settle_diagonal(sum, tolerance)?;
            done += work;
            if progress(done as f64 / all_work as f64).is_break() {
                return Err(SolveError::Cancelled);
            }
        }
        Ok(())
    }

    /// About how many rows it takes to solve a diagonal.
    fn work_on(&self, sum: usize) -> usize {
        let positions = &*self.positions;
        let rows = |own| positions.horizon(&positions.task(own, sum - own), 0) + EXTRA_ROWS;
        positions.owns_on(sum).step_by(LANES).map(rows).sum()
    }

    fn settle_diagonal(&mut self, sum: usize, tolerance: f64) -> Result<(), SolveError> {
        let side_count = self.positions.sides.count();
        let mut diagonal = Diagonal { sum, trials: vec![None; side_count] };
        let mut unsettled: Vec<usize> = self.positions.owns_on(sum).collect();
        if !self.positions.sides.can_fall() {
            unsettled.iter().for_each(|&own| self.guess(own, diagonal.other(own)));
        }

        let mut steps = vec![0.0; side_count];
        for _ in 0..MAX_STEPS {
            for owns in unsettled.chunks(LANES) {
                self.try_turns(owns, &mut diagonal);
            }
            for &own in &unsettled {
                steps[own] = self.secant_step(own, &diagonal);
            }
            for &own in &unsettled {
                let here = self.positions.at(own, diagonal.other(own));
                let value = &mut self.positions.wins[here];
                *value = (*value + steps[own]).clamp(0.0, 1.0);
            }
            // A position and its mirror are settled together.
            unsettled.retain(|&own| {
                larger(steps[own].abs(), steps[diagonal.other(own)].abs()) > tolerance
            });
            if unsettled.is_empty() {
                return Ok(());
            }
        }
        Err(SolveError::Unsettled)
    }

    /// Takes a position and its mirror to be straight lines in each other, and gives how far the
    /// position is from where those cross.
    fn secant_step(&self, own: usize, diagonal: &Diagonal) -> f64 {
        let other = diagonal.other(own);
        let here = self.positions.at(own, other);
        let mirror = self.positions.at(other, own);
        let residual = |side: usize, position: usize| {
            diagonal.trials[side].map_or(0.0, |trial| trial.value - self.positions.wins[position])
        };
        let slope = self.slopes[here];
        (residual(own, here) - slope * residual(other, mirror))
            / (1.0 - slope * self.slopes[mirror])
    }

    /// Starts a position from its three neighbours with higher totals, which this sweep has solved.
    fn guess(&mut self, own: usize, other: usize) {
        let positions = &*self.positions;
        let highest = positions.sides.count() - 1;
        let own_above = highest.min(own + 1);
        let other_above = highest.min(other + 1);
        let here = positions.at(own, other);
        let both_higher = positions.at(own_above, other_above);
        let wins = &positions.wins;

        self.slopes[here] = self.slopes[both_higher];
        let guess = if positions.chances.game.rules().exact_target {
            // Where neither seat can ever hit the target, the guess stays, so it must be fair.
            EVEN_CHANCE
        } else if own_above > own && other_above > other {
            // The plane through the three.
            wins[positions.at(own_above, other)] + wins[positions.at(own, other_above)]
                - wins[both_higher]
        } else {
            wins[both_higher]
        };
        self.positions.wins[here] = guess.clamp(0.0, 1.0);
    }

    /// Solves the turns of up to [`LANES`] positions as the values stand.
    fn try_turns(&mut self, owns: &[usize], diagonal: &mut Diagonal) {
        let tasks = tasks_for(owns, |own| self.positions.task(own, diagonal.other(own)));
        let values = self.table.solve_turns(self.positions, &self.plan, &tasks);
        for (task, value) in tasks.iter().zip(values).take(owns.len()) {
            let trial = Trial { unchanged: self.positions.after_turn(task.own, task.other), value };
            let before = diagonal.trials[task.own].replace(trial);
            self.learn(task, value, before.and_then(|before| Self::secant(before, trial)));
        }
    }

    fn secant(before: Trial, now: Trial) -> Option<f64> {
        let run = now.unchanged - before.unchanged;
        if run.abs() <= F::LEAST_SECANT {
            return None;
        }
        Some(((now.value - before.value) / run).clamp(0.0, MAX_SLOPE))
    }

    /// Takes up the `value` of a turn, and its slope where that was `measured`.
    fn learn(&mut self, task: &Task, value: f64, measured: Option<f64>) {
        let positions = &*self.positions;
        let slope = &mut self.slopes[positions.at(task.own, task.other)];
        if let Some(model) = &mut self.model {
            if positions.sides.after_bust(task.own) == task.own {
                // The slope is then the chance of a bust.
                model.anchor(positions, task, value, measured);
                *slope = model.bust_chance(positions, task).min(MAX_SLOPE);
            } else {
                model.anchor(positions, task, value, None);
                *slope = 0.0;
            }
        }
        if let Some(measured) = measured {
            *slope = measured;
        }
    }
}
