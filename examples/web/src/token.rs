//! The secret in a link.

use std::{fmt, num::ParseIntError, str::FromStr};

use anyhow::{Result, anyhow};

/// 128 random bits. Whoever has them has the seat.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Token(u128);

impl Token {
    pub(crate) fn new() -> Result<Self> {
        Ok(Self(u128::from_le_bytes(entropy()?)))
    }
}

/// Bytes from the operating system's random source.
pub(crate) fn entropy<const N: usize>() -> Result<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|error| anyhow!("no random bytes: {error}"))?;
    Ok(bytes)
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl FromStr for Token {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u128::from_str_radix(text, 16).map(Self)
    }
}

tabletop_common::serde_as_text!(Token);
