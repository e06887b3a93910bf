#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "simd")]
extern crate std;

mod card;
mod deck;
mod error;
mod list;
#[cfg(feature = "poker")]
pub mod poker;
#[cfg(feature = "schema")]
mod schema;
mod set;
pub mod tricks;

#[doc(inline)]
pub use tabletop_common::{Seed, SeededRng, random, text};

pub use self::{
    card::{Card, CardOrJoker, Color, DeckCard, Rank, Suit},
    deck::{Deck, MAX_DECK_LEN, Pack},
    error::{NotEnoughCards, ParseCardError, ParseCardsError, RepeatedCard, TooManyCards},
    set::{CardSet, CardSetIter},
};
