use core::{fmt, str::FromStr};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const WORDS_PER_SEED: u128 = 8;

/// The 32 bytes that decide all chance in a game. Whoever knows them knows every secret.
///
/// A `u64` converts to a seed, for tests and play at home. A server takes all 32 bytes from its
/// own entropy, because small numbers can be guessed. `Display`, `FromStr` and serde use 64
/// hexadecimal digits. `Debug` shows nothing.
///
/// ```
/// use tabletop_common::Seed;
///
/// let seed = Seed::from([7; 32]);
/// assert_eq!(seed.to_string().parse(), Ok(seed));
/// assert_eq!(format!("{seed:?}"), "Seed(..)");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Seed(pub(super) [u8; 32]);

impl Seed {
    /// The `index`th seed derived from this one. It reveals neither its parent nor its siblings.
    ///
    /// ```
    /// # use tabletop_common::Seed;
    /// let tournament = Seed::from(7);
    /// assert_ne!(tournament.child(0), tournament.child(1));
    /// ```
    #[must_use]
    pub fn child(&self, index: u64) -> Self {
        let mut cipher = ChaCha8Rng::from_seed(self.0);
        // Games draw from stream 0, so no child overlaps their dice.
        cipher.set_stream(1);
        cipher.set_word_pos(u128::from(index) * WORDS_PER_SEED);
        let mut bytes = [0; 32];
        cipher.fill_bytes(&mut bytes);
        Self(bytes)
    }

    /// The number that this seed was made from, if it was made from one.
    pub fn as_u64(&self) -> Option<u64> {
        let (number, rest) = self.0.split_first_chunk()?;
        if rest.iter().all(|&byte| byte == 0) { Some(u64::from_le_bytes(*number)) } else { None }
    }
}

impl From<[u8; 32]> for Seed {
    fn from(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&number.to_le_bytes());
        Self(bytes)
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

/// Text that is not a [`Seed`]. The error does not quote it, since it may be most of a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a seed is 64 hexadecimal digits")]
pub struct ParseSeedError;

impl FromStr for Seed {
    type Err = ParseSeedError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut characters = text.trim().chars();
        let mut next_digit = || characters.next()?.to_digit(16);
        let mut bytes = [0; 32];
        for byte in &mut bytes {
            let high = next_digit().ok_or(ParseSeedError)?;
            let low = next_digit().ok_or(ParseSeedError)?;
            *byte = (high * 16 + low) as u8;
        }
        if characters.next().is_some() { Err(ParseSeedError) } else { Ok(Self(bytes)) }
    }
}

crate::serde_as_text!(Seed);
