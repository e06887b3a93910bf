//! Perfect play for two seats.
//!
//! It is value iteration over the pairs of totals, as in Neller and Presser, *Optimal Play of the
//! Dice Game Pig* (2004). Only the chance of winning at the start of a turn is stored, and a turn is
//! solved anew when it is asked for. All points are counted in *steps* of the largest number that
//! divides every score.
//!
//! Each module uses only those before it:
//!
//! | Module | Gives |
//! |---|---|
//! | `floor`, `sides` | The standings that one seat can have |
//! | `last_turn`, `positions` | The table of chances, and what each bank is worth |
//! | `float`, `plan`, `kernel`, `turn_table` | The value of a turn |
//! | `samples`, `model` | A cheap stand-in for that |
//! | `sweep`, `trend`, `solve` | The passes over the table |
//! | `floor_error` | The totals for which the solved table is accurate |

mod float;
mod floor;
mod floor_error;
mod kernel;
mod last_turn;
mod model;
mod plan;
mod positions;
mod samples;
mod sides;
mod solve;
mod sweep;
mod trend;
mod turn_table;

use alloc::{sync::Arc, vec::Vec};
use core::{fmt, ops::ControlFlow};

use self::{
    floor::Floor,
    plan::Plan,
    positions::Positions,
    sides::Sides,
    turn_table::{SolvedTurn, TurnTable},
};
use super::{SolveError, chances::Chances, chase::Chase, hand::Keeps};
use crate::{Action, DiceGame, Player, Points, Status, Turn, View};

const SEATS: u8 = 2;
/// The share of the remaining progress that one attempt reports. The rest is for a retry with a deeper floor.
const ATTEMPT_PROGRESS_SHARE: f64 = 0.95;

/// Perfect play for two seats: the chance of winning from any position, to within 1e-6.
///
/// As a [`Player`], it takes the action with the best chance. Clones share their tables. With the
/// `simd` feature, solving uses the widest vectors that the CPU has.
///
/// Penalties can lower a total without bound, but the table is finite. A solver from [`new`](Self::new) values totals
/// down to at least two penalties below 0, and rejects any that it cannot value accurately.
/// [`for_position`](Self::for_position) reaches lower ones.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use dice_scoring::{DuelSolver, Preset, View};
///
/// let game = Preset::Pig.game(2)?;
/// let solver = DuelSolver::new(&game, |_done| ControlFlow::Continue(()))?;
/// assert!((solver.win_chance(&View::new(&game))? - 0.530593).abs() < 1e-6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct DuelSolver {
    solution: Arc<Solution>,
}

struct Solution {
    positions: Positions,
    plan: Plan<f64>,
    /// The lowest total for which the table is accurate.
    min_total: Points,
}

