//! A turn of the trading game: plant, trade, plant what was traded, and draw.

mod listing;
mod offers;

use tabletop_common::{Rng, SeatSet};

use super::{Checked, Play};
use crate::{Action, ActionError, Bean, BohnanzaGame, Event, Seat, State, Step};

impl<R: Rng + ?Sized, E: FnMut(Event)> Play<'_, R, E> {
    #[inline]
    pub(super) fn apply_in_trading_game(&mut self, seat: Seat, action: &Action) -> Checked {
        match *action {
            Action::Plant { bean, field } => self.plant(seat, bean, field),
            Action::StopPlanting => self.stop_planting(seat),
            Action::Harvest { field } => self.harvest(seat, field),
            Action::BuyField => self.buy_field(seat),
            Action::Offer { to, ref give, ask } => self.offer(seat, to, give, ask),
            Action::OfferToAll { ref give, ask } => self.offer_to_all(seat, give, ask),
            Action::Accept { offer, ref give } => self.accept(seat, offer, give),
            Action::Decline { offer } => self.decline(seat, offer),
            Action::Withdraw { offer } => self.withdraw(seat, offer),
            Action::Invite => self.invite(seat),
            Action::Pass => self.pass(seat),
            Action::EndTrading => self.end_trading(seat),
            Action::Discard { .. } | Action::DiscardFromHand { .. } => Err(ActionError::NoDiscards),
        }
    }

    pub(super) fn begin_trading_turn(&mut self) {
        let seat = self.state.active;
        (self.emit)(Event::TurnBegan { seat });
        self.state.step = Step::FirstPlanting;
        if self.state.farms[seat].hand.is_empty() {
            self.begin_trading();
        }
    }

    fn plant(&mut self, seat: Seat, bean: Bean, field: u8) -> Checked {
        match self.state.step {
            Step::FirstPlanting | Step::SecondPlanting => {
                let may_plant_another = self.plant_from_hand(seat, bean, field)?;
                if !may_plant_another {
                    self.begin_trading();
                }
                Ok(())
            }
            Step::PlantingTrades => self.plant_from_trading_area(seat, bean, field),
            step => Err(ActionError::WrongStep(step)),
        }
    }

    fn stop_planting(&mut self, seat: Seat) -> Checked {
        self.state.check_active(seat)?;
        self.state.check_step(Step::SecondPlanting)?;
        self.begin_trading();
        Ok(())
    }

    fn begin_trading(&mut self) {
        self.state.step = Step::Trading;
        for place in 0..self.game.rules().face_up {
            self.state.face_up[usize::from(place)] = self.turn_up();
        }
    }

    fn end_trading(&mut self, seat: Seat) -> Checked {
        let state = &mut *self.state;
        state.check_active(seat)?;
        state.check_step(Step::Trading)?;
        let kept = core::mem::take(&mut state.face_up);
        state.farms[seat].trading_area.extend(kept.cards());
        state.close_offers();
        state.invited = SeatSet::EMPTY;
        state.step = Step::PlantingTrades;
        (self.emit)(Event::EndedTrading { seat });
        Ok(())
    }

    fn plant_from_trading_area(&mut self, seat: Seat, bean: Bean, field: u8) -> Checked {
        let farm = &mut self.state.farms[seat];
        let left = farm.trading_area[bean].checked_sub(1).ok_or(ActionError::NotReceived(bean))?;
        farm.fields.plant(field, bean)?;
        farm.trading_area[bean] = left;
        (self.emit)(Event::Planted { seat, bean, field });
        if self.state.next_planter().is_some() {
            return Ok(());
        }
        for seat in Seat::all(self.game.seats) {
            self.state.farms[seat].offers_this_turn = 0;
        }
        if self.finish_turn() {
            self.begin_trading_turn();
        }
        Ok(())
    }

    /// The coins turn back into beans, and are discarded.
    fn buy_field(&mut self, seat: Seat) -> Checked {
        let paid = self.pay_for_field(seat)?;
        // A field that is for sale costs at least one coin.
        let top_discard = paid[paid.len() - 1];
        (self.emit)(Event::BoughtField { seat, price: paid.len() as u8, top_discard });
        self.state.discards.extend(paid);
        Ok(())
    }
}

impl BohnanzaGame {
    #[inline]
    pub(super) fn least_move_in_trading_game(&self, state: &State, seat: Seat) -> Option<Action> {
        let is_active = seat == state.active;
        match state.step {
            Step::FirstPlanting | Step::PlantingTrades => self.plant_or_make_room(state, seat),
            Step::SecondPlanting if is_active => Some(Action::StopPlanting),
            Step::Trading => match state.offer_to(seat) {
                Some(offer) => Some(Action::Decline { offer: offer.number }),
                None if is_active => Some(Action::EndTrading),
                None if state.invited.contains(seat) => Some(Action::Pass),
                None => None,
            },
            _ => None,
        }
    }
}
