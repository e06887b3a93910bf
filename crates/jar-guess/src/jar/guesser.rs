use core::{cmp::Ordering, ops::RangeInclusive};

use super::Count;
use crate::{ActionError, Hint, Jar};

/// The counts that the hints still allow. Its best guess halves them, so it always makes par.
///
/// ```
/// use jar_guess::{Guesser, Hint, Jar};
///
/// let mut guesser = Guesser::new(&Jar::new("marbles", 100)?);
/// guesser.hear(50, Hint::TooLow)?;
/// assert_eq!((guesser.possible(), guesser.best_guess()), (51..=100, 75));
/// let lie = guesser.hear(51, Hint::TooHigh).unwrap_err();
/// assert_eq!(lie.to_string(), "51 cannot be too high, since 50 was too low");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guesser {
    pub(crate) max: u32,
    pub(crate) low: u32,
    pub(crate) high: u32,
    pub(crate) is_found: bool,
}

/// Why a [`Guesser`] refuses a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant describes its fields")]
#[non_exhaustive]
pub enum HintError {
    /// The guess does not fit the jar.
    #[error(transparent)]
    Guess(#[from] ActionError),
    /// No count fits both the `earlier` guess and hint, and the `later`.
    #[error("{} cannot be {}, since {} was {}", later.0, later.1.verdict(), earlier.0, earlier.1.verdict())]
    Contradiction { earlier: (u32, Hint), later: (u32, Hint) },
    /// The `hint` for `guess` puts the count below 1 or above `max`.
    #[error("{guess} cannot be {}, since the count is 1 to {max}", hint.verdict())]
    OutsideJar { guess: u32, hint: Hint, max: u32 },
}

impl Guesser {
    /// Knows only the maximum of `jar`.
    pub fn new(jar: &Jar) -> Self {
        Self { max: jar.max(), low: 1, high: jar.max(), is_found: false }
    }

    /// The counts that are still possible.
    #[inline]
    pub fn possible(&self) -> RangeInclusive<u32> {
        self.low..=self.high
    }

    /// The middle one of them.
    #[inline]
    pub fn best_guess(&self) -> u32 {
        self.low.midpoint(self.high)
    }

    /// Takes in that `guess` got `hint`.
    ///
    /// # Errors
    /// If no count would be left. Then nothing changes.
    pub fn hear(&mut self, guess: impl Into<i64>, hint: Hint) -> Result<(), HintError> {
        let guess = self.check(guess.into())?;
        let heard = self.narrowed(guess, hint);
        if heard.low <= heard.high {
            *self = heard;
            return Ok(());
        }
        if heard.high == 0 || heard.low > self.max {
            return Err(HintError::OutsideJar { guess, hint, max: self.max });
        }
        // The hint that set the bound which this one crosses.
        let earlier = if self.is_found {
            (self.low, Hint::Correct)
        } else if heard.high < self.low {
            (self.low - 1, Hint::TooLow)
        } else {
            (self.high + 1, Hint::TooHigh)
        };
        Err(HintError::Contradiction { earlier, later: (guess, hint) })
    }

    /// Answers a checked guess at `count`, and takes the answer in.
    #[inline]
    pub(crate) fn answer(&mut self, guess: u32, count: Count) -> Hint {
        let hint = match guess.cmp(&count.items) {
            Ordering::Less => Hint::TooLow,
            Ordering::Greater => Hint::TooHigh,
            Ordering::Equal => Hint::Correct,
        };
        *self = self.narrowed(guess, hint);
        hint
    }

    /// Gives `guess` if it fits the jar.
    #[inline]
    pub(crate) fn check(&self, guess: i64) -> Result<u32, ActionError> {
        if guess < 1 {
            Err(ActionError::BelowOne)
        } else if guess > self.max.into() {
            Err(ActionError::AboveMaximum)
        } else {
            Ok(guess as u32)
        }
    }

    /// What is left after `hint`. The range is empty if it contradicts an earlier one.
    #[inline]
    fn narrowed(mut self, guess: u32, hint: Hint) -> Self {
        match hint {
            Hint::TooLow => self.low = self.low.max(guess + 1),
            Hint::TooHigh => self.high = self.high.min(guess - 1),
            Hint::Correct => {
                self.low = self.low.max(guess);
                self.high = self.high.min(guess);
                self.is_found = true;
            }
        }
        self
    }
}
