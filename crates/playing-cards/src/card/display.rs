//! Writing one card.

use alloc::string::ToString;
use core::fmt;

use super::glyph;
use crate::Card;

impl Card {
    /// The form `Th`.
    pub fn short(self) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            pad(f, format_args!("{}{}", self.rank().letter(), self.suit().letter()))
        })
    }

    /// The form `10♥`.
    pub fn pretty(self) -> impl fmt::Display {
        const NUMERALS: [&str; 13] =
            ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
        let numeral = NUMERALS[self.rank() as usize];
        fmt::from_fn(move |f| pad(f, format_args!("{numeral}{}", self.suit().symbol())))
    }

    /// The form `🂺`.
    pub fn glyph(self) -> char {
        glyph::of(self)
    }
}

/// Writes `text` to the caller's width and precision, and allocates only if there is one.
pub(crate) fn pad(f: &mut fmt::Formatter<'_>, text: impl fmt::Display) -> fmt::Result {
    if f.width().is_some() || f.precision().is_some() {
        f.pad(&text.to_string())
    } else {
        text.fmt(f)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{} of {}", self.rank(), self.suit()))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.short(), f)
    }
}
