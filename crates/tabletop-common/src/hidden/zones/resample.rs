//! Redraws the cards that a viewer does not know.

use smallvec::SmallVec;

use super::{
    INLINE_CARD_COUNT,
    exclusions::has_one_exclusion,
    layout::{Layout, Slot},
};
use crate::{
    hidden::sampler::{DealSampler, Demand, KindList, KindSet, SampleError, contains_kind},
    random::Rng,
};

/// Whether each slot is to be dealt.
pub(super) type HiddenFlags = SmallVec<bool, INLINE_CARD_COUNT>;
type DemandList = SmallVec<Demand, 16>;

impl Layout {
    /// Deals the sorted `pool` to the slots that are flagged in `is_hidden`.
    pub(super) fn deal_hidden(
        &mut self,
        pool: KindList,
        is_hidden: &[bool],
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<(), SampleError> {
        let cards = self.prepare_sampler(pool, is_hidden)?.sample(rng)?;
        self.fill_hidden(&cards, is_hidden);
        Ok(())
    }

    fn prepare_sampler(
        &self,
        pool: KindList,
        is_hidden: &[bool],
    ) -> Result<DealSampler, SampleError> {
        let mut demands = DemandList::new();
        for zone in 0..self.segments.len() {
            self.push_demands(zone, &is_hidden[self.get_range(zone)], &mut demands)?;
        }
        DealSampler::new(pool, demands.iter().copied())
    }

    /// Appends a demand for the hidden slots of `zone`. Fails if a shown card contradicts the exclusions.
    fn push_demands(
        &self,
        zone: usize,
        is_hidden: &[bool],
        demands: &mut DemandList,
    ) -> Result<(), SampleError> {
        let mut push_slot = |excluded: KindSet| match demands.last_mut() {
            Some(last) if last.allowed == !excluded => last.count += 1,
            _ => demands.push(Demand { allowed: !excluded, count: 1 }),
        };
        let slots = self.get_slots(zone);
        if self.segments[zone].is_ordered || has_one_exclusion(slots) {
            for (slot, &is_hidden) in slots.iter().zip(is_hidden) {
                let excluded = self.exclusions.get(slot.exclusion);
                if is_hidden {
                    push_slot(excluded);
                } else if contains_kind(excluded, slot.kind) {
                    return Err(SampleError::Impossible);
                }
            }
            return Ok(());
        }
        let mut sets = self.exclusions.list(slots, false);
        for (Slot { kind, .. }, _) in
            slots.iter().zip(is_hidden).filter(|(_, is_hidden)| !**is_hidden)
        {
            let index = sets.iter().position(|&set| !contains_kind(set, *kind));
            sets.remove(index.ok_or(SampleError::Impossible)?);
        }
        sets.into_iter().for_each(push_slot);
        Ok(())
    }

    fn fill_hidden(&mut self, cards: &[u8], is_hidden: &[bool]) {
        let hidden_slots =
            self.slots.iter_mut().zip(is_hidden).filter(|(_, is_hidden)| **is_hidden);
        for ((slot, _), &kind) in hidden_slots.zip(cards) {
            slot.kind = kind;
        }
        for zone in 0..self.segments.len() {
            self.normalize(zone);
        }
    }
}
