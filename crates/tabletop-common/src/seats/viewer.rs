use super::Seat;

/// Who is looking at a game, which decides what they are shown.
///
/// ```
/// use tabletop_common::{Seat, Viewer};
///
/// let [ann, bo, ..] = Seat::ALL;
/// assert!(Viewer::Seat(ann).sees(ann) && Viewer::Referee.sees(ann));
/// assert!(!Viewer::Seat(bo).sees(ann) && !Viewer::Spectator.sees(ann));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Viewer {
    /// A player, who sees what is public and their own secrets.
    Seat(Seat),
    /// An onlooker, who sees what is public.
    Spectator,
    /// The host, who sees everything.
    Referee,
}

impl Viewer {
    /// Whether this viewer may see the secrets of `owner`.
    #[inline]
    pub fn sees(self, owner: Seat) -> bool {
        self == Self::Referee || self == Self::Seat(owner)
    }
}

impl From<Seat> for Viewer {
    #[inline]
    fn from(seat: Seat) -> Self {
        Self::Seat(seat)
    }
}
