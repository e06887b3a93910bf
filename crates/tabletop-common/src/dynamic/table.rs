use alloc::{string::String, vec::Vec};

use serde_json::Value;

use super::DynError;
use crate::{
    games::Status,
    seats::{Seat, SeatSet, Viewer},
    setup::Kind,
    text::{Names, Text},
};

/// A listed action, in each of its forms.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListedAction {
    /// For [`DynTable::apply_json`].
    pub json: Value,
    /// For [`DynTable::apply_text`]. This is what a save holds.
    pub text: String,
    /// For a button.
    pub label: String,
}

/// A [`Table`](crate::table::Table) without its game's type, with the names and the players of its seats. It holds
/// every secret, so ask for the viewer that will see the result. The [module](super) has an example.
pub trait DynTable: Send + Sync {
    /// Returns the name of each seat.
    fn get_names(&self) -> &Names;

    /// Returns who plays each seat.
    fn get_players(&self) -> &[Kind];

    /// Sets the name and the player of each seat, for text and saves.
    ///
    /// # Errors
    /// Unless there is one of each for every seat.
    fn set_players(&mut self, names: Names, players: Vec<Kind>) -> Result<(), DynError>;

    /// Returns the seat that is to move, or how the game ended.
    fn get_status(&self) -> Status;

    /// Returns every seat that owes a move.
    fn get_awaited(&self) -> SeatSet;

    /// Returns the number of events so far.
    fn get_event_count(&self) -> usize;

    /// Returns the rules.
    ///
    /// # Errors
    /// If they cannot be written as JSON.
    fn get_rules_json(&self) -> Result<Value, DynError>;

    /// Returns what `viewer` knows.
    ///
    /// # Errors
    /// If it cannot be written as JSON.
    fn get_view_json(&self, viewer: Viewer) -> Result<Value, DynError>;

    /// Returns the events from `first_index` on, redacted for `viewer`.
    ///
    /// # Errors
    /// If they cannot be written as JSON.
    fn get_events_json(&self, viewer: Viewer, first_index: usize) -> Result<Vec<Value>, DynError>;

    /// Returns the rules in words.
    fn describe_rules(&self) -> Text;

    /// Formats what `viewer` knows.
    fn format_view(&self, viewer: Viewer) -> Text;

    /// Formats the events from `first_index` on, redacted for `viewer`.
    fn format_events(&self, viewer: Viewer, first_index: usize) -> Text;

    /// Formats who won, and the details. Returns `None` until the game is over.
    fn format_result(&self) -> Option<Text>;

    /// Lists the actions of `seat`.
    ///
    /// # Errors
    /// If the table does not have `seat`, or an action cannot be written as JSON.
    fn list_actions(&self, seat: Seat) -> Result<Vec<ListedAction>, DynError>;

    /// Plays an action that is given as JSON.
    ///
    /// # Errors
    /// If it is not an action, or is illegal for `seat`.
    fn apply_json(&mut self, seat: Seat, action: &Value) -> Result<(), DynError>;

    /// Plays an action as a human would type it.
    ///
    /// # Errors
    /// If it is not an action, or is illegal for `seat`.
    fn apply_text(&mut self, seat: Seat, line: &str) -> Result<(), DynError>;

    /// Plays one move for `seat` with the bot of that [name](Kind), and returns the move's text. Each bot is prepared
    /// on first use, which for `perfect` can take seconds.
    ///
    /// # Errors
    /// If the game has no such bot, or `seat` has no move.
    fn run_bot(&mut self, seat: Seat, bot_name: &str) -> Result<String, DynError>;

    /// Returns the JSON of a [`Save`](super::Save).
    ///
    /// # Errors
    /// If the game cannot be written as JSON.
    fn save(&self) -> Result<String, DynError>;
}
