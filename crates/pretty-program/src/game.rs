use alloc::vec::Vec;

use tabletop_common::{BySeat, Rng, Search, Secrets, players::GuidedSearch};

use crate::{
    Action, ActionError, Event, Game, Outcome, ParseActionError, Player, PositionError, Preset,
    Rules, RulesError, Seat, Setup, Smart, State, Status, Step, View, Viewer, bots, play,
};

/// Checked rules for 2 to 4 seats: the [`Game`] that a [`Table`](crate::Table) hosts.
///
/// A team scores the parts of a program that it holds, and each spin is a turn.
///
/// ```
/// use pretty_program::{PrettyGame, Rules, Smart, Table};
///
/// let mut table = Table::new(PrettyGame::new(Rules::default(), 3)?, 42);
/// let outcome = table.play(&mut [Smart; 3], 100_000)?;
/// assert!(outcome.winners.iter().all(|winner| table.view(winner).teams[winner].list.is_pretty()));
/// assert_eq!(outcome.winners.len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrettyGame {
    rules: Rules,
    pub(crate) seats: u8,
}

impl PrettyGame {
    /// Checks `rules` for a game of `seats`.
    ///
    /// # Errors
    /// If `seats` is not 2 to 4, or the rules name fewer teams than that, or more than 4.
    pub fn new(rules: Rules, seats: u8) -> Result<Self, RulesError> {
        rules.check(seats)?;
        Ok(Self { rules, seats })
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }
}

impl Game for PrettyGame {
    const NAME: &'static str = "pretty";
    const REVISION: u16 = 1;

    type State = State;
    type Action = Action;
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
        Secrets::None
    }

    fn start(&self, rng: &mut (impl Rng + ?Sized), emit: &mut impl FnMut(Event)) -> State {
        let active = play::spin_for_first(self.seats, rng, emit);
        State { view: View { active, ..View::new(self) } }
    }

    #[inline]
    fn status(&self, State { view }: &State) -> Status {
        if view.step != Step::Over {
            return Status::Waiting(view.active);
        }
        let scores = BySeat::from_fn(self.seats, |seat| view.teams[seat].list.parts() as i64);
        Status::Over(Outcome { winners: view.active.into(), scores, turns: view.turns })
    }

    /// Lists every legal action. Steals from the pile come first, so a fallback robs no other team.
    fn actions(&self, state: &State, seat: Seat, out: &mut Vec<Action>) {
        if state.view.check_turn(seat).is_ok() {
            state.view.list_actions(&self.rules.board, out);
        }
    }

    #[inline]
    fn apply(
        &self,
        state: &mut State,
        seat: Seat,
        action: &Action,
        rng: &mut (impl Rng + ?Sized),
        emit: &mut impl FnMut(Event),
    ) -> Result<(), ActionError> {
        state.view.check_turn(seat)?;
        state.view.play(&self.rules.board, *action, rng, emit)
    }

    fn view(&self, state: &State, _: Viewer) -> View {
        state.view
    }

    fn redact(&self, event: &Event, _: Viewer) -> Event {
        *event
    }

    fn determinize(
        &self,
        view: &View,
        _: &mut (impl Rng + ?Sized),
    ) -> Result<State, PositionError> {
        self.check_position(view)?;
        Ok(State { view: *view })
    }

    /// The move of [`Smart`].
    #[inline]
    fn playout_action(
        &self,
        state: &State,
        seat: Seat,
        _: &mut (impl Rng + ?Sized),
    ) -> Option<Action> {
        state.view.check_turn(seat).ok()?;
        bots::best_action(&self.rules.board, &state.view)
    }
}

impl Setup for PrettyGame {
    type Rules = Rules;
    type RulesError = RulesError;
    type Preset = Preset;

    const PRESETS: &'static [Preset] = &Preset::ALL;
    const DEFAULT_SEATS: u8 = 4;

    fn preset_rules(preset: Preset, _: u8) -> Result<Rules, RulesError> {
        match preset {
            Preset::Standard => Ok(Rules::default()),
        }
    }

    fn new(rules: Rules, seats: u8) -> Result<Self, RulesError> {
        Self::new(rules, seats)
    }

    fn rules(&self) -> &Rules {
        self.rules()
    }

    fn smart_bot(&self) -> impl Player<Self> + Clone + Send + Sync + 'static {
        Smart
    }

    /// Luck hides most of what a move gains, so it takes many playouts and acts on slight evidence.
    fn search_bot(&self) -> GuidedSearch<impl Player<Self> + Clone + Send + Sync + 'static> {
        Search { iterations: 2000 }.guided_by(Smart).with_caution(0.7)
    }
}

tabletop_common::serde_as_setup!(PrettyGame);
