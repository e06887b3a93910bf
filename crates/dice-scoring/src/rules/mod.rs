//! Rule sets: the settings, their check, and the presets.

mod error;
mod explain;
mod preset;
mod sheet;
#[cfg(feature = "serde")]
pub(crate) mod stored;
mod worth;

use alloc::collections::{BTreeMap, BTreeSet};

pub use self::{
    error::RulesError,
    explain::{ExplainedGroup, Explanation},
    preset::Preset,
    worth::{ParseWorthError, Worth},
};
use crate::{Dice, Face, Group, Keep, Points};

/// A rule set, as plain data to edit. [`DiceGame::new`](crate::DiceGame::new) and
/// [`Scoring::new`](crate::Scoring::new) check it. An amount of 0 switches its option off.
///
/// ```
/// use dice_scoring::{DiceGame, Preset, Rules};
///
/// let mut rules = Rules { target: 5000, ..Preset::Farkle.rules() };
/// rules.groups.insert("1,2,3,4,5".parse()?, 750);
/// let game = DiceGame::new(rules, 4)?;
/// assert_eq!(game.scoring().score("1,2,3,4,5,5".parse()?)?, 800);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The dice in a full hand, from 1 to [`Dice::MAX_LEN`].
    pub dice: u8,
    /// The total that ends the game.
    pub target: Points,
    /// The least that a seat can bank, until it has banked once.
    pub entry: Points,
    /// The least that a seat can ever bank.
    pub minimum_bank: Points,
    /// Whether each other seat has one more turn once the target is reached.
    pub final_round: bool,
    /// What a full hand that holds no group is worth, as a keep of all its dice.
    pub no_group_points: Points,
    /// How many busts in a row cost [`bust_streak_penalty`](Self::bust_streak_penalty).
    pub bust_streak: u8,
    /// What the last bust of a streak costs.
    pub bust_streak_penalty: Points,
    /// Whether a triple in a turn's first throw opens the challenge throw.
    pub challenge: bool,
    /// What a lost challenge costs.
    pub challenge_penalty: Points,
    /// Whether a throw cannot be banked when its best keep takes every die in hand.
    pub must_throw_hot_dice: bool,
    /// Whether the next seat may take over the points and the unused dice of a bank.
    pub piggyback: bool,
    /// Whether a bank books 0 if it passes the target, or leaves less to go than the smallest group.
    pub exact_target: bool,
    /// A throw that holds one of these is a bust, whatever else it shows.
    pub bust_groups: BTreeSet<Group>,
    /// A throw that holds one of these, and no bust group, wins the game at once.
    pub winning_groups: BTreeSet<Group>,
    /// The scoring table. Where two lines match, the better counts, so use
    /// [`set_groups`](Self::set_groups) to replace a whole kind. Groups of more than
    /// [`dice`](Self::dice) dice never come up.
    pub groups: BTreeMap<Group, Points>,
}

impl Default for Rules {
    fn default() -> Self {
        Preset::default().rules()
    }
}

impl Rules {
    /// The most that any amount in the rules can be.
    pub const MAX_POINTS: Points = 100_000_000;

    /// The checks that need no scoring table.
    pub(crate) fn check_settings(&self) -> Result<(), RulesError> {
        let check = |setting, found, min, max| {
            if found < min || found > max {
                return Err(RulesError::Setting { setting, found, min, max });
            }
            Ok(())
        };
        check("dice", self.dice.into(), 1, Dice::MAX_LEN.into())?;
        check("target", self.target, 1, Self::MAX_POINTS)?;
        check("entry", self.entry, 0, Self::MAX_POINTS)?;
        check("minimum_bank", self.minimum_bank, 0, Self::MAX_POINTS)?;
        check("no_group_points", self.no_group_points, 0, Self::MAX_POINTS)?;
        check("bust_streak_penalty", self.bust_streak_penalty, 0, Self::MAX_POINTS)?;
        check("challenge_penalty", self.challenge_penalty, 0, Self::MAX_POINTS)?;
        self.check_groups()?;
        if self.exact_target && self.final_round {
            return Err(RulesError::ExactTargetWith("final_round"));
        }
        if self.exact_target && self.minimum_bank > 0 {
            return Err(RulesError::ExactTargetWith("minimum_bank"));
        }
        if self.challenge { self.check_challenge() } else { Ok(()) }
    }

    fn check_groups(&self) -> Result<(), RulesError> {
        let mut listed = self.groups.keys().chain(&self.bust_groups).chain(&self.winning_groups);
        if listed.any(|group| group.size() == 0) {
            return Err(RulesError::EmptyGroup);
        }
        for (&group, &points) in &self.groups {
            if !(1..=Self::MAX_POINTS).contains(&points) {
                return Err(RulesError::GroupPoints { group, points });
            }
        }
        match self.smallest_group() {
            Some(_) => Ok(()),
            None => Err(RulesError::NoGroupFits(self.dice)),
        }
    }

    fn check_challenge(&self) -> Result<(), RulesError> {
        if self.dice < 4 {
            return Err(RulesError::ChallengeDice(self.dice));
        }
        for face in Face::ALL {
            if self.points_as_group(Dice::of_a_kind(4, face)) == 0 {
                return Err(RulesError::ChallengeGroup(face));
            }
        }
        Ok(())
    }

    /// What `dice` are worth as one line of the table, or 0. Where two lines match, the better counts.
    pub(crate) fn points_as_group(&self, dice: Dice) -> Points {
        let lines = Group::matching(dice).filter_map(|group| self.groups.get(&group));
        lines.copied().max().unwrap_or(0)
    }

    /// The least that a group which fits the hand is worth.
    pub(crate) fn smallest_group(&self) -> Option<Points> {
        let fitting =
            self.groups_by_face().into_iter().filter(|(group, _)| group.size() <= self.dice);
        fitting.map(|(_, points)| points).min()
    }

    /// Whether a throw of `in_hand` dice with this `best` keep cannot be banked.
    #[inline]
    pub(crate) fn must_throw_on(&self, in_hand: u8, best: Keep) -> bool {
        self.must_throw_hot_dice && best.dice.len() == in_hand
    }

    /// What a lost challenge and a bust streak cost, or 0 for one that these rules do not have.
    pub(crate) fn penalties(&self) -> Penalties {
        Penalties {
            lost_challenge: if self.challenge { self.challenge_penalty } else { 0 },
            bust_streak: if self.bust_streak > 0 { self.bust_streak_penalty } else { 0 },
        }
    }

    /// The least that a seat can bank, given whether it has banked before.
    #[inline]
    pub fn least_bank(&self, entered: bool) -> Points {
        if entered { self.minimum_bank } else { self.minimum_bank.max(self.entry) }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Penalties {
    pub(crate) lost_challenge: Points,
    pub(crate) bust_streak: Points,
}
