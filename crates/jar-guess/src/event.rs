use core::fmt;

use crate::{Hint, Seat, jar::Victory};

/// A guess and its hint, which everyone hears. It displays as the words for the guesser.
///
/// ```
/// use jar_guess::{Event, Hint, Seat};
///
/// let event = Event { seat: Seat::FIRST, guess: 50, hint: Hint::TooLow, attempts: 1 };
/// assert_eq!(event.to_string(), "Your guess is too low");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Event {
    /// Who guessed.
    pub seat: Seat,
    /// The guess.
    pub guess: u32,
    /// The answer.
    pub hint: Hint,
    /// That seat's attempts, this one included.
    pub attempts: u32,
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.hint == Hint::Correct {
            Victory { attempts: self.attempts }.fmt(f)
        } else {
            self.hint.fmt(f)
        }
    }
}
