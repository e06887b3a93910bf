//! What the host of a table chooses.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tabletop_common::{Names, Seat, SeatSet, setup::Kind};

use crate::refusal::Refusal;

const LONGEST_TIME_LIMIT: u32 = 3600;

/// A table to set up.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Plan {
    pub(crate) game: String,
    pub(crate) preset: String,
    pub(crate) seats: Vec<SeatPlan>,
    /// The seconds that a person has for each move.
    pub(crate) time_limit: Option<u32>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct SeatPlan {
    pub(crate) name: String,
    pub(crate) player: Kind,
}

impl Plan {
    /// Checks all but the game and the preset, and gives the names.
    pub(crate) fn check(&self) -> Result<Names, Refusal> {
        if self.time_limit.is_some_and(|seconds| !(1..=LONGEST_TIME_LIMIT).contains(&seconds)) {
            return Err(Refusal::TimeLimit { most: LONGEST_TIME_LIMIT });
        }
        if self.list_players().contains(&Kind::Perfect) {
            return Err(Refusal::PerfectPlayer);
        }
        Ok(Names::new(self.seats.iter().map(|seat| &seat.name))?)
    }

    pub(crate) fn player(&self, seat: Seat) -> Kind {
        self.seats[seat.index()].player
    }

    pub(crate) fn list_players(&self) -> Vec<Kind> {
        self.seats.iter().map(|seat| seat.player).collect()
    }

    pub(crate) fn people(&self) -> SeatSet {
        Kind::find_humans(self.seats.iter().map(|seat| &seat.player))
    }

    pub(crate) fn time_for_a_move(&self) -> Option<Duration> {
        self.time_limit.map(|seconds| Duration::from_secs(seconds.into()))
    }
}
