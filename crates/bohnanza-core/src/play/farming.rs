//! Planting, harvesting and the third field.

use alloc::vec::Vec;
use core::{cmp::Reverse, iter::repeat_n};

use tabletop_common::Rng;

use super::{Checked, Play};
use crate::{
    Action, ActionError, Bean, BohnanzaGame, Event, Fields, Seat, State, Step,
    cards::{Cards, MAX_FIELDS},
};

impl<R: Rng + ?Sized, E: FnMut(Event)> Play<'_, R, E> {
    /// Plants the front card. Says whether the seat may plant another.
    #[inline]
    pub(super) fn plant_from_hand(&mut self, seat: Seat, bean: Bean, field: u8) -> Checked<bool> {
        self.state.check_active(seat)?;
        let farm = &mut self.state.farms[seat];
        // The hand has a card, because a seat with none skips this step.
        if farm.hand[0] != bean {
            return Err(ActionError::NotFrontCard(farm.hand[0]));
        }
        farm.fields.plant(field, bean)?;
        self.state.take_from_hand(seat, 0, true);
        (self.emit)(Event::Planted { seat, bean, field });
        let was_first = self.state.step == Step::FirstPlanting;
        self.state.step = Step::SecondPlanting;
        Ok(was_first && !self.state.farms[seat].hand.is_empty())
    }

    pub(super) fn harvest(&mut self, seat: Seat, field: u8) -> Checked {
        self.state.farms[seat].fields.check_harvest(field)?;
        self.sell(seat, field);
        Ok(())
    }

    /// Turns whatever grows in a field into coins and discards.
    pub(super) fn sell(&mut self, seat: Seat, field: u8) {
        let farm = &mut self.state.farms[seat];
        let Some(crop) = farm.fields.clear(field) else { return };
        let coins = self.game.coins(crop);
        farm.treasury.extend(repeat_n(crop.bean, coins.into()));
        self.state.discards.extend(repeat_n(crop.bean, (crop.cards - coins).into()));
        (self.emit)(Event::Harvested { seat, field, crop, coins });
    }

    /// Gives `seat` its third field, and gives the coins that it paid, newest first.
    pub(super) fn pay_for_field(&mut self, seat: Seat) -> Checked<Cards> {
        let farm = &mut self.state.farms[seat];
        let price = self.game.check_purchase(farm.fields, farm.treasury.len())?;
        farm.fields.add_third();
        let first_paid = farm.treasury.len() - usize::from(price);
        Ok(farm.treasury.drain(first_paid..).rev().collect())
    }
}

/// Each way to plant a card that `seat` can plant now.
#[inline]
pub(super) fn list_plantings(state: &State, seat: Seat, out: &mut Vec<Action>) {
    let fields = state.farms[seat].fields;
    for (bean, _) in state.plantable(seat).iter() {
        for field in fields.fitting(bean) {
            out.push(Action::Plant { bean, field });
        }
    }
}

impl BohnanzaGame {
    #[inline]
    pub(super) fn list_harvests_and_purchase(
        &self,
        state: &State,
        seat: Seat,
        out: &mut Vec<Action>,
    ) {
        let farm = &state.farms[seat];
        for (field, _) in farm.fields.harvestable() {
            out.push(Action::Harvest { field });
        }
        if self.check_purchase(farm.fields, farm.treasury.len()).is_ok() {
            out.push(Action::BuyField);
        }
    }

    /// Plants what matches a field first. With no room, harvests the field that pays most.
    #[inline]
    pub(super) fn plant_or_make_room(&self, state: &State, seat: Seat) -> Option<Action> {
        let fields = state.farms[seat].fields;
        let due = state.plantable(seat);
        let (first_due, _) = due.iter().next()?;
        let mut growing = fields.iter().flatten().map(|crop| crop.bean);
        let bean = growing.find(|&bean| due[bean] > 0).unwrap_or(first_due);
        if let Some(field) = fields.home_for(bean) {
            return Some(Action::Plant { bean, field });
        }
        let (field, _) = fields
            .harvestable()
            .max_by_key(|&(_, crop)| (self.coins(crop), Reverse(crop.cards)))?;
        Some(Action::Harvest { field })
    }

    /// Gives the price of the third field, if a seat with these `fields` and `coins` can buy it.
    #[inline]
    pub(crate) fn check_purchase(&self, fields: Fields, coins: usize) -> Checked<u8> {
        let price = self.rules().third_field_price;
        if price == 0 {
            Err(ActionError::NotForSale)
        } else if fields.len() == MAX_FIELDS {
            Err(ActionError::AlreadyBought)
        } else if coins < price.into() {
            Err(ActionError::TooFewCoins { price, coins: coins as u8 })
        } else {
            Ok(price)
        }
    }
}
