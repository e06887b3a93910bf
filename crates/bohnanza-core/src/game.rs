use alloc::vec::Vec;
use core::ops::RangeInclusive;

use tabletop_common::{
    Rng, Search, SeatSet, Secrets, games::Forecast, hidden::Declaration, players::GuidedSearch,
};

use crate::{
    Action, ActionError, Bean, Beanometer, Beans, Crop, Event, Game, ParseActionError, Player,
    PositionError, Preset, Rules, RulesError, Seat, Setup, Smart, State, Status, Step, Variant,
    View, Viewer, bots, play::Play,
};

/// Checked rules for 2 to 8 seats: the [`Game`] that a [`Table`](crate::Table) hosts.
///
/// ```
/// use bohnanza_core::{BohnanzaGame, Preset, Seat, Table};
///
/// let game = BohnanzaGame::new(Preset::Standard.rules(4)?, 4)?;
/// assert_eq!(game.deck().len(), 104);
/// assert_eq!(Table::new(game, 42).view(Seat::FIRST).draw_pile.len(), 104 - 4 * 5);
/// # Ok::<(), bohnanza_core::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BohnanzaGame {
    rules: Rules,
    pub(crate) seats: u8,
    deck: Beans,
    beanometers: [Beanometer; Bean::ALL.len()],
    pub(crate) crop_values: bots::CropValues,
}

impl BohnanzaGame {
    /// Checks `rules` for a game of `seats`.
    ///
    /// # Errors
    /// If the rules cannot be played, or `seats` is not 2 to 8.
    pub fn new(rules: Rules, seats: u8) -> Result<Self, RulesError> {
        rules.check(seats)?;
        let mut beanometers = Bean::ALL.map(Bean::beanometer);
        for (&bean, rule) in &rules.beans {
            beanometers[bean as usize] = rule.beanometer;
        }
        let deck = rules.deck();
        Ok(Self {
            rules,
            seats,
            deck,
            beanometers,
            crop_values: bots::CropValues::new(deck, &beanometers),
        })
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// All cards of the game.
    #[inline]
    pub fn deck(&self) -> Beans {
        self.deck
    }

    /// What a field of `bean` pays under these rules.
    #[inline]
    pub fn beanometer(&self, bean: Bean) -> Beanometer {
        self.beanometers[bean as usize]
    }

    /// The coins for harvesting `crop` under these rules.
    #[inline]
    pub fn coins(&self, crop: Crop) -> u8 {
        self.beanometer(crop.bean).coins(crop.cards)
    }
}

impl Game for BohnanzaGame {
    const NAME: &'static str = "bohnanza";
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

    /// House rules can leave a seat without a hand, or the deck with one kind of bean.
    fn secrets(&self) -> Secrets {
        if self.deck.iter().count() < 2 {
            Secrets::None
        } else if Seat::all(self.seats).any(|seat| self.rules.starting_hand(seat) == 0) {
            Secrets::Hidden
        } else {
            Secrets::PerSeat
        }
    }

    fn declare_secrets(&self, state: &mut State, declaration: &mut impl Declaration) {
        state.declare_secrets(declaration);
    }

    fn start(&self, rng: &mut (impl Rng + ?Sized), emit: &mut impl FnMut(Event)) -> State {
        let mut state = State::bare(self.seats, self.rules.fields);
        Play { game: self, state: &mut state, rng, emit }.start();
        state
    }

    #[inline]
    fn status(&self, state: &State) -> Status {
        let awaited = match state.step {
            Step::Trading => state.awaited_trader().unwrap_or(state.active),
            Step::PlantingTrades => state.next_planter().unwrap_or(state.active),
            Step::Over => return Status::Over(self.outcome(state)),
            _ => state.active,
        };
        Status::Waiting(awaited)
    }

