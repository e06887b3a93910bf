use core::fmt;

use super::Seat;

/// A set of seats in one byte. Its serde form is a list.
///
/// ```
/// use tabletop_common::seats::{Seat, SeatSet};
///
/// let mut seats: SeatSet = Seat::all(3).collect();
/// seats.remove(Seat::FIRST);
/// assert_eq!(seats.to_string(), "Seat 2 and Seat 3");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SeatSet(u8);

impl SeatSet {
    /// No seats.
    pub const EMPTY: Self = Self(0);

    #[inline]
    pub(crate) const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    #[inline]
    pub(crate) const fn to_bits(self) -> u8 {
        self.0
    }

    /// Whether `seat` is in the set.
    #[inline]
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 & (1 << seat.index()) != 0
    }

    /// Adds `seat`.
    #[inline]
    pub const fn insert(&mut self, seat: Seat) {
        self.0 |= 1 << seat.index();
    }

    /// Takes `seat` out.
    #[inline]
    pub const fn remove(&mut self, seat: Seat) {
        self.0 &= !(1 << seat.index());
    }

    /// The number of seats in the set.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no seats.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The seats, clockwise from the first.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Seat> + Clone {
        core::iter::from_fn(move || {
            let seat = Seat::new(self.0.trailing_zeros() as usize)?;
            self.remove(seat);
            Some(seat)
        })
    }
}

impl From<Seat> for SeatSet {
    #[inline]
    fn from(seat: Seat) -> Self {
        Self(1 << seat.index())
    }
}

impl FromIterator<Seat> for SeatSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        let mut set = Self::EMPTY;
        seats.into_iter().for_each(|seat| set.insert(seat));
        set
    }
}

impl fmt::Debug for SeatSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// `Seat 1, Seat 2 and Seat 4`, or `Nobody`.
impl fmt::Display for SeatSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("Nobody");
        }
        for (place, seat) in self.iter().enumerate() {
            match place {
                0 => write!(f, "{seat}")?,
                _ if place + 1 == self.len() => write!(f, " and {seat}")?,
                _ => write!(f, ", {seat}")?,
            }
        }
        Ok(())
    }
}

crate::serde_as_list! {
    SeatSet: [Seat; Seat::ALL.len()],
    to_items: |set| set.iter(),
    from_items: |seats| seats.into_iter().collect::<Self>(),
}
