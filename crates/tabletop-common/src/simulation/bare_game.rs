//! One simulated game. It keeps no history, and no events unless a player reads them.

use alloc::vec::Vec;

use crate::{
    games::{Game, Outcome, Status},
    players::{
        PlayError, Player, Timeline, Turn,
        driver::{Driven, drive},
    },
    random::{PlayerRng, Seed, SeededRng},
    seats::Seat,
    table::FIRST_SEAT_SEED,
};

/// Kept from game to game, so that playing allocates nothing.
pub(super) struct Buffers<G: Game, P> {
    /// By seat.
    pub(super) players: Vec<P>,
    player_rngs: Vec<PlayerRng>,
    listed: Vec<G::Action>,
    events: Vec<G::Event>,
}

impl<G: Game, P: Player<G>> Buffers<G, P> {
    pub(super) fn new() -> Self {
        Self {
            players: Vec::new(),
            player_rngs: Vec::new(),
            listed: Vec::new(),
            events: Vec::new(),
        }
    }

    /// Plays a game between `self.players`, and tells the callbacks what happens.
    pub(super) fn play(
        &mut self,
        game: &G,
        seed: Seed,
        step_limit: u32,
        on_event: impl FnMut(&G::Event),
        on_action: impl FnMut(Seat, &G::Action),
    ) -> Result<Outcome, PlayError<G::Error>> {
        let Self { players, player_rngs, listed, events } = self;
        player_rngs.clear();
        for seat in 0..players.len() as u64 {
            player_rngs.push(PlayerRng::new(seed, FIRST_SEAT_SEED + seat));
        }
        events.clear();
        let keeps_events = players.iter().any(P::reads_events);
        let mut sink = EventSink { on_event, kept: events, keeps_events };

        let mut rng = SeededRng::new(seed);
        let state = game.start(&mut rng, &mut |event| sink.take(event));
        let timeline = Timeline { seed, rewinds: 0 };
        let mut bare =
            BareGame { game, state, rng, timeline, player_rngs, listed, sink, on_action };
        drive(&mut bare, players, step_limit)
    }
}

struct EventSink<'a, T, E> {
    on_event: E,
    kept: &'a mut Vec<T>,
    keeps_events: bool,
}

impl<T, E: FnMut(&T)> EventSink<'_, T, E> {
    #[inline]
    fn take(&mut self, event: T) {
        (self.on_event)(&event);
        if self.keeps_events {
            self.kept.push(event);
        }
    }
}

struct BareGame<'a, G: Game, E, A> {
    game: &'a G,
    state: G::State,
    rng: SeededRng,
    timeline: Timeline,
    player_rngs: &'a mut [PlayerRng],
    listed: &'a mut Vec<G::Action>,
    sink: EventSink<'a, G::Event, E>,
    on_action: A,
}

impl<G: Game, E: FnMut(&G::Event), A: FnMut(Seat, &G::Action)> Driven<G> for BareGame<'_, G, E, A> {
    fn game(&self) -> &G {
        self.game
    }

    #[inline]
    fn status(&self) -> Status {
        self.game.status(&self.state)
    }

    #[inline]
    fn ask(&mut self, seat: Seat, player: &mut impl Player<G>) -> Option<G::Action> {
        self.listed.clear();
        player.choose(Turn {
            game: self.game,
            state: &self.state,
            seat,
            events: if player.reads_events() { Some(self.sink.kept) } else { None },
            events_viewer: seat.into(),
            timeline: &self.timeline,
            rng: &mut self.player_rngs[seat.index()],
            listed: self.listed,
        })
    }

    #[inline]
    fn apply(&mut self, seat: Seat, action: G::Action) -> Result<(), G::Error> {
        let emit = &mut |event| self.sink.take(event);
        self.game.apply(&mut self.state, seat, &action, &mut self.rng, emit)?;
        (self.on_action)(seat, &action);
        Ok(())
    }
}