    /// In step 2, each seat with an offer or an invitation to answer, or else the active one. In step 3,
    /// each seat with cards to plant.
    fn awaited(&self, state: &State) -> SeatSet {
        let has_cards = |&seat: &Seat| !state.farms[seat].trading_area.is_empty();
        let awaited: SeatSet = match state.step {
            Step::Trading => {
                let has_offer = |seat: Seat| state.offer_to(seat).is_some();
                let owes_answer = |&seat: &Seat| has_offer(seat) || state.invited.contains(seat);
                state.clockwise().filter(owes_answer).collect()
            }
            Step::PlantingTrades => state.clockwise().filter(has_cards).collect(),
            Step::Over => return SeatSet::EMPTY,
            _ => SeatSet::EMPTY,
        };
        if awaited.is_empty() { state.active.into() } else { awaited }
    }

    /// Lists every legal action, except for trades. The listed offers are one card for one bean,
    /// one card as a gift, and a request for one bean. One acceptance is listed for an offer:
    /// face-up cards first, then the frontmost.
    fn actions(&self, state: &State, seat: Seat, out: &mut Vec<Action>) {
        self.list_actions(state, seat, out);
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
        Play { game: self, state, rng, emit }.apply(seat, action)
    }

    /// The coins and the discards are shown, since everyone has watched each card go there.
    fn view(&self, state: &State, viewer: Viewer) -> View {
        state.view(viewer)
    }

    #[inline(always)]
    fn redact(&self, event: &Event, viewer: Viewer) -> Event {
        event.redacted(viewer)
    }

    /// The deal agrees with what the viewer has seen: the coins and the discards, the beans that each
    /// seat has offered, and the cards that a reshuffle put into the draw pile.
    fn determinize(
        &self,
        view: &View,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<State, PositionError> {
        self.deal_position(view, rng)
    }

    /// Declines, passes, ends trading, stops, plants, or harvests when it must. It gives nothing away.
    #[inline]
    fn fallback(&self, state: &State, seat: Seat) -> Option<Action> {
        self.least_move(state, seat)
    }

    /// As the fallback, but plants a second card that matches, trades cards that do, and buys early.
    #[inline]
    fn playout_action(
        &self,
        state: &State,
        seat: Seat,
        _: &mut (impl Rng + ?Sized),
    ) -> Option<Action> {
        self.easy_gain(state, seat).or_else(|| self.least_move(state, seat))
    }

    /// Stops after about five turns, and counts each seat's coins and what its fields and hand promise.
    #[inline]
    fn forecast(&self, start: &State, now: &State) -> Option<Forecast> {
        bots::forecast(self, start, now)
    }
}

impl Setup for BohnanzaGame {
    type Rules = Rules;
    type RulesError = RulesError;
    type Preset = Preset;

    const PRESETS: &'static [Preset] = &Preset::ALL;
    const DEFAULT_SEATS: u8 = 4;

    fn preset_rules(preset: Preset, seats: u8) -> Result<Rules, RulesError> {
        preset.rules(seats)
    }

    fn new(rules: Rules, seats: u8) -> Result<Self, RulesError> {
        Self::new(rules, seats)
    }

    fn get_seat_counts(rules: &Rules) -> RangeInclusive<u8> {
        rules.get_seat_counts()
    }

    fn rules(&self) -> &Rules {
        self.rules()
    }

    fn smart_bot(&self) -> impl Player<Self> + Clone + Send + Sync + 'static {
        Smart::default()
    }

    /// It thinks for a few seconds in a game.
    fn search_bot(&self) -> GuidedSearch<impl Player<Self> + Clone + Send + Sync + 'static> {
        let search = |iterations| Search { iterations }.guided_by(bots::SmartGuide::default());
        match self.rules.variant {
            // A trading game has many moves, and `Smart` often misses a better one.
            Variant::Trading => search(180).with_caution(0.7),
            Variant::Duel => search(1200).with_caution(1.2),
        }
    }
}

tabletop_common::serde_as_setup!(BohnanzaGame);
