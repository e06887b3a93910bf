//! The check that a view is a possible position. Its cards are counted as they are dealt.

use tabletop_common::BySeat;

use crate::{
    Beans, BohnanzaGame, FaceUp, HandClues, Offer, PositionError, Rules, Step, Variant, View,
    cards::MAX_FIELDS,
};

/// This leaves far more numbers than the longest game has offers.
const MAX_OFFERS_SO_FAR: u32 = u32::MAX / 2;

impl BohnanzaGame {
    /// Checks all but the offers and the number of cards.
    pub(crate) fn check_position(&self, view: &View) -> Result<(), PositionError> {
        let asked = view.offer_to_all.iter().flat_map(|offer| offer.open_to.iter());
        if !view.farms.fits(self.seats, view.invited.iter().chain(asked).chain([view.active])) {
            return Err(PositionError::Seats(self.seats));
        }
        self.check_farms(view)?;
        self.check_piles(view)?;
        let lack = match self.rules().variant {
            Variant::Trading => what_the_trading_game_lacks(view, self.rules()),
            Variant::Duel => what_the_duel_lacks(view),
        };
        if let Some(what) = what_any_game_lacks(view).or(lack) {
            return Err(PositionError::Step { step: view.step, what });
        }
        Ok(())
    }

    fn check_farms(&self, view: &View) -> Result<(), PositionError> {
        let rules = self.rules();
        for (seat, farm) in view.farms.iter() {
            let has_usual_fields = farm.fields.len() == usize::from(rules.fields);
            let has_bought_one = farm.fields.len() == MAX_FIELDS && rules.third_field_price > 0;
            let has_empty_crop = farm.fields.iter().flatten().any(|crop| crop.cards == 0);
            if !(has_usual_fields || has_bought_one) || has_empty_crop {
                return Err(PositionError::Fields(seat));
            }
            let HandClues { offered, old_cards, .. } = farm.clues;
            let is_hidden = farm.hand.cards().is_none();
            if is_hidden && offered.len().max(old_cards.into()) > farm.hand.len() {
                return Err(PositionError::Clues(seat));
            }
            if farm.offers_this_turn > rules.offer_limit {
                return Err(PositionError::OfferLimit(seat));
            }
        }
        Ok(())
    }

    fn check_piles(&self, view: &View) -> Result<(), PositionError> {
        let last_run_out = self.rules().run_outs;
        // A run-out with no discards is the last, whichever it is.
        let fits_run_outs = if view.draw_pile.is_empty() {
            (1..=last_run_out).contains(&view.run_outs)
        } else {
            view.run_outs < last_run_out
        };
        if !fits_run_outs {
            Err(PositionError::RunOuts)
        } else if view.top_discard.is_none() && !view.buried_discards.is_empty() {
            Err(PositionError::NoTopDiscard)
        } else {
            Ok(())
        }
    }

    /// Gives, for each hidden hand, the beans that its seat's offers, open or past, show it to hold.
    pub(super) fn check_offers(&self, view: &View) -> Result<BySeat<Beans>, PositionError> {
        if view.offers_so_far > MAX_OFFERS_SO_FAR {
            return Err(PositionError::OfferCount);
        }
        let mut known = BySeat::<Beans>::new(self.seats);
        for (seat, farm) in view.farms.iter() {
            if farm.hand.cards().is_none() {
                known[seat] = farm.clues.offered;
            }
        }
        for (index, offer) in view.offers.iter().enumerate() {
            let can_follow = |earlier: &Offer| {
                earlier.number < offer.number && !earlier.is_between(offer.from, offer.to)
            };
            let is_in_order = view.offers[..index].iter().all(can_follow);
            if !is_in_order || !self.is_possible(offer, view, &mut known) {
                return Err(PositionError::Offer(offer.number));
            }
        }
        if let Some(to_all) = &view.offer_to_all {
            let has_own_number = view.offers.iter().all(|other| other.number != to_all.number);
            let is_from_active = to_all.from == view.active && !to_all.open_to.is_empty();
            let mut offers = to_all.open_to.iter().map(|seat| to_all.addressed_to(seat));
            let is_possible = |offer| self.is_possible(&offer, view, &mut known);
            if !(has_own_number && is_from_active && offers.all(is_possible)) {
                return Err(PositionError::Offer(to_all.number));
            }
        }
        Ok(known)
    }

