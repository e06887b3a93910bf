//! The hands that a player may hold.

mod class;
mod error;
mod parse;

use alloc::vec::Vec;
use core::fmt;

use self::class::Class;
pub use self::error::RangeError;
use super::Hand;
use crate::CardSet;

/// The hands that a player may hold, each with a weight. All have the same number of cards.
///
/// | Text | Hands |
/// |---|---|
/// | `AhKh`, `AsKsQdJd` | That hand |
/// | `AKs`, `AKo`, `AK`, `QQ` | The 4 suited, the 12 offsuit, all 16, and the 6 of a pair |
/// | `QQ+`, `22-66` | The pairs in that span |
/// | `A2s+`, `KTo+`, `A5s-A2s` | The top card stays, and the other runs |
/// | `T9s-65s` | Both cards run |
/// | `8h8s+`, `9d8d-6d5d` | A span with fixed suits |
/// | `Ax`, `Axs`, `Axo` | Any lower second card |
/// | `random`, `any`, `??` | All 1,326 |
/// | `AA:0.5`, `AA:50`, `AA:50%`, `AA@50`, `AA 50%` | Those hands at half weight |
/// | `[50]AA, KK[/50]`, `0.5(AA, KK)` | Several items at half weight |
///
/// Commas, spaces or line ends join these, in any letter case. A hand that is named twice has its last weight, so `AK, AhKh:0`
/// leaves one out. Single cards, as in `Ah Kh`, are one hand up to the next comma, and so is all of `Ah, Kh`.
/// Its text is also its serde form.
///
/// ```
/// use playing_cards::poker::Range;
///
/// let range: Range = "QQ+, AKs:50%".parse()?;
/// assert_eq!(range.hands().len(), 22);
/// assert_eq!(range.weight("AhKh".parse()?), 0.5);
/// assert_eq!(range.to_string(), "AA, AKs:0.5, KK, QQ");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct Range {
    /// In the order of their bits. There is at least one, and no weight is 0.
    hands: Vec<(Hand, f64)>,
}

impl Range {
    /// The most hands that a range can name, repeats included.
    pub const MAX_LEN: usize = 1_000_000;
    /// The least weight above 0.
    pub const MIN_WEIGHT: f64 = 1e-9;
    const RANDOM_LEN: usize = 52 * 51 / 2;

    /// The range of these hands. A duplicate has its last weight, and a weight of 0 leaves it out.
    ///
    /// # Errors
    /// If a weight is not 0 to 1, the hands differ in size, or there are none or too many.
    pub fn new(weighted: impl IntoIterator<Item = (Hand, f64)>) -> Result<Self, RangeError> {
        let mut hands: Vec<(Hand, f64)> = weighted.into_iter().take(Self::MAX_LEN + 1).collect();
        if hands.len() > Self::MAX_LEN {
            return Err(RangeError::TooLong);
        }
        for &(hand, weight) in &hands {
            if !Self::is_valid_weight(weight) {
                return Err(RangeError::Weight(weight));
            }
            if hand.len() != hands[0].0.len() {
                return Err(RangeError::Sizes { first: hands[0].0, other: hand });
            }
        }
        // The sort is stable and `dedup` keeps the first, so the last is put first.
        hands.reverse();
        hands.sort_by_key(|(hand, _)| hand.bits);
        hands.dedup_by_key(|(hand, _)| hand.bits);
        hands.retain(|&(_, weight)| weight > 0.0);
        if hands.is_empty() { Err(RangeError::Empty) } else { Ok(Self { hands }) }
    }

    /// An unknown hand: any two cards, or in a game of more, any that many.
    pub fn random() -> Self {
        Self::new(every_hand().map(|hand| (hand, 1.0))).expect("these hands are alike")
    }

    /// Each hand with its weight.
    pub fn hands(&self) -> impl ExactSizeIterator<Item = (Hand, f64)> + Clone {
        self.hands.iter().copied()
    }

    /// The weight of `hand`, which is 0 if it is not in the range.
    pub fn weight(&self, hand: Hand) -> f64 {
        let place = self.hands.binary_search_by_key(&hand.bits, |(hand, _)| hand.bits);
        place.map_or(0.0, |place| self.hands[place].1)
    }

    /// Its hand, if it has only one.
    pub fn only_hand(&self) -> Option<Hand> {
        match self.hands[..] {
            [(hand, _)] => Some(hand),
            _ => None,
        }
    }

    fn is_valid_weight(weight: f64) -> bool {
        weight == 0.0 || (Self::MIN_WEIGHT..=1.0).contains(&weight)
    }

    pub(super) fn first_hand(&self) -> Hand {
        self.hands[0].0
    }

    /// Whether it has every hand of two cards, all with one weight.
    pub(super) fn is_random(&self) -> bool {
        let is_full = self.hands.len() == Self::RANDOM_LEN && self.first_hand().len() == 2;
        is_full && self.hands().all(|(_, weight)| weight == self.hands[0].1)
    }
}

fn every_hand() -> impl Iterator<Item = Hand> {
    CardSet::FULL.combinations(2).map(Hand::of_few)
}

impl From<Hand> for Range {
    fn from(hand: Hand) -> Self {
        Self { hands: alloc::vec![(hand, 1.0)] }
    }
}

/// Names each class whose hands all have one weight, and every other hand by its cards.
impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        let mut write_item = |name: &dyn fmt::Display, weight: f64, needs_weight: bool| {
            write!(f, "{separator}{name}")?;
            separator = ", ";
            if weight < 1.0 || needs_weight { write!(f, ":{weight}") } else { Ok(()) }
        };
        if self.is_random() {
            return write_item(&"random", self.hands[0].1, false);
        }
        if self.first_hand().len() != 2 {
            // Without their weights, single cards would be read as one hand.
            let needs_weight = self.first_hand().len() < 2;
            return self.hands().try_for_each(|(hand, weight)| {
                write_item(&format_hand(hand), weight, needs_weight)
            });
        }
        for class in Class::all() {
            let held: Vec<(Hand, f64)> =
                class.hands().map(|hand| (hand, self.weight(hand))).collect();
            let first_weight = held[0].1;
            if first_weight > 0.0 && held.iter().all(|&(_, weight)| weight == first_weight) {
                write_item(&class, first_weight, false)?;
                continue;
            }
            for &(hand, weight) in held.iter().filter(|&&(_, weight)| weight > 0.0) {
                write_item(&format_hand(hand), weight, false)?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Range({self})")
    }
}

/// A hand as one word, the highest card first.
fn format_hand(hand: Hand) -> impl fmt::Display {
    let cards = hand.cards().sort_by_rank();
    fmt::from_fn(move |f| cards.iter().try_for_each(|card| write!(f, "{}", card.short())))
}

tabletop_common::serde_as_text!(Range);