impl DuelSolver {
    /// Solves `game`. `progress` is often told the share that is done, and can stop the work.
    ///
    /// # Errors
    /// At once, unless the game has two seats, no piggybacking, and a table that fits. Later, if it
    /// is cancelled.
    pub fn new(
        game: &DiceGame,
        progress: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Self, SolveError> {
        Self::for_position(game, &View::new(game), progress)
    }

    /// As [`new`](Self::new), with a table that is deep enough for the totals of `view`.
    ///
    /// # Errors
    /// Those of [`check_position`](Self::check_position), at once. Later, if it is cancelled, or if the
    /// table turns out to need more depth than fits.
    pub fn for_position(
        game: &DiceGame,
        view: &View,
        mut progress: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Self, SolveError> {
        let (mut chances, mut floor) = prepare_table(game, view)?;
        let mut done = 0.0;
        loop {
            let mut positions = Positions::new(chances, floor)?;
            let plan = Plan::new(&positions);
            let share = (1.0 - done) * ATTEMPT_PROGRESS_SHARE;
            solve::solve(&mut positions, &plan, |part| progress(done + share * part))?;
            done += share;

            let min_total = floor_error::find_min_accurate_total(&positions, &plan);
            let min_total = min_total.ok_or(SolveError::Unsettled)?;
            let shortfall = min_total - floor.min_accurate_total;
            if shortfall <= 0 {
                solve::report(&mut progress, 1.0)?;
                let min_total = min_total * positions.chances.unit;
                return Ok(Self { solution: Arc::new(Solution { positions, plan, min_total }) });
            }
            floor.margin += shortfall + floor::get_max_penalty(&positions.chances);
            chances = positions.chances;
        }
    }

    /// Checks that [`for_position`](Self::for_position) could value `view`, so that a caller need not solve in vain.
    ///
    /// # Errors
    /// Unless the game has two seats and no piggybacking, the view is a possible position with points that the
    /// rules can give, and a table that reaches its totals fits.
    pub fn check_position(game: &DiceGame, view: &View) -> Result<(), SolveError> {
        prepare_table(game, view).map(drop)
    }

    /// The chance that the active seat wins, if both play perfectly.
    ///
    /// # Errors
    /// If the view is not a possible position, or has a total that is too low for this solver.
    pub fn win_chance(&self, view: &View) -> Result<f64, SolveError> {
        let values = self.values(view)?;
        Ok(match self.solution.positions.chances.game.status_of(view) {
            Status::Over(outcome) => outcome.winners.contains(view.active).into(),
            Status::Waiting(_) => values.first().map_or(0.0, |&(_, chance)| chance),
        })
    }

    /// Each legal action of the active seat, best first, with the chance of winning after it.
    ///
    /// # Errors
    /// If the view is not a possible position, or has a total that is too low for this solver.
    pub fn values(&self, view: &View) -> Result<Vec<(Action, f64)>, SolveError> {
        let Solution { ref positions, min_total, .. } = *self.solution;
        let Chances { game, unit, .. } = &positions.chances;
        check_position(game, *unit, view)?;
        let total = get_min_table_total(game, view);
        if total < min_total {
            return Err(SolveError::BelowFloor { total, min_total });
        }
        Ok(self.rank_actions(view))
    }

    /// Clamps the totals of `view` to the floor. `view` must have passed `check_position`.
    fn rank_actions(&self, view: &View) -> Vec<(Action, f64)> {
        let Solution { positions, plan, .. } = &*self.solution;
        let chances = &positions.chances;
        let unit = chances.unit;
        if chances.game.is_over(view) {
            return Vec::new();
        }
        if let (Some(_), Some(last_turn)) = (view.finisher, &positions.last_turn) {
            let needed = chances.game.points_to_win(view);
            return chances.ranked(view, &Chase::new(&last_turn.grid, unit, needed));
        }

        let own = positions.sides.of(view.standings[view.active], unit);
        let other = positions.sides.of(view.standings[view.active.next(SEATS)], unit);
        let task = positions.task(own, other);
        let so_far = (set_aside(view) / unit).min(positions.most_steps()) as usize;
        let mut table = TurnTable::default();
        // The table must hold the value of throwing on after any keep of the throw that lies there.
        table.solve_in_full(positions, plan, &[task], so_far..so_far + plan.reach + 1);
        chances.ranked(view, &SolvedTurn::new(positions, &table, 0, task))
    }
}

/// Makes every check that needs no solving, and estimates the floor for `view`.
fn prepare_table(game: &DiceGame, view: &View) -> Result<(Chances, Floor), SolveError> {
    let rules = game.rules();
    if game.seats != SEATS {
        return Err(SolveError::Seats(game.seats));
    }
    if rules.piggyback {
        return Err(SolveError::Piggyback);
    }
    // Fewer points can be better: they stay short of starting a final round, or of passing the target.
    let weighed = if rules.final_round || rules.exact_target { Keeps::All } else { Keeps::Best };
    let chances = Chances::new(game, weighed);
    check_position(game, chances.unit, view)?;

    let default_floor = Floor::estimate(&chances)?;
    Sides::new(&chances, default_floor)?;
    let min_total = get_min_table_total(game, view);
    let floor = default_floor.extend_to(min_total / chances.unit);
    Sides::new(&chances, floor).map_err(|_| SolveError::TotalTooLow(min_total))?;
    Ok((chances, floor))
}

/// Returns the lowest total, up to 0, that the table must have for `view`. A last turn does not use the table.
fn get_min_table_total(game: &DiceGame, view: &View) -> Points {
    if view.finisher.is_some() || game.is_over(view) {
        return 0;
    }
    view.standings.values().iter().map(|standing| standing.total).fold(0, Points::min)
}

fn set_aside(view: &View) -> Points {
    view.throw.map_or(0, |throw| throw.set_aside)
}

fn check_position(game: &DiceGame, unit: Points, view: &View) -> Result<(), SolveError> {
    game.check_position(view)?;
    let totals = view.standings.values().iter().map(|standing| standing.total);
    if totals.chain([set_aside(view)]).any(|points| points % unit != 0) {
        return Err(SolveError::OffGrid(unit));
    }
    Ok(())
}

impl Player<DiceGame> for DuelSolver {
    fn choose(&mut self, mut turn: Turn<'_, DiceGame>) -> Option<Action> {
        let actions = turn.actions();
        if actions.len() <= 1 {
            return actions.first().copied();
        }
        let view = turn.view();
        let Chances { game, unit, .. } = &self.solution.positions.chances;
        // A position that was set up by hand can have totals between the steps.
        if check_position(game, *unit, &view).is_err() {
            return turn.playout_action();
        }
        self.rank_actions(&view).first().map(|&(action, _)| action)
    }
}

impl fmt::Debug for DuelSolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DuelSolver").finish_non_exhaustive()
    }
}
