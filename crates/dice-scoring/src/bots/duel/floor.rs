//! The lowest total in the table. A total that would fall below it is clamped to it.
//!
//! The clamp makes the values near the floor too high, so the floor lies a *margin* below the lowest total that is
//! to be valued. This module estimates that margin before solving, and `floor_error` checks it afterwards.

use crate::bots::{
    SolveError, chances::Chances, endings::Endings, error::MAX_DUEL_STEPS, mean_turn::MostPoints,
};

/// Every table is accurate down to this many penalties below 0.
const ACCURATE_PENALTY_COUNT: i64 = 2;
const MIN_MARGIN_PENALTY_COUNT: i64 = 5;
const MAX_FALL_PROBABILITY: f64 = 1e-6;

/// The lower end of a table, in steps.
#[derive(Clone, Copy)]
pub(super) struct Floor {
    /// The lowest total whose values must be accurate.
    pub(super) min_accurate_total: i64,
    pub(super) margin: i64,
}

impl Floor {
    pub(super) fn estimate(chances: &Chances) -> Result<Self, SolveError> {
        let penalty = get_max_penalty(chances);
        let margin = estimate_margin(chances, penalty)?;
        Ok(Self { min_accurate_total: -ACCURATE_PENALTY_COUNT * penalty, margin })
    }

    /// Lowers the floor, if that is needed to value `total`.
    pub(super) fn extend_to(self, total: i64) -> Self {
        Self { min_accurate_total: self.min_accurate_total.min(total), ..self }
    }

    pub(super) fn total(self) -> i64 {
        self.min_accurate_total.saturating_sub(self.margin)
    }
}

/// Returns the larger of the two penalties, in steps.
pub(super) fn get_max_penalty(chances: &Chances) -> i64 {
    let penalties = chances.game.rules().penalties();
    penalties.lost_challenge.max(penalties.bust_streak) / chances.unit
}

/// Returns a number of steps that a seat which plays for the highest mean turn almost never falls by.
fn estimate_margin(chances: &Chances, penalty: i64) -> Result<i64, SolveError> {
    let min_margin = MIN_MARGIN_PENALTY_COUNT * penalty;
    if min_margin > MAX_DUEL_STEPS {
        return Err(SolveError::HeavyPenalty);
    }
    if penalty == 0 {
        return Ok(0);
    }
    let Ok(grid) = MostPoints::solve(chances, chances.game.rules().least_bank(false)) else {
        // A seat need never bust.
        return Ok(min_margin);
    };
    let turn = Endings::new(chances, &grid, MAX_DUEL_STEPS as usize, 0.0);
    let mut margins = (min_margin..=MAX_DUEL_STEPS).step_by(penalty as usize);
    margins.find(|&margin| is_fall_unlikely(chances, &turn, margin)).ok_or(SolveError::HeavyPenalty)
}

/// Lundberg's inequality: a random walk falls by `depth` with a probability of at most z to the power `depth`, for
/// any z below 1 such that z to the power of one increment is at most 1 on average.
///
/// One increment is a run of turns, until the count of busts starts again.
fn is_fall_unlikely(chances: &Chances, turn: &Endings, depth: i64) -> bool {
    let rules = chances.game.rules();
    let penalties = rules.penalties();
    let z_power = |steps: i64| libm::pow(MAX_FALL_PROBABILITY, steps as f64 / depth as f64);

    let banks: f64 = turn.banks.iter().zip(0..).map(|(bank, steps)| bank * z_power(steps)).sum();
    let lost_challenge =
        turn.forced.lost_challenge * z_power(-penalties.lost_challenge / chances.unit);
    let mut mean = 0.0;
    let mut only_busts = 1.0;
    for _ in 0..rules.bust_streak.max(1) {
        mean += only_busts * (banks + lost_challenge);
        only_busts *= turn.forced.bust;
    }
    mean + only_busts * z_power(-penalties.bust_streak / chances.unit) <= 1.0
}
