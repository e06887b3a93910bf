use core::convert::Infallible;

use rand::{TryRng, rngs::Xoshiro256PlusPlus};

use super::{Rng, Seed, SeededRng};

/// The RNG of playouts. It is seeded many times in each, and keeps no secret.
pub(crate) type QuickRng = Xoshiro256PlusPlus;

/// The RNG of one player. Deriving its seed takes longer than most moves, and many bots never
/// draw, so that waits for the first use.
pub(crate) struct PlayerRng {
    source: Source,
    rng: Option<SeededRng>,
}

enum Source {
    Child {
        parent: Seed,
        index: u64,
    },
    /// A playout draws from this directly, until its player asks for a [`SeededRng`].
    Quick(QuickRng),
}

impl PlayerRng {
    /// The RNG whose seed is `parent.child(index)`.
    #[inline]
    pub(crate) fn new(parent: Seed, index: u64) -> Self {
        Self { source: Source::Child { parent, index }, rng: None }
    }

    #[inline]
    pub(crate) fn from_quick_rng(rng: QuickRng) -> Self {
        Self { source: Source::Quick(rng), rng: None }
    }

    /// Equals an assignment of [`from_quick_rng`](Self::from_quick_rng), but writes only the parts that are in use.
    #[inline]
    pub(crate) fn reseed(&mut self, rng: QuickRng) {
        self.source = Source::Quick(rng);
        self.rng = None;
    }

    #[inline]
    pub(crate) fn get(&mut self) -> &mut SeededRng {
        self.rng.get_or_insert_with(|| self.source.create_rng())
    }
}

impl Source {
    #[cold]
    fn create_rng(&mut self) -> SeededRng {
        match self {
            Self::Child { parent, index } => SeededRng::new(parent.child(*index)),
            Self::Quick(rng) => SeededRng::new(rng.next_u64()),
        }
    }
}

/// For code that may well draw nothing. At a table, these are the words that [`PlayerRng::get`] returns.
impl TryRng for PlayerRng {
    type Error = Infallible;

    #[inline(always)]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        match (&mut self.rng, &mut self.source) {
            (Some(rng), _) => rng.try_next_u32(),
            (None, Source::Quick(rng)) => rng.try_next_u32(),
            (None, Source::Child { .. }) => self.get().try_next_u32(),
        }
    }

    #[inline(always)]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        match (&mut self.rng, &mut self.source) {
            (Some(rng), _) => rng.try_next_u64(),
            (None, Source::Quick(rng)) => rng.try_next_u64(),
            (None, Source::Child { .. }) => self.get().try_next_u64(),
        }
    }

    #[inline]
    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.get().try_fill_bytes(bytes)
    }
}
