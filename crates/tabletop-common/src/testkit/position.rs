use alloc::vec::Vec;

use super::secrecy::Description;
use crate::{
    games::{Game, Status, listed},
    random::SeededRng,
    seats::{Seat, SeatSet, Viewer},
};

/// A state with its game and the RNG that moves it.
pub(super) struct Position<'a, G: Game> {
    pub(super) game: &'a G,
    pub(super) state: G::State,
    pub(super) rng: SeededRng,
}

/// What became of an action that was tried on a copy of a [`Position`].
pub(super) struct Attempt<'a, G: Game> {
    pub(super) result: Result<(), G::Error>,
    pub(super) events: Vec<G::Event>,
    pub(super) after: Position<'a, G>,
}

impl<'a, G: Game> Position<'a, G> {
    /// The first position of a game, and the events of setting it up.
    pub(super) fn start(game: &'a G, mut rng: SeededRng) -> (Self, Vec<G::Event>) {
        let mut events = Vec::new();
        let state = game.start(&mut rng, &mut |event| events.push(event));
        (Self { game, state, rng }, events)
    }

    /// Another state of the same game, with the same chance to come.
    pub(super) fn with_state(&self, state: G::State) -> Self {
        Self { game: self.game, state, rng: self.rng.clone() }
    }

    pub(super) fn attempt(&self, seat: Seat, action: &G::Action) -> Attempt<'a, G> {
        let mut after = self.with_state(self.state.clone());
        let mut events = Vec::new();
        let emit = &mut |event| events.push(event);
        let result = self.game.apply(&mut after.state, seat, action, &mut after.rng, emit);
        Attempt { result, events, after }
    }

    pub(super) fn describe(&self) -> Description {
        Description::from_state(self.game, &self.state)
    }

    pub(super) fn status(&self) -> Status {
        self.game.status(&self.state)
    }

    pub(super) fn awaited(&self) -> SeatSet {
        self.game.awaited(&self.state)
    }

    pub(super) fn actions(&self, seat: Seat) -> Vec<G::Action> {
        listed(self.game, &self.state, seat)
    }

    pub(super) fn fallback(&self, seat: Seat) -> Option<G::Action> {
        self.game.fallback(&self.state, seat)
    }

    pub(super) fn playout_action(&self, seat: Seat, rng: &mut SeededRng) -> Option<G::Action> {
        self.game.playout_action(&self.state, seat, rng)
    }

    pub(super) fn view(&self, viewer: Viewer) -> G::View {
        self.game.view(&self.state, viewer)
    }
}
