//! The trading protocol. No check here reads a hand other than the acting seat's.

use tabletop_common::Rng;

use crate::{
    ActionError, Beans, BohnanzaGame, Bundle, Event, Offer, OfferToAll, Pick, Seat, State, Step,
    play::{Checked, Play},
};

impl<R: Rng + ?Sized, E: FnMut(Event)> Play<'_, R, E> {
    pub(super) fn offer(&mut self, from: Seat, to: Seat, picks: &[Pick], ask: Beans) -> Checked {
        self.game.check_may_offer(self.state, from)?;
        self.game.check_partners(self.state.active, from, to)?;
        let give = Bundle::gather(self.state.stock(from), picks)?;
        self.game.check_terms(&give, ask)?;
        self.count_offer(from, &give);

        let state = &mut *self.state;
        let offer = Offer { number: state.offers_so_far, from, to, give, ask };
        state.invited.remove(from);
        state.leave_offer_to_all(from);
        state.offers.retain(|open| !open.is_between(from, to));
        state.offers.push(offer);
        (self.emit)(Event::Offered(offer));
        Ok(())
    }

    pub(super) fn offer_to_all(&mut self, from: Seat, picks: &[Pick], ask: Beans) -> Checked {
        self.game.check_may_offer(self.state, from)?;
        if from != self.state.active {
            return Err(ActionError::WrongPartner(self.state.active));
        }
        let give = Bundle::gather(self.state.stock(from), picks)?;
        self.game.check_terms(&give, ask)?;
        self.count_offer(from, &give);

        let open_to = self.state.clockwise().skip(1).collect();
        let offer = OfferToAll { number: self.state.offers_so_far, from, open_to, give, ask };
        self.state.offer_to_all = Some(offer);
        (self.emit)(Event::OfferedToAll(offer));
        Ok(())
    }

    #[inline]
    fn count_offer(&mut self, from: Seat, give: &Bundle) {
        let farm = &mut self.state.farms[from];
        farm.offers_this_turn += 1;
        if !give.from_hand.is_empty() {
            farm.clues.offered = farm.clues.offered.union(give.from_hand);
        }
        self.state.offers_so_far += 1;
    }

    pub(super) fn accept(&mut self, seat: Seat, number: u32, picks: &[Pick]) -> Checked {
        let state = &mut *self.state;
        let offer = match state.find_offer_to_all(number) {
            Some(to_all) => to_all.to(seat).ok_or(ActionError::NotOpenToYou(number))?,
            None => state.offers[state.find_offer(number, seat, |offer| offer.to)?],
        };
        let paid = Bundle::gather(state.stock(seat), picks)?;
        if paid.beans() != offer.ask {
            return Err(ActionError::WrongBeans { asked: offer.ask, given: paid.beans() });
        }
        state.hand_over(&offer.give, offer.from, offer.to);
        state.hand_over(&paid, offer.to, offer.from);
        // Hands have shifted, so the places in the other offers mean nothing now.
        state.close_offers();
        (self.emit)(Event::Traded { offer, paid });
        Ok(())
    }

    pub(super) fn decline(&mut self, seat: Seat, offer: u32) -> Checked {
        let state = &mut *self.state;
        match state.find_offer_to_all(offer) {
            Some(to_all) if to_all.open_to.contains(seat) => state.leave_offer_to_all(seat),
            Some(_) => return Err(ActionError::NotOpenToYou(offer)),
            None => {
                state.offers.remove(state.find_offer(offer, seat, |offer| offer.to)?);
            }
        }
        (self.emit)(Event::Declined { seat, offer });
        Ok(())
    }

    pub(super) fn withdraw(&mut self, seat: Seat, offer: u32) -> Checked {
        let state = &mut *self.state;
        match state.find_offer_to_all(offer) {
            Some(to_all) if to_all.from == seat => state.offer_to_all = None,
            Some(to_all) => return Err(ActionError::NotYours { offer, owner: to_all.from }),
            None => {
                state.offers.remove(state.find_offer(offer, seat, |offer| offer.from)?);
            }
        }
        (self.emit)(Event::Withdrew { seat, offer });
        Ok(())
    }

    pub(super) fn invite(&mut self, seat: Seat) -> Checked {
        self.state.check_active(seat)?;
        self.game.check_may_offer(self.state, seat)?;
        self.state.farms[seat].offers_this_turn += 1;
        self.state.invited = self.state.clockwise().skip(1).collect();
        (self.emit)(Event::Invited { seat });
        Ok(())
    }

    pub(super) fn pass(&mut self, seat: Seat) -> Checked {
        if !self.state.invited.contains(seat) {
            return Err(ActionError::NotInvited);
        }
        self.state.invited.remove(seat);
        (self.emit)(Event::Passed { seat });
        Ok(())
    }
}

