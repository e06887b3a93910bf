//! Turns towards a target that must be hit exactly.
//!
//! The most points are then a poor aim: they lead to a total just below the target, from which few
//! throws win. So near the target, the bot plays for the fewest turns still to come.

use alloc::{vec, vec::Vec};

use super::{
    chances::Chances,
    grid::Grid,
    mean_turn::MostPoints,
    values::{Stakes, TurnValues},
};
use crate::{DiceGame, Points};

/// The endgame is solved up to so many units below the target.
const ENDGAME_UNITS: Points = 80;
/// The turns to come from a total that can hardly or never win.
const MAX_TURNS: f64 = 1000.0;
const MAX_SECANT_STEPS: u32 = 12;
const TURNS_TOLERANCE: f64 = 1e-3;

/// The points that a turn books for a seat with this `total`.
#[derive(Clone, Copy)]
pub(super) struct BookedPoints<'a> {
    pub(super) game: &'a DiceGame,
    pub(super) total: Points,
    pub(super) usual: &'a Grid<MostPoints>,
}

impl BookedPoints<'_> {
    pub(super) fn solve(self, chances: &Chances) -> Grid<Self> {
        let past_target = self.game.rules().target.saturating_sub(self.total).saturating_add(1);
        Grid::flat_from(chances, self, past_target.max(self.usual.stakes.least_bank))
    }
}

impl Stakes for BookedPoints<'_> {
    fn bank(&self, points: Points) -> f64 {
        let usual = self.usual.stakes.bank(points);
        if self.game.overshoots(self.total.saturating_add(points)) { usual.min(0.0) } else { usual }
    }

    fn bust(&self) -> f64 {
        self.usual.stakes.bust()
    }

    fn lost_challenge(&self) -> f64 {
        self.usual.stakes.lost_challenge()
    }

    fn instant_win(&self) -> f64 {
        self.usual.stakes.instant_win()
    }
}

/// With no grid of its own it looks only one keep ahead, which will do far from the target.
impl TurnValues for BookedPoints<'_> {
    fn stakes(&self) -> &impl Stakes {
        self
    }

    fn throw_on(&self, points: Points, dice: u8) -> f64 {
        let is_spoilt = self.total.saturating_add(points) >= self.game.rules().target;
        if is_spoilt { 0.0 } else { self.usual.throw_on(points, dice) }
    }
}

/// Its values are minus the mean turns that a seat needs after this one.
pub(super) struct FewestTurns {
    unit: Points,
    /// After a bank, by its units. It is `None` for one that books 0.
    after_bank: Vec<Option<f64>>,
    /// From the total that the turn began with.
    turns: f64,
    penalty_turns: f64,
}

impl Stakes for FewestTurns {
    fn bank(&self, points: Points) -> f64 {
        let after_bank = self.after_bank.get((points / self.unit) as usize);
        -after_bank.copied().flatten().unwrap_or(self.turns)
    }

    fn bust(&self) -> f64 {
        -self.turns
    }

    fn lost_challenge(&self) -> f64 {
        -self.turns - self.penalty_turns
    }

    fn instant_win(&self) -> f64 {
        0.0
    }
}

pub(super) struct Endgame {
    /// By the units to go.
    grids: Vec<Option<Grid<FewestTurns>>>,
}

impl Endgame {
    /// A lost challenge is taken to cost the turns that make up for it at `mean_turn` points each.
    pub(super) fn new(chances: &Chances, mean_turn: f64) -> Self {
        let rules = chances.game.rules();
        let penalty_turns = rules.challenge_penalty as f64 / mean_turn.max(1.0);
        let mut grids = vec![None];
        // By the units to go. A bank leaves fewer, so those are known first.
        let mut turns_to_come = vec![Some(0.0)];
        for units in 1..=ENDGAME_UNITS.min(rules.target / chances.unit) {
            let to_go = units * chances.unit;
            if chances.game.overshoots(rules.target - to_go) {
                grids.push(None);
                turns_to_come.push(None);
                continue;
            }
            let mut after_bank = vec![None];
            after_bank.extend(turns_to_come.iter().rev());
            let solve = |turns| {
                let after_bank = after_bank.clone();
                let stakes = FewestTurns { unit: chances.unit, after_bank, turns, penalty_turns };
                Grid::flat_from(chances, stakes, to_go + chances.unit)
            };
            let first_guess = after_bank.iter().flatten().next().copied().unwrap_or(0.0);
            let grid = settle(chances, first_guess, solve);
            turns_to_come.push(Some(grid.stakes.turns));
            grids.push(Some(grid));
        }
        Self { grids }
    }

    /// The turn of a seat with these points `to_go`, if that is near enough.
    pub(super) fn grid(&self, to_go: Points, unit: Points) -> Option<&Grid<FewestTurns>> {
        self.grids.get(usize::try_from(to_go / unit).ok()?)?.as_ref()
    }
}

/// A bust leads back to the same total, so its turns to come are found by the secant method.
fn settle(
    chances: &Chances,
    first_guess: f64,
    solve: impl Fn(f64) -> Grid<FewestTurns>,
) -> Grid<FewestTurns> {
    // This turn and those after it, less the guess.
    let error = |grid: &Grid<FewestTurns>| 1.0 - chances.first_throw(grid) - grid.stakes.turns;
    let mut grid = solve(first_guess);
    let mut last_error = error(&grid);
    let mut slope = -1.0;
    for _ in 0..MAX_SECANT_STEPS {
        let guess = (grid.stakes.turns - last_error / slope).clamp(1.0, MAX_TURNS);
        let step = guess - grid.stakes.turns;
        if step.abs() < TURNS_TOLERANCE {
            break;
        }
        grid = solve(guess);
        let new_error = error(&grid);
        slope = ((new_error - last_error) / step).min(-1.0 / MAX_TURNS);
        last_error = new_error;
    }
    grid
}