    /// Whether `offer` could have been made. Adds what it shows of a hidden hand to `known`.
    fn is_possible(&self, offer: &Offer, view: &View, known: &mut BySeat<Beans>) -> bool {
        let Offer { number, from, to, give, ask } = *offer;
        let is_legal = (1..=view.offers_so_far).contains(&number)
            && self.check_partners(view.active, from, to).is_ok()
            && self.check_terms(&give, ask).is_ok();
        if !is_legal {
            return false;
        }
        let hand = &view.farms[from].hand;
        if hand.cards().is_some() {
            return true;
        }
        // Two offers may name the same card.
        known[from] = known[from].union(give.from_hand);
        known[from].len() <= hand.len() && give.positions.is_none()
    }
}

fn what_any_game_lacks(view: &View) -> Option<&'static str> {
    let farms = view.farms.values();
    let has_crops = || farms.iter().any(|farm| farm.fields.iter().any(Option::is_some));
    let is_before_turning_up = view.step.needs_a_hand() || view.step == Step::Leftovers;

    if view.step.needs_a_hand() && view.farms[view.active].hand.is_empty() {
        Some("the active seat needs a card in its hand")
    } else if is_before_turning_up && view.draw_pile.is_empty() {
        Some("the draw pile needs cards")
    } else if view.step == Step::Over && (has_crops() || !view.draw_pile.is_empty()) {
        Some("the fields and the draw pile must be empty")
    } else {
        None
    }
}

fn what_the_trading_game_lacks(view: &View, rules: &Rules) -> Option<&'static str> {
    let step = view.step;
    let is_outside_trades = !matches!(step, Step::Trading | Step::PlantingTrades);
    let face_up = view.face_up.cards().count();
    let traded = traded_cards(view);
    // The last card of the game can be turned up alone.
    let turned_up = if view.draw_pile.is_empty() { 1 } else { rules.face_up.into() };
    let is_of_duel = matches!(step, Step::Leftovers | Step::Discarding | Step::Market);

    if is_of_duel || !view.market.is_empty() || !view.out_of_game.is_empty() {
        Some("the trading game has no market, no step of the duel, and no cards out of the game")
    } else if is_outside_trades && traded > 0 {
        Some("every trading area must be empty")
    } else if step != Step::Trading && shows_trading(view) {
        Some("there must be no face-up cards, offers or invitations")
    } else if view.face_up.used_places().len() > rules.face_up.into() {
        Some("no more cards can lie face up than the rules turn up")
    } else if view.invited.contains(view.active) {
        Some("the active seat cannot be among the invited")
    } else if is_outside_trades && has_made_offers(view) {
        Some("every seat must have made 0 offers in this turn")
    } else if step == Step::Trading && face_up + traded < turned_up {
        Some("the cards that were turned up must lie face up or in a trading area")
    } else if step == Step::PlantingTrades && traded == 0 {
        Some("some trading area needs a card to plant")
    } else {
        None
    }
}

fn what_the_duel_lacks(view: &View) -> Option<&'static str> {
    let is_of_trading = matches!(view.step, Step::Trading | Step::PlantingTrades);
    if is_of_trading || shows_trading(view) || traded_cards(view) > 0 || has_made_offers(view) {
        Some("the duel has no trading, and its face-up cards lie in the market")
    } else if matches!(view.step, Step::Leftovers | Step::Market) && view.market.is_empty() {
        Some("the market needs a card")
    } else if view.step.needs_a_hand() && !view.market.is_empty() {
        Some("the market must be empty")
    } else {
        None
    }
}

fn shows_trading(view: &View) -> bool {
    let has_offers = !view.offers.is_empty() || view.offer_to_all.is_some();
    view.face_up != FaceUp::NONE || has_offers || !view.invited.is_empty()
}

fn traded_cards(view: &View) -> usize {
    view.farms.values().iter().map(|farm| farm.trading_area.len()).sum()
}

fn has_made_offers(view: &View) -> bool {
    view.farms.values().iter().any(|farm| farm.offers_this_turn > 0)
}
