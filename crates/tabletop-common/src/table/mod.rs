//! One game in progress, with its history.

mod notice;
mod revealed;
mod undo;

use alloc::vec::Vec;
use core::fmt;

pub use self::notice::Notice;
use crate::{
    games::{Game, Status, listed},
    random::{Seed, SeededRng},
    seats::{BySeat, Seat, SeatSet, Viewer},
};

/// The children of a game's seed. The game itself draws from the seed.
const OPENING_SEED: u64 = 0;
const PLAYERS_SEED: u64 = 1;
/// In a simulation, each seat has one of the children from this one on.
pub(crate) const FIRST_SEAT_SEED: u64 = 2;
const REVEALED_SEED: u64 = FIRST_SEAT_SEED + Seat::MAX_COUNT as u64;
pub(crate) const TICKETS_SEED: u64 = REVEALED_SEED + 1;

/// One game in progress: its rules, state, RNG and history.
///
/// A table is the host's, and holds every secret. Hand out [`view`](Self::view),
/// [`snapshot`](Self::snapshot) and [`events`](Self::events), each for its own viewer. `Debug`
/// shows nothing of the game.
///
/// `Nim` is the game in the example of [`Game`].
///
/// ```
#[doc = use_nim!()]
/// use tabletop_common::{Seat, Status, Table};
///
/// let [ann, bo, ..] = Seat::ALL;
/// let mut table = Table::new(Nim { sticks: 21 }, 42);
/// assert_eq!(table.actions(ann), [1, 2, 3]);
/// table.apply(ann, 2)?;
///
/// // A refusal changes nothing.
/// assert_eq!(table.apply(ann, 1).unwrap_err().to_string(), "it is the turn of Seat 2");
/// assert_eq!(table.status(), Status::Waiting(bo));
/// assert_eq!(table.view(bo).sticks, 19);
/// assert!(table.events(bo, 0).eq([(ann, 2)]));
/// # Ok::<(), NimError>(())
/// ```
#[derive(Clone)]
pub struct Table<G: Game> {
    game: G,
    seed: Seed,
    /// The parent of the players' seeds.
    pub(crate) players_seed: Seed,
    pub(crate) rewind_count: u64,
    /// The position that play began from, if it was not the usual set-up.
    pub(crate) opening: Option<G::State>,
    pub(crate) state: G::State,
    rng: SeededRng,
    pub(crate) events: Vec<G::Event>,
    pub(crate) history: Vec<Move<G::Action>>,
    /// The actions that were taken back, the next to redo last.
    undone: Vec<Move<G::Action>>,
    action_counts: BySeat<usize>,
    pub(crate) action_limit: Option<u32>,
}

/// An action that was played.
#[derive(Clone)]
pub(crate) struct Move<A> {
    pub(crate) seat: Seat,
    pub(crate) action: A,
}

/// A view, with the place in the events at which it was taken.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Snapshot<V> {
    /// What the viewer knows.
    pub view: V,
    /// The index of the first event that the view does not reflect.
    pub next_event: usize,
}

impl<G: Game> Table<G> {
    /// Sets up a game. The same seed and actions give the same game.
    pub fn new(game: G, seed: impl Into<Seed>) -> Self {
        Self::open(game, seed.into(), None)
    }

    /// Starts from any position. Whatever `view` leaves unknown is dealt at random.
    ///
    /// # Errors
    /// If the view describes no possible position.
    pub fn from_position(
        game: G,
        seed: impl Into<Seed>,
        view: &G::View,
    ) -> Result<Self, G::PositionError> {
        let seed = seed.into();
        let opening = game.determinize(view, &mut SeededRng::new(seed.child(OPENING_SEED)))?;
        Ok(Self::open(game, seed, Some(opening)))
    }

    fn open(game: G, seed: Seed, opening: Option<G::State>) -> Self {
        let mut rng = SeededRng::new(seed);
        let mut events = Vec::new();
        let state = first_state(&game, opening.as_ref(), &mut rng, &mut events);
        Self {
            action_counts: BySeat::new(game.seats()),
            game,
            seed,
            players_seed: seed.child(PLAYERS_SEED),
            rewind_count: 0,
            opening,
            state,
            rng,
            events,
            history: Vec::new(),
            undone: Vec::new(),
            action_limit: None,
        }
    }

