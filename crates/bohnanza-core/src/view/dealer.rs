//! Deals the unseen cards so that they agree with what the viewer has counted.
//!
//! An unseen card is *recent* if it can have been in the draw pile at its last shuffle, and *old*
//! otherwise. The draw pile, and the cards that a hand has drawn from it, get recent cards. Where an
//! edited view leaves too few of those, they get any others.

use tabletop_common::{Rng, shuffle, up_to};

use crate::{Bean, Beans, BohnanzaGame, Pile, View, cards::Cards, state::Farm};

pub(super) struct Dealer {
    /// The most cards of each bean that can be recent.
    recent_limit: Beans,
    for_draw_pile: Cards,
    for_recent_places: Cards,
    /// The next to be dealt is the last.
    others: Cards,
}

impl Dealer {
    /// `unseen` leaves out the beans that are known to be in a hand.
    pub(super) fn new(
        game: &BohnanzaGame,
        view: &View,
        unseen: Beans,
        rng: &mut (impl Rng + ?Sized),
    ) -> Self {
        let mut recent_limit = game.deck().without(view.accounted_for);
        let mut recent_places = 0;
        for farm in view.farms.values() {
            recent_limit = recent_limit.without(farm.clues.drawn);
            if let Pile::Hidden(size) = farm.hand {
                recent_places += usize::from(size.saturating_sub(farm.clues.old_cards));
            }
        }
        let old = unseen.without(recent_limit);
        let mut others: Cards = unseen.without(old).cards().collect();
        shuffle(rng, &mut others);
        others.reverse();

        let mut for_draw_pile = Cards::new();
        let mut for_recent_places = Cards::new();
        if !old.is_empty() {
            if let Pile::Hidden(size) = view.draw_pile {
                for_draw_pile.extend((0..size).map_while(|_| others.pop()));
            }
            for_recent_places.extend((0..recent_places).map_while(|_| others.pop()));
            others.extend(old.cards());
            shuffle(rng, &mut others);
        }
        Self { recent_limit, for_draw_pile, for_recent_places, others }
    }

    /// Deals a hidden hand of `size`, with the `known` beans in it.
    pub(super) fn deal_hand(
        &mut self,
        farm: &mut Farm,
        size: usize,
        known: Beans,
        rng: &mut (impl Rng + ?Sized),
    ) {
        let old_size = usize::from(farm.clues.old_cards);
        let mut old_room = old_size;
        let mut recent_room = size - old_size;
        let mut recent = Cards::new();
        for bean in known.cards() {
            if self.is_old(bean, old_room, recent_room, rng) {
                farm.hand.push(bean);
                old_room -= 1;
            } else {
                recent.push(bean);
                recent_room -= 1;
            }
        }
        farm.hand.extend((0..old_room).map_while(|_| self.next_other()));
        farm.hand.extend(recent);
        for _ in 0..recent_room {
            farm.hand.extend(self.for_recent_places.pop().or_else(|| self.next_other()));
        }
        let (old, recent) = farm.hand.split_at_mut(old_size);
        if !known.is_empty() {
            shuffle(rng, old);
            shuffle(rng, recent);
        }
        farm.clues.drawn = recent.iter().copied().collect();
    }

    /// Whether a `bean` that is known to be in a hand goes among its old cards.
    fn is_old(
        &self,
        bean: Bean,
        old_room: usize,
        recent_room: usize,
        rng: &mut (impl Rng + ?Sized),
    ) -> bool {
        if old_room == 0 || recent_room == 0 {
            return old_room > 0;
        }
        let place = up_to(rng, (old_room + recent_room - 1) as u32) as usize;
        self.recent_limit[bean] == 0 || place < old_room
    }

    pub(super) fn fill_draw_pile(&mut self, cards: &mut Cards, pile: &Pile) {
        cards.extend(self.for_draw_pile.drain(..));
        self.fill(cards, pile);
    }

    /// Adds the cards of a shown `pile` to `cards`. For a hidden one, deals until `cards` is as long.
    pub(super) fn fill(&mut self, cards: &mut Cards, pile: &Pile) {
        match pile.cards() {
            Some(shown) => cards.extend(shown.iter().copied()),
            None => cards.extend((cards.len()..pile.len()).map_while(|_| self.next_other())),
        }
    }

    /// Known beans take some of the recent places, and the cards for those go to old ones.
    fn next_other(&mut self) -> Option<Bean> {
        self.others.pop().or_else(|| self.for_recent_places.pop())
    }
}
