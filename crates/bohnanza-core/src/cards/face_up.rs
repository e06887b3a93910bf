use core::ops::{Deref, DerefMut};

use crate::{Bean, Rules};

const PLACES: usize = Rules::MAX_FACE_UP as usize;

/// Cards that lie face up to be traded. A card keeps its place when another is traded away.
///
/// It reads as a slice of all places, in which `None` is an empty one.
///
/// ```
/// use bohnanza_core::{Bean, FaceUp};
///
/// let face_up = FaceUp::from([None, Some(Bean::Soy)]);
/// assert_eq!(face_up[1], Some(Bean::Soy));
/// assert_eq!(face_up.cards().count(), 1);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct FaceUp([Option<Bean>; PLACES]);

impl FaceUp {
    /// No cards.
    pub const NONE: Self = Self([None; PLACES]);

    /// The cards, without the empty places.
    #[inline]
    pub fn cards(self) -> impl Iterator<Item = Bean> + Clone {
        self.into_iter().flatten()
    }

    /// The places up to the last that has a card.
    pub(crate) fn used_places(&self) -> &[Option<Bean>] {
        let last = self.iter().rposition(Option::is_some);
        &self[..last.map_or(0, |last| last + 1)]
    }

    /// Places beyond the last are left out.
    fn from_places(cards: impl IntoIterator<Item = Option<Bean>>) -> Self {
        let mut face_up = Self::NONE;
        for (place, card) in face_up.iter_mut().zip(cards) {
            *place = card;
        }
        face_up
    }
}

impl Deref for FaceUp {
    type Target = [Option<Bean>];

    #[inline]
    fn deref(&self) -> &[Option<Bean>] {
        &self.0
    }
}

impl DerefMut for FaceUp {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Option<Bean>] {
        &mut self.0
    }
}

impl IntoIterator for FaceUp {
    type Item = Option<Bean>;
    type IntoIter = core::array::IntoIter<Option<Bean>, PLACES>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<const N: usize> From<[Option<Bean>; N]> for FaceUp {
    fn from(cards: [Option<Bean>; N]) -> Self {
        const { assert!(N <= PLACES, "there are not so many places") };
        Self::from_places(cards)
    }
}

tabletop_common::serde_as_list! {
    FaceUp: [super::slot::Slot<Bean>; PLACES],
    to_items: |face_up| face_up.used_places().iter().copied().map(super::slot::Slot),
    from_items: |slots| Self::from_places(slots.iter().map(|slot| slot.0)),
}
