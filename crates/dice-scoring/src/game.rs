use alloc::{sync::Arc, vec::Vec};
use core::{array, fmt};

use tabletop_common::{
    Goal, Rng, SeatCountError, Secrets,
    games::Forecast,
    setup::{BotError, BotFactory, ProgressCallback},
};

use crate::{
    Action, ActionError, Dice, DuelSolver, Event, Game, ParseActionError, Player, Points,
    PositionError, Preset, Rules, RulesError, Scoring, Seat, Setup, State, Status, View, Viewer,
    bots::OwnBot, scoring::Outlook,
};

/// Checked rules for 1 to 8 seats: the [`Game`] that a [`Table`](crate::Table) hosts.
///
/// Clones share one scoring table, so they are cheap. The default is `challenge` for one seat.
///
/// ```
/// use dice_scoring::{Action, DiceGame, Preset, Seat, Table};
///
/// let mut table = Table::new(DiceGame::new(Preset::Farkle.rules(), 2)?, 42);
/// assert_eq!(table.actions(Seat::FIRST), [Action::Throw]);
/// table.apply(Seat::FIRST, Action::Throw)?;
/// assert_eq!(table.view(Seat::FIRST).throw.map(|throw| throw.dice.len()), Some(6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct DiceGame {
    shared: Arc<Shared>,
    pub(crate) seats: u8,
}

struct Shared {
    rules: Rules,
    scoring: Scoring,
    smallest_group: Points,
    /// By the number of dice.
    outlooks: [Outlook; Dice::MAX_LEN as usize + 1],
}

impl DiceGame {
    /// Checks `rules` for a game of `seats`.
    ///
    /// # Errors
    /// If the rules cannot be played, or `seats` is not 1 to 8.
    pub fn new(rules: Rules, seats: u8) -> Result<Self, RulesError> {
        SeatCountError::check(seats, 1..=Seat::MAX_COUNT)?;
        Ok(Self::assemble(Scoring::new(&rules)?, rules, seats))
    }

    fn assemble(scoring: Scoring, rules: Rules, seats: u8) -> Self {
        let outlooks = array::from_fn(|count| scoring.outlook(rules.dice.min(count as u8)));
        let smallest_group = rules.smallest_group().unwrap_or_default();
        Self { shared: Arc::new(Shared { rules, scoring, smallest_group, outlooks }), seats }
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.shared.rules
    }

    /// The scoring table.
    #[inline]
    pub fn scoring(&self) -> &Scoring {
        &self.shared.scoring
    }

    #[inline]
    pub(crate) fn smallest_group(&self) -> Points {
        self.shared.smallest_group
    }

    #[inline]
    pub(crate) fn outlook(&self, count: u8) -> &Outlook {
        &self.shared.outlooks[usize::from(count)]
    }
}

impl Game for DiceGame {
    const NAME: &'static str = "dice";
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

    /// A seat that plays alone tries to win in few turns.
    fn goal(&self) -> Goal {
        if self.seats == 1 { Goal::FEWEST_TURNS } else { Goal::HIGH_SCORE }
    }

    fn start(&self, _: &mut (impl Rng + ?Sized), _: &mut impl FnMut(Event)) -> State {
        State { view: View::new(self) }
    }

    #[inline]
    fn status(&self, state: &State) -> Status {
        self.status_of(&state.view)
    }

    /// Lists every legal action: the bank, the keeps from best to worst, then the challenges.
    /// Before the first throw, they are `throw` and perhaps `take over`.
    #[inline]
    fn actions(&self, state: &State, seat: Seat, out: &mut Vec<Action>) {
        self.each_action(&state.view, seat, |action| out.push(action));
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
        self.check_turn(&state.view, seat)?;
        self.play(&mut state.view, *action, rng, emit)
    }

    #[inline]
    fn view(&self, state: &State, _: Viewer) -> View {
        state.view
    }

    #[inline]
    fn redact(&self, event: &Event, _: Viewer) -> Event {
        *event
    }

    fn determinize(
        &self,
        view: &View,
        _: &mut (impl Rng + ?Sized),
    ) -> Result<State, PositionError> {
        // Written with `?`, this measures a third slower.
        self.check_position(view).map(|()| State { view: *view })
    }

    /// Banks as soon as it may.
    fn fallback(&self, state: &State, seat: Seat) -> Option<Action> {
        self.bank_at_once(&state.view, seat)
    }

    /// Takes the best keep, and banks to win or once the next throw would lose more than it gains.
    #[inline]
    fn playout_action(
        &self,
        state: &State,
        seat: Seat,
        _: &mut (impl Rng + ?Sized),
    ) -> Option<Action> {
        self.rule_of_thumb(&state.view, seat)
    }

    /// Stops at the end of the turn, unless the end of the game is near.
    #[inline]
    fn forecast(&self, start: &State, now: &State) -> Option<Forecast> {
        self.forecast_of(&start.view, &now.view)
    }
}

impl Setup for DiceGame {
    type Rules = Rules;
    type RulesError = RulesError;
    type Preset = Preset;

    const PRESETS: &'static [Preset] = &Preset::ALL;
    const DEFAULT_SEATS: u8 = 2;

    fn preset_rules(preset: Preset, _: u8) -> Result<Rules, RulesError> {
        Ok(preset.rules())
    }

    fn new(rules: Rules, seats: u8) -> Result<Self, RulesError> {
        Self::new(rules, seats)
    }

    fn rules(&self) -> &Rules {
        self.rules()
    }

    /// [`Smart`](crate::Smart), or the rule of thumb where a turn need never bust and so has no best value.
    fn smart_bot(&self) -> impl Player<Self> + Clone + Send + Sync + 'static {
        OwnBot::new(self)
    }

    /// Solves the duel: see [`DuelSolver`].
    fn prepare_perfect_bot(
        &self,
        progress: ProgressCallback<'_>,
    ) -> Result<BotFactory<Self>, BotError> {
        let solver =
            DuelSolver::new(self, progress).map_err(|error| BotError::Solver(error.into()))?;
        Ok(BotFactory::new(solver))
    }

    /// Writes the groups as [`Rules::short_groups`] gives them.
    #[cfg(feature = "serde")]
    fn serialize_rules_briefly<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        self.rules().serialize_briefly(serializer)
    }
}

impl Default for DiceGame {
    fn default() -> Self {
        Self::assemble(Preset::default().scoring(), Rules::default(), 1)
    }
}

impl PartialEq for DiceGame {
    fn eq(&self, other: &Self) -> bool {
        self.seats == other.seats && self.rules() == other.rules()
    }
}

impl Eq for DiceGame {}

impl fmt::Debug for DiceGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DiceGame").field("seats", &self.seats).field("rules", self.rules()).finish()
    }
}

tabletop_common::serde_as_setup!(DiceGame);
