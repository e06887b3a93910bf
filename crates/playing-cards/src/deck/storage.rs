//! A deck's storage: one slice that grows and shrinks cheaply at both ends.

use alloc::{boxed::Box, vec};
use core::{
    hash::{Hash, Hasher},
    ops::{Deref, DerefMut},
};

use crate::{Card, DeckCard, TooManyCards};

/// The most cards in a [`Deck`](crate::Deck): over a thousand packs.
pub const MAX_DECK_LEN: usize = 1 << 16;

/// Enough for a standard pack and its jokers.
const INLINE: usize = 64;

#[derive(Clone)]
enum Slots<C> {
    Inline([C; INLINE]),
    Heap(Box<[C]>),
}

/// The cards are `slots[top..end]`.
#[derive(Clone)]
pub(crate) struct Storage<C> {
    slots: Slots<C>,
    top: usize,
    end: usize,
}

impl<C> Slots<C> {
    #[inline]
    fn all(&self) -> &[C] {
        match self {
            Self::Inline(slots) => slots,
            Self::Heap(slots) => slots,
        }
    }

    #[inline]
    fn all_mut(&mut self) -> &mut [C] {
        match self {
            Self::Inline(slots) => slots,
            Self::Heap(slots) => slots,
        }
    }
}

impl Storage<Card> {
    pub(crate) const STANDARD: Self = {
        let mut slots = [Card::ALL[0]; INLINE];
        slots.split_at_mut(Card::ALL.len()).0.copy_from_slice(&Card::ALL);
        Self { slots: Slots::Inline(slots), top: 0, end: Card::ALL.len() }
    };
}

impl<C: DeckCard> Storage<C> {
    #[inline]
    pub(crate) fn new() -> Self {
        Self { slots: Slots::Inline([Card::ALL[0].into(); INLINE]), top: 0, end: 0 }
    }

    /// Removes the top `count` cards, which stay readable in their slots.
    #[inline]
    pub(crate) fn take(&mut self, count: usize) -> Option<&[C]> {
        let taken = self.slots.all()[self.top..self.end].get(..count)?;
        self.top += count;
        Some(taken)
    }

    /// Puts cards `above` and `below` those that it holds.
    #[inline]
    pub(crate) fn add(&mut self, above: &[C], below: &[C]) -> Result<(), TooManyCards> {
        let len = self.len().saturating_add(above.len()).saturating_add(below.len());
        if len > MAX_DECK_LEN {
            return Err(TooManyCards { max: MAX_DECK_LEN });
        }
        if above.len() > self.top || self.end + below.len() > self.slots.all().len() {
            self.centre(len, above.len());
        }
        let old_top = self.top;
        let old_end = self.end;
        self.top -= above.len();
        self.end += below.len();
        let slots = self.slots.all_mut();
        slots[self.top..old_top].copy_from_slice(above);
        slots[old_end..self.end].copy_from_slice(below);
        Ok(())
    }

    /// Makes room at both ends. Once `above` cards are put on top and there are `len` in all, they
    /// will lie in the middle of the slots.
    #[cold]
    fn centre(&mut self, len: usize, above: usize) {
        let held = self.len();
        // Keeping half of the slots free makes the amortized cost of adding a card constant.
        if len > INLINE && 2 * len > self.slots.all().len() {
            let mut slots = vec![Card::ALL[0].into(); 3 * len];
            slots[..held].copy_from_slice(self);
            *self = Self { slots: Slots::Heap(slots.into()), top: 0, end: held };
        }
        let slots = self.slots.all_mut();
        let top = (slots.len() - len) / 2 + above;
        slots.copy_within(self.top..self.end, top);
        self.top = top;
        self.end = top + held;
    }
}

impl<C> Deref for Storage<C> {
    type Target = [C];

    #[inline]
    fn deref(&self) -> &[C] {
        &self.slots.all()[self.top..self.end]
    }
}

impl<C> DerefMut for Storage<C> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [C] {
        &mut self.slots.all_mut()[self.top..self.end]
    }
}

impl<C: PartialEq> PartialEq for Storage<C> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<C: Eq> Eq for Storage<C> {}

impl<C: Hash> Hash for Storage<C> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}
