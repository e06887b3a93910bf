//! The serde form of a place that may be empty: a field, or the place of a face-up card.
//!
//! These stand in lists, where TOML cannot write `None`. So readable formats get the word `empty`.
//! They also read `null`, which format 1 has.

use core::{fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{
        Error, IntoDeserializer, MapAccess, SeqAccess, Visitor,
        value::{MapAccessDeserializer, SeqAccessDeserializer},
    },
};

pub(crate) const EMPTY: &str = "empty";

pub(crate) struct Slot<T>(pub(crate) Option<T>);

impl<T: Serialize> Serialize for Slot<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() {
            return self.0.serialize(serializer);
        }
        match &self.0 {
            Some(content) => content.serialize(serializer),
            None => serializer.serialize_str(EMPTY),
        }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Slot<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(SlotVisitor(PhantomData)).map(Self)
        } else {
            Option::deserialize(deserializer).map(Self)
        }
    }
}

struct SlotVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for SlotVisitor<T> {
    type Value = Option<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a crop, a bean or {EMPTY:?}")
    }

    fn visit_unit<E: Error>(self) -> Result<Option<T>, E> {
        Ok(None)
    }

    fn visit_none<E: Error>(self) -> Result<Option<T>, E> {
        Ok(None)
    }

    fn visit_some<D: Deserializer<'de>>(self, content: D) -> Result<Option<T>, D::Error> {
        T::deserialize(content).map(Some)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Option<T>, E> {
        if text.eq_ignore_ascii_case(EMPTY) {
            return Ok(None);
        }
        self.visit_some(text.into_deserializer())
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Option<T>, A::Error> {
        self.visit_some(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, fields: A) -> Result<Option<T>, A::Error> {
        self.visit_some(SeqAccessDeserializer::new(fields))
    }
}
