use crate::{Bean, Seat, Step};

/// Why a [`View`](crate::View) is no possible position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant describes its fields")]
#[non_exhaustive]
pub enum PositionError {
    /// It has other seats than the game, which has this many.
    #[error("the position does not fit a game of {0} seats")]
    Seats(u8),
    /// It has `found` cards of `bean`, and the game only `deck`.
    #[error("the position has {found} {bean}, but the deck has {deck}")]
    TooMany { bean: Bean, found: usize, deck: u8 },
    /// It has `found` cards in all, and the game `deck`. See [`View::place_the_rest`](crate::View::place_the_rest).
    #[error("the position has {found} cards, but the deck has {deck}")]
    CardCount { found: usize, deck: usize },
    /// This seat has the wrong number of fields, or a crop of no cards.
    #[error("{0} has too many or too few fields, or a crop of no cards")]
    Fields(Seat),
    /// The clues to the hidden hand of this seat name more cards than it has.
    #[error("the clues to the hand of {0} name more cards than it has")]
    Clues(Seat),
    /// This seat has made more offers than a turn allows.
    #[error("{0} has made more offers than a turn allows")]
    OfferLimit(Seat),
    /// There are buried discards, and none on top.
    #[error("the discard pile has cards, but no top card")]
    NoTopDiscard,
    /// The draw pile is empty before the last run-out, or has cards after it.
    #[error("the draw pile must be empty after the last run-out, and have cards before it")]
    RunOuts,
    /// The position does not fit its `step`, and `what` says what the step needs.
    #[error("at the step {step:?}, {what}")]
    Step { step: Step, what: &'static str },
    /// The open offer with this number could not have been made, or not in that order.
    #[error("offer {0} cannot be open: check its number, its seats and its cards")]
    Offer(u32),
    /// The count of offers leaves no numbers for the rest of the game.
    #[error("offers_so_far is higher than any game gets")]
    OfferCount,
}
