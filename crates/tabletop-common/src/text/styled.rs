//! Lines of text with a degree of emphasis, which each front end renders in its own way.

use alloc::{string::String, vec, vec::Vec};
use core::fmt;

/// How much a [`Line`] matters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Emphasis {
    /// It begins a section, such as a turn.
    Heading,
    /// It stands out.
    Strong,
    /// It is ordinary text.
    #[default]
    Normal,
    /// It is background information.
    Faint,
    /// A front end with little room, such as the terminal, omits it.
    Verbose,
}

/// One line or paragraph. It can contain players' names, so it is always text, and never markup.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Line {
    /// How much it matters.
    pub emphasis: Emphasis,
    /// Its text.
    pub text: String,
}

impl Line {
    /// Creates a line.
    pub fn new(emphasis: Emphasis, text: impl Into<String>) -> Self {
        Self { emphasis, text: text.into() }
    }
}

impl From<String> for Line {
    fn from(text: String) -> Self {
        Self::new(Emphasis::Normal, text)
    }
}

/// A list of lines. It displays as their text alone.
///
/// ```
/// use tabletop_common::text::{Emphasis, Text};
///
/// let mut text = Text::default();
/// text.push(Emphasis::Strong, "Your hand: Qs");
/// text.push(Emphasis::Faint, "Play any card.");
/// assert_eq!(text.to_string(), "Your hand: Qs\nPlay any card.");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Text {
    /// Its lines, from the top.
    pub lines: Vec<Line>,
}

impl Text {
    /// Appends a line.
    pub fn push(&mut self, emphasis: Emphasis, text: impl Into<String>) {
        self.lines.push(Line::new(emphasis, text));
    }
}

impl From<Line> for Text {
    fn from(line: Line) -> Self {
        Self { lines: vec![line] }
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Line::from(text).into()
    }
}

/// Each string becomes a line of normal emphasis.
impl<S: Into<String>> FromIterator<S> for Text {
    fn from_iter<I: IntoIterator<Item = S>>(lines: I) -> Self {
        Self { lines: lines.into_iter().map(|text| Line::new(Emphasis::Normal, text)).collect() }
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for line in &self.lines {
            write!(f, "{separator}{}", line.text)?;
            separator = "\n";
        }
        Ok(())
    }
}
