//! A heuristic bot: it counts cards, and takes the action with the most expected points.

use tabletop_common::prelude::*;

use super::{Action, Area, Card, DECK, Informants, View};

/// The points that a peek is expected to earn later, with and without an Inspector in hand.
const PEEK_POINTS: [f64; 2] = [0.3, 0.9];

#[derive(Clone, Copy)]
pub(crate) struct Heuristic;

impl Player<Informants> for Heuristic {
    fn choose(&mut self, mut turn: Turn<'_, Informants>) -> Option<Action> {
        let view = turn.view();
        let get_value = |&action: &Action| estimate_points(&view, action);
        turn.actions()
            .iter()
            .copied()
            .max_by(|one, other| get_value(one).total_cmp(&get_value(other)))
    }
}

/// Returns the cards that `seat` may hold, with each as often as it is unseen.
fn list_candidates(view: &View, seat: Seat) -> Vec<Card> {
    let hand = Area::Hand(seat);
    if let Some(card) = view.cards.get_known_cards(hand).next() {
        return vec![card];
    }
    let mut unseen = DECK.to_vec();
    for card in view.cards.zones.iter().flat_map(|zone| view.cards.get_known_cards(zone.zone)) {
        unseen.swap_remove(unseen.iter().position(|&other| other == card).unwrap());
    }
    unseen.retain(|&card| !view.cards.is_excluded(hand, card));
    unseen
}

fn estimate_points(view: &View, action: Action) -> f64 {
    let mut hand: Vec<Card> =
        view.cards.get_known_cards(Area::Hand(view.progress.active)).collect();
    hand.remove(hand.iter().position(|&card| card == action.get_card()).unwrap());
    let kept = hand[0];
    // A high card matters more as the end of the round comes closer.
    let showdown_points = 2.0 / (1.0 + view.cards.count_cards(Area::Stock) as f64 / 3.0);
    let value_card =
        |card: Card| showdown_points * (card as u8 as f64 / Card::Queen as u8 as f64).powi(2);
    let Some(target) = action.get_target() else { return value_card(kept) };
    let candidates = list_candidates(view, target);
    let estimate_against = |card: Card| match action {
        Action::Guess(_, guess) if guess == card => 2.0 + value_card(kept),
        Action::Peek(_) if candidates.len() > 1 => {
            PEEK_POINTS[usize::from(kept == Card::Inspector)] + value_card(kept)
        }
        Action::Swap(_) => value_card(card),
        Action::Compare(_) => f64::from(kept.cmp(&card) as i8) + value_card(kept),
        _ => value_card(kept),
    };
    candidates.iter().copied().map(estimate_against).sum::<f64>() / candidates.len() as f64
}
