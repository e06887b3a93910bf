use alloc::vec::Vec;
use core::fmt;

use crate::{
    games::{Game, listed},
    players::{Player, Timeline, Turn},
    random::{PlayerRng, Seed, SeededRng},
    seats::{Seat, Viewer},
};

/// Answers "may I?" for a client that holds only the rules and its own view.
///
/// A seat's listed actions and refusals never depend on what it cannot see, so the answers are
/// those that the host would give. Use it to grey out buttons, or to run a bot in the client.
///
/// ```
#[doc = use_nim!()]
/// use tabletop_common::{Preview, Seat};
///
/// let game = Nim { sticks: 21 };
/// let preview = Preview::new(&game, &Pile { sticks: 2, turns: 8 }, Seat::FIRST)?;
/// assert_eq!(preview.actions(), [1, 2]);
/// assert_eq!(preview.check(&3), Err(NimError::Take(3)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct Preview<'a, G: Game> {
    game: &'a G,
    imagined: G::State,
    seat: Seat,
}

impl<'a, G: Game> Preview<'a, G> {
    /// Prepares to answer for `seat`, whose view this is.
    ///
    /// # Errors
    /// If the view describes no possible position.
    pub fn new(game: &'a G, view: &G::View, seat: Seat) -> Result<Self, G::PositionError> {
        Ok(Self { game, imagined: game.determinize(view, &mut SeededRng::new(0))?, seat })
    }

    /// The seat's listed actions.
    #[must_use]
    pub fn actions(&self) -> Vec<G::Action> {
        listed(self.game, &self.imagined, self.seat)
    }

    /// Asks a bot for its move, as [`Table::ask`](crate::Table::ask) does at the host.
    ///
    /// `events` are all that the seat has been sent in this game. `seed` is the client's own, for the
    /// bot's RNG. Keep it for the whole game, and take a new one after an undo, so that the bot's
    /// [`Memory`](crate::players::Memory) starts again.
    #[must_use]
    pub fn ask(
        &self,
        player: &mut (impl Player<G> + ?Sized),
        events: &[G::Event],
        seed: impl Into<Seed>,
    ) -> Option<G::Action> {
        let seed = seed.into();
        player.choose(Turn {
            game: self.game,
            state: &self.imagined,
            seat: self.seat,
            events: if player.reads_events() { Some(events) } else { None },
            events_viewer: Viewer::Referee,
            timeline: &Timeline { seed, rewinds: 0 },
            rng: &mut PlayerRng::new(seed, events.len() as u64),
            listed: &mut Vec::new(),
        })
    }

    /// Checks any action, listed or not.
    ///
    /// # Errors
    /// The refusal that the host would give.
    pub fn check(&self, action: &G::Action) -> Result<(), G::Error> {
        let mut state = self.imagined.clone();
        self.game.apply(&mut state, self.seat, action, &mut SeededRng::new(0), &mut drop)
    }
}

impl<G: Game> fmt::Debug for Preview<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Preview").field("seat", &self.seat).finish_non_exhaustive()
    }
}