impl BohnanzaGame {
    #[inline]
    pub(crate) fn check_may_offer(&self, state: &State, seat: Seat) -> Checked {
        state.check_step(Step::Trading)?;
        let limit = self.rules().offer_limit;
        if state.farms[seat].offers_this_turn < limit {
            Ok(())
        } else {
            Err(ActionError::OfferLimit(limit))
        }
    }

    #[inline]
    pub(crate) fn check_partners(&self, active: Seat, from: Seat, to: Seat) -> Checked {
        for seat in [from, to] {
            if !seat.is_among(self.seats) {
                return Err(ActionError::NoSuchSeat(seat));
            }
        }
        let has_one_active_seat = (from == active) != (to == active);
        if has_one_active_seat { Ok(()) } else { Err(ActionError::WrongPartner(active)) }
    }

    /// Asking for beans that the other seat lacks is legal: a refusal would reveal its hand.
    #[inline]
    pub(crate) fn check_terms(&self, give: &Bundle, ask: Beans) -> Checked {
        match ask.beyond(self.deck()) {
            Some(bean) => Err(ActionError::MoreThanExist { bean, cards: self.deck()[bean] }),
            None if ask.is_empty() && give.is_empty() => Err(ActionError::EmptyOffer),
            None => Ok(()),
        }
    }
}

impl State {
    /// The next seat to answer the oldest offer, or else the next invited seat.
    #[inline]
    pub(crate) fn awaited_trader(&self) -> Option<Seat> {
        let waiting = match (self.offers.first(), &self.offer_to_all) {
            (Some(single), Some(to_all)) if to_all.number < single.number => to_all.open_to,
            (Some(single), _) => return Some(single.to),
            (None, Some(to_all)) => to_all.open_to,
            (None, None) if self.invited.is_empty() => return None,
            (None, None) => self.invited,
        };
        self.clockwise().find(|&seat| waiting.contains(seat))
    }

    #[inline]
    pub(super) fn close_offers(&mut self) {
        self.offers.clear();
        self.offer_to_all = None;
    }

    #[inline]
    fn find_offer_to_all(&self, number: u32) -> Option<&OfferToAll> {
        self.offer_to_all.as_ref().filter(|offer| offer.number == number)
    }

    /// Takes `seat` out of the offer to all, which closes when nobody is left.
    #[inline]
    fn leave_offer_to_all(&mut self, seat: Seat) {
        if let Some(offer) = &mut self.offer_to_all {
            offer.open_to.remove(seat);
            if offer.open_to.is_empty() {
                self.offer_to_all = None;
            }
        }
    }

    /// The index of an open offer of which `seat` is the given party.
    #[inline]
    fn find_offer(&self, number: u32, seat: Seat, party: fn(&Offer) -> Seat) -> Checked<usize> {
        let index = self.offers.iter().position(|offer| offer.number == number);
        let index = index.ok_or(ActionError::NotOpen(number))?;
        let owner = party(&self.offers[index]);
        if owner != seat {
            return Err(ActionError::NotYours { offer: number, owner });
        }
        Ok(index)
    }

    /// Moves the cards of `bundle` to the trading area of `to`.
    fn hand_over(&mut self, bundle: &Bundle, from: Seat, to: Seat) {
        // Each card that leaves moves those behind it one place forward.
        for (removed, position) in bundle.positions.unwrap_or_default().iter().enumerate() {
            let bean = self.take_from_hand(from, usize::from(position) - removed, false);
            self.farms[to].trading_area[bean] += 1;
        }
        for (place, given) in bundle.face_up.into_iter().enumerate() {
            if let Some(bean) = given {
                self.face_up[place] = None;
                self.farms[to].trading_area[bean] += 1;
            }
        }
    }
}
