//! What one viewer knows of [`Zones`], and the way back.

use alloc::vec::Vec;

use super::{MAX_KIND_COUNT, ViewError, Zone, Zones, layout::Slot, resample::HiddenFlags};
use crate::{
    hidden::{
        Audience,
        audience::AudienceMask,
        sampler::{KindList, KindSet, contains_kind},
    },
    random::Rng,
    seats::Viewer,
};

/// What one viewer knows of [`Zones`], as plain data.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ZonesView<Z, C> {
    /// The zones. [`Zones::to_view`] lists those that have cards, sorted.
    pub zones: Vec<ZoneView<Z, C>>,
}

/// What one viewer knows of one zone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ZoneView<Z, C> {
    /// The zone.
    pub zone: Z,
    /// Each card from the bottom up, or `None` if it is unknown. An unordered zone has its known cards first, sorted.
    pub cards: Vec<Option<KnownCard<C>>>,
    /// What the cards are not, in runs from the bottom up. Cards after the last run can be anything. In an unordered zone,
    /// the runs do not say which of its cards they cover, and each excludes a subset of the one before.
    pub exclusions: Vec<Exclusion<C>>,
}

/// A card that the viewer knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct KnownCard<C> {
    /// The card.
    pub card: C,
    /// Who knows it. Only the referee is told which other seats have seen a card that is not public.
    pub audience: Audience,
}

/// Some cards of a zone that are publicly known to be none of `cards`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Exclusion<C> {
    /// How many cards it covers.
    pub count: usize,
    /// What they are not.
    pub cards: Vec<C>,
}

impl<Z: Zone, C: Copy + Ord> ZonesView<Z, C> {
    /// Returns the number of cards in `zone`, known or not.
    pub fn count_cards(&self, zone: Z) -> usize {
        self.find_zone(zone).map_or(0, |view| view.cards.len())
    }

    /// Returns the cards of `zone` that the viewer knows.
    pub fn get_known_cards(&self, zone: Z) -> impl Iterator<Item = C> {
        let cards = self.find_zone(zone).into_iter().flat_map(|view| &view.cards);
        cards.flatten().map(|known| known.card)
    }

    /// Whether an exclusion rules `card` out for every card of `zone`.
    pub fn is_excluded(&self, zone: Z, card: C) -> bool {
        self.find_zone(zone).is_none_or(|view| {
            let runs = view.exclusions.iter().filter(|run| run.cards.contains(&card));
            runs.map(|run| run.count).fold(0, usize::saturating_add) == view.cards.len()
        })
    }

    fn find_zone(&self, zone: Z) -> Option<&ZoneView<Z, C>> {
        self.zones.iter().find(|view| view.zone == zone)
    }
}

impl<Z: Zone, C: Copy + Ord> Zones<Z, C> {
    /// Returns what `viewer` knows. The referee's view describes everything.
    pub fn to_view(&self, viewer: Viewer) -> ZonesView<Z, C> {
        let mut zones = Vec::with_capacity(self.zones.len());
        for (index, &zone) in self.zones.iter().enumerate() {
            let slots = self.layout.get_slots(index);
            if slots.is_empty() {
                continue;
            }
            let mut cards: Vec<_> = slots.iter().map(|slot| self.view_slot(slot, viewer)).collect();
            if !zone.is_ordered() {
                cards.sort_by_key(Option::is_none);
            }
            let sets = self.layout.exclusions.list(slots, zone.is_ordered());
            zones.push(ZoneView { zone, cards, exclusions: self.view_exclusions(&sets) });
        }
        zones.sort_unstable_by_key(|view| view.zone);
        ZonesView { zones }
    }

    fn view_slot(&self, slot: &Slot, viewer: Viewer) -> Option<KnownCard<C>> {
        let known_by = Audience::from(slot.known_by);
        // Whether another seat still knows a card can depend on a card that the viewer does not know.
        let audience = match (viewer, known_by) {
            (Viewer::Seat(seat), Audience::Seats(_)) => seat.into(),
            _ => known_by,
        };
        known_by.includes(viewer).then(|| KnownCard { card: self.get_card(slot.kind), audience })
    }

    fn view_exclusions(&self, sets: &[KindSet]) -> Vec<Exclusion<C>> {
        let end = sets.iter().rposition(|&set| set != 0).map_or(0, |last| last + 1);
        let view_run = |run: &[KindSet]| {
            let kinds = (0..self.kinds.len() as u8).filter(|&kind| contains_kind(run[0], kind));
            Exclusion { count: run.len(), cards: kinds.map(|kind| self.get_card(kind)).collect() }
        };
        sets[..end].chunk_by(|one, other| one == other).map(view_run).collect()
    }

