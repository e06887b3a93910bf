//! The listed actions of the trading game.

use alloc::vec::Vec;

use arrayvec::ArrayVec;

use crate::{
    Action, Bean, Beans, BohnanzaGame, Offer, Picks, Seat, State, Step, cards::Stock,
    play::farming::list_plantings,
};

impl BohnanzaGame {
    pub(in crate::play) fn list_in_trading_game(
        &self,
        state: &State,
        seat: Seat,
        out: &mut Vec<Action>,
    ) {
        list_plantings(state, seat, out);
        match state.step {
            Step::SecondPlanting if seat == state.active => out.push(Action::StopPlanting),
            Step::Trading => {
                list_answers(state, seat, out);
                self.list_proposals(state, seat, out);
            }
            _ => {}
        }
        self.list_harvests_and_purchase(state, seat, out);
    }

    /// The invitation, and each request, gift and swap of one card.
    fn list_proposals(&self, state: &State, seat: Seat, out: &mut Vec<Action>) {
        if self.check_may_offer(state, seat).is_err() {
            return;
        }
        let mut asks = ArrayVec::<Beans, { Bean::ALL.len() + 1 }>::new();
        asks.push(Beans::EMPTY);
        asks.extend(self.deck().iter().map(|(bean, _)| Beans::of(1, bean)));
        let stock = state.stock(seat);

        if seat == state.active {
            out.push(Action::Invite);
        }
        for to in state.clockwise() {
            if self.check_partners(state.active, seat, to).is_ok() {
                list_terms(stock, &asks, out, |give, ask| Action::Offer { to, give, ask });
            }
        }
        if seat == state.active {
            list_terms(stock, &asks, out, |give, ask| Action::OfferToAll { give, ask });
        }
    }
}

/// An `offer` for each card or none, and each of `asks`. The first of those asks for nothing.
fn list_terms(
    stock: Stock<'_>,
    asks: &[Beans],
    out: &mut Vec<Action>,
    offer: impl Fn(Picks, Beans) -> Action,
) {
    out.extend(asks[1..].iter().map(|&ask| offer(Picks::default(), ask)));
    for pick in stock.picks() {
        out.extend(asks.iter().map(|&ask| offer(pick.into(), ask)));
    }
}

/// What settles an offer or an invitation, or ends trading.
fn list_answers(state: &State, seat: Seat, out: &mut Vec<Action>) {
    let mut list = |open: &Offer| {
        let offer = open.number;
        if open.from == seat {
            out.push(Action::Withdraw { offer });
        } else if open.to == seat {
            if let Ok(give) = state.stock(seat).choose(open.ask) {
                out.push(Action::Accept { offer, give });
            }
            out.push(Action::Decline { offer });
        }
    };
    state.offers.iter().for_each(&mut list);
    if let Some(to_all) = &state.offer_to_all
        && (to_all.from == seat || to_all.open_to.contains(seat))
    {
        list(&to_all.addressed_to(seat));
    }
    if state.invited.contains(seat) {
        out.push(Action::Pass);
    }
    if seat == state.active {
        out.push(Action::EndTrading);
    }
}
