use core::{
    fmt,
    hash::{Hash, Hasher},
    ops::{Index, IndexMut},
};

use super::Seat;

/// One value for each seat of a game, stored inline. Its serde form is a list.
///
/// Indexing never panics. A seat that the game lacks has a spare value, which is never listed,
/// compared or saved.
///
/// ```
/// use tabletop_common::{BySeat, Seat};
///
/// let mut coins = BySeat::<u32>::new(3);
/// coins[Seat::FIRST] += 2;
/// assert_eq!(coins.values(), [2, 0, 0]);
/// ```
#[derive(Clone, Copy)]
pub struct BySeat<T> {
    values: [T; Seat::MAX_COUNT as usize],
    seats: u8,
}

impl<T: Default> BySeat<T> {
    /// The default value for each of `seats` seats, up to [`Seat::MAX_COUNT`].
    #[inline]
    pub fn new(seats: u8) -> Self {
        Self { values: Default::default(), seats: seats.min(Seat::MAX_COUNT) }
    }

    /// Asks for each seat's value, clockwise.
    #[inline]
    pub fn from_fn(seats: u8, mut value: impl FnMut(Seat) -> T) -> Self {
        let mut all = Self::new(seats);
        Seat::all(seats).for_each(|seat| all[seat] = value(seat));
        all
    }
}

impl<T> BySeat<T> {
    /// The number of seats.
    #[inline]
    pub fn seats(&self) -> u8 {
        self.seats
    }

    /// Whether it has a value for each of exactly `seats` seats, and all of `named` are among them.
    /// This is the first check of a view, whose seats may be those of another game.
    #[inline]
    pub fn fits(&self, seats: u8, named: impl IntoIterator<Item = Seat>) -> bool {
        self.seats == seats && named.into_iter().all(|seat| seat.is_among(seats))
    }

    /// The values, clockwise.
    #[inline]
    pub fn values(&self) -> &[T] {
        &self.values[..self.seats.into()]
    }

    /// Each seat with its value, clockwise.
    #[inline]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Seat, &T)> + Clone {
        Seat::all(self.seats).map(|seat| (seat, &self[seat]))
    }
}

impl<T: Default, const N: usize> From<[T; N]> for BySeat<T> {
    fn from(values: [T; N]) -> Self {
        const { assert!(N <= Seat::MAX_COUNT as usize, "too many seats") };
        let mut values = values.into_iter();
        Self::from_fn(N as u8, |_| values.next().unwrap_or_default())
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self.values[seat.index()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.values[seat.index()]
    }
}

impl<T: PartialEq> PartialEq for BySeat<T> {
    fn eq(&self, other: &Self) -> bool {
        self.values() == other.values()
    }
}

impl<T: Eq> Eq for BySeat<T> {}

impl<T: Hash> Hash for BySeat<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.values().hash(hasher);
    }
}

impl<T: fmt::Debug> fmt::Debug for BySeat<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.values().fmt(f)
    }
}

#[cfg(feature = "serde")]
mod stored {
    use arrayvec::ArrayVec;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{BySeat, Seat};

    impl<T: Serialize> Serialize for BySeat<T> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            self.values().serialize(serializer)
        }
    }

    impl<'de, T: Deserialize<'de> + Default> Deserialize<'de> for BySeat<T> {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let list = ArrayVec::<T, { Seat::MAX_COUNT as usize }>::deserialize(deserializer)?;
            let mut values = list.into_iter();
            Ok(Self::from_fn(values.len() as u8, |_| values.next().unwrap_or_default()))
        }
    }
}
