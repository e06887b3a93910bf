//! The container of a game's cards.

mod error;
mod exclusions;
mod layout;
mod moves;
mod resample;
mod reveal;
mod view;

use core::fmt;

use smallvec::SmallVec;

pub use self::{
    error::{ViewError, ZoneError},
    view::{Exclusion, KnownCard, ZoneView, ZonesView},
};
use self::{
    layout::{Layout, Segment, Slot},
    moves::Selection,
};
use super::{
    Audience,
    audience::AudienceMask,
    sampler::{KindList, KindSet},
};
use crate::random::{Rng, shuffle, up_to};

const MAX_CARD_COUNT: usize = 512;
const MAX_KIND_COUNT: usize = KindSet::BITS as usize;
const INLINE_CARD_COUNT: usize = 128;
const INLINE_ZONE_COUNT: usize = 64;

/// Where cards can be: a hand, a pile, the table. It is usually an enum, as in the example of [`Zones`].
pub trait Zone: Copy + Ord + fmt::Debug {
    /// Returns who sees every card in this zone.
    fn get_audience(self) -> Audience;

    /// Whether everyone can follow the positions of its cards, as in a pile. An unordered zone is like a hand that its
    /// owner rearranges in secret.
    fn is_ordered(self) -> bool;
}

/// Every card of a game, each in one [`Zone`], with who knows it.
///
/// A card is any small value, and equal cards are interchangeable. A deck has up to 512 cards, of which up to 128 are
/// different. Up to 128 cards in up to 64 zones, cloning and moving allocate nothing. Indices count from the bottom of a
/// zone, and an unordered zone lists its cards sorted.
///
/// ```
/// use tabletop_common::prelude::*;
///
/// #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
/// enum Area {
///     Stock,
///     Hand(Seat),
/// }
///
/// impl Zone for Area {
///     fn get_audience(self) -> Audience {
///         match self {
///             Area::Stock => Audience::NOBODY,
///             Area::Hand(owner) => owner.into(),
///         }
///     }
///
///     fn is_ordered(self) -> bool {
///         self == Area::Stock
///     }
/// }
///
/// let [ann, bo, ..] = Seat::ALL;
/// let deck = ['a', 'a', 'b', 'c', 'd'];
/// let rng = &mut SeededRng::new(1);
/// let mut zones = Zones::new(Area::Stock, deck)?;
/// zones.shuffle(Area::Stock, rng);
/// let card = zones.draw(Area::Stock, Area::Hand(ann))?;
/// assert_eq!(zones.to_view(bo.into()).get_known_cards(Area::Hand(ann)).count(), 0);
///
/// // Once Bo has peeked, every deal that fits his view gives Ann that card.
/// zones.reveal(Area::Hand(ann), bo);
/// let deal = Zones::determinize(deck, &zones.to_view(bo.into()), rng)?;
/// assert_eq!(deal.get_top(Area::Hand(ann)), Some(card));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # What a viewer remembers
///
/// A viewer never knows more than it saw. It remembers a card for as long as it can say which zone the card is in:
///
/// - A shuffle erases what was known of that zone, and its exclusions.
/// - When a card leaves an unordered zone unseen, a viewer forgets the cards that it knew there, since any may have left.
/// - When it sees a card leave, and knew an equal card there, it forgets that one.
/// - Exclusions are public. They travel with the cards that they were recorded for, and do not cover later draws.
#[derive(Clone)]
pub struct Zones<Z, C> {
    layout: Layout,
    /// The zone of each segment of `layout`.
    zones: SmallVec<Z, INLINE_ZONE_COUNT>,
    /// The different cards, sorted. A kind is an index into this.
    kinds: SmallVec<C, MAX_KIND_COUNT>,
}

impl<Z: Zone, C: Copy + Ord> Zones<Z, C> {
    /// Puts all of `deck` in `zone`, sorted. Everyone knows that order until a shuffle.
    ///
    /// # Errors
    /// If the deck is too large.
    pub fn new(zone: Z, deck: impl IntoIterator<Item = C>) -> Result<Self, ZoneError> {
        let mut zones = Self::empty();
        let kinds = zones.index_deck(deck)?;
        zones
            .layout
            .slots
            .extend(kinds.iter().map(|&kind| Slot::new(kind, AudienceMask::EVERYONE)));
        zones.add_zone(zone);
        Ok(zones)
    }

