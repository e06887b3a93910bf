//! What the bot recalls of recent trading.

use alloc::vec::Vec;

use tabletop_common::SeatSet;

use crate::{Beans, Event, Offer, OfferToAll, Seat};

/// How many recent events show how willing each seat is to trade.
const RECALLED_EVENT_COUNT: usize = 300;
/// Counts as so many trades, so that a seat with no record is taken to be willing.
const PRIOR_TRADE_COUNT: f32 = 0.5;

/// By seat, from 0 for one that only declines, to 1 for one that never does.
pub(super) type Willingness = [f32; Seat::ALL.len()];

pub(super) fn estimate_willingness(latest_first: impl Iterator<Item = Event>) -> Willingness {
    let mut trade_counts = [PRIOR_TRADE_COUNT; Seat::ALL.len()];
    let mut decline_counts = [0.0; Seat::ALL.len()];
    // Internal iteration lets the compiler read each event in place.
    latest_first.take(RECALLED_EVENT_COUNT).for_each(|event| match event {
        Event::Declined { seat, .. } => decline_counts[seat.index()] += 1.0,
        Event::Offered(offer) => trade_counts[offer.from.index()] += 1.0,
        Event::OfferedToAll(offer) => trade_counts[offer.from.index()] += 1.0,
        Event::Traded { offer, .. } => trade_counts[offer.to.index()] += 1.0,
        _ => {}
    });
    core::array::from_fn(|index| {
        trade_counts[index] / (trade_counts[index] + decline_counts[index])
    })
}

/// The trading of this turn.
#[derive(Default)]
pub(super) struct TurnMemory {
    /// Whether offers have been invited, and whether a trade was made after the latest invitation.
    pub(super) has_invited: bool,
    pub(super) has_traded_since: bool,
    own_offers: Vec<OwnOffer>,
}

struct OwnOffer {
    addressees: SeatSet,
    give: Beans,
    ask: Beans,
}

impl TurnMemory {
    pub(super) fn new(own_seat: Seat, latest_first: impl Iterator<Item = Event>) -> Self {
        let mut memory = Self::default();
        let this_turn = latest_first.take_while(|event| !matches!(event, Event::TurnBegan { .. }));
        this_turn.for_each(|event| match event {
            Event::Offered(Offer { from, to, give, ask, .. }) if from == own_seat => {
                memory.own_offers.push(OwnOffer { addressees: to.into(), give: give.beans(), ask });
            }
            Event::OfferedToAll(OfferToAll { from, open_to, give, ask, .. })
                if from == own_seat =>
            {
                memory.own_offers.push(OwnOffer { addressees: open_to, give: give.beans(), ask });
            }
            Event::Traded { .. } => memory.has_traded_since |= !memory.has_invited,
            Event::Invited { .. } => memory.has_invited = true,
            _ => {}
        });
        memory
    }

    pub(super) fn has_offered(&self, to: Seat, give: Beans, ask: Beans) -> bool {
        self.own_offers
            .iter()
            .any(|old| old.addressees.contains(to) && old.ask == ask && old.give == give)
    }
}
