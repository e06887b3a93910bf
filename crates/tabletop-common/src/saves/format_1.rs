//! Tells a view that it is being read from a record of format 1.
//!
//! A view has no version of its own, and serde passes no context to a `Deserialize`. So the record's reader wraps the
//! deserializer. The wrapper is transparent, except to a view that asks for it by listing [`FORMAT_1_FIELD`]. That view's
//! visitor gets `visit_newtype_struct`, which no format calls for a struct.

use core::{fmt, marker::PhantomData};

use serde::de::{
    Deserialize, Deserializer, MapAccess, SeqAccess, Visitor,
    value::{MapAccessDeserializer, SeqAccessDeserializer},
};

/// The last of the fields that are passed to [`deserialize_view`]. No data has it.
pub const FORMAT_1_FIELD: &str = "$tabletop::format_1";

/// Deserializes a view from its `Current` layout, or inside a record of format 1, from its `Format1` layout.
/// `fields` are those of `Current`, and then [`FORMAT_1_FIELD`].
///
/// # Errors
/// Those of the deserializer.
pub fn deserialize_view<'de, Current, Format1, D>(
    deserializer: D,
    fields: &'static [&'static str],
) -> Result<Current, D::Error>
where
    Current: Deserialize<'de>,
    Format1: Deserialize<'de> + Into<Current>,
    D: Deserializer<'de>,
{
    deserializer.deserialize_struct("View", fields, ViewVisitor::<Current, Format1>(PhantomData))
}

struct ViewVisitor<Current, Format1>(PhantomData<(Current, Format1)>);

impl<'de, Current, Format1> Visitor<'de> for ViewVisitor<Current, Format1>
where
    Current: Deserialize<'de>,
    Format1: Deserialize<'de> + Into<Current>,
{
    type Value = Current;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("struct View")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Current, A::Error> {
        Current::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, fields: A) -> Result<Current, A::Error> {
        Current::deserialize(SeqAccessDeserializer::new(fields))
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(
        self,
        deserializer: D,
    ) -> Result<Current, D::Error> {
        Format1::deserialize(deserializer).map(Into::into)
    }
}

/// The view in a record of format 1.
pub(super) struct Format1View<V>(pub(super) V);

impl<'de, V: Deserialize<'de>> Deserialize<'de> for Format1View<V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        V::deserialize(Format1Deserializer(deserializer)).map(Self)
    }
}

struct Format1Deserializer<D>(D);

macro_rules! forward_methods {
    ($($method:ident $(($($parameter:ident: $type:ty),+))?)+) => {$(
        fn $method<V: Visitor<'de>>(self, $($($parameter: $type,)+)? visitor: V) -> Result<V::Value, D::Error> {
            self.0.$method($($($parameter,)+)? visitor)
        }
    )+};
}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Format1Deserializer<D> {
    type Error = D::Error;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        if fields.last() == Some(&FORMAT_1_FIELD) {
            visitor.visit_newtype_struct(self.0)
        } else {
            self.0.deserialize_struct(name, fields, visitor)
        }
    }

    fn is_human_readable(&self) -> bool {
        self.0.is_human_readable()
    }

    forward_methods! {
        deserialize_any deserialize_bool deserialize_char deserialize_f32 deserialize_f64
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 deserialize_i128
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_u128
        deserialize_str deserialize_string deserialize_bytes deserialize_byte_buf
        deserialize_option deserialize_unit deserialize_seq deserialize_map
        deserialize_identifier deserialize_ignored_any
        deserialize_unit_struct(name: &'static str)
        deserialize_newtype_struct(name: &'static str)
        deserialize_tuple(len: usize)
        deserialize_tuple_struct(name: &'static str, len: usize)
        deserialize_enum(name: &'static str, variants: &'static [&'static str])
    }
}
