//! The bots.
//!
//! [`Smart`] is greedy: it values the position after each move with the heuristic of `evaluator`, and
//! takes the best. `rule_of_thumb` is a much quicker policy, for a search that has no guide.
//! `guide`, `candidates` and `forecast` are for search too.

mod candidates;
mod context;
mod crop_values;
mod duel;
mod evaluator;
mod forecast;
mod guide;
mod holdings;
mod memory;
mod planting;
mod proposal;
mod rule_of_thumb;
mod trading;

use alloc::vec::Vec;
use core::cell::Cell;

use self::{
    context::BotContext,
    evaluator::CacheEntry,
    memory::{Willingness, estimate_willingness},
};
pub(crate) use self::{crop_values::CropValues, forecast::forecast, guide::SmartGuide};
use crate::{Action, BohnanzaGame, Offer, Player, Step, Turn, View};

/// Plants and harvests with its hand order in mind, proposes trades, and accepts those that help it.
///
/// In a duel it weighs what the other seat would gain from the cards that it leaves.
/// It makes at most three offers or invitations a turn. It keeps no state, so one can play any
/// number of games.
///
/// ```
/// use bohnanza_core::{Action, Preset, Seat, Smart, Table};
///
/// let table = Table::new(Preset::Standard.game(4)?, 42);
/// let advice = table.ask(Seat::FIRST, &mut Smart::default());
/// std::assert_matches!(advice, Some(Action::Plant { .. }));
/// # Ok::<(), bohnanza_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Smart {
    /// Whether it trades at all, as it does by default.
    pub trades: bool,
}

impl Default for Smart {
    fn default() -> Self {
        Self { trades: true }
    }
}

impl Smart {
    /// The coins that the bot expects the addressee of `offer` to gain by accepting it, given that
    /// seat's `view`. It is `None` if the seat cannot pay.
    pub fn gain_from(game: &BohnanzaGame, view: &View, offer: &Offer) -> Option<f32> {
        game.check_position(view).ok()?;
        game.check_partners(view.active, offer.from, offer.to).ok()?;
        trading::gain_from(BotContext::new(game, view, offer.to), offer)
    }

    fn choose_with(
        self,
        turn: &Turn<'_, BohnanzaGame>,
        cache: &[Cell<CacheEntry>],
        get_willingness: impl FnOnce() -> Willingness,
    ) -> Option<Action> {
        let context =
            BotContext { game: turn.game(), view: &turn.view(), seat: turn.seat(), cache };
        let choice = match context.view.step {
            Step::Trading if self.trades => {
                trading::choose(context, turn.events(0).rev(), get_willingness)
            }
            Step::Trading | Step::Over => None,
            Step::FirstPlanting | Step::SecondPlanting | Step::PlantingTrades => {
                planting::choose(context)
            }
            Step::Leftovers | Step::Discarding | Step::Market => duel::choose(context),
        };
        choice.or_else(|| turn.fallback())
    }
}

impl Player<BohnanzaGame> for Smart {
    fn choose(&mut self, turn: Turn<'_, BohnanzaGame>) -> Option<Action> {
        self.choose_with(&turn, &[], || estimate_willingness(turn.events(0).rev()))
    }

    fn reads_events(&self) -> bool {
        self.trades
    }

    /// The listed moves that are not plainly wasteful, and its few best offers, which may be bundles.
    fn propose(&mut self, mut turn: Turn<'_, BohnanzaGame>) -> Vec<Action> {
        let view = turn.view();
        let context = BotContext::new(turn.game(), &view, turn.seat());
        let mut moves = candidates::worth_trying(context, turn.actions());
        if self.trades && context.view.step == Step::Trading {
            let willingness = estimate_willingness(turn.events(0).rev());
            moves.extend(trading::proposals(context, turn.events(0).rev(), &willingness));
        }
        moves
    }
}
