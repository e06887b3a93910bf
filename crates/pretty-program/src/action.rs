use core::{fmt, str::FromStr};

use tabletop_common::{Excerpt, text::UnknownName};

use crate::{Names, Piece, Seat};

/// A move. Its text is `place 3`, `spin`, `steal Compiler from 2`, `steal Compiler from pile` or
/// `drop JUnit Test`. Code counts spaces and seats from 0, and text from 1.
///
/// Parsing takes any letter case, and three letters of a piece are enough.
///
/// ```
/// use pretty_program::{Action, Piece, Source};
///
/// let steal = Action::Steal { piece: Piece::Compiler, from: Source::Pile };
/// assert_eq!("Steal com from the pile".parse(), Ok(steal));
/// assert_eq!(steal.to_string(), "steal Compiler from pile");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Action {
    /// Puts the team's marker on the space with this index, before play begins.
    Place(u8),
    /// Spins, moves, and follows the space.
    Spin,
    /// Takes a needed `piece` `from` somewhere, on Steal Code!
    Steal { piece: Piece, from: Source },
    /// Gives this piece up, on Crash Without Saving!
    Drop(Piece),
}

/// Where a piece lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Source {
    /// In the unclaimed pile.
    Pile,
    /// In this team's list.
    Team(Seat),
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pile => f.write_str("the pile"),
            Self::Team(seat) => seat.fmt(f),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Place(space) => write!(f, "place {}", u16::from(space) + 1),
            Self::Spin => f.write_str("spin"),
            Self::Steal { piece, from: Source::Pile } => write!(f, "steal {piece} from pile"),
            Self::Steal { piece, from: Source::Team(seat) } => {
                write!(f, "steal {piece} from {}", seat.index() + 1)
            }
            Self::Drop(piece) => write!(f, "drop {piece}"),
        }
    }
}

/// Why text is not an [`Action`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseActionError {
    /// It has none of the four forms.
    #[error(
        "unknown action {0}; expected one of: place SPACE, spin, steal PIECE from pile or SEAT, drop PIECE"
    )]
    Unknown(Excerpt),
    /// It names no piece.
    #[error(transparent)]
    Piece(#[from] UnknownName),
    /// It steals from something that is neither the pile nor a team.
    #[error("unknown source {0}; expected pile, or the name or the number of a team")]
    Source(Excerpt),
    /// It is not the number of one of this many listed actions.
    #[error("type a number from 1 to {0}")]
    MenuNumber(usize),
}

impl FromStr for Action {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<Self, ParseActionError> {
        Self::parse(text, None)
    }
}

impl Action {
    /// With `names`, a team can be given by its name.
    pub(crate) fn parse(text: &str, names: Option<&Names>) -> Result<Self, ParseActionError> {
        let unknown = || ParseActionError::Unknown(Excerpt::new(text));
        let lower = text.trim().to_ascii_lowercase();
        let (verb, rest) = lower.split_once(char::is_whitespace).unwrap_or((&lower, ""));
        match (verb, rest.trim()) {
            ("spin", "") => Ok(Self::Spin),
            ("place", space) => Ok(Self::Place(index_named(space).ok_or_else(unknown)?)),
            ("start", rest) => {
                let space =
                    rest.strip_prefix("on space").and_then(|space| index_named(space.trim()));
                Ok(Self::Place(space.ok_or_else(unknown)?))
            }
            ("drop", name) => Ok(Self::Drop(Piece::from_start(name)?)),
            ("give", rest) => {
                let name = rest.strip_prefix("up ").ok_or_else(unknown)?;
                Ok(Self::Drop(Piece::from_start(name)?))
            }
            ("steal", rest) => {
                let (name, source) = rest.split_once(" from ").ok_or_else(unknown)?;
                let team = names.and_then(|names| names.seat_of(source)).map(Source::Team);
                let from = team.or_else(|| source_named(source.trim()));
                let from = from.ok_or_else(|| ParseActionError::Source(Excerpt::new(source)))?;
                Ok(Self::Steal { piece: Piece::from_start(name)?, from })
            }
            _ => Err(unknown()),
        }
    }
}

/// The index of what people call by `number`, counting from 1.
fn index_named(number: &str) -> Option<u8> {
    let number: u16 = number.parse().ok()?;
    number.checked_sub(1)?.try_into().ok()
}

fn source_named(text: &str) -> Option<Source> {
    match text {
        "pile" | "the pile" => Some(Source::Pile),
        number => Seat::new(index_named(number)?.into()).map(Source::Team),
    }
}
