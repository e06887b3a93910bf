//! The JSON Schemas that cannot be derived.

use alloc::{borrow::Cow, format, string::String, vec::Vec};

use schemars::{JsonSchema, Schema, SchemaGenerator};

use crate::{
    schema_as,
    seats::{BySeat, Seat, SeatSet},
    setup::Kind,
    text::{Name, Names},
};

schema_as!(Kind: names);
schema_as!(Seat: u8);
schema_as!(SeatSet: Vec<Seat>);
schema_as!(Name: String);
schema_as!(Names: Vec<Name>);

impl<T: JsonSchema> JsonSchema for BySeat<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("BySeat_{}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Vec::<T>::json_schema(generator)
    }
}
