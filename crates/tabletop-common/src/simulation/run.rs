use alloc::vec::Vec;
use core::{fmt, ops::Range};

use super::{Stats, Tally, bare_game::Buffers, seating::Seating};
use crate::{
    games::{Game, Outcome},
    players::{PlayError, Player},
    random::Seed,
    saves::{Entry, Record},
    seats::{BySeat, Seat},
};

const DEFAULT_STEP_LIMIT: u32 = 100_000;

/// Plays numbered games between the same players, who change seats from game to game.
///
/// With n players, each has each seat once in every n games, and each order of the players comes
/// up once in every n! games. Each player has an RNG of its own.
///
/// In a game of teams, players have the partners that the seats with their numbers have, and keep
/// them. Each order that leaves the teams together comes up equally often.
///
/// Game k depends only on the seed and k, so any split of the numbers over threads or machines
/// [merges](Tally::merge) to the same [`Stats`]. Memory does not grow with the number of games.
///
/// `Nim` is the game in the example of [`Game`].
///
/// ```
#[doc = use_nim!()]
/// use tabletop_common::{Player, Random, Search, Simulation};
///
/// let player = |number| -> Box<dyn Player<Nim>> {
///     if number == 0 { Box::new(Search::default()) } else { Box::new(Random) }
/// };
/// let stats = Simulation::new(&Nim { sticks: 10 }, 1, player).run(0..50)?;
/// assert_eq!(stats.games, 50);
/// assert!(stats.players[0].win_rate().low > 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use = "a simulation plays nothing until it is run"]
pub struct Simulation<'a, G, F> {
    game: &'a G,
    seed: Seed,
    seating: Seating,
    player: F,
    step_limit: u32,
}

/// A player of a simulated game gave no move, or a refused one. `E` is the game's refusal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("in game {number}, {reason}")]
pub struct SimulationError<E> {
    /// The number of the game.
    pub number: u64,
    /// What happened.
    pub reason: PlayError<E>,
}

type Simulated<T, G> = Result<T, SimulationError<<G as Game>::Error>>;

impl<'a, G: Game, P: Player<G>, F: Fn(usize) -> P> Simulation<'a, G, F> {
    /// `player` makes player 0, 1 and so on, anew for each game, so that none remembers another.
    pub fn new(game: &'a G, seed: impl Into<Seed>, player: F) -> Self {
        let seed = seed.into();
        let seating = Seating::new(game.seats(), &game.goal(), seed);
        Self { game, seed, seating, player, step_limit: DEFAULT_STEP_LIMIT }
    }

    /// Counts a game as unfinished after this many actions, in place of 100,000.
    pub fn with_step_limit(self, step_limit: u32) -> Self {
        Self { step_limit, ..self }
    }

    /// Plays the games with these numbers.
    ///
    /// # Errors
    /// If a player gives no move, or a refused one.
    pub fn run(&self, numbers: Range<u64>) -> Simulated<Stats, G> {
        self.run_with(numbers, |(), _, _| ())
    }

    /// As [`run`](Self::run), and `count` adds each of the referee's events to a [`Tally`] of
    /// your own. It is also told which player has each seat.
    ///
    /// # Errors
    /// If a player gives no move, or a refused one.
    pub fn run_with<T: Tally>(
        &self,
        numbers: Range<u64>,
        mut count: impl FnMut(&mut T, &G::Event, &BySeat<usize>),
    ) -> Simulated<Stats<T>, G> {
        let mut stats = Stats::new(self.game.seats());
        let mut buffers = Buffers::new();
        let goal = self.game.goal();
        for number in numbers {
            let seating = self.seating(number);
            let on_event = |event: &_| count(&mut stats.tally, event, &seating);
            let outcome = self.play(number, &seating, &mut buffers, on_event, |_, _| ())?;
            stats.add(outcome.as_ref(), &seating, &goal);
        }
        Ok(stats)
    }

    /// One game as a record, for [`Table::replay`](crate::Table::replay). If a player failed, it
    /// ends just before that.
    pub fn record(&self, number: u64) -> Record<G>
    where
        G: Clone,
    {
        let mut entries = Vec::new();
        let on_action = |seat, action: &_| entries.push(Entry::new(seat, action));
        let _ = self.play(number, &self.seating(number), &mut Buffers::new(), |_| (), on_action);
        Record::new(self.game.clone(), self.seed.child(number), None, entries)
    }

    /// Which player has each seat in one game.
    pub fn seating(&self, number: u64) -> BySeat<usize> {
        self.seating.of_game(number)
    }

    /// Gives `None` for a game that reaches the step limit.
    fn play(
        &self,
        number: u64,
        seating: &BySeat<usize>,
        buffers: &mut Buffers<G, P>,
        on_event: impl FnMut(&G::Event),
        on_action: impl FnMut(Seat, &G::Action),
    ) -> Simulated<Option<Outcome>, G> {
        buffers.players.clear();
        buffers.players.extend(seating.values().iter().map(|&player| (self.player)(player)));
        let seed = self.seed.child(number);
        match buffers.play(self.game, seed, self.step_limit, on_event, on_action) {
            Ok(outcome) => Ok(Some(outcome)),
            Err(PlayError::StepLimit(_)) => Ok(None),
            Err(reason) => Err(SimulationError { number, reason }),
        }
    }
}

impl<G, F> fmt::Debug for Simulation<'_, G, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Simulation").field("step_limit", &self.step_limit).finish_non_exhaustive()
    }
}
