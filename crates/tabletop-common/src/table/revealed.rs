//! Whether a move told a seat something that it did not know.
//!
//! A seat has learned nothing if what it saw of the move could have happened however the hidden cards
//! lay and chance fell. So the move is tried in many states that are dealt from the seat's earlier view.

use alloc::vec::Vec;

use super::{Move, REVEALED_SEED, first_state};
use crate::{
    games::{Game, listed},
    random::SeededRng,
    seats::{Seat, SeatSet},
    table::Table,
};

/// With so many deals, a result that had a chance of 98% is taken to be certain less than 1 time in 100.
const DEALS: usize = 256;

impl<G: Game<View: PartialEq, Event: PartialEq>> Table<G> {
    /// Whether there is a last action, and no seat has learned anything from it. See
    /// [`informed_since`](Self::informed_since).
    #[must_use]
    pub fn is_undo_safe(&self) -> bool {
        self.entry_count()
            .checked_sub(1)
            .is_some_and(|entries| self.informed_since(entries).is_empty())
    }

    /// The seats that have learned something since `entries` actions had been played: a hidden card, or
    /// how chance falls. After a [`rewind`](Self::rewind) to there, they could act on it.
    ///
    /// A secret choice tells nobody anything until it is shown. A card that is played from a hand
    /// tells the other seats, and not its owner.
    ///
    /// It tries each action in 256 positions from [`Game::determinize`], so it can miss a result that
    /// was all but certain beforehand, with a chance of 98% or more.
    #[must_use]
    pub fn informed_since(&self, entries: usize) -> SeatSet {
        let game = &self.game;
        let mut rng = SeededRng::new(self.seed);
        let mut state = first_state(game, self.opening.as_ref(), &mut rng, &mut Vec::new());
        let mut dealer = SeededRng::new(self.seed.child(REVEALED_SEED));
        let mut informed = SeatSet::EMPTY;
        for (index, played) in self.history.iter().enumerate() {
            if index >= entries {
                for seat in Seat::all(game.seats()) {
                    let witness = Witness { game, seat };
                    if !informed.contains(seat)
                        && witness.learns_from(played, &state, &rng, &mut dealer)
                    {
                        informed.insert(seat);
                    }
                }
            }
            let result = game.apply(&mut state, played.seat, &played.action, &mut rng, &mut drop);
            debug_assert!(result.is_ok(), "{} is not repeatable", G::NAME);
        }
        informed
    }
}

struct Witness<'a, G> {
    game: &'a G,
    seat: Seat,
}

/// All that a seat sees of a move.
#[derive(PartialEq)]
struct Observation<V, E> {
    view: V,
    events: Vec<E>,
}

impl<G: Game<View: PartialEq, Event: PartialEq>> Witness<'_, G> {
    /// `before` and `rng` are what the move was really played on.
    fn learns_from(
        &self,
        played: &Move<G::Action>,
        before: &G::State,
        rng: &SeededRng,
        dealer: &mut SeededRng,
    ) -> bool {
        let seen = self.observe(before, played.seat, &played.action, &mut rng.clone());
        let known = self.game.view(before, self.seat.into());
        for _ in 0..DEALS {
            let Ok(imagined) = self.game.determinize(&known, dealer) else { return true };
            let mut explains =
                |action: &G::Action| self.observe(&imagined, played.seat, action, dealer) == seen;
            if explains(&played.action) {
                continue;
            }
            // Another seat's action may be a secret, which looks the same whatever it is.
            let is_own_move = played.seat == self.seat;
            if is_own_move || !listed(self.game, &imagined, played.seat).iter().any(explains) {
                return true;
            }
        }
        false
    }

    /// `None` if the action is refused.
    fn observe(
        &self,
        state: &G::State,
        mover: Seat,
        action: &G::Action,
        rng: &mut SeededRng,
    ) -> Option<Observation<G::View, G::Event>> {
        let viewer = self.seat.into();
        let mut state = state.clone();
        let mut events = Vec::new();
        let emit = &mut |event| events.push(self.game.redact(&event, viewer));
        self.game.apply(&mut state, mover, action, rng, emit).ok()?;
        Some(Observation { view: self.game.view(&state, viewer), events })
    }
}
