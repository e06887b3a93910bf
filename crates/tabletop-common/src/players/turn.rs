use alloc::vec::Vec;
use core::fmt;

use super::Timeline;
use crate::{
    games::Game,
    players::Player,
    random::{PlayerRng, SeededRng},
    seats::{Seat, Viewer},
};

/// What a [`Player`] may know when it moves. Each part is built only when asked for.
///
/// [`Player`] has an example.
pub struct Turn<'a, G: Game> {
    pub(crate) game: &'a G,
    pub(crate) state: &'a G::State,
    pub(crate) seat: Seat,
    /// `None` if the player does not read them.
    pub(crate) events: Option<&'a [G::Event]>,
    /// Whom the events are still to be redacted for. A client's come redacted, so there it is the referee.
    pub(crate) events_viewer: Viewer,
    pub(crate) timeline: &'a Timeline,
    pub(crate) rng: &'a mut PlayerRng,
    /// Empty until the player asks for its actions. The driver reuses it, so listing allocates nothing.
    pub(crate) listed: &'a mut Vec<G::Action>,
}

impl<'a, G: Game> Turn<'a, G> {
    /// The rules.
    #[inline]
    pub fn game(&self) -> &'a G {
        self.game
    }

    /// The seat that is to move.
    #[inline]
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// What the seat knows.
    #[inline]
    pub fn view(&self) -> G::View {
        self.game.view(self.state, self.seat.into())
    }

    /// The seat's listed actions.
    #[inline]
    pub fn actions(&mut self) -> &[G::Action] {
        if self.listed.is_empty() {
            self.game.actions(self.state, self.seat, self.listed);
        }
        self.listed
    }

    /// The seat's [`Game::fallback`].
    #[inline]
    pub fn fallback(&self) -> Option<G::Action> {
        self.game.fallback(self.state, self.seat)
    }

    /// The seat's [`Game::playout_action`].
    #[inline]
    pub fn playout_action(&mut self) -> Option<G::Action> {
        self.game.playout_action(self.state, self.seat, self.rng)
    }

    /// The game's events from index `from` on, redacted for the seat.
    ///
    /// There are none unless the player [`reads_events`](Player::reads_events).
    /// [`Memory`](super::Memory) keeps track of which are new.
    pub fn events(
        &self,
        from: usize,
    ) -> impl ExactSizeIterator<Item = G::Event> + DoubleEndedIterator + use<'a, G> {
        crate::table::redacted(self.game, self.events.unwrap_or_default(), self.events_viewer, from)
    }

    /// Asks another player what it would do here, and plays nothing. It draws from this turn's RNG.
    ///
    /// If `other` [`reads_events`](Player::reads_events), the asking player must too. Otherwise they
    /// have not been kept, and the answer is `None`.
    ///
    /// ```
    #[doc = use_nim!()]
    /// use tabletop_common::{Search, Seat, Table, players::from_fn};
    ///
    /// // This bot plays Nim as `Search` does, but never takes three sticks.
    /// let mut modest = from_fn::<Nim>(|mut turn| Some(turn.ask(&mut Search::default())?.min(2)));
    /// assert_eq!(Table::new(Nim { sticks: 3 }, 1).ask(Seat::FIRST, &mut modest), Some(2));
    /// ```
    #[must_use]
    pub fn ask(&mut self, other: &mut (impl Player<G> + ?Sized)) -> Option<G::Action> {
        let events = if other.reads_events() { Some(self.events?) } else { None };
        other.choose(Turn { events, rng: self.rng, listed: self.listed, ..*self })
    }

    /// The player's own randomness. It says nothing about the game's or another player's, and
    /// drawing from it changes neither.
    #[inline]
    pub fn rng(&mut self) -> &mut SeededRng {
        self.rng.get()
    }
}

impl<G: Game> fmt::Debug for Turn<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Turn").field("seat", &self.seat).finish_non_exhaustive()
    }
}
