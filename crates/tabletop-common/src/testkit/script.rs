use alloc::vec::Vec;

use super::{
    budget::Budget,
    position::Position,
    violation::{Checked, Fault, Violation, fault},
};
use crate::{
    games::{Game, Status},
    random::{Rng, Seed, SeededRng, pick, up_to},
    seats::Seat,
};

/// The kit's own random choices, which are apart from the game's chance.
pub(super) struct Script<G: Game> {
    pub(super) rng: SeededRng,
    seats: u8,
    /// *Strays* are actions that were listed once, and are tried at other times and from other seats.
    /// Most of them must then be refused.
    strays: Vec<G::Action>,
}

impl<G: Game> Script<G> {
    pub(super) fn new(game: &G, seed: u64) -> Self {
        // No table uses this child of its seed.
        let rng = SeededRng::new(Seed::from(seed).child(u64::MAX));
        Self { rng, seats: game.seats(), strays: Vec::new() }
    }

    pub(super) fn one_in(&mut self, times: u32) -> bool {
        up_to(&mut self.rng, times - 1) == 0
    }

    pub(super) fn create_rng(&mut self) -> SeededRng {
        SeededRng::new(self.rng.next_u64())
    }

    pub(super) fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        pick(&mut self.rng, items).cloned()
    }

    /// Any seat, now and then one that the game lacks.
    pub(super) fn any_seat(&mut self) -> Seat {
        let seats = if self.one_in(8) { Seat::MAX_COUNT } else { self.seats };
        Seat::ALL[up_to(&mut self.rng, u32::from(seats) - 1) as usize]
    }

    pub(super) fn keep_as_stray(&mut self, action: G::Action) {
        self.strays.push(action);
    }

    pub(super) fn stray(&mut self) -> Option<G::Action> {
        pick(&mut self.rng, &self.strays).cloned()
    }

    /// Of ten moves, one is a stray that happens to be legal, one is listed for any seat, three are
    /// listed for the awaited seat, and the rest are its playout action.
    pub(super) fn choose_move(
        &mut self,
        now: &Position<'_, G>,
        awaited: Seat,
    ) -> Checked<(Seat, G::Action)> {
        let kind = up_to(&mut self.rng, 9);
        let seat = if kind < 2 { self.any_seat() } else { awaited };
        let action = match kind {
            0 => self.stray().filter(|stray| now.attempt(seat, stray).result.is_ok()),
            1..=4 => self.pick(&now.actions(seat)),
            _ => None,
        };
        if let Some(action) = action {
            return Ok((seat, action));
        }
        match now.playout_action(awaited, &mut self.rng) {
            Some(action) => Ok((awaited, action)),
            None => Err(fault!(Live, "{awaited} has no playout action")),
        }
    }
}

/// Plays the games of `budget` without checks. Calls `visit` with each position, the events that led to it, and an RNG.
pub(super) fn visit_positions<G: Game>(
    game: &G,
    budget: Budget,
    mut visit: impl FnMut(&Position<'_, G>, &[G::Event], &mut SeededRng) -> Checked,
) -> Result<(), Violation> {
    for seed in 0..u64::from(budget.games.max(1)) {
        let (mut position, events) = Position::start(game, SeededRng::new(seed));
        let mut script = Script::new(game, seed);
        visit(&position, &events, &mut script.rng).map_err(|fault| fault.found_at(seed, 0))?;
        for step_count in 1..=budget.steps {
            let locate = |fault: Fault| fault.found_at(seed, step_count);
            let Status::Waiting(awaited) = position.status() else { break };
            let (seat, action) = script.choose_move(&position, awaited).map_err(locate)?;
            let attempt = position.attempt(seat, &action);
            position = attempt.after;
            visit(&position, &attempt.events, &mut script.rng).map_err(locate)?;
        }
    }
    Ok(())
}
