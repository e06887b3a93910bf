use core::ops::RangeInclusive;

use tabletop_common::{SeatCountError, named_enum};

use crate::{Board, Names};

const TEAMS: RangeInclusive<u8> = 2..=4;

/// The teams and the board, as plain data to edit. [`PrettyGame::new`](crate::PrettyGame::new) checks it.
///
/// ```
/// use pretty_program::{Names, PrettyGame, Rules};
///
/// let rules = Rules { teams: Names::new(["Owls", "Foxes"])?, ..Rules::default() };
/// assert!(PrettyGame::new(rules.clone(), 2).is_ok());
/// let refusal = PrettyGame::new(rules, 3).unwrap_err();
/// assert_eq!(refusal.to_string(), "3 teams play, but only 2 have a name");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Rules {
    /// The teams' names, clockwise. A game for fewer seats uses the first ones.
    pub teams: Names,
    /// The board.
    pub board: Board,
}

/// Purple, Green, Pink and Blue on the default board.
impl Default for Rules {
    fn default() -> Self {
        let teams = Names::new(["Purple", "Green", "Pink", "Blue"]).expect("these names are valid");
        Self { teams, board: Board::default() }
    }
}

impl Rules {
    pub(crate) fn check(&self, seats: u8) -> Result<(), RulesError> {
        let named = self.teams.seats();
        SeatCountError::check(seats, TEAMS)?;
        SeatCountError::check(named, TEAMS)?;
        if named < seats {
            return Err(RulesError::Unnamed { seats, named });
        }
        Ok(())
    }
}

named_enum! {
    /// A ready-made rule set, for [`Setup`](crate::Setup).
    #[derive(Default)]
    pub enum Preset: "preset" {
        /// The default [`Rules`].
        #[default]
        Standard = "standard",
    }
}

/// Why rules cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant describes its fields")]
#[non_exhaustive]
pub enum RulesError {
    /// There are not 2 to 4 seats, or names.
    #[error(transparent)]
    Seats(#[from] SeatCountError),
    /// Only `named` of the `seats` have a name.
    #[error("{seats} teams play, but only {named} have a name")]
    Unnamed { seats: u8, named: u8 },
}
