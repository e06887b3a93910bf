//! A checked spot: what each player can hold, and what is left to deal.

use alloc::{vec, vec::Vec};
use core::ops::ControlFlow;

use super::{EquityError, MAX_PLAYERS, Spot};
use crate::{
    NotEnoughCards,
    poker::{
        CardsError, Hand, Range, Variant,
        hand::{aces_high, disjoint_union},
        variants::check_in_deck,
    },
};

#[derive(Clone, Copy)]
pub(super) struct Weighted {
    pub(super) hand: Hand,
    pub(super) weight: f64,
}

#[derive(Clone)]
pub(super) struct Player {
    /// There is at least one, and all are in the deck.
    pub(super) hands: Vec<Weighted>,
    /// How many cards it is dealt besides.
    pub(super) to_come: usize,
    /// Whether it may hold anything.
    is_random: bool,
}

#[derive(Clone)]
pub(super) struct Deals {
    pub(super) players: Vec<Player>,
    pub(super) board: Hand,
    pub(super) board_to_come: usize,
    /// The game's cards without the board and the dead ones, as a hand's bits.
    pub(super) deck: u64,
}

impl Player {
    /// One who knows none of its `size` cards.
    fn unknown(size: usize) -> Self {
        Self {
            hands: vec![Weighted { hand: Hand::EMPTY, weight: 1.0 }],
            to_come: size,
            is_random: true,
        }
    }

    fn known_cards(&self) -> usize {
        self.hands[0].hand.len()
    }
}

impl Deals {
    pub(super) fn new<V: Variant>(spot: &Spot<V>) -> Result<Self, EquityError> {
        if !(2..=MAX_PLAYERS).contains(&spot.players.len()) {
            return Err(EquityError::Players(spot.players.len()));
        }
        let full_board = *V::BOARD_SIZES.end();
        let found = spot.board.len();
        if found > full_board {
            return Err(
                CardsError::BoardSize { game: V::NAME, allowed: 0..=full_board, found }.into()
            );
        }
        let gone = disjoint_union(spot.board.cards(), spot.dead)?;
        let mut in_sight = gone;
        for hand in spot.players.iter().filter_map(Range::only_hand) {
            in_sight = disjoint_union(in_sight, hand.cards())?;
        }
        check_in_deck::<V>(in_sight)?;

        let deck = aces_high(V::DECK - gone);
        let hand_size = hand_size(spot)?;
        let mut players = Vec::new();
        for (place, range) in spot.players.iter().enumerate() {
            players.push(player::<V>(range, hand_size, deck).ok_or(EquityError::Blocked(place))?);
        }
        let deals = Self { players, board: spot.board, board_to_come: full_board - found, deck };

        let held = deck.count_ones() as usize;
        let wanted = deals.known_cards() + deals.cards_to_come();
        if wanted > held { Err(NotEnoughCards { wanted, held }.into()) } else { Ok(deals) }
    }

    /// How many cards each deal leaves.
    pub(super) fn cards_left(&self) -> usize {
        self.deck.count_ones() as usize - self.known_cards()
    }

    fn known_cards(&self) -> usize {
        self.players.iter().map(Player::known_cards).sum()
    }

    pub(super) fn cards_to_come(&self) -> usize {
        self.board_to_come + self.players.iter().map(|player| player.to_come).sum::<usize>()
    }

    /// The ways to pick a hand for each player, those that share a card included.
    pub(super) fn upper_bound(&self) -> f64 {
        self.players.iter().map(|player| player.hands.len() as f64).product()
    }

    /// The same deals, with each random range dealt from the deck, where it cannot collide.
    pub(super) fn with_random_hands_to_come(&self) -> Self {
        let mut deals = self.clone();
        for player in deals.players.iter_mut().filter(|player| player.is_random) {
            *player = Player::unknown(player.known_cards() + player.to_come);
        }
        deals
    }

    /// Calls `visit` with the hands of each possible deal, its weight, and the cards that it leaves.
    pub(super) fn try_for_each<B>(
        &self,
        visit: &mut impl FnMut(&mut [Hand], f64, u64) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut hands = vec![Hand::EMPTY; self.players.len()];
        self.deal_from(0, &mut hands, 1.0, self.deck, visit)
    }

    fn deal_from<B>(
        &self,
        place: usize,
        hands: &mut [Hand],
        weight: f64,
        left: u64,
        visit: &mut impl FnMut(&mut [Hand], f64, u64) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let Some(player) = self.players.get(place) else { return visit(hands, weight, left) };
        for held in player.hands.iter().filter(|held| held.hand.bits & !left == 0) {
            hands[place] = held.hand;
            self.deal_from(place + 1, hands, weight * held.weight, left ^ held.hand.bits, visit)?;
        }
        ControlFlow::Continue(())
    }
}

pub(super) fn has_board<V: Variant>() -> bool {
    *V::BOARD_SIZES.end() > 0
}

/// Checks the size of each player's hands, and gives the size that unfinished ones end with.
fn hand_size<V: Variant>(spot: &Spot<V>) -> Result<usize, EquityError> {
    let mut largest = 0;
    for range in spot.players.iter().filter(|range| !range.is_random()) {
        let hand = range.first_hand();
        let is_unfinished = hand.len() < *V::HAND_SIZES.start();
        if hand.len() > *V::HAND_SIZES.end() || (is_unfinished && has_board::<V>()) {
            return Err(CardsError::HandSize { game: V::NAME, allowed: V::HAND_SIZES, hand }.into());
        }
        largest = largest.max(hand.len());
    }
    match spot.hand_size {
        Some(size) if size < largest || !V::HAND_SIZES.contains(&size) => {
            Err(EquityError::HandSize(size))
        }
        Some(size) => Ok(size),
        None => Ok(largest.max(V::USUAL_HAND_SIZE)),
    }
}

/// `None` if none of its hands is in the `deck`.
fn player<V: Variant>(range: &Range, hand_size: usize, deck: u64) -> Option<Player> {
    let is_random = range.is_random();
    let known_cards = range.first_hand().len();
    if is_random && known_cards != hand_size {
        return Some(Player::unknown(hand_size));
    }
    let in_deck = range.hands().filter(|(hand, _)| hand.bits & !deck == 0);
    let hands: Vec<Weighted> = in_deck.map(|(hand, weight)| Weighted { hand, weight }).collect();
    let to_come = if has_board::<V>() { 0 } else { hand_size - known_cards };
    if hands.is_empty() { None } else { Some(Player { hands, to_come, is_random }) }
}
