use playing_cards::Card;
use tabletop_common::{prelude::*, serde_as_setup};

use crate::{
    Action, ActionError, Event, ParseActionError, Play, PositionError, Preset, Rules, RulesError,
    SEATS, State, View, bot, passing::PASS_SIZE, state::Phase,
};

/// The points that a seat takes in a deal, on average, and about how far that spreads the scores.
const POINTS_PER_DEAL: f64 = 6.5;
const SPREAD_PER_DEAL: f64 = 6.0;

/// Checked rules: the [`Game`] that a [`Table`] hosts. Each card that is played is a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hearts {
    rules: Rules,
    goal: Goal,
}

impl Hearts {
    /// The scores as the players count them: each seat's total, with its partner's added.
    pub fn scores(&self, totals: &BySeat<u32>) -> BySeat<i64> {
        BySeat::from_fn(SEATS, |seat| {
            let team = totals.iter().filter(|&(other, _)| self.goal.are_partners(seat, other));
            team.map(|(_, &total)| i64::from(total)).sum()
        })
    }

    pub(crate) fn is_target_reached(&self, totals: &BySeat<u32>) -> bool {
        self.scores(totals).values().iter().any(|&score| score >= self.rules.target.into())
    }
}

impl Game for Hearts {
    const NAME: &str = "hearts";
    const REVISION: u16 = 1;

    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Error = ActionError;
    type ParseError = ParseActionError;
    type PositionError = PositionError;

    fn seats(&self) -> u8 {
        SEATS
    }

    fn goal(&self) -> Goal {
        self.goal
    }

    fn declare_secrets(&self, state: &mut State, declaration: &mut impl Declaration) {
        state.declare_secrets(declaration);
    }

    fn start(&self, rng: &mut (impl Rng + ?Sized), emit: &mut impl FnMut(Event)) -> State {
        let mut state = State::between_deals(0, BySeat::new(SEATS));
        state.deal(rng, emit);
        state
    }

    fn status(&self, state: &State) -> Status {
        if let Some(seat) = state.awaited().iter().next() {
            return Status::Waiting(seat);
        }
        let turns = state.deals_played * Card::ALL.len() as u32;
        Status::Over(self.goal.outcome(self.scores(&state.totals), turns))
    }

    fn awaited(&self, state: &State) -> SeatSet {
        state.awaited()
    }

    fn actions(&self, state: &State, seat: Seat, out: &mut Vec<Action>) {
        if !state.awaited().contains(seat) {
            return;
        }
        let hand = state.get_hand(seat);
        match &state.phase {
            Phase::Playing(tricks) => out.extend(tricks.playable(hand).iter().map(Action::Play)),
            Phase::Passing => out.extend(hand.combinations(PASS_SIZE).map(Action::Pass)),
            Phase::Over => {}
        }
    }

    fn apply(
        &self,
        state: &mut State,
        seat: Seat,
        action: &Action,
        rng: &mut (impl Rng + ?Sized),
        emit: &mut impl FnMut(Event),
    ) -> Result<(), ActionError> {
        if !seat.is_among(SEATS) {
            return Err(ActionError::NoSuchSeat(seat));
        }
        match *action {
            Action::Pass(cards) => state.pass(seat, cards, emit),
            Action::Play(card) => self.play_card(state, Play { seat, card }, rng, emit),
        }
    }

    fn view(&self, state: &State, viewer: Viewer) -> View {
        state.view(viewer)
    }

    fn redact(&self, event: &Event, viewer: Viewer) -> Event {
        event.redacted(viewer)
    }

    /// The hidden hands respect the voids that the plays have shown, and hold the cards that the
    /// viewer passed.
    fn determinize(
        &self,
        view: &View,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<State, PositionError> {
        self.deal_position(view, rng)
    }

    /// The bot's move, since the first listed card could cost a seat that timed out 13 points.
    fn fallback(&self, state: &State, seat: Seat) -> Option<Action> {
        if !state.awaited().contains(seat) {
            return None;
        }
        let hand = state.get_hand(seat);
        match &state.phase {
            Phase::Playing(tricks) => bot::choose_card(hand, tricks, &self.goal).map(Action::Play),
            Phase::Passing => Some(Action::Pass(bot::choose_pass(hand))),
            Phase::Over => None,
        }
    }

    fn playout_action(
        &self,
        state: &State,
        seat: Seat,
        _: &mut (impl Rng + ?Sized),
    ) -> Option<Action> {
        self.fallback(state, seat)
    }

    /// Search stops at the end of the deal. Nothing that a seat does now changes the later ones.
    fn forecast(&self, start: &State, now: &State) -> Option<Forecast> {
        if now.deals_played == start.deals_played {
            return None;
        }
        let scores = self.scores(&now.totals);
        let highest = scores.values().iter().copied().max()?;
        let deals_left = (i64::from(self.rules.target) - highest) as f64 / POINTS_PER_DEAL;
        let spread = SPREAD_PER_DEAL * deals_left.max(1.0).sqrt();
        Some(Forecast { scores: BySeat::from_fn(SEATS, |seat| scores[seat] as f64), spread })
    }
}

impl Setup for Hearts {
    type Rules = Rules;
    type RulesError = RulesError;
    type Preset = Preset;

    const PRESETS: &[Preset] = &Preset::ALL;
    const DEFAULT_SEATS: u8 = SEATS;

    fn preset_rules(preset: Preset, _: u8) -> Result<Rules, RulesError> {
        Ok(preset.rules())
    }

    fn new(rules: Rules, seats: u8) -> Result<Self, RulesError> {
        rules.check(seats)?;
        let goal =
            if rules.partners { Goal::LOW_SCORE.with_teams([0, 1, 0, 1]) } else { Goal::LOW_SCORE };
        Ok(Self { rules, goal })
    }

    fn rules(&self) -> &Rules {
        &self.rules
    }

    /// It plays the `playout_action`.
    fn smart_bot(&self) -> impl Player<Self> + Clone + Send + Sync + 'static {
        RuleOfThumb
    }
}

serde_as_setup!(Hearts);
#[cfg(feature = "schema")]
tabletop_common::schema_as!(Hearts: setup);
