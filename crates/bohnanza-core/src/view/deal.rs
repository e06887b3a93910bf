//! From a view to a state: what the view hides is dealt at random.

use tabletop_common::{BySeat, Rng};

use super::dealer::Dealer;
use crate::{
    Bean, Beans, BohnanzaGame, Bundle, FaceUp, Offer, OfferToAll, Pick, Picks, Place,
    PositionError, State, View, cards::Stock,
};

impl BohnanzaGame {
    pub(crate) fn deal_position(
        &self,
        view: &View,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<State, PositionError> {
        self.check_position(view)?;
        let known = self.check_offers(view)?;
        let unseen = self.unseen_cards(view, &known)?;
        let mut dealer = Dealer::new(self, view, unseen, rng);

        let mut state = State::bare(self.seats, self.rules().fields);
        for (seat, shown) in view.farms.iter() {
            let farm = &mut state.farms[seat];
            farm.clues = shown.clues;
            match shown.hand.cards() {
                Some(cards) => {
                    farm.hand.extend(cards.iter().copied());
                    farm.clues = shown.clues.borne_out_by(cards);
                }
                None => dealer.deal_hand(farm, shown.hand.len(), known[seat], rng),
            }
            dealer.fill(&mut farm.treasury, &shown.treasury);
            farm.fields = shown.fields;
            farm.trading_area = shown.trading_area;
            farm.offers_this_turn = shown.offers_this_turn;
        }
        dealer.fill_draw_pile(&mut state.draw_pile, &view.draw_pile);
        dealer.fill(&mut state.discards, &view.buried_discards);
        state.discards.extend(view.top_discard);
        state.active = view.active;
        state.step = view.step;
        state.face_up = view.face_up;
        state.invited = view.invited;
        state.offers_so_far = view.offers_so_far;
        state.market = view.market;
        state.out_of_game = view.out_of_game;
        state.accounted_for = view.accounted_for;
        state.run_outs = view.run_outs;
        state.turns = view.turns;
        for offer in &view.offers {
            let Some(give) = locate(&offer.give, state.stock(offer.from)) else {
                return Err(PositionError::Offer(offer.number));
            };
            state.offers.push(Offer { give, ..*offer });
        }
        if let Some(offer) = &view.offer_to_all {
            let Some(give) = locate(&offer.give, state.stock(offer.from)) else {
                return Err(PositionError::Offer(offer.number));
            };
            state.offer_to_all = Some(OfferToAll { give, ..*offer });
        }
        Ok(state)
    }

    /// The deck without the cards that are shown, or that offers show to be in a hand.
    fn unseen_cards(&self, view: &View, known: &BySeat<Beans>) -> Result<Beans, PositionError> {
        let deck = self.deck();
        let mut seen = view.shown_counts();
        for bean in known.values().iter().flat_map(|beans| beans.cards()) {
            seen[bean as usize] += 1;
        }
        let mut unseen = Beans::EMPTY;
        for bean in Bean::ALL {
            let found = seen[bean as usize];
            let Some(left) = usize::from(deck[bean]).checked_sub(found) else {
                return Err(PositionError::TooMany { bean, found, deck: deck[bean] });
            };
            unseen[bean] = left as u8;
        }
        let found = view.card_count();
        if found != deck.len() {
            return Err(PositionError::CardCount { found, deck: deck.len() });
        }
        Ok(unseen)
    }
}

/// `bundle` with its positions, if `stock` holds it. Unknown positions are the frontmost that fit.
pub(super) fn locate(bundle: &Bundle, stock: Stock<'_>) -> Option<Bundle> {
    let mut picks: Picks = Stock { hand: &[], face_up: bundle.face_up }.picks().collect();
    match bundle.positions {
        Some(positions) => {
            for position in positions.iter() {
                let bean = *stock.hand.get(usize::from(position))?;
                picks.push(Pick { place: Place::Hand(position), bean });
            }
        }
        None => {
            let hand_alone = Stock { face_up: FaceUp::NONE, ..stock };
            picks = hand_alone.choose_more(bundle.from_hand, picks).ok()?;
        }
    }
    let located = Bundle::gather(stock, &picks).ok()?;
    if located.from_hand == bundle.from_hand { Some(located) } else { None }
}
