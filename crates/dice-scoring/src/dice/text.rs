//! Dice as text, and through serde.

use core::{fmt, str::FromStr};

use crate::{Dice, Face};

/// Why text is not dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseDiceError {
    /// A number that no die shows.
    #[error("a die shows 1 to 6, not {0}")]
    Face(u8),
    /// A character that is neither a die nor a separator.
    #[error("{0:?} is not a die; expected a digit from 1 to 6")]
    Character(char),
    /// The face of a die past [`Dice::MAX_LEN`].
    #[error("the eighth die, a {0}, is one too many")]
    EighthDie(Face),
    /// This many dice, where one face was wanted.
    #[error("name exactly one face")]
    NotOneDie(u8),
}

impl FromStr for Dice {
    type Err = ParseDiceError;

    fn from_str(text: &str) -> Result<Self, ParseDiceError> {
        let text = text.trim();
        let list = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
        let mut dice = Self::EMPTY;
        for character in list.chars() {
            let face = match character {
                '0'..='9' => Face::try_from(character as u8 - b'0')?,
                '⚀'..='⚅' => Face::ALL[character as usize - '⚀' as usize],
                ',' | ';' => continue,
                _ if character.is_whitespace() => continue,
                _ => return Err(ParseDiceError::Character(character)),
            };
            if dice.len() == Self::MAX_LEN {
                return Err(ParseDiceError::EighthDie(face));
            }
            dice = dice.plus(Self::of_a_kind(1, face));
        }
        Ok(dice)
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The text is built first, so that a width in the format applies to all of it.
        let mut text = [b','; 2 * Self::MAX_LEN as usize];
        for (die, face) in self.faces().enumerate() {
            text[2 * die] = b'0' + face.pips();
        }
        let len_without_last_comma = (2 * usize::from(self.len())).saturating_sub(1);
        f.pad(str::from_utf8(&text[..len_without_last_comma]).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}

tabletop_common::serde_as_list! {
    Dice: [Face; Dice::MAX_LEN as usize],
    to_items: |dice| dice.faces(),
    try_from_items: |faces| Self::new(&faces),
}
