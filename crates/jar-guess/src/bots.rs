//! How the bot guesses.

/// The game's own bot, which halves the range.
pub use tabletop_common::RuleOfThumb as Smart;

use crate::{Guess, Guesser};

/// The middle count. In a race of two it may be one lower, to leave an even number of counts on both
/// sides: an odd number favours whoever guesses next.
#[inline]
pub(crate) fn best_guess(guesser: &Guesser, seats: u8) -> Guess {
    let middle = i64::from(guesser.best_guess());
    let counts = guesser.high - guesser.low + 1;
    let middle_leaves_two_odd_ranges = counts % 4 == 3;
    if seats == 2 && middle_leaves_two_odd_ranges { Guess(middle - 1) } else { Guess(middle) }
}
