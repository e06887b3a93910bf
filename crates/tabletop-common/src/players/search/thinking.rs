//! One search, which can be run in slices.

use alloc::vec::Vec;
use core::fmt;

use rand::SeedableRng;

use super::{
    GuidedSearch, Searchable,
    playout::{Deal, End, Playout},
    race::{MoveValue, Race},
    reward::Reward,
    tree::Trees,
};
use crate::{
    games::Game,
    players::Player,
    random::{QuickRng, Rng, shuffle},
    seats::Seat,
};

/// Weak moves are dropped after each such part of the iterations.
const CHECKPOINTS: u32 = 6;
/// There are no more candidates than can each have this many playouts before the first checkpoint, so
/// of a long list only a random sample is tried. But there can always be `LEAST_CANDIDATES`.
const FIRST_ROUNDS: u32 = 2;
const LEAST_CANDIDATES: usize = 16;
/// The policy is asked this often whether it always makes the same move.
const POLICY_SAMPLES: usize = 8;

/// A search for one move, which goes on only while you [`run`](Self::run) it.
///
/// The library has no clock, so run it in slices and stop when yours says so. How the work is sliced
/// does not change the result.
///
/// ```
#[doc = use_nim!()]
/// use std::time::{Duration, Instant};
///
/// use tabletop_common::{RuleOfThumb, Search, Seat, SeededRng};
///
/// let game = Nim { sticks: 21 };
/// let view = Pile { sticks: 2, turns: 8 };
/// let search = Search { iterations: 100_000 }.guided_by(RuleOfThumb);
/// let mut thinking = search.think(&game, &view, [], Seat::FIRST, &mut SeededRng::new(1))?;
///
/// let deadline = Instant::now() + Duration::from_millis(20);
/// loop {
///     thinking.run(100);
///     if thinking.is_done() || Instant::now() >= deadline {
///         break;
///     }
/// }
/// assert_eq!(thinking.best_action(), Some(2));
/// assert_eq!(thinking.values()[0].value, 1.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct Thinking<'a, G: Game, P> {
    view: G::View,
    rng: QuickRng,
    playout: Playout<'a, G, P>,
    reward: Reward,
    trees: Trees<G>,
    race: Race<G::Action>,
    deal: Deal<G>,
    /// The candidates that have still to be played in this deal.
    waiting: Vec<usize>,
    playouts: u32,
    iterations: u32,
    next_checkpoint: u32,
    is_decided: bool,
}

impl<'a, G: Searchable, P: Player<G> + Clone> Thinking<'a, G, P> {
    pub(super) fn new(
        search: &GuidedSearch<P>,
        game: &'a G,
        view: G::View,
        events: Vec<G::Event>,
        seat: Seat,
        seed: u64,
    ) -> Result<Self, G::PositionError> {
        let mut rng = QuickRng::seed_from_u64(seed);
        let deal = new_deal(game, &view, &mut rng)?;
        let mut playout = Playout::new(game, &search.guide, events, seed);
        let race = enter_candidates(&mut playout, &deal, seat, search, &mut rng);
        let is_decided = race.running().count() <= 1;
        let reward = Reward::new(game.goal(), game.seats(), || {
            let deal = (!is_decided).then(|| new_deal(game, &view, &mut rng));
            let Some(Ok(deal)) = deal else { return End::Stuck };
            let mut state = playout.begin(&deal);
            playout.finish(&deal, &mut state)
        });
        let trees = Trees::new(game, seat, QuickRng::from_rng(&mut rng));
        Ok(Self {
            view,
            rng,
            playout,
            reward,
            trees,
            race,
            deal,
            waiting: Vec::new(),
            playouts: 0,
            iterations: search.iterations,
            next_checkpoint: search.iterations / CHECKPOINTS,
            is_decided,
        })
    }

    /// Thinks on for so many playouts, or until it [is done](Self::is_done).
    pub fn run(&mut self, playouts: u32) {
        for _ in 0..playouts {
            if self.is_done() {
                return;
            }
            if self.waiting.is_empty() {
                self.begin_round();
            }
            let Some(candidate) = self.waiting.pop() else { return };
            let action = self.race.action(candidate);
            let trial =
                self.trees.iterate(&mut self.playout, &self.deal, candidate, action, &self.reward);
            self.race.record(candidate, trial);
            self.playouts += 1;
            if self.waiting.is_empty() {
                self.end_round();
            }
        }
    }

    /// Whether it has used up its iterations, or has only one move left to consider.
    #[must_use]
    pub fn is_done(&self) -> bool {
        self.is_decided || self.playouts >= self.iterations
    }

    /// How many playouts it has run.
    #[must_use]
    pub fn playouts(&self) -> u32 {
        self.playouts
    }

    /// The move that it would make now, or `None` if the seat cannot act. At first it is the guide's.
    ///
    /// That need not be the move with the highest value: the guide's stays unless another is clearly better.
    #[must_use]
    pub fn best_action(&self) -> Option<G::Action> {
        self.race.best_action()
    }

    /// The moves that it has tried, best first. There are none until each has had a playout, and so
    /// none where there is only one move.
    #[must_use]
    pub fn values(&self) -> Vec<MoveValue<G::Action>> {
        self.race.values()
    }

    fn begin_round(&mut self) {
        // The view has passed its check. Should a game refuse it now, the last deal is played again.
        if let Ok(deal) = new_deal(self.playout.game, &self.view, &mut self.rng) {
            self.deal = deal;
        }
        self.trees.observers.begin_deal();
        self.waiting.extend(self.race.running());
        // In a fixed order, a seat that cannot see the move could still learn which comes next.
        shuffle(&mut self.rng, &mut self.waiting);
    }

    fn end_round(&mut self) {
        self.race.end_round();
        if self.playouts >= self.next_checkpoint {
            self.next_checkpoint = self.playouts.saturating_add(self.iterations / CHECKPOINTS);
            self.race.drop_the_weak();
            self.is_decided = self.race.running().count() <= 1;
        }
    }
}

fn new_deal<G: Game>(
    game: &G,
    view: &G::View,
    rng: &mut QuickRng,
) -> Result<Deal<G>, G::PositionError> {
    Ok(Deal { state: game.determinize(view, rng)?, seed: rng.next_u64() })
}

/// The policy's move and its proposals, as far as they are legal.
fn enter_candidates<G: Game, P: Player<G> + Clone>(
    playout: &mut Playout<'_, G, P>,
    deal: &Deal<G>,
    seat: Seat,
    search: &GuidedSearch<P>,
    rng: &mut QuickRng,
) -> Race<G::Action> {
    let usual = playout.policy_move(&deal.state, seat);
    let mut proposals = playout.proposals(&deal.state, seat);
    shuffle(rng, &mut proposals);

    let most = ((search.iterations / CHECKPOINTS / FIRST_ROUNDS) as usize).max(LEAST_CANDIDATES);
    let mut actions = Vec::new();
    for action in usual.clone().into_iter().chain(proposals) {
        let is_wanted = actions.len() < most && !actions.contains(&action);
        if is_wanted && playout.is_legal(&deal.state, seat, &action) {
            actions.push(action);
        }
    }

    let is_first_usual = actions.len() > 1
        && actions.first() == usual.as_ref()
        && (1..POLICY_SAMPLES).all(|_| playout.policy_move(&deal.state, seat) == usual);
    Race::new(actions, if is_first_usual { Some(search.caution) } else { None })
}

impl<G: Game, P> fmt::Debug for Thinking<'_, G, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Thinking").field("playouts", &self.playouts).finish_non_exhaustive()
    }
}
