//! The board, the pieces, and the lists that teams keep them in.

mod list;
mod piece;
mod space;

use alloc::vec::Vec;
use core::{fmt, ops::Deref, str::FromStr};

use tabletop_common::text::UnknownName;

pub(crate) use self::list::PARTS_OF_A_PROGRAM;
pub use self::{
    list::{Change, List, TooManyPieces},
    piece::Piece,
    space::Space,
};

/// The most that a spin gives.
pub(crate) const MAX_SPIN: u8 = 4;

/// A loop of spaces on which the game can be won. It reads as a slice.
///
/// Its text is the names of its spaces with commas between, and its serde form a list of them.
///
/// ```
/// use pretty_program::{Board, BoardError, Space};
///
/// assert_eq!(Board::new(Space::ALL)?[1], Space::Crash);
/// assert_eq!(Board::new([Space::Compiler; 8]), Err(BoardError::Lacks(Space::GuiElements)));
/// # Ok::<(), BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board(Vec<Space>);

/// Why spaces make no [`Board`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// It has too few or too many spaces.
    #[error("a board has {} to {} spaces", Space::ALL.len(), Board::MAX_LEN)]
    Size,
    /// It lacks this kind of space.
    #[error("the board has no {0} space")]
    Lacks(Space),
    /// Four Crashes stand in a row from this index, and no spin can pass them.
    #[error("no spin can pass the four Crashes from space {}", .0.saturating_add(1))]
    CrashWall(usize),
    /// Its text names no space.
    #[error(transparent)]
    Name(#[from] UnknownName),
}

impl Board {
    /// The most spaces on a board.
    pub const MAX_LEN: usize = 64;

    /// Joins `spaces` into a loop.
    ///
    /// # Errors
    /// If there are not 8 to 64, a kind is missing, or four Crashes stand in a row.
    pub fn new(spaces: impl IntoIterator<Item = Space>) -> Result<Self, BoardError> {
        let spaces: Vec<Space> = spaces.into_iter().take(Self::MAX_LEN + 1).collect();
        let is_wall = |&from: &usize| {
            (0..MAX_SPIN.into()).all(|step| spaces[(from + step) % spaces.len()] == Space::Crash)
        };
        if !(Space::ALL.len()..=Self::MAX_LEN).contains(&spaces.len()) {
            Err(BoardError::Size)
        } else if let Some(kind) = Space::ALL.into_iter().find(|kind| !spaces.contains(kind)) {
            Err(BoardError::Lacks(kind))
        } else if let Some(from) = (0..spaces.len()).find(is_wall) {
            Err(BoardError::CrashWall(from))
        } else {
            Ok(Self(spaces))
        }
    }

    /// Where a marker on `from` lands after `distance`, which is at most one round of the board.
    #[inline]
    pub(crate) fn ahead(&self, from: u8, distance: u8) -> u8 {
        let to = from + distance;
        let len = self.len() as u8;
        if to >= len { to - len } else { to }
    }

    #[inline]
    pub(crate) fn space_ahead(&self, from: u8, distance: u8) -> Space {
        self[usize::from(self.ahead(from, distance))]
    }
}

/// Each kind of space in turn, twice.
impl Default for Board {
    fn default() -> Self {
        Self(Space::ALL.repeat(2))
    }
}

impl Deref for Board {
    type Target = [Space];

    #[inline]
    fn deref(&self) -> &[Space] {
        &self.0
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let names = text.split([',', ';', '\n']).filter(|name| !name.trim().is_empty());
        Self::new(names.take(Self::MAX_LEN + 1).map(str::parse).collect::<Result<Vec<_>, _>>()?)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<&str> = self.iter().map(|space| space.name()).collect();
        f.write_str(&names.join(", "))
    }
}

tabletop_common::serde_as_list! {
    Board: [Space; Board::MAX_LEN],
    to_items: |board| board.iter(),
    try_from_items: |spaces| Self::new(spaces),
}
