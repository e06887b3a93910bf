//! What a throw is worth.

mod group;
mod odds;
mod playable;
mod tabulate;

use alloc::vec::Vec;
use core::fmt;

pub(crate) use self::odds::Outlook;
pub use self::{
    group::{Group, ParseGroupError, Pattern},
    odds::Odds,
};
use crate::{Dice, Rules, RulesError, TooManyDice, rules::Penalties};

/// A score. Sums saturate, so they never overflow.
pub type Points = i64;

/// Dice that split wholly into groups, and the worth of their best split.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Keep {
    /// The dice to set aside.
    pub dice: Dice,
    /// What they add to the turn.
    pub points: Points,
}

/// The keeps of every possible throw under one rule set, worked out once.
///
/// ```
/// let scoring = dice_scoring::Preset::Challenge.scoring();
/// let throw = "1,1,1,5,2".parse()?;
/// let best = scoring.best_keep(throw)?.expect("the throw scores");
/// assert_eq!((best.dice.to_string().as_str(), best.points), ("1,1,1,5", 1050));
/// assert_eq!(scoring.keeps(throw)?.len(), 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Scoring {
    dice: u8,
    /// By [`Dice::index`], for every throw of at most `dice` dice.
    rows: Vec<Row>,
    /// The keeps of each row in turn, best first.
    keeps: Vec<Keep>,
}

/// One throw. The numbers are narrow so that the table stays in the CPU's cache: seven groups at
/// [`Rules::MAX_POINTS`] fit an `i32`, and all keeps of all throws a `u16`.
#[derive(Clone, Copy, Default)]
struct Row {
    /// What its best keep is worth.
    score: i32,
    /// What the dice are worth all together, or 0 if they are no keep.
    as_keep: i32,
    /// Where its keeps are in [`Scoring::keeps`].
    first_keep: u16,
    keep_count: u8,
    /// Whether it wins the game at once.
    wins: bool,
}

impl Scoring {
    /// Checks `rules` and builds their table.
    ///
    /// # Errors
    /// If the rules cannot be played.
    pub fn new(rules: &Rules) -> Result<Self, RulesError> {
        rules.check_settings()?;
        let scoring = Self::tabulate(rules);
        scoring.check_playable(rules)?;
        Ok(scoring)
    }

    /// The dice in a full hand.
    #[inline]
    pub fn dice(&self) -> u8 {
        self.dice
    }

    /// The worth of the best keep of `throw`, or 0 for a bust.
    ///
    /// # Errors
    /// If the throw has more dice than a full hand.
    #[inline]
    pub fn score(&self, throw: Dice) -> Result<Points, TooManyDice> {
        self.row(throw).map(|row| row.score.into())
    }

    /// The keep worth most, and of two such the one with more dice. `None` is a bust.
    ///
    /// # Errors
    /// If the throw has more dice than a full hand.
    #[inline]
    pub fn best_keep(&self, throw: Dice) -> Result<Option<Keep>, TooManyDice> {
        self.keeps(throw).map(|keeps| keeps.first().copied())
    }

    /// Every keep of `throw`, best first.
    ///
    /// # Errors
    /// If the throw has more dice than a full hand.
    #[inline]
    pub fn keeps(&self, throw: Dice) -> Result<&[Keep], TooManyDice> {
        let row = self.row(throw)?;
        let first = usize::from(row.first_keep);
        Ok(&self.keeps[first..first + usize::from(row.keep_count)])
    }

    /// Whether `throw` holds a [winning group](Rules::winning_groups), and no bust group.
    #[inline]
    pub fn wins(&self, throw: Dice) -> bool {
        self.row(throw).is_ok_and(|row| row.wins)
    }

    /// The largest number that divides the points of every keep.
    pub(crate) fn unit(&self) -> Points {
        self.rows.iter().fold(0, |unit, row| greatest_common_divisor(unit, row.as_keep.into()))
    }

    /// The largest number that divides every total: penalties count too.
    pub(crate) fn unit_of_totals(&self, rules: &Rules) -> Points {
        let Penalties { lost_challenge, bust_streak } = rules.penalties();
        [lost_challenge, bust_streak].into_iter().fold(self.unit(), greatest_common_divisor)
    }

    /// `dice` as one keep, if they are one.
    #[inline]
    pub(crate) fn as_keep(&self, dice: Dice) -> Option<Keep> {
        let points = self.row(dice).ok()?.as_keep.into();
        if points > 0 { Some(Keep { dice, points }) } else { None }
    }

    #[inline]
    fn row(&self, throw: Dice) -> Result<&Row, TooManyDice> {
        let too_many = || TooManyDice { found: throw.len().into(), max: self.dice };
        self.rows.get(throw.index()).ok_or_else(too_many)
    }
}

fn greatest_common_divisor(one: Points, other: Points) -> Points {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}

impl fmt::Debug for Scoring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scoring").field("dice", &self.dice).finish_non_exhaustive()
    }
}
