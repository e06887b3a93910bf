//! Moves cards between zones. What a viewer knows afterwards depends only on what it knew and saw.

use core::ops::Range;

use super::{
    exclusions::{ExclusionId, has_one_exclusion},
    layout::{Layout, Slot},
};
use crate::hidden::audience::AudienceMask;

/// How a card was selected from its zone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Selection {
    /// By its index, which everyone sees if the zone is ordered.
    Index,
    /// By its face, which only the audiences of the two zones see.
    FaceDown,
    /// By its face, which everyone sees.
    FaceUp,
}

impl Layout {
    /// Moves the card at `index` of `from` to the top of `to`, and returns its kind.
    pub(super) fn move_one(
        &mut self,
        from: usize,
        mut index: usize,
        to: usize,
        selection: Selection,
    ) -> u8 {
        let source = self.segments[from];
        let mut witnesses = source.audience.union(self.segments[to].audience);
        if selection == Selection::FaceUp {
            witnesses = AudienceMask::EVERYONE;
        }
        let range = self.get_range(from);
        let is_index_public =
            range.len() == 1 || (source.is_ordered && selection == Selection::Index);
        if !is_index_public && source.is_ordered {
            self.forget_order(from);
        } else if !is_index_public {
            index = self.detach_unordered(from, index, witnesses);
        }
        let slot_index = range.start + index;
        let slot = &mut self.slots[slot_index];
        slot.known_by = slot.known_by.union(witnesses);
        let Slot { kind, known_by, .. } = *slot;
        if known_by == AudienceMask::EVERYONE {
            self.slots[slot_index].exclusion = self.choose_public_exclusion(to, kind);
        }
        self.transfer(from, slot_index..slot_index + 1, to);
        kind
    }

    /// Moves the top `count` cards of `from`, in their order. An unordered zone must give all of its cards.
    pub(super) fn move_top(&mut self, from: usize, count: usize, to: usize) {
        let end = self.get_range(from).end;
        self.prepare_entry(end - count..end, from, to);
        self.transfer(from, end - count..end, to);
    }

    /// Exchanges the properties of two zones, so that each segment now stands for the other zone.
    pub(super) fn swap_segments(&mut self, first: usize, second: usize) {
        self.prepare_entry(self.get_range(first), first, second);
        self.prepare_entry(self.get_range(second), second, first);
        let ends = [self.segments[first].end, self.segments[second].end];
        self.segments.swap(first, second);
        [self.segments[first].end, self.segments[second].end] = ends;
        self.normalize(first);
        self.normalize(second);
    }

    /// Updates what is known of the slots in `range`, which go from one zone to another together.
    fn prepare_entry(&mut self, range: Range<usize>, from: usize, to: usize) {
        let [source, target] = [self.segments[from], self.segments[to]];
        let slots = &mut self.slots[range];
        if !source.is_ordered && target.is_ordered && slots.len() > 1 {
            // The cards get positions, which only those who saw them all can follow.
            let exclusion = self.exclusions.find_smallest(slots);
            for slot in &mut *slots {
                *slot = Slot { kind: slot.kind, known_by: source.audience, exclusion };
            }
        }
        for slot in slots {
            slot.known_by = slot.known_by.union(target.audience);
        }
    }

    /// A card is taken from a secret index of an ordered zone, so only its audience can still tell which card is where.
    fn forget_order(&mut self, zone: usize) {
        let audience = self.segments[zone].audience;
        let sets = self.get_slots(zone).iter().map(|slot| self.exclusions.get(slot.exclusion));
        let common = sets.reduce(|common, set| common & set).unwrap_or_default();
        let exclusion = self.exclusions.intern(common, &self.slots);
        for slot in self.get_slots_mut(zone) {
            *slot = Slot { kind: slot.kind, known_by: audience, exclusion };
        }
    }

    /// Updates an unordered zone for the departure of the card at `index`, which only `witnesses` see. Returns the index of
    /// the equal card that is to leave.
    fn detach_unordered(
        &mut self,
        zone: usize,
        mut index: usize,
        witnesses: AudienceMask,
    ) -> usize {
        let range = self.get_range(zone);
        let slots = &mut self.slots[range];
        let kind = slots[index].kind;
        // A witness that knew one of two equal cards cannot tell whether it has stayed.
        while index > 0 && slots[index - 1].kind == kind {
            index -= 1;
        }
        let is_public = witnesses == AudienceMask::EVERYONE;
        if !is_public {
            for slot in &mut *slots {
                slot.known_by = slot.known_by.intersection(witnesses);
            }
        }
        if !self.exclusions.is_empty() && !has_one_exclusion(slots) {
            let smallest = self.exclusions.find_smallest(slots);
            let dropped = self.exclusions.find_largest(slots, is_public.then_some(kind));
            slots[dropped.unwrap_or(index)].exclusion = slots[index].exclusion;
            slots[index].exclusion = smallest;
        }
        index
    }

    /// A card that everyone knows takes the largest exclusion of an unordered zone that it satisfies. The zone then loses
    /// none when that card leaves again.
    fn choose_public_exclusion(&self, zone: usize, kind: u8) -> ExclusionId {
        if self.segments[zone].is_ordered {
            return ExclusionId::NONE;
        }
        let slots = self.get_slots(zone);
        let index = self.exclusions.find_largest(slots, Some(kind));
        index.map_or(ExclusionId::NONE, |index| slots[index].exclusion)
    }

    /// Puts the slots in `range`, which are in `from`, on top of `to`.
    fn transfer(&mut self, from: usize, range: Range<usize>, to: usize) {
        let count = range.len();
        let top = usize::from(self.segments[to].end);
        if from <= to {
            self.slots[range.start..top].rotate_left(count);
            for segment in &mut self.segments[from..to] {
                segment.end -= count as u16;
            }
        } else {
            self.slots[top..range.end].rotate_right(count);
            for segment in &mut self.segments[to..from] {
                segment.end += count as u16;
            }
        }
        self.normalize(to);
    }
}
