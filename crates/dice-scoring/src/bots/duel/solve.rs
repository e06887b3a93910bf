//! Sweeps the table until it has settled.
//!
//! Without penalties, one sweep solves the game. With them, a sweep has to use old values for the lower
//! sides, so sweeps are repeated. The model gives the first values, and corrects those of each sweep.

use core::ops::ControlFlow;

use super::{
    model::Model,
    plan::Plan,
    positions::Positions,
    sweep::Sweep,
    trend::{Change, Trend},
};
use crate::bots::{SolveError, values::larger};

/// A position is settled once a secant step moves it by less.
const TOLERANCE: f64 = 2e-8;
/// With a model, only the positions that move by this many times the mean take further secant steps.
const OUTLIER: f64 = 3.0;
/// A sweep that is expected to change a value by more than this needs no more than `f32`.
const ROUGH_CHANGE: f64 = 2e-5;
/// If the changes shrink less than this with the model, it does not fit the rules and is dropped.
const WORST_SHRINK: f64 = 0.8;
const MAX_SWEEPS: u32 = 5000;
/// How often the model is sampled and settled for the first values.
const FIRST_ROUNDS: u32 = 2;
/// For the progress report: the share of the work that finds the first values, and the share of a
/// sweep that the model's correction takes.
const FIRST_VALUES_SHARE: f64 = 0.15;
const CORRECTION_SHARE: f64 = 0.15;
/// The same for how long a sweep in `f32` takes, as a share of one in `f64`.
const ROUGH_SWEEP: f64 = 0.6;

pub(super) fn solve(
    positions: &mut Positions,
    plan: &Plan<f64>,
    mut progress: impl FnMut(f64) -> ControlFlow<()>,
) -> Result<(), SolveError> {
    if !positions.sides.can_fall() {
        return Sweep::<f64>::new(positions, None).run(TOLERANCE, progress);
    }

    let mut model = Some(first_values(positions, plan, &mut progress)?);
    let mut done = FIRST_VALUES_SHARE;
    let mut trend = Trend::default();
    for sweep in 0..MAX_SWEEPS {
        let is_rough = model.is_some() && trend.next_largest() > ROUGH_CHANGE;
        let share = (1.0 - done) * share_of_next_sweep(&trend, is_rough);
        let sweep_progress = |part| progress(done + share * (1.0 - CORRECTION_SHARE) * part);
        let before = positions.wins.clone();
        match &mut model {
            Some(model) => {
                // After one sweep the values are close enough for the best turns to stay the same.
                if sweep == 1 {
                    model.sample(positions, plan);
                }
                corrected_sweep(positions, model, &trend, is_rough, sweep_progress)?;
            }
            None => {
                let tolerance = larger(trend.next_mean(), TOLERANCE);
                Sweep::<f64>::new(positions, None).run(tolerance, sweep_progress)?;
            }
        }
        done += share;

        trend.add(Change::between(&before, &positions.wins));
        if trend.has_settled() && !is_rough {
            return report(&mut progress, 1.0);
        }
        if model.is_some() && trend.shrink() > WORST_SHRINK {
            model = None;
            trend = Trend::default();
        }
    }
    Err(SolveError::Unsettled)
}

/// Fills the table from the model alone.
fn first_values(
    positions: &mut Positions,
    plan: &Plan<f64>,
    progress: &mut impl FnMut(f64) -> ControlFlow<()>,
) -> Result<Model, SolveError> {
    // More points must be better from the start, or the first turns that are sampled make no sense.
    let sides = &positions.sides;
    for own in 0..sides.count() {
        for other in 0..sides.count() {
            let both_to_go = sides.to_go(own) + sides.to_go(other);
            positions.wins[own * sides.count() + other] =
                sides.to_go(other) as f64 / both_to_go as f64;
        }
    }

    let mut model = Model::new(positions);
    for round in 0..FIRST_ROUNDS {
        report(progress, FIRST_VALUES_SHARE * f64::from(round) / f64::from(FIRST_ROUNDS))?;
        model.sample(positions, plan);
        model.settle(positions);
    }
    Ok(model)
}

fn corrected_sweep(
    positions: &mut Positions,
    model: &mut Model,
    trend: &Trend,
    is_rough: bool,
    progress: impl FnMut(f64) -> ControlFlow<()>,
) -> Result<(), SolveError> {
    let tolerance = OUTLIER * trend.next_mean();
    if is_rough {
        Sweep::<f32>::new(positions, Some(model))
            .run(larger(tolerance, ROUGH_CHANGE / 2.0), progress)?;
    } else {
        Sweep::<f64>::new(positions, Some(model)).run(larger(tolerance, TOLERANCE), progress)?;
    }
    model.settle(positions);
    Ok(())
}

/// As a share of the work that is left. Only the last sweep is taken to be in `f64`.
fn share_of_next_sweep(trend: &Trend, is_rough: bool) -> f64 {
    let sweeps = trend.sweeps_left();
    if is_rough {
        ROUGH_SWEEP / (ROUGH_SWEEP * (sweeps - 1.0).max(1.0) + 1.0)
    } else {
        // A little is kept back, in case this turns out not to be the last.
        (1.0 - CORRECTION_SHARE / 2.0) / sweeps
    }
}

pub(super) fn report(
    progress: &mut impl FnMut(f64) -> ControlFlow<()>,
    done: f64,
) -> Result<(), SolveError> {
    if progress(done).is_break() { Err(SolveError::Cancelled) } else { Ok(()) }
}
