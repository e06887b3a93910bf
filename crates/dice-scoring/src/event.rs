use core::fmt;

use crate::{Dice, Face, Keep, Points, Seat};

/// Something that happened. Dice hold no secrets, so every viewer gets the same events.
///
/// ```
/// use dice_scoring::{Event, Seat};
///
/// let event = Event::Threw { seat: Seat::FIRST, dice: "155".parse()? };
/// assert_eq!(event.to_string(), "Seat 1 throws 1,5,5");
/// # Ok::<(), dice_scoring::ParseDiceError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[expect(missing_docs, reason = "each variant describes its fields")]
#[non_exhaustive]
pub enum Event {
    /// `seat` threw `dice`.
    Threw { seat: Seat, dice: Dice },
    /// `seat` set `keep` aside.
    Kept { seat: Seat, keep: Keep },
    /// `seat` held three of `face`, to throw the other dice again.
    Challenged { seat: Seat, face: Face },
    /// The challenge of `seat` came off, and `dice` count as one throw.
    WonChallenge { seat: Seat, dice: Dice },
    /// The turn of `seat` ended, and changed its total by `points` to `total`.
    TurnEnded { seat: Seat, ending: Ending, points: Points, total: Points },
    /// `seat` reached the target, and each other seat has one more turn.
    FinalRound { seat: Seat },
    /// `seat` took over `points`, to throw the `dice` that the last bank left.
    TookOver { seat: Seat, points: Points, dice: u8 },
}

/// How a turn ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Ending {
    /// The seat banked.
    Bank,
    /// A throw had no keep.
    Bust,
    /// A challenge did not show its face.
    LostChallenge,
    /// The seat banked, but missed an exact target and so booked 0.
    Overshoot,
    /// A throw held a winning group, which ends the game and books 0.
    WinningThrow,
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Threw { seat, dice } => write!(f, "{seat} throws {dice}"),
            Self::Kept { seat, keep } => {
                write!(f, "{seat} keeps {} for {}", keep.dice, keep.points)
            }
            Self::Challenged { seat, face } => write!(f, "{seat} challenges for a fourth {face}"),
            Self::WonChallenge { seat, dice } => write!(f, "{seat} wins the challenge with {dice}"),
            Self::TurnEnded { seat, ending, points, total } => {
                let cost = points.unsigned_abs();
                match ending {
                    Ending::Bank => write!(f, "{seat} banks {points}"),
                    Ending::Bust if cost == 0 => write!(f, "{seat} busts"),
                    Ending::Bust => write!(f, "{seat} busts once too often, pays {cost}"),
                    Ending::LostChallenge => write!(f, "{seat} loses the challenge, pays {cost}"),
                    Ending::Overshoot => write!(f, "{seat} misses the exact target, books nothing"),
                    Ending::WinningThrow => return write!(f, "{seat} has thrown a winning group"),
                }?;
                write!(f, " and has {total}")
            }
            Self::FinalRound { seat } => {
                write!(f, "{seat} reaches the target: the final round begins")
            }
            Self::TookOver { seat, points, dice: 1 } => {
                write!(f, "{seat} takes over {points} and 1 die")
            }
            Self::TookOver { seat, points, dice } => {
                write!(f, "{seat} takes over {points} and {dice} dice")
            }
        }
    }
}
