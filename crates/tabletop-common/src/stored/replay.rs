//! Adapters that put back what a visitor has already read, so that a derived `Deserialize` sees the whole value.

use alloc::string::String;
use core::fmt;

use serde::de::{
    Deserialize, DeserializeSeed, Deserializer, Error, IntoDeserializer, MapAccess, SeqAccess,
    Visitor,
};

/// The name of a struct's field. Formats such as RON read it only as an identifier.
pub(super) struct FieldName(pub(super) String);

impl<'de> Deserialize<'de> for FieldName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_identifier(FieldNameVisitor)
    }
}

struct FieldNameVisitor;

impl Visitor<'_> for FieldNameVisitor {
    type Value = FieldName;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the name of a field")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<FieldName, E> {
        Ok(FieldName(name.into()))
    }
}

/// A map whose first key has been read.
pub(super) struct ReplayMap<A> {
    pub(super) first_key: Option<String>,
    /// `None` if the map is empty.
    pub(super) rest: Option<A>,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for ReplayMap<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        match self.first_key.take() {
            Some(key) => seed.deserialize(key.into_deserializer()).map(Some),
            None => self.rest.as_mut().map_or(Ok(None), |rest| rest.next_key_seed(seed)),
        }
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        let rest = self.rest.as_mut().ok_or_else(|| Error::custom("an empty map has no value"))?;
        rest.next_value_seed(seed)
    }
}

/// A sequence whose first element has been read. Postcard does not mark the end of a struct, so this counts.
pub(super) struct ReplaySeq<T, A> {
    pub(super) first: Option<T>,
    pub(super) rest: A,
    pub(super) remaining_count: usize,
}

impl<'de, A: SeqAccess<'de>, T: IntoDeserializer<'de>> SeqAccess<'de> for ReplaySeq<T, A> {
    type Error = A::Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        if self.remaining_count == 0 {
            return Ok(None);
        }
        self.remaining_count -= 1;
        match self.first.take() {
            Some(first) => {
                seed.deserialize(first.into_deserializer()).map(Some).map_err(Error::custom)
            }
            None => self.rest.next_element_seed(seed),
        }
    }
}
