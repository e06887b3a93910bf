//! A toy game for two, with a flaw to order: guess the other seat's hidden die, or roll your own again.

use std::{fmt, num::ParseIntError, str::FromStr, sync::atomic};

use serde::{Deserialize, Serialize};
use tabletop_common::{prelude::*, roll_dice};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Hunt {
    Sound,
    LeaksInView,
    LeaksInActions,
    LeaksInError,
    LeaksInEvent,
    MutatesOnError,
    DrawsOnError,
    GetsStuck,
    NeverEnds,
    LetsAnyoneAct,
    ForgetsTurns,
    UsesACounter,
    TrustsViews,
    MisprintsActions,
    HidesNothing,
    DeclaresNothing,
    ResamplesNothing,
    ResamplesOwnDie,
    /// A seat can also set its die, in secret or not.
    SetsDice {
        leaks: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Action {
    Guess(u8),
    Roll,
    Set(u8),
    Misprint,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) enum Event {
    Rolled(Seat, Option<u8>),
    Guessed(Seat, u8),
    Set(Seat, Option<u8>),
}

/// The state, and with some dice hidden, the view.
#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) struct Position {
    pub(crate) dice: [Option<u8>; 2],
    pub(crate) turns: u8,
    pub(crate) found: bool,
    pub(crate) leak: Option<u8>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("{0} cannot move now")]
pub(crate) struct Refusal(pub(crate) Seat, pub(crate) Option<u8>);

#[derive(Debug, thiserror::Error)]
#[error("a die shows 1 to 6")]
pub(crate) struct Impossible;

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Guess(face) => write!(f, "{face}"),
            Self::Set(face) => write!(f, "set {face}"),
            Self::Roll | Self::Misprint => f.write_str("roll"),
        }
    }
}

impl FromStr for Action {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        if let Some(face) = text.strip_prefix("set ") {
            return face.parse().map(Self::Set);
        }
        if text == "roll" { Ok(Self::Roll) } else { text.parse().map(Self::Guess) }
    }
}

impl Position {
    fn mover(&self) -> Seat {
        Seat::ALL[usize::from(self.turns % 2)]
    }

    fn die_opposite(&self, seat: Seat) -> Option<u8> {
        self.dice[seat.next(2).index()]
    }
}

fn roll(rng: &mut (impl Rng + ?Sized)) -> Option<u8> {
    Some(roll_dice::<1>(rng)[0])
}

impl Game for Hunt {
    const NAME: &str = "hunt";
    const REVISION: u16 = 3;
    type State = Position;
    type Action = Action;
    type Event = Event;
    type View = Position;
    type Error = Refusal;
    type ParseError = ParseIntError;
    type PositionError = Impossible;

    fn seats(&self) -> u8 {
        2
    }

    fn secrets(&self) -> Secrets {
        if *self == Self::HidesNothing { Secrets::Hidden } else { Secrets::PerSeat }
    }

    fn declare_secrets(&self, state: &mut Position, declaration: &mut impl Declaration) {
        if *self == Self::DeclaresNothing {
            return;
        }
        declaration.add_value("found", Audience::Everyone, &state.found);
        for (seat, die) in Seat::all(2).zip(&mut state.dice) {
            let audience =
                if *self == Self::HidesNothing { Audience::Everyone } else { seat.into() };
            declaration.add_value(format_args!("die of {seat}"), audience, die);
            declaration.add_resampler(|viewer, rng| match self {
                Self::ResamplesNothing => {}
                _ if audience.includes(viewer) && *self != Self::ResamplesOwnDie => {}
                _ => *die = roll(rng),
            });
        }
    }

    fn start(&self, rng: &mut (impl Rng + ?Sized), emit: &mut impl FnMut(Event)) -> Position {
        let dice = [roll(rng), roll(rng)];
        Seat::all(2).for_each(|seat| emit(Event::Rolled(seat, dice[seat.index()])));
        Position { dice, turns: 0, found: false, leak: None }
    }

