use core::{fmt, str::FromStr};

use tabletop_common::Excerpt;

use crate::{Dice, Face, ParseDiceError};

/// A move. Its text is `throw`, `keep 1,5`, `bank`, `challenge 2` or `take over`.
///
/// Parsing also takes any letter case, first letters, `roll`, `stop`, `take`, and bare dice as a keep.
///
/// ```
/// use dice_scoring::Action;
///
/// assert_eq!("5 1".parse::<Action>()?.to_string(), "keep 1,5");
/// assert_eq!("B".parse(), Ok(Action::Bank));
/// # Ok::<(), dice_scoring::ParseActionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Action {
    /// Starts the turn with all the dice.
    Throw,
    /// Sets this keep aside and throws the rest.
    Keep(Dice),
    /// Adds the best keep, and adds the turn to the total.
    Bank,
    /// Holds the triple of this face and throws all other dice again.
    Challenge(Face),
    /// Starts the turn with the points and the dice that the last bank handed on.
    TakeOver,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Throw => f.write_str("throw"),
            Self::Keep(dice) => write!(f, "keep {dice}"),
            Self::Bank => f.write_str("bank"),
            Self::Challenge(face) => write!(f, "challenge {face}"),
            Self::TakeOver => f.write_str("take over"),
        }
    }
}

/// Why text is not an [`Action`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseActionError {
    /// It is none of the actions.
    #[error(
        "unknown action {0}; expected one of: throw, keep DICE, bank, challenge FACE, take over"
    )]
    Unknown(Excerpt),
    /// Its dice are unreadable.
    #[error(transparent)]
    Dice(#[from] ParseDiceError),
}

impl FromStr for Action {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<Self, ParseActionError> {
        let text = text.trim();
        let verb_len =
            text.find(|character: char| !character.is_alphabetic()).unwrap_or(text.len());
        let (verb, rest) = text.split_at(verb_len);
        let is = |verbs: &[&str]| verbs.iter().any(|known| known.eq_ignore_ascii_case(verb));
        let is_bare_dice = verb.is_empty() && !rest.is_empty();

        if is(&["throw", "t", "roll", "r"]) && rest.is_empty() {
            Ok(Self::Throw)
        } else if is(&["bank", "b", "stop"]) && rest.is_empty() {
            Ok(Self::Bank)
        } else if is(&["keep", "k"]) || is_bare_dice {
            Ok(Self::Keep(rest.parse()?))
        } else if is(&["challenge", "c"]) {
            Ok(Self::Challenge(rest.parse()?))
        } else if is_take_over(text) {
            Ok(Self::TakeOver)
        } else {
            Err(ParseActionError::Unknown(Excerpt::new(text)))
        }
    }
}

fn is_take_over(text: &str) -> bool {
    let letters = || {
        let letters = text.chars().filter(|&letter| !letter.is_whitespace() && letter != '-');
        letters.map(|letter| letter.to_ascii_lowercase())
    };
    letters().eq("takeover".chars()) || letters().eq("take".chars())
}
