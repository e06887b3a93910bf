use playing_cards::{Card, Suit};
use serde::{Deserialize, Serialize};
use tabletop_common::{Seat, TurnError};

/// Why an [`Action`](crate::Action) is refused. It tells of no hand but the acting seat's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ActionError {
    /// The game is over, or another seat is to play.
    #[error(transparent)]
    Turn(#[from] TurnError),
    /// The game has no such seat.
    #[error("{0} is not in this game")]
    NoSuchSeat(Seat),
    /// A card was played before every seat had passed.
    #[error("every seat must pass three cards first")]
    StillPassing,
    /// Cards were passed during the tricks.
    #[error("no cards are passed now: play one card")]
    NotPassing,
    /// The seat has chosen its pass.
    #[error("you have already passed")]
    AlreadyPassed,
    /// The pass has this many cards.
    #[error("pass three cards, not {0}")]
    PassSize(usize),
    /// The seat does not have this card.
    #[error("you do not hold the {0}")]
    NotHeld(Card),
    /// Another card was led to the first trick.
    #[error("the Two of Clubs must lead the first trick")]
    FirstLead,
    /// The seat has a card of this suit, which was led.
    #[error("you must follow suit: {0} were led")]
    MustFollow(Suit),
    /// The seat has a card that costs nothing.
    #[error("no heart and no Queen of Spades may be played to the first trick")]
    PointsOnFirstTrick,
    /// The seat has a card of another suit.
    #[error("no heart may be led before one has been played")]
    HeartsNotBroken,
}
