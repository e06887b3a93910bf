use crate::{
    games::{Game, Outcome, Status},
    seats::Viewer,
    table::Table,
};

/// An event of a game, or its end. A client that follows these needs nothing else to tell the story.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Notice<E> {
    /// Something happened.
    Event(E),
    /// The game has ended. This is the last notice.
    GameOver(Outcome),
}

impl<G: Game> Table<G> {
    /// The [`events`](Self::events) from index `from` on, and then the end of the game, if it has come.
    ///
    /// The end has the index after that of the last event. So a client that adds the number of
    /// notices it got to `from` hears of it once.
    ///
    /// ```
    #[doc = use_nim!()]
    /// use tabletop_common::{Notice, Seat, Table, Viewer};
    ///
    /// let mut table = Table::new(Nim { sticks: 2 }, 1);
    /// table.apply(Seat::FIRST, 2)?;
    /// let notices: Vec<_> = table.notices(Viewer::Spectator, 0).collect();
    /// std::assert_matches!(notices[..], [Notice::Event(_), Notice::GameOver(_)]);
    /// assert_eq!(table.notices(Viewer::Spectator, 2).count(), 0);
    /// # Ok::<(), NimError>(())
    /// ```
    pub fn notices<V: Into<Viewer>>(
        &self,
        viewer: V,
        from: usize,
    ) -> impl Iterator<Item = Notice<G::Event>> {
        let end = match self.status() {
            Status::Over(outcome) if from <= self.event_count() => Some(Notice::GameOver(outcome)),
            _ => None,
        };
        self.events(viewer, from).map(Notice::Event).chain(end)
    }
}
