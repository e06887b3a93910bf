//! Where search stops a playout, and what it makes of the position there.

use tabletop_common::{BySeat, games::Forecast};

use super::{context::BotContext, evaluator::PositionEvaluator};
use crate::{BohnanzaGame, State, Viewer};

/// A playout runs to the end of this turn, and then for this many more, or until each seat has had one.
const TURNS_AHEAD: u32 = 4;
/// The coins that a field beyond the usual ones earns in a round.
const FIELD_COINS_PER_ROUND: f32 = 0.5;
/// How far the coins of two seats spread apart in a round.
const SPREAD_PER_ROUND: f32 = 1.0;

pub(crate) fn forecast(game: &BohnanzaGame, start: &State, now: &State) -> Option<Forecast> {
    if now.turns.saturating_sub(start.turns) <= TURNS_AHEAD.max(game.seats.into()) {
        return None;
    }
    let view = &now.view(Viewer::Referee);
    let rounds_left = BotContext::new(game, view, view.active).rounds_left();
    let coins = |seat| {
        let farm = &view.farms[seat];
        let evaluator = PositionEvaluator::new(BotContext::new(game, view, seat), seat);
        let bought_fields = farm.fields.len().saturating_sub(game.rules().fields.into());
        let from_fields = FIELD_COINS_PER_ROUND * rounds_left * bought_fields as f32;
        f64::from(farm.treasury.len() as f32 + evaluator.evaluate() + from_fields)
    };
    let spread = SPREAD_PER_ROUND * libm::sqrtf(rounds_left + 1.0);
    Some(Forecast { scores: BySeat::from_fn(game.seats, coins), spread: spread.into() })
}