    /// Returns the cards of `zone` from the bottom up, whoever knows them.
    #[inline]
    pub fn get_cards(
        &self,
        zone: Z,
    ) -> impl DoubleEndedIterator<Item = C> + ExactSizeIterator + Clone {
        let kinds = &self.kinds[..];
        self.get_slots(zone).iter().map(move |slot| kinds[usize::from(slot.kind)])
    }

    /// Returns the last of [`get_cards`](Self::get_cards).
    pub fn get_top(&self, zone: Z) -> Option<C> {
        self.get_cards(zone).next_back()
    }

    /// Returns the number of cards in `zone`.
    #[inline]
    pub fn count_cards(&self, zone: Z) -> usize {
        self.get_slots(zone).len()
    }

    /// Whether `zone` has `card`.
    pub fn contains(&self, zone: Z, card: C) -> bool {
        self.find_card(zone, card).is_ok()
    }

    /// Puts every card back in `zone`, as [`new`](Self::new) does.
    pub fn gather(&mut self, zone: Z) {
        self.zones.clear();
        self.layout.segments.clear();
        self.layout.exclusions.clear();
        let index = self.add_zone(zone);
        self.layout.reset(index, AudienceMask::EVERYONE);
    }

    /// Shuffles `zone`. The result does not depend on its previous order.
    pub fn shuffle(&mut self, zone: Z, rng: &mut (impl Rng + ?Sized)) {
        let index = self.find_or_add_zone(zone);
        self.layout.reset(index, zone.get_audience().into());
        if zone.is_ordered() {
            shuffle(rng, self.layout.get_slots_mut(index));
        }
    }

    /// Moves the top card of `from` to the top of `to`, and returns it.
    ///
    /// # Errors
    /// If `from` is empty, or has no top because it is unordered. Use [`move_random`](Self::move_random) there.
    pub fn draw(&mut self, from: Z, to: Z) -> Result<C, ZoneError> {
        let card_count = self.count_cards(from);
        if card_count > 1 && !from.is_ordered() {
            return Err(ZoneError::Unordered);
        }
        self.move_at(from, card_count.saturating_sub(1), to)
    }

    /// Moves the top `count` cards of `from` together.
    ///
    /// # Errors
    /// If `from` has fewer cards, or is unordered.
    pub fn deal(&mut self, from: Z, to: Z, count: usize) -> Result<(), ZoneError> {
        if !from.is_ordered() {
            return Err(ZoneError::Unordered);
        }
        if count > self.count_cards(from) {
            return Err(ZoneError::MissingCard);
        }
        let [source, target] = [from, to].map(|zone| self.find_or_add_zone(zone));
        self.layout.move_top(source, count, target);
        Ok(())
    }

    /// Moves every card of `from` to the top of `to`. Those of an unordered zone arrive sorted, so shuffle a pile whose
    /// order must not be guessed.
    pub fn move_all(&mut self, from: Z, to: Z) {
        let [source, target] = [from, to].map(|zone| self.find_or_add_zone(zone));
        self.layout.move_top(source, self.count_cards(from), target);
    }

    /// Moves `card` to the top of `to`. Only the audiences of the two zones see which card it is.
    ///
    /// # Errors
    /// If `from` does not have `card`.
    #[inline]
    pub fn move_card(&mut self, from: Z, card: C, to: Z) -> Result<(), ZoneError> {
        self.move_one(from, self.find_card(from, card)?, to, Selection::FaceDown).map(drop)
    }

    /// Moves `card` to the top of `to`, and shows it to everyone.
    ///
    /// # Errors
    /// If `from` does not have `card`.
    pub fn move_card_face_up(&mut self, from: Z, card: C, to: Z) -> Result<(), ZoneError> {
        self.move_one(from, self.find_card(from, card)?, to, Selection::FaceUp).map(drop)
    }

    /// Moves the card at `index` to the top of `to`, and returns it. If `from` is ordered, everyone sees the index.
    ///
    /// # Errors
    /// If `from` has no card at `index`.
    pub fn move_at(&mut self, from: Z, index: usize, to: Z) -> Result<C, ZoneError> {
        self.move_one(from, index, to, Selection::Index)
    }

