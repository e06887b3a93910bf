use alloc::vec::Vec;

use tabletop_common::{
    BySeat, Goal, Rng, SeatCountError, Secrets,
    hidden::{Audience, Declaration},
    up_to,
};

use crate::{
    ActionError, Event, Game, Guess, Guesser, Jar, Outcome, ParseActionError, Player,
    PositionError, Preset, RulesError, Seat, Setup, Smart, State, Status, View, Viewer, bots,
    jar::Count,
};

const MOST_LISTED: i64 = 100;

/// A jar for 1 to 8 seats, who guess in turn: the [`Game`] that a [`Table`](crate::Table) hosts.
///
/// The winner scores 1, and each attempt is a turn.
///
/// ```
/// use jar_guess::{Jar, JarGame, Smart, Table};
///
/// let game = JarGame::new(Jar::new("marbles", 100)?, 2)?;
/// let outcome = Table::new(game, 42).play(&mut [Smart, Smart], 100)?;
/// assert!(outcome.winners.len() == 1 && outcome.turns <= 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JarGame {
    jar: Jar,
    seats: u8,
}

impl JarGame {
    /// Seats players round `jar`.
    ///
    /// # Errors
    /// If `seats` is not 1 to 8.
    pub fn new(jar: Jar, seats: u8) -> Result<Self, RulesError> {
        SeatCountError::check(seats, 1..=Seat::MAX_COUNT)?;
        Ok(Self { jar, seats })
    }

    /// The item and the maximum.
    pub fn rules(&self) -> &Jar {
        &self.jar
    }
}

impl Game for JarGame {
    const NAME: &'static str = "jar";
    const REVISION: u16 = 1;

    type State = State;
    type Action = Guess;
    type Event = Event;
    type View = View;
    type Error = ActionError;
    type ParseError = ParseActionError;
    type PositionError = PositionError;

    #[inline]
    fn seats(&self) -> u8 {
        self.seats
    }

    fn secrets(&self) -> Secrets {
        if self.jar.max() > 1 { Secrets::Hidden } else { Secrets::None }
    }

    fn declare_secrets(&self, state: &mut State, declaration: &mut impl Declaration) {
        let Guesser { low, high, is_found, .. } = state.guesser;
        declaration.add_value("count", Audience::NOBODY, &state.count.items);
        declaration.add_value("range", Audience::Everyone, &(low, high, is_found));
        declaration.add_resampler(|_, rng| state.count.items = low + up_to(rng, high - low));
    }

    /// A seat that plays alone tries to win in few turns.
    fn goal(&self) -> Goal {
        if self.seats == 1 { Goal::FEWEST_TURNS } else { Goal::HIGH_SCORE }
    }

    fn start(&self, rng: &mut (impl Rng + ?Sized), _: &mut impl FnMut(Event)) -> State {
        let guesser = Guesser::new(&self.jar);
        let count = Count::draw(&guesser, rng);
        State { count, guesser, attempts: BySeat::new(self.seats), active: Seat::FIRST }
    }

    #[inline]
    fn status(&self, state: &State) -> Status {
        if !state.guesser.is_found {
            return Status::Waiting(state.active);
        }
        Status::Over(Outcome {
            winners: state.active.into(),
            scores: BySeat::from_fn(self.seats, |seat| i64::from(seat == state.active)),
            turns: state.attempts.values().iter().copied().fold(0, u32::saturating_add),
        })
    }

    /// Lists the counts that are still possible, or an even spread of 100 that has both ends.
    fn actions(&self, state: &State, seat: Seat, out: &mut Vec<Guess>) {
        if state.check_turn(seat).is_err() {
            return;
        }
        let low = i64::from(state.guesser.low);
        let high = i64::from(state.guesser.high);
        if high - low < MOST_LISTED {
            out.extend((low..high + 1).map(Guess));
        } else {
            const GAP_COUNT: i64 = MOST_LISTED - 1;
            out.extend(
                (0..MOST_LISTED).map(move |step| Guess(low + step * (high - low) / GAP_COUNT)),
            );
        }
    }

    #[inline]
    fn apply(
        &self,
        state: &mut State,
        seat: Seat,
        &Guess(guess): &Guess,
        _: &mut (impl Rng + ?Sized),
        emit: &mut impl FnMut(Event),
    ) -> Result<(), ActionError> {
        state.check_turn(seat)?;
        let guess = state.guesser.check(guess)?;
        let hint = state.guesser.answer(guess, state.count);
        state.attempts[seat] = state.attempts[seat].saturating_add(1);
        if !state.guesser.is_found {
            state.active = seat.next(self.seats);
        }
        emit(Event { seat, guess, hint, attempts: state.attempts[seat] });
        Ok(())
    }

    fn view(&self, state: &State, viewer: Viewer) -> View {
        state.view(viewer)
    }

    fn redact(&self, event: &Event, _: Viewer) -> Event {
        *event
    }

    fn determinize(
        &self,
        view: &View,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<State, PositionError> {
        let guesser = self.check_position(view)?;
        let count = match view.count {
            Some(items) => Count { items },
            None => Count::draw(&guesser, rng),
        };
        Ok(State { count, guesser, attempts: view.attempts, active: view.active })
    }

    /// The middle count, since any other guess could take millions of turns.
    #[inline]
    fn fallback(&self, state: &State, seat: Seat) -> Option<Guess> {
        state.check_turn(seat).ok()?;
        Some(Guess(state.guesser.best_guess().into()))
    }

    /// The move of [`Smart`].
    #[inline]
    fn playout_action(
        &self,
        state: &State,
        seat: Seat,
        _: &mut (impl Rng + ?Sized),
    ) -> Option<Guess> {
        state.check_turn(seat).ok()?;
        Some(bots::best_guess(&state.guesser, self.seats))
    }
}

impl Setup for JarGame {
    type Rules = Jar;
    type RulesError = RulesError;
    type Preset = Preset;

    const PRESETS: &'static [Preset] = &Preset::ALL;
    const DEFAULT_SEATS: u8 = 1;

    fn preset_rules(preset: Preset, _: u8) -> Result<Jar, RulesError> {
        match preset {
            Preset::Standard => Jar::new("marbles", 100),
        }
    }

    fn new(jar: Jar, seats: u8) -> Result<Self, RulesError> {
        Self::new(jar, seats)
    }

    fn rules(&self) -> &Jar {
        self.rules()
    }

    fn smart_bot(&self) -> impl Player<Self> + Clone + Send + Sync + 'static {
        Smart
    }
}

tabletop_common::serde_as_setup!(JarGame);
