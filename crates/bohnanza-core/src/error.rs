use tabletop_common::TurnError;

use crate::{Bean, Beans, Pick, Seat, Step, action::ordinal};

/// Why an [`Action`](crate::Action) is refused, in words that a UI can show to the acting seat.
///
/// It may name that seat's own cards, so show it to nobody else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[expect(missing_docs, reason = "each variant describes its fields")]
#[non_exhaustive]
pub enum ActionError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The game has no such seat.
    #[error("{0} is not in this game")]
    NoSuchSeat(Seat),
    /// Only the active seat, which is this one, can do that.
    #[error("it is the turn of {0}")]
    OutOfTurn(Seat),
    /// The action does not belong to this step of the turn.
    #[error("not now: {}", .0.what_is_due())]
    WrongStep(Step),
    /// Only the front card, which is this, can be planted from the hand.
    #[error("you can plant only your front card, which is {0}")]
    NotFrontCard(Bean),
    /// The trading area does not hold this bean.
    #[error("your trading area holds no {0}")]
    NotReceived(Bean),
    /// The seat does not have this field.
    #[error("you have no field {}", ordinal(*.0))]
    NoSuchField(u8),
    /// Another bean is `growing` in `field`.
    #[error("field {} grows {growing}: harvest it first", ordinal(*field))]
    FieldTaken { field: u8, growing: Bean },
    /// This field has nothing to harvest.
    #[error("field {} is empty", ordinal(*.0))]
    EmptyField(u8),
    /// This field has one card, and another has more.
    #[error("field {} has one card, so it cannot be harvested while another field has more", ordinal(*.0))]
    Protected(u8),
    /// These rules sell no third field.
    #[error("no field is for sale under these rules")]
    NotForSale,
    /// The seat has bought its third field.
    #[error("you already have three fields")]
    AlreadyBought,
    /// The third field has a `price` above the seat's `coins`.
    #[error("the third field costs {price} coins, and you have {coins}")]
    TooFewCoins { price: u8, coins: u8 },
    /// The trade is not between the active seat, which is this one, and another.
    #[error("every trade is between {0} and one other seat")]
    WrongPartner(Seat),
    /// The seat has made all the offers and invitations that a turn allows, which is this many.
    #[error("a seat can make at most {0} offers or invitations a turn")]
    OfferLimit(u8),
    /// Both sides of the offer are empty.
    #[error("an offer must give or ask for something")]
    EmptyOffer,
    /// That place does not hold that bean, perhaps since a trade shifted the hand.
    #[error("you have no card {0}")]
    NotThere(Pick),
    /// That card is named twice.
    #[error("the card {0} is named twice")]
    NamedTwice(Pick),
    /// The offer asks for more of `bean` than the `cards` that the game has.
    #[error("you cannot ask for that many {bean}: the deck has {cards}")]
    MoreThanExist { bean: Bean, cards: u8 },
    /// No open offer has this number: it was answered or replaced, has lapsed, or was never made.
    #[error("offer {0} is not open")]
    NotOpen(u32),
    /// Only `owner` can do that to `offer`.
    #[error("only {owner} can do that to offer {offer}")]
    NotYours { offer: u32, owner: Seat },
    /// The cards `given` are not those `asked` for.
    #[error("the offer asks for {asked}, not {given}")]
    WrongBeans { asked: Beans, given: Beans },
    /// The seat has no invitation to pass on.
    #[error("you have no invitation to answer")]
    NotInvited,
    /// The offer to all with this number is the seat's own, or the seat has answered it.
    #[error("offer {0} is not open to you")]
    NotOpenToYou(u32),
    /// The action belongs to the trading game.
    #[error("there is no trading in the duel")]
    NoTrading,
    /// The action belongs to the duel.
    #[error("cards are discarded only in the duel")]
    NoDiscards,
    /// The market does not hold this bean.
    #[error("no {0} lies face up")]
    NotInMarket(Bean),
}

impl From<TurnError> for ActionError {
    #[inline]
    fn from(error: TurnError) -> Self {
        match error {
            TurnError::GameOver => Self::GameOver,
            TurnError::OutOfTurn(active) => Self::OutOfTurn(active),
        }
    }
}

impl Step {
    fn what_is_due(self) -> &'static str {
        match self {
            Self::FirstPlanting => "the front card must be planted first",
            Self::SecondPlanting => "the active seat must first plant a second card or stop",
            Self::Trading => "trading goes on until the active seat ends it",
            Self::PlantingTrades => "trading has ended, and the traded cards must be planted",
            Self::Over => "the game is over",
            Self::Leftovers => "each face-up card must first be planted or discarded",
            Self::Discarding => "first discard one card of your hand, or stop",
            Self::Market => "plant face-up cards, or stop and leave the rest",
        }
    }
}
