use alloc::string::String;
use core::{fmt, str::FromStr};

use crate::seats::SeatCountError;

/// The name of a player, a team or a thing, which is safe to print.
///
/// It has 1 to [`Name::MAX_LEN`] characters after trimming, in any script, and none that
/// controls a terminal, breaks the line or turns the following text around.
///
/// ```
/// use tabletop_common::text::{Name, NameError};
///
/// assert_eq!(" Åsa ".parse::<Name>()?.as_str(), "Åsa");
/// assert_eq!("\x1b[2J".parse::<Name>(), Err(NameError::Control('\x1b')));
/// # Ok::<(), NameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name(String);

impl Name {
    /// The most characters in a name.
    pub const MAX_LEN: usize = 64;

    /// The name, trimmed.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Why text is not a [`Name`], or a list is not [`Names`](crate::Names).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// Nothing is left after trimming.
    #[error("a name cannot be empty")]
    Empty,
    /// It has more than [`Name::MAX_LEN`] characters.
    #[error("a name has at most {} characters", Name::MAX_LEN)]
    TooLong,
    /// It holds this control character.
    #[error("a name cannot hold the control character {0:?}")]
    Control(char),
    /// Two seats have this name, letter case aside.
    #[error("duplicate name {0}; each seat needs a different name, ignoring letter case")]
    Twice(Name),
    /// There are no names, or more than a table has seats.
    #[error(transparent)]
    Seats(#[from] SeatCountError),
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let text = text.trim();
        if text.is_empty() {
            Err(NameError::Empty)
        } else if text.chars().nth(Self::MAX_LEN).is_some() {
            Err(NameError::TooLong)
        } else if let Some(control) = text.chars().find(|&character| is_control(character)) {
            Err(NameError::Control(control))
        } else {
            Ok(Self(text.into()))
        }
    }
}

/// Unicode's line separators and its marks for the direction of text count too.
fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

crate::serde_as_text!(Name);
