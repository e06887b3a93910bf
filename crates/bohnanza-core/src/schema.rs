//! The JSON Schemas that cannot be derived.

use alloc::{borrow::Cow, collections::BTreeMap, format, vec::Vec};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use tabletop_common::schema_as;

use crate::{
    Bean, Beans, BohnanzaGame, Crop, FaceUp, Fields, Pick, Picks, Positions, Rules, TieBreak,
    Variant,
    cards::slot::{EMPTY, Slot},
    rules::stored::StoredRules,
};

schema_as!(BohnanzaGame: setup);
schema_as!(Rules: StoredRules);
schema_as!(Bean: names);
schema_as!(TieBreak: names);
schema_as!(Variant: names);
schema_as!(Beans: BTreeMap<Bean, u8>);
schema_as!(FaceUp: Vec<Slot<Bean>>);
schema_as!(Fields: Vec<Slot<Crop>>);
schema_as!(Picks: Vec<Pick>);
schema_as!(Positions: Vec<u8>);

impl<T: JsonSchema> JsonSchema for Slot<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("{}Slot", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "anyOf": [generator.subschema_for::<T>(), { "const": EMPTY }] })
    }
}
