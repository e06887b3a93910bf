//! The cards and who knows them, by index, so that this code is compiled once for all games.
//!
//! An unordered zone is sorted by kind. Among equal cards, each is known to all who know the next. So a viewer that knows
//! `n` of them knows the first `n`, and the state does not record which copy it saw.

use core::ops::Range;

use smallvec::SmallVec;

use super::{
    INLINE_CARD_COUNT, INLINE_ZONE_COUNT, MAX_KIND_COUNT, ZoneError,
    exclusions::{ExclusionId, ExclusionTable, has_one_exclusion},
};
use crate::hidden::{
    audience::AudienceMask,
    sampler::{KindSet, contains_kind},
};

/// One card.
#[derive(Clone, Copy, Debug)]
#[repr(align(8))] // A slot is then copied as one word.
pub(super) struct Slot {
    pub(super) kind: u8,
    pub(super) known_by: AudienceMask,
    pub(super) exclusion: ExclusionId,
}

impl Slot {
    #[inline]
    pub(super) fn new(kind: u8, known_by: AudienceMask) -> Self {
        Self { kind, known_by, exclusion: ExclusionId::NONE }
    }
}

/// One zone. Its slots begin where those of the zone before it end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Segment {
    pub(super) end: u16,
    pub(super) audience: AudienceMask,
    pub(super) is_ordered: bool,
}

#[derive(Clone)]
pub(super) struct Layout {
    pub(super) slots: SmallVec<Slot, INLINE_CARD_COUNT>,
    pub(super) segments: SmallVec<Segment, INLINE_ZONE_COUNT>,
    pub(super) exclusions: ExclusionTable,
}

impl Layout {
    pub(super) fn new() -> Self {
        Self {
            slots: SmallVec::new(),
            segments: SmallVec::new(),
            exclusions: ExclusionTable::new(),
        }
    }

    #[inline]
    pub(super) fn get_range(&self, zone: usize) -> Range<usize> {
        let start = zone.checked_sub(1).map_or(0, |previous| self.segments[previous].end);
        start.into()..self.segments[zone].end.into()
    }

    #[inline]
    pub(super) fn get_slots(&self, zone: usize) -> &[Slot] {
        &self.slots[self.get_range(zone)]
    }

    #[inline]
    pub(super) fn get_slots_mut(&mut self, zone: usize) -> &mut [Slot] {
        let range = self.get_range(zone);
        &mut self.slots[range]
    }

    /// Sorts the cards of `zone`, and replaces all that is known about them with `known_by`.
    pub(super) fn reset(&mut self, zone: usize, known_by: AudienceMask) {
        let slots = self.get_slots_mut(zone);
        sort_by_kind(slots);
        for slot in slots {
            *slot = Slot::new(slot.kind, known_by);
        }
    }

    /// Shows the cards at `indices` of `zone` to `audience`.
    pub(super) fn reveal(&mut self, zone: usize, indices: Range<usize>, audience: AudienceMask) {
        for slot in &mut self.get_slots_mut(zone)[indices] {
            slot.known_by = slot.known_by.union(audience);
        }
    }

    /// Records that none of the cards at `indices` of `zone` is among `kinds`.
    pub(super) fn exclude(
        &mut self,
        zone: usize,
        indices: Range<usize>,
        kinds: KindSet,
    ) -> Result<(), ZoneError> {
        let slots = self.get_slots(zone).get(indices.clone()).ok_or(ZoneError::MissingCard)?;
        if slots.iter().any(|slot| contains_kind(kinds, slot.kind)) {
            return Err(ZoneError::FalseExclusion);
        }
        let start = self.get_range(zone).start;
        for index in start + indices.start..start + indices.end {
            let previous = self.exclusions.get(self.slots[index].exclusion);
            self.set_exclusion(index, previous | kinds);
        }
        Ok(())
    }

    pub(super) fn set_exclusion(&mut self, slot_index: usize, kinds: KindSet) {
        self.slots[slot_index].exclusion = self.exclusions.intern(kinds, &self.slots);
    }

    /// Restores the invariants of `zone`, if it is unordered, after cards have entered it.
    #[inline]
    pub(super) fn normalize(&mut self, zone: usize) {
        if !self.segments[zone].is_ordered {
            self.normalize_unordered(zone);
        }
    }

    fn normalize_unordered(&mut self, zone: usize) {
        let slots = self.get_slots_mut(zone);
        sort_by_kind(slots);
        for index in 1..slots.len() {
            let mut later = index;
            while later > 0 && slots[later - 1].kind == slots[later].kind {
                let known_by = [slots[later - 1].known_by, slots[later].known_by];
                slots[later - 1].known_by = known_by[0].union(known_by[1]);
                slots[later].known_by = known_by[0].intersection(known_by[1]);
                later -= 1;
            }
        }
        if !has_one_exclusion(slots) {
            self.nest_exclusions(zone);
        }
    }

    /// Weakens each exclusion of `zone` to lie within all larger ones.
    fn nest_exclusions(&mut self, zone: usize) {
        let sets = self.exclusions.list(self.get_slots(zone), false);
        let mut common = KindSet::MAX;
        for (index, set) in self.get_range(zone).zip(sets) {
            common &= set;
            self.set_exclusion(index, common);
        }
    }
}

/// Cards are dealt in random order, on which a comparison sort mispredicts most of its branches. If all differ, a bit set
/// sorts them without a comparison.
fn sort_by_kind(slots: &mut [Slot]) {
    if slots.is_sorted_by_key(|slot| slot.kind) {
        return;
    }
    let mut kinds: KindSet = slots.iter().fold(0, |kinds, slot| kinds | 1 << slot.kind);
    if kinds.count_ones() as usize != slots.len() {
        return slots.sort_unstable_by_key(|slot| slot.kind);
    }
    let mut by_kind = [Slot::new(0, AudienceMask::NOBODY); MAX_KIND_COUNT];
    for slot in &*slots {
        by_kind[usize::from(slot.kind)] = *slot;
    }
    for slot in slots {
        *slot = by_kind[kinds.trailing_zeros() as usize];
        kinds &= kinds - 1;
    }
}
