/// Makes a type's `Display` and `FromStr` its serde form, when the `serde` feature is on.
///
/// ```
/// # use std::{fmt, num::ParseIntError, str::FromStr};
/// struct Bid(u8);
/// # impl fmt::Display for Bid {
/// #     fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result { write!(f, "bid {}", self.0) }
/// # }
/// # impl FromStr for Bid {
/// #     type Err = ParseIntError;
/// #     fn from_str(text: &str) -> Result<Self, ParseIntError> { text.trim_start_matches("bid ").parse().map(Bid) }
/// # }
///
/// tabletop_common::serde_as_text!(Bid);
///
/// assert_eq!(serde_json::to_string(&Bid(3))?, r#""bid 3""#);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[macro_export]
macro_rules! serde_as_text {
    ($type:ty) => {
        $crate::__serde_impls! {
            $type,
            |value, serializer| serializer.collect_str(value),
            |deserializer| $crate::__private::deserialize_text(deserializer)
        }
    };
}

/// Deserializes a string and parses it.
///
/// # Errors
/// If the value is no string, or does not parse.
#[cfg(feature = "serde")]
pub fn deserialize_text<'de, T, D>(deserializer: D) -> Result<T, D::Error>
where
    T: core::str::FromStr<Err: core::fmt::Display>,
    D: serde::Deserializer<'de>,
{
    use core::{fmt, marker::PhantomData, str::FromStr};

    struct Text<T>(PhantomData<T>);

    impl<T: FromStr<Err: fmt::Display>> serde::de::Visitor<'_> for Text<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a string")
        }

        fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<T, E> {
            text.parse().map_err(E::custom)
        }
    }

    deserializer.deserialize_str(Text(PhantomData))
}
