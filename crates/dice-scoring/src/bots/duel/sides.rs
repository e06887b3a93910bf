//! The standings that a seat can have in a duel, and where each end of a turn leads.
//!
//! A *side* is a standing, known by its index. Sides are ordered by entry, then total, then busts in
//! a row. So a bank leads to a higher side, and only a penalty or an overshoot to a lower one.

use alloc::vec::Vec;

use super::floor::Floor;
use crate::{
    Standing,
    bots::{
        SolveError,
        chances::Chances,
        error::{MAX_DUEL_STANDINGS, MAX_DUEL_STEPS},
        values::steps_in,
    },
};

#[derive(Clone, Copy)]
pub(super) struct Side {
    /// In steps.
    pub(super) total: i64,
    pub(super) entered: bool,
    pub(super) busts: usize,
}

/// All amounts are in steps.
pub(super) struct Sides {
    sides: Vec<Side>,
    /// How many totals come before those that have made their entry.
    totals_before_entry: i64,
    /// How many sides share a total: the busts that make a streak, or 1 where streaks cost nothing.
    pub(super) streak: usize,
    pub(super) floor: i64,
    /// The highest total short of the target.
    pub(super) highest: i64,
    pub(super) target: i64,
    pub(super) entry: i64,
    minimum_bank: i64,
    pub(super) challenge_penalty: i64,
    streak_penalty: i64,
}

impl Sides {
    pub(super) fn new(chances: &Chances, floor: Floor) -> Result<Self, SolveError> {
        let rules = chances.game.rules();
        let steps = |points| steps_in(points, chances.unit);
        let penalties = rules.penalties();
        // The size check rejects any floor that this changes.
        let floor = floor.total().max(-MAX_DUEL_STANDINGS);
        let target = steps(rules.target);
        let closest = if rules.exact_target { steps(chances.game.smallest_group()) } else { 1 };
        let highest = target - closest;
        let entry = steps(rules.least_bank(false)).max(1);
        let minimum_bank = steps(rules.least_bank(true)).max(1);
        // An entry above the minimum bank needs sides of its own, for the totals from the floor to 0.
        let totals_before_entry = if entry > minimum_bank { 1 - floor } else { 0 };
        let totals = totals_before_entry + target - floor;
        if target > MAX_DUEL_STEPS || entry > MAX_DUEL_STEPS {
            return Err(SolveError::TooLarge(chances.unit));
        }
        if totals > MAX_DUEL_STANDINGS {
            return Err(SolveError::HeavyPenalty);
        }
        let streak = if penalties.bust_streak > 0 { usize::from(rules.bust_streak) } else { 1 };
        if totals * streak as i64 > MAX_DUEL_STANDINGS {
            return Err(SolveError::LongStreak(totals * streak as i64));
        }

        let mut sides = Vec::new();
        let mut add = |total, entered| {
            sides.extend((0..streak).map(|busts| Side { total, entered, busts }));
        };
        (floor..floor + totals_before_entry).for_each(|total| add(total, false));
        (floor..=highest).for_each(|total| add(total, true));
        Ok(Self {
            sides,
            totals_before_entry,
            streak,
            floor,
            highest,
            target,
            entry,
            minimum_bank,
            challenge_penalty: steps(penalties.lost_challenge),
            streak_penalty: steps(penalties.bust_streak),
        })
    }

    #[inline]
    pub(super) fn count(&self) -> usize {
        self.sides.len()
    }

    #[inline]
    pub(super) fn get(&self, side: usize) -> Side {
        self.sides[side]
    }

    /// The side of a standing below the target.
    pub(super) fn of(&self, standing: Standing, unit: i64) -> usize {
        let busts = usize::from(standing.busts).min(self.streak - 1);
        self.index_of(Side { total: standing.total / unit, entered: standing.entered, busts })
    }

    #[inline]
    fn index_of(&self, side: Side) -> usize {
        let first = if side.entered { self.totals_before_entry } else { 0 };
        (first + side.total.max(self.floor) - self.floor) as usize * self.streak + side.busts
    }

    /// The steps from a side to the target.
    #[inline]
    pub(super) fn to_go(&self, side: usize) -> i64 {
        self.target - self.sides[side].total
    }

    /// Whether any turn can end on a lower side.
    pub(super) fn can_fall(&self) -> bool {
        self.challenge_penalty > 0 || self.streak_penalty > 0
    }

    #[inline]
    pub(super) fn least_bank(&self, side: Side) -> i64 {
        if side.entered { self.minimum_bank } else { self.entry }
    }

    /// The side that a bank leads to, where it leaves this `total` short of the target.
    #[inline]
    pub(super) fn after_bank(&self, total: i64) -> usize {
        (self.totals_before_entry + total - self.floor) as usize * self.streak
    }

    #[inline]
    pub(super) fn after_bust(&self, side: usize) -> usize {
        let is_penalized = self.sides[side].busts + 1 == self.streak;
        if is_penalized { self.after_penalty(side, self.streak_penalty) } else { side + 1 }
    }

    /// Returns what a bust costs on this side.
    pub(super) fn bust_penalty(&self, side: usize) -> i64 {
        if self.sides[side].busts + 1 == self.streak { self.streak_penalty } else { 0 }
    }

    #[inline]
    pub(super) fn after_lost_challenge(&self, side: usize) -> usize {
        self.after_penalty(side, self.challenge_penalty)
    }

    #[inline]
    fn after_penalty(&self, side: usize, penalty: i64) -> usize {
        let side = self.sides[side];
        self.index_of(Side { total: side.total - penalty, busts: 0, ..side })
    }
}
