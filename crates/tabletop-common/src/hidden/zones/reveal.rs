//! What viewers are told about cards that stay where they are.

use super::{Zone, ZoneError, Zones};
use crate::hidden::{Audience, sampler::KindSet};

impl<Z: Zone, C: Copy + Ord> Zones<Z, C> {
    /// Shows every card of `zone` to `audience`.
    pub fn reveal(&mut self, zone: Z, audience: impl Into<Audience>) {
        let index = self.find_or_add_zone(zone);
        self.layout.reveal(index, 0..self.count_cards(zone), audience.into().into());
    }

    /// Shows `cards` to `audience` at once, so that a pair counts as two cards. In an ordered zone, that shows the indices of
    /// their lowest copies.
    ///
    /// # Errors
    /// If `zone` does not have them all.
    pub fn reveal_cards(
        &mut self,
        zone: Z,
        cards: &[C],
        audience: impl Into<Audience>,
    ) -> Result<(), ZoneError> {
        let find_copy = |zones: &Self, index: usize| {
            let earlier_count = cards[..index].iter().filter(|&&card| card == cards[index]).count();
            let mut copies =
                zones.get_cards(zone).enumerate().filter(|&(_, card)| card == cards[index]);
            copies.nth(earlier_count).map(|(position, _)| position).ok_or(ZoneError::MissingCard)
        };
        (0..cards.len()).try_for_each(|index| find_copy(self, index).map(drop))?;
        let audience = audience.into().into();
        let zone_index = self.find_or_add_zone(zone);
        for index in 0..cards.len() {
            let position = find_copy(self, index)?;
            self.layout.reveal(zone_index, position..position + 1, audience);
        }
        Ok(())
    }

    /// Shows the card at `index` to `audience`, and returns it. In an unordered zone, a viewer that is shown equal cards one
    /// after another cannot tell that they are two.
    ///
    /// # Errors
    /// If `zone` has no card at `index`.
    pub fn reveal_at(
        &mut self,
        zone: Z,
        mut index: usize,
        audience: impl Into<Audience>,
    ) -> Result<C, ZoneError> {
        let zone_index = self.check_index(zone, index)?;
        let card = self.get_card(self.layout.get_slots(zone_index)[index].kind);
        if !zone.is_ordered() {
            index = self.find_card(zone, card)?;
        }
        self.layout.reveal(zone_index, index..index + 1, audience.into().into());
        Ok(card)
    }

    /// Tells everyone that no card that is now in `zone` satisfies `is_excluded`, as a void or a missed guess does.
    ///
    /// # Errors
    /// If one does.
    pub fn exclude(
        &mut self,
        zone: Z,
        is_excluded: impl FnMut(C) -> bool,
    ) -> Result<(), ZoneError> {
        let zone_index = self.find_or_add_zone(zone);
        self.layout.exclude(zone_index, 0..self.count_cards(zone), self.select_kinds(is_excluded))
    }

    /// Tells everyone that the card at `index` of an ordered `zone` does not satisfy `is_excluded`.
    ///
    /// # Errors
    /// If it does, if there is no such card, or if `zone` is unordered.
    pub fn exclude_at(
        &mut self,
        zone: Z,
        index: usize,
        is_excluded: impl FnMut(C) -> bool,
    ) -> Result<(), ZoneError> {
        if !zone.is_ordered() {
            return Err(ZoneError::Unordered);
        }
        let zone_index = self.check_index(zone, index)?;
        self.layout.exclude(zone_index, index..index + 1, self.select_kinds(is_excluded))
    }

    fn select_kinds(&self, mut is_selected: impl FnMut(C) -> bool) -> KindSet {
        self.kinds.iter().rfold(0, |kinds, &card| kinds << 1 | KindSet::from(is_selected(card)))
    }
}
