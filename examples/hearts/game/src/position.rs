//! From a view to a state: checks what is shown, and lets `Zones` deal what is hidden.

use playing_cards::{Card, CardSet};
use tabletop_common::{
    hidden::{Exclusion, KnownCard, ZoneView},
    prelude::*,
};

use crate::{
    Direction, Hearts, Pass, Play, Rules, SEATS, State, Step, View,
    area::Area,
    cards::{ALL_POINTS, HAND_SIZE, TWO_OF_CLUBS},
    passing::PASS_SIZE,
    state::Phase,
    trick_play::TrickPlay,
};

/// No game gets to a higher total, or to more deals.
const MAX_COUNT: u32 = Rules::MAX_TARGET + ALL_POINTS;

/// Why a [`View`] is not a possible position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// It has other seats than the game.
    #[error("a position of Hearts must have four seats")]
    Seats,
    /// The totals or the number of deals do not fit the step.
    #[error("the game must be over just when a score has reached the target")]
    Totals,
    /// The passes do not fit the step or the direction, or one is not three cards.
    #[error("the passes must be three cards each, and must fit the step and the deal")]
    Passes,
    /// The plays do not fit the step, or one of them breaks a rule.
    #[error("the plays must be legal, and must lead to the step")]
    Plays,
    /// The hand of this seat is shown with too many or too few cards.
    #[error("the hand of {0} must have the cards that it has not passed or played")]
    HandSize(Seat),
    /// No deal fits what is known of the hands.
    #[error(transparent)]
    Deal(#[from] ViewError),
}

