use crate::{Bean, Seat, Step, View};

/// The seat that typed a line, with the view from which the line is completed.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub(super) view: &'a View,
    pub(super) seat: Seat,
}

impl Reader<'_> {
    /// The bean that is to be planted, if there is no choice.
    pub(super) fn bean_due(self) -> Option<Bean> {
        let farm = &self.view.farms[self.seat];
        match self.view.step {
            Step::PlantingTrades => only(farm.trading_area.iter()).map(|(bean, _)| bean),
            Step::Leftovers | Step::Market => only(self.view.market.iter()).map(|(bean, _)| bean),
            _ => farm.hand.cards()?.first().copied(),
        }
    }

    /// The largest field of `bean` that can be harvested. Failing that, any field of it, so that the
    /// game can say why not.
    pub(super) fn field_to_harvest(self, bean: Bean) -> Option<u8> {
        let fields = self.view.farms[self.seat].fields;
        let of_its_kind = fields.harvestable().filter(|(_, crop)| crop.bean == bean);
        match of_its_kind.max_by_key(|(_, crop)| crop.cards) {
            Some((field, _)) => Some(field),
            None => fields.growing(bean),
        }
    }

    /// The card that the other seat of a duel left, if there is no choice.
    pub(super) fn only_leftover(self) -> Option<Bean> {
        if self.view.step == Step::Leftovers { self.bean_due() } else { None }
    }

    /// The position of the first `bean` in the seat's hand.
    pub(super) fn frontmost(self, bean: Bean) -> Option<u8> {
        let hand = self.view.farms[self.seat].hand.cards()?;
        hand.iter().position(|&card| card == bean)?.try_into().ok()
    }

    /// The number of the one open offer that the seat can accept.
    pub(super) fn offer_to_answer(self) -> Option<u32> {
        only(self.view.offers_to(self.seat)).map(|offer| offer.number)
    }

    /// The number of the one open offer that the seat has made.
    pub(super) fn own_offer(self) -> Option<u32> {
        let to_all = self.view.offer_to_all.map(|offer| offer.addressed_to(offer.from));
        let all = self.view.offers.iter().chain(&to_all);
        only(all.filter(|offer| offer.from == self.seat)).map(|offer| offer.number)
    }

    /// Out of turn, a seat can trade only with the active one. The active seat has a choice: `None`.
    pub(super) fn only_partner(self) -> Option<Seat> {
        if self.seat == self.view.active { None } else { Some(self.view.active) }
    }
}

fn only<T>(mut candidates: impl Iterator<Item = T>) -> Option<T> {
    let first = candidates.next();
    if candidates.next().is_some() { None } else { first }
}
