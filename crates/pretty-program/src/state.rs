use core::fmt;

use crate::View;

/// A game in progress, known to be possible. Its [`View`] shows all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) view: View,
}

/// What the active team has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Step {
    /// Put its marker on the board.
    Place,
    /// Spin.
    Spin,
    /// Choose a piece to steal.
    Steal,
    /// Choose a piece to give up.
    Drop,
    /// Nothing: it has won.
    Over,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Place => "choose a space for your marker",
            Self::Spin => "spin",
            Self::Steal => "choose a piece to steal",
            Self::Drop => "choose a piece to give up",
            Self::Over => "the game is over",
        })
    }
}
