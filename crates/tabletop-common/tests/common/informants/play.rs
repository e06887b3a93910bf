//! The rules of a turn and of a round.

use tabletop_common::prelude::*;

use super::{Action, ActionError, Area, Card, Event, ROUND_COUNT, State};

impl State {
    fn list_seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.progress.active.clockwise(self.progress.scores.seats())
    }

    fn is_valid_target(&self, action: Action) -> bool {
        let is_opponent = |target| self.list_seats().skip(1).any(|seat| seat == target);
        action.get_target().is_none_or(is_opponent)
            && !matches!(action, Action::Guess(_, Card::Inspector))
    }

    pub(super) fn list_actions(&self, out: &mut Vec<Action>) {
        let hand = Area::Hand(self.progress.active);
        for card in Card::ALL.into_iter().filter(|&card| self.cards.contains(hand, card)) {
            for target in self.list_seats().skip(1) {
                match card {
                    Card::Inspector => {
                        out.extend(Card::ALL[1..].iter().map(|&guess| Action::Guess(target, guess)))
                    }
                    Card::Spy => out.push(Action::Peek(target)),
                    Card::Broker => out.push(Action::Swap(target)),
                    Card::Duelist => out.push(Action::Compare(target)),
                    Card::Envoy | Card::Queen => {}
                }
            }
            out.push(Action::Discard(card));
        }
    }

    pub(super) fn start_round(
        &mut self,
        rng: &mut (impl Rng + ?Sized),
        emit: &mut impl FnMut(Event),
    ) {
        self.cards.gather(Area::Stock);
        self.cards.shuffle(Area::Stock, rng);
        self.cards.deal(Area::Stock, Area::Aside, 1).unwrap();
        for seat in self.list_seats().chain([self.progress.active]) {
            self.draw_card(seat, emit);
        }
    }

    pub(super) fn play_turn(
        &mut self,
        action: Action,
        rng: &mut (impl Rng + ?Sized),
        emit: &mut impl FnMut(Event),
    ) -> Result<(), ActionError> {
        if !self.is_valid_target(action) {
            return Err(ActionError::Target);
        }
        let seat = self.progress.active;
        self.cards.move_card(Area::Hand(seat), action.get_card(), Area::Discards)?;
        emit(Event::Played { seat, action });
        match action {
            Action::Guess(target, card) => self.resolve_guess(target, card, emit),
            Action::Peek(target) => {
                self.cards.reveal(Area::Hand(target), seat);
                emit(Event::Peeked { seat, card: self.cards.get_top(Area::Hand(target)) });
            }
            Action::Swap(target) => self.cards.swap(Area::Hand(seat), Area::Hand(target)),
            Action::Compare(target) => self.compare_hands([seat, target], emit),
            Action::Discard(_) => {}
        }
        self.progress.active = seat.next(self.progress.scores.seats());
        if self.cards.count_cards(Area::Stock) > 0 {
            self.draw_card(self.progress.active, emit);
        } else {
            self.end_round(rng, emit);
        }
        Ok(())
    }

    /// The card that is set aside replaces an empty stock.
    fn draw_card(&mut self, seat: Seat, emit: &mut impl FnMut(Event)) {
        let source =
            if self.cards.count_cards(Area::Stock) > 0 { Area::Stock } else { Area::Aside };
        emit(Event::Drew { seat, card: self.cards.draw(source, Area::Hand(seat)).ok() });
    }

    fn resolve_guess(&mut self, target: Seat, card: Card, emit: &mut impl FnMut(Event)) {
        if self.cards.move_card(Area::Hand(target), card, Area::Discards).is_ok() {
            emit(Event::Showed { seat: target, card });
            self.add_points(self.progress.active, 2, emit);
            self.draw_card(target, emit);
        } else {
            self.cards.exclude(Area::Hand(target), |held| held == card).unwrap();
        }
    }

    fn compare_hands(&mut self, seats: [Seat; 2], emit: &mut impl FnMut(Event)) {
        let [Some(first), Some(second)] = seats.map(|seat| self.cards.get_top(Area::Hand(seat)))
        else {
            return;
        };
        for seat in seats {
            self.cards.reveal(Area::Hand(seat), seats);
        }
        emit(Event::Compared { seats, cards: Some([first, second]) });
        if first != second {
            self.add_points(seats[usize::from(first < second)], 1, emit);
        }
    }

    fn end_round(&mut self, rng: &mut (impl Rng + ?Sized), emit: &mut impl FnMut(Event)) {
        let highest =
            self.list_seats().filter_map(|seat| self.cards.get_top(Area::Hand(seat))).max();
        for seat in self.list_seats() {
            let Ok(card) = self.cards.draw(Area::Hand(seat), Area::Discards) else { continue };
            emit(Event::Showed { seat, card });
            if Some(card) == highest {
                self.add_points(seat, 2, emit);
            }
        }
        self.progress.round_index += 1;
        if self.progress.round_index < ROUND_COUNT {
            self.start_round(rng, emit);
        }
    }

    fn add_points(&mut self, seat: Seat, points: u8, emit: &mut impl FnMut(Event)) {
        self.progress.scores[seat] = self.progress.scores[seat].saturating_add(points);
        emit(Event::Scored { seat, points });
    }
}
