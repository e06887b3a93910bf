//! A game that takes any goal: solo, co-operative, in teams, or for the lowest score.

use std::num::ParseIntError;

use serde::{Deserialize, Serialize};
use tabletop_common::prelude::*;

const PICKS: usize = 4;
const HIGHEST: u8 = 3;

/// The seats make four picks of 0 to 3 in turn. A seat scores the sum of its team's picks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Picks {
    /// One seat, for a high score. It always wins.
    Solo,
    /// One seat, for a low score. It always wins.
    SoloLow,
    /// Four seats, which all win if the sum comes to `needed`.
    Together { needed: i64 },
    /// Seats 1 and 3 against seats 2 and 4.
    Pairs,
    /// Seat 1 against the other three.
    OneAgainstThree,
    /// Two seats, and the lower sum wins.
    Golf,
}

#[derive(Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub(crate) enum PickError {
    #[error(transparent)]
    Turn(#[from] TurnError),
    #[error("there are four picks of 0 to 3")]
    OutOfRange,
}

impl Picks {
    fn picker(self, pick: usize) -> Option<Seat> {
        if pick < PICKS { Some(Seat::ALL[pick % usize::from(self.seats())]) } else { None }
    }

    fn score(self, picks: &[u8], seat: Seat) -> i64 {
        let mut score = 0;
        for (index, &pick) in picks.iter().enumerate() {
            if self.picker(index).is_some_and(|picker| self.goal().are_partners(seat, picker)) {
                score += i64::from(pick);
            }
        }
        score
    }
}

impl Game for Picks {
    const NAME: &str = "picks";
    const REVISION: u16 = 1;

    type State = Vec<u8>;
    type Action = u8;
    type Event = u8;
    type View = Vec<u8>;
    type Error = PickError;
    type ParseError = ParseIntError;
    type PositionError = PickError;

    fn seats(&self) -> u8 {
        match self {
            Self::Solo | Self::SoloLow => 1,
            Self::Golf => 2,
            Self::Together { .. } | Self::Pairs | Self::OneAgainstThree => 4,
        }
    }

    fn secrets(&self) -> Secrets {
        Secrets::None
    }

    fn goal(&self) -> Goal {
        match self {
            Self::Solo => Goal::HIGH_SCORE,
            Self::SoloLow | Self::Golf => Goal::LOW_SCORE,
            Self::Together { .. } => Goal::HIGH_SCORE.cooperative(),
            Self::Pairs => Goal::HIGH_SCORE.with_teams([0, 1, 0, 1]),
            Self::OneAgainstThree => Goal::HIGH_SCORE.with_teams([0, 1, 1, 1]),
        }
    }

    fn start(&self, _: &mut (impl Rng + ?Sized), _: &mut impl FnMut(u8)) -> Vec<u8> {
        Vec::new()
    }

    fn status(&self, picks: &Vec<u8>) -> Status {
        if let Some(seat) = self.picker(picks.len()) {
            return Status::Waiting(seat);
        }
        let scores = BySeat::from_fn(self.seats(), |seat| self.score(picks, seat));
        let mut outcome = self.goal().outcome(scores, PICKS as u32);
        if matches!(*self, Self::Together { needed } if scores[Seat::FIRST] < needed) {
            outcome.winners = SeatSet::EMPTY;
        }
        Status::Over(outcome)
    }

    fn actions(&self, picks: &Vec<u8>, seat: Seat, out: &mut Vec<u8>) {
        if self.picker(picks.len()) == Some(seat) {
            out.extend(0..=HIGHEST);
        }
    }

    fn apply(
        &self,
        picks: &mut Vec<u8>,
        seat: Seat,
        &pick: &u8,
        _: &mut (impl Rng + ?Sized),
        emit: &mut impl FnMut(u8),
    ) -> Result<(), PickError> {
        TurnError::check(seat, self.picker(picks.len()))?;
        if pick > HIGHEST {
            return Err(PickError::OutOfRange);
        }
        picks.push(pick);
        emit(pick);
        Ok(())
    }

    fn view(&self, picks: &Vec<u8>, _: Viewer) -> Vec<u8> {
        picks.clone()
    }

    fn redact(&self, &pick: &u8, _: Viewer) -> u8 {
        pick
    }

    fn determinize(
        &self,
        picks: &Vec<u8>,
        _: &mut (impl Rng + ?Sized),
    ) -> Result<Vec<u8>, PickError> {
        if picks.len() > PICKS || picks.iter().any(|&pick| pick > HIGHEST) {
            return Err(PickError::OutOfRange);
        }
        Ok(picks.clone())
    }
}
