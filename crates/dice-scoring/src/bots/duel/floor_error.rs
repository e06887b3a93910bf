//! Estimates the error that the floor causes in a solved table.
//!
//! Each time that a total is clamped to the floor, its seat gains some probability of winning. The error at a
//! position is the expected sum of those gains over the rest of the game. It solves a linear system, whose transitions
//! are the turns of a [`Model`] that is sampled from the solved table. Gauss-Seidel iteration finds it from below.

use alloc::{vec, vec::Vec};

use super::{
    floor::get_max_penalty,
    model::{Model, ModelTurn},
    plan::Plan,
    positions::Positions,
};
use crate::bots::values::larger;

/// Of the promised 1e-6, the sweeps use 4e-7. The model is only approximate, so the rest has a safety factor of 3.
const MAX_ERROR: f64 = 2e-7;
/// Iteration stops when a sweep raises no relevant error by more than this share.
const RELATIVE_TOLERANCE: f64 = 0.01;
const MAX_SWEEP_COUNT: u32 = 1000;

/// Returns the lowest total, in steps, from which the value of every action is accurate. `None` if there is none.
pub(super) fn find_min_accurate_total(positions: &Positions, plan: &Plan<f64>) -> Option<i64> {
    let sides = &positions.sides;
    if !sides.can_fall() {
        return Some(sides.floor);
    }
    let errors = ErrorTable::solve(positions, plan)?;
    let mut max_inaccurate_total = sides.floor;
    for own in 0..sides.count() {
        for other in 0..sides.count() {
            if errors[positions.at(own, other)] > MAX_ERROR {
                let lower_total = sides.get(own).total.min(sides.get(other).total);
                max_inaccurate_total = max_inaccurate_total.max(lower_total);
            }
        }
    }
    // An action that is not the best can lead to a penalty, however unlikely that is under perfect play.
    Some(max_inaccurate_total + 1 + get_max_penalty(&positions.chances))
}

struct ErrorTable<'a> {
    positions: &'a Positions,
    model: Model,
    /// For each side of the other seat, a bound on what one clamp gains.
    max_gains: Vec<f64>,
    /// For each position.
    errors: Vec<f64>,
}

impl<'a> ErrorTable<'a> {
    /// Returns the error of each position, or `None` if the iteration does not converge.
    fn solve(positions: &'a Positions, plan: &Plan<f64>) -> Option<Vec<f64>> {
        let mut model = Model::new(positions);
        model.sample(positions, plan);
        let side_count = positions.sides.count();
        let max_gains = (0..side_count).map(|other| compute_max_gain(positions, other)).collect();
        let errors = vec![0.0; positions.wins.len()];
        let mut table = Self { positions, model, max_gains, errors };
        for _ in 0..MAX_SWEEP_COUNT {
            if table.run_sweep() {
                return Some(table.errors);
            }
        }
        None
    }

    /// Goes up from the floor, as errors do. Returns whether the table has converged.
    fn run_sweep(&mut self) -> bool {
        let side_count = self.positions.sides.count();
        let mut has_converged = true;
        for other in 0..side_count {
            for own in 0..side_count {
                let error = self.compute_error(own, other).min(1.0);
                let entry = &mut self.errors[self.positions.at(own, other)];
                has_converged &= error - *entry <= RELATIVE_TOLERANCE * larger(error, MAX_ERROR);
                *entry = error;
            }
        }
        has_converged
    }

    fn compute_error(&self, own: usize, other: usize) -> f64 {
        let positions = self.positions;
        let sides = &positions.sides;
        let task = positions.task(own, other);
        let next_errors = &self.errors[positions.at(other, 0)..][..sides.count()];
        let ModelTurn { forced, banks, finishes } = self.model.turn(&task);

        let error_after_loss = |next_side: usize, penalty: i64| {
            let is_clamped = sides.get(own).total - penalty < sides.floor;
            next_errors[next_side] + if is_clamped { self.max_gains[other] } else { 0.0 }
        };
        let mut error =
            forced.bust * error_after_loss(sides.after_bust(own), sides.bust_penalty(own));
        error += forced.lost_challenge
            * error_after_loss(sides.after_lost_challenge(own), sides.challenge_penalty);

        let turn_banks = positions.banks(&task);
        let error_after_bank = |steps: i64| {
            let next_side = turn_banks.find_next_side(steps.max(turn_banks.least_bank));
            next_side.map_or(0.0, |side| next_errors[side])
        };
        for bank in banks {
            error += bank.chance * error_after_bank(bank.steps);
        }
        for finish in finishes {
            error += finish.chance * error_after_bank(sides.to_go(own) + finish.steps);
        }
        error
    }
}

/// A clamp gains no more than the value at the floor, nor than one penalty costs where that is highest.
fn compute_max_gain(positions: &Positions, other: usize) -> f64 {
    let sides = &positions.sides;
    if positions.chances.game.rules().exact_target {
        // A lower total can be better, so neither bound holds.
        return 1.0;
    }
    let value = |total| positions.after_turn(sides.after_bank(total), other);
    let penalty = get_max_penalty(&positions.chances);
    let totals = sides.floor + penalty..=sides.highest;
    let costs = totals.map(|total| value(total) - value(total - penalty));
    costs.fold(0.0, larger).min(value(sides.floor))
}
