//! One seat's cards as far as the bot weighs them, packed so that a hypothetical move takes a few instructions.

use core::iter;

use super::crop_values::Field;
use crate::{Bean, Beans, Fields, cards::MAX_FIELDS};

/// The front of a hand, with four bits for each card. The front card is in the lowest bits, as its kind plus 1.
#[derive(Clone, Copy, Default)]
pub(super) struct PackedHand(pub(super) u32);

impl PackedHand {
    const CARD_BITS: u32 = 4;
    const CARD_MASK: u32 = (1 << Self::CARD_BITS) - 1;

    /// `cards` must be at most 7.
    pub(super) fn new(cards: &[Bean]) -> Self {
        Self(cards.iter().rfold(0, |bits, &bean| bits << Self::CARD_BITS | (bean as u32 + 1)))
    }

    /// Returns the kind of the front card, and the other cards.
    #[inline]
    pub(super) fn split_first(self) -> Option<(u8, Self)> {
        let kind = (self.0 & Self::CARD_MASK).checked_sub(1)?;
        Some((kind as u8, Self(self.0 >> Self::CARD_BITS)))
    }

    #[inline]
    pub(super) fn iter(mut self) -> impl Iterator<Item = Bean> {
        iter::from_fn(move || {
            let (kind, rest) = self.split_first()?;
            self = rest;
            Some(Bean::ALL[usize::from(kind)])
        })
    }

    /// `position` must be that of a card.
    #[inline]
    pub(super) fn remove(&mut self, position: usize) {
        let front_mask = (1 << (position as u32 * Self::CARD_BITS)) - 1;
        self.0 = self.0 & front_mask | (self.0 >> Self::CARD_BITS) & !front_mask;
    }
}

/// A number of cards for each kind, in five bits each. More than 31 cards of a kind count as 31.
#[derive(Clone, Copy, Default)]
pub(super) struct PackedBeans(pub(super) u64);

impl PackedBeans {
    const COUNT_BITS: u32 = 5;
    const MAX_COUNT: u8 = (1 << Self::COUNT_BITS) - 1;

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(super) fn get(self, kind: u8) -> u8 {
        // The two kinds of a field without a bean lie past the beans, where the bits are 0.
        const { assert!(Field::ABSENT.kind as u32 * Self::COUNT_BITS < u64::BITS) };
        (self.0 >> (u32::from(kind) * Self::COUNT_BITS)) as u8 & Self::MAX_COUNT
    }

    #[inline]
    pub(super) fn set(&mut self, kind: u8, count: u8) {
        let difference = self.get(kind) ^ count.min(Self::MAX_COUNT);
        self.0 ^= u64::from(difference) << (u32::from(kind) * Self::COUNT_BITS);
    }

    #[inline]
    pub(super) fn add(&mut self, bean: Bean, count: u8) {
        self.set(bean as u8, self.get(bean as u8).saturating_add(count));
    }

    #[inline]
    pub(super) fn subtract(&mut self, bean: Bean, count: u8) {
        self.set(bean as u8, self.get(bean as u8).saturating_sub(count));
    }

    #[inline]
    pub(super) fn add_all(&mut self, beans: Beans) {
        beans.iter().for_each(|(bean, count)| self.add(bean, count));
    }

    /// Returns each kind that has cards, with their number.
    #[inline]
    pub(super) fn iter(mut self) -> impl Iterator<Item = (Bean, u8)> {
        iter::from_fn(move || {
            let bean = *Bean::ALL.get((self.0.trailing_zeros() / Self::COUNT_BITS) as usize)?;
            let count = self.get(bean as u8);
            self.set(bean as u8, 0);
            Some((bean, count))
        })
    }
}

/// A seat's fields. Its methods follow those of [`Fields`].
#[derive(Clone, Copy)]
pub(super) struct PackedFields(pub(super) [Field; MAX_FIELDS]);

impl PackedFields {
    pub(super) fn new(fields: Fields) -> Self {
        let mut packed = [Field::ABSENT; MAX_FIELDS];
        for (field, crop) in packed.iter_mut().zip(fields.iter()) {
            *field = crop.map_or(Field::EMPTY, |crop| Field {
                kind: crop.bean as u8,
                card_count: crop.cards,
            });
        }
        Self(packed)
    }

    /// Returns the index of the field that grows `kind`, or else of the first empty one.
    #[inline]
    pub(super) fn find_home(&self, kind: u8) -> Option<usize> {
        // Bit masks avoid a hard-to-predict branch for each field.
        let select = |kind| {
            self.0.iter().rfold(0_u32, |mask, field| mask << 1 | u32::from(field.kind == kind))
        };
        let candidates = select(kind) | select(Field::EMPTY.kind) << MAX_FIELDS;
        (candidates != 0).then(|| candidates.trailing_zeros() as usize % MAX_FIELDS)
    }

    /// Returns the index of each field that may be harvested. A single card is protected while another field has more.
    #[inline]
    pub(super) fn list_harvestable(&self) -> impl Iterator<Item = usize> {
        let has_larger_crop = self.0.iter().any(|field| field.card_count > 1);
        (0..MAX_FIELDS).filter(move |&index| self.0[index].card_count > u8::from(has_larger_crop))
    }

    /// Plants in the field at `index`, after a harvest if that grows another kind.
    #[inline]
    pub(super) fn plant(&mut self, index: usize, kind: u8, count: u8) {
        let field = &mut self.0[index];
        let kept_count = if field.kind == kind { field.card_count } else { 0 };
        *field = Field { kind, card_count: kept_count.saturating_add(count) };
    }

    #[inline]
    pub(super) fn to_bits(self) -> u64 {
        self.0.iter().fold(0, |bits, field| {
            bits << u16::BITS | u64::from(u16::from_le_bytes([field.kind, field.card_count]))
        })
    }
}
