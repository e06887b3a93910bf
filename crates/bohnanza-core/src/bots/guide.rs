//! [`Smart`] as the playout policy of a search, which asks it about the same cards many times.

use alloc::vec::Vec;
use core::cell::Cell;

use super::{
    Smart,
    evaluator::CacheEntry,
    memory::{Willingness, estimate_willingness},
};
use crate::{Action, BohnanzaGame, Player, Turn};

/// 64 KiB for each seat.
const CACHE_LENGTH: usize = 1 << 11;
/// In events. Few playouts have more.
const MAX_ESTIMATE_AGE: usize = 600;

/// It caches its evaluations, so it is for one set of rules. It also keeps its estimate of who is willing to trade, for
/// about the length of a playout.
#[derive(Clone, Default)]
pub(crate) struct SmartGuide {
    cache: Vec<CacheEntry>,
    /// With the number of events at which it was estimated.
    willingness: Option<(usize, Willingness)>,
}

impl Player<BohnanzaGame> for SmartGuide {
    fn choose(&mut self, turn: Turn<'_, BohnanzaGame>) -> Option<Action> {
        self.cache.resize(CACHE_LENGTH, CacheEntry::default());
        let cache = Cell::from_mut(&mut self.cache[..]).as_slice_of_cells();
        Smart::default().choose_with(&turn, cache, || {
            let event_count = turn.events(0).len();
            self.willingness
                .take_if(|(old_count, _)| old_count.abs_diff(event_count) > MAX_ESTIMATE_AGE);
            self.willingness
                .get_or_insert_with(|| (event_count, estimate_willingness(turn.events(0).rev())))
                .1
        })
    }

    fn reads_events(&self) -> bool {
        true
    }

    fn propose(&mut self, turn: Turn<'_, BohnanzaGame>) -> Vec<Action> {
        Smart::default().propose(turn)
    }
}
