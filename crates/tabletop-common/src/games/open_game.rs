//! The short way to write a game without secrets.

use alloc::vec::Vec;
use core::{
    error::Error,
    fmt::{Debug, Display},
    str::FromStr,
};

use super::{Game, Goal, Secrets, Status};
use crate::{
    random::Rng,
    seats::{Seat, Viewer},
};

/// A game in which everyone sees the whole state. Every such type is a [`Game`], whose example is one.
///
/// Its view is its state, and its events are public. For simultaneous moves, events at the start, or hooks for
/// search, implement [`Game`] instead.
pub trait OpenGame {
    /// As [`Game::NAME`].
    const NAME: &'static str;
    /// As [`Game::REVISION`].
    const REVISION: u16 = 1;

    /// Everything about a game in progress. It holds no RNG and no history.
    type State: Clone + Debug;
    /// A move. Its text is what a human types and what a save holds.
    type Action: Clone + Debug + PartialEq + Display + FromStr<Err: Error + Send + Sync> + 'static;
    /// Something that happened.
    type Event: Clone + Debug;
    /// Why an action is rejected.
    type Error: Error + Send + Sync + 'static;

    /// As [`Game::seats`].
    fn get_seat_count(&self) -> u8;

    /// Returns the first position.
    fn create_state(&self, rng: &mut (impl Rng + ?Sized)) -> Self::State;

    /// Returns the seat that is to move, or how the game ended.
    fn get_status(&self, state: &Self::State) -> Status;

    /// Appends the legal actions of `seat` to `out`. A seat that is not to move has none.
    fn list_actions(&self, state: &Self::State, seat: Seat, out: &mut Vec<Self::Action>);

    /// Plays an action.
    ///
    /// # Errors
    /// If the rules reject it. Then nothing has been changed, drawn from `rng` or emitted.
    fn apply_action(
        &self,
        state: &mut Self::State,
        seat: Seat,
        action: &Self::Action,
        rng: &mut (impl Rng + ?Sized),
        emit: &mut impl FnMut(Self::Event),
    ) -> Result<(), Self::Error>;

    /// As [`Game::goal`].
    fn get_goal(&self) -> Goal {
        Goal::HIGH_SCORE
    }

    /// Whether the game can go on from `state`, which may come from an edited save. By default, it can from any.
    fn is_valid_state(&self, state: &Self::State) -> bool {
        let _ = state;
        true
    }
}

/// A state that [`OpenGame::is_valid_state`] rejects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rules do not allow this position")]
pub struct InvalidState;

#[diagnostic::do_not_recommend]
impl<G: OpenGame> Game for G {
    const NAME: &'static str = <G as OpenGame>::NAME;
    const REVISION: u16 = <G as OpenGame>::REVISION;

    type State = <G as OpenGame>::State;
    type Action = <G as OpenGame>::Action;
    type Event = <G as OpenGame>::Event;
    type View = <G as OpenGame>::State;
    type Error = <G as OpenGame>::Error;
    type ParseError = <<G as OpenGame>::Action as FromStr>::Err;
    type PositionError = InvalidState;

    fn seats(&self) -> u8 {
        self.get_seat_count()
    }

    fn secrets(&self) -> Secrets {
        Secrets::None
    }

    fn goal(&self) -> Goal {
        self.get_goal()
    }

    fn start(&self, rng: &mut (impl Rng + ?Sized), _: &mut impl FnMut(Self::Event)) -> Self::State {
        self.create_state(rng)
    }

    fn status(&self, state: &Self::State) -> Status {
        self.get_status(state)
    }

    fn actions(&self, state: &Self::State, seat: Seat, out: &mut Vec<Self::Action>) {
        self.list_actions(state, seat, out);
    }

    fn apply(
        &self,
        state: &mut Self::State,
        seat: Seat,
        action: &Self::Action,
        rng: &mut (impl Rng + ?Sized),
        emit: &mut impl FnMut(Self::Event),
    ) -> Result<(), Self::Error> {
        self.apply_action(state, seat, action, rng, emit)
    }

    fn view(&self, state: &Self::State, _: Viewer) -> Self::State {
        state.clone()
    }

    fn redact(&self, event: &Self::Event, _: Viewer) -> Self::Event {
        event.clone()
    }

    fn determinize(
        &self,
        view: &Self::State,
        _: &mut (impl Rng + ?Sized),
    ) -> Result<Self::State, InvalidState> {
        if self.is_valid_state(view) { Ok(view.clone()) } else { Err(InvalidState) }
    }
}
