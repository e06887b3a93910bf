//! The steps of a turn. Each action checks everything before it changes anything.
//!
//! `trading_game` and `duel` each have the steps of one variant. The other modules serve both.

mod duel;
mod ending;
mod farming;
mod piles;
mod trading_game;

use alloc::vec::Vec;

use tabletop_common::{Rng, TurnError};

use crate::{Action, ActionError, BohnanzaGame, Event, Seat, State, Step, Variant};

/// What an action works on.
pub(crate) struct Play<'a, R: ?Sized, E> {
    pub(crate) game: &'a BohnanzaGame,
    pub(crate) state: &'a mut State,
    pub(crate) rng: &'a mut R,
    pub(crate) emit: &'a mut E,
}

type Checked<T = ()> = Result<T, ActionError>;

impl<R: Rng + ?Sized, E: FnMut(Event)> Play<'_, R, E> {
    pub(crate) fn start(&mut self) {
        self.deal();
        match self.game.rules().variant {
            Variant::Trading => self.begin_trading_turn(),
            Variant::Duel => self.begin_duel_turn(),
        }
    }

    #[inline]
    pub(crate) fn apply(&mut self, seat: Seat, action: &Action) -> Checked {
        self.state.check_playing(seat)?;
        match self.game.rules().variant {
            Variant::Trading => self.apply_in_trading_game(seat, action),
            Variant::Duel => self.apply_in_duel(seat, action),
        }
    }
}

impl BohnanzaGame {
    /// It reads no hand but the seat's own.
    pub(crate) fn list_actions(&self, state: &State, seat: Seat, out: &mut Vec<Action>) {
        if state.check_playing(seat).is_err() {
            return;
        }
        match self.rules().variant {
            Variant::Trading => self.list_in_trading_game(state, seat, out),
            Variant::Duel => self.list_in_duel(state, seat, out),
        }
    }

    /// The least that a seat can do about the move that it owes.
    #[inline]
    pub(crate) fn least_move(&self, state: &State, seat: Seat) -> Option<Action> {
        match self.rules().variant {
            Variant::Trading => self.least_move_in_trading_game(state, seat),
            Variant::Duel => self.least_move_in_duel(state, seat),
        }
    }
}

impl State {
    /// The check of every action, in or out of turn.
    #[inline]
    fn check_playing(&self, seat: Seat) -> Checked {
        if !seat.is_among(self.farms.seats()) {
            Err(ActionError::NoSuchSeat(seat))
        } else if self.step == Step::Over {
            Err(ActionError::GameOver)
        } else {
            Ok(())
        }
    }

    #[inline]
    fn check_step(&self, step: Step) -> Checked {
        if self.step == step { Ok(()) } else { Err(ActionError::WrongStep(self.step)) }
    }

    #[inline]
    fn check_active(&self, seat: Seat) -> Checked {
        Ok(TurnError::check(seat, Some(self.active))?)
    }
}
