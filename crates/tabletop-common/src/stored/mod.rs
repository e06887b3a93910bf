//! Help with the serde forms of your own types.
//!
//! The functions here need the `serde` feature. Without it, the macros
//! [`serde_as_text!`](crate::serde_as_text), [`serde_as_list!`](crate::serde_as_list) and
//! [`serde_as_setup!`](crate::serde_as_setup) expand to nothing.

// `serde_with` has forms like these. Its error for a repeated key does not name the key, which the
// author of a rules file needs, and it would be one more dependency for every user.

mod as_list;
pub(crate) mod as_setup;
pub(crate) mod as_text;
#[cfg(feature = "serde")]
mod replay;
#[cfg(feature = "schema")]
mod schema_as;
#[cfg(feature = "serde")]
mod text_or_number;
#[cfg(feature = "serde")]
mod unique_map;
#[cfg(feature = "serde")]
pub(crate) mod versioned;

#[cfg(feature = "serde")]
pub use {text_or_number::deserialize_text_or_number, unique_map::deserialize_unique_map};

/// With `#[serde(default)]`, tells a field that is there from one that is missing.
///
/// # Errors
/// Those of the deserializer.
#[cfg(feature = "serde")]
pub fn deserialize_present<'de, T, D>(deserializer: D) -> Result<Option<T>, D::Error>
where
    T: serde::Deserialize<'de>,
    D: serde::Deserializer<'de>,
{
    T::deserialize(deserializer).map(Some)
}

/// Implements `Serialize` and `Deserialize` from the bodies of their methods. There are two versions
/// of it, because a `cfg` inside a macro would test the features of the calling crate.
#[cfg(feature = "serde")]
#[doc(hidden)]
#[macro_export]
macro_rules! __serde_impls {
    ($type:ty, |$value:ident, $serializer:ident| $write:expr, |$deserializer:ident| $read:expr) => {
        const _: () = {
            use ::core::result::Result;
            use $crate::__private::serde::{Deserialize, Deserializer, Serialize, Serializer};

            impl Serialize for $type {
                fn serialize<S: Serializer>(&self, $serializer: S) -> Result<S::Ok, S::Error> {
                    let $value = self;
                    $write
                }
            }

            impl<'de> Deserialize<'de> for $type {
                fn deserialize<D: Deserializer<'de>>($deserializer: D) -> Result<Self, D::Error> {
                    $read
                }
            }
        };
    };
}

#[cfg(not(feature = "serde"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __serde_impls {
    ($($ignored:tt)*) => {};
}
