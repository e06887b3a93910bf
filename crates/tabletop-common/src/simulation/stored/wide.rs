//! 128-bit numbers in a form that survives every format.
//!
//! JavaScript rounds such numbers, TOML has none, and serde cannot carry them through a tagged
//! enum. So readable formats get decimal text, and the others a tuple of LEB128 bytes. In postcard
//! those are the very bytes of its own 128-bit integers.

use alloc::vec::Vec;
use core::{fmt, marker::PhantomData, str::FromStr};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, SeqAccess, Unexpected, Visitor},
    ser::SerializeTuple,
};

const DIGIT_BITS: u32 = 7;
/// Set in each byte but the last.
const MORE: u8 = 1 << DIGIT_BITS;
const MAX_BYTES: u32 = u128::BITS.div_ceil(DIGIT_BITS);

pub(super) struct Wide<T>(pub(super) T);

/// A number that maps to an unsigned one, which is small if its magnitude is.
pub(super) trait Number: Copy + fmt::Display + FromStr {
    fn to_unsigned(self) -> u128;
    fn from_unsigned(unsigned: u128) -> Self;
}

impl Number for u128 {
    fn to_unsigned(self) -> u128 {
        self
    }

    fn from_unsigned(unsigned: u128) -> Self {
        unsigned
    }
}

/// The zigzag encoding: 0, -1, 1, -2 become 0, 1, 2, 3.
impl Number for i128 {
    fn to_unsigned(self) -> u128 {
        ((self << 1) ^ (self >> (Self::BITS - 1))).cast_unsigned()
    }

    fn from_unsigned(unsigned: u128) -> Self {
        (unsigned >> 1).cast_signed() ^ -(unsigned & 1).cast_signed()
    }
}

impl<T: Number> Serialize for Wide<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return serializer.collect_str(&self.0);
        }
        let mut bytes = Vec::new();
        let mut rest = self.0.to_unsigned();
        while rest >= u128::from(MORE) {
            bytes.push(rest as u8 | MORE);
            rest >>= DIGIT_BITS;
        }
        bytes.push(rest as u8);

        let mut tuple = serializer.serialize_tuple(bytes.len())?;
        for byte in &bytes {
            tuple.serialize_element(byte)?;
        }
        tuple.end()
    }
}

impl<'de, T: Number> Deserialize<'de> for Wide<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Inside a tagged enum, serde calls every format readable. So both forms can arrive there.
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(WideVisitor(PhantomData))
        } else {
            deserializer.deserialize_tuple(MAX_BYTES as usize, WideVisitor(PhantomData))
        }
    }
}

struct WideVisitor<T>(PhantomData<T>);

impl<'de, T: Number> Visitor<'de> for WideVisitor<T> {
    type Value = Wide<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a 128-bit number, as text or as LEB128 bytes")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Wide<T>, E> {
        text.parse().map(Wide).map_err(|_| E::invalid_value(Unexpected::Str(text), &self))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut bytes: A) -> Result<Wide<T>, A::Error> {
        let mut unsigned = 0;
        for place in 0..MAX_BYTES {
            let Some(byte) = bytes.next_element::<u8>()? else { break };
            let digit = u128::from(byte & !MORE);
            let shift = place * DIGIT_BITS;
            if digit.leading_zeros() < shift {
                break;
            }
            unsigned |= digit << shift;
            if byte & MORE == 0 {
                return Ok(Wide(T::from_unsigned(unsigned)));
            }
        }
        Err(Error::invalid_value(Unexpected::Seq, &self))
    }
}
