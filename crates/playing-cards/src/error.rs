use tabletop_common::Excerpt;

use crate::{Card, Rank};

/// Why text is not a card.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseCardError {
    /// The text is blank.
    #[error("the text is empty; a card looks like Th, 10♥ or Ten of Hearts")]
    Empty,
    /// This stands where a rank should.
    #[error("unknown rank {0}; expected A, 2 to 10, J, Q or K")]
    Rank(Excerpt),
    /// This stands where a suit should.
    #[error("unknown suit {0}; expected Hearts (h), Diamonds (d), Spades (s) or Clubs (c)")]
    Suit(Excerpt),
    /// This rank stands alone.
    #[error("the {0} has no suit; expected h, d, s or c after the rank")]
    NoSuit(Rank),
    /// One of Unicode's knights, which lie between its jacks and queens.
    #[error("{0} is a knight, which these packs do not have")]
    Knight(char),
    /// A joker stands where only one of the 52 cards can.
    #[error("a joker is not allowed here")]
    Joker,
    /// This follows the card, and may be a second one.
    #[error("expected one card, but {0} follows it")]
    LeftOver(Excerpt),
}

/// Why text is not a deck, a set or a hand.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseCardsError {
    /// A part is no card.
    #[error(transparent)]
    Card(#[from] ParseCardError),
    /// A card stands twice in a set or a hand.
    #[error(transparent)]
    Repeated(#[from] RepeatedCard),
    /// The list is too long for a deck or a hand.
    #[error(transparent)]
    TooMany(#[from] TooManyCards),
    /// A bracket is not closed, or was not opened.
    #[error("the brackets do not match")]
    Brackets,
}

/// A card that stands twice where all must differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("duplicate card {short}: the {0} can be used only once", short = .0.short())]
pub struct RepeatedCard(pub Card);

/// More cards than a deck or a hand can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected at most {max} cards")]
pub struct TooManyCards {
    /// The most that it holds.
    pub max: usize,
}

/// A deck was asked for more cards than it holds, and gave none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot draw {wanted} cards from a deck of {held}")]
pub struct NotEnoughCards {
    /// How many were asked for.
    pub wanted: usize,
    /// How many the deck holds.
    pub held: usize,
}
