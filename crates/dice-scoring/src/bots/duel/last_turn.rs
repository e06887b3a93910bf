//! The chance that the last turn of a final round banks what it needs.

use alloc::vec::Vec;

use crate::bots::{
    SolveError,
    chances::Chances,
    chase::{Chase, Goal},
    error::MAX_DUEL_STEPS,
    grid::Grid,
};

/// A chance that is too small to change a result.
pub(super) const NEGLIGIBLE: f64 = 1e-9;
/// How many steps of a last turn are worked out. A lead can grow far past the target.
const MAX_STEPS: i64 = 4 * MAX_DUEL_STEPS;
/// If a turn's chance to be banked is lower than this, the values take too long to settle.
const LEAST_CHANCE_TO_BANK: f64 = 1e-4;

pub(super) struct LastTurn {
    pub(super) grid: Grid<Goal>,
    /// The chance of banking so many steps, for as long as that is not negligible.
    banks: Vec<f64>,
    /// The same where a winning throw will do as well. Its last entry holds from there on.
    wins: Vec<f64>,
}

impl LastTurn {
    /// Gives `None` if the rules have no final round. `entry` is in steps.
    ///
    /// The same grid tells whether the entry can be made often enough, so this checks that too.
    pub(super) fn new(chances: &Chances, entry: i64) -> Result<Option<Self>, SolveError> {
        let rules = chances.game.rules();
        let unit = chances.unit;
        let goal = unit * if rules.final_round { MAX_STEPS } else { entry };
        let chance_of =
            |grid: &_, steps| chances.first_throw(&Chase::new(grid, unit, steps * unit));
        let mut grid = Goal::solve_for_bank(chances, goal);
        if chance_of(&grid, entry) < LEAST_CHANCE_TO_BANK {
            return Err(SolveError::Unsettled);
        }
        if !rules.final_round {
            return Ok(None);
        }
        if chance_of(&grid, MAX_STEPS) > NEGLIGIBLE {
            return Err(SolveError::TooLarge(unit));
        }
        let banks = (0..MAX_STEPS).map(|steps| chance_of(&grid, steps));
        let banks: Vec<f64> = banks.take_while(|&chance| chance > NEGLIGIBLE).collect();
        if !rules.winning_groups.is_empty() {
            grid = Goal::solve(chances, goal);
        }
        let needs = (0..banks.len() as i64).chain([MAX_STEPS]);
        let wins = needs.map(|steps| chance_of(&grid, steps)).collect();
        Ok(Some(Self { grid, banks, wins }))
    }

    /// The chance of banking at least `steps`.
    #[inline]
    pub(super) fn banks(&self, steps: i64) -> f64 {
        self.banks.get(steps.max(0) as usize).copied().unwrap_or(0.0)
    }

    /// The chance of winning for a seat that needs `steps`.
    #[inline]
    pub(super) fn wins(&self, steps: i64) -> f64 {
        self.wins[steps.clamp(0, self.out_of_reach()) as usize]
    }

    /// No turn banks this many steps, but for a negligible chance.
    pub(super) fn out_of_reach(&self) -> i64 {
        self.banks.len() as i64
    }
}
