//! Decodes what earlier formats stored. Nothing here is ever written, and no layout here may change.

use alloc::collections::{BTreeMap, BTreeSet};
use core::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, de::Error};
use tabletop_common::{
    __private::{FORMAT_1_FIELD, deserialize_text, deserialize_view},
    seats::BySeat,
    stored::deserialize_unique_map,
};

use crate::{
    Group, HandedOn, ParseGroupError, Points, Rules, Seat, Standing, Throw, View,
    rules::stored::StoredWorth,
};

/// Rules without a version: those of formats 1 and 2, and those of any text format.
///
/// Format 1 ends with `groups`. In binary formats so does format 2, which has each later setting as a [`GroupKey`].
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "struct Rules")]
pub(crate) struct UnversionedRules {
    dice: u8,
    target: Points,
    entry: Points,
    minimum_bank: Points,
    final_round: bool,
    no_group_points: Points,
    bust_streak: u8,
    bust_streak_penalty: Points,
    challenge: bool,
    challenge_penalty: Points,
    #[serde(deserialize_with = "deserialize_unique_map")]
    groups: BTreeMap<GroupKey, StoredWorth>,
    #[serde(default)]
    must_throw_hot_dice: bool,
    #[serde(default)]
    piggyback: bool,
    #[serde(default)]
    exact_target: bool,
    #[serde(default)]
    bust_groups: BTreeSet<Group>,
    #[serde(default)]
    winning_groups: BTreeSet<Group>,
}

impl UnversionedRules {
    pub(crate) const FIELDS: &[&str] = &[
        "dice",
        "target",
        "entry",
        "minimum_bank",
        "final_round",
        "no_group_points",
        "bust_streak",
        "bust_streak_penalty",
        "challenge",
        "challenge_penalty",
        "groups",
        "must_throw_hot_dice",
        "piggyback",
        "exact_target",
        "bust_groups",
        "winning_groups",
    ];
    pub(crate) const BINARY_FIELD_COUNT: usize = 11;

    pub(crate) fn migrate<E: Error>(self) -> Result<Rules, E> {
        let mut rules = Rules {
            dice: self.dice,
            target: self.target,
            entry: self.entry,
            minimum_bank: self.minimum_bank,
            final_round: self.final_round,
            no_group_points: self.no_group_points,
            bust_streak: self.bust_streak,
            bust_streak_penalty: self.bust_streak_penalty,
            challenge: self.challenge,
            challenge_penalty: self.challenge_penalty,
            must_throw_hot_dice: self.must_throw_hot_dice,
            piggyback: self.piggyback,
            exact_target: self.exact_target,
            bust_groups: self.bust_groups,
            winning_groups: self.winning_groups,
            groups: BTreeMap::new(),
        };
        let mut groups = BTreeMap::new();
        for (key, StoredWorth(worth)) in self.groups {
            match key {
                GroupKey::Group(group) => _ = groups.insert(group, worth),
                GroupKey::MustThrowHotDice => rules.must_throw_hot_dice = true,
                GroupKey::Piggyback => rules.piggyback = true,
                GroupKey::ExactTarget => rules.exact_target = true,
                GroupKey::Bust(group) => _ = rules.bust_groups.insert(group),
                GroupKey::Win(group) => _ = rules.winning_groups.insert(group),
            }
        }
        rules.set_groups(groups).map_err(E::custom)?;
        Ok(rules)
    }
}

/// A key of `groups` in format 2: a group, or a setting such as `+piggyback` or `+bust 2,2,2,2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum GroupKey {
    Group(Group),
    MustThrowHotDice,
    Piggyback,
    ExactTarget,
    Bust(Group),
    Win(Group),
}

impl FromStr for GroupKey {
    type Err = ParseGroupError;

    fn from_str(text: &str) -> Result<Self, ParseGroupError> {
        Ok(match text.split_once(' ').unwrap_or((text, "")) {
            ("+must_throw_hot_dice", "") => Self::MustThrowHotDice,
            ("+piggyback", "") => Self::Piggyback,
            ("+exact_target", "") => Self::ExactTarget,
            ("+bust", group) => Self::Bust(group.parse()?),
            ("+win", group) => Self::Win(group.parse()?),
            _ => Self::Group(text.parse()?),
        })
    }
}

impl<'de> Deserialize<'de> for GroupKey {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_text(deserializer)
    }
}

/// For the error about a duplicate key.
impl fmt::Display for GroupKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Group(group) => group.fmt(f),
            setting => write!(f, "{setting:?}"),
        }
    }
}

#[derive(Deserialize)]
#[serde(rename = "View", deny_unknown_fields)]
struct Format1View {
    standings: BySeat<Standing>,
    active: Seat,
    throw: Option<Throw>,
    finisher: Option<Seat>,
    turns: u32,
}

/// The layout of formats 2 and 3, which [`View`] writes.
#[derive(Deserialize)]
#[serde(remote = "View", deny_unknown_fields)]
struct ViewFields {
    standings: BySeat<Standing>,
    active: Seat,
    throw: Option<Throw>,
    finisher: Option<Seat>,
    turns: u32,
    handed_on: Option<HandedOn>,
    instant_winner: Option<Seat>,
}

const VIEW_FIELDS: &[&str] = &[
    "standings",
    "active",
    "throw",
    "finisher",
    "turns",
    "handed_on",
    "instant_winner",
    FORMAT_1_FIELD,
];

#[derive(Deserialize)]
#[serde(transparent)]
struct CurrentView(#[serde(with = "ViewFields")] View);

impl From<Format1View> for CurrentView {
    fn from(Format1View { standings, active, throw, finisher, turns }: Format1View) -> Self {
        Self(View {
            standings,
            active,
            throw,
            finisher,
            turns,
            handed_on: None,
            instant_winner: None,
        })
    }
}

impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let CurrentView(view) = deserialize_view::<_, Format1View, _>(deserializer, VIEW_FIELDS)?;
        Ok(view)
    }
}
