use alloc::{sync::Arc, vec::Vec};
use core::fmt;

use super::{
    SolveError,
    asymptote::Line,
    chances::Chances,
    chase::{Chase, Goal},
    exact_target::{BookedPoints, Endgame},
    grid::Grid,
    hand::Keeps,
    mean_turn::MostPoints,
    values::{Stakes, TurnValues, steps_in},
};
use crate::{Action, DiceGame, Player, Points, PositionError, Turn, View};

/// A throw must beat a bank by this share to count as better, and not as equal but for rounding.
const ROUNDING: f64 = 1e-12;
/// The bot starts a final round once the rivals' chances to overtake it add up to less.
const SAFE_LEAD_RISK: f64 = 0.1;
/// A last turn is solved up to so many times the target, or the horizon of a usual turn.
const CHASE_TARGETS: Points = 2;
const CHASE_HORIZONS: Points = 4;

/// Plays each turn for its highest mean. As a [`Player`], it is the game's own bot.
///
/// A throw that wins at once counts as a turn worth the target. The bot also minds the entry, banks a
/// win, goes for what it needs in a final round, and plays for the fewest turns near an exact target. It
/// does not weigh a bust streak, or what its bank hands on. Clones share their tables.
///
/// ```
/// use dice_scoring::{Preset, TurnSolver};
///
/// let solver = TurnSolver::new(&Preset::Pig.game(2)?)?;
/// assert!((solver.mean_turn() - 8.141795).abs() < 1e-6);
/// assert_eq!(solver.bank_from(1), Some(20));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct TurnSolver {
    tables: Arc<Tables>,
}

struct Tables {
    chances: Chances,
    /// For a seat that has banked before.
    entered: Grid<MostPoints>,
    /// For one that has not, where the entry is above the minimum bank.
    entering: Option<Grid<MostPoints>>,
    /// For a last turn, where there is a final round.
    chasing: Option<Grid<Goal>>,
    /// Where the target is exact.
    endgame: Option<Endgame>,
}

impl TurnSolver {
    /// Solves a turn of `game`, in milliseconds.
    ///
    /// # Errors
    /// [`SolveError::NeverBusts`], if a turn can go on for ever with no risk.
    pub fn new(game: &DiceGame) -> Result<Self, SolveError> {
        let rules = game.rules();
        let weighed = if rules.exact_target { Keeps::All } else { Keeps::Best };
        let chances = Chances::new(game, weighed);
        let entered = MostPoints::solve(&chances, rules.minimum_bank)?;
        let mut entering = None;
        if rules.entry > rules.minimum_bank {
            entering = Some(MostPoints::solve(&chances, rules.entry)?);
        }
        let mut chasing = None;
        if rules.final_round {
            let most_needed = CHASE_TARGETS * rules.target;
            let most_reached = entered.horizon().saturating_mul(CHASE_HORIZONS);
            let goal = most_needed.min(most_reached) + rules.least_bank(false);
            chasing = Some(Goal::solve(&chances, goal));
        }
        let mut endgame = None;
        if rules.exact_target {
            endgame = Some(Endgame::new(&chances, chances.first_throw(&entered)));
        }
        Ok(Self { tables: Arc::new(Tables { chances, entered, entering, chasing, endgame }) })
    }

    /// Whether its values are exact but for rounding. They are interpolated where the turns that
    /// matter span more than 65,536 of the rules' smallest steps.
    #[must_use]
    pub fn is_exact(&self) -> bool {
        let Tables { chances, entered, entering, .. } = &*self.tables;
        let is_exact = |grid: &Grid<_>| grid.step == chances.unit;
        is_exact(entered) && entering.as_ref().is_none_or(is_exact)
    }

    /// The highest mean turn, once the entry is made, with no bust streak and no target.
    #[must_use]
    pub fn mean_turn(&self) -> f64 {
        self.tables.chances.first_throw(&self.tables.entered)
    }

    /// The turn points from which a bank is at least as good as throwing `dice`. `None` if those
    /// dice risk nothing, or are no hand of these rules.
    #[must_use]
    pub fn bank_from(&self, dice: u8) -> Option<Points> {
        let grid = &self.tables.entered;
        let lines = &grid.asymptote[..self.tables.chances.hands.len()];
        let far_out = Line::POINTS.overtakes(*lines.get(usize::from(dice).checked_sub(1)?)?)?;
        if far_out > grid.horizon() as f64 {
            return Some(steps_in((far_out as Points).min(Points::MAX / 2), grid.step) * grid.step);
        }
        for row in (0..=grid.horizon() / grid.step).rev() {
            let points = row * grid.step;
            if grid.throw_on(points, dice) * (1.0 - ROUNDING) > grid.stakes.bank(points) {
                return Some(points + grid.step);
            }
        }
        Some(0)
    }

