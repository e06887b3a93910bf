use tabletop_common::SeatCountError;

use crate::{Rules, Seat};

/// Why rules cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The rules are not for that many seats.
    #[error(transparent)]
    Seats(#[from] SeatCountError),
    /// This many starting hands are listed.
    #[error("starting_hands must list 1 to {} numbers, not {}", Seat::MAX_COUNT, .0)]
    StartingHands(usize),
    /// Each seat would have this many fields.
    #[error("a seat has 1 to 3 fields, not {0}")]
    Fields(u8),
    /// A third field has a price, but seats start with this many.
    #[error("a third field is sold only to seats with two, not {0}: set its price to 0")]
    ThirdField(u8),
    /// This many cards would be turned up.
    #[error("face_up must be 1 to {}, not {}", Rules::MAX_FACE_UP, .0)]
    FaceUp(u8),
    /// The game would end before it began.
    #[error("the draw pile must run out at least once")]
    NoRunOut,
    /// The deck has this many cards.
    #[error("a deck has at most {} cards, not {}", Rules::MAX_CARDS, .0)]
    DeckSize(usize),
    /// The deal takes the whole deck, or more.
    #[error("dealing {dealt} cards from a deck of {deck} leaves no draw pile")]
    NoDrawPile {
        /// The cards in all starting hands.
        dealt: usize,
        /// The cards in the deck.
        deck: usize,
    },
}
