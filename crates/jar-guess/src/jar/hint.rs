use core::fmt;

/// The answer to a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Hint {
    /// The jar holds more.
    TooLow,
    /// The jar holds fewer.
    TooHigh,
    /// That is the count.
    Correct,
}

impl Hint {
    pub(crate) fn verdict(self) -> &'static str {
        match self {
            Self::TooLow => "too low",
            Self::TooHigh => "too high",
            Self::Correct => "correct",
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Your guess is {}", self.verdict())
    }
}

/// The words for whoever has found the count.
pub(crate) struct Victory {
    pub(crate) attempts: u32,
}

impl fmt::Display for Victory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "You got it in {} attempt(s).", self.attempts)
    }
}
