//! Random cards from those that a deal leaves.

use tabletop_common::{Rng, partial_shuffle};

use crate::poker::{
    Hand,
    hand::{SINGLES, singles},
};

/// The cards that can still be dealt, each as its bit's number.
#[derive(Clone, Copy)]
pub(super) struct Stock {
    cards: [u8; SINGLES.len()],
    len: usize,
}

impl Stock {
    /// In ascending order.
    pub(super) fn new(deck: u64) -> Self {
        let mut stock = Self { cards: [0; SINGLES.len()], len: 0 };
        for single in singles(deck) {
            stock.cards[stock.len] = single.bits.trailing_zeros() as u8;
            stock.len += 1;
        }
        stock
    }

    /// The place of each card, by its bit's number.
    pub(super) fn places(&self) -> [u8; SINGLES.len()] {
        let mut places = [0; SINGLES.len()];
        for (place, &card) in (0..).zip(&self.cards[..self.len]) {
            places[usize::from(card)] = place;
        }
        places
    }

    /// Takes the `used` cards out of a [`new`](Self::new) stock. The highest go first, so that the last card, which fills
    /// the gap, is never one that is still to go.
    #[inline]
    pub(super) fn remove(&mut self, mut used: u64, places: &[u8; SINGLES.len()]) {
        while let Some(card) = used.checked_ilog2() {
            used ^= 1 << card;
            self.len -= 1;
            self.cards[usize::from(places[card as usize])] = self.cards[self.len];
        }
    }

    /// `count` random cards, which stay in the stock.
    #[inline(always)]
    pub(super) fn draw(&mut self, count: usize, rng: &mut (impl Rng + ?Sized)) -> &[u8] {
        partial_shuffle(rng, &mut self.cards[..self.len], count);
        &self.cards[..count]
    }
}

#[inline(always)]
pub(super) fn with_cards(hand: Hand, cards: &[u8]) -> Hand {
    cards.iter().fold(hand, |hand, &card| hand.plus(SINGLES[usize::from(card) % SINGLES.len()]))
}
