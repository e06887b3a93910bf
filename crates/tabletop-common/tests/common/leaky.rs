//! Informants for three, with one planted leak.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::{Deserialize, Serialize};
use tabletop_common::{hidden::KnownCard, prelude::*};

use crate::informants::{self, Action, Area, Card, Event, Informants, InvalidAction};

const GAME: Informants = Informants { seat_count: 3 };
const LAST_SEAT: Seat = Seat::ALL[2];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Leaky {
    Sound,
    ViewShowsAsideCard,
    ViewShowsNeighborHand,
    ViewShowsHandsFromSecondRound,
    ViewShowsTopOfStock,
    ViewShowsHandToSpectators,
    ViewShowsWhetherQueenIsAside,
    ViewHasHashOfState,
    ViewHasLastEvents,
    StateCopiesAsideCard,
    PeekGoesToAllSeats,
    DrawGoesToEveryone,
    ComparisonGoesToSpectators,
    FirstDealGoesToLastSeat,
    LaterDealGoesToEveryone,
    RedactedDrawKeepsOneBit,
    EventCountDependsOnDraw,
    DrawIsDeclaredPublic,
    PeekIsDeclaredPublic,
    DrawIsDeclaredForNeighbor,
    FirstDealIsDeclaredPublic,
    LaterDealIsDeclaredPublic,
    LastEventsAreDeclaredPublic,
    PeekIsNotRecorded,
    ShowdownIsNotDeclared,
    PeekIsHiddenFromPeeker,
    ActionsOmitWrongGuesses,
    ActionOrderDependsOnStock,
    ErrorNamesAsideCard,
    FallbackReadsHands,
    PlayoutReadsHands,
    DeterminizeIgnoresPeeks,
    DeterminizeIgnoresMissedGuesses,
    DeterminizeNeverShuffles,
    DeterminizeAlwaysSetsLowestAside,
    DeclaresNothing,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Extended<T> {
    inner: T,
    last_events: Vec<Event>,
    extra: Option<u64>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("{0}")]
pub(crate) struct ActionError(informants::ActionError, Option<Card>);

type State = Extended<informants::State>;
type View = Extended<informants::View>;

impl Leaky {
    /// Passes on the events of a step, as this leak changes them.
    fn finish_step(self, state: &mut State, mut events: Vec<Event>, emit: &mut impl FnMut(Event)) {
        match self {
            Self::EventCountDependsOnDraw => {
                if let Some(&event @ Event::Drew { card: Some(Card::Queen), .. }) = events.last() {
                    events.push(event);
                }
            }
            Self::ViewHasLastEvents | Self::LastEventsAreDeclaredPublic => {
                state.last_events.clone_from(&events)
            }
            _ => {}
        }
        events.into_iter().for_each(emit);
    }

    fn find_sure_guess(self, state: &State, seat: Seat) -> Option<Action> {
        let mut actions = Vec::new();
        self.actions(state, seat, &mut actions);
        let hit = actions.iter().find(|&&action| is_guess(state, action, true));
        hit.or(actions.first()).copied()
    }
}

fn is_guess(state: &State, action: Action, is_hit: bool) -> bool {
    let cards = &state.inner.cards;
    matches!(action, Action::Guess(seat, card) if cards.contains(Area::Hand(seat), card) == is_hit)
}

impl Game for Leaky {
    const NAME: &str = "leaky";
    const REVISION: u16 = 1;

    type State = State;
    type Action = Action;
    type Event = (Event, Option<bool>);
    type View = View;
    type Error = ActionError;
    type ParseError = InvalidAction;
    type PositionError = ViewError;

    fn seats(&self) -> u8 {
        GAME.seats()
    }

    fn start(&self, rng: &mut (impl Rng + ?Sized), emit: &mut impl FnMut(Self::Event)) -> State {
        let mut events = Vec::new();
        let inner = GAME.start(rng, &mut |event| events.push(event));
        let aside =
            inner.cards.get_top(Area::Aside).filter(|_| *self == Self::StateCopiesAsideCard);
        let mut state =
            State { inner, last_events: Vec::new(), extra: aside.map(|card| card as u64) };
        let is_leaked =
            matches!(self, Self::FirstDealGoesToLastSeat | Self::FirstDealIsDeclaredPublic);
        self.finish_step(&mut state, events, &mut |event| emit((event, is_leaked.then_some(true))));
        state
    }

    fn status(&self, state: &State) -> Status {
        GAME.status(&state.inner)
    }

    fn actions(&self, state: &State, seat: Seat, out: &mut Vec<Action>) {
        GAME.actions(&state.inner, seat, out);
        match self {
            Self::ActionsOmitWrongGuesses => out.retain(|&action| !is_guess(state, action, false)),
            Self::ActionOrderDependsOnStock
                if state.inner.cards.get_top(Area::Stock) == Some(Card::Inspector) =>
            {
                out.reverse();
            }
            _ => {}
        }
    }

    fn apply(
        &self,
        state: &mut State,
        seat: Seat,
        action: &Action,
        rng: &mut (impl Rng + ?Sized),
        emit: &mut impl FnMut(Self::Event),
    ) -> Result<(), ActionError> {
        let aside =
            state.inner.cards.get_top(Area::Aside).filter(|_| *self == Self::ErrorNamesAsideCard);
        let round_index = state.inner.progress.round_index;
        let mut events = Vec::new();
        let mut action = *action;
        if let (Self::PeekIsNotRecorded, Action::Peek(target)) = (self, action) {
            events
                .push(Event::Peeked { seat, card: state.inner.cards.get_top(Area::Hand(target)) });
            action = Action::Discard(Card::Spy);
        }
        GAME.apply(&mut state.inner, seat, &action, rng, &mut |event| events.push(event))
            .map_err(|error| ActionError(error, aside))?;
        let is_leaked =
            matches!(self, Self::LaterDealGoesToEveryone | Self::LaterDealIsDeclaredPublic)
                && state.inner.progress.round_index > round_index;
        self.finish_step(state, events, &mut |event| emit((event, is_leaked.then_some(true))));
        Ok(())
    }

    fn declare_secrets(&self, state: &mut State, declaration: &mut impl Declaration) {
        if *self != Self::DeclaresNothing {
            GAME.declare_secrets(&mut state.inner, declaration);
        }
        if *self == Self::LastEventsAreDeclaredPublic {
            declaration.add_value("last events", Audience::Everyone, &state.last_events);
        }
    }

    fn declare_audience(&self, (event, mark): &Self::Event) -> Audience {
        match (self, event) {
            (Self::DrawIsDeclaredPublic, Event::Drew { .. })
            | (Self::PeekIsDeclaredPublic, Event::Peeked { .. }) => Audience::Everyone,
            (Self::DrawIsDeclaredForNeighbor, &Event::Drew { seat, .. }) => {
                [seat, seat.next(3)].into()
            }
            (
                Self::FirstDealIsDeclaredPublic | Self::LaterDealIsDeclaredPublic,
                Event::Drew { .. },
            ) if mark.is_some() => Audience::Everyone,
            (Self::ShowdownIsNotDeclared, Event::Showed { .. }) => Audience::NOBODY,
            _ => event.get_audience(),
        }
    }

    fn view(&self, state: &State, viewer: Viewer) -> View {
        let cards = &state.inner.cards;
        let encode_top = |zone| cards.get_top(zone).map(|card| card as u64);
        let extra = match (self, viewer) {
            (Self::ViewShowsAsideCard, _) => encode_top(Area::Aside),
            (Self::ViewShowsNeighborHand, Viewer::Seat(seat)) => {
                encode_top(Area::Hand(seat.next(3)))
            }
            (Self::ViewShowsTopOfStock, _) => encode_top(Area::Stock),
            (Self::ViewShowsHandToSpectators, Viewer::Spectator) => {
                encode_top(Area::Hand(LAST_SEAT))
            }
            (Self::ViewShowsWhetherQueenIsAside, _) => {
                Some(cards.contains(Area::Aside, Card::Queen).into())
            }
            (Self::ViewHasHashOfState, _) => Some(
                BuildHasherDefault::<DefaultHasher>::new().hash_one(cards.to_view(Viewer::Referee)),
            ),
            _ => state.extra,
        };
        let mut inner = state.inner.clone();
        if *self == Self::ViewShowsHandsFromSecondRound
            && inner.progress.round_index > 0
            && viewer != Viewer::Referee
        {
            Seat::all(3).for_each(|seat| inner.cards.reveal(Area::Hand(seat), Audience::Everyone));
        }
        View { inner: inner.to_view(viewer), last_events: state.last_events.clone(), extra }
    }

    /// The second field marks an event of a leaked deal, or holds the leaked bit.
    fn redact(&self, &(event, mark): &Self::Event, viewer: Viewer) -> Self::Event {
        let is_leaked = match (self, event) {
            (Self::PeekGoesToAllSeats, Event::Peeked { .. }) => viewer != Viewer::Spectator,
            (Self::ComparisonGoesToSpectators, Event::Compared { .. }) => {
                viewer == Viewer::Spectator
            }
            (Self::DrawGoesToEveryone, Event::Drew { .. }) => true,
            (Self::FirstDealGoesToLastSeat, _) => mark.is_some() && viewer == LAST_SEAT.into(),
            (Self::LaterDealGoesToEveryone, _) => mark.is_some(),
            (Self::RedactedDrawKeepsOneBit, Event::Drew { seat, card }) if !viewer.sees(seat) => {
                return (event.redact(viewer), Some(card > Some(Card::Spy)));
            }
            (Self::PeekIsHiddenFromPeeker, Event::Peeked { .. }) if viewer != Viewer::Referee => {
                return (event.redact(Viewer::Spectator), mark);
            }
            _ => self.declare_audience(&(event, mark)).includes(viewer),
        };
        (if is_leaked { event } else { event.redact(viewer) }, mark)
    }

    fn determinize(&self, view: &View, rng: &mut (impl Rng + ?Sized)) -> Result<State, ViewError> {
        let mut inner = view.inner.clone();
        let zones = &mut inner.cards.zones;
        let is_complete = zones.iter().all(|zone| zone.cards.iter().all(Option::is_some));
        for zone in zones.iter_mut().filter(|_| !is_complete) {
            let is_peeked = |known: &KnownCard<Card>| known.audience != zone.zone.get_audience();
            match self {
                Self::DeterminizeIgnoresPeeks => {
                    zone.cards
                        .iter_mut()
                        .for_each(|card| *card = card.filter(|known| !is_peeked(known)));
                }
                Self::DeterminizeIgnoresMissedGuesses => zone.exclusions.clear(),
                _ => {}
            }
        }
        let mut state = GAME.determinize(&inner, rng)?;
        match self {
            Self::DeterminizeNeverShuffles => {
                state = GAME.determinize(&inner, &mut SeededRng::new(0))?
            }
            Self::DeterminizeAlwaysSetsLowestAside => {
                for _ in 0..100 {
                    let other = GAME.determinize(&inner, rng)?;
                    if other.cards.get_top(Area::Aside) < state.cards.get_top(Area::Aside) {
                        state = other;
                    }
                }
            }
            _ => {}
        }
        Ok(State { inner: state, last_events: view.last_events.clone(), extra: view.extra })
    }

    fn fallback(&self, state: &State, seat: Seat) -> Option<Action> {
        match self {
            Self::FallbackReadsHands => self.find_sure_guess(state, seat),
            _ => GAME.fallback(&state.inner, seat),
        }
    }

    fn playout_action(
        &self,
        state: &State,
        seat: Seat,
        rng: &mut (impl Rng + ?Sized),
    ) -> Option<Action> {
        match self {
            Self::PlayoutReadsHands => self.find_sure_guess(state, seat),
            _ => GAME.playout_action(&state.inner, seat, rng),
        }
    }
}
