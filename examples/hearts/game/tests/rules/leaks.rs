//! The test kit finds a leak in the view of Hearts.

use hearts_game::*;
use serde::{Deserialize, Serialize};
use tabletop_common::{prelude::*, testkit};

use crate::scenario::*;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Leak {
    NeighborHand,
    AllHandsFromSecondDeal,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct LeakyHearts(Hearts, Leak);

impl Game for LeakyHearts {
    const NAME: &str = "leaky hearts";
    const REVISION: u16 = 1;

    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Error = ActionError;
    type ParseError = ParseActionError;
    type PositionError = PositionError;

    fn view(&self, state: &State, viewer: Viewer) -> View {
        let mut view = self.0.view(state, viewer);
        let hands = self.0.view(state, Viewer::Referee).hands;
        match (self.1, viewer) {
            (Leak::NeighborHand, Viewer::Seat(seat)) => {
                view.hands[seat.next(4)] = hands[seat.next(4)]
            }
            (Leak::AllHandsFromSecondDeal, _) if view.deals_played > 0 => view.hands = hands,
            _ => {}
        }
        view
    }

    fn seats(&self) -> u8 {
        self.0.seats()
    }

    fn declare_secrets(&self, state: &mut State, declaration: &mut impl Declaration) {
        self.0.declare_secrets(state, declaration);
    }

    fn start(&self, rng: &mut (impl Rng + ?Sized), emit: &mut impl FnMut(Event)) -> State {
        self.0.start(rng, emit)
    }

    fn status(&self, state: &State) -> Status {
        self.0.status(state)
    }

    fn actions(&self, state: &State, seat: Seat, out: &mut Vec<Action>) {
        self.0.actions(state, seat, out);
    }

    fn apply(
        &self,
        state: &mut State,
        seat: Seat,
        action: &Action,
        rng: &mut (impl Rng + ?Sized),
        emit: &mut impl FnMut(Event),
    ) -> Result<(), ActionError> {
        self.0.apply(state, seat, action, rng, emit)
    }

    fn redact(&self, event: &Event, viewer: Viewer) -> Event {
        self.0.redact(event, viewer)
    }

    fn determinize(
        &self,
        view: &View,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<State, PositionError> {
        self.0.determinize(view, rng)
    }
}

#[test]
fn a_neighbors_hand_and_all_hands_from_the_second_deal_on_are_caught() {
    for leak in [Leak::NeighborHand, Leak::AllHandsFromSecondDeal] {
        let violation = testkit::check(&LeakyHearts(game(Preset::Standard), leak)).unwrap_err();
        assert_eq!(violation.guarantee, testkit::Guarantee::Secret, "{violation}");
        assert!(violation.detail.contains("> hands"), "{violation}");
    }
}

#[test]
fn a_hand_is_always_seen_by_its_owner_alone_and_a_pass_by_nobody_else() {
    let report = testkit::report_visibility(&game(Preset::Standard)).unwrap();
    assert_eq!(report.get("Hand(Seat 2)").unwrap().always, BO.into());
    assert_eq!(report.get("Pass(Seat 2)").unwrap().sometimes, BO.into());
}
