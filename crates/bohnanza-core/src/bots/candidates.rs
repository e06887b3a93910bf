//! The moves that the bot proposes to search: the few that could be better than its own.

use alloc::vec::Vec;

use super::context::BotContext;
use crate::Action;

/// Leaves out the offers, which are far too many, and the moves that only waste something.
pub(super) fn worth_trying(context: BotContext<'_>, listed: &[Action]) -> Vec<Action> {
    let BotContext { view, seat, .. } = context;
    let farm = context.own_farm();
    let fields = farm.fields;
    let hand = farm.hand.cards().unwrap_or_default();
    let plantable =
        view.step.select_plantable(seat == view.active, hand, &farm.trading_area, &view.market);
    let lacks_room = || plantable.iter().any(|(bean, _)| fields.home_for(bean).is_none());
    let is_worth_trying = |action: &&Action| match **action {
        Action::Offer { .. }
        | Action::OfferToAll { .. }
        | Action::Invite
        | Action::Withdraw { .. } => false,
        Action::Plant { bean, field } => fields.home_for(bean) == Some(field),
        // These can wait until a field is needed.
        Action::Harvest { .. } | Action::BuyField => lacks_room(),
        _ => true,
    };
    listed.iter().filter(is_worth_trying).cloned().collect()
}
