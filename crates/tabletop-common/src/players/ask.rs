//! Asks a player for its move at a table.

use alloc::vec::Vec;

use super::{Player, Timeline, Turn};
use crate::{games::Game, random::PlayerRng, seats::Seat, table::Table};

impl<G: Game> Table<G> {
    /// Asks `player` what it would do for `seat`, and plays nothing.
    ///
    /// Its RNG depends only on the seed, the seat and the number of actions so far, so a resumed
    /// game goes on the same.
    #[must_use]
    pub fn ask(&self, seat: Seat, player: &mut (impl Player<G> + ?Sized)) -> Option<G::Action> {
        let seed_index =
            self.entry_count() as u64 * u64::from(Seat::MAX_COUNT) + seat.index() as u64;
        player.choose(Turn {
            game: self.game(),
            state: &self.state,
            seat,
            events: if player.reads_events() { Some(&self.events) } else { None },
            events_viewer: seat.into(),
            timeline: &Timeline { seed: self.players_seed, rewinds: self.rewind_count },
            rng: &mut PlayerRng::new(self.players_seed, seed_index),
            listed: &mut Vec::new(),
        })
    }
}
