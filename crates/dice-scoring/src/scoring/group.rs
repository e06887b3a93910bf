use alloc::format;
use core::{fmt, str::FromStr};

use tabletop_common::{Excerpt, named_enum, text::UnknownName};

use crate::{Dice, Face, ParseDiceError};

named_enum! {
    /// A shape of dice, whatever its faces are.
    #[non_exhaustive]
    pub enum Pattern: "pattern" {
        /// Such as 2,2,3,3,6,6.
        ThreePairs = "three pairs",
        /// Such as 3,3,3,3,4,4.
        FourAndPair = "four and a pair",
        /// Such as 2,2,2,5,5,5.
        TwoTriples = "two triples",
        /// Such as 2,2,2,5,5.
        FullHouse = "full house",
        /// Such as 4,4,4.
        ThreeOfAKind = "three of a kind",
        /// Such as 4,4,4,4.
        FourOfAKind = "four of a kind",
        /// Such as 4,4,4,4,4.
        FiveOfAKind = "five of a kind",
        /// Such as 4,4,4,4,4,4.
        SixOfAKind = "six of a kind",
        /// Such as 4,4,4,4,4,4,4.
        SevenOfAKind = "seven of a kind",
    }
}

impl Pattern {
    /// How many dice show each face, fewest first.
    const fn counts(self) -> [u8; 6] {
        match self {
            Self::ThreePairs => [0, 0, 0, 2, 2, 2],
            Self::FourAndPair => [0, 0, 0, 0, 2, 4],
            Self::TwoTriples => [0, 0, 0, 0, 3, 3],
            Self::FullHouse => [0, 0, 0, 0, 2, 3],
            Self::ThreeOfAKind => [0, 0, 0, 0, 0, 3],
            Self::FourOfAKind => [0, 0, 0, 0, 0, 4],
            Self::FiveOfAKind => [0, 0, 0, 0, 0, 5],
            Self::SixOfAKind => [0, 0, 0, 0, 0, 6],
            Self::SevenOfAKind => [0, 0, 0, 0, 0, 7],
        }
    }

    fn of(dice: Dice) -> Option<Self> {
        let mut counts = Face::ALL.map(|face| dice.count(face));
        counts.sort_unstable();
        Self::ALL.into_iter().find(|pattern| pattern.counts() == counts)
    }
}

/// A line of a scoring table. Its text is that of the dice, or the name of the pattern.
///
/// Parsing also takes `straight` and `run` for 1 to 6, and a first word in digits: `4 of a kind`.
///
/// ```
/// use dice_scoring::{Group, Pattern, Preset};
///
/// assert_eq!("Three Pairs".parse(), Ok(Group::Pattern(Pattern::ThreePairs)));
/// assert_eq!(Preset::Farkle.rules().groups[&"1,1,1".parse()?], 300);
/// # Ok::<(), dice_scoring::ParseGroupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Group {
    /// Exactly these dice.
    Dice(Dice),
    /// Any dice of this shape.
    Pattern(Pattern),
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dice(dice) => dice.fmt(f),
            Self::Pattern(pattern) => pattern.fmt(f),
        }
    }
}

/// Why text is not a [`Group`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGroupError {
    /// It has no letters, and is not dice.
    #[error(transparent)]
    Dice(#[from] ParseDiceError),
    /// It has letters, and names no pattern.
    #[error("unknown group {}; write dice such as 1,2,3,4,5, or one of: straight, {}", .0.found, .0.expected.join(", "))]
    Pattern(UnknownName),
}

impl FromStr for Group {
    type Err = ParseGroupError;

    fn from_str(text: &str) -> Result<Self, ParseGroupError> {
        let name = text.trim();
        if !name.contains(char::is_alphabetic) {
            return Ok(Self::Dice(text.parse()?));
        }
        if ["straight", "run"].iter().any(|known| known.eq_ignore_ascii_case(name)) {
            return Ok(Self::Dice(Dice::ONE_TO_SIX));
        }
        match parse_pattern(name) {
            Ok(pattern) => Ok(Self::Pattern(pattern)),
            Err(unknown) => {
                Err(ParseGroupError::Pattern(UnknownName { found: Excerpt::new(text), ..unknown }))
            }
        }
    }
}

fn parse_pattern(name: &str) -> Result<Pattern, UnknownName> {
    let words = ["two", "three", "four", "five", "six", "seven"];
    for (digit, word) in ('2'..).zip(words) {
        if let Some(rest) = name.strip_prefix(digit) {
            return format!("{word}{rest}").parse();
        }
    }
    name.parse()
}

tabletop_common::serde_as_text!(Group);

impl Group {
    /// The number of dice in it.
    pub fn size(self) -> u8 {
        match self {
            Self::Dice(dice) => dice.len(),
            Self::Pattern(pattern) => pattern.counts().iter().sum(),
        }
    }

    /// The groups that are exactly `dice`: the dice themselves, and their pattern if they have one.
    pub(crate) fn matching(dice: Dice) -> impl Iterator<Item = Self> {
        Pattern::of(dice).map(Self::Pattern).into_iter().chain([Self::Dice(dice)])
    }

    /// The group of each face, if this is a kind such as `four of a kind`.
    pub(crate) fn by_face(self) -> Option<[Self; 6]> {
        let Self::Pattern(pattern) = self else { return None };
        let [0, 0, 0, 0, 0, count] = pattern.counts() else { return None };
        Some(Face::ALL.map(|face| Self::Dice(Dice::of_a_kind(count, face))))
    }

    /// The face of all its dice, if they are alike.
    pub(crate) fn face(self) -> Option<Face> {
        let Self::Dice(dice) = self else { return None };
        dice.faces().next().filter(|&face| dice.count(face) == dice.len())
    }
}
