//! A turn that is played for its points.

use super::{
    SolveError,
    asymptote::Asymptote,
    chances::Chances,
    grid::{Grid, MAX_ROWS},
    values::Stakes,
};
use crate::Points;

/// Keeps sums of points far from overflow.
const MAX_HORIZON: Points = Points::MAX / 4;

#[derive(Clone, Copy)]
pub(super) struct MostPoints {
    pub(super) least_bank: Points,
    challenge_penalty: f64,
    target: f64,
}

impl MostPoints {
    pub(super) fn solve(chances: &Chances, least_bank: Points) -> Result<Grid<Self>, SolveError> {
        let rules = chances.game.rules();
        let target = rules.target as f64;
        let stakes = Self { least_bank, challenge_penalty: rules.challenge_penalty as f64, target };
        let asymptote = Asymptote::of_points(&chances.hands, target)?;
        let mut horizon = (asymptote.holds_from() as Points).clamp(least_bank, MAX_HORIZON) + 1;
        if horizon / chances.unit >= MAX_ROWS {
            // A tiny risk is worth taking up to millions of points, which no turn reaches.
            horizon = horizon.min(chances.longest_turn().saturating_add(least_bank));
        }
        Ok(Grid::solve(chances, stakes, horizon, asymptote.lines()))
    }
}

impl Stakes for MostPoints {
    #[inline]
    fn bank(&self, points: Points) -> f64 {
        if points < self.least_bank { f64::NEG_INFINITY } else { points as f64 }
    }

    fn bust(&self) -> f64 {
        0.0
    }

    fn lost_challenge(&self) -> f64 {
        -self.challenge_penalty
    }

    fn instant_win(&self) -> f64 {
        self.target
    }
}
