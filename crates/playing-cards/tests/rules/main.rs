//! The card rules, tested through the public API.

mod a_card;
mod a_deck;
mod a_set;
#[cfg(feature = "poker")]
mod equity;
#[cfg(feature = "poker")]
mod every_hand;
#[cfg(feature = "poker")]
mod oracle;
#[cfg(feature = "poker")]
mod plain;
#[cfg(feature = "poker")]
mod poker;
#[cfg(feature = "poker")]
mod properties;
#[cfg(feature = "poker")]
mod ranges;
mod stored;
mod text;
mod tricks;
#[cfg(feature = "poker")]
mod variants;
#[cfg(feature = "poker")]
mod wild;

use playing_cards::{Card, Deck};

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

fn deck(text: &str) -> Deck {
    text.parse().unwrap()
}

#[cfg(feature = "poker")]
fn hand(text: &str) -> playing_cards::poker::Hand {
    text.parse().unwrap()
}

#[cfg(feature = "poker")]
fn hands(text: &str) -> Vec<playing_cards::poker::Hand> {
    text.split(' ').map(hand).collect()
}
