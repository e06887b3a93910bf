use core::{fmt, str::FromStr};

use tabletop_common::Excerpt;

use crate::Points;

/// What a line of a score sheet is worth. Its text is `1000` or `2x triple`.
///
/// [`Rules::set_groups`](crate::Rules::set_groups) has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    /// So many points.
    Points(Points),
    /// So many times the points for three dice of the same face.
    Triples(u32),
}

impl fmt::Display for Worth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Points(points) => points.fmt(f),
            Self::Triples(times) => write!(f, "{times}x triple"),
        }
    }
}

/// Text that is not a [`Worth`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is neither points nor a whole multiple of a triple, such as \"2x triple\"")]
pub struct ParseWorthError(Excerpt);

impl FromStr for Worth {
    type Err = ParseWorthError;

    fn from_str(text: &str) -> Result<Self, ParseWorthError> {
        let worth = match text.split_once(['x', 'X', '×', '*']) {
            None => text.trim().parse().ok().map(Self::Points),
            Some((times, unit)) if unit.trim().eq_ignore_ascii_case("triple") => {
                times.trim().parse().ok().map(Self::Triples)
            }
            Some(_) => None,
        };
        worth.ok_or_else(|| ParseWorthError(Excerpt::new(text)))
    }
}
