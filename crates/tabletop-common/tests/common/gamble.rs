//! A game for one, which is played for its mean score.

use std::{convert::Infallible, num::ParseIntError};

use tabletop_common::{prelude::*, random::up_to};

pub(crate) const SAFE: u8 = 0;
pub(crate) const BOLD: u8 = 1;

/// The safe move ends the game with 10 points.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Gamble {
    /// The bold move ends it with 100 points one time in four, and else with none.
    Lottery,
    /// The bold move goes on, with this forecast.
    Promise(f64),
}

#[derive(Clone, Copy, Debug, Hash)]
pub(crate) enum Stage {
    Start,
    GoingOn,
    Scored(i64),
}

impl Game for Gamble {
    const NAME: &str = "gamble";
    const REVISION: u16 = 1;

    type State = Stage;
    type Action = u8;
    type Event = ();
    type View = Stage;
    type Error = Infallible;
    type ParseError = ParseIntError;
    type PositionError = Infallible;

    fn seats(&self) -> u8 {
        1
    }

    fn start(&self, _: &mut (impl Rng + ?Sized), _: &mut impl FnMut(())) -> Stage {
        Stage::Start
    }

    fn status(&self, stage: &Stage) -> Status {
        match *stage {
            Stage::Scored(points) => Status::Over(self.goal().outcome([points].into(), 1)),
            _ => Status::Waiting(Seat::FIRST),
        }
    }

    fn actions(&self, _: &Stage, _: Seat, out: &mut Vec<u8>) {
        out.extend([SAFE, BOLD]);
    }

    fn apply(
        &self,
        stage: &mut Stage,
        _: Seat,
        &action: &u8,
        rng: &mut (impl Rng + ?Sized),
        _: &mut impl FnMut(()),
    ) -> Result<(), Infallible> {
        *stage = match (action, self) {
            (SAFE, _) => Stage::Scored(10),
            (_, Self::Lottery) => Stage::Scored(if up_to(rng, 3) == 0 { 100 } else { 0 }),
            (_, Self::Promise(_)) => Stage::GoingOn,
        };
        Ok(())
    }

    fn view(&self, stage: &Stage, _: Viewer) -> Stage {
        *stage
    }

    fn redact(&self, (): &(), _: Viewer) {}

    fn determinize(&self, stage: &Stage, _: &mut (impl Rng + ?Sized)) -> Result<Stage, Infallible> {
        Ok(*stage)
    }

    fn forecast(&self, _: &Stage, now: &Stage) -> Option<Forecast> {
        match (now, *self) {
            (Stage::GoingOn, Self::Promise(points)) => {
                Some(Forecast { scores: [points].into(), spread: 1.0 })
            }
            _ => None,
        }
    }
}
