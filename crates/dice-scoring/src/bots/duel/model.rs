//! A rough model of the game, which is cheap to solve, and so saves most of the exact sweeps.
//!
//! In the model, each position plays the turn that is best at a *sample* position near it. Its value is
//! then a short weighted sum of other values. Each position also has an *offset*, which makes the model
//! agree with the last exact solution of its turn. So the model only has to be right about how a change
//! spreads through the table, and where it settles without changing anything, the table is exact. The
//! method is known as defect correction.

use alloc::{vec, vec::Vec};

use super::{
    plan::Plan,
    positions::{Positions, Task},
    samples::{Samples, Spacing},
    turn_table::{LANES, SolvedTurn, TurnTable, tasks_for},
};
use crate::bots::{endings::Endings, hand::ForcedEnds, values::larger};

/// The rival's total matters less than a seat's own.
const OWN_SPACING: Spacing = Spacing { share: 0.1, most: 24 };
const OTHER_SPACING: Spacing = Spacing { share: 0.4, most: 64 };
/// Neighbouring banks count as one, until they have this chance together or span this many steps.
const LUMP_CHANCE: f64 = 0.015;
const LUMP_STEPS: usize = 12;
/// Throws that are less likely are not followed, and lumps that are less likely are left out.
const UNLIKELY_THROW: f64 = 1e-4;
const UNLIKELY_LUMP: f64 = 1e-5;
/// The model is swept until a sweep changes the table by this share of what the first did.
const SETTLED_SHARE: f64 = 0.003;
const MAX_SWEEPS: u32 = 40;

pub(super) struct Model {
    owns: Samples,
    others: Samples,
    /// For each pair of samples.
    turns: Vec<ModelTurn>,
    /// For each position.
    offsets: Vec<f64>,
    /// For each position, the chance of a bust, where a sweep has measured it.
    busts: Vec<Option<f32>>,
}

pub(super) struct ModelTurn {
    pub(super) forced: ForcedEnds,
    /// The banks that stay short of the target, by their steps.
    pub(super) banks: Vec<Lump>,
    /// The others, by the steps past the target. A position near the sample plays to finish just as it does.
    pub(super) finishes: Vec<Lump>,
}

impl ModelTurn {
    fn new(Endings { forced, banks }: Endings, to_go: i64) -> Self {
        let (short, finishing) = banks.split_at(to_go as usize);
        // An exact target is worth far more than the steps past it, so it is a lump of its own.
        let mut finishes = vec![Lump { steps: 0, chance: finishing[0] }];
        finishes.extend(lumps(&finishing[1..], 1));
        Self { forced, banks: lumps(short, 0), finishes }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Lump {
    pub(super) steps: i64,
    pub(super) chance: f64,
}

impl Model {
    /// It plays no turns until it is [sampled](Self::sample).
    pub(super) fn new(positions: &Positions) -> Self {
        Self {
            owns: Samples::new(&positions.sides, OWN_SPACING),
            others: Samples::new(&positions.sides, OTHER_SPACING),
            turns: Vec::new(),
            busts: vec![None; positions.wins.len()],
            offsets: vec![0.0; positions.wins.len()],
        }
    }

    /// Takes up the turns that are best as the values stand.
    pub(super) fn sample(&mut self, positions: &Positions, plan: &Plan<f64>) {
        let mut table = TurnTable::<f64, LANES>::default();
        self.turns.clear();
        for &own in &self.owns.sides {
            for others in self.others.sides.chunks(LANES) {
                let tasks = tasks_for(others, |other| positions.task(own, other));
                table.solve_for_play(positions, plan, &tasks);
                for (lane, &task) in tasks.iter().enumerate().take(others.len()) {
                    let turn = SolvedTurn::new(positions, &table, lane, task);
                    let endings =
                        Endings::new(&positions.chances, &turn, table.horizon, UNLIKELY_THROW);
                    self.turns.push(ModelTurn::new(endings, positions.sides.to_go(own)));
                }
            }
        }
    }

    #[inline]
    pub(super) fn turn(&self, task: &Task) -> &ModelTurn {
        &self.turns[self.owns.nearest[task.own] * self.others.sides.len()
            + self.others.nearest[task.other]]
    }

    #[inline]
    pub(super) fn bust_chance(&self, positions: &Positions, task: &Task) -> f64 {
        self.busts[positions.at(task.own, task.other)]
            .map_or(self.turn(task).forced.bust, f64::from)
    }

    /// The value of a turn as the table stands, without its offset.
    #[inline]
    fn value(&self, positions: &Positions, task: &Task) -> f64 {
        let ModelTurn { forced, banks, finishes } = self.turn(task);
        let to_go = positions.sides.to_go(task.own);
        let values = positions.banks(task);
        let after_bank = |steps: i64| values.value(steps.max(values.least_bank));
        let mut other_ends = forced.instant_win + forced.lost_challenge * task.lost_challenge;
        for bank in banks {
            other_ends += bank.chance * after_bank(bank.steps);
        }
        for finish in finishes {
            other_ends += finish.chance * after_bank(to_go + finish.steps);
        }
        let bust = self.bust_chance(positions, task);
        bust * task.bust + (1.0 - bust) * other_ends / (1.0 - forced.bust).max(f64::EPSILON)
    }

    /// Notes that the turn of `task` is worth exactly this as the table stands, and perhaps its chance of a bust.
    pub(super) fn anchor(
        &mut self,
        positions: &Positions,
        task: &Task,
        exact: f64,
        bust: Option<f64>,
    ) {
        let here = positions.at(task.own, task.other);
        if let Some(bust) = bust {
            self.busts[here] = Some(bust as f32);
        }
        self.offsets[here] = exact - self.value(positions, task);
    }

    /// Sweeps the table with the model's turns until it settles.
    pub(super) fn settle(&self, positions: &mut Positions) {
        let first_change = self.sweep(positions);
        for _ in 1..MAX_SWEEPS {
            if self.sweep(positions) <= SETTLED_SHARE * first_change {
                return;
            }
        }
    }

    /// Gives the largest change.
    fn sweep(&self, positions: &mut Positions) -> f64 {
        let mut change = 0.0;
        for sum in positions.diagonals() {
            for own in positions.owns_on(sum) {
                let task = positions.task(own, sum - own);
                let here = positions.at(own, task.other);
                let value = (self.value(positions, &task) + self.offsets[here]).clamp(0.0, 1.0);
                change = larger(change, (value - positions.wins[here]).abs());
                positions.wins[here] = value;
            }
        }
        change
    }
}

/// Joins the chances of `banks`, which are by steps from `start` up, into a few lumps that each lie at their mean.
fn lumps(banks: &[f64], start: i64) -> Vec<Lump> {
    let mut lumps = Vec::new();
    let mut first = 0;
    let mut chance = 0.0;
    let mut weighted_steps = 0.0;
    for (steps, &bank) in banks.iter().enumerate() {
        if chance == 0.0 {
            first = steps;
        }
        chance += bank;
        weighted_steps += bank * steps as f64;
        let is_full =
            chance >= LUMP_CHANCE || steps - first >= LUMP_STEPS || steps + 1 == banks.len();
        if is_full {
            if chance > UNLIKELY_LUMP {
                let mean = libm::round(weighted_steps / chance) as i64;
                lumps.push(Lump { steps: start + mean, chance });
            }
            chance = 0.0;
            weighted_steps = 0.0;
        }
    }
    lumps
}
