use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use super::Header;
use crate::{
    games::Game,
    random::Seed,
    seats::{Seat, Viewer},
    table::Table,
};

/// A saved game: how it began and what was played. It holds every secret of the game.
///
/// [`Table::replay`] plays it again, so a save cannot hold an impossible state. With the `serde`
/// feature, it can be stored as JSON, TOML, MessagePack, CBOR, postcard or RON.
///
/// `Nim` is the game in the example of [`Game`].
///
/// ```
#[doc = use_nim!()]
/// use tabletop_common::{Seat, Table};
///
/// let mut table = Table::new(Nim { sticks: 21 }, 42);
/// table.apply(Seat::FIRST, 3)?;
///
/// let json = serde_json::to_string(&table.record())?;
/// assert!(json.ends_with(r#""entries":[{"seat":0,"action":"3"}]}"#));
///
/// let loaded = Table::<Nim>::replay(serde_json::from_str(&json)?)?;
/// assert_eq!(loaded.view(Seat::FIRST).sticks, 18);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
#[derive(Clone, Debug)]
pub struct Record<G: Game> {
    /// [`Header::format`].
    pub format: u16,
    /// [`Header::game`].
    pub game: String,
    /// [`Header::revision`].
    pub revision: u16,
    /// The rules and the number of seats.
    pub setup: G,
    /// The seed.
    pub seed: Seed,
    /// The referee's view of the first position, if it was not the usual set-up.
    pub opening: Option<G::View>,
    /// The number of actions after which its host abandons the game: see [`Table::action_limit`].
    pub action_limit: Option<u32>,
    /// Each action, oldest first.
    pub entries: Vec<Entry>,
}

/// One action of a [`Record`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Entry {
    /// Who played it.
    pub seat: Seat,
    /// The action's text.
    pub action: String,
}

impl Entry {
    pub(crate) fn new(seat: Seat, action: &impl ToString) -> Self {
        Self { seat, action: action.to_string() }
    }
}

impl<G: Game> Record<G> {
    pub(crate) fn new(setup: G, seed: Seed, opening: Option<G::View>, entries: Vec<Entry>) -> Self {
        Self {
            format: Header::FORMAT,
            game: G::NAME.into(),
            revision: G::REVISION,
            setup,
            seed,
            opening,
            action_limit: None,
            entries,
        }
    }
}

impl<G: Game> Table<G> {
    /// The game so far, ready to save.
    pub fn record(&self) -> Record<G>
    where
        G: Clone,
    {
        let opening = self.opening.as_ref().map(|state| self.game().view(state, Viewer::Referee));
        let record =
            Record::new(self.game().clone(), self.seed(), opening, self.entries(0).collect());
        Record { action_limit: self.action_limit, ..record }
    }

    /// The record's entries from index `from` on, for a host that appends to its save.
    pub fn entries(&self, from: usize) -> impl ExactSizeIterator<Item = Entry> {
        let history = self.history.get(from..).unwrap_or_default();
        history.iter().map(|played| Entry::new(played.seat, &played.action))
    }
}
