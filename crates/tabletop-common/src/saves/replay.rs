use alloc::vec::Vec;

use super::{Entry, Header, HeaderError, Record};
use crate::{games::Game, seats::Seat, table::Table, text::Excerpt};

/// Why a [`Record`] does not replay. Indexes count from 0, and messages from 1.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError<G: Game> {
    /// The record is newer or foreign.
    #[error(transparent)]
    Header(#[from] HeaderError),
    /// Its opening is no possible position.
    #[error("the opening position is impossible: {0}")]
    Opening(G::PositionError),
    /// An entry is not the text of an action.
    #[error("cannot parse the action of entry {}: {reason}", index.saturating_add(1))]
    Unreadable {
        /// The entry's place.
        index: usize,
        /// What is wrong with its text.
        reason: G::ParseError,
    },
    /// The rules refuse an entry.
    #[error("entry {}, {action}, is refused: {reason}", index.saturating_add(1))]
    Refused {
        /// The entry's place.
        index: usize,
        /// The entry's text.
        action: Excerpt,
        /// The refusal.
        reason: G::Error,
    },
}

impl<G: Game> Table<G> {
    /// Plays a record again, in time proportional to its length.
    ///
    /// # Errors
    /// Names the header field, the opening or the entry that is at fault.
    pub fn replay(record: Record<G>) -> Result<Self, ReplayError<G>> {
        let Record { format, game, revision, setup, seed, opening, action_limit, entries } = record;
        Header { format, game, revision }.check::<G>()?;
        let mut table = match opening {
            Some(view) => Self::from_position(setup, seed, &view).map_err(ReplayError::Opening)?,
            None => Self::new(setup, seed),
        };
        table.action_limit = action_limit;
        replay_entries(entries, |seat, action| table.apply(seat, action))?;
        Ok(table)
    }
}

/// Reads each entry, and hands it to `apply`.
pub(crate) fn replay_entries<G: Game>(
    entries: Vec<Entry>,
    mut apply: impl FnMut(Seat, G::Action) -> Result<(), G::Error>,
) -> Result<(), ReplayError<G>> {
    for (index, Entry { seat, action: text }) in entries.into_iter().enumerate() {
        let action = text.parse().map_err(|reason| ReplayError::Unreadable { index, reason })?;
        apply(seat, action).map_err(|reason| ReplayError::Refused {
            index,
            action: Excerpt::new(&text),
            reason,
        })?;
    }
    Ok(())
}
