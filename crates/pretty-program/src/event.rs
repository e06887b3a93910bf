use core::fmt;

use crate::{Change, Seat, Space};

/// Something that happened. The game has no secrets, so every viewer gets the same events.
///
/// ```
/// use pretty_program::{Change, Event, Piece, Rules, Seat};
///
/// let change = Change::Add { index: 0, piece: Piece::Compiler };
/// let event = Event::Changed { seat: Seat::FIRST, change };
/// assert_eq!(Rules::default().teams.show(event).to_string(), r#"Purple: list.add("Compiler")"#);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[expect(missing_docs, reason = "each variant describes its fields")]
#[non_exhaustive]
pub enum Event {
    /// `seat` got `spin` in the contest for the first turn.
    SpunForFirst { seat: Seat, spin: u8 },
    /// `seat` won that contest.
    GoesFirst { seat: Seat },
    /// `seat` put its marker on the space with the index `at`.
    Placed { seat: Seat, at: u8 },
    /// `seat` got `spin`, and moved `to` the index of a `space`.
    Moved { seat: Seat, spin: u8, to: u8, space: Space },
    /// The list of `seat` went through `change`.
    Changed { seat: Seat, change: Change },
    /// `seat` won, on anyone's turn.
    Won { seat: Seat },
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::SpunForFirst { seat, spin } => {
                write!(f, "{seat} spins {spin} for the first turn")
            }
            Self::GoesFirst { seat } => write!(f, "{seat} goes first"),
            Self::Placed { seat, at } => write!(f, "{seat} starts on space {}", u16::from(at) + 1),
            Self::Moved { seat, spin, space, .. } => {
                write!(f, "{seat} spins {spin} and lands on {space}")
            }
            Self::Changed { seat, change } => write!(f, "{seat}: {change}"),
            Self::Won { seat } => write!(f, "{seat}: I have a Pretty Pretty Program!"),
        }
    }
}
