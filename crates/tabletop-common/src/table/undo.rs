//! Going back and forward. A table goes back by playing its history again from the start.

use super::{Move, first_state};
use crate::{games::Game, random::SeededRng, seats::BySeat, table::Table};

impl<G: Game> Table<G> {
    /// Goes back to when `entries` actions had been played. Chance will fall as it did before.
    ///
    /// [`redo`](Self::redo) can play the actions again, until another is applied. Event indexes are
    /// used again after this, so send clients a new snapshot. It takes time in proportion to `entries`.
    pub fn rewind(&mut self, entries: usize) {
        if entries >= self.history.len() {
            return;
        }
        self.undone.extend(self.history.drain(entries..).rev());
        self.rewind_count += 1;
        self.rng = SeededRng::new(self.seed);
        self.events.clear();
        self.state =
            first_state(&self.game, self.opening.as_ref(), &mut self.rng, &mut self.events);
        self.action_counts = BySeat::new(self.game.seats());
        for played in core::mem::take(&mut self.history) {
            self.play_again(played);
        }
    }

    /// Takes the last action back, and says whether there was one. See [`rewind`](Self::rewind), and
    /// ask [`is_undo_safe`](Self::is_undo_safe) before you offer this to a player.
    ///
    /// ```
    #[doc = use_nim!()]
    /// use tabletop_common::{Seat, Table};
    ///
    /// let mut table = Table::new(Nim { sticks: 21 }, 1);
    /// table.apply(Seat::FIRST, 3)?;
    /// assert!(table.is_undo_safe() && table.undo());
    /// assert_eq!(table.view(Seat::FIRST).sticks, 21);
    /// assert!(table.redo());
    /// assert_eq!(table.view(Seat::FIRST).sticks, 18);
    /// # Ok::<(), NimError>(())
    /// ```
    pub fn undo(&mut self) -> bool {
        let Some(entries) = self.history.len().checked_sub(1) else { return false };
        self.rewind(entries);
        true
    }

    /// Plays the next of the actions that were taken back, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        let Some(next) = self.undone.pop() else { return false };
        self.play_again(next);
        true
    }

    /// How many actions can be redone. They are no part of a [`record`](Self::record).
    pub fn redo_count(&self) -> usize {
        self.undone.len()
    }

    fn play_again(&mut self, played: Move<G::Action>) {
        let result = self.play_move(played);
        debug_assert!(result.is_ok(), "{} is not repeatable", G::NAME);
    }
}
