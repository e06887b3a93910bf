use core::fmt;

use tabletop_common::Rng;

use super::{Count, Victory};
use crate::{ActionError, Guesser, Hint, Jar, RulesError};

/// A jar with a secret count in it, for one player. It needs no [`Table`](crate::Table).
///
/// ```
/// use jar_guess::{Hint, Jar};
///
/// let mut jar = Jar::new("beans", 500)?.fill_with(317)?;
/// assert_eq!(jar.guess(250)?, Hint::TooLow);
/// assert_eq!(jar.guess(317)?, Hint::Correct);
/// assert_eq!(jar.attempts(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct FilledJar {
    jar: Jar,
    count: Count,
    guesser: Guesser,
    attempts: u32,
}

impl Jar {
    /// Fills a jar like this one with a count from 1 to the maximum, each equally likely.
    #[must_use]
    pub fn fill(&self, rng: &mut (impl Rng + ?Sized)) -> FilledJar {
        self.holding(Count::draw(&Guesser::new(self), rng))
    }

    /// Stands for a real jar, whose count the host knows.
    ///
    /// # Errors
    /// If `count` is not 1 to the maximum.
    pub fn fill_with(&self, count: u32) -> Result<FilledJar, RulesError> {
        if count < 1 || count > self.max() {
            return Err(RulesError::Count { max: self.max() });
        }
        Ok(self.holding(Count { items: count }))
    }

    fn holding(&self, count: Count) -> FilledJar {
        FilledJar { jar: self.clone(), count, guesser: Guesser::new(self), attempts: 0 }
    }
}

impl FilledJar {
    /// Makes an attempt.
    ///
    /// # Errors
    /// If the guess does not fit the jar, or the count has been found. That is no attempt.
    #[inline]
    pub fn guess(&mut self, guess: impl Into<i64>) -> Result<Hint, ActionError> {
        if self.guesser.is_found {
            return Err(ActionError::GameOver);
        }
        let guess = self.guesser.check(guess.into())?;
        self.attempts = self.attempts.saturating_add(1);
        Ok(self.guesser.answer(guess, self.count))
    }

    /// The attempts so far, a winning one included.
    pub fn attempts(&self) -> u32 {
        self.attempts
    }

    /// What the hints so far allow.
    pub fn guesser(&self) -> Guesser {
        self.guesser
    }

    /// The item and the maximum.
    pub fn jar(&self) -> &Jar {
        &self.jar
    }

    /// The words for the winner, once the count has been found.
    pub fn victory(&self) -> Option<impl fmt::Display + use<>> {
        if self.guesser.is_found { Some(Victory { attempts: self.attempts }) } else { None }
    }
}