    /// Moves a random card as [`move_at`](Self::move_at) does, and returns it.
    ///
    /// # Errors
    /// If `from` is empty.
    pub fn move_random(
        &mut self,
        from: Z,
        to: Z,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<C, ZoneError> {
        let max_index = self.count_cards(from).checked_sub(1).ok_or(ZoneError::MissingCard)?;
        self.move_at(from, up_to(rng, max_index as u32) as usize, to)
    }

    /// Moves the top card of an ordered `zone` down to `index`, in everyone's sight. An index of 0 is the bottom.
    ///
    /// # Errors
    /// If `zone` has no card at `index`, or is unordered.
    pub fn move_top_to(&mut self, zone: Z, index: usize) -> Result<(), ZoneError> {
        if !zone.is_ordered() {
            return Err(ZoneError::Unordered);
        }
        let zone_index = self.check_index(zone, index)?;
        self.layout.get_slots_mut(zone_index)[index..].rotate_right(1);
        Ok(())
    }

    /// Exchanges all cards of two zones.
    pub fn swap(&mut self, first: Z, second: Z) {
        let [first, second] = [first, second].map(|zone| self.find_or_add_zone(zone));
        self.layout.swap_segments(first, second);
        self.zones.swap(first, second);
    }

    fn empty() -> Self {
        Self { layout: Layout::new(), zones: SmallVec::new(), kinds: SmallVec::new() }
    }

    /// Sets `kinds`, and returns the kind of each card of `deck`, sorted.
    fn index_deck(&mut self, deck: impl IntoIterator<Item = C>) -> Result<KindList, ZoneError> {
        self.kinds.extend(deck.into_iter().take(MAX_CARD_COUNT + 1));
        if self.kinds.len() > MAX_CARD_COUNT {
            return Err(ZoneError::TooManyCards);
        }
        self.kinds.sort_unstable();
        let mut kinds = KindList::new();
        for (kind, copies) in self.kinds.chunk_by(|one, other| one == other).enumerate() {
            if kind == MAX_KIND_COUNT {
                return Err(ZoneError::TooManyKinds);
            }
            kinds.extend(copies.iter().map(|_| kind as u8));
        }
        self.kinds.dedup();
        Ok(kinds)
    }

    #[inline]
    fn get_card(&self, kind: u8) -> C {
        self.kinds[usize::from(kind)]
    }

    #[inline]
    fn find_zone(&self, zone: Z) -> Option<usize> {
        self.zones.iter().position(|&other| other == zone)
    }

    /// Adds a zone that has all slots after the last zone, and returns its index.
    fn add_zone(&mut self, zone: Z) -> usize {
        self.zones.push(zone);
        self.layout.segments.push(Segment {
            end: self.layout.slots.len() as u16,
            audience: zone.get_audience().into(),
            is_ordered: zone.is_ordered(),
        });
        self.zones.len() - 1
    }

    #[inline]
    fn find_or_add_zone(&mut self, zone: Z) -> usize {
        self.find_zone(zone).unwrap_or_else(|| self.add_zone(zone))
    }

    #[inline]
    fn get_slots(&self, zone: Z) -> &[Slot] {
        self.find_zone(zone).map_or_default(|index| self.layout.get_slots(index))
    }

    #[inline]
    fn find_card(&self, zone: Z, card: C) -> Result<usize, ZoneError> {
        self.get_cards(zone).position(|other| other == card).ok_or(ZoneError::MissingCard)
    }

    /// Returns the index of `zone`, if it has a card at `index`.
    #[inline]
    fn check_index(&self, zone: Z, index: usize) -> Result<usize, ZoneError> {
        let has_index = |&zone_index: &usize| index < self.layout.get_range(zone_index).len();
        self.find_zone(zone).filter(has_index).ok_or(ZoneError::MissingCard)
    }

    #[inline]
    fn move_one(
        &mut self,
        from: Z,
        index: usize,
        to: Z,
        selection: Selection,
    ) -> Result<C, ZoneError> {
        let source = self.check_index(from, index)?;
        let target = self.find_or_add_zone(to);
        let kind = self.layout.move_one(source, index, target, selection);
        Ok(self.get_card(kind))
    }
}

/// It shows no card, since a state can end up in a log.
impl<Z, C> fmt::Debug for Zones<Z, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Zones").finish_non_exhaustive()
    }
}
