//! Solves a single turn by backward induction over its points.
//!
//! The method is that of Neller and Presser, *Optimal Play of the Dice Game Pig* (2004). A keep
//! always adds points, so the value of throwing on depends only on the values at higher points. The
//! grid is filled downwards from a horizon, past which the value is a straight line.

use alloc::{vec, vec::Vec};

use super::{
    asymptote::{Asymptote, FarStakes, Line},
    chances::Chances,
    values::{ByDice, Stakes, TurnValues, steps_in},
};
use crate::Points;

/// Past this many rows, the steps grow and values between them are interpolated.
pub(super) const MAX_ROWS: Points = 1 << 16;
/// Where a step is more than one unit, a small keep leads back into the same row. So each row is then
/// worked out this many times.
const COARSE_PASSES: u32 = 3;

/// The value of throwing on, for each number of dice and each turn score.
pub(super) struct Grid<S> {
    pub(super) stakes: S,
    /// The points from one row to the next.
    pub(super) step: Points,
    rows_per_point: f64,
    rows: Vec<ByDice<f64>>,
    /// The values from the horizon up.
    pub(super) asymptote: ByDice<Line>,
}

impl<S: Stakes> Grid<S> {
    /// For stakes under which every bank from `horizon` up is worth the same.
    pub(super) fn flat_from(chances: &Chances, stakes: S, horizon: Points) -> Self {
        let far = FarStakes {
            bank: Line::flat(stakes.bank(horizon)),
            bust: stakes.bust(),
            instant_win: stakes.instant_win(),
        };
        Self::solve(
            chances,
            stakes,
            horizon,
            Asymptote::solve(&chances.pointless_hands, far).lines(),
        )
    }

    pub(super) fn solve(
        chances: &Chances,
        stakes: S,
        horizon: Points,
        asymptote: ByDice<Line>,
    ) -> Self {
        let step = chances.unit * (horizon / chances.unit / MAX_ROWS + 1);
        let last_row = steps_in(horizon, step);
        let at_horizon = asymptote.map(|line| line.at(last_row * step));
        let rows = vec![at_horizon; last_row as usize + 1];
        let mut grid = Self { stakes, step, rows_per_point: 1.0 / step as f64, rows, asymptote };

        let passes = if step == chances.unit { 1 } else { COARSE_PASSES };
        for row in (0..last_row as usize).rev() {
            // A first guess, for the keeps that lead back into this row.
            grid.rows[row] = grid.rows[row + 1];
            for _ in 0..passes {
                for dice in 1..=chances.game.rules().dice {
                    let value = chances.later_throw(row as Points * step, dice, &grid);
                    grid.rows[row][usize::from(dice) - 1] = value;
                }
            }
        }
        grid
    }

    /// The points of the last row.
    pub(super) fn horizon(&self) -> Points {
        (self.rows.len() as Points - 1) * self.step
    }
}

impl<S: Stakes> TurnValues for Grid<S> {
    #[inline]
    fn stakes(&self) -> &impl Stakes {
        &self.stakes
    }

    #[inline]
    fn throw_on(&self, points: Points, dice: u8) -> f64 {
        let hand = usize::from(dice) - 1;
        let place = points as f64 * self.rows_per_point;
        // A cast to a signed number is one instruction, and one to `usize` is several.
        let row = place as i64;
        match self.rows.get(row as usize..) {
            Some([below, above, ..]) => {
                below[hand] + (place - row as f64) * (above[hand] - below[hand])
            }
            _ => self.asymptote[hand].at(points),
        }
    }
}
