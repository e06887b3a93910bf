//! The last harvest, and who wins.

use tabletop_common::{BySeat, Rng};

use super::Play;
use crate::{BohnanzaGame, Event, Outcome, Seat, State, Step, TieBreak};

impl<R: Rng + ?Sized, E: FnMut(Event)> Play<'_, R, E> {
    pub(super) fn end_game(&mut self) {
        for seat in Seat::all(self.game.seats) {
            for field in 0..self.state.farms[seat].fields.len() as u8 {
                self.sell(seat, field);
            }
        }
        self.state.step = Step::Over;
    }
}

impl BohnanzaGame {
    pub(crate) fn outcome(&self, state: &State) -> Outcome {
        let scores = BySeat::from_fn(self.seats, |seat| state.farms[seat].treasury.len() as i64);
        let rank = |seat: Seat| match self.rules().tie_break {
            TieBreak::LatestSeat => (scores[seat], seat.index()),
            TieBreak::MostHandCards => (scores[seat], state.farms[seat].hand.len()),
        };
        let best = Seat::all(self.seats).map(rank).max();
        let winners = Seat::all(self.seats).filter(|&seat| Some(rank(seat)) == best).collect();
        Outcome { winners, scores, turns: state.turns }
    }
}