    /// The rules.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The seed, which reveals every secret. Show it only once the game is over.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Whom the game waits for, or how it ended.
    #[must_use]
    pub fn status(&self) -> Status {
        self.game.status(&self.state)
    }

    /// Every seat that owes a move: see [`Game::awaited`].
    #[must_use]
    pub fn awaited(&self) -> SeatSet {
        self.game.awaited(&self.state)
    }

    /// The listed actions of `seat`. Show them to that seat alone.
    #[must_use]
    pub fn actions(&self, seat: Seat) -> Vec<G::Action> {
        listed(&self.game, &self.state, seat)
    }

    /// What to play for `seat` if it has timed out or left: see [`Game::fallback`].
    #[must_use]
    pub fn fallback(&self, seat: Seat) -> Option<G::Action> {
        self.game.fallback(&self.state, seat)
    }

    /// Plays an action. After it, nothing can be redone.
    ///
    /// # Errors
    /// If the rules refuse it. Then the table is as it was.
    pub fn apply(&mut self, seat: Seat, action: G::Action) -> Result<(), G::Error> {
        self.play_move(Move { seat, action })?;
        self.undone.clear();
        Ok(())
    }

    #[inline]
    fn play_move(&mut self, played: Move<G::Action>) -> Result<(), G::Error> {
        let emit = &mut |event| self.events.push(event);
        self.game.apply(&mut self.state, played.seat, &played.action, &mut self.rng, emit)?;
        self.action_counts[played.seat] += 1;
        self.history.push(played);
        Ok(())
    }

    /// What `viewer` knows now.
    #[must_use]
    pub fn view(&self, viewer: impl Into<Viewer>) -> G::View {
        self.game.view(&self.state, viewer.into())
    }

    /// What a client needs to join or reconnect: its view, and where its events go on.
    #[must_use]
    pub fn snapshot(&self, viewer: impl Into<Viewer>) -> Snapshot<G::View> {
        Snapshot { view: self.view(viewer), next_event: self.event_count() }
    }

    /// The events from index `from` on, redacted for `viewer`. An index means the same for all.
    ///
    /// [`notices`](Self::notices) has the end of the game too.
    pub fn events<V: Into<Viewer>>(
        &self,
        viewer: V,
        from: usize,
    ) -> impl ExactSizeIterator<Item = G::Event> + DoubleEndedIterator {
        redacted(&self.game, &self.events, viewer.into(), from)
    }

    /// The number of events so far.
    pub fn event_count(&self) -> usize {
        self.events.len()
    }

    /// The number of actions that `seat` has played.
    pub fn action_count(&self, seat: Seat) -> usize {
        self.action_counts[seat]
    }

    /// The number of actions that all seats have played.
    pub fn entry_count(&self) -> usize {
        self.history.len()
    }

    /// The number of actions after which the game's host abandons it. A [`Room`](crate::Room) sets and enforces it,
    /// and a record keeps it.
    pub fn action_limit(&self) -> Option<u32> {
        self.action_limit
    }

    /// Whether the game has reached its [`action_limit`](Self::action_limit) without ending.
    pub fn is_abandoned(&self) -> bool {
        let is_at_limit =
            self.action_limit.is_some_and(|limit| self.entry_count() >= limit as usize);
        is_at_limit && matches!(self.status(), Status::Waiting(_))
    }
}

fn first_state<G: Game>(
    game: &G,
    opening: Option<&G::State>,
    rng: &mut SeededRng,
    events: &mut Vec<G::Event>,
) -> G::State {
    match opening {
        Some(state) => state.clone(),
        None => game.start(rng, &mut |event| events.push(event)),
    }
}

pub(crate) fn redacted<'a, G: Game>(
    game: &'a G,
    events: &'a [G::Event],
    viewer: Viewer,
    from: usize,
) -> impl ExactSizeIterator<Item = G::Event> + DoubleEndedIterator + use<'a, G> {
    events.get(from..).unwrap_or_default().iter().map(move |event| game.redact(event, viewer))
}

impl<G: Game> fmt::Debug for Table<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut table = f.debug_struct("Table");
        table.field("game", &G::NAME).field("entries", &self.entry_count()).finish_non_exhaustive()
    }
}
