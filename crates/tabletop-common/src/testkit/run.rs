//! One checked game, played twice side by side: on a bare state and at a table.

use alloc::vec::Vec;

use super::{
    budget::Budget,
    damage, liveness,
    position::{Attempt, Position},
    refusals,
    script::Script,
    secrecy,
    testable::Testable,
    violation::{Checked, fault, require, require_same},
    wire,
};
use crate::{
    games::Status,
    random::SeededRng,
    seats::{Seat, Viewer},
    table::Table,
};

/// The slow checks run about once in so many steps.
const STEPS_PER_RESUME: u32 = 40;
const STEPS_PER_DAMAGE: u32 = 8;

pub(super) struct Run<'a, G: Testable> {
    now: Position<'a, G>,
    table: Table<G>,
    script: Script<G>,
}

impl<'a, G: Testable> Run<'a, G> {
    pub(super) fn check(game: &'a G, seed: u64, budget: Budget) -> Checked {
        let mut run = Self::start(game, seed)?;
        for _ in 0..budget.steps {
            let Status::Waiting(awaited) = run.now.status() else { break };
            run.inspect()?;
            let (seat, action) = run.script.choose_move(&run.now, awaited)?;
            run.play(seat, action)?;
            if run.script.one_in(STEPS_PER_RESUME) {
                run.resume()?;
            }
        }
        run.finish_on_fallbacks(budget.step_limit)?;
        run.inspect()?;
        run.resume()
    }

    fn start(game: &'a G, seed: u64) -> Checked<Self> {
        let seats = game.seats();
        require!(Live, (1..=Seat::MAX_COUNT).contains(&seats), "the game has {seats} seats");
        wire::round_trip(game)?;
        let (now, events) = Position::start(game, SeededRng::new(seed));
        let table = Table::new(game.clone(), seed);
        let mut run = Self { now, table, script: Script::new(game, seed) };
        run.compare_with_table(&events, 0)?;
        run.send(&events)?;
        secrecy::check_start(game, &SeededRng::new(seed), &mut run.script)?;
        Ok(run)
    }

    /// The checks of a position.
    fn inspect(&mut self) -> Checked {
        liveness::check(&self.now, &mut self.script)?;
        refusals::check(&self.now, &mut self.table, &mut self.script)?;
        secrecy::check_position(&self.now, &mut self.script)?;
        if self.script.one_in(STEPS_PER_DAMAGE) {
            wire::round_trip(&self.now.status())?;
            damage::feed(&self.now, &mut self.script);
        }
        Ok(())
    }

    /// The checks of a move.
    fn play(&mut self, seat: Seat, action: G::Action) -> Checked {
        let Attempt { result, events, after } = self.now.attempt(seat, &action);
        require!(Live, result.is_ok(), "\"{action}\" by {seat} is refused: {result:?}");
        wire::round_trip_action::<G>(&action)?;
        self.send(&events)?;

        let before = core::mem::replace(&mut self.now, after);
        let first_event = self.table.event_count();
        let at_table = self.table.apply(seat, action.clone());
        require_same!(Repeatable, at_table, result, "a second play differs");
        self.compare_with_table(&events, first_event)?;
        secrecy::check_move(&before, seat, &action, &mut self.script)
    }

    /// Sends `events` over the wire, whole and as one seat gets them.
    fn send(&mut self, events: &[G::Event]) -> Checked {
        let viewer = Viewer::Seat(self.script.any_seat());
        for event in events {
            wire::round_trip(event)?;
            wire::round_trip(&self.now.game.redact(event, viewer))?;
        }
        Ok(())
    }

    fn compare_with_table(&self, events: &[G::Event], first_event: usize) -> Checked {
        let events_at_table: Vec<_> = self.table.events(Viewer::Referee, first_event).collect();
        require_same!(Repeatable, events_at_table, events, "a second play has other events");
        let view = self.now.view(Viewer::Referee);
        let view_at_table = self.table.view(Viewer::Referee);
        require_same!(Repeatable, view, view_at_table, "a second play has another state");
        Ok(())
    }

    /// Goes on from a loaded save and from a rebuilt state, so that later steps test both.
    fn resume(&mut self) -> Checked {
        let view = self.now.view(Viewer::Referee);
        for record in wire::copies(&self.table.record())? {
            let loaded = Table::replay(record).map_err(|error| fault!(Resumable, "{error}"))?;
            require_same!(Resumable, loaded.view(Viewer::Referee), view, "a loaded save differs");
            self.table = loaded;
        }
        let description = self.now.describe();
        let rebuilt = self.now.game.determinize(&view, &mut self.script.rng);
        self.now.state = rebuilt.map_err(|error| fault!(Resumable, "{error}, for {view:?}"))?;
        require_same!(Resumable, self.now.view(Viewer::Referee), view, "a rebuilt state differs");
        require_same!(
            Resumable,
            self.now.describe(),
            description,
            "a rebuilt state has other secrets"
        );
        let status = self.now.status();
        require_same!(Resumable, status, self.table.status(), "a rebuilt status differs");
        Ok(())
    }

    fn finish_on_fallbacks(&mut self, step_limit: u32) -> Checked {
        let Position { game, state, rng } = &mut self.now;
        let mut steps = 0;
        while let Status::Waiting(seat) = game.status(state) {
            require!(Live, steps < step_limit, "{steps} fallbacks did not end the game");
            steps += 1;
            let Some(action) = game.fallback(state, seat) else {
                return Err(fault!(Live, "{seat} is awaited and has no fallback"));
            };
            let result = game.apply(state, seat, &action, rng, &mut drop);
            require!(Live, result.is_ok(), "the fallback \"{action}\" of {seat} gets {result:?}");
            let at_table = self.table.apply(seat, action);
            require_same!(Repeatable, at_table, result, "a second play differs");
        }
        self.compare_with_table(&[], self.table.event_count())
    }
}
