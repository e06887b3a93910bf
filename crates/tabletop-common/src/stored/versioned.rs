//! A format version for a struct that was first released without one.

use core::{fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{
        DeserializeOwned, Error, IntoDeserializer, MapAccess, SeqAccess, Visitor,
        value::{MapAccessDeserializer, SeqAccessDeserializer},
    },
    ser::SerializeStruct,
};

use super::replay::{FieldName, ReplayMap, ReplaySeq};

const ENVELOPE_FIELDS: [&str; 3] = ["marker", "format", "value"];

/// A struct that is stored on its own, and has gained fields since it was released without a version. It needs the
/// `serde` feature.
///
/// Text formats name each field, so they need no version. Binary formats write an envelope of a `marker`, the
/// `format` and the `value`. The marker has the type of the first field of the unversioned struct, and a value that no
/// playable rules have there. So a reader without field names can tell the two apart.
pub trait Versioned: Sized {
    /// The name of the struct.
    const NAME: &'static str;
    /// The version that is written.
    const FORMAT: u16;
    /// The fields of [`Unversioned`](Self::Unversioned).
    const FIELDS: &'static [&'static str];
    /// How many of those a binary format without field names had.
    const UNVERSIONED_FIELD_COUNT: usize;

    /// The type of the first of those fields.
    type Marker: Serialize + DeserializeOwned + PartialEq;
    /// The struct inside the envelope.
    type Current: DeserializeOwned;
    /// The struct without an envelope. Fields that came later need a serde default.
    type Unversioned: DeserializeOwned;

    /// Returns the value that marks an envelope.
    fn get_marker() -> Self::Marker;

    /// Converts the content of an envelope.
    ///
    /// # Errors
    /// If it is not a valid value.
    fn from_current<E: Error>(current: Self::Current) -> Result<Self, E>;

    /// Converts a value that has no envelope.
    ///
    /// # Errors
    /// If it is not a valid value.
    fn from_unversioned<E: Error>(unversioned: Self::Unversioned) -> Result<Self, E>;
}

/// Serializes `current`, the stored form of a `T`. A binary format gets it in an envelope.
///
/// # Errors
/// Those of the serializer.
pub fn serialize_versioned<T: Versioned, S: Serializer>(
    current: &impl Serialize,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        return current.serialize(serializer);
    }
    let [marker, format, value] = ENVELOPE_FIELDS;
    let mut envelope = serializer.serialize_struct(T::NAME, ENVELOPE_FIELDS.len())?;
    envelope.serialize_field(marker, &T::get_marker())?;
    envelope.serialize_field(format, &T::FORMAT)?;
    envelope.serialize_field(value, current)?;
    envelope.end()
}

/// Deserializes a `T` with or without an envelope.
///
/// # Errors
/// Those of the deserializer and of the conversions, or if the envelope has an unknown version.
pub fn deserialize_versioned<'de, T, D>(deserializer: D) -> Result<T, D::Error>
where
    T: Versioned<Marker: IntoDeserializer<'de>>,
    D: Deserializer<'de>,
{
    // Inside a tagged enum every format claims to be readable, so the data decides and not the deserializer.
    deserializer.deserialize_struct(T::NAME, T::FIELDS, VersionVisitor(PhantomData))
}

#[derive(Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
struct Envelope<T: Versioned> {
    #[serde(rename = "marker")]
    _marker: T::Marker,
    #[serde(rename = "format", deserialize_with = "check_format::<T, _>")]
    _format: (),
    value: T::Current,
}

/// Fails before a newer value can be misread.
fn check_format<'de, T: Versioned, D: Deserializer<'de>>(deserializer: D) -> Result<(), D::Error> {
    let format = u16::deserialize(deserializer)?;
    if format == T::FORMAT {
        return Ok(());
    }
    Err(Error::custom(format_args!(
        "unknown format {format} of {}; expected {}",
        T::NAME,
        T::FORMAT
    )))
}

fn deserialize_layout<'de, T: Versioned, D: Deserializer<'de>>(
    has_envelope: bool,
    deserializer: D,
) -> Result<T, D::Error> {
    if has_envelope {
        T::from_current(Envelope::<T>::deserialize(deserializer)?.value)
    } else {
        T::from_unversioned(T::Unversioned::deserialize(deserializer)?)
    }
}

struct VersionVisitor<T>(PhantomData<T>);

impl<'de, T: Versioned<Marker: IntoDeserializer<'de>>> Visitor<'de> for VersionVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "struct {}", T::NAME)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<T, A::Error> {
        let first_key = fields.next_key()?.map(|FieldName(name)| name);
        let has_envelope = first_key.as_deref() == Some(ENVELOPE_FIELDS[0]);
        let rest = first_key.is_some().then_some(fields);
        deserialize_layout(has_envelope, MapAccessDeserializer::new(ReplayMap { first_key, rest }))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<T, A::Error> {
        let first: T::Marker =
            fields.next_element()?.ok_or_else(|| Error::invalid_length(0, &self))?;
        let has_envelope = first == T::get_marker();
        let remaining_count =
            if has_envelope { ENVELOPE_FIELDS.len() } else { T::UNVERSIONED_FIELD_COUNT };
        let replay = ReplaySeq { first: Some(first), rest: fields, remaining_count };
        deserialize_layout(has_envelope, SeqAccessDeserializer::new(replay))
    }
}
