//! A game without its forecast, so that search plays every playout to the end, as OpenSpiel's does.

use tabletop_common::prelude::*;

pub(crate) struct ToTheEnd<G>(pub(crate) G);

impl<G: Game> Game for ToTheEnd<G> {
    const NAME: &str = G::NAME;
    const REVISION: u16 = G::REVISION;

    type State = G::State;
    type Action = G::Action;
    type Event = G::Event;
    type View = G::View;
    type Error = G::Error;
    type ParseError = G::ParseError;
    type PositionError = G::PositionError;

    fn seats(&self) -> u8 {
        self.0.seats()
    }

    fn secrets(&self) -> Secrets {
        self.0.secrets()
    }

    fn start(&self, rng: &mut (impl Rng + ?Sized), emit: &mut impl FnMut(G::Event)) -> G::State {
        self.0.start(rng, emit)
    }

    #[inline]
    fn status(&self, state: &G::State) -> Status {
        self.0.status(state)
    }

    #[inline]
    fn actions(&self, state: &G::State, seat: Seat, out: &mut Vec<G::Action>) {
        self.0.actions(state, seat, out);
    }

    #[inline]
    fn apply(
        &self,
        state: &mut G::State,
        seat: Seat,
        action: &G::Action,
        rng: &mut (impl Rng + ?Sized),
        emit: &mut impl FnMut(G::Event),
    ) -> Result<(), G::Error> {
        self.0.apply(state, seat, action, rng, emit)
    }

    fn view(&self, state: &G::State, viewer: Viewer) -> G::View {
        self.0.view(state, viewer)
    }

    fn redact(&self, event: &G::Event, viewer: Viewer) -> G::Event {
        self.0.redact(event, viewer)
    }

    fn determinize(
        &self,
        view: &G::View,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<G::State, G::PositionError> {
        self.0.determinize(view, rng)
    }
}
