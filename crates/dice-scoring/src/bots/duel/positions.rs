//! The positions between turns, and the chance of winning from each.
//!
//! A position is two sides: that of the seat to throw, `own`, and the `other`.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::{
    floor::Floor,
    last_turn::{LastTurn, NEGLIGIBLE},
    sides::{Side, Sides},
};
use crate::bots::{SolveError, chances::Chances};

pub(super) const EVEN_CHANCE: f64 = 0.5;

/// A turn to solve: its position, and the chance of winning after each way of losing the turn.
#[derive(Clone, Copy)]
pub(super) struct Task {
    pub(super) own: usize,
    pub(super) other: usize,
    pub(super) bust: f64,
    pub(super) lost_challenge: f64,
}

pub(super) struct Positions {
    pub(super) chances: Chances,
    pub(super) sides: Sides,
    pub(super) last_turn: Option<LastTurn>,
    /// The chance that `own` wins, at the index that [`Self::at`] gives.
    pub(super) wins: Vec<f64>,
    is_exact: bool,
}

impl Positions {
    pub(super) fn new(chances: Chances, floor: Floor) -> Result<Self, SolveError> {
        let sides = Sides::new(&chances, floor)?;
        let last_turn = LastTurn::new(&chances, sides.entry)?;
        let wins = vec![EVEN_CHANCE; sides.count() * sides.count()];
        let is_exact = chances.game.rules().exact_target;
        Ok(Self { chances, sides, last_turn, wins, is_exact })
    }

    /// The index of a position in [`Self::wins`].
    #[inline]
    pub(super) fn at(&self, own: usize, other: usize) -> usize {
        own * self.sides.count() + other
    }

    /// The sums of two sides, highest first. The positions with one sum are a *diagonal*.
    pub(super) fn diagonals(&self) -> impl Iterator<Item = usize> + use<> {
        (0..2 * self.sides.count() - 1).rev()
    }

    /// The `own` side of each position on a diagonal.
    pub(super) fn owns_on(&self, sum: usize) -> Range<usize> {
        let highest = self.sides.count() - 1;
        sum.saturating_sub(highest)..sum.min(highest) + 1
    }

    /// The chance of winning for a seat that has ended its turn as `own`.
    #[inline]
    pub(super) fn after_turn(&self, own: usize, other: usize) -> f64 {
        1.0 - self.wins[self.at(other, own)]
    }

    /// The turn of `own` against `other`, as the values stand.
    #[inline]
    pub(super) fn task(&self, own: usize, other: usize) -> Task {
        let bust = self.after_turn(self.sides.after_bust(own), other);
        let lost_challenge = self.after_turn(self.sides.after_lost_challenge(own), other);
        Task { own, other, bust, lost_challenge }
    }

    #[inline]
    pub(super) fn banks(&self, task: &Task) -> Banks<'_> {
        let own = self.sides.get(task.own);
        Banks {
            positions: self,
            total: own.total,
            least_bank: self.sides.least_bank(own),
            other: self.sides.get(task.other),
            other_wins: &self.wins[self.at(task.other, 0)..][..self.sides.count()],
        }
    }

    /// The turn score from which every bank is taken to be worth the same, for a seat that has `so_far`.
    ///
    /// Without a final round, it is the score that wins, or that passes an exact target. With one, it is
    /// the first score that the seat is very unlikely both to reach and to be overtaken from.
    pub(super) fn horizon(&self, task: &Task, so_far: i64) -> usize {
        let own = self.sides.get(task.own);
        let to_go = self.sides.to_go(task.own) + i64::from(self.is_exact);
        let mut steps = to_go.max(self.sides.least_bank(own)).max(so_far);
        if let Some(last_turn) = &self.last_turn {
            let lead = own.total - self.sides.get(task.other).total;
            while last_turn.banks(steps - so_far) * last_turn.banks(lead + steps) > NEGLIGIBLE {
                steps += 1;
            }
        }
        steps as usize
    }

    /// More steps than this make no difference to a turn, whatever the totals.
    pub(super) fn most_steps(&self) -> i64 {
        let Sides { target, floor, entry, .. } = self.sides;
        let safe_lead = self.last_turn.as_ref().map_or(0, LastTurn::out_of_reach);
        (target - floor + 1).max(entry) + safe_lead
    }
}

/// What the banks of one turn are worth.
pub(super) struct Banks<'a> {
    positions: &'a Positions,
    total: i64,
    pub(super) least_bank: i64,
    other: Side,
    /// The chance of the other seat, by the side that it is to throw against.
    other_wins: &'a [f64],
}

impl Banks<'_> {
    /// The chance of winning after a bank of `steps`, or minus infinity if they are too few.
    #[inline(always)]
    pub(super) fn value(&self, steps: i64) -> f64 {
        let Positions { sides, last_turn, .. } = self.positions;
        if steps < self.least_bank {
            f64::NEG_INFINITY
        } else if let Some(side) = self.find_next_side(steps) {
            1.0 - self.other_wins[side]
        } else if let Some(last_turn) = last_turn {
            let lead = self.total + steps - self.other.total;
            1.0 - last_turn.wins((lead + 1).max(sides.least_bank(self.other)))
        } else {
            1.0
        }
    }

    /// Returns the side after a bank of `steps`, or `None` if that bank reaches the target.
    #[inline(always)]
    pub(super) fn find_next_side(&self, steps: i64) -> Option<usize> {
        let Positions { sides, is_exact, .. } = self.positions;
        let total = self.total + steps;
        if total <= sides.highest {
            Some(sides.after_bank(total))
        } else if *is_exact && total != sides.target {
            Some(sides.after_bank(self.total))
        } else {
            None
        }
    }
}
