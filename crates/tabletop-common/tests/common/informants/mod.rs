//! Informants, a small deduction game for 2 to 4 seats.
//!
//! Each round shuffles 16 cards, sets one aside, and deals one to each seat. On its turn a seat draws a second card, and
//! discards one of the two. It may then use that card on another seat:
//!
//! | Card | Count | Effect |
//! |---|---|---|
//! | Inspector | 6 | Guess its card, other than an Inspector. A hit scores 2, and that seat discards and draws again. |
//! | Spy | 3 | Peek at its card. |
//! | Broker | 2 | Swap hands with it. |
//! | Duelist | 2 | Compare cards in private. The higher scores 1. |
//! | Envoy, Queen | 2, 1 | None |
//!
//! The cards rank in that order, the Queen highest. When the stock is empty, all show their cards, and the highest score 2.
//! The highest total after four rounds wins.

mod action;
pub(crate) mod bot;
mod play;
mod secrets;

use serde::{Deserialize, Serialize};
use tabletop_common::{named_enum, prelude::*};

pub(crate) use self::action::{Action, InvalidAction};

const ROUND_COUNT: u8 = 4;

named_enum! {
    /// A card.
    pub enum Card: "card" {
        /// Guesses.
        Inspector = "inspector",
        /// Peeks.
        Spy = "spy",
        /// Swaps.
        Broker = "broker",
        /// Compares.
        Duelist = "duelist",
        /// Ranks second.
        Envoy = "envoy",
        /// Ranks first.
        Queen = "queen",
    }
}

pub(crate) const DECK: [Card; 16] = {
    use Card::*;
    [
        Inspector, Inspector, Inspector, Inspector, Inspector, Inspector, Spy, Spy, Spy, Broker,
        Broker, Duelist, Duelist, Envoy, Envoy, Queen,
    ]
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Area {
    Stock,
    Aside,
    Hand(Seat),
    Discards,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) enum Event {
    Drew { seat: Seat, card: Option<Card> },
    Played { seat: Seat, action: Action },
    Peeked { seat: Seat, card: Option<Card> },
    Compared { seats: [Seat; 2], cards: Option<[Card; 2]> },
    Showed { seat: Seat, card: Card },
    Scored { seat: Seat, points: u8 },
}

/// All that is public, apart from the cards.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub(crate) active: Seat,
    pub(crate) round_index: u8,
    pub(crate) scores: BySeat<u8>,
}

#[derive(Clone, Debug)]
pub(crate) struct State {
    pub(crate) cards: Zones<Area, Card>,
    pub(crate) progress: Progress,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) struct View {
    pub(crate) cards: ZonesView<Area, Card>,
    pub(crate) progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub(crate) enum ActionError {
    #[error(transparent)]
    Turn(#[from] TurnError),
    #[error(transparent)]
    Zone(#[from] ZoneError),
    #[error("the target must be another seat, and a guess cannot be an inspector")]
    Target,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Informants {
    pub(crate) seat_count: u8,
}

impl Game for Informants {
    const NAME: &str = "informants";
    const REVISION: u16 = 1;

    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Error = ActionError;
    type ParseError = InvalidAction;
    type PositionError = ViewError;

    fn seats(&self) -> u8 {
        self.seat_count.clamp(2, 4)
    }

    fn start(&self, rng: &mut (impl Rng + ?Sized), emit: &mut impl FnMut(Event)) -> State {
        let progress =
            Progress { active: Seat::FIRST, round_index: 0, scores: BySeat::new(self.seats()) };
        let mut state = State { cards: Zones::new(Area::Stock, DECK).unwrap(), progress };
        state.start_round(rng, emit);
        state
    }

    fn status(&self, state: &State) -> Status {
        let Progress { active, round_index, scores } = state.progress;
        if round_index < ROUND_COUNT && scores.fits(self.seats(), [active]) {
            return Status::Waiting(active);
        }
        let scores = BySeat::from_fn(scores.seats(), |seat| scores[seat].into());
        Status::Over(self.goal().outcome(scores, round_index.into()))
    }

    fn actions(&self, state: &State, seat: Seat, out: &mut Vec<Action>) {
        if self.status(state) == Status::Waiting(seat) {
            state.list_actions(out);
        }
    }

    fn apply(
        &self,
        state: &mut State,
        seat: Seat,
        action: &Action,
        rng: &mut (impl Rng + ?Sized),
        emit: &mut impl FnMut(Event),
    ) -> Result<(), ActionError> {
        TurnError::check(seat, self.awaited(state).iter().next())?;
        state.play_turn(*action, rng, emit)
    }

    fn declare_secrets(&self, state: &mut State, declaration: &mut impl Declaration) {
        declaration.add_zones(&mut state.cards);
    }

    fn declare_audience(&self, event: &Event) -> Audience {
        event.get_audience()
    }

    fn view(&self, state: &State, viewer: Viewer) -> View {
        state.to_view(viewer)
    }

    fn redact(&self, event: &Event, viewer: Viewer) -> Event {
        event.redact(viewer)
    }

    fn determinize(&self, view: &View, rng: &mut (impl Rng + ?Sized)) -> Result<State, ViewError> {
        State::from_view(view, rng)
    }
}
