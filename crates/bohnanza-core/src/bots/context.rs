use core::cell::Cell;

use super::evaluator::CacheEntry;
use crate::{BohnanzaGame, FarmView, Seat, View};

/// The share of the deck that a reshuffled draw pile is taken to hold. The rest is in hands, fields
/// and treasuries.
const RESHUFFLED_SHARE: f32 = 0.4;

/// All that the bot knows of the position.
#[derive(Clone, Copy)]
pub(super) struct BotContext<'a> {
    pub(super) game: &'a BohnanzaGame,
    pub(super) view: &'a View,
    /// The bot's own seat.
    pub(super) seat: Seat,
    /// Of evaluations. It can be empty.
    pub(super) cache: &'a [Cell<CacheEntry>],
}

impl<'a> BotContext<'a> {
    /// Returns a context without a cache.
    pub(super) fn new(game: &'a BohnanzaGame, view: &'a View, seat: Seat) -> Self {
        Self { game, view, seat, cache: &[] }
    }

    pub(super) fn is_active(self) -> bool {
        self.seat == self.view.active
    }

    pub(super) fn own_farm(self) -> &'a FarmView {
        &self.view.farms[self.seat]
    }

    /// Roughly how many more turns each seat gets.
    pub(super) fn rounds_left(self) -> f32 {
        let Self { game, view, .. } = self;
        let rules = game.rules();
        // The last run-out is followed by no reshuffle.
        let reshuffles =
            if view.draw_pile.is_empty() { 0 } else { rules.run_outs - view.run_outs - 1 };
        let reshuffled_cards = f32::from(reshuffles) * game.deck().len() as f32 * RESHUFFLED_SHARE;
        let cards_per_turn = f32::from(rules.face_up) + f32::from(rules.draw);
        (view.draw_pile.len() as f32 + reshuffled_cards) / (cards_per_turn * f32::from(game.seats))
    }
}
