//! A turn of the duel: the leftovers, the hand, the market, and the draw.

use alloc::vec::Vec;

use tabletop_common::Rng;

use super::{Checked, Play, farming::list_plantings};
use crate::{Action, ActionError, Bean, BohnanzaGame, Event, Pick, Place, Seat, State, Step};

impl<R: Rng + ?Sized, E: FnMut(Event)> Play<'_, R, E> {
    pub(super) fn apply_in_duel(&mut self, seat: Seat, action: &Action) -> Checked {
        self.state.check_active(seat)?;
        match *action {
            Action::Plant { bean, field } => self.plant_in_duel(seat, bean, field),
            Action::StopPlanting => self.stop_in_duel(),
            Action::Discard { bean } => self.discard_leftover(seat, bean),
            Action::DiscardFromHand { bean, position } => {
                self.discard_from_hand(seat, bean, position)
            }
            Action::Harvest { field } => self.harvest(seat, field),
            Action::BuyField => self.buy_field_for_good(seat),
            Action::Offer { .. }
            | Action::OfferToAll { .. }
            | Action::Accept { .. }
            | Action::Decline { .. }
            | Action::Withdraw { .. }
            | Action::Invite
            | Action::Pass
            | Action::EndTrading => Err(ActionError::NoTrading),
        }
    }

    pub(super) fn begin_duel_turn(&mut self) {
        (self.emit)(Event::TurnBegan { seat: self.state.active });
        self.state.step = Step::Leftovers;
        self.go_on_if_market_is_empty();
    }

    fn plant_in_duel(&mut self, seat: Seat, bean: Bean, field: u8) -> Checked {
        match self.state.step {
            Step::FirstPlanting | Step::SecondPlanting => {
                let may_plant_another = self.plant_from_hand(seat, bean, field)?;
                if !may_plant_another {
                    self.begin_with_hand(Step::Discarding);
                }
            }
            Step::Leftovers | Step::Market => {
                self.state.check_in_market(bean)?;
                self.state.farms[seat].fields.plant(field, bean)?;
                self.state.market.remove(bean);
                (self.emit)(Event::Planted { seat, bean, field });
                self.go_on_if_market_is_empty();
            }
            step => return Err(ActionError::WrongStep(step)),
        }
        Ok(())
    }

    fn stop_in_duel(&mut self) -> Checked {
        match self.state.step {
            Step::SecondPlanting => self.begin_with_hand(Step::Discarding),
            Step::Discarding => self.open_market(),
            Step::Market => self.finish_duel_turn(),
            step => return Err(ActionError::WrongStep(step)),
        }
        Ok(())
    }

    fn discard_leftover(&mut self, seat: Seat, bean: Bean) -> Checked {
        self.state.check_step(Step::Leftovers)?;
        self.state.check_in_market(bean)?;
        self.state.market.remove(bean);
        self.state.discards.push(bean);
        (self.emit)(Event::Discarded { seat, bean });
        self.go_on_if_market_is_empty();
        Ok(())
    }

    fn discard_from_hand(&mut self, seat: Seat, bean: Bean, position: u8) -> Checked {
        self.state.check_step(Step::Discarding)?;
        let pick = Pick { place: Place::Hand(position), bean };
        if !self.state.stock(seat).holds(pick) {
            return Err(ActionError::NotThere(pick));
        }
        self.state.take_from_hand(seat, position.into(), false);
        self.state.discards.push(bean);
        (self.emit)(Event::DiscardedFromHand { seat, bean, position: Some(position) });
        self.open_market();
        Ok(())
    }

    /// The coins leave the game.
    fn buy_field_for_good(&mut self, seat: Seat) -> Checked {
        let paid = self.pay_for_field(seat)?;
        (self.emit)(Event::PaidForField { seat, price: paid.len() as u8 });
        self.state.out_of_game.extend(paid);
        Ok(())
    }

    fn go_on_if_market_is_empty(&mut self) {
        if !self.state.market.is_empty() {
            return;
        }
        if self.state.step == Step::Leftovers {
            self.begin_with_hand(Step::FirstPlanting);
        } else {
            self.finish_duel_turn();
        }
    }

    /// Begins a `step` that needs a card in the hand. An empty hand goes on to the market.
    fn begin_with_hand(&mut self, step: Step) {
        if self.state.farms[self.state.active].hand.is_empty() {
            self.open_market();
        } else {
            self.state.step = step;
        }
    }

    fn open_market(&mut self) {
        self.state.step = Step::Market;
        self.state.market = self.turn_up_together(self.game.rules().face_up);
        while let Some(&bean) = self.state.discards.last()
            && self.state.market[bean] > 0
        {
            self.state.discards.pop();
            self.state.market[bean] += 1;
            (self.emit)(Event::JoinedMarket { bean });
        }
    }

    fn finish_duel_turn(&mut self) {
        if self.finish_turn() {
            self.begin_duel_turn();
        }
    }
}

impl State {
    fn check_in_market(&self, bean: Bean) -> Checked {
        if self.market[bean] > 0 { Ok(()) } else { Err(ActionError::NotInMarket(bean)) }
    }
}

impl BohnanzaGame {
    pub(super) fn list_in_duel(&self, state: &State, seat: Seat, out: &mut Vec<Action>) {
        if seat != state.active {
            return;
        }
        list_plantings(state, seat, out);
        match state.step {
            Step::Leftovers => {
                for (bean, _) in state.market.iter() {
                    out.push(Action::Discard { bean });
                }
            }
            Step::Discarding => {
                out.push(Action::StopPlanting);
                for (position, &bean) in (0..=u8::MAX).zip(&state.farms[seat].hand) {
                    out.push(Action::DiscardFromHand { bean, position });
                }
            }
            Step::SecondPlanting | Step::Market => out.push(Action::StopPlanting),
            _ => {}
        }
        self.list_harvests_and_purchase(state, seat, out);
    }

    /// Plants the face-up cards that match a field, and no others.
    pub(super) fn least_move_in_duel(&self, state: &State, seat: Seat) -> Option<Action> {
        if seat != state.active {
            return None;
        }
        let fields = state.farms[seat].fields;
        let mut market = state.market.iter().map(|(bean, _)| bean);
        let matching = market
            .clone()
            .find_map(|bean| Some(Action::Plant { bean, field: fields.growing(bean)? }));
        match state.step {
            Step::Leftovers => matching.or(Some(Action::Discard { bean: market.next()? })),
            Step::FirstPlanting => self.plant_or_make_room(state, seat),
            Step::SecondPlanting | Step::Discarding => Some(Action::StopPlanting),
            Step::Market => matching.or(Some(Action::StopPlanting)),
            _ => None,
        }
    }
}
