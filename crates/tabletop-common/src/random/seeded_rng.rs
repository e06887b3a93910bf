use core::{convert::Infallible, fmt};

use rand::{SeedableRng, TryRng};
use rand_chacha::ChaCha8Rng;

use super::Seed;

/// A `rand::Rng` that gives the same words on every platform and in every release: ChaCha8.
///
/// Its serde form holds the seed, so keep that as secret as the seed itself.
///
/// ```
/// use tabletop_common::{SeededRng, up_to};
///
/// let mut rng = SeededRng::new(42);
/// assert_eq!([up_to(&mut rng, 99), up_to(&mut rng, 99)], [9, 34]);
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct SeededRng(ChaCha8Rng);

impl SeededRng {
    /// Starts the words of a [`Seed`], a `u64` or 32 bytes.
    pub fn new(seed: impl Into<Seed>) -> Self {
        Self(ChaCha8Rng::from_seed(seed.into().0))
    }
}

impl TryRng for SeededRng {
    type Error = Infallible;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.0.try_next_u32()
    }

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.0.try_next_u64()
    }

    #[inline]
    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.0.try_fill_bytes(bytes)
    }
}

impl fmt::Debug for SeededRng {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SeededRng(..)")
    }
}

// `rand_chacha`'s own `serde` feature would link `std`.
#[cfg(feature = "serde")]
mod stored {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Seed, SeededRng};

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Stored {
        seed: Seed,
        words_drawn: u64,
    }

    impl Serialize for SeededRng {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let words_drawn =
                self.0.get_word_pos().try_into().map_err(serde::ser::Error::custom)?;
            Stored { seed: Seed(self.0.get_seed()), words_drawn }.serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for SeededRng {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let Stored { seed, words_drawn } = Stored::deserialize(deserializer)?;
            let mut rng = Self::new(seed);
            rng.0.set_word_pos(words_drawn.into());
            Ok(rng)
        }
    }
}
