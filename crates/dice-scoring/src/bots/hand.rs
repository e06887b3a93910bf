//! All throws of some number of dice, grouped by the choices that they offer.

use alloc::{collections::BTreeMap, vec::Vec};
use core::cmp::Reverse;

use super::values::{Stakes, TurnValues, larger};
use crate::{Dice, DiceGame, Face, Points, Throw, play::TurnEnd};

/// Which keeps a solver has to weigh.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keeps {
    /// Of those that leave the same number of dice, only the one with the most points.
    Best,
    /// All, because fewer points can be better.
    All,
}

/// All that matters about a keep to a solver.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct KeepEffect {
    /// The dice to throw next.
    pub(super) dice: u8,
    pub(super) points: Points,
}

/// The choices after a throw. Many throws give the same, so there are few of these.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Choices {
    /// What a bank adds to the points that are set aside, or `None` for hot dice that must be thrown.
    pub(super) bank: Option<Points>,
    pub(super) keeps: Vec<KeepEffect>,
    pub(super) challenges: Vec<Face>,
}

/// The throws that offer the same choices.
#[derive(Clone)]
pub(super) struct ThrowClass {
    pub(super) chance: f64,
    pub(super) choices: Choices,
}

/// The chances that a throw ends the turn, with nothing to choose.
#[derive(Clone, Copy, Default)]
pub(super) struct ForcedEnds {
    pub(super) bust: f64,
    pub(super) lost_challenge: f64,
    pub(super) instant_win: f64,
}

impl ForcedEnds {
    pub(super) fn chance(&self) -> f64 {
        self.bust + self.lost_challenge + self.instant_win
    }

    /// Their part of the mean value of the throw.
    #[inline]
    pub(super) fn value(&self, stakes: &impl Stakes) -> f64 {
        self.bust * stakes.bust()
            + self.lost_challenge * stakes.lost_challenge()
            + self.instant_win * stakes.instant_win()
    }
}

#[derive(Clone)]
pub(super) struct Hand {
    /// How many dice are thrown.
    pub(super) dice: u8,
    pub(super) forced: ForcedEnds,
    /// All other throws.
    pub(super) classes: Vec<ThrowClass>,
}

impl Choices {
    fn new(game: &DiceGame, throw: Throw, weighed: Keeps) -> Self {
        let mut keeps: Vec<KeepEffect> = game
            .keeps(throw)
            .iter()
            .map(|&keep| KeepEffect {
                dice: game.dice_after(throw.dice.len(), keep),
                points: keep.points,
            })
            .collect();
        keeps.sort_unstable_by_key(|&keep| Reverse(keep));
        match weighed {
            Keeps::Best => keeps.dedup_by_key(|keep| keep.dice),
            Keeps::All => keeps.dedup(),
        }
        let may_bank = game.check_hot_dice(throw, throw.dice.len()).is_ok();
        let bank = if may_bank { Some(game.bank_points(throw)) } else { None };
        Self { bank, keeps, challenges: game.challenges(throw).collect() }
    }

    pub(super) fn drop_points(&mut self) {
        self.bank = self.bank.map(|_| 0);
        self.keeps.iter_mut().for_each(|keep| keep.points = 0);
        self.keeps.dedup();
    }
}

impl Hand {
    /// `as_throw` says what the `count` dice mean in the turn, or gives `None` if they lose a challenge.
    pub(super) fn new(
        game: &DiceGame,
        count: u8,
        weighed: Keeps,
        as_throw: impl Fn(Dice) -> Option<Throw>,
    ) -> Self {
        let chance = |ways: u32| f64::from(ways) / f64::from(Dice::throws(count));
        let mut forced = ForcedEnds::default();
        let mut ways_by_choices = BTreeMap::new();
        for &dice in Dice::all(count) {
            let Some(throw) = as_throw(dice) else {
                forced.lost_challenge += chance(dice.ways());
                continue;
            };
            match game.forced_end(throw) {
                Some(TurnEnd::WinningThrow) => forced.instant_win += chance(dice.ways()),
                Some(_) => forced.bust += chance(dice.ways()),
                None => {
                    let choices = Choices::new(game, throw, weighed);
                    *ways_by_choices.entry(choices).or_insert(0) += dice.ways();
                }
            }
        }
        let classes = ways_by_choices
            .into_iter()
            .map(|(choices, ways)| ThrowClass { chance: chance(ways), choices })
            .collect();
        Self { dice: count, forced, classes }
    }

    /// The same throws with the choices that `simplify` leaves of them. Classes that become equal are joined.
    pub(super) fn simplified(&self, simplify: impl Fn(&mut Choices)) -> Self {
        let mut chance_by_choices = BTreeMap::new();
        for ThrowClass { chance, mut choices } in self.classes.iter().cloned() {
            simplify(&mut choices);
            *chance_by_choices.entry(choices).or_insert(0.0) += chance;
        }
        let classes = chance_by_choices.into_iter();
        let classes = classes.map(|(choices, chance)| ThrowClass { chance, choices }).collect();
        Self { classes, ..*self }
    }

    /// The mean value of throwing this hand and then making the best choice.
    ///
    /// `challenges` has the value of a challenge, by face.
    #[inline]
    pub(super) fn mean(
        &self,
        set_aside: Points,
        values: &impl TurnValues,
        challenges: &[f64],
    ) -> f64 {
        let stakes = values.stakes();
        let mut mean = self.forced.value(stakes);
        for ThrowClass { chance, choices } in &self.classes {
            let mut best =
                choices.bank.map_or(f64::NEG_INFINITY, |bank| stakes.bank(set_aside + bank));
            for keep in &choices.keeps {
                best = larger(best, values.throw_on(set_aside + keep.points, keep.dice));
            }
            for &face in &choices.challenges {
                best = larger(best, challenges[face as usize]);
            }
            mean += chance * best;
        }
        mean
    }
}