    /// Checks `view`, and deals the cards of `deck` that it does not show. Each way to put them in the unknown positions
    /// that satisfies the exclusions is equally likely.
    ///
    /// # Errors
    /// If no arrangement of `deck` has this view.
    pub fn determinize(
        deck: impl IntoIterator<Item = C>,
        view: &ZonesView<Z, C>,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<Self, ViewError> {
        let mut zones = Self::empty();
        let deck = zones.index_deck(deck)?;
        let found = view.zones.iter().map(|zone| zone.cards.len()).sum();
        if found != deck.len() {
            return Err(ViewError::CardCount { found, expected: deck.len() });
        }
        let mut is_hidden = HiddenFlags::new();
        for zone_view in &view.zones {
            zones.push_zone(zone_view, &mut is_hidden)?;
        }
        let pool = subtract_shown(&deck, &zones.layout.slots, &is_hidden)?;
        zones.layout.deal_hidden(pool, &is_hidden, rng)?;
        Ok(zones)
    }

    /// Redraws the cards that `viewer` does not know, as [`determinize`](Self::determinize) would. Unlike that, it keeps
    /// the marks of what the other seats have seen.
    ///
    /// # Errors
    /// [`ViewError::TooComplex`], and then nothing has changed.
    pub fn resample(
        &mut self,
        viewer: Viewer,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<(), ViewError> {
        let is_unknown = |slot: &Slot| !Audience::from(slot.known_by).includes(viewer);
        let slots = &self.layout.slots;
        let is_hidden: HiddenFlags = slots.iter().map(is_unknown).collect();
        let mut pool: KindList =
            slots.iter().filter(|slot| is_unknown(slot)).map(|slot| slot.kind).collect();
        pool.sort_unstable();
        Ok(self.layout.deal_hidden(pool, &is_hidden, rng)?)
    }

    fn push_zone(
        &mut self,
        view: &ZoneView<Z, C>,
        is_hidden: &mut HiddenFlags,
    ) -> Result<(), ViewError> {
        if self.zones.contains(&view.zone) {
            return Err(ViewError::DuplicateZone);
        }
        let start = self.layout.slots.len();
        let zone_audience = AudienceMask::from(view.zone.get_audience());
        for known in &view.cards {
            let slot = match *known {
                Some(KnownCard { card, audience }) => {
                    Slot::new(self.find_kind(card)?, zone_audience.union(audience.into()))
                }
                None => Slot::new(0, zone_audience),
            };
            self.layout.slots.push(slot);
        }
        is_hidden.extend(view.cards.iter().map(Option::is_none));
        self.add_zone(view.zone);

        let mut indices = start..self.layout.slots.len();
        let mut previous_kinds = KindSet::MAX;
        for run in &view.exclusions {
            let mut kinds = 0;
            for &card in &run.cards {
                kinds |= 1 << self.find_kind(card)?;
            }
            let is_nested = kinds & !previous_kinds == 0;
            if run.count > indices.len() || !(view.zone.is_ordered() || is_nested) {
                return Err(ViewError::InvalidExclusions);
            }
            for index in indices.by_ref().take(run.count) {
                self.layout.set_exclusion(index, kinds);
            }
            previous_kinds = kinds;
        }
        Ok(())
    }

    fn find_kind(&self, card: C) -> Result<u8, ViewError> {
        self.kinds.binary_search(&card).map(|kind| kind as u8).or(Err(ViewError::UnknownCard))
    }
}

/// Returns the cards of `deck` that no shown slot has, sorted.
fn subtract_shown(deck: &[u8], slots: &[Slot], is_hidden: &[bool]) -> Result<KindList, ViewError> {
    let mut shown_counts = [0_u16; MAX_KIND_COUNT];
    for (slot, &is_hidden) in slots.iter().zip(is_hidden) {
        shown_counts[usize::from(slot.kind)] += u16::from(!is_hidden);
    }
    let mut pool = KindList::new();
    for &kind in deck {
        match &mut shown_counts[usize::from(kind)] {
            0 => pool.push(kind),
            count => *count -= 1,
        }
    }
    if shown_counts.iter().any(|&count| count > 0) {
        return Err(ViewError::TooManyCopies);
    }
    Ok(pool)
}
