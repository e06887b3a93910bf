use core::fmt;

use crate::{Bean, Bundle, Crop, Offer, OfferToAll, Seat, Viewer, action::ordinal};

/// Something that happened. Get it from [`Table::events`](crate::Table::events), which redacts it.
///
/// ```
/// use bohnanza_core::{Preset, Table, Viewer};
///
/// let table = Table::new(Preset::Standard.game(3)?, 42);
/// let first = table.events(Viewer::Spectator, 0).next().unwrap();
/// assert_eq!(first.to_string(), "Seat 1 draws a card");
/// # Ok::<(), bohnanza_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[expect(missing_docs, reason = "each variant describes its fields")]
#[non_exhaustive]
pub enum Event {
    /// `seat` became active.
    TurnBegan { seat: Seat },
    /// `seat` was dealt or drew a card. Only it and the referee are told the `bean`.
    Drew { seat: Seat, bean: Option<Bean> },
    /// `seat` planted `bean` in `field`.
    Planted { seat: Seat, bean: Bean, field: u8 },
    /// The active `seat` turned `bean` face up, in the next free place or into the market.
    Revealed { seat: Seat, bean: Bean },
    /// `seat` harvested `crop` from `field` for `coins`. Its other cards were discarded.
    Harvested { seat: Seat, field: u8, crop: Crop, coins: u8 },
    /// `seat` discarded `price` coins for a third field, the last of them `top_discard`.
    BoughtField { seat: Seat, price: u8, top_discard: Bean },
    /// An offer was made, and replaced any other between the same seats.
    Offered(Offer),
    /// `offer` was accepted with the cards `paid`. All other offers lapsed.
    Traded { offer: Offer, paid: Bundle },
    /// `seat` declined `offer`.
    Declined { seat: Seat, offer: u32 },
    /// `seat` withdrew `offer`.
    Withdrew { seat: Seat, offer: u32 },
    /// The active `seat` invited offers.
    Invited { seat: Seat },
    /// `seat` answered its invitation with no offer.
    Passed { seat: Seat },
    /// The active `seat` ended trading and kept the face-up cards. Offers and invitations lapsed.
    EndedTrading { seat: Seat },
    /// The draw pile ran out. Unless this was the `last` time, the discards were shuffled into a new one.
    RanOut { last: bool },
    /// An offer to all was made, and replaced any other such offer.
    OfferedToAll(OfferToAll),
    /// In a duel, `seat` discarded a `bean` that the other had left in the market.
    Discarded { seat: Seat, bean: Bean },
    /// In a duel, `seat` discarded `bean` from its hand. Only it and the referee are told the `position`.
    DiscardedFromHand { seat: Seat, bean: Bean, position: Option<u8> },
    /// In a duel, the top discard, `bean`, joined its kind in the market.
    JoinedMarket { bean: Bean },
    /// In a duel, `seat` bought a third field for `price` coins, which left the game.
    PaidForField { seat: Seat, price: u8 },
}

impl Event {
    #[inline(always)] // A reader that ignores most of an event then copies none of it.
    pub(crate) fn redacted(self, viewer: Viewer) -> Self {
        // No catch-all, so that a new event has to say what it hides.
        match self {
            Self::Drew { seat, .. } => {
                if viewer.sees(seat) {
                    self
                } else {
                    Self::Drew { seat, bean: None }
                }
            }
            Self::Offered(offer) => Self::Offered(offer.redacted(viewer)),
            Self::Traded { offer, paid } => Self::Traded {
                offer: offer.redacted(viewer),
                paid: paid.redacted(offer.to, viewer),
            },
            Self::OfferedToAll(offer) => Self::OfferedToAll(offer.redacted(viewer)),
            Self::DiscardedFromHand { seat, bean, position } => {
                let position = if viewer.sees(seat) { position } else { None };
                Self::DiscardedFromHand { seat, bean, position }
            }
            Self::TurnBegan { .. }
            | Self::Discarded { .. }
            | Self::JoinedMarket { .. }
            | Self::PaidForField { .. }
            | Self::Planted { .. }
            | Self::Revealed { .. }
            | Self::Harvested { .. }
            | Self::BoughtField { .. }
            | Self::Declined { .. }
            | Self::Withdrew { .. }
            | Self::Invited { .. }
            | Self::Passed { .. }
            | Self::EndedTrading { .. }
            | Self::RanOut { .. } => self,
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TurnBegan { seat } => write!(f, "It is the turn of {seat}"),
            Self::Drew { seat, bean } => {
                write!(f, "{seat} draws {}", bean.map_or("a card", Bean::name))
            }
            Self::Planted { seat, bean, field } => {
                write!(f, "{seat} plants {bean} in field {}", ordinal(field))
            }
            Self::Revealed { seat, bean } => write!(f, "{seat} turns up {bean}"),
            Self::Harvested { seat, crop: Crop { bean, cards }, coins, .. } => {
                let plural = if coins == 1 { "" } else { "s" };
                write!(f, "{seat} harvests {cards} {bean} for {coins} coin{plural}")
            }
            Self::BoughtField { seat, price, .. } | Self::PaidForField { seat, price } => {
                write!(f, "{seat} buys a third field for {price}")
            }
            Self::Discarded { seat, bean } => write!(f, "{seat} discards the face-up {bean}"),
            Self::DiscardedFromHand { seat, bean, .. } => {
                write!(f, "{seat} discards {bean} from the hand")
            }
            Self::JoinedMarket { bean } => {
                write!(f, "The discarded {bean} joins the face-up cards")
            }
            Self::Offered(offer) => offer.fmt(f),
            Self::OfferedToAll(offer) => offer.fmt(f),
            Self::Traded { offer: Offer { from, to, give, .. }, paid } => {
                if give.beans().is_empty() {
                    write!(f, "{to} accepts, and gives {paid} to {from}")
                } else if paid.beans().is_empty() {
                    write!(f, "{to} accepts {give} from {from}")
                } else {
                    write!(f, "{to} accepts {give} from {from}, and gives {paid}")
                }
            }
            Self::Declined { seat, offer } => write!(f, "{seat} declines offer {offer}"),
            Self::Withdrew { seat, offer } => write!(f, "{seat} withdraws offer {offer}"),
            Self::Invited { seat } => write!(f, "{seat} invites offers"),
            Self::Passed { seat } => write!(f, "{seat} passes"),
            Self::EndedTrading { seat } => write!(f, "{seat} ends trading"),
            Self::RanOut { last: false } => {
                f.write_str("The draw pile runs out, and the discards are shuffled")
            }
            Self::RanOut { last: true } => f.write_str("The draw pile runs out for the last time"),
        }
    }
}
