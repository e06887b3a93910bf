use core::{fmt, str::FromStr};

/// A whole number as a person typed it, which may not fit the jar.
///
/// ` 42 `, `+42` and `1,000` parse, and `1,5` does not. One too long for an `i64` becomes the
/// nearest that fits, so it is out of range and not unreadable.
///
/// ```
/// use jar_guess::Guess;
///
/// assert_eq!("1,000".parse(), Ok(Guess(1000)));
/// assert!("1,5".parse::<Guess>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Guess(pub i64);

/// Text that is not a [`Guess`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Your guess must be a whole number")]
pub struct ParseActionError;

impl FromStr for Guess {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<Self, ParseActionError> {
        let text = text.trim();
        let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
        if digits.is_empty() || !has_commas_only_at_thousands(digits) {
            return Err(ParseActionError);
        }
        let sign = if text.starts_with('-') { -1 } else { 1 };
        let mut number: i64 = 0;
        for character in digits.chars().filter(|&character| character != ',') {
            let digit = character.to_digit(10).ok_or(ParseActionError)?;
            number = number.saturating_mul(10).saturating_add(sign * i64::from(digit));
        }
        Ok(Self(number))
    }
}

/// Any other comma may be a decimal comma, as in `1,5` or `0,500`.
fn has_commas_only_at_thousands(digits: &str) -> bool {
    let Some((first, rest)) = digits.split_once(',') else { return true };
    (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.split(',').all(|group| group.len() == 3)
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Guess> for i64 {
    fn from(Guess(number): Guess) -> Self {
        number
    }
}
