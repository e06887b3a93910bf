use core::fmt;

use tabletop_common::{Rng, up_to};

use crate::Guesser;

/// The secret, which `Debug` does not show.
#[derive(Clone, Copy)]
pub(crate) struct Count {
    pub(crate) items: u32,
}

impl Count {
    /// One of the counts that `guesser` allows, each equally likely.
    #[inline]
    pub(crate) fn draw(guesser: &Guesser, rng: &mut (impl Rng + ?Sized)) -> Self {
        Self { items: guesser.low + up_to(rng, guesser.high - guesser.low) }
    }
}

impl fmt::Debug for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
