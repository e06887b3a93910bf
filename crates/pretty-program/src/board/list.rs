use core::{fmt, ops::Deref};

use tinyvec::ArrayVec;

use crate::Piece;

pub(crate) const PARTS_OF_A_PROGRAM: usize = 6;
/// A whole program and the Exception.
const MAX_LEN: usize = PARTS_OF_A_PROGRAM + 1;
/// How many of each piece a winning list has, in the order of [`Piece::ALL`].
const WINNING_COUNTS: [u8; Piece::ALL.len()] = [2, 1, 1, 1, 1, 0];

/// A team's pieces in the order that they came, with no holes. It reads as a slice.
///
/// ```
/// use pretty_program::{List, Piece};
///
/// let list = List::new([Piece::JUnitTest, Piece::Compiler])?;
/// assert_eq!(list[1], Piece::Compiler);
/// assert!(list.needs(Piece::JUnitTest) && !list.needs(Piece::Compiler));
/// # Ok::<(), pretty_program::TooManyPieces>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct List {
    pieces: ArrayVec<[Piece; MAX_LEN]>,
    /// How many of each piece there are. Each spin asks, and counting would take longer than the spin.
    counts: [u8; Piece::ALL.len()],
}

/// A list with more of this piece than a team can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a team holds at most {} of {}", .0.limit(), .0)]
pub struct TooManyPieces(pub Piece);

/// One operation on a list. It displays as the call that a student would write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[expect(missing_docs, reason = "each variant describes its fields")]
#[non_exhaustive]
pub enum Change {
    /// `piece` joins at the end, which is `index`.
    Add { index: u8, piece: Piece },
    /// `piece` leaves from `index`, and the list closes up.
    Remove { index: u8, piece: Piece },
    /// `piece` takes the place of `replaced` at `index`.
    Set { index: u8, piece: Piece, replaced: Piece },
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Add { piece, .. } => write!(f, "list.add(\"{piece}\")"),
            Self::Remove { index, piece } => write!(f, "list.remove({index}) // {piece}"),
            Self::Set { index, piece, replaced } => {
                write!(f, "list.set({index}, \"{piece}\") // was {replaced}")
            }
        }
    }
}

impl List {
    /// A list of `pieces`.
    ///
    /// # Errors
    /// If a team cannot hold that many of one.
    pub fn new(pieces: impl IntoIterator<Item = Piece>) -> Result<Self, TooManyPieces> {
        let mut list = Self::default();
        for piece in pieces {
            if list.add(piece).is_none() {
                return Err(TooManyPieces(piece));
            }
        }
        Ok(list)
    }

    /// How many of `piece` it holds.
    #[inline]
    pub fn count(&self, piece: Piece) -> usize {
        self.counts[piece as usize].into()
    }

    /// Whether a program needs one more of `piece`. It never needs the Exception.
    #[inline]
    pub fn needs(&self, piece: Piece) -> bool {
        piece != Piece::NullPointerException && self.has_room_for(piece)
    }

    #[inline]
    pub(crate) fn has_room_for(&self, piece: Piece) -> bool {
        self.count(piece) < piece.limit()
    }

    /// How many of the six parts of a program it holds.
    #[inline]
    pub fn parts(&self) -> usize {
        self.len() - self.count(Piece::NullPointerException)
    }

    /// Whether it wins: all six parts, and no Exception.
    #[inline]
    pub fn is_pretty(&self) -> bool {
        self.counts == WINNING_COUNTS
    }

    /// Appends `piece`, unless the list holds all that it can of it.
    #[inline]
    pub(crate) fn add(&mut self, piece: Piece) -> Option<Change> {
        if !self.has_room_for(piece) {
            return None;
        }
        let index = self.len() as u8;
        self.pieces.push(piece);
        self.counts[piece as usize] += 1;
        Some(Change::Add { index, piece })
    }

    /// Takes the first `piece` out.
    #[inline]
    pub(crate) fn remove(&mut self, piece: Piece) -> Option<Change> {
        let index = self.iter().position(|&held| held == piece)?;
        self.pieces.remove(index);
        self.counts[piece as usize] -= 1;
        Some(Change::Remove { index: index as u8, piece })
    }

    /// Puts `piece`, which the list lacks, where `replaced` is.
    #[inline]
    pub(crate) fn replace(&mut self, replaced: Piece, piece: Piece) -> Option<Change> {
        let index = self.iter().position(|&held| held == replaced)?;
        self.pieces[index] = piece;
        self.counts[replaced as usize] -= 1;
        self.counts[piece as usize] += 1;
        Some(Change::Set { index: index as u8, piece, replaced })
    }
}

impl Deref for List {
    type Target = [Piece];

    #[inline]
    fn deref(&self) -> &[Piece] {
        &self.pieces
    }
}

impl fmt::Debug for List {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self[..].fmt(f)
    }
}

tabletop_common::serde_as_list! {
    List: [Piece; MAX_LEN],
    to_items: |list| list.iter(),
    try_from_items: |pieces| Self::new(pieces),
}
