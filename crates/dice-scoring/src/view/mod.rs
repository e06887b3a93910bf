//! What a viewer knows.

mod check;

use tabletop_common::BySeat;

pub use self::check::PositionError;
use crate::{DiceGame, HandedOn, Points, Seat, Throw};

/// How one seat is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Standing {
    /// Its points. Penalties can take them below 0.
    pub total: Points,
    /// Whether it has banked, which lifts the entry.
    pub entered: bool,
    /// Its busts in a row, where the rules have a bust streak.
    pub busts: u8,
}

/// A position. Dice hold no secrets, so every viewer sees the same.
///
/// Edit one to start a game from it:
///
/// ```
/// use dice_scoring::{Preset, Seat, Table, View};
///
/// let game = Preset::Farkle.game(2)?;
/// let position = View::new(&game).with_total(Seat::FIRST, 9500);
/// let table = Table::from_position(game, 7, &position)?;
/// assert_eq!(table.view(Seat::FIRST).totals().values(), [9500, 0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct View {
    /// How each seat is doing.
    pub standings: BySeat<Standing>,
    /// The seat whose turn it is.
    pub active: Seat,
    /// The dice that it must decide on, or `None` before its first throw.
    pub throw: Option<Throw>,
    /// The seat that reached the target first.
    pub finisher: Option<Seat>,
    /// The turns that have ended.
    pub turns: u32,
    /// What the active seat may take over in place of its first throw.
    pub handed_on: Option<HandedOn>,
    /// The seat that ended the game with a winning group.
    pub instant_winner: Option<Seat>,
}

impl View {
    /// The opening position, to read or to edit.
    pub fn new(game: &DiceGame) -> Self {
        Self {
            standings: BySeat::new(game.seats),
            active: Seat::FIRST,
            throw: None,
            finisher: None,
            turns: 0,
            handed_on: None,
            instant_winner: None,
        }
    }

    /// The same position with this total for `seat`, which has made its entry if that is above 0.
    #[must_use]
    pub fn with_total(mut self, seat: Seat, total: Points) -> Self {
        self.standings[seat].total = total;
        self.standings[seat].entered = total > 0;
        self
    }

    /// The total of each seat.
    #[inline]
    pub fn totals(&self) -> BySeat<Points> {
        BySeat::from_fn(self.standings.seats(), |seat| self.standings[seat].total)
    }
}
