use std::num::ParseIntError;

use serde::{Deserialize, Serialize};
use tabletop_common::{named_enum, prelude::*, serde_as_setup};

/// Two seats take one to three sticks in turn, and whoever takes the last one wins.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Nim {
    pub(crate) sticks: u8,
}

/// Nothing is hidden, so this is both the state and the view.
#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) struct Pile {
    pub(crate) sticks: u8,
    pub(crate) turns: u8,
}

#[derive(Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub(crate) enum NimError {
    #[error(transparent)]
    Turn(#[from] TurnError),
    #[error("you cannot take {0}")]
    Take(u8),
    #[error("no game of Nim looks like that")]
    Impossible,
}

impl Pile {
    /// The seat to move, until the sticks are gone.
    fn active(&self) -> Option<Seat> {
        if self.sticks == 0 { None } else { Some(Seat::ALL[usize::from(self.turns % 2)]) }
    }

    fn choices(&self) -> std::ops::RangeInclusive<u8> {
        1..=self.sticks.min(3)
    }
}

impl Game for Nim {
    const NAME: &str = "nim";
    const REVISION: u16 = 1;

    type State = Pile;
    /// The sticks to take.
    type Action = u8;
    /// Who took how many.
    type Event = (Seat, u8);
    type View = Pile;
    type Error = NimError;
    type ParseError = ParseIntError;
    type PositionError = NimError;

    fn seats(&self) -> u8 {
        2
    }

    fn secrets(&self) -> Secrets {
        Secrets::None
    }

    fn start(&self, _: &mut (impl Rng + ?Sized), _: &mut impl FnMut(Self::Event)) -> Pile {
        Pile { sticks: self.sticks, turns: 0 }
    }

    fn status(&self, pile: &Pile) -> Status {
        if let Some(seat) = pile.active() {
            return Status::Waiting(seat);
        }
        let winner = Seat::ALL[usize::from(1 - pile.turns % 2)];
        let scores = BySeat::from_fn(2, |seat| i64::from(seat == winner));
        Status::Over(Outcome { winners: winner.into(), scores, turns: pile.turns.into() })
    }

    fn actions(&self, pile: &Pile, seat: Seat, out: &mut Vec<u8>) {
        if pile.active() == Some(seat) {
            out.extend(pile.choices());
        }
    }

    fn apply(
        &self,
        pile: &mut Pile,
        seat: Seat,
        &take: &u8,
        _: &mut (impl Rng + ?Sized),
        emit: &mut impl FnMut(Self::Event),
    ) -> Result<(), NimError> {
        TurnError::check(seat, pile.active())?;
        if !pile.choices().contains(&take) {
            return Err(NimError::Take(take));
        }
        pile.sticks -= take;
        pile.turns += 1;
        emit((seat, take));
        Ok(())
    }

    fn view(&self, pile: &Pile, _: Viewer) -> Pile {
        pile.clone()
    }

    fn redact(&self, event: &Self::Event, _: Viewer) -> Self::Event {
        *event
    }

    fn determinize(&self, view: &Pile, _: &mut (impl Rng + ?Sized)) -> Result<Pile, NimError> {
        match self.sticks.checked_sub(view.sticks) {
            Some(taken) if view.turns <= taken => Ok(view.clone()),
            _ => Err(NimError::Impossible),
        }
    }
}

// The rest is optional. It lets a host offer the game without knowing it, and save it.
named_enum! {
    #[derive(Default)]
    pub(crate) enum Preset: "preset" {
        #[default]
        Standard = "standard",
        Short = "short",
    }
}

impl Setup for Nim {
    /// The sticks to begin with.
    type Rules = u8;
    type RulesError = SeatCountError;
    type Preset = Preset;

    const PRESETS: &[Preset] = &Preset::ALL;
    const DEFAULT_SEATS: u8 = 2;

    fn preset_rules(preset: Preset, _: u8) -> Result<u8, SeatCountError> {
        Ok(if preset == Preset::Short { 7 } else { 21 })
    }

    fn new(sticks: u8, seats: u8) -> Result<Self, SeatCountError> {
        SeatCountError::check(seats, 2..=2)?;
        Ok(Self { sticks })
    }

    fn rules(&self) -> &u8 {
        &self.sticks
    }

    fn smart_bot(&self) -> impl Player<Self> + Clone + Send + Sync + 'static {
        Search::default()
    }
}

serde_as_setup!(Nim);
