//! How a turn ends under best play: the chance of each bank, and of each other end.
//!
//! The chance of being at each turn score is carried forwards through the choices of a solved turn.

use alloc::{vec, vec::Vec};

use super::{
    chances::Chances,
    hand::{Choices, ForcedEnds, Hand, KeepEffect},
    values::{ByDice, Stakes, TurnValues},
};
use crate::{Face, Points};

pub(super) struct Endings {
    pub(super) forced: ForcedEnds,
    /// By the units that are banked.
    pub(super) banks: Vec<f64>,
}

#[derive(Clone, Copy)]
enum Choice {
    Bank(Points),
    Keep(KeepEffect),
    Challenge(Face),
}

struct Flow<'a, V> {
    chances: &'a Chances,
    values: &'a V,
    challenge_values: [f64; 6],
    /// The chance of each throw that is still to follow, by the units set aside.
    throws: Vec<ByDice<f64>>,
    challenges: [f64; 6],
    endings: Endings,
}

impl Endings {
    /// A turn that reaches `horizon` units counts as a bank of that many. So does a throw whose chance is
    /// `unlikely` or less, at its points.
    pub(super) fn new(
        chances: &Chances,
        values: &impl TurnValues,
        horizon: usize,
        unlikely: f64,
    ) -> Self {
        let mut flow = Flow {
            chances,
            values,
            challenge_values: chances.challenge_values(values),
            throws: vec![ByDice::default(); horizon + 1],
            challenges: [0.0; 6],
            endings: Self { forced: ForcedEnds::default(), banks: vec![0.0; horizon + 1] },
        };
        flow.throw(&chances.first, 0, 1.0);
        for (hand, chance) in chances.challenges.iter().zip(flow.challenges) {
            flow.throw(hand, 0, chance);
        }
        for units in 0..=horizon {
            for (hand, chance) in chances.hands.iter().zip(flow.throws[units]) {
                if units < horizon && chance > unlikely {
                    flow.throw(hand, units as Points * chances.unit, chance);
                } else {
                    flow.endings.banks[units] += chance;
                }
            }
        }
        flow.endings
    }
}

impl<V: TurnValues> Flow<'_, V> {
    fn throw(&mut self, hand: &Hand, set_aside: Points, reached: f64) {
        let forced = &mut self.endings.forced;
        forced.bust += reached * hand.forced.bust;
        forced.lost_challenge += reached * hand.forced.lost_challenge;
        forced.instant_win += reached * hand.forced.instant_win;

        let unit = self.chances.unit;
        let horizon = self.throws.len() as Points - 1;
        let row = |points: Points| ((set_aside + points) / unit).min(horizon) as usize;
        for class in &hand.classes {
            let chance = reached * class.chance;
            match self.best_choice(&class.choices, set_aside) {
                Some(Choice::Bank(points)) => self.endings.banks[row(points)] += chance,
                Some(Choice::Keep(keep)) => {
                    self.throws[row(keep.points)][usize::from(keep.dice) - 1] += chance;
                }
                Some(Choice::Challenge(face)) => self.challenges[face as usize] += chance,
                None => {}
            }
        }
    }

    /// Of equals it is the first, which is the bank.
    fn best_choice(&self, choices: &Choices, set_aside: Points) -> Option<Choice> {
        let keeps = choices.keeps.iter().copied().map(Choice::Keep);
        let challenges = choices.challenges.iter().copied().map(Choice::Challenge);
        let mut best = None;
        let mut best_value = f64::NEG_INFINITY;
        for choice in choices.bank.map(Choice::Bank).into_iter().chain(keeps).chain(challenges) {
            let value = match choice {
                Choice::Bank(points) => self.values.stakes().bank(set_aside + points),
                Choice::Keep(keep) => self.values.throw_on(set_aside + keep.points, keep.dice),
                Choice::Challenge(face) => self.challenge_values[face as usize],
            };
            if value > best_value {
                best = Some(choice);
                best_value = value;
            }
        }
        best
    }
}
