//! What each crop is worth to the bot, tabulated once for a game's rules.

use alloc::vec::Vec;
use core::fmt;

use crate::{Bean, Beanometer, Beans};

/// What an empty field is worth, for the freedom that it gives.
const EMPTY_FIELD_COINS: f32 = 0.3;
/// How many more cards a field can expect, per share of the deck that its bean has.
const GROWTH: f32 = 4.0;
/// A payout that is not reached yet never counts for more than this share.
const MAX_PROGRESS: f32 = 0.9;

/// A field in two bytes.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Field {
    /// The index of its bean, or one of the two after them.
    pub(super) kind: u8,
    pub(super) card_count: u8,
}

impl Field {
    pub(super) const EMPTY: Self = Self { kind: Bean::ALL.len() as u8, card_count: 0 };
    /// A third field that has not been bought.
    pub(super) const ABSENT: Self = Self { kind: Self::EMPTY.kind + 1, card_count: 0 };
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct CropValue {
    pub(super) coins: f32,
    /// The coins that the next payout adds, and how much of the way to it the crop is expected to get.
    next_gain: f32,
    progress: f32,
}

impl CropValue {
    /// `time_left` runs from 0, when only what a field pays now counts, to 1, when it has time to grow.
    #[inline]
    pub(super) fn estimate(self, time_left: f32) -> f32 {
        self.coins + self.next_gain * (time_left * self.progress).min(MAX_PROGRESS)
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct CropValues {
    /// By kind, and then by the number of cards.
    values: Vec<CropValue>,
    /// No field pays more with more cards than this.
    max_card_count: u8,
}

/// No value is NaN.
impl Eq for CropValues {}

impl CropValues {
    pub(crate) fn new(deck: Beans, beanometers: &[Beanometer; Bean::ALL.len()]) -> Self {
        let steps = beanometers.iter().flat_map(|beanometer| beanometer.steps());
        let max_card_count = steps.map(|(card_count, _)| card_count).max().unwrap_or(0);
        let row_length = usize::from(max_card_count) + 1;
        let mut values = Vec::new();
        for (bean, &beanometer) in Bean::ALL.into_iter().zip(beanometers) {
            let growth = GROWTH * f32::from(deck[bean]) / deck.len() as f32;
            values
                .extend((0..=max_card_count).map(|count| compute_value(beanometer, count, growth)));
        }
        let empty = CropValue { coins: 0.0, next_gain: 1.0, progress: EMPTY_FIELD_COINS };
        for value in [empty, CropValue::default()] {
            values.resize(values.len() + row_length, value);
        }
        Self { values, max_card_count }
    }

    #[inline]
    pub(super) fn get(&self, field: Field) -> CropValue {
        let row_start = usize::from(field.kind) * (usize::from(self.max_card_count) + 1);
        self.values[row_start + usize::from(field.card_count.min(self.max_card_count))]
    }
}

fn compute_value(beanometer: Beanometer, card_count: u8, growth: f32) -> CropValue {
    let reached = beanometer.steps().take_while(|&(needed, _)| needed <= card_count).last();
    let (paid_count, coins) = reached.unwrap_or_default();
    let Some((needed, next_coins)) = beanometer.next_step(card_count) else {
        return CropValue { coins: coins.into(), ..CropValue::default() };
    };
    let progress = (f32::from(card_count - paid_count) + growth) / f32::from(needed - paid_count);
    CropValue { coins: coins.into(), next_gain: (next_coins - coins).into(), progress }
}

impl fmt::Debug for CropValues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CropValues").finish_non_exhaustive()
    }
}