impl Hearts {
    pub(crate) fn deal_position(
        &self,
        view: &View,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<State, PositionError> {
        self.check_score(view)?;
        check_passes(view)?;
        let View { deals_played, totals, .. } = *view;
        let (phase, zones) = match view.step {
            Step::Playing(to_play) => {
                let tricks = replay(&view.plays, to_play)?;
                let zones = list_zones_in_tricks(view, &tricks)?;
                (Phase::Playing(tricks), zones)
            }
            _ if !view.plays.is_empty() => return Err(PositionError::Plays),
            Step::Passing => (Phase::Passing, list_zones_in_passing(view)?),
            Step::Over => {
                Seat::all(SEATS).try_for_each(|seat| get_shown_hand(view, seat, 0).map(drop))?;
                return Ok(State::between_deals(deals_played, totals));
            }
        };
        let cards = Zones::determinize(Card::ALL, &ZonesView { zones }, rng)?;
        let mut state =
            State { deals_played, totals, cards, delivered_passes: BySeat::new(SEATS), phase };
        for giver in Seat::all(SEATS).filter(|_| view.step != Step::Passing) {
            let Some(receiver) = view.direction().receiver(giver) else { break };
            state.delivered_passes[giver] = match view.passes[giver] {
                Pass::Cards(cards) => cards,
                Pass::None | Pass::Hidden => state.sample_pass(receiver, rng),
            };
        }
        Ok(state)
    }

    fn check_score(&self, view: &View) -> Result<(), PositionError> {
        if [view.totals.seats(), view.hands.seats(), view.passes.seats()] != [SEATS; 3] {
            return Err(PositionError::Seats);
        }
        let mut counts = view.totals.values().iter().chain([&view.deals_played]);
        if counts.any(|&count| count > MAX_COUNT)
            || self.is_target_reached(&view.totals) != (view.step == Step::Over)
        {
            return Err(PositionError::Totals);
        }
        Ok(())
    }
}

fn check_passes(view: &View) -> Result<(), PositionError> {
    let passes = view.passes.values();
    let chosen = passes.iter().filter(|&&pass| pass != Pass::None).count();
    let has_passes = view.direction() != Direction::Nowhere;
    let fits_step = match view.step {
        Step::Passing => has_passes && chosen < passes.len(),
        Step::Playing(_) if has_passes => chosen == passes.len(),
        Step::Playing(_) | Step::Over => chosen == 0,
    };
    let has_wrong_size =
        |pass: &Pass| matches!(pass, Pass::Cards(cards) if cards.len() != PASS_SIZE);
    if !fits_step || passes.iter().any(has_wrong_size) {
        return Err(PositionError::Passes);
    }
    Ok(())
}

/// Returns the cards that `view` shows in the hand of `seat`, which must have `size`.
fn get_shown_hand(view: &View, seat: Seat, size: usize) -> Result<CardSet, PositionError> {
    match view.hands[seat] {
        Some(hand) if hand.len() != size => Err(PositionError::HandSize(seat)),
        hand => Ok(hand.unwrap_or_default()),
    }
}

fn get_shown_pass(view: &View, giver: Seat) -> CardSet {
    match view.passes[giver] {
        Pass::Cards(cards) => cards,
        Pass::None | Pass::Hidden => CardSet::EMPTY,
    }
}

/// Returns a zone of `size` cards, of which the `known` ones have these audiences beyond the zone's own.
fn create_zone(
    zone: Area,
    size: usize,
    known: impl IntoIterator<Item = Card>,
    get_audience: impl Fn(Card) -> Audience,
) -> ZoneView<Area, Card> {
    let mut cards = Vec::with_capacity(size);
    cards.extend(
        known.into_iter().map(|card| Some(KnownCard { card, audience: get_audience(card) })),
    );
    cards.resize(size, None);
    ZoneView { zone, cards, exclusions: Vec::new() }
}

fn list_zones_in_passing(view: &View) -> Result<Vec<ZoneView<Area, Card>>, PositionError> {
    let mut zones = Vec::new();
    for seat in Seat::all(SEATS) {
        let pass_size = if view.passes[seat] == Pass::None { 0 } else { PASS_SIZE };
        let hand_size = HAND_SIZE - pass_size;
        let hand = get_shown_hand(view, seat, hand_size)?;
        let pass = get_shown_pass(view, seat);
        zones.push(create_zone(Area::Hand(seat), hand_size, hand, |_| Audience::NOBODY));
        zones.push(create_zone(Area::Pass(seat), pass_size, pass, |_| Audience::NOBODY));
    }
    Ok(zones)
}

/// A hand keeps the cards that were passed to it until it plays them, and has none that its plays have ruled out.
fn list_zones_in_tricks(
    view: &View,
    tricks: &TrickPlay,
) -> Result<Vec<ZoneView<Area, Card>>, PositionError> {
    let mut zones = Vec::with_capacity(usize::from(SEATS) + 1);
    for giver in Seat::all(SEATS) {
        let seat = view.direction().receiver(giver).unwrap_or(giver);
        let plays = view.plays.iter().filter(|play| play.seat == seat);
        let played: CardSet = plays.map(|play| play.card).collect();
        let size = HAND_SIZE - played.len();
        let received = get_shown_pass(view, giver) - played;
        let mut known = get_shown_hand(view, seat, size)? | received;
        let is_first_leader = view.plays.is_empty() && seat == tricks.to_play;
        if is_first_leader {
            known.insert(TWO_OF_CLUBS);
        }
        if known.len() > size {
            return Err(PositionError::HandSize(seat));
        }
        let mut zone = create_zone(Area::Hand(seat), size, known, |card| match card {
            TWO_OF_CLUBS if is_first_leader => Audience::Everyone,
            _ if received.contains(card) => giver.into(),
            _ => Audience::NOBODY,
        });
        let ruled_out = tricks.ruled_out[seat];
        if !ruled_out.is_empty() {
            zone.exclusions.push(Exclusion { count: size, cards: ruled_out.iter().collect() });
        }
        zones.push(zone);
    }
    let played = view.plays.iter().map(|play| play.card);
    zones.push(create_zone(Area::Played, view.plays.len(), played, |_| Audience::Everyone));
    Ok(zones)
}

/// Plays the cards again, which checks their order and shows the voids.
fn replay(plays: &[Play], to_play: Seat) -> Result<TrickPlay, PositionError> {
    let first_leader = plays.first().map_or(to_play, |play| play.seat);
    if !first_leader.is_among(SEATS) || plays.len() >= Card::ALL.len() {
        return Err(PositionError::Plays);
    }
    let mut tricks = TrickPlay::new(first_leader);
    for &Play { seat, card } in plays {
        let is_available = !(tricks.played | tricks.ruled_out[seat]).contains(card);
        if seat != tricks.to_play || !is_available || tricks.check(card.into(), card).is_err() {
            return Err(PositionError::Plays);
        }
        tricks.play(card);
    }
    if tricks.to_play == to_play { Ok(tricks) } else { Err(PositionError::Plays) }
}
