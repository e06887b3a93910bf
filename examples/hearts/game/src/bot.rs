//! The `smart` bot: rules of thumb that read only its own hand and the cards that have been played.
//!
//! It ducks tricks, throws away what is dangerous, and never tries to shoot the moon.

use playing_cards::{Card, CardSet, Rank, Suit, tricks};
use tabletop_common::{Goal, Seat};

use crate::{
    SEATS,
    cards::{HEARTS, QUEEN_OF_SPADES, points},
    passing::PASS_SIZE,
    trick_play::{TRICK_SIZE, Taken, TrickPlay},
};

const SPADES: CardSet = CardSet::of_suit(Suit::Spades);
/// With so many spades below the queen, a hand can follow to spade leads until the queen is gone.
const SAFE_GUARDS: usize = 4;

/// Danger is counted in ranks: a card is one more dangerous than the card below it.
const QUEEN_DANGER: i32 = 40;
const HIGH_SPADE_DANGER: i32 = 20;
const HEART_DANGER: i32 = 3;
/// Low spades guard against the queen, so they are kept.
const GUARD_DANGER: i32 = -10;
/// Each other card of its suit makes a card safer, and a void in that suit harder to get.
const DANGER_PER_COMPANION: i32 = -1;

/// The risk of a lead is counted in shares of the chance that it wins the trick.
const QUEEN_RISK: f32 = 10.0;
/// A trick to which a seat can throw anything costs this many times as much.
const VOID_RISK: f32 = 3.0;
/// A low spade may force another seat to take the queen.
const SPADE_LEAD_RISK: f32 = -0.5;

pub(crate) fn choose_pass(mut hand: CardSet) -> CardSet {
    let mut pass = CardSet::EMPTY;
    for _ in 0..PASS_SIZE {
        let is_guarded = below(hand, QUEEN_OF_SPADES).len() >= SAFE_GUARDS;
        pass.extend(most_dangerous(hand, hand, !is_guarded));
        hand -= pass;
    }
    pass
}

/// The card for the seat that is to play, which holds `hand`.
pub(crate) fn choose_card(hand: CardSet, play: &TrickPlay, goal: &Goal) -> Option<Card> {
    let playable = play.playable(hand);
    let Some(led) = play.suit_led() else { return safest_lead(playable, hand, play) };
    let taken = Taken::of(play.trick())?;
    // Points that go to a partner count against this seat too.
    let mut choices = playable;
    if goal.are_partners(play.to_play, taken.seat) {
        let harmless: CardSet = playable.iter().filter(|&card| points(card) == 0).collect();
        choices = if harmless.is_empty() { without_queen(playable) } else { harmless };
    }
    if playable.is_subset(CardSet::of_suit(led)) {
        follow(choices, play, &taken)
    } else {
        most_dangerous(choices, hand, !play.played.contains(QUEEN_OF_SPADES))
    }
}

fn follow(choices: CardSet, play: &TrickPlay, taken: &Taken) -> Option<Card> {
    let winning = play.trick().iter().find(|played| played.seat == taken.seat)?.card;
    let ducks = below(choices, winning);
    let is_last = play.trick().len() + 1 == TRICK_SIZE;
    // A trick that can hold no points is the time to be rid of a high card.
    let is_free =
        play.is_first_trick() || (is_last && taken.points == 0 && winning.suit() != Suit::Hearts);
    if ducks.contains(QUEEN_OF_SPADES) {
        Some(QUEEN_OF_SPADES)
    } else if is_free || (is_last && ducks.is_empty()) {
        tricks::highest(without_queen(choices))
    } else {
        tricks::highest(ducks).or(tricks::lowest(without_queen(choices)))
    }
}

fn safest_lead(playable: CardSet, hand: CardSet, play: &TrickPlay) -> Option<Card> {
    let unseen = !(play.played | hand);
    let is_queen_out = unseen.contains(QUEEN_OF_SPADES);
    let has_high_spade = (hand & SPADES).iter().any(is_high_spade);
    let other_seats = Seat::all(SEATS).filter(|&seat| seat != play.to_play);
    let voids = other_seats.fold(CardSet::EMPTY, |cards, seat| cards | play.ruled_out[seat]);
    let risk = |card: Card| {
        let others = unseen & CardSet::of_suit(card.suit());
        let chance_to_win = if others.is_empty() {
            1.0
        } else {
            below(others, card).len() as f32 / others.len() as f32
        };
        let can_be_thrown_to = voids.contains(card) || others.len() < TRICK_SIZE - 1;
        let mut risk = if can_be_thrown_to { VOID_RISK * chance_to_win } else { chance_to_win };
        if card == QUEEN_OF_SPADES || (is_queen_out && is_high_spade(card)) {
            risk += QUEEN_RISK;
        } else if is_queen_out && SPADES.contains(card) && !has_high_spade {
            risk += SPADE_LEAD_RISK;
        }
        risk
    };
    let risks = playable.iter().map(|card| (card, risk(card)));
    risks.min_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(card, _)| card)
}

/// The card of `choices` that `hand` would most like to be rid of.
fn most_dangerous(choices: CardSet, hand: CardSet, fears_queen: bool) -> Option<Card> {
    let danger = |card: Card| {
        let companions = (hand & CardSet::of_suit(card.suit())).len() as i32 - 1;
        let of_its_kind = match card {
            QUEEN_OF_SPADES if fears_queen => QUEEN_DANGER,
            _ if fears_queen && is_high_spade(card) => HIGH_SPADE_DANGER,
            _ if fears_queen && SPADES.contains(card) => GUARD_DANGER,
            _ if HEARTS.contains(card) => HEART_DANGER,
            _ => 0,
        };
        below(CardSet::FULL, card).len() as i32 + of_its_kind + DANGER_PER_COMPANION * companions
    };
    choices.iter().max_by_key(|&card| danger(card))
}

/// The `cards` of the suit of `card` that it beats.
fn below(cards: CardSet, card: Card) -> CardSet {
    cards & tricks::get_beaten_cards(card)
}

/// The king or the ace, which can take the queen.
fn is_high_spade(card: Card) -> bool {
    SPADES.contains(card) && matches!(card.rank(), Rank::King | Rank::Ace)
}

fn without_queen(cards: CardSet) -> CardSet {
    if cards.len() > 1 { cards - QUEEN_OF_SPADES.into() } else { cards }
}