    /// Each legal action of the active seat, best first, with the mean turn that it leads to. A bank that
    /// misses an exact target counts as the 0 that it books.
    ///
    /// # Errors
    /// If the view is no possible position.
    pub fn values(&self, view: &View) -> Result<Vec<(Action, f64)>, PositionError> {
        let chances = &self.tables.chances;
        chances.game.check_position(view)?;
        let rules = chances.game.rules();
        let booked = self.tables.booked_points(view);
        let in_play =
            view.throw.map(|throw| throw.set_aside).or(view.handed_on.map(|it| it.points));
        let so_far = booked.total.saturating_add(in_play.unwrap_or(0));
        if rules.exact_target && so_far.saturating_add(chances.longest_turn()) >= rules.target {
            return Ok(chances.ranked(view, &booked.solve(chances)));
        }
        Ok(chances.ranked(view, booked.usual))
    }
}

impl Tables {
    fn grid_for(&self, view: &View) -> &Grid<MostPoints> {
        match &self.entering {
            Some(entering) if !view.standings[view.active].entered => entering,
            _ => &self.entered,
        }
    }

    fn booked_points(&self, view: &View) -> BookedPoints<'_> {
        let total = view.standings[view.active].total;
        BookedPoints { game: &self.chances.game, total, usual: self.grid_for(view) }
    }

    #[inline]
    fn best_action(&self, view: &View) -> Option<Action> {
        let Self { chances, chasing, endgame, .. } = self;
        if view.throw.is_none() && view.handed_on.is_none() {
            return Some(Action::Throw);
        }
        if let Some(endgame) = endgame {
            return self.best_for_exact_target(view, endgame);
        }
        let needed = chances.game.points_to_win(view);
        match chasing {
            Some(grid) if view.finisher.is_some() => {
                chances.best(view, &Chase::new(grid, chances.unit, needed))
            }
            _ if self.should_bank_to_win(view, needed) => Some(Action::Bank),
            _ => chances.best(view, self.grid_for(view)),
        }
    }

    fn best_for_exact_target(&self, view: &View, endgame: &Endgame) -> Option<Action> {
        let chances = &self.chances;
        let booked = self.booked_points(view);
        let to_go = chances.game.rules().target.saturating_sub(booked.total);
        match endgame.grid(to_go, chances.unit) {
            Some(grid) => chances.best(view, grid),
            None if self.bank_on_offer(view) == Some(to_go) => Some(Action::Bank),
            None => chances.best(view, &booked),
        }
    }

    /// The points that the active seat may bank now.
    #[inline]
    fn bank_on_offer(&self, view: &View) -> Option<Points> {
        let game = &self.chances.game;
        let throw = view.throw.filter(|&throw| game.check_bank(view, throw).is_ok())?;
        Some(game.bank_points(throw))
    }

    #[inline]
    fn should_bank_to_win(&self, view: &View, needed: Points) -> bool {
        match self.bank_on_offer(view) {
            Some(points) if points >= needed => {
                self.chasing.as_ref().is_none_or(|grid| self.is_safe_lead(view, points, grid))
            }
            _ => false,
        }
    }

    /// Whether banking `points` leaves a lead that is hard to overtake in the final round.
    fn is_safe_lead(&self, view: &View, points: Points, chasing: &Grid<Goal>) -> bool {
        let total = view.standings[view.active].total.saturating_add(points);
        let dice = self.chances.game.rules().dice;
        let mut risk = 0.0;
        for (seat, rival) in view.standings.iter() {
            if seat != view.active {
                let lead = total.saturating_sub(rival.total).max(0);
                let head_start = chasing.horizon().saturating_sub(lead).max(0);
                // No lead is safe from a winning throw, so that part of the risk is left out.
                risk += chasing.throw_on(head_start, dice) - chasing.throw_on(0, dice);
            }
        }
        risk < SAFE_LEAD_RISK
    }
}

impl Player<DiceGame> for TurnSolver {
    #[inline]
    fn choose(&mut self, turn: Turn<'_, DiceGame>) -> Option<Action> {
        let view = turn.view();
        self.tables.chances.game.check_turn(&view, turn.seat()).ok()?;
        self.tables.best_action(&view)
    }
}

impl fmt::Debug for TurnSolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TurnSolver").finish_non_exhaustive()
    }
}
