//! The promised formats, behind one interface.

use std::{error::Error, fmt::Debug};

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{self, DeserializeOwned},
};

pub(crate) type Fallible<T> = Result<T, Box<dyn Error>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Format {
    Json,
    Toml,
    MessagePack,
    MessagePackWithNames,
    Cbor,
    Postcard,
    Ron,
    RonWithStructNames,
}

impl Format {
    pub(crate) const ALL: [Self; 8] = [
        Self::Json,
        Self::Toml,
        Self::MessagePack,
        Self::MessagePackWithNames,
        Self::Cbor,
        Self::Postcard,
        Self::Ron,
        Self::RonWithStructNames,
    ];

    pub(crate) fn write(self, value: &dyn erased_serde::Serialize) -> Fallible<Vec<u8>> {
        Ok(match self {
            Self::Json => serde_json::to_vec(value)?,
            Self::Toml => toml::to_string(value)?.into(),
            Self::MessagePack => rmp_serde::to_vec(value)?,
            Self::MessagePackWithNames => rmp_serde::to_vec_named(value)?,
            Self::Cbor => {
                let mut bytes = Vec::new();
                ciborium::into_writer(value, &mut bytes)?;
                bytes
            }
            Self::Postcard => postcard::to_vec(value)?,
            Self::Ron => ron::to_string(value)?.into(),
            Self::RonWithStructNames => {
                let config = ron::ser::PrettyConfig::new().struct_names(true);
                ron::ser::to_string_pretty(value, config)?.into()
            }
        })
    }

    pub(crate) fn read<T: DeserializeOwned>(self, bytes: &[u8]) -> Fallible<T> {
        let Erased(value) = match self {
            Self::Json => serde_json::from_slice(bytes)?,
            Self::Toml => toml::from_slice(bytes)?,
            Self::MessagePack | Self::MessagePackWithNames => rmp_serde::from_slice(bytes)?,
            Self::Cbor => ciborium::from_reader(bytes)?,
            Self::Postcard => postcard::from_bytes(bytes)?,
            Self::Ron | Self::RonWithStructNames => ron::de::from_bytes(bytes)?,
        };
        Ok(value)
    }

    /// A tagged enum is read without knowing its types, which postcard and RON cannot do.
    fn has_tagged_enums(self) -> bool {
        !matches!(self, Self::Postcard | Self::Ron | Self::RonWithStructNames)
    }

    #[track_caller]
    fn copy<W: Serialize + Debug, R: DeserializeOwned>(self, value: &W) -> R {
        let copy = self.write(value).and_then(|bytes| self.read(&bytes));
        copy.unwrap_or_else(|error| panic!("{self:?}: {error}, for {value:?}"))
    }
}

/// Reads a `T` through dynamic dispatch, so that its code is compiled once and not once for each format.
struct Erased<T>(T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Erased<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut deserializer = <dyn erased_serde::Deserializer>::erase(deserializer);
        erased_serde::deserialize(&mut deserializer).map(Self).map_err(de::Error::custom)
    }
}

/// The top of a TOML file is a table, so there other values need a field to stand in.
#[derive(Debug, Serialize, Deserialize)]
struct Field<T> {
    value: T,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type")]
pub(crate) enum Tagged<T> {
    Message { value: T },
}

/// `value` after each format: alone, in a field, and inside a tagged enum.
#[track_caller]
pub(crate) fn copies<T: Serialize + DeserializeOwned + Debug>(value: &T) -> Vec<T> {
    let is_table = serde_json::to_value(value).unwrap().is_object();
    let mut copies = Vec::new();
    for format in Format::ALL {
        if format != Format::Toml || is_table {
            copies.push(format.copy(value));
        }
        let Field { value: copy } = format.copy(&Field { value });
        copies.push(copy);
        if format.has_tagged_enums() {
            let Tagged::Message { value: copy } = format.copy(&Tagged::Message { value });
            copies.push(copy);
        }
    }
    copies
}

#[track_caller]
pub(crate) fn assert_survives<T: Serialize + DeserializeOwned + Debug + PartialEq>(value: &T) {
    for copy in copies(value) {
        assert_eq!(copy, *value);
    }
}
