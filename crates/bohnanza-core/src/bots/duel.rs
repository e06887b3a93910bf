//! The choices of the duel: which face-up cards to plant, and which card of the hand to discard.

use arrayvec::ArrayVec;

use super::{context::BotContext, evaluator::PositionEvaluator, holdings::PackedBeans, planting};
use crate::{Action, Bean, Step};

/// What a coin that the other seat gains from the leftovers costs the bot.
const RIVAL_WEIGHT: f32 = 0.8;
/// The least gain, in coins, for which a card is thrown away.
const LEAST_DISCARD_GAIN: f32 = 0.02;
/// Only so many kinds of a market are weighed. More lie there only in an edited position.
const MAX_KINDS: usize = 4;

/// `None` leaves the move to the fallback.
pub(super) fn choose(context: BotContext<'_>) -> Option<Action> {
    if !context.is_active() {
        return None;
    }
    let mut own = PositionEvaluator::new(context, context.seat);
    let market = context.view.market;
    let mut packed_market = PackedBeans::default();
    packed_market.add_all(market);
    own.due = match context.view.step {
        Step::Discarding => return Some(best_discard(&own)),
        Step::Market if !is_last_turn(context) => {
            let opponent = PositionEvaluator::new(context, context.seat.next(context.game.seats));
            let compute_cost =
                |left| RIVAL_WEIGHT * find_best_share(&opponent, left, |_| 0.0).value;
            find_best_share(&own, packed_market, compute_cost).beans
        }
        _ => find_best_share(&own, packed_market, |_| 0.0).beans,
    };
    if !own.due.is_empty() {
        return planting::plant(context, &own);
    }
    if context.view.step == Step::Market {
        return Some(Action::StopPlanting);
    }
    market.cards().next().map(|bean| Action::Discard { bean })
}

struct Share {
    beans: PackedBeans,
    value: f32,
}

/// Returns the kinds of `market` that are best planted, given what it costs to leave the others.
fn find_best_share(
    evaluator: &PositionEvaluator<'_>,
    market: PackedBeans,
    compute_cost: impl Fn(PackedBeans) -> f32,
) -> Share {
    let kinds: ArrayVec<(Bean, u8), MAX_KINDS> = market.iter().take(MAX_KINDS).collect();
    let mut best = Share { beans: PackedBeans::default(), value: f32::NEG_INFINITY };
    // Each bit of a choice says whether one kind is planted.
    for choice in 0..1 << kinds.len() {
        let mut after = *evaluator;
        let mut left = market;
        for (bit, &(bean, count)) in kinds.iter().enumerate() {
            let planted_count = count * (choice >> bit & 1);
            after.due.add(bean, planted_count);
            left.subtract(bean, planted_count);
        }
        let value = after.evaluate() - compute_cost(left);
        if value > best.value {
            best = Share { beans: after.due, value };
        }
    }
    best
}

/// Whether the game ends before the other seat can take what is left.
fn is_last_turn(BotContext { game, view, .. }: BotContext<'_>) -> bool {
    view.draw_pile.is_empty()
        || (view.draw_pile.len() <= game.rules().draw.into()
            && view.run_outs + 1 == game.rules().run_outs)
}

fn best_discard(own: &PositionEvaluator<'_>) -> Action {
    let mut best = Action::StopPlanting;
    let mut best_value = own.evaluate() + LEAST_DISCARD_GAIN;
    for (position, bean) in (0..).zip(own.hand.iter()) {
        let mut after = *own;
        after.hand.remove(position.into());
        let value = after.evaluate();
        if value > best_value {
            best = Action::DiscardFromHand { bean, position };
            best_value = value;
        }
    }
    best
}
