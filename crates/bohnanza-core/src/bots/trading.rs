//! When to accept, to invite and to make an offer.

use alloc::vec::Vec;

use super::{
    context::BotContext,
    evaluator::PositionEvaluator,
    memory::{TurnMemory, Willingness},
    proposal::{MIN_GAIN, find_best_offers},
};
use crate::{Action, Event, Offer};

const OFFERS_PER_TURN: u8 = 3;
/// How many offers the bot proposes to search.
const PROPOSED_OFFER_COUNT: usize = 5;

/// `None` leaves the move to the fallback, which declines, passes or ends trading.
pub(super) fn choose(
    context: BotContext<'_>,
    latest_first: impl Iterator<Item = Event>,
    get_willingness: impl FnOnce() -> Willingness,
) -> Option<Action> {
    let is_active = context.is_active();
    if let Some(offer) = context.view.offers_to(context.seat).next() {
        let acceptance = accept_if_it_gains(context, &offer);
        // The active seat saves its few offers. The others lose nothing by making a counter-offer.
        if acceptance.is_some() || is_active {
            return acceptance;
        }
    }
    if !may_offer(context) {
        return None;
    }

    let memory = TurnMemory::new(context.seat, latest_first);
    if is_active && !memory.has_invited {
        return Some(Action::Invite);
    }
    match find_best_offers::<1>(context, &memory, &get_willingness()).next() {
        Some(offer) => Some(offer),
        None if is_active && memory.has_traded_since => Some(Action::Invite),
        None => None,
    }
}

/// The offers for search to try, and the invitation. They keep to the bot's own limit.
pub(super) fn proposals(
    context: BotContext<'_>,
    latest_first: impl Iterator<Item = Event>,
    willingness: &Willingness,
) -> Vec<Action> {
    if !may_offer(context) {
        return Vec::new();
    }
    let memory = TurnMemory::new(context.seat, latest_first);
    let mut proposals: Vec<Action> =
        find_best_offers::<PROPOSED_OFFER_COUNT>(context, &memory, willingness).collect();
    if context.is_active() && (!memory.has_invited || memory.has_traded_since) {
        proposals.push(Action::Invite);
    }
    proposals
}

fn may_offer(context: BotContext<'_>) -> bool {
    context.own_farm().offers_this_turn < OFFERS_PER_TURN.min(context.game.rules().offer_limit)
}

fn accept_if_it_gains(context: BotContext<'_>, offer: &Offer) -> Option<Action> {
    if gain_from(context, offer)? <= MIN_GAIN {
        return None;
    }
    let give = context.view.stock(context.seat).choose(offer.ask).ok()?;
    Some(Action::Accept { offer: offer.number, give })
}

/// In coins, or `None` if the seat cannot pay.
pub(super) fn gain_from(context: BotContext<'_>, offer: &Offer) -> Option<f32> {
    let give = context.view.stock(context.seat).choose(offer.ask).ok()?;
    let own = PositionEvaluator::new(context, context.seat);
    Some(own.after_trade(&give, offer.give.beans()).evaluate() - own.evaluate())
}
