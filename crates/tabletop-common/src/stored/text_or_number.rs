use core::{fmt, str::FromStr};

use serde::de::{Deserialize, Deserializer, Error, Unexpected, Visitor};

/// Deserializes a value that is text in readable formats, and a number `N` in the others.
///
/// Inside a tagged enum, serde calls every format readable. So there a number is taken too. It needs
/// the `serde` feature.
///
/// # Errors
/// If the text does not parse, or `from_number` gives `None`.
pub fn deserialize_text_or_number<'de, T, N, D>(
    deserializer: D,
    expected: &'static str,
    from_number: fn(N) -> Option<T>,
) -> Result<T, D::Error>
where
    T: FromStr<Err: fmt::Display>,
    N: Deserialize<'de> + TryFrom<u64> + Into<u64>,
    D: Deserializer<'de>,
{
    let visitor = TextOrNumber { expected, from_number };
    if deserializer.is_human_readable() {
        deserializer.deserialize_any(visitor)
    } else {
        visitor.visit_u64(N::deserialize(deserializer)?.into())
    }
}

struct TextOrNumber<T, N> {
    expected: &'static str,
    from_number: fn(N) -> Option<T>,
}

impl<T: FromStr<Err: fmt::Display>, N: TryFrom<u64>> Visitor<'_> for TextOrNumber<T, N> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.expected)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<T, E> {
        let value = N::try_from(number).ok().and_then(self.from_number);
        value.ok_or_else(|| E::invalid_value(Unexpected::Unsigned(number), &self))
    }
}
