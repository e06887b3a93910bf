use core::fmt;

/// A set of positions in a hand, counted from 0 at the front. Its serde form is a list.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Positions {
    /// A bit for each position.
    words: [u64; 4],
}

const WORD_BITS: u8 = u64::BITS as u8;

impl Positions {
    /// Whether `position` is in the set.
    #[inline]
    pub fn contains(&self, position: u8) -> bool {
        self.words[usize::from(position / WORD_BITS)] & (1 << (position % WORD_BITS)) != 0
    }

    /// The positions, from the front.
    pub fn iter(mut self) -> impl Iterator<Item = u8> {
        core::iter::from_fn(move || {
            let index = self.words.iter().position(|&word| word != 0)?;
            let word = &mut self.words[index];
            let bit = word.trailing_zeros() as u8;
            *word &= !(1 << bit);
            Some(index as u8 * WORD_BITS + bit)
        })
    }

    #[inline]
    pub(crate) fn insert(&mut self, position: u8) {
        self.words[usize::from(position / WORD_BITS)] |= 1 << (position % WORD_BITS);
    }
}

impl FromIterator<u8> for Positions {
    fn from_iter<I: IntoIterator<Item = u8>>(positions: I) -> Self {
        let mut set = Self::default();
        positions.into_iter().for_each(|position| set.insert(position));
        set
    }
}

impl fmt::Debug for Positions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

tabletop_common::serde_as_list! {
    Positions: [u8; 256],
    to_items: |set| set.iter(),
    from_items: |positions| positions.into_iter().collect::<Self>(),
}
