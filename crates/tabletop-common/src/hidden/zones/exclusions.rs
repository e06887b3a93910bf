//! The kinds that each card is publicly known not to be.
//!
//! In an ordered zone, an exclusion belongs to the card in its slot. In an unordered zone nobody can point at a card, so
//! its exclusions are a multiset that says only that the cards can be matched to them. That multiset is kept nested, each
//! set within the next larger. Then the largest set that allows a card is the one to give up when the card leaves: what
//! remains holds whichever card it really was.

use core::cmp::Reverse;

use smallvec::SmallVec;

use super::{INLINE_CARD_COUNT, layout::Slot};
use crate::hidden::sampler::{KindSet, contains_kind};

/// One for each card, the empty set, and one that is being added.
const INLINE_SET_COUNT: usize = INLINE_CARD_COUNT + 2;

/// An index into an [`ExclusionTable`], which keeps a slot small.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ExclusionId(u16);

impl ExclusionId {
    /// The empty set.
    pub(super) const NONE: Self = Self(0);
}

pub(super) type ExclusionList = SmallVec<KindSet, INLINE_CARD_COUNT>;

/// The distinct sets of excluded kinds.
#[derive(Clone)]
pub(super) struct ExclusionTable(SmallVec<KindSet, INLINE_SET_COUNT>);

impl ExclusionTable {
    pub(super) fn new() -> Self {
        Self(SmallVec::from([0]))
    }

    /// Whether there has been no exclusion since it was cleared.
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.0.len() == 1
    }

    pub(super) fn clear(&mut self) {
        self.0.truncate(1);
    }

    #[inline]
    pub(super) fn get(&self, id: ExclusionId) -> KindSet {
        self.0[usize::from(id.0)]
    }

    /// Returns the id of `kinds`. A full table reuses an id that none of `all_slots` has.
    pub(super) fn intern(&mut self, kinds: KindSet, all_slots: &[Slot]) -> ExclusionId {
        if let Some(index) = self.0.iter().position(|&set| set == kinds) {
            return ExclusionId(index as u16);
        }
        let is_unused = |&id: &ExclusionId| all_slots.iter().all(|slot| slot.exclusion != id);
        let set_count = self.0.len() as u16;
        if self.0.len() >= INLINE_SET_COUNT
            && let Some(id) = (1..set_count).map(ExclusionId).find(is_unused)
        {
            self.0[usize::from(id.0)] = kinds;
            return id;
        }
        self.0.push(kinds);
        ExclusionId(set_count)
    }

    /// Returns the exclusion of each of `slots`. Those of an unordered zone come largest first.
    pub(super) fn list(&self, slots: &[Slot], is_ordered: bool) -> ExclusionList {
        let mut sets: ExclusionList = slots.iter().map(|slot| self.get(slot.exclusion)).collect();
        if !is_ordered {
            sets.sort_unstable_by_key(|&set| (Reverse(set.count_ones()), set));
        }
        sets
    }

    /// Returns the index of the slot with the largest exclusion that allows `kind`, or with the largest of all for `None`.
    pub(super) fn find_largest(&self, slots: &[Slot], kind: Option<u8>) -> Option<usize> {
        let get_set = |index: usize| self.get(slots[index].exclusion);
        let allows_kind =
            |&index: &usize| kind.is_none_or(|kind| !contains_kind(get_set(index), kind));
        // Of nested sets, the larger is also the larger number.
        (0..slots.len()).filter(allows_kind).max_by_key(|&index| get_set(index))
    }

    /// Returns the exclusion that holds for every card of an unordered zone.
    pub(super) fn find_smallest(&self, slots: &[Slot]) -> ExclusionId {
        let ids = slots.iter().map(|slot| slot.exclusion);
        ids.min_by_key(|&id| self.get(id)).unwrap_or(ExclusionId::NONE)
    }
}

#[inline]
pub(super) fn has_one_exclusion(slots: &[Slot]) -> bool {
    slots.iter().all(|slot| slot.exclusion == slots[0].exclusion)
}
