//! A toy card game with a leak to order. Each seat in turn lays its first card down, and when the
//! hands are empty new ones are dealt.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use tabletop_common::{hidden, prelude::*, shuffle};

const CARDS: u8 = 52;
const SEATS: u8 = 3;
const HAND: usize = 8;
const TURNS: u8 = 2 * SEATS * HAND as u8;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Leak {
    None,
    /// The events of the first deal are not redacted.
    FirstDeal(Audience),
    /// Nor are those of the second.
    SecondDeal(Audience),
    /// Every hand is in the view.
    Hands(Audience),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Audience {
    Everyone,
    Seats,
    LastSeat,
    Spectators,
}

impl Audience {
    pub(crate) const ALL: [Self; 4] =
        [Self::Everyone, Self::Seats, Self::LastSeat, Self::Spectators];

    fn includes(self, viewer: Viewer) -> bool {
        match self {
            Self::Everyone => true,
            Self::Seats => viewer != Viewer::Spectator,
            Self::LastSeat => viewer == Viewer::Seat(Seat::ALL[usize::from(SEATS) - 1]),
            Self::Spectators => viewer == Viewer::Spectator,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Deals {
    pub(crate) leak: Leak,
    /// Whether the stock is shuffled again before the second deal.
    pub(crate) reshuffles: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lay;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Event {
    Threw(Seat, u32),
    Dealt { seat: Seat, turn: u8, cards: Vec<u8> },
    Laid(Seat, u8),
}

/// The state, and with `None` for each hidden card, the view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cards {
    hands: BySeat<Vec<Option<u8>>>,
    stock: Vec<Option<u8>>,
    laid: Vec<u8>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("that cannot be")]
pub(crate) struct Refusal;

impl fmt::Display for Lay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("lay")
    }
}

impl FromStr for Lay {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        if text == "lay" { Ok(Self) } else { Err(Refusal) }
    }
}

impl Cards {
    fn deal(&mut self, emit: &mut impl FnMut(Event)) {
        for seat in Seat::all(SEATS) {
            self.hands[seat] = self.stock.split_off(self.stock.len().saturating_sub(HAND));
            let cards = self.hands[seat].iter().flatten().copied().collect();
            emit(Event::Dealt { seat, turn: self.laid.len() as u8, cards });
        }
    }
}

impl Game for Deals {
    const NAME: &str = "deals";
    const REVISION: u16 = 1;
    type State = Cards;
    type Action = Lay;
    type Event = Event;
    type View = Cards;
    type Error = Refusal;
    type ParseError = Refusal;
    type PositionError = Refusal;

    fn seats(&self) -> u8 {
        SEATS
    }

    fn declare_secrets(&self, state: &mut Cards, declaration: &mut impl Declaration) {
        declaration.add_value("stock", hidden::Audience::NOBODY, &state.stock);
        declaration.add_value("laid", hidden::Audience::Everyone, &state.laid);
        for (seat, hand) in state.hands.iter() {
            declaration.add_value(format_args!("hand of {seat}"), seat, hand);
        }
        declaration.add_resampler(|viewer, rng| {
            let hidden_seats = Seat::all(SEATS).filter(|&seat| !viewer.sees(seat));
            for seat in hidden_seats.clone() {
                state.stock.extend(&state.hands[seat]);
            }
            shuffle(rng, &mut state.stock);
            for seat in hidden_seats {
                let stock_size = state.stock.len() - state.hands[seat].len();
                state.hands[seat] = state.stock.split_off(stock_size);
            }
        });
    }

    fn declare_audience(&self, event: &Event) -> hidden::Audience {
        match event {
            Event::Threw(..) | Event::Laid(..) => hidden::Audience::Everyone,
            Event::Dealt { .. } => hidden::Audience::NOBODY,
        }
    }

    fn start(&self, rng: &mut (impl Rng + ?Sized), emit: &mut impl FnMut(Event)) -> Cards {
        // Public chance of varying length, which leaves no trace in the view, is no leak.
        loop {
            let throw = tabletop_common::up_to(rng, 3);
            emit(Event::Threw(Seat::FIRST, throw));
            if throw > 1 {
                break;
            }
        }
        let stock = (0..CARDS).map(Some).collect();
        let mut state = Cards { hands: BySeat::new(SEATS), stock, laid: Vec::new() };
        shuffle(rng, &mut state.stock);
        state.deal(emit);
        state
    }

    fn status(&self, state: &Cards) -> Status {
        let seat = Seat::ALL[state.laid.len() % usize::from(SEATS)];
        if state.laid.len() < TURNS.into() && !state.hands[seat].is_empty() {
            return Status::Waiting(seat);
        }
        let turns = state.laid.len() as u32;
        Status::Over(Outcome { winners: SeatSet::EMPTY, scores: BySeat::new(SEATS), turns })
    }

    fn actions(&self, state: &Cards, seat: Seat, out: &mut Vec<Lay>) {
        if self.status(state) == Status::Waiting(seat) {
            out.push(Lay);
        }
    }

    fn apply(
        &self,
        state: &mut Cards,
        seat: Seat,
        _: &Lay,
        rng: &mut (impl Rng + ?Sized),
        emit: &mut impl FnMut(Event),
    ) -> Result<(), Refusal> {
        if self.status(state) != Status::Waiting(seat) {
            return Err(Refusal);
        }
        let card = state.hands[seat].remove(0).unwrap();
        state.laid.push(card);
        emit(Event::Laid(seat, card));
        if state.laid.len() == usize::from(TURNS / 2) {
            if self.reshuffles {
                state.stock.sort_unstable();
                shuffle(rng, &mut state.stock);
            }
            state.deal(emit);
        }
        Ok(())
    }

    fn view(&self, state: &Cards, viewer: Viewer) -> Cards {
        let leaks = matches!(self.leak, Leak::Hands(audience) if audience.includes(viewer));
        let mut view = state.clone();
        for seat in Seat::all(SEATS) {
            if !viewer.sees(seat) && !leaks {
                view.hands[seat].fill(None);
            }
        }
        if viewer != Viewer::Referee {
            view.stock.fill(None);
        }
        view
    }

    fn redact(&self, event: &Event, viewer: Viewer) -> Event {
        let Event::Dealt { seat, turn, .. } = *event else { return event.clone() };
        let leaks = match self.leak {
            Leak::FirstDeal(audience) => turn == 0 && audience.includes(viewer),
            Leak::SecondDeal(audience) => turn > 0 && audience.includes(viewer),
            Leak::None | Leak::Hands(_) => false,
        };
        if viewer.sees(seat) || leaks {
            event.clone()
        } else {
            Event::Dealt { seat, turn, cards: Vec::new() }
        }
    }

    fn determinize(&self, view: &Cards, rng: &mut (impl Rng + ?Sized)) -> Result<Cards, Refusal> {
        let shown = view.hands.values().iter().flatten().chain(&view.stock).flatten();
        let shown: Vec<u8> = shown.chain(&view.laid).copied().collect();
        let mut unseen: Vec<u8> = (0..CARDS).filter(|card| !shown.contains(card)).collect();
        shuffle(rng, &mut unseen);
        let mut fill = |cards: &mut [Option<u8>]| {
            for card in cards.iter_mut().filter(|card| card.is_none()) {
                *card = Some(unseen.pop().ok_or(Refusal)?);
            }
            Ok(())
        };
        let mut state = view.clone();
        for seat in Seat::all(SEATS) {
            fill(&mut state.hands[seat])?;
        }
        fill(&mut state.stock)?;
        Ok(state)
    }
}
