//! The declaration of secrets, which the test kit holds views, events and determinizations to.

use tabletop_common::{
    Rng,
    hidden::{Audience, Declaration},
    shuffle,
};

use super::deal::locate;
use crate::{
    Bean, Beans, Bundle, Seat, State, Viewer,
    cards::{Cards, Stock},
};

impl State {
    pub(crate) fn declare_secrets(&mut self, declaration: &mut impl Declaration) {
        declaration.add_value("draw pile", Audience::NOBODY, &self.draw_pile);
        let open_cards = (self.face_up, self.market, &self.discards, self.accounted_for);
        declaration.add_value("face-up cards and discards", Audience::Everyone, &open_cards);
        for (seat, farm) in self.farms.iter() {
            declaration.add_value(format_args!("hand of {seat}"), seat, &farm.hand);
            let open_cards = (farm.fields, farm.trading_area, &farm.treasury);
            declaration.add_value(format_args!("farm of {seat}"), Audience::Everyone, &open_cards);
        }
        declaration.add_resampler(|viewer, rng| self.resample(viewer, rng));
    }

    /// Permutes the hidden cards. A card that was offered stays in its hand, and one that is older than the draw pile stays
    /// among the old cards.
    fn resample(&mut self, viewer: Viewer, rng: &mut dyn Rng) {
        let hidden_seats = Seat::all(self.farms.seats()).filter(|&seat| !viewer.sees(seat));
        let mut old_pool = Cards::new();
        let mut recent_pool = self.draw_pile.clone();
        for seat in hidden_seats.clone() {
            let farm = &self.farms[seat];
            let mut offered = farm.clues.offered;
            let (old, recent) = farm.hand.split_at(farm.clues.old_cards.into());
            old_pool.extend(old.iter().filter(|&&bean| !take_bean(&mut offered, bean)).copied());
            recent_pool
                .extend(recent.iter().filter(|&&bean| !take_bean(&mut offered, bean)).copied());
        }
        shuffle(rng, &mut old_pool);
        shuffle(rng, &mut recent_pool);
        for seat in hidden_seats {
            let farm = &mut self.farms[seat];
            let mut offered = farm.clues.offered;
            let (old, recent) = farm.hand.split_at_mut(farm.clues.old_cards.into());
            let drawn_earlier = farm.clues.drawn.without(recent.iter().copied().collect());
            for (cards, pool) in [(old, &mut old_pool), (&mut *recent, &mut recent_pool)] {
                for bean in cards.iter_mut().filter(|bean| !take_bean(&mut offered, **bean)) {
                    *bean = pool.pop().unwrap_or(*bean);
                }
                shuffle(rng, cards);
            }
            farm.clues.drawn = drawn_earlier.cards().chain(recent.iter().copied()).collect();
            self.relocate_offers(seat);
        }
        self.draw_pile = recent_pool;
    }

    /// Points the open offers of `seat` at the positions that their beans now have in its hand.
    fn relocate_offers(&mut self, seat: Seat) {
        let stock = Stock::new(&self.farms[seat].hand, self.face_up, seat == self.active);
        let to_one = self.offers.iter_mut().map(|offer| (offer.from, &mut offer.give));
        let to_all = self.offer_to_all.iter_mut().map(|offer| (offer.from, &mut offer.give));
        for (_, give) in to_one.chain(to_all).filter(|&(from, _)| from == seat) {
            *give = locate(&Bundle { positions: None, ..*give }, stock).unwrap_or(*give);
        }
    }
}

/// Removes one `bean` from `beans`, and returns whether there was one.
fn take_bean(beans: &mut Beans, bean: Bean) -> bool {
    let is_present = beans[bean] > 0;
    beans.remove(bean);
    is_present
}
