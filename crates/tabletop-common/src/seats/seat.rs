use core::{fmt, ops::RangeInclusive};

/// A place at the table.
///
/// Code and serde count seats from 0, as arrays do. Text for people counts from 1: the first seat
/// displays as `Seat 1`, which [`Names::show`](crate::Names::show) replaces with a name.
///
/// ```
/// use tabletop_common::Seat;
///
/// let [first, second, ..] = Seat::ALL;
/// assert_eq!((first.next(2), second.next(2)), (second, first));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct Seat(u8);

impl Seat {
    /// The most seats that a game can have.
    pub const MAX_COUNT: u8 = 8;
    /// Every seat, clockwise.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];
    /// The seat with index 0.
    pub const FIRST: Self = Self(0);

    /// The seat with this index, counted from 0, if it is below [`Seat::MAX_COUNT`].
    #[inline]
    pub const fn new(index: usize) -> Option<Self> {
        if index < Self::MAX_COUNT as usize { Some(Self(index as u8)) } else { None }
    }

    /// The seats of a game for `seats`, clockwise from the first.
    #[inline]
    pub fn all(seats: u8) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..seats.min(Self::MAX_COUNT)).map(Self)
    }

    /// Its position, counted from 0.
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder changes nothing. It tells the compiler that indexing needs no bounds check.
        (self.0 % Self::MAX_COUNT) as usize
    }

    /// The next seat clockwise in a game for `seats`.
    #[inline]
    #[must_use]
    pub const fn next(self, seats: u8) -> Self {
        if self.0 + 1 < seats { Self((self.0 + 1) % Self::MAX_COUNT) } else { Self::FIRST }
    }

    /// The seats of a game for `seats`, clockwise from this one.
    #[inline]
    pub fn clockwise(self, seats: u8) -> impl Iterator<Item = Self> + Clone {
        core::iter::successors(Some(self), move |seat| Some(seat.next(seats))).take(seats.into())
    }

    /// Whether a game for `seats` has this seat.
    #[inline]
    pub const fn is_among(self, seats: u8) -> bool {
        self.0 < seats
    }

    pub(crate) fn label(self) -> &'static str {
        str::from_utf8(&LABELS[self.index()]).unwrap_or_default()
    }

    /// The seat whose own label `text` is. Other text with the same letters lies elsewhere in memory.
    pub(crate) fn with_label_at(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|seat| core::ptr::eq(seat.label(), text))
    }
}

/// These are bytes in a `static`, because equal string literals may share one address.
static LABELS: [[u8; 6]; Seat::ALL.len()] = [
    *b"Seat 1", *b"Seat 2", *b"Seat 3", *b"Seat 4", *b"Seat 5", *b"Seat 6", *b"Seat 7", *b"Seat 8",
];

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.label())
    }
}

/// As `Display`, so that a failed test has one numbering.
impl fmt::Debug for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Seat {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        use serde::de::{Error, Unexpected};
        let index = u8::deserialize(deserializer)?;
        Self::new(index.into()).ok_or_else(|| {
            Error::invalid_value(Unexpected::Unsigned(index.into()), &"a seat from 0 to 7")
        })
    }
}

/// A number of seats that a game is not for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct SeatCountError {
    /// The number that was asked for.
    pub found: usize,
    /// The fewest seats allowed.
    pub min: u8,
    /// The most seats allowed.
    pub max: u8,
}

impl fmt::Display for SeatCountError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { found, min, max } = self;
        if min == max {
            write!(f, "these rules are for {min} seats, not {found}")
        } else {
            write!(f, "these rules are for {min} to {max} seats, not {found}")
        }
    }
}

impl SeatCountError {
    /// Checks a number of seats.
    ///
    /// # Errors
    /// If `found` is outside `allowed`.
    pub fn check(found: impl Into<usize>, allowed: RangeInclusive<u8>) -> Result<(), Self> {
        let found = found.into();
        let min = *allowed.start();
        let max = *allowed.end();
        if found < min.into() || found > max.into() {
            return Err(Self { found, min, max });
        }
        Ok(())
    }
}
