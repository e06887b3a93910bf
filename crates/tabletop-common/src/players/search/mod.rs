//! Monte Carlo search, for any game.
//!
//! Each module uses only those before it:
//!
//! | Module | Gives |
//! |---|---|
//! | `playout` | An imagined game, played on by the playout policy |
//! | `reward` | What its end is worth to each seat |
//! | `information_set` | What each seat has seen of it |
//! | `node`, `tree` | The choices after the first move: multiple-observer information set MCTS |
//! | `race` | The first moves, compared on common random numbers |
//! | `thinking` | One search, which can be run in slices |

mod information_set;
mod node;
mod playout;
mod race;
mod reward;
mod thinking;
mod tree;

use alloc::vec::Vec;
use core::hash::Hash;

pub use self::{race::MoveValue, thinking::Thinking};
use crate::{
    games::Game,
    players::{Player, RuleOfThumb, Turn},
    random::Rng,
    seats::Seat,
};

const DEFAULT_CAUTION: f64 = 2.0;

/// A game that [`Search`] can play: one whose events and views are `Hash`. It needs no `impl`.
///
/// Search tells apart what a seat has seen by that hash, so derive it.
#[diagnostic::on_unimplemented(note = "derive `Hash` for the `Event` and the `View` of `{Self}`")]
pub trait Searchable: Game<Event: Hash, View: Hash> {}

impl<G: Game<Event: Hash, View: Hash>> Searchable for G {}

/// A bot for any game: information set Monte Carlo tree search.
///
/// It imagines the hidden cards with [`Game::determinize`], tries each move on the same deals and the
/// same dice, and plays on with [`Game::playout_action`] or a [guide](Self::guided_by) of your choice. It
/// plays for the game's [`goal`](Game::goal). It reads only what its seat may know, and the same RNG
/// gives the same move.
///
/// Where the playouts would always make the same move, it leaves that only for a clearly better one.
///
/// ```
#[doc = use_nim!()]
/// use tabletop_common::{Search, Seat, Table};
///
/// // In Nim, the winning move leaves four sticks.
/// let table = Table::new(Nim { sticks: 7 }, 1);
/// assert_eq!(table.ask(Seat::FIRST, &mut Search::default()), Some(3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Search {
    /// The most playouts for one decision, over all its moves. It stops sooner once one move is clearly the best.
    pub iterations: u32,
}

impl Default for Search {
    fn default() -> Self {
        Self { iterations: 1000 }
    }
}

impl Search {
    /// A search in which `guide` plays every seat of the playouts, and [proposes](Player::propose) the
    /// moves to try. Each seat gets a clone of it.
    ///
    /// ```
    #[doc = use_nim!()]
    /// use tabletop_common::{Random, Search, Seat, Table};
    ///
    /// let mut bot = Search { iterations: 200 }.guided_by(Random);
    /// assert_eq!(Table::new(Nim { sticks: 5 }, 1).ask(Seat::FIRST, &mut bot), Some(1));
    /// ```
    pub fn guided_by<P: Clone>(self, guide: P) -> GuidedSearch<P> {
        GuidedSearch { iterations: self.iterations, caution: DEFAULT_CAUTION, guide }
    }
}

impl<G: Searchable> Player<G> for Search {
    fn choose(&mut self, turn: Turn<'_, G>) -> Option<G::Action> {
        self.guided_by(RuleOfThumb).choose(turn)
    }
}

/// A [`Search`] that starts from another bot. [`Setup::search_bot`](crate::Setup::search_bot) gives each
/// game's own.
///
/// In a playout, each seat has a clone of the guide, which sees the imagined game as that seat would. Of
/// the events before the search, it has only what the searching seat saw.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GuidedSearch<P> {
    /// As [`Search::iterations`].
    pub iterations: u32,
    /// The standard errors by which another move must beat the guide's usual one, and somewhat more where
    /// there are many moves. It is 2 at first. Less suits a guide that is often wrong.
    pub caution: f64,
    /// The playout policy.
    pub guide: P,
}

impl<P: Clone> GuidedSearch<P> {
    /// The same search with this [`caution`](Self::caution).
    #[must_use]
    pub fn with_caution(self, caution: f64) -> Self {
        Self { caution, ..self }
    }

    /// Begins to think about the move of `seat`, whose view this is. [`Thinking`] has an example.
    ///
    /// `events` are those that the seat has been sent. They are read only if the guide
    /// [`reads_events`](Player::reads_events).
    ///
    /// # Errors
    /// If the view describes no possible position.
    pub fn think<'a, G: Searchable>(
        &self,
        game: &'a G,
        view: &G::View,
        events: impl IntoIterator<Item = G::Event>,
        seat: Seat,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<Thinking<'a, G, P>, G::PositionError>
    where
        P: Player<G>,
    {
        let events =
            if self.guide.reads_events() { events.into_iter().collect() } else { Vec::new() };
        Thinking::new(self, game, view.clone(), events, seat, rng.next_u64())
    }

    /// Runs the whole search for `turn`, as [`Player::choose`] does, and returns it for its
    /// [`values`](Thinking::values). Returns `None` if the game rejects its own view.
    pub fn run_search<'a, G: Searchable>(
        &self,
        turn: &mut Turn<'a, G>,
    ) -> Option<Thinking<'a, G, P>>
    where
        P: Player<G>,
    {
        let view = turn.view();
        let mut thinking =
            self.think(turn.game(), &view, turn.events(0), turn.seat(), turn.rng()).ok()?;
        thinking.run(self.iterations);
        Some(thinking)
    }
}

impl<G: Searchable, P: Player<G> + Clone> Player<G> for GuidedSearch<P> {
    fn choose(&mut self, mut turn: Turn<'_, G>) -> Option<G::Action> {
        self.run_search(&mut turn)?.best_action()
    }

    fn reads_events(&self) -> bool {
        self.guide.reads_events()
    }
}
