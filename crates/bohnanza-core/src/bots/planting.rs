//! Which card to plant, what to harvest for it, and when to buy the third field.

use super::{context::BotContext, evaluator::PositionEvaluator, holdings::PackedBeans};
use crate::{Action, Bean, Step};

/// What leaving the second card costs in itself. Cards that are still in the hand at the end are wasted.
const STOPPING_COST: f32 = 0.05;
/// The rounds that a third field needs to earn one coin of its price.
const ROUNDS_PER_COIN: f32 = 2.0;

pub(super) fn choose(context: BotContext<'_>) -> Option<Action> {
    if context.view.step != Step::PlantingTrades && !context.is_active() {
        return None;
    }
    plant(context, &PositionEvaluator::new(context, context.seat))
}

/// The next move towards planting the front card, or in other steps the cards that are due.
pub(super) fn plant(context: BotContext<'_>, evaluator: &PositionEvaluator<'_>) -> Option<Action> {
    let step = context.view.step;
    let mut plantable = evaluator.due;
    if step.needs_a_hand() {
        plantable = PackedBeans::default();
        evaluator.hand.iter().take(1).for_each(|bean| plantable.add(bean, 1));
    }
    if should_buy_field(context) {
        return Some(Action::BuyField);
    }

    let fields = context.own_farm().fields;
    let mut best = Best { action: None, value: f32::NEG_INFINITY };
    for (bean, _) in plantable.iter() {
        let value_in = |field| value_of_planting(context, evaluator, bean, field);
        if let Some(field) = fields.home_for(bean) {
            best.consider(Action::Plant { bean, field }, value_in(field));
        } else {
            for (field, _) in fields.harvestable() {
                best.consider(Action::Harvest { field }, value_in(field));
            }
        }
    }
    if step == Step::SecondPlanting {
        best.consider(Action::StopPlanting, evaluator.evaluate() - STOPPING_COST);
    }
    best.action
}

struct Best {
    action: Option<Action>,
    value: f32,
}

impl Best {
    /// Of equal values, the later wins.
    fn consider(&mut self, action: Action, value: f32) {
        if value >= self.value {
            *self = Self { action: Some(action), value };
        }
    }
}

fn should_buy_field(context: BotContext<'_>) -> bool {
    let farm = context.own_farm();
    match context.game.check_purchase(farm.fields, farm.treasury.len()) {
        Ok(price) => context.rounds_left() > ROUNDS_PER_COIN * f32::from(price),
        Err(_) => false,
    }
}

/// The value after `bean` is planted in `field`, with the coins for any other kind that grew there.
fn value_of_planting(
    context: BotContext<'_>,
    evaluator: &PositionEvaluator<'_>,
    bean: Bean,
    field: u8,
) -> f32 {
    let mut after = *evaluator;
    if context.view.step.needs_a_hand() {
        after.hand.remove(0);
    } else {
        after.due.subtract(bean, 1);
    }
    let index = usize::from(field);
    let coins = if after.fields.0[index].kind == bean as u8 { 0.0 } else { after.get_coins(index) };
    after.fields.plant(index, bean as u8, 1);
    after.evaluate() + coins
}
