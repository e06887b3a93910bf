//! The JSON Schemas that cannot be derived.

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use tabletop_common::schema_as;

use crate::{Dice, DiceGame, Face, Group, Points, Rules, rules::stored::StoredRules};

/// The groups of the rules, as they are written: each with its points.
pub(crate) type Groups = BTreeMap<String, Points>;

schema_as!(DiceGame: setup);
schema_as!(Rules: StoredRules);
schema_as!(Group: String);
schema_as!(Dice: Vec<Face>);
schema_as!(Face: u8);
