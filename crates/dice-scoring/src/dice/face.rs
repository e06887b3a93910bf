use core::{fmt, str::FromStr};

use crate::{Dice, ParseDiceError};

/// The face of a die. Its text and its serde form are its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "u8", into = "u8"))]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Face {
    One,
    Two,
    Three,
    Four,
    Five,
    Six,
}

impl Face {
    /// Every face, from one to six.
    pub const ALL: [Self; 6] =
        [Self::One, Self::Two, Self::Three, Self::Four, Self::Five, Self::Six];

    /// Its number, from 1 to 6.
    pub const fn pips(self) -> u8 {
        self as u8 + 1
    }
}

impl TryFrom<u8> for Face {
    type Error = ParseDiceError;

    fn try_from(pips: u8) -> Result<Self, ParseDiceError> {
        match pips {
            1..=6 => Ok(Self::ALL[usize::from(pips) - 1]),
            _ => Err(ParseDiceError::Face(pips)),
        }
    }
}

impl From<Face> for u8 {
    fn from(face: Face) -> Self {
        face.pips()
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pips().fmt(f)
    }
}

impl FromStr for Face {
    type Err = ParseDiceError;

    fn from_str(text: &str) -> Result<Self, ParseDiceError> {
        let dice: Dice = text.parse()?;
        match dice.faces().next() {
            Some(face) if dice.len() == 1 => Ok(face),
            _ => Err(ParseDiceError::NotOneDie(dice.len())),
        }
    }
}
