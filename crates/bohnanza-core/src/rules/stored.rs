//! The serde form of [`Rules`] in format 3. `migrations` reads what has no version.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use tabletop_common::{
    __private::{Versioned, deserialize_versioned, serialize_versioned},
    stored::deserialize_unique_map,
};

use crate::{Bean, BeanRule, Rules, TieBreak, Variant, migrations::UnversionedRules};

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "Rules", deny_unknown_fields)]
pub(crate) struct StoredRules {
    starting_hands: Vec<u8>,
    fields: u8,
    third_field_price: u8,
    draw: u8,
    run_outs: u8,
    tie_break: TieBreak,
    offer_limit: u8,
    #[serde(deserialize_with = "deserialize_unique_map")]
    beans: BTreeMap<Bean, BeanRule>,
    variant: Variant,
    face_up: u8,
}

/// Keeps the stored types out of the public impls of [`Rules`].
struct VersionedRules(Rules);

impl Versioned for VersionedRules {
    const NAME: &'static str = "Rules";
    const FORMAT: u16 = 3;
    const FIELDS: &'static [&'static str] = UnversionedRules::FIELDS;
    const UNVERSIONED_FIELD_COUNT: usize = UnversionedRules::BINARY_FIELD_COUNT;

    type Marker = Vec<u8>;
    type Current = StoredRules;
    type Unversioned = UnversionedRules;

    /// No deck can deal starting hands of 255 cards.
    fn get_marker() -> Vec<u8> {
        vec![u8::MAX]
    }

    fn from_current<E: Error>(stored: StoredRules) -> Result<Self, E> {
        Ok(Self(Rules {
            variant: stored.variant,
            starting_hands: stored.starting_hands,
            fields: stored.fields,
            third_field_price: stored.third_field_price,
            face_up: stored.face_up,
            draw: stored.draw,
            run_outs: stored.run_outs,
            tie_break: stored.tie_break,
            offer_limit: stored.offer_limit,
            beans: stored.beans,
        }))
    }

    fn from_unversioned<E: Error>(stored: UnversionedRules) -> Result<Self, E> {
        Ok(Self(stored.into()))
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredRules {
            starting_hands: self.starting_hands.clone(),
            fields: self.fields,
            third_field_price: self.third_field_price,
            draw: self.draw,
            run_outs: self.run_outs,
            tie_break: self.tie_break,
            offer_limit: self.offer_limit,
            beans: self.beans.clone(),
            variant: self.variant,
            face_up: self.face_up,
        };
        serialize_versioned::<VersionedRules, _>(&stored, serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_versioned(deserializer).map(|VersionedRules(rules)| rules)
    }
}
