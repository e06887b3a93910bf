mod parse;
mod parse_error;
mod parse_trade;
mod reader;
mod words;

use core::fmt;

pub use self::parse_error::ParseActionError;
use crate::{Bean, Beans, Picks, Seat};

/// A move. Code counts fields, places and seats from 0, and text from 1.
///
/// | Text | Action |
/// |---|---|
/// | `plant Blue in 1`, `stop` | [`Plant`](Self::Plant), [`StopPlanting`](Self::StopPlanting) |
/// | `harvest 2`, `buy` | [`Harvest`](Self::Harvest), [`BuyField`](Self::BuyField) |
/// | `offer Blue@3 Soy@up1 for 2 Red to 4` | [`Offer`](Self::Offer); either side can be `nothing` |
/// | `offer Soy@up1 for 1 Red to all` | [`OfferToAll`](Self::OfferToAll) |
/// | `accept 7 with Red@1 Red@5` | [`Accept`](Self::Accept) |
/// | `decline 7`, `withdraw 7` | [`Decline`](Self::Decline), [`Withdraw`](Self::Withdraw) |
/// | `invite`, `pass`, `end` | [`Invite`](Self::Invite), [`Pass`](Self::Pass), [`EndTrading`](Self::EndTrading) |
/// | `discard Soy`, `discard Soy@3` | In a duel, [`Discard`](Self::Discard) and [`DiscardFromHand`](Self::DiscardFromHand) |
///
/// [`Action::read`] also takes shorter forms, and completes them from a view.
///
/// ```
/// use bohnanza_core::{Action, Bean};
///
/// assert_eq!("plant Blue in 1".parse(), Ok(Action::Plant { bean: Bean::Blue, field: 0 }));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[expect(missing_docs, reason = "each variant describes its fields")]
#[non_exhaustive]
pub enum Action {
    /// Plants `bean` in `field`: the front card, or a card of the trading area or the market.
    Plant { bean: Bean, field: u8 },
    /// Leaves the second card in the hand. In a duel, it also discards nothing, or leaves the market.
    StopPlanting,
    /// Harvests all of `field`. The trading game allows that out of turn.
    Harvest { field: u8 },
    /// Buys the third field. The trading game allows that out of turn.
    BuyField,
    /// Proposes to `give` these cards `to` a seat, and to get what it `ask`s for.
    Offer { to: Seat, give: Picks, ask: Beans },
    /// Makes the trade with the number `offer`, and chooses the cards to `give` for it.
    Accept { offer: u32, give: Picks },
    /// Turns down the `offer` with this number.
    Decline { offer: u32 },
    /// Takes back the seat's own `offer` with this number.
    Withdraw { offer: u32 },
    /// Makes the game wait for each other seat to offer or pass.
    Invite,
    /// Answers an invitation with no offer.
    Pass,
    /// Ends trading. Only the active seat can.
    EndTrading,
    /// Proposes to `give` these cards to whoever first gives what it `ask`s for. Only the active seat can.
    OfferToAll { give: Picks, ask: Beans },
    /// In a duel, discards a `bean` that the other seat left in the market.
    Discard { bean: Bean },
    /// In a duel, discards the `bean` at this `position` of the hand.
    DiscardFromHand { bean: Bean, position: u8 },
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plant { bean, field } => write!(f, "plant {bean} in {}", ordinal(*field)),
            Self::StopPlanting => f.write_str("stop"),
            Self::Harvest { field } => write!(f, "harvest {}", ordinal(*field)),
            Self::BuyField => f.write_str("buy"),
            Self::Offer { to, give, ask } => {
                write!(f, "offer {give} for {ask} to {}", to.index() + 1)
            }
            Self::Accept { offer, give } => write!(f, "accept {offer} with {give}"),
            Self::Decline { offer } => write!(f, "decline {offer}"),
            Self::Withdraw { offer } => write!(f, "withdraw {offer}"),
            Self::Invite => f.write_str("invite"),
            Self::Pass => f.write_str("pass"),
            Self::EndTrading => f.write_str("end"),
            Self::OfferToAll { give, ask } => write!(f, "offer {give} for {ask} to all"),
            Self::Discard { bean } => write!(f, "discard {bean}"),
            Self::DiscardFromHand { bean, position } => {
                write!(f, "discard {bean}@{}", ordinal(*position))
            }
        }
    }
}

/// An index as people count it.
pub(crate) fn ordinal(index: u8) -> u16 {
    u16::from(index) + 1
}
