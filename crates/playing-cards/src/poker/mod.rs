//! Poker: the strength of hands, showdowns, ranges and odds, in each common [`Variant`]. There is no betting.
//!
//! This module needs the `poker` feature.
//!
//! ```
//! use playing_cards::poker::{self, Category, Hand};
//!
//! let hand: Hand = "Kh Kd Ks 4c 4h 9d 2s".parse()?;
//! assert_eq!(hand.strength().category(), Category::FullHouse);
//! assert_eq!(hand.strength().to_string(), "Full house, Kings over Fours");
//!
//! let players = ["Jd Jc".parse()?, "8h 8c".parse()?];
//! assert_eq!(poker::showdown(&players, "4s 5s 4d 5d 5c".parse()?)?, [0]);
//! assert_eq!(poker::odds(&players, "4s 5s 4d".parse()?)?.boards, 990);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batch;
mod equity;
mod hand;
mod layout;
mod lookup;
mod odds;
mod range;
#[cfg(feature = "simd")]
mod ranking;
mod showdown;
mod strength;
mod variants;
mod wild;
mod words;

pub use batch::strengths;
pub use equity::{
    Accuracy, Calculation, Equity, EquityError, MAX_PLAYERS, Method, MissingPart, Part, PartResult,
    Spot, Stopped,
};
pub use hand::{Hand, HandError};
pub use odds::{Odds, OddsError, odds};
pub use range::{Range, RangeError};
pub use showdown::{Outs, Showdown, showdown};
pub use strength::{Category, Strength};
pub use variants::{
    AceToFiveStrength, Badugi, BadugiStrength, Board, CardsError, DeuceToSeven,
    DeuceToSevenStrength, HandStrength, High, Holdem, Omaha, Omaha8, Razz, ShortDeck,
    ShortDeckStrength, Variant,
};
pub use wild::WildHand;