    fn status(&self, state: &Position) -> Status {
        if *self == Self::NeverEnds || (!state.found && state.turns < 200) {
            return Status::Waiting(state.mover());
        }
        let winners = SeatSet::from_iter(state.found.then(|| state.mover().next(2)));
        let scores = BySeat::from_fn(2, |seat| winners.contains(seat).into());
        Status::Over(Outcome { winners, scores, turns: state.turns.into() })
    }

    fn actions(&self, state: &Position, seat: Seat, out: &mut Vec<Action>) {
        if self.status(state) != Status::Waiting(seat)
            || (*self == Self::GetsStuck && state.turns == 3)
        {
            return;
        }
        out.extend((1..=6).map(Action::Guess).chain([Action::Roll]));
        match self {
            Self::LeaksInActions => out.extend(state.die_opposite(seat).map(Action::Guess)),
            Self::SetsDice { .. } => out.extend((1..=6).map(Action::Set)),
            Self::MisprintsActions => out.push(Action::Misprint),
            _ => {}
        }
    }

    fn apply(
        &self,
        state: &mut Position,
        seat: Seat,
        action: &Action,
        rng: &mut (impl Rng + ?Sized),
        emit: &mut impl FnMut(Event),
    ) -> Result<(), Refusal> {
        static CALLS: atomic::AtomicU8 = atomic::AtomicU8::new(0);
        if self.status(state) != Status::Waiting(seat)
            && (*self != Self::LetsAnyoneAct || seat.index() > 1)
        {
            match self {
                Self::MutatesOnError => state.turns = state.turns.wrapping_add(2),
                Self::DrawsOnError => drop(roll(rng)),
                _ => {}
            }
            return Err(Refusal(
                seat,
                state.die_opposite(seat).filter(|_| *self == Self::LeaksInError),
            ));
        }
        if let Action::Guess(face) = *action {
            state.found = state.die_opposite(seat) == Some(face);
            emit(Event::Guessed(seat, face));
        } else if let Action::Set(face) = *action {
            state.dice[seat.index()] = Some(face.clamp(1, 6));
            emit(Event::Set(seat, state.dice[seat.index()]));
        } else {
            state.dice[seat.index()] = match self {
                Self::UsesACounter => Some(CALLS.fetch_add(1, atomic::Ordering::Relaxed) % 6 + 1),
                Self::LeaksInEvent => state.dice[seat.index()],
                _ => roll(rng),
            };
            emit(Event::Rolled(seat, state.dice[seat.index()]));
        }
        state.turns = state.turns.wrapping_add(1);
        Ok(())
    }

    fn view(&self, state: &Position, viewer: Viewer) -> Position {
        if *self == Self::HidesNothing {
            return state.clone();
        }
        let dice = [0, 1].map(|at| state.dice[at].filter(|_| viewer.sees(Seat::ALL[at])));
        let leak = state.dice[0].filter(|_| *self == Self::LeaksInView);
        Position { dice, leak, ..*state }
    }

    fn redact(&self, event: &Event, viewer: Viewer) -> Event {
        match *event {
            Event::Rolled(seat, _) if !viewer.sees(seat) && *self != Self::LeaksInEvent => {
                Event::Rolled(seat, None)
            }
            Event::Set(seat, _)
                if !viewer.sees(seat) && *self != (Self::SetsDice { leaks: true }) =>
            {
                Event::Set(seat, None)
            }
            _ => event.clone(),
        }
    }

    fn determinize(
        &self,
        view: &Position,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<Position, Impossible> {
        if view.dice.iter().flatten().any(|face| !(1..=6).contains(face)) {
            assert_ne!(*self, Self::TrustsViews, "no such face");
            return Err(Impossible);
        }
        let forgotten = *self == Self::ForgetsTurns && view.dice.iter().all(Option::is_some);
        let turns = if forgotten { view.turns % 2 } else { view.turns };
        Ok(Position { dice: view.dice.map(|die| die.or_else(|| roll(rng))), turns, ..*view })
    }

    fn fallback(&self, state: &Position, seat: Seat) -> Option<Action> {
        (self.status(state) == Status::Waiting(seat)).then_some(Action::Guess(1))
    }
}
