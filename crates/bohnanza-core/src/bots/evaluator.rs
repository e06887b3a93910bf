//! The bot's evaluation function: what a seat's cards are worth, in coins.
//!
//! It is a depth-first search over the ways to plant the cards that are due and then the front of the hand, harvesting where
//! there is no room. The fields at the end are valued by what they pay now, and a share of their next payout.

use core::cell::Cell;

use super::{
    context::BotContext,
    crop_values::CropValues,
    holdings::{PackedBeans, PackedFields, PackedHand},
};
use crate::{Bean, Beans, Pick, Place, Seat, cards::MAX_FIELDS};

/// How many cards of a hand are weighed.
const HAND_DEPTH: usize = 6;
/// The max number of cards that a seat plants from its hand in a turn.
const PLANTED_PER_TURN: usize = 2;
/// How much each card of a hand counts against the one before, since it may yet be traded away.
const DISCOUNT: f32 = 0.7;
/// Up to this many kinds of due cards, every order of planting them is tried.
const MAX_ORDERED_KIND_COUNT: usize = 3;
/// The rounds that a field needs to grow as much as is expected of it.
const ROUNDS_TO_GROW: f32 = 1.5;

/// One slot of a direct-mapped cache of values. The key holds the whole position, so a hit is exact.
#[derive(Clone, Copy, Default)]
pub(super) struct CacheEntry {
    key: [u64; 3],
    value: f32,
}

/// One seat's cards, as far as the bot sees them.
#[derive(Clone, Copy)]
pub(super) struct PositionEvaluator<'a> {
    crop_values: &'a CropValues,
    cache: &'a [Cell<CacheEntry>],
    pub(super) fields: PackedFields,
    /// Cards that must be planted this turn, in any order.
    pub(super) due: PackedBeans,
    /// The front of the hand, as far as it is known and will still be planted.
    pub(super) hand: PackedHand,
    time_left: f32,
}

impl<'a> PositionEvaluator<'a> {
    pub(super) fn new(context: BotContext<'a>, seat: Seat) -> Self {
        let farm = &context.view.farms[seat];
        let stock = context.view.stock(seat);
        let mut due = PackedBeans::default();
        due.add_all(farm.trading_area);
        stock.face_up.cards().for_each(|bean| due.add(bean, 1));

        let round_count = context.rounds_left();
        let depth = (1 + PLANTED_PER_TURN * round_count as usize).min(HAND_DEPTH);
        Self {
            crop_values: &context.game.crop_values,
            cache: context.cache,
            fields: PackedFields::new(farm.fields),
            due,
            hand: PackedHand::new(&stock.hand[..depth.min(stock.hand.len())]),
            time_left: (round_count / ROUNDS_TO_GROW).min(1.0),
        }
    }

    /// Returns the position once the seat has given away `give`, and has received `get`.
    pub(super) fn after_trade(mut self, give: &[Pick], get: Beans) -> Self {
        for position in (0..self.hand.iter().count()).rev() {
            if give.iter().any(|pick| pick.place == Place::Hand(position as u8)) {
                self.hand.remove(position);
            }
        }
        for pick in give.iter().filter(|pick| matches!(pick.place, Place::FaceUp(_))) {
            self.due.subtract(pick.bean, 1);
        }
        self.due.add_all(get);
        self
    }

    /// Returns the position without the first `count` cards of `bean` in the hand.
    #[inline]
    pub(super) fn without_hand_cards(mut self, bean: Bean, count: u8) -> Self {
        for _ in 0..count {
            let Some(position) = self.hand.iter().position(|held| held == bean) else { break };
            self.hand.remove(position);
        }
        self
    }

    /// Returns the coins for harvesting the field at `index` now.
    #[inline]
    pub(super) fn get_coins(&self, index: usize) -> f32 {
        self.crop_values.get(self.fields.0[index]).coins
    }

    #[inline]
    pub(super) fn evaluate(&self) -> f32 {
        self.evaluate_due(self.fields, self.due)
    }

    /// Returns the value of planting `due` in the best order, and then the hand.
    fn evaluate_due(&self, mut fields: PackedFields, mut due: PackedBeans) -> f32 {
        // What matches a field goes there before anything is harvested.
        for field in &mut fields.0 {
            field.card_count = field.card_count.saturating_add(due.get(field.kind));
            due.set(field.kind, 0);
        }
        let hand_and_time =
            u64::from(self.hand.0) << u32::BITS | u64::from(self.time_left.to_bits());
        let key = [fields.to_bits(), due.0, hand_and_time];
        let Some(slot) = self.cache.get(compute_cache_index(key, self.cache.len())) else {
            return self.search_due(fields, due);
        };
        // No position has the key of an unused slot, whose fields would all grow 0 cards of one bean.
        if slot.get().key != key {
            slot.set(CacheEntry { key, value: self.search_due(fields, due) });
        }
        slot.get().value
    }

    fn search_due(&self, fields: PackedFields, due: PackedBeans) -> f32 {
        if due.is_empty() {
            let values = fields.0.map(|field| self.crop_values.get(field).estimate(self.time_left));
            return self.search_hand(fields, values, self.hand);
        }
        let kind_count = due.iter().count();
        let first_kind_count = if kind_count <= MAX_ORDERED_KIND_COUNT { kind_count } else { 1 };
        let evaluate_first = |(bean, count): (Bean, u8)| {
            let mut rest = due;
            rest.set(bean as u8, 0);
            self.find_best_planting(fields, bean as u8, count, |fields, _| {
                self.evaluate_due(fields, rest)
            })
        };
        due.iter().take(first_kind_count).map(evaluate_first).fold(0.0, f32::max)
    }

    /// `values` has the value of each field. A planting changes only one, so the others are passed on.
    fn search_hand(
        &self,
        fields: PackedFields,
        values: [f32; MAX_FIELDS],
        hand: PackedHand,
    ) -> f32 {
        let unchanged = values.iter().sum();
        let Some((kind, rest)) = hand.split_first() else { return unchanged };
        let planted = self.find_best_planting(fields, kind, 1, |fields, index| {
            let mut values = values;
            values[index] = self.crop_values.get(fields.0[index]).estimate(self.time_left);
            if rest.0 == 0 { values.iter().sum() } else { self.search_hand(fields, values, rest) }
        });
        unchanged + DISCOUNT * (planted - unchanged)
    }

    /// Returns the best of the ways to plant `count` cards of `kind`: the coins of any harvest that makes room, and
    /// `evaluate_after` of the fields, given the index of the one that was planted.
    #[inline(always)]
    fn find_best_planting(
        &self,
        fields: PackedFields,
        kind: u8,
        count: u8,
        evaluate_after: impl Fn(PackedFields, usize) -> f32,
    ) -> f32 {
        let plant_at = |index| {
            let mut fields = fields;
            fields.plant(index, kind, count);
            evaluate_after(fields, index)
        };
        if let Some(index) = fields.find_home(kind) {
            return plant_at(index);
        }
        let harvest_at =
            |index: usize| self.crop_values.get(fields.0[index]).coins + plant_at(index);
        fields.list_harvestable().map(harvest_at).fold(0.0, f32::max)
    }
}

/// Fibonacci hashing. For a `cache_length` of 0, any index is out of range.
#[inline]
fn compute_cache_index(key: [u64; 3], cache_length: usize) -> usize {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let hash = key
        .iter()
        .fold(0_u64, |hash, word| (hash.rotate_left(23) ^ word).wrapping_mul(GOLDEN_RATIO));
    (((hash >> u32::BITS) * cache_length as u64) >> u32::BITS) as usize
}
