use core::fmt;

use crate::seats::{Seat, SeatSet, Viewer};

/// Who sees something. The referee always does.
///
/// ```
/// use tabletop_common::{Seat, Viewer, hidden::Audience};
///
/// let owner = Audience::from(Seat::FIRST);
/// assert!(owner.includes(Seat::FIRST.into()) && !owner.includes(Viewer::Spectator));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Audience {
    /// All seats and the spectators.
    Everyone,
    /// These seats, and no spectator.
    Seats(SeatSet),
}

impl Audience {
    /// Only the referee.
    pub const NOBODY: Self = Self::Seats(SeatSet::EMPTY);

    /// Whether `viewer` is in the audience.
    #[inline]
    pub fn includes(self, viewer: Viewer) -> bool {
        match (self, viewer) {
            (Self::Everyone, _) | (_, Viewer::Referee) => true,
            (Self::Seats(seats), Viewer::Seat(seat)) => seats.contains(seat),
            (Self::Seats(_), Viewer::Spectator) => false,
        }
    }
}

impl From<Seat> for Audience {
    #[inline]
    fn from(seat: Seat) -> Self {
        Self::Seats(seat.into())
    }
}

impl From<SeatSet> for Audience {
    #[inline]
    fn from(seats: SeatSet) -> Self {
        Self::Seats(seats)
    }
}

impl<const N: usize> From<[Seat; N]> for Audience {
    #[inline]
    fn from(seats: [Seat; N]) -> Self {
        Self::Seats(seats.into_iter().collect())
    }
}

/// `everyone`, `nobody`, or a list of seats.
impl fmt::Display for Audience {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Everyone => f.write_str("everyone"),
            Self::NOBODY => f.write_str("nobody"),
            Self::Seats(seats) => seats.fmt(f),
        }
    }
}

/// An [`Audience`] as a bit mask, so that union and intersection are one instruction each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AudienceMask(u16);

impl AudienceMask {
    /// It has a bit for the spectators, above those of the seats.
    pub(crate) const EVERYONE: Self = Self((2 << Seat::MAX_COUNT) - 1);
    pub(crate) const NOBODY: Self = Self(0);

    #[inline]
    pub(crate) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub(crate) fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl From<Audience> for AudienceMask {
    #[inline]
    fn from(audience: Audience) -> Self {
        match audience {
            Audience::Everyone => Self::EVERYONE,
            Audience::Seats(seats) => Self(seats.to_bits().into()),
        }
    }
}

impl From<AudienceMask> for Audience {
    #[inline]
    fn from(AudienceMask(bits): AudienceMask) -> Self {
        bits.try_into().map_or(Self::Everyone, |bits| Self::Seats(SeatSet::from_bits(bits)))
    }
}
