use core::{
    fmt,
    ops::{Index, IndexMut},
};

use crate::Bean;

/// How many there are of each bean, in no order. Its serde form maps beans to counts.
///
/// ```
/// use bohnanza_core::{Bean, Beans};
///
/// let beans = Beans::from_iter([Bean::Red, Bean::Blue, Bean::Red]);
/// assert_eq!((beans[Bean::Red], beans.to_string().as_str()), (2, "1 Blue, 2 Red"));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Beans([u8; Bean::ALL.len()]);

impl Beans {
    /// No beans.
    pub const EMPTY: Self = Self([0; Bean::ALL.len()]);

    /// So many of one bean.
    #[inline]
    pub fn of(count: u8, bean: Bean) -> Self {
        // A shift, because a store of one byte would stall the next read of the whole array.
        let bytes = (u128::from(count) << (u8::BITS * bean as u32)).to_le_bytes();
        Self(core::array::from_fn(|index| bytes[index]))
    }

    /// The number of cards.
    #[inline]
    pub fn len(self) -> usize {
        self.0.into_iter().map(usize::from).sum()
    }

    /// Whether there are no cards.
    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// Each bean that is present, with its count.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = (Bean, u8)> + Clone {
        // Stepping through the bits of a mask avoids a hard-to-predict branch for each absent bean.
        const { assert!(Bean::ALL.len() <= u16::BITS as usize, "the mask needs a wider type") };
        let mut present: u16 = 0;
        for bean in Bean::ALL {
            present |= u16::from(self[bean] > 0) << bean as u16;
        }
        core::iter::from_fn(move || {
            let bean = *Bean::ALL.get(present.trailing_zeros() as usize)?;
            // Clears the lowest bit.
            present &= present - 1;
            Some((bean, self[bean]))
        })
    }

    /// Each card.
    #[inline]
    pub fn cards(self) -> impl Iterator<Item = Bean> + Clone {
        self.iter().flat_map(|(bean, count)| core::iter::repeat_n(bean, count.into()))
    }

    /// Takes one card of `bean` out, if there is one.
    #[inline]
    pub(crate) fn remove(&mut self, bean: Bean) {
        self[bean] = self[bean].saturating_sub(1);
    }

    /// These without `others`, as far as they are here.
    #[inline]
    pub(crate) fn without(self, others: Self) -> Self {
        Self(Bean::ALL.map(|bean| self[bean].saturating_sub(others[bean])))
    }

    /// For each bean, the larger of the two counts.
    #[inline]
    pub(crate) fn union(self, others: Self) -> Self {
        Self(Bean::ALL.map(|bean| self[bean].max(others[bean])))
    }

    /// A bean of which there are more here than in `supply`.
    #[inline]
    pub(crate) fn beyond(self, supply: Self) -> Option<Bean> {
        Bean::ALL.into_iter().find(|&bean| self[bean] > supply[bean])
    }
}

impl Index<Bean> for Beans {
    type Output = u8;

    #[inline]
    fn index(&self, bean: Bean) -> &u8 {
        &self.0[bean as usize]
    }
}

impl IndexMut<Bean> for Beans {
    #[inline]
    fn index_mut(&mut self, bean: Bean) -> &mut u8 {
        &mut self.0[bean as usize]
    }
}

/// A count stops at 255, which no deck exceeds.
impl Extend<Bean> for Beans {
    #[inline]
    fn extend<I: IntoIterator<Item = Bean>>(&mut self, cards: I) {
        cards.into_iter().for_each(|bean| self[bean] = self[bean].saturating_add(1));
    }
}

impl FromIterator<Bean> for Beans {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Bean>>(cards: I) -> Self {
        let mut beans = Self::EMPTY;
        beans.extend(cards);
        beans
    }
}

/// `1 Blue, 2 Red`, or `nothing`.
impl fmt::Display for Beans {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("nothing");
        }
        let mut separator = "";
        for (bean, count) in self.iter() {
            write!(f, "{separator}{count} {bean}")?;
            separator = ", ";
        }
        Ok(())
    }
}

impl fmt::Debug for Beans {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

#[cfg(feature = "serde")]
mod stored {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use tabletop_common::stored::deserialize_unique_map;

    use crate::{Bean, Beans};

    impl Serialize for Beans {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            // Binary formats need the length first.
            let counts: arrayvec::ArrayVec<_, { Bean::ALL.len() }> = self.iter().collect();
            serializer.collect_map(counts)
        }
    }

    impl<'de> Deserialize<'de> for Beans {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let counts = deserialize_unique_map::<Bean, u8, D>(deserializer)?;
            Ok(Self(Bean::ALL.map(|bean| counts.get(&bean).copied().unwrap_or(0))))
        }
    }
}
