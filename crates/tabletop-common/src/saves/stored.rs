//! The serde forms of [`Record`] and [`Header`], and the migration from format 1.
//!
//! Format 1 has `opening`, an optional view. TOML writes nothing for `None`, and so could not tell
//! the usual start from a save that has lost its opening. Format 2 has `start` in its place.
//! Format 3 adds `action_limit`.

use alloc::{string::String, vec::Vec};
use core::{fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{
        Error, IgnoredAny, MapAccess, SeqAccess, Visitor,
        value::{MapAccessDeserializer, SeqAccessDeserializer},
    },
};

use super::{Entry, Header, Record, format_1::Format1View};
use crate::{games::Game, random::Seed, stored::deserialize_present};

/// Formats such as RON check this name, so a header has to be read under it too.
const STRUCT_NAME: &str = "Record";
/// The fields of every format. `#[serde(flatten)]` passes on only those that are named here.
pub(crate) const FIELDS: &[&str] =
    &["format", "game", "revision", "setup", "seed", "start", "action_limit", "entries", "opening"];
const HEADER_FIELDS: &[&str] = FIELDS.split_at(3).0;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Start<V> {
    Usual,
    Position(V),
}

impl<V> Start<V> {
    fn into_opening(self) -> Option<V> {
        match self {
            Self::Usual => None,
            Self::Position(view) => Some(view),
        }
    }
}

/// The format of a record once it is in memory. One that is unknown stays, for `replay` to refuse.
fn migrated(format: u16) -> u16 {
    if Header::KNOWN_FORMATS.contains(&format) { Header::FORMAT } else { format }
}

#[derive(Serialize)]
#[serde(rename = "Record")]
struct Written<'a, G, V> {
    format: u16,
    game: &'a str,
    revision: u16,
    setup: &'a G,
    seed: Seed,
    start: Start<&'a V>,
    action_limit: Option<u32>,
    entries: &'a [Entry],
}

impl<G: Game<View: Serialize> + Serialize> Serialize for Record<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let written = Written {
            format: migrated(self.format),
            game: &self.game,
            revision: self.revision,
            setup: &self.setup,
            seed: self.seed,
            start: self.opening.as_ref().map_or(Start::Usual, Start::Position),
            action_limit: self.action_limit,
            entries: &self.entries,
        };
        written.serialize(serializer)
    }
}

/// A record of any format, where fields have names.
#[derive(Deserialize)]
#[serde(bound = "G: Deserialize<'de>, G::View: Deserialize<'de>")]
struct NamedRecord<G: Game> {
    format: u16,
    game: String,
    revision: u16,
    setup: G,
    seed: Seed,
    #[serde(default, deserialize_with = "deserialize_present")]
    start: Option<Start<G::View>>,
    #[serde(default, deserialize_with = "deserialize_present")]
    opening: Option<Option<Format1View<G::View>>>,
    action_limit: Option<u32>,
    entries: Vec<Entry>,
}

struct RecordVisitor<G>(PhantomData<G>);

impl<'de, G: Game<View: Deserialize<'de>> + Deserialize<'de>> Visitor<'de> for RecordVisitor<G> {
    type Value = Record<G>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a saved game")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Record<G>, A::Error> {
        let NamedRecord {
            format,
            game,
            revision,
            setup,
            seed,
            start,
            opening,
            action_limit,
            entries,
        } = NamedRecord::<G>::deserialize(MapAccessDeserializer::new(fields))?;
        let opening = match (start, opening) {
            (Some(start), None) => start.into_opening(),
            (None, Some(opening)) => opening.map(|Format1View(view)| view),
            (Some(_), Some(_)) => return Err(Error::custom("it has both `start` and `opening`")),
            (None, None) if format == 1 => return Err(Error::missing_field("opening")),
            (None, None) => return Err(Error::missing_field("start")),
        };
        Ok(Record {
            format: migrated(format),
            game,
            revision,
            setup,
            seed,
            opening,
            action_limit,
            entries,
        })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Record<G>, A::Error> {
        let format = next_field(&mut fields, "format")?;
        let game = next_field(&mut fields, "game")?;
        let revision = next_field(&mut fields, "revision")?;
        let setup = next_field(&mut fields, "setup")?;
        let seed = next_field(&mut fields, "seed")?;
        let opening = match format {
            1 => {
                let opening: Option<Format1View<G::View>> = next_field(&mut fields, "opening")?;
                opening.map(|Format1View(view)| view)
            }
            _ => Start::into_opening(next_field(&mut fields, "start")?),
        };
        let action_limit = if format < 3 { None } else { next_field(&mut fields, "action_limit")? };
        let entries = next_field(&mut fields, "entries")?;
        Ok(Record {
            format: migrated(format),
            game,
            revision,
            setup,
            seed,
            opening,
            action_limit,
            entries,
        })
    }
}

fn next_field<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(
    fields: &mut A,
    name: &'static str,
) -> Result<T, A::Error> {
    fields.next_element()?.ok_or_else(|| Error::missing_field(name))
}

impl<'de, G: Game<View: Deserialize<'de>> + Deserialize<'de>> Deserialize<'de> for Record<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct(STRUCT_NAME, FIELDS, RecordVisitor(PhantomData))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Header", rename = "Record")]
struct HeaderFields {
    format: u16,
    game: String,
    revision: u16,
}

impl Serialize for Header {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        HeaderFields::serialize(self, serializer)
    }
}

struct HeaderVisitor;

impl<'de> Visitor<'de> for HeaderVisitor {
    type Value = Header;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a saved game")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Header, A::Error> {
        HeaderFields::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Header, A::Error> {
        let header = HeaderFields::deserialize(SeqAccessDeserializer::new(&mut fields))?;
        // MessagePack writes a struct as a list, and wants all of it read.
        while fields.next_element::<IgnoredAny>()?.is_some() {}
        Ok(header)
    }
}

impl<'de> Deserialize<'de> for Header {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct(STRUCT_NAME, HEADER_FIELDS, HeaderVisitor)
    }
}
