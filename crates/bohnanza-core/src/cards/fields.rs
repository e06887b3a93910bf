use core::ops::{Deref, Range};

use crate::{ActionError, Bean};

pub(crate) const MAX_FIELDS: usize = 3;

/// What grows in a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Crop {
    /// The kind.
    pub bean: Bean,
    /// How many: at least one.
    pub cards: u8,
}

/// A seat's fields, at most three. It reads as a slice, in which `None` is an empty field.
///
/// Code counts fields from 0, and text from 1.
///
/// ```
/// use bohnanza_core::{Bean, Crop, Fields};
///
/// let fields = Fields::from([None, Some(Crop { bean: Bean::Red, cards: 3 })]);
/// assert_eq!(fields.len(), 2);
/// assert_eq!(fields.growing(Bean::Red), Some(1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fields {
    /// Unlike the `ArrayVec` of `arrayvec`, this one is `Copy`.
    crops: tinyvec::ArrayVec<[Option<Crop>; MAX_FIELDS]>,
}

impl Fields {
    pub(crate) fn new(count: u8) -> Self {
        Self { crops: tinyvec::ArrayVec::from_array_len([None; MAX_FIELDS], count.into()) }
    }

    #[inline]
    fn indexes(self) -> Range<u8> {
        0..self.len() as u8
    }

    /// The fields that can take `bean`: those that grow it, and the empty ones.
    #[inline]
    pub(crate) fn fitting(self, bean: Bean) -> impl Iterator<Item = u8> {
        self.indexes().filter(move |&field| self.check_plant(field, bean).is_ok())
    }

    /// The fields that can be harvested.
    #[inline]
    pub fn harvestable(self) -> impl Iterator<Item = (u8, Crop)> {
        self.indexes().filter_map(move |field| Some((field, self.check_harvest(field).ok()?)))
    }

    /// The first field that grows `bean`.
    #[inline]
    pub fn growing(self, bean: Bean) -> Option<u8> {
        self.indexes()
            .find(|&field| self.crops[usize::from(field)].is_some_and(|crop| crop.bean == bean))
    }

    /// Where `bean` naturally goes: with its kind, or else in an empty field.
    #[inline]
    pub(crate) fn home_for(self, bean: Bean) -> Option<u8> {
        let first_empty = || self.iter().position(Option::is_none).map(|field| field as u8);
        self.growing(bean).or_else(first_empty)
    }

    #[inline]
    pub(crate) fn plant(&mut self, field: u8, bean: Bean) -> Result<(), ActionError> {
        self.check_plant(field, bean)?;
        self.add(field, bean, 1);
        Ok(())
    }

    /// Plants in a field that is known to fit.
    #[inline]
    pub(crate) fn add(&mut self, field: u8, bean: Bean, count: u8) {
        let crop = self.crops[usize::from(field)].get_or_insert(Crop { bean, cards: 0 });
        crop.cards = crop.cards.saturating_add(count);
    }

    /// Empties a field, whatever the protection rule says.
    #[inline]
    pub(crate) fn clear(&mut self, field: u8) -> Option<Crop> {
        self.crops[usize::from(field)].take()
    }

    pub(crate) fn add_third(&mut self) {
        self.crops.push(None);
    }

    #[inline]
    fn check_plant(self, field: u8, bean: Bean) -> Result<(), ActionError> {
        match self.crop(field)? {
            Some(crop) if crop.bean != bean => {
                Err(ActionError::FieldTaken { field, growing: crop.bean })
            }
            _ => Ok(()),
        }
    }

    #[inline]
    pub(crate) fn check_harvest(self, field: u8) -> Result<Crop, ActionError> {
        let crop = self.crop(field)?.ok_or(ActionError::EmptyField(field))?;
        let is_protected =
            crop.cards == 1 && self.crops.iter().flatten().any(|other| other.cards > 1);
        if is_protected { Err(ActionError::Protected(field)) } else { Ok(crop) }
    }

    #[inline]
    fn crop(self, field: u8) -> Result<Option<Crop>, ActionError> {
        self.get(usize::from(field)).copied().ok_or(ActionError::NoSuchField(field))
    }
}

impl Deref for Fields {
    type Target = [Option<Crop>];

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.crops
    }
}

impl<const N: usize> From<[Option<Crop>; N]> for Fields {
    fn from(crops: [Option<Crop>; N]) -> Self {
        const { assert!(N <= MAX_FIELDS, "a seat has at most three fields") };
        Self { crops: crops.into_iter().collect() }
    }
}

tabletop_common::serde_as_list! {
    Fields: [super::slot::Slot<Crop>; MAX_FIELDS],
    to_items: |fields| fields.iter().copied().map(super::slot::Slot),
    from_items: |slots| Self { crops: slots.iter().map(|slot| slot.0).collect() },
}
