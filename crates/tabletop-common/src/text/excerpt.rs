use alloc::string::String;
use core::fmt;

/// The start of some untrusted text, for an error to quote.
///
/// It keeps at most 40 characters, and displays them in quotes with control characters escaped.
///
/// ```
/// assert_eq!(tabletop_common::Excerpt::new("a\x1b[2J").to_string(), r#""a\u{1b}[2J""#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Excerpt(String);

impl Excerpt {
    const MAX_CHARS: usize = 40;

    /// Keeps the start of `text`, with `…` at the end if it was cut.
    #[cold]
    pub fn new(text: &str) -> Self {
        let mut rest = text.chars();
        let mut start: String = rest.by_ref().take(Self::MAX_CHARS).collect();
        if rest.next().is_some() {
            start.push('…');
        }
        Self(start)
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.0)
    }
}
