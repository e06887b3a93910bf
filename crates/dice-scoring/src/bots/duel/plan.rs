//! The choices of every throw, as offsets into the table of a turn.
//!
//! The table begins with the value of each challenge, and of the first throw. Then it has a row for each turn score. Slot 0 of a
//! row is the value of banking, and slot n that of throwing n dice.

use alloc::{collections::BTreeMap, vec::Vec};

use super::{float::Float, positions::Positions};
use crate::{
    Dice, Face, Points,
    bots::hand::{Choices, ForcedEnds, Hand},
};

pub(super) const BANK_SLOT: usize = 0;
pub(super) const FIRST_THROW_SLOT: usize = Face::ALL.len();
/// The slots before the first row.
pub(super) const HEAD_SLOTS: usize = FIRST_THROW_SLOT + 1;

pub(super) const MAX_SLOTS_PER_ROW: usize = (Dice::MAX_LEN as usize + 1) | 1;
/// Keeps of up to so many dice are the same in many classes, in a hand of at least so many.
const SMALL_KEEP: u8 = 2;
const LARGE_HAND: u8 = 5;

pub(super) struct Plan<F> {
    /// The throws after a keep, with offsets from the start of their row.
    ///
    /// `by_dropped[n]` is for the rows in which a bank is known to beat throwing `n` dice or fewer, so
    /// it drops those keeps. That leaves far fewer choices, and most rows are such rows.
    pub(super) by_dropped: Vec<Vec<PlannedHand<F>>>,
    /// The throw of each challenge, with offsets from the start of the table.
    pub(super) challenges: Vec<PlannedHand<F>>,
    /// The same for the first throw.
    pub(super) first: PlannedHand<F>,
    pub(super) slots_per_row: usize,
    /// The most steps that one throw can add.
    pub(super) reach: usize,
}

/// A `Hand` of `hand.rs`.
pub(super) struct PlannedHand<F> {
    pub(super) forced: ForcedEnds,
    pub(super) runs: Vec<Run<F>>,
}

/// The classes of a hand that share their small keeps, and have the same number of other choices.
pub(super) struct Run<F> {
    /// The slots that the small keeps lead to. The best of them is found once for the whole run.
    pub(super) shared: Vec<u32>,
    pub(super) choice_count: usize,
    /// Of each class.
    pub(super) chances: Vec<F>,
    /// The slot that each other choice leads to, class after class.
    pub(super) offsets: Vec<u32>,
}

impl<F: Float> Plan<F> {
    pub(super) fn new(positions: &Positions) -> Self {
        let chances = &positions.chances;
        let layout = Layout {
            unit: chances.unit,
            most_steps: positions.most_steps(),
            slots_per_row: slots_per_row(positions),
        };
        let dropping = |dropped| {
            let simplify = |hand: &Hand| hand.simplified(|choices| drop_keeps(choices, dropped));
            chances.hands.iter().map(|hand| layout.plan(&simplify(hand), 0)).collect()
        };
        let classes = chances.hands.iter().flat_map(|hand| &hand.classes);
        let keeps = classes.flat_map(|class| &class.choices.keeps);
        Self {
            by_dropped: (0..=chances.game.rules().dice).map(dropping).collect(),
            challenges: chances
                .challenges
                .iter()
                .map(|hand| layout.plan(hand, HEAD_SLOTS))
                .collect(),
            first: layout.plan(&chances.first, HEAD_SLOTS),
            slots_per_row: layout.slots_per_row,
            reach: keeps.map(|keep| layout.steps(keep.points)).max().unwrap_or(0),
        }
    }
}

/// The count is odd. With 8, the slots that are read most would all fall in the same few sets of the
/// CPU's cache.
pub(super) fn slots_per_row(positions: &Positions) -> usize {
    (positions.chances.hands.len() + 1) | 1
}

fn drop_keeps(choices: &mut Choices, most_dice: u8) {
    if choices.bank.is_some() {
        choices.keeps.retain(|keep| keep.dice > most_dice);
    }
}

struct Layout {
    unit: Points,
    most_steps: i64,
    slots_per_row: usize,
}

impl Layout {
    fn steps(&self, points: Points) -> usize {
        (points / self.unit).min(self.most_steps) as usize
    }

    fn plan<F: Float>(&self, hand: &Hand, row_start: usize) -> PlannedHand<F> {
        let offset = |points, slot: usize| {
            (row_start + self.steps(points) * self.slots_per_row + slot) as u32
        };
        let mut runs = BTreeMap::new();
        for class in &hand.classes {
            let Choices { bank, keeps, challenges } = &class.choices;
            let mut offsets: Vec<u32> =
                bank.iter().map(|&points| offset(points, BANK_SLOT)).collect();
            let mut shared = Vec::new();
            for keep in keeps {
                let is_small = hand.dice >= LARGE_HAND
                    && (hand.dice - SMALL_KEEP..hand.dice).contains(&keep.dice);
                let list = if is_small { &mut shared } else { &mut offsets };
                list.push(offset(keep.points, keep.dice.into()));
            }
            offsets.extend(challenges.iter().map(|&face| face as u32));
            let choice_count = offsets.len();
            let empty = Run {
                shared: shared.clone(),
                choice_count,
                chances: Vec::new(),
                offsets: Vec::new(),
            };
            let run = runs.entry((choice_count, shared)).or_insert(empty);
            run.chances.push(F::new(class.chance));
            run.offsets.extend(offsets);
        }
        PlannedHand { forced: hand.forced, runs: runs.into_values().collect() }
    }
}
