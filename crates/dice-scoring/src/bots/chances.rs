//! One step of expectimax: the value of a throw or an action, from the values of what follows it.

use alloc::vec::Vec;

use super::{
    hand::{Choices, Hand, Keeps},
    values::{ByDice, Stakes, TurnValues, larger},
};
use crate::{Action, DiceGame, Face, Points, Throw, ThrowKind, View, play::TRIPLE};

/// Values that differ by less than this share of their size differ only by rounding.
const ROUNDING: f64 = 1e-14;
/// A chance that is lost in the rounding of a value.
const UNREACHED: f64 = 1e-15;

/// The chances of every kind of throw under one rule set.
pub(super) struct Chances {
    pub(super) game: DiceGame,
    /// The throws after a keep, by the number of dice less one.
    pub(super) hands: Vec<Hand>,
    /// The same with every keep worth 0, which leaves far fewer classes.
    pub(super) pointless_hands: Vec<Hand>,
    pub(super) first: Hand,
    /// By face, where the rules have the challenge.
    pub(super) challenges: Vec<Hand>,
    /// Every score and penalty is a multiple of this.
    pub(super) unit: Points,
}

impl Chances {
    pub(super) fn new(game: &DiceGame, weighed: Keeps) -> Self {
        let rules = game.rules();
        let later = |dice| Some(Throw { dice, set_aside: 0, kind: ThrowKind::Later });
        let hands: Vec<Hand> =
            (1..=rules.dice).map(|count| Hand::new(game, count, weighed, later)).collect();
        let pointless_hands =
            hands.iter().map(|hand| hand.simplified(Choices::drop_points)).collect();
        let first = Hand::new(game, rules.dice, weighed, |dice| Some(Throw::first(dice)));

        let mut challenges = Vec::new();
        if rules.challenge {
            for face in Face::ALL {
                let as_throw = |dice| Throw::challenge(face, dice);
                challenges.push(Hand::new(game, rules.dice - TRIPLE, Keeps::Best, as_throw));
            }
        }
        let unit = game.scoring().unit_of_totals(rules);
        Self { game: game.clone(), hands, pointless_hands, first, challenges, unit }
    }

    /// More points than any way of playing adds to a turn, but for a chance that rounding hides.
    pub(super) fn longest_turn(&self) -> Points {
        // Both are for one pass through the dice, until all are back in the hand.
        let mut comes_back = ByDice::<f64>::default();
        let mut most_points = ByDice::<Points>::default();
        let full_hand = self.hands.len() - 1;
        for (index, hand) in self.hands.iter().enumerate() {
            for class in &hand.classes {
                let mut best_chance = 0.0;
                for keep in &class.choices.keeps {
                    let next = usize::from(keep.dice) - 1;
                    let is_back = next == full_hand;
                    best_chance = larger(best_chance, if is_back { 1.0 } else { comes_back[next] });
                    let points = keep.points + if is_back { 0 } else { most_points[next] };
                    most_points[index] = most_points[index].max(points);
                }
                comes_back[index] += class.chance * best_chance;
            }
        }
        if comes_back[full_hand] > 1.0 - ROUNDING {
            return Points::MAX;
        }
        // Two more: the pass that the turn is in, and the last, which does not come back.
        let passes = libm::log(UNREACHED) / libm::log(comes_back[full_hand]) + 2.0;
        (passes * most_points[full_hand] as f64) as Points
    }

    /// The value of throwing `dice` with `set_aside`.
    #[inline]
    pub(super) fn later_throw(&self, set_aside: Points, dice: u8, values: &impl TurnValues) -> f64 {
        self.hands[usize::from(dice) - 1].mean(set_aside, values, &[])
    }

    /// The value of a whole turn.
    pub(super) fn first_throw(&self, values: &impl TurnValues) -> f64 {
        self.first.mean(0, values, &self.challenge_values(values))
    }

    /// The value of a challenge, by face.
    pub(super) fn challenge_values(&self, values: &impl TurnValues) -> [f64; 6] {
        Face::ALL.map(|face| self.challenge(face, values))
    }

    fn challenge(&self, face: Face, values: &impl TurnValues) -> f64 {
        match self.challenges.get(face as usize) {
            Some(hand) => hand.mean(0, values, &[]),
            None => f64::NEG_INFINITY,
        }
    }

    /// The value of a legal action of the active seat.
    #[inline]
    fn value(&self, view: &View, action: Action, values: &impl TurnValues) -> f64 {
        let game = &self.game;
        let stakes = values.stakes();
        if let (Action::TakeOver, Some(handed_on)) = (action, view.handed_on) {
            return values.throw_on(handed_on.points, handed_on.dice);
        }
        match (action, view.throw) {
            (Action::Throw | Action::TakeOver, _) | (_, None) => self.first_throw(values),
            (Action::Bank, Some(throw)) => stakes.bank(game.bank_points(throw)),
            (Action::Challenge(face), Some(_)) => self.challenge(face, values),
            (Action::Keep(dice), Some(throw)) => {
                let Some(keep) = game.scoring().as_keep(dice) else { return stakes.bust() };
                values.throw_on(throw.points_with(keep), game.dice_after(throw.dice.len(), keep))
            }
        }
    }

    /// Each legal action with its value, best first.
    pub(super) fn ranked(&self, view: &View, values: &impl TurnValues) -> Vec<(Action, f64)> {
        let mut ranked = Vec::new();
        self.game.each_action(view, view.active, |action| {
            ranked.push((action, self.value(view, action, values)));
        });
        ranked.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        ranked
    }

    /// The action that is worth most. Of equals the first listed wins, so a sure bank is taken.
    #[inline]
    pub(super) fn best(&self, view: &View, values: &impl TurnValues) -> Option<Action> {
        let mut best = None;
        let mut best_value = f64::NEG_INFINITY;
        self.game.each_action(view, view.active, |action| {
            let value = self.value(view, action, values);
            if value > best_value + ROUNDING * value.abs() {
                best = Some(action);
                best_value = value;
            }
        });
        best
    }
}
