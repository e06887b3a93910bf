use serde::{Deserialize, Serialize};
use tabletop_common::{SeatCountError, named_enum};

use crate::SEATS;

/// The settings, as plain data to edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// The game ends after the deal that brings a score to this.
    pub target: u32,
    /// Whether seats that face each other add their points together.
    pub partners: bool,
}

named_enum! {
    /// A well-known rule set.
    #[derive(Default)]
    pub enum Preset: "preset" {
        /// Each seat for itself, to 100.
        #[default]
        Standard = "standard",
        /// Two pairs, to 150.
        Partners = "partners",
    }
}

/// Why rules cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// There are not four seats.
    #[error(transparent)]
    Seats(#[from] SeatCountError),
    /// The target is this, which is out of range.
    #[error("target must be 1 to {max}, not {0}", max = Rules::MAX_TARGET)]
    Target(u32),
}

impl Preset {
    /// Its rules, to read or to change.
    pub fn rules(self) -> Rules {
        match self {
            Self::Standard => Rules { target: 100, partners: false },
            Self::Partners => Rules { target: 150, partners: true },
        }
    }
}

impl Rules {
    /// The highest target.
    pub const MAX_TARGET: u32 = 10_000;

    pub(crate) fn check(self, seats: u8) -> Result<(), RulesError> {
        SeatCountError::check(seats, SEATS..=SEATS)?;
        if !(1..=Self::MAX_TARGET).contains(&self.target) {
            return Err(RulesError::Target(self.target));
        }
        Ok(())
    }
}
