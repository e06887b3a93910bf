//! The rules within a turn, which seeded and real dice share.

use core::fmt;

use super::TurnEnd;
use crate::{ActionError, Dice, DiceGame, Face, Keep, Points, View};

/// The dice that a challenge holds.
pub(crate) const TRIPLE: u8 = 3;

/// Dice on the table that score, and wait for a decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Throw {
    /// The dice.
    pub dice: Dice,
    /// The points of the turn before these dice.
    pub set_aside: Points,
    /// Where in the turn it stands.
    pub kind: ThrowKind,
}

/// Where in a turn a [`Throw`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum ThrowKind {
    /// The turn's first throw, which may be challenged.
    First,
    /// A throw after a keep, or of dice that were taken over.
    Later,
    /// A triple with the dice that won its challenge. Its only keep is its best.
    WonChallenge,
}

/// What a bank offers to the next seat under [`piggyback`](crate::Rules::piggyback).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct HandedOn {
    /// The points that the seat would start with.
    pub points: Points,
    /// How many dice it would throw.
    pub dice: u8,
}

/// `3 with 1000 set aside`.
impl fmt::Display for HandedOn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} with {} set aside", self.dice, self.points)
    }
}

impl HandedOn {
    /// The throw that takes them over.
    #[inline]
    pub(crate) fn thrown(self, dice: Dice) -> Throw {
        Throw { dice, set_aside: self.points, kind: ThrowKind::Later }
    }
}

impl Throw {
    #[inline]
    pub(crate) fn first(dice: Dice) -> Self {
        Self { dice, set_aside: 0, kind: ThrowKind::First }
    }

    /// The throw of `dice` that follows when `keep` is set aside.
    #[inline]
    pub(crate) fn followed_by(self, keep: Keep, dice: Dice) -> Self {
        Self { dice, set_aside: self.points_with(keep), kind: ThrowKind::Later }
    }

    /// The throw that a challenge for `face` makes with `dice`, or `None` if it is lost.
    #[inline]
    pub(crate) fn challenge(face: Face, dice: Dice) -> Option<Self> {
        if dice.count(face) == 0 {
            return None;
        }
        let dice = Dice::of_a_kind(TRIPLE, face).plus(dice);
        Some(Self { dice, set_aside: 0, kind: ThrowKind::WonChallenge })
    }

    /// The points of the turn once `keep` is added.
    #[inline]
    pub fn points_with(self, keep: Keep) -> Points {
        self.set_aside.saturating_add(keep.points)
    }
}

impl DiceGame {
    /// What may be kept of `throw`, best first. A bust has no keeps.
    #[inline]
    pub fn keeps(&self, throw: Throw) -> &[Keep] {
        let keeps = self.scoring().keeps(throw.dice).unwrap_or_default();
        if throw.kind == ThrowKind::WonChallenge {
            keeps.get(..1).unwrap_or_default()
        } else {
            keeps
        }
    }

    /// How many dice are thrown next when `keep` leaves a hand of `in_hand`.
    #[inline]
    pub fn dice_after(&self, in_hand: u8, keep: Keep) -> u8 {
        match in_hand.saturating_sub(keep.dice.len()) {
            0 => self.rules().dice,
            rest => rest,
        }
    }

    /// The points of the turn with the best keep of `throw`.
    #[inline]
    pub(crate) fn bank_points(&self, throw: Throw) -> Points {
        throw.set_aside.saturating_add(self.scoring().score(throw.dice).unwrap_or(0))
    }

    /// Returns what a bank would add to the total of the active seat, whether or not it may bank. That is 0 before a
    /// throw, and for a bank that misses an exact target.
    pub fn get_bank_value(&self, view: &View) -> Points {
        let points = view.throw.map_or(0, |throw| self.bank_points(throw));
        let total = view.standings[view.active].total.saturating_add(points);
        if self.overshoots(total) { 0 } else { points }
    }

    /// How `throw` ends the turn, if it leaves nothing to decide.
    #[inline]
    pub(crate) fn forced_end(&self, throw: Throw) -> Option<TurnEnd> {
        if self.scoring().wins(throw.dice) {
            Some(TurnEnd::WinningThrow)
        } else if self.keeps(throw).is_empty() {
            Some(TurnEnd::Bust)
        } else {
            None
        }
    }

    /// Checks that `throw`, which was one of `in_hand` dice, need not be thrown on.
    #[inline]
    pub(crate) fn check_hot_dice(&self, throw: Throw, in_hand: u8) -> Result<(), ActionError> {
        let rules = self.rules();
        let is_hot = |&best: &Keep| rules.must_throw_on(in_hand, best);
        if rules.must_throw_hot_dice && self.keeps(throw).first().is_some_and(is_hot) {
            return Err(ActionError::HotDice);
        }
        Ok(())
    }

    /// Checks that the active seat can bank `throw`, which shows every die in hand.
    #[inline]
    pub(crate) fn check_bank(&self, view: &View, throw: Throw) -> Result<(), ActionError> {
        self.check_hot_dice(throw, throw.dice.len())?;
        self.check_minimum(view, self.bank_points(throw))
    }

    #[inline]
    pub(crate) fn check_keep(&self, throw: Throw, dice: Dice) -> Result<Keep, ActionError> {
        if dice.is_empty() {
            return Err(ActionError::NoDice);
        }
        if throw.dice.without(dice).is_none() {
            return Err(ActionError::NotInThrow { dice, throw: throw.dice });
        }
        if throw.kind == ThrowKind::WonChallenge
            && let [only] = self.keeps(throw)
            && only.dice != dice
        {
            return Err(ActionError::OnlyKeep(only.dice));
        }
        self.scoring().as_keep(dice).ok_or(ActionError::NotAKeep(dice))
    }

    /// Gives the number of dice that a challenge for `face` throws.
    #[inline]
    pub(crate) fn check_challenge(&self, throw: Throw, face: Face) -> Result<u8, ActionError> {
        if !self.rules().challenge {
            Err(ActionError::NoChallenge)
        } else if throw.kind != ThrowKind::First {
            Err(ActionError::ChallengeClosed)
        } else if throw.dice.count(face) != TRIPLE {
            Err(ActionError::NoTriple(face))
        } else {
            Ok(self.rules().dice - TRIPLE)
        }
    }

    /// The faces for which `throw` can be challenged.
    #[inline]
    pub(crate) fn challenges(&self, throw: Throw) -> impl Iterator<Item = Face> {
        let faces = if self.rules().challenge { &Face::ALL[..] } else { &[] };
        faces.iter().copied().filter(move |&face| self.check_challenge(throw, face).is_ok())
    }
}
