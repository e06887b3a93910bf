//! Kuhn poker, whose best responses can be computed exactly.
//!
//! Each of two seats antes a chip and is dealt one of three cards. In turn they pass or bet one more chip. A pass after a bet
//! folds, and otherwise the higher card takes the pot.

use tabletop_common::{named_enum, prelude::*};

pub(crate) const CARDS: [usize; 3] = [0, 1, 2];

named_enum! {
    /// A move.
    pub enum Action: "action" {
        /// Checks, or folds.
        Pass = "pass",
        /// Bets, or calls.
        Bet = "bet",
    }
}

/// The state, and with `None` for a hidden card, the view.
#[derive(Clone, Debug, Hash)]
pub(crate) struct Hand {
    pub(crate) cards: [Option<usize>; 2],
    pub(crate) history: Vec<Action>,
}

impl Hand {
    /// Returns the chips that the first seat wins, once the hand is over.
    pub(crate) fn get_payoff(&self) -> Option<i64> {
        use Action::{Bet, Pass};
        let sign = if self.cards[0] > self.cards[1] { 1 } else { -1 };
        match self.history[..] {
            [Pass, Pass] => Some(sign),
            [.., Bet, Bet] => Some(2 * sign),
            [Bet, Pass] => Some(1),
            [Pass, Bet, Pass] => Some(-1),
            _ => None,
        }
    }

    pub(crate) fn get_active_seat(&self) -> Seat {
        Seat::ALL[self.history.len() % 2]
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Kuhn;

impl Game for Kuhn {
    const NAME: &str = "kuhn";
    const REVISION: u16 = 1;

    type State = Hand;
    type Action = Action;
    type Event = Action;
    type View = Hand;
    type Error = TurnError;
    type ParseError = UnknownName;
    type PositionError = TurnError;

    fn seats(&self) -> u8 {
        2
    }

    fn goal(&self) -> Goal {
        Goal::HIGH_SCORE.by_expected_score()
    }

    fn start(&self, rng: &mut (impl Rng + ?Sized), _: &mut impl FnMut(Action)) -> Hand {
        self.determinize(&Hand { cards: [None; 2], history: Vec::new() }, rng).unwrap()
    }

    fn status(&self, hand: &Hand) -> Status {
        match hand.get_payoff() {
            Some(chips) => Status::Over(self.goal().outcome([chips, -chips].into(), 1)),
            None => Status::Waiting(hand.get_active_seat()),
        }
    }

    fn actions(&self, hand: &Hand, seat: Seat, out: &mut Vec<Action>) {
        if self.awaited(hand).contains(seat) {
            out.extend(Action::ALL);
        }
    }

    fn apply(
        &self,
        hand: &mut Hand,
        seat: Seat,
        &action: &Action,
        _: &mut (impl Rng + ?Sized),
        emit: &mut impl FnMut(Action),
    ) -> Result<(), TurnError> {
        TurnError::check(seat, self.awaited(hand).iter().next())?;
        hand.history.push(action);
        emit(action);
        Ok(())
    }

    fn view(&self, hand: &Hand, viewer: Viewer) -> Hand {
        let cards = [0, 1].map(|index| hand.cards[index].filter(|_| viewer.sees(Seat::ALL[index])));
        Hand { cards, history: hand.history.clone() }
    }

    fn redact(&self, &action: &Action, _: Viewer) -> Action {
        action
    }

    fn determinize(&self, view: &Hand, rng: &mut (impl Rng + ?Sized)) -> Result<Hand, TurnError> {
        let mut unseen = CARDS.to_vec();
        unseen.retain(|&card| !view.cards.contains(&Some(card)));
        tabletop_common::shuffle(rng, &mut unseen);
        Ok(Hand {
            cards: view.cards.map(|card| card.or_else(|| unseen.pop())),
            history: view.history.clone(),
        })
    }
}
