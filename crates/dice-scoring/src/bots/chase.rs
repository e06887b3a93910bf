//! A turn that counts only if it banks a given amount, as the last turn of a final round does.

use super::{
    chances::Chances,
    grid::Grid,
    values::{Stakes, TurnValues, steps_in},
};
use crate::Points;

/// Its values are the chance of banking what is `needed`.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    needed: Points,
    instant_win: f64,
}

impl Goal {
    /// A winning throw will do as well. [`Chase`] reads any smaller goal from the grid.
    pub(super) fn solve(chances: &Chances, needed: Points) -> Grid<Self> {
        Self { needed, instant_win: 1.0 }.grid(chances)
    }

    /// As [`Self::solve`], but only the bank counts.
    pub(super) fn solve_for_bank(chances: &Chances, needed: Points) -> Grid<Self> {
        Self { needed, instant_win: 0.0 }.grid(chances)
    }

    fn grid(self, chances: &Chances) -> Grid<Self> {
        let needed = steps_in(self.needed, chances.unit) * chances.unit;
        Grid::flat_from(chances, Self { needed, ..self }, needed)
    }
}

impl Stakes for Goal {
    #[inline]
    fn bank(&self, points: Points) -> f64 {
        if points >= self.needed { 1.0 } else { f64::NEG_INFINITY }
    }

    fn bust(&self) -> f64 {
        0.0
    }

    fn lost_challenge(&self) -> f64 {
        0.0
    }

    fn instant_win(&self) -> f64 {
        self.instant_win
    }
}

/// Needing less than the goal of a grid is the same as having a head start towards that goal.
pub(super) struct Chase<'a> {
    grid: &'a Grid<Goal>,
    head_start: Points,
    goal: Goal,
}

impl<'a> Chase<'a> {
    pub(super) fn new(grid: &'a Grid<Goal>, unit: Points, needed: Points) -> Self {
        let spare_units = grid.stakes.needed.saturating_sub(needed).div_euclid(unit);
        let head_start = spare_units.saturating_mul(unit);
        Self { grid, head_start, goal: Goal { needed, ..grid.stakes } }
    }
}

impl TurnValues for Chase<'_> {
    fn stakes(&self) -> &impl Stakes {
        &self.goal
    }

    fn throw_on(&self, points: Points, dice: u8) -> f64 {
        self.grid.throw_on(points.saturating_add(self.head_start).max(0), dice)
    }
}
