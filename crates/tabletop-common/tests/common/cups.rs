//! A game of hidden moves, which are made in turn or at the same time.

use std::num::ParseIntError;

use serde::{Deserialize, Serialize};
use tabletop_common::{prelude::*, random::up_to};

pub(crate) const HIDER: Seat = Seat::ALL[0];
pub(crate) const SEEKER: Seat = Seat::ALL[1];
const CUPS: u8 = 3;

/// Each seat chooses one of three cups in secret. The seeker wins if they chose the same.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Cups {
    HiderFirst,
    Simultaneous,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) enum Choice {
    NotMade,
    Hidden,
    Cup(u8),
}

#[derive(Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("that cup cannot be chosen now")]
pub(crate) struct Refused;

impl Game for Cups {
    const NAME: &str = "cups";
    const REVISION: u16 = 1;

    type State = [Option<u8>; 2];
    type Action = u8;
    type Event = (Seat, Choice);
    type View = [Choice; 2];
    type Error = Refused;
    type ParseError = ParseIntError;
    type PositionError = Refused;

    fn seats(&self) -> u8 {
        2
    }

    fn secrets(&self) -> Secrets {
        Secrets::Hidden
    }

    fn declare_secrets(&self, cups: &mut Self::State, declaration: &mut impl Declaration) {
        let is_over = self.awaited(cups).is_empty();
        for (seat, cup) in Seat::all(2).zip(cups) {
            let Some(cup) = cup else { continue };
            let audience = if is_over { Audience::Everyone } else { seat.into() };
            declaration.add_value(format_args!("cup of {seat}"), audience, cup);
            declaration.add_resampler(|viewer, rng| {
                if !audience.includes(viewer) {
                    *cup = up_to(rng, u32::from(CUPS) - 1) as u8;
                }
            });
        }
    }

    fn start(&self, _: &mut (impl Rng + ?Sized), _: &mut impl FnMut(Self::Event)) -> Self::State {
        [None; 2]
    }

    fn status(&self, cups: &Self::State) -> Status {
        if let Some(seat) = self.awaited(cups).iter().next() {
            return Status::Waiting(seat);
        }
        let is_found = cups[0] == cups[1];
        Status::Over(self.goal().outcome([i64::from(!is_found), i64::from(is_found)].into(), 1))
    }

    fn awaited(&self, cups: &Self::State) -> SeatSet {
        let to_choose = Seat::all(2).filter(|seat| cups[seat.index()].is_none());
        match self {
            Self::HiderFirst => to_choose.take(1).collect(),
            Self::Simultaneous => to_choose.collect(),
        }
    }

    fn actions(&self, cups: &Self::State, seat: Seat, out: &mut Vec<u8>) {
        if self.awaited(cups).contains(seat) {
            out.extend(0..CUPS);
        }
    }

    fn apply(
        &self,
        cups: &mut Self::State,
        seat: Seat,
        &cup: &u8,
        _: &mut (impl Rng + ?Sized),
        emit: &mut impl FnMut(Self::Event),
    ) -> Result<(), Refused> {
        if !self.awaited(cups).contains(seat) || cup >= CUPS {
            return Err(Refused);
        }
        cups[seat.index()] = Some(cup);
        emit((seat, Choice::Cup(cup)));
        Ok(())
    }

    fn view(&self, cups: &Self::State, viewer: Viewer) -> Self::View {
        let is_over = self.awaited(cups).is_empty();
        [HIDER, SEEKER].map(|seat| match cups[seat.index()] {
            None => Choice::NotMade,
            Some(cup) if is_over || viewer.sees(seat) => Choice::Cup(cup),
            Some(_) => Choice::Hidden,
        })
    }

    fn redact(&self, &(seat, choice): &Self::Event, viewer: Viewer) -> Self::Event {
        (seat, if viewer.sees(seat) { choice } else { Choice::Hidden })
    }

    fn determinize(
        &self,
        view: &Self::View,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<Self::State, Refused> {
        let cups = view.map(|choice| match choice {
            Choice::NotMade => None,
            Choice::Hidden => Some(up_to(rng, u32::from(CUPS) - 1) as u8),
            Choice::Cup(cup) => Some(cup),
        });
        if cups.iter().flatten().any(|&cup| cup >= CUPS) { Err(Refused) } else { Ok(cups) }
    }
}
