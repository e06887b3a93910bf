//! What an action does. Each checks everything before it changes anything.

use playing_cards::{Card, CardSet};
use tabletop_common::prelude::*;

use crate::{
    ActionError, Direction, Event, Hearts, Play, SEATS, State,
    area::Area,
    cards::{ALL_POINTS, HAND_SIZE, TWO_OF_CLUBS},
    passing::PASS_SIZE,
    state::Phase,
    trick_play::{Taken, TrickPlay},
};

impl State {
    /// Begins a deal. All cards must be in the deck.
    pub(crate) fn deal(&mut self, rng: &mut (impl Rng + ?Sized), emit: &mut impl FnMut(Event)) {
        emit(Event::DealBegan { number: self.deals_played + 1, direction: self.direction() });
        self.cards.shuffle(Area::Deck, rng);
        // Saves depend on the first seat getting the bottom of the deck.
        for seat in Seat::all(SEATS).rev() {
            self.cards
                .deal(Area::Deck, Area::Hand(seat), HAND_SIZE)
                .expect("the deck has four hands");
        }
        for seat in Seat::all(SEATS) {
            emit(Event::Dealt { seat, cards: Some(self.get_hand(seat)) });
        }
        if self.direction() == Direction::Nowhere {
            self.begin_tricks();
        } else {
            self.phase = Phase::Passing;
        }
    }

    pub(crate) fn pass(
        &mut self,
        seat: Seat,
        cards: CardSet,
        emit: &mut impl FnMut(Event),
    ) -> Result<(), ActionError> {
        match self.phase {
            Phase::Passing => {}
            Phase::Playing(_) => return Err(ActionError::NotPassing),
            Phase::Over => return Err(TurnError::GameOver.into()),
        }
        if !self.get_pass(seat).is_empty() {
            return Err(ActionError::AlreadyPassed);
        }
        if cards.len() != PASS_SIZE {
            return Err(ActionError::PassSize(cards.len()));
        }
        if let Some(card) = (cards - self.get_hand(seat)).iter().next() {
            return Err(ActionError::NotHeld(card));
        }

        for card in cards {
            self.cards
                .move_card(Area::Hand(seat), card, Area::Pass(seat))
                .expect("the card is held");
        }
        emit(Event::Passed { seat, cards: Some(cards) });
        if self.awaited().is_empty() {
            self.pick_up_passes(emit);
            self.begin_tricks();
        }
        Ok(())
    }

    fn pick_up_passes(&mut self, emit: &mut impl FnMut(Event)) {
        for giver in Seat::all(SEATS) {
            if let Some(seat) = self.direction().receiver(giver) {
                let cards = self.get_pass(giver);
                self.delivered_passes[giver] = cards;
                self.cards.move_all(Area::Pass(giver), Area::Hand(seat));
                emit(Event::Received { seat, cards: Some(cards) });
            }
        }
    }

    /// Everyone learns who holds the Two of Clubs, since that seat leads.
    fn begin_tricks(&mut self) {
        let leader = Seat::all(SEATS).find(|&seat| {
            self.cards.reveal_cards(Area::Hand(seat), &[TWO_OF_CLUBS], Audience::Everyone).is_ok()
        });
        self.phase = Phase::Playing(TrickPlay::new(leader.unwrap_or(Seat::FIRST)));
    }
}

impl Hearts {
    pub(crate) fn play_card(
        &self,
        state: &mut State,
        Play { seat, card }: Play,
        rng: &mut (impl Rng + ?Sized),
        emit: &mut impl FnMut(Event),
    ) -> Result<(), ActionError> {
        let tricks = match &mut state.phase {
            Phase::Playing(tricks) => tricks,
            Phase::Passing => return Err(ActionError::StillPassing),
            Phase::Over => return Err(TurnError::GameOver.into()),
        };
        TurnError::check(seat, Some(tricks.to_play))?;
        let hand = Area::Hand(seat);
        tricks.check(state.cards.get_cards(hand).collect(), card)?;

        state.cards.move_card(hand, card, Area::Played).expect("the card is held");
        let ruled_out = tricks.ruled_out_by(card);
        if !ruled_out.is_subset(tricks.ruled_out[seat]) {
            state.cards.exclude(hand, |card| ruled_out.contains(card)).expect("the play was legal");
        }
        emit(Event::Played(Play { seat, card }));
        if let Some(Taken { seat, points }) = tricks.play(card) {
            emit(Event::TookTrick { seat, points });
        }
        if tricks.plays.len() == Card::ALL.len() {
            state.totals = score_deal(tricks, state.totals, emit);
            state.deals_played += 1;
            state.cards.gather(Area::Deck);
            state.delivered_passes = BySeat::new(SEATS);
            state.phase = Phase::Over;
            if !self.is_target_reached(&state.totals) {
                state.deal(rng, emit);
            }
        }
        Ok(())
    }
}

/// Gives the totals after a deal whose tricks are all played.
fn score_deal(
    tricks: &TrickPlay,
    mut totals: BySeat<u32>,
    emit: &mut impl FnMut(Event),
) -> BySeat<u32> {
    let shooter = Seat::all(SEATS).find(|&seat| tricks.points[seat] == ALL_POINTS);
    if let Some(seat) = shooter {
        emit(Event::ShotTheMoon { seat });
    }
    for (seat, &taken) in tricks.points.iter() {
        let points = if shooter.is_some() { ALL_POINTS - taken } else { taken };
        totals[seat] += points;
        emit(Event::Scored { seat, points, total: totals[seat] });
    }
    totals
}
