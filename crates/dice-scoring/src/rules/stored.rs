//! The serde form of [`Rules`] in format 3. `migrations` reads what has no version.

use alloc::collections::{BTreeMap, BTreeSet};
use core::fmt;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, Unexpected, Visitor},
};
use tabletop_common::{
    __private::{Versioned, deserialize_versioned, serialize_versioned},
    stored::deserialize_unique_map,
};

use crate::{Group, Points, Rules, Worth, migrations::UnversionedRules};

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "Rules", deny_unknown_fields)]
pub(crate) struct StoredRules {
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
    #[cfg_attr(feature = "schema", schemars(with = "crate::schema::Groups"))]
    groups: BTreeMap<Group, StoredWorth>,
    must_throw_hot_dice: bool,
    piggyback: bool,
    exact_target: bool,
    bust_groups: BTreeSet<Group>,
    winning_groups: BTreeSet<Group>,
}

/// Keeps the stored types out of the public impls of [`Rules`].
struct VersionedRules(Rules);

impl Versioned for VersionedRules {
    const NAME: &'static str = "Rules";
    const FORMAT: u16 = 3;
    const FIELDS: &'static [&'static str] = UnversionedRules::FIELDS;
    const UNVERSIONED_FIELD_COUNT: usize = UnversionedRules::BINARY_FIELD_COUNT;

    type Marker = u8;
    type Current = StoredRules;
    type Unversioned = UnversionedRules;

    /// No playable rules have 255 dice.
    fn get_marker() -> u8 {
        u8::MAX
    }

    fn from_current<E: Error>(stored: StoredRules) -> Result<Self, E> {
        let mut rules = Rules {
            dice: stored.dice,
            target: stored.target,
            entry: stored.entry,
            minimum_bank: stored.minimum_bank,
            final_round: stored.final_round,
            no_group_points: stored.no_group_points,
            bust_streak: stored.bust_streak,
            bust_streak_penalty: stored.bust_streak_penalty,
            challenge: stored.challenge,
            challenge_penalty: stored.challenge_penalty,
            must_throw_hot_dice: stored.must_throw_hot_dice,
            piggyback: stored.piggyback,
            exact_target: stored.exact_target,
            bust_groups: stored.bust_groups,
            winning_groups: stored.winning_groups,
            groups: BTreeMap::new(),
        };
        let groups = stored.groups.into_iter().map(|(group, StoredWorth(worth))| (group, worth));
        rules.set_groups(groups).map_err(E::custom)?;
        Ok(Self(rules))
    }

    fn from_unversioned<E: Error>(stored: UnversionedRules) -> Result<Self, E> {
        stored.migrate().map(Self)
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let groups = self.groups_by_face().into_iter();
        let stored = self.to_stored(groups.map(|(group, points)| (group, Worth::Points(points))));
        serialize_versioned::<VersionedRules, _>(&stored, serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_versioned(deserializer).map(|VersionedRules(rules)| rules)
    }
}

impl Rules {
    pub(crate) fn serialize_briefly<S: Serializer>(
        &self,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            self.to_stored(self.short_groups().into_iter()).serialize(serializer)
        } else {
            self.serialize(serializer)
        }
    }

    fn to_stored(&self, groups: impl Iterator<Item = (Group, Worth)>) -> StoredRules {
        StoredRules {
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
            groups: groups.map(|(group, worth)| (group, StoredWorth(worth))).collect(),
            must_throw_hot_dice: self.must_throw_hot_dice,
            piggyback: self.piggyback,
            exact_target: self.exact_target,
            bust_groups: self.bust_groups.clone(),
            winning_groups: self.winning_groups.clone(),
        }
    }
}

/// Points are a number. A multiple is text, which only readable formats are given.
pub(crate) struct StoredWorth(pub(crate) Worth);

impl Serialize for StoredWorth {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Worth::Points(points) => serializer.serialize_i64(points),
            multiple @ Worth::Triples(_) => serializer.collect_str(&multiple),
        }
    }
}

impl<'de> Deserialize<'de> for StoredWorth {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(WorthVisitor).map(Self)
        } else {
            deserializer.deserialize_i64(WorthVisitor).map(Self)
        }
    }
}

struct WorthVisitor;

impl Visitor<'_> for WorthVisitor {
    type Value = Worth;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("points, or a multiple such as \"2x triple\"")
    }

    fn visit_i64<E: Error>(self, points: i64) -> Result<Worth, E> {
        Ok(Worth::Points(points))
    }

    fn visit_u64<E: Error>(self, points: u64) -> Result<Worth, E> {
        let too_large = |_| E::invalid_value(Unexpected::Unsigned(points), &self);
        points.try_into().map(Worth::Points).map_err(too_large)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Worth, E> {
        text.parse().map_err(E::custom)
    }
}
