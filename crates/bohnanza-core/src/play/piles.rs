//! The deal, the draw pile, and the draw that ends a turn.

use tabletop_common::{Rng, shuffle};

use super::Play;
use crate::{Bean, Beans, Event, Seat};

impl<R: Rng + ?Sized, E: FnMut(Event)> Play<'_, R, E> {
    pub(super) fn deal(&mut self) {
        self.state.draw_pile.extend(self.game.deck().cards());
        shuffle(self.rng, &mut self.state.draw_pile);
        for seat in Seat::all(self.game.seats) {
            self.draw(seat, self.game.rules().starting_hand(seat));
        }
    }

    /// Draws, and then passes the turn on or ends the game. Says whether the game goes on.
    #[must_use]
    pub(super) fn finish_turn(&mut self) -> bool {
        self.draw(self.state.active, self.game.rules().draw);
        self.state.turns = self.state.turns.saturating_add(1);
        if self.state.draw_pile.is_empty() {
            self.end_game();
            return false;
        }
        self.state.active = self.state.active.next(self.game.seats);
        true
    }

    /// Gives `None` after the last run-out.
    #[inline]
    pub(super) fn turn_up(&mut self) -> Option<Bean> {
        let bean = self.state.draw_pile.pop()?;
        self.reveal(bean);
        self.check_run_out();
        Some(bean)
    }

    /// Turns up `count` cards at once. They get no places, so their events do not tell their order.
    pub(super) fn turn_up_together(&mut self, count: u8) -> Beans {
        let mut all = Beans::EMPTY;
        while all.len() < count.into() && !self.state.draw_pile.is_empty() {
            let pile = &mut self.state.draw_pile;
            let first = pile.len().saturating_sub(usize::from(count) - all.len());
            let cards: Beans = pile.drain(first..).collect();
            all.extend(cards.cards());
            cards.cards().for_each(|bean| self.reveal(bean));
            self.check_run_out();
        }
        all
    }

    #[inline]
    fn reveal(&mut self, bean: Bean) {
        self.state.accounted_for.extend([bean]);
        (self.emit)(Event::Revealed { seat: self.state.active, bean });
    }

    #[inline]
    fn check_run_out(&mut self) {
        if self.state.draw_pile.is_empty() {
            self.run_out();
        }
    }

    fn draw(&mut self, seat: Seat, count: u8) {
        for _ in 0..count {
            let Some(bean) = self.state.draw_pile.pop() else { break };
            let farm = &mut self.state.farms[seat];
            farm.hand.push(bean);
            farm.clues.drawn.extend([bean]);
            (self.emit)(Event::Drew { seat, bean: Some(bean) });
            self.check_run_out();
        }
    }

    #[cold]
    fn run_out(&mut self) {
        self.state.run_outs += 1;
        if self.state.run_outs < self.game.rules().run_outs && !self.state.discards.is_empty() {
            self.reshuffle();
        }
        (self.emit)(Event::RanOut { last: self.state.draw_pile.is_empty() });
    }

    fn reshuffle(&mut self) {
        let state = &mut *self.state;
        core::mem::swap(&mut state.draw_pile, &mut state.discards);
        shuffle(self.rng, &mut state.draw_pile);
        state.accounted_for = self.game.deck().without(state.draw_pile.iter().copied().collect());
        for seat in Seat::all(self.game.seats) {
            let farm = &mut state.farms[seat];
            farm.clues.old_cards = farm.hand.len() as u8;
            farm.clues.drawn = Beans::EMPTY;
        }
    }
}
