use alloc::vec::Vec;
use core::{
    error::Error,
    fmt::{Debug, Display},
    str::FromStr,
};

use super::{Forecast, Goal};
use crate::{
    games::{Secrets, Status},
    hidden::{Audience, Declaration},
    random::{Rng, pick},
    seats::{Seat, SeatSet, Viewer},
};

/// A validated, immutable rule set, which moves a small [`State`](Game::State) along.
///
/// Hosts seldom call these methods: a [`Table`](crate::Table) keeps the state, the RNG and the
/// history for them. Players see the rules, so no secret may live in `Self`.
///
/// # Example
///
/// A whole game to copy. It has no secrets, so it implements the shorter [`OpenGame`](super::OpenGame), which makes it a
/// `Game`. It also needs the crates `serde` and `thiserror`.
///
#[doc = concat!("```\n", include_str!("../../tests/common/nim.rs"))]
/// fn main() -> Result<(), NimError> {
///     let mut table = Table::new(Nim { sticks: 3 }, 1);
///     table.apply(Seat::FIRST, 3)?;
///     std::assert_matches!(table.status(), Status::Over(outcome) if outcome.to_string() == "Seat 1 wins");
///     Ok(())
/// }
/// ```
pub trait Game {
    /// Names the game in its saves.
    const NAME: &'static str;
    /// Raised when a change would replay old records differently.
    const REVISION: u16;

    /// Everything about a game in progress, secrets included. It holds no RNG and no history.
    type State: Clone;
    /// A move. Its text is what a person types and what a save holds.
    type Action: Clone + Debug + PartialEq + Display + FromStr<Err = Self::ParseError>;
    /// Something that happened, in enough detail to animate it.
    type Event: Clone + Debug;
    /// What one viewer knows, as plain data. The referee's view describes the whole state.
    type View: Clone + Debug;
    /// Why an action is refused. It tells the acting seat nothing that its view does not.
    type Error: Error + Send + Sync + 'static;
    /// Why text is not an action.
    type ParseError: Error + Send + Sync + 'static;
    /// Why a view describes no possible position.
    type PositionError: Error + Send + Sync + 'static;

    /// The number of seats, from 1 to [`Seat::MAX_COUNT`].
    fn seats(&self) -> u8;

    /// What the game hides, which the test kit holds it to. By default, each seat has a secret.
    fn secrets(&self) -> Secrets {
        Secrets::PerSeat
    }

    /// Declares each secret of `state`, with who knows it. The test kit checks views, events and determinizations against
    /// this, and fails a game that has secrets and declares none. Play never calls it.
    ///
    /// For a game that keeps its cards in [`Zones`](crate::hidden::Zones), the body is
    /// `declaration.add_zones(&mut state.cards)`.
    fn declare_secrets(&self, state: &mut Self::State, declaration: &mut impl Declaration) {
        let _ = (state, declaration);
    }

    /// Declares who sees `event` whole. The default is [`Audience::NOBODY`].
    ///
    /// The test kit lets an event tell this audience more than the declared secrets record: a card that is shown and
    /// shuffled away in one action, or part of a secret, such as which of two cards is higher. Any other viewer may be told
    /// only what it is declared to know after the action. Match each event by name, since a `_` arm that returns
    /// `Everyone` would also cover events that you add later.
    fn declare_audience(&self, event: &Self::Event) -> Audience {
        let _ = event;
        Audience::NOBODY
    }

    /// What a good result is, and who plays together. By default, each seat plays for itself, and a
    /// higher score is better.
    fn goal(&self) -> Goal {
        Goal::HIGH_SCORE
    }

    /// Sets a game up.
    #[must_use]
    fn start(
        &self,
        rng: &mut (impl Rng + ?Sized),
        emit: &mut impl FnMut(Self::Event),
    ) -> Self::State;

    /// Whom the game waits for, or how it ended.
    #[must_use]
    fn status(&self, state: &Self::State) -> Status;

    /// Every seat that owes a move, as all do in a simultaneous pass. They can move in any order.
    ///
    /// The seat that [`status`](Self::status) names is among them, and by default it is the only one.
    #[must_use]
    fn awaited(&self, state: &Self::State) -> SeatSet {
        match self.status(state) {
            Status::Waiting(seat) => seat.into(),
            Status::Over(_) => SeatSet::EMPTY,
        }
    }

    /// Appends what `seat` can do now to `out`.
    ///
    /// Every listed action is legal, each awaited seat has at least one, and a seat that has none
    /// cannot act. Where the legal set is huge, the list is a selection that the game documents.
    fn actions(&self, state: &Self::State, seat: Seat, out: &mut Vec<Self::Action>);

    /// Plays any legal action, listed or not.
    ///
    /// # Errors
    /// If the rules refuse it. Then nothing has been changed, drawn from `rng` or emitted.
    fn apply(
        &self,
        state: &mut Self::State,
        seat: Seat,
        action: &Self::Action,
        rng: &mut (impl Rng + ?Sized),
        emit: &mut impl FnMut(Self::Event),
    ) -> Result<(), Self::Error>;

    /// What `viewer` knows of `state`.
    #[must_use]
    fn view(&self, state: &Self::State, viewer: Viewer) -> Self::View;

    /// `event` without the parts that `viewer` may not see.
    #[must_use]
    fn redact(&self, event: &Self::Event, viewer: Viewer) -> Self::Event;

    /// Checks a view, and fills in its unknowns at random.
    ///
    /// Search uses it to imagine hidden cards, and hosts to start from any position.
    ///
    /// # Errors
    /// If no state has this view.
    fn determinize(
        &self,
        view: &Self::View,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<Self::State, Self::PositionError>;

    /// What a host plays for a seat that timed out or left.
    ///
    /// It is harmless, and it is `Some` for every seat that owes a move. Fallbacks alone should finish a
    /// game, but under some house rules they cannot, so a [`Room`](crate::Room) has a limit on actions. By
    /// default it is the first listed action.
    #[must_use]
    fn fallback(&self, state: &Self::State, seat: Seat) -> Option<Self::Action> {
        listed(self, state, seat).into_iter().next()
    }

    /// A quick, plausible move for search, chosen from what `seat` can see.
    ///
    /// It is `Some` for each awaited seat. By default it is a random listed action.
    #[must_use]
    fn playout_action(
        &self,
        state: &Self::State,
        seat: Seat,
        rng: &mut (impl Rng + ?Sized),
    ) -> Option<Self::Action> {
        pick(rng, &listed(self, state, seat)).cloned()
    }

    /// Stops a playout of search early, with a guess at the end. `None`, the default, plays on.
    ///
    /// Search asks after each move of a playout that began at `start` and has come to `now`. Both are
    /// imagined, so this may read every secret in them. Stop where the rest of the game would add more
    /// noise than knowledge: at the end of the hand, or after some turns.
    #[must_use]
    fn forecast(&self, start: &Self::State, now: &Self::State) -> Option<Forecast> {
        let _ = (start, now);
        None
    }
}

/// The listed actions of `seat`, in a new list.
pub(crate) fn listed<G: Game + ?Sized>(game: &G, state: &G::State, seat: Seat) -> Vec<G::Action> {
    let mut actions = Vec::new();
    game.actions(state, seat, &mut actions);
    actions
}
