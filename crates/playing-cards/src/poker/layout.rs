//! The formats that the library and its build script share.
//!
//! A *mask* has one bit for each rank, from the two (bit 0) to the ace (bit 12). A strength is
//! `(category * CATEGORY_STEP + major) << 16 | minor`. The major mask has the ranks that make the
//! category, and the minor mask those that break ties. Masks compare as their ranks do.

pub(crate) const RANKS: usize = 13;
pub(crate) const SUITS: usize = 4;
pub(crate) const MAX_CARDS: usize = 7;
/// The cards that make a hand.
pub(crate) const BEST_CARDS: usize = 5;

/// Above every major mask, and small enough for nine categories to fit in 16 bits. The tenth, five of
/// a kind, has no room for a major mask.
pub(crate) const CATEGORY_STEP: u16 = 0x1c00;

/// Where the mask of a flush lies in a suit's share of a hand: see `lookup.rs`.
pub(crate) const FLUSH_SHIFT: u32 = 16;
/// The lowest bits of a hand's key are the number of its cards.
pub(crate) const COUNT_BITS: u32 = 3;
pub(crate) const BUCKETS: usize = 1 << 14;
/// How many slots the keys of one bucket are spread over, before its offset is added.
const SPREAD: usize = 1 << 15;
/// Every slot that a 16-bit offset can reach, so that look-ups need no bounds check.
pub(crate) const SLOTS: usize = SPREAD + (1 << 16);

/// The keys in one bucket share an offset, chosen so that no two strengths share a slot.
#[inline]
pub(crate) const fn bucket(key: u32) -> usize {
    (key >> (32 - BUCKETS.ilog2())) as usize
}

#[inline]
pub(crate) const fn slot(key: u32, offset: u16) -> usize {
    ((key >> COUNT_BITS) % SPREAD as u32 + offset as u32) as usize
}

/// The bits of a rank in an index of Omaha's tables.
pub(crate) const RANK_BITS: usize = 4;
/// The 91 combinations of two ranks, rounded up to whole vectors.
pub(crate) const OMAHA_COLUMNS: usize = 96;
/// A low is five of the eight ranks from the ace to the eight, and there are 56 such.
pub(crate) const LOW_RANKS: usize = 8;
pub(crate) const LOWS: u16 = 56;
