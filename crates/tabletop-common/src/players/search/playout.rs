//! An imagined game, played on by the playout policy.

use alloc::{vec, vec::Vec};

use rand::SeedableRng;

use crate::{
    games::{Forecast, Game, Outcome, Status},
    players::{Player, Timeline, Turn},
    random::{PlayerRng, QuickRng},
    seats::Seat,
};

/// A playout that runs longer counts as a loss for everyone.
pub(super) const MAX_MOVES: u32 = 10_000;

/// One way in which the hidden cards may lie and the dice may fall.
pub(super) struct Deal<G: Game> {
    pub(super) state: G::State,
    pub(super) seed: u64,
}

/// Why a playout goes no further.
pub(super) enum End {
    Over(Outcome),
    Stopped(Forecast),
    /// It ran too long, or the policy had no legal move.
    Stuck,
}

/// What is kept from one playout to the next, so that playing allocates nothing.
pub(super) struct Playout<'a, G: Game, P> {
    pub(super) game: &'a G,
    /// By seat.
    policies: Vec<P>,
    policy_rng: PlayerRng,
    listed: Vec<G::Action>,
    timeline: Timeline,
    /// Those before the search, and then those of this playout.
    pub(super) events: Vec<G::Event>,
    events_before: usize,
    policy_reads_events: bool,
    /// Seeds `chance` and `policy_rng` anew after each run of one seat's moves that has drawn from `chance`. One more throw
    /// in this turn, or one more turn in this round, then changes no later throw or deal.
    stream_seeds: QuickRng,
    chance: QuickRng,
    /// `chance` as it was seeded.
    unused_chance: QuickRng,
    last_mover: Option<Seat>,
}

impl<'a, G: Game, P: Player<G> + Clone> Playout<'a, G, P> {
    pub(super) fn new(game: &'a G, policy: &P, events: Vec<G::Event>, seed: u64) -> Self {
        Self {
            game,
            policies: vec![policy.clone(); game.seats().into()],
            policy_rng: PlayerRng::from_quick_rng(QuickRng::seed_from_u64(seed)),
            listed: Vec::new(),
            timeline: Timeline { seed: seed.into(), rewinds: 0 },
            events_before: events.len(),
            events,
            policy_reads_events: policy.reads_events(),
            stream_seeds: QuickRng::seed_from_u64(seed),
            unused_chance: QuickRng::seed_from_u64(seed),
            chance: QuickRng::seed_from_u64(seed),
            last_mover: None,
        }
    }

    /// Goes back to the start. Every playout of one deal has the same random numbers.
    pub(super) fn begin(&mut self, deal: &Deal<G>) -> G::State {
        self.events.truncate(self.events_before);
        // A policy's `Memory` starts again, as after an undo.
        self.timeline.rewinds += 1;
        self.stream_seeds = QuickRng::seed_from_u64(deal.seed);
        self.start_streams();
        self.last_mover = None;
        deal.state.clone()
    }

    #[inline]
    fn start_streams(&mut self) {
        self.chance = QuickRng::from_rng(&mut self.stream_seeds);
        self.unused_chance = self.chance.clone();
        self.policy_rng.reseed(QuickRng::from_rng(&mut self.stream_seeds));
    }

    #[inline]
    pub(super) fn policy_move(&mut self, state: &G::State, seat: Seat) -> Option<G::Action> {
        self.ask(state, seat, P::choose)?
    }

    pub(super) fn proposals(&mut self, state: &G::State, seat: Seat) -> Vec<G::Action> {
        self.ask(state, seat, P::propose).unwrap_or_default()
    }

    #[inline]
    fn ask<T>(
        &mut self,
        state: &G::State,
        seat: Seat,
        question: impl FnOnce(&mut P, Turn<'_, G>) -> T,
    ) -> Option<T> {
        self.listed.clear();
        let turn = Turn {
            game: self.game,
            state,
            seat,
            events: if self.policy_reads_events { Some(&self.events) } else { None },
            events_viewer: seat.into(),
            timeline: &self.timeline,
            rng: &mut self.policy_rng,
            listed: &mut self.listed,
        };
        Some(question(self.policies.get_mut(seat.index())?, turn))
    }

    pub(super) fn is_legal(&self, state: &G::State, seat: Seat, action: &G::Action) -> bool {
        self.game
            .apply(&mut state.clone(), seat, action, &mut self.chance.clone(), &mut drop)
            .is_ok()
    }

    /// Plays a move and keeps its events. Says whether it was legal.
    pub(super) fn apply(&mut self, state: &mut G::State, seat: Seat, action: &G::Action) -> bool {
        self.apply_keeping(state, seat, action, true)
    }

    #[inline]
    fn apply_keeping(
        &mut self,
        state: &mut G::State,
        seat: Seat,
        action: &G::Action,
        keeps_events: bool,
    ) -> bool {
        if self.last_mover.replace(seat) != Some(seat) && self.chance != self.unused_chance {
            self.start_streams();
        }
        let emit = &mut |event| {
            if keeps_events {
                self.events.push(event);
            }
        };
        self.game.apply(state, seat, action, &mut self.chance, emit).is_ok()
    }

    /// The seat that is to move, or how the playout ends.
    #[inline(always)]
    pub(super) fn next_mover(&self, deal: &Deal<G>, state: &G::State) -> Result<Seat, End> {
        match self.game.status(state) {
            Status::Over(outcome) => Err(End::Over(outcome)),
            Status::Waiting(seat) => match self.game.forecast(&deal.state, state) {
                Some(forecast) if is_finite(&forecast) => Err(End::Stopped(forecast)),
                _ => Ok(seat),
            },
        }
    }

    /// Lets the policy play every seat to the end.
    pub(super) fn finish(&mut self, deal: &Deal<G>, state: &mut G::State) -> End {
        for _ in 0..MAX_MOVES {
            let seat = match self.next_mover(deal, state) {
                Ok(seat) => seat,
                Err(end) => return end,
            };
            let Some(action) = self.policy_move(state, seat) else { break };
            if !self.apply_keeping(state, seat, &action, self.policy_reads_events) {
                break;
            }
        }
        End::Stuck
    }
}

/// One value that is no number would spoil every mean.
fn is_finite(forecast: &Forecast) -> bool {
    forecast.scores.values().iter().chain([&forecast.spread]).all(|value| value.is_finite())
}
