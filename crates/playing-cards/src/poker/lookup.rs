//! The rankings as tables, which the build script makes: see `build/tables.rs`.
//!
//! A hand's *key* is the sum of a weight for each card's rank, so it does not depend on suits. A perfect
//! hash gives each key a *slot*, which is the same in the table of every ranking.

use super::layout::{BUCKETS, OMAHA_COLUMNS, RANK_BITS, RANKS, SLOTS, bucket, slot};

macro_rules! table {
    ($($name:literal),+) => {
        include!(concat!(env!("OUT_DIR"), "/", $($name,)+ ".rs"))
    };
}

/// A table with an entry for each mask of one suit.
pub(super) struct ByMask<T>([T; 1 << RANKS]);

impl<T: Copy> ByMask<T> {
    #[inline]
    pub(super) fn of(&self, mask: u16) -> T {
        self.0[usize::from(mask) % self.0.len()]
    }
}

/// A table with an entry for each combination of up to seven ranks.
pub(super) struct ByKey<T>([T; SLOTS]);

impl<T: Copy> ByKey<T> {
    #[inline]
    pub(super) fn of(&self, key: u32) -> T {
        self.0[slot(key, OFFSETS[bucket(key)])]
    }
}

pub(super) const WEIGHTS: [u32; RANKS] = table!("weights");
/// One suit's share of a hand, from the top: its key, its mask if it is a flush, and its number of cards.
pub(super) static SUIT_SHARES: ByMask<u64> = ByMask(table!("suit_shares"));
static OFFSETS: [u16; BUCKETS] = table!("offsets");

pub(super) static HIGH_UNSUITED: ByKey<u32> = ByKey(table!("high_unsuited"));
pub(super) static HIGH_FLUSHES: ByMask<u32> = ByMask(table!("high_flushes"));

// The other rankings number their hands from 1 up. A number's *face* has its category and ranks, in the
// format of a high strength.

pub(super) static SHORT_DECK_UNSUITED: ByKey<u16> = ByKey(table!("short_deck_unsuited"));
pub(super) static SHORT_DECK_FLUSHES: ByMask<u16> = ByMask(table!("short_deck_flushes"));
pub(super) static SHORT_DECK_FACES: &[u32] = &table!("short_deck_faces");

pub(super) static DEUCE_TO_SEVEN_UNSUITED: ByKey<u16> = ByKey(table!("deuce_to_seven_unsuited"));
pub(super) static DEUCE_TO_SEVEN_FLUSHES: ByMask<u16> = ByMask(table!("deuce_to_seven_flushes"));
pub(super) static DEUCE_TO_SEVEN_FACES: &[u32] = &table!("deuce_to_seven_faces");

pub(super) static ACE_TO_FIVE_UNSUITED: ByKey<u16> = ByKey(table!("ace_to_five_unsuited"));
pub(super) static ACE_TO_FIVE_FACES: &[u32] = &table!("ace_to_five_faces");

/// A row for each three ranks of a board, and a column for each two of a hand. SSE2 can take the greater
/// of signed numbers only.
pub(super) static OMAHA_HIGHS: &[[i16; OMAHA_COLUMNS]] = &table!("omaha_highs");
pub(super) static OMAHA_FACES: &[u32] = &table!("numbered_high_faces");
/// By three ranks in any order, and by two.
pub(super) static OMAHA_ROW_OF: [u16; 1 << (3 * RANK_BITS)] = table!("omaha_rows");
pub(super) static OMAHA_COLUMN_OF: [u8; 1 << (2 * RANK_BITS)] = table!("omaha_columns");
/// By the low ranks of a board, and then of a hand.
pub(super) static OMAHA_LOWS: [[u8; 256]; 256] = table!("omaha_lows");

#[cfg(test)]
#[test]
fn the_tables_stay_under_two_mebibytes() {
    let sizes = [
        size_of_val(&SUIT_SHARES),
        size_of_val(&OFFSETS),
        size_of_val(&HIGH_UNSUITED) + size_of_val(&HIGH_FLUSHES),
        size_of_val(&SHORT_DECK_UNSUITED)
            + size_of_val(&SHORT_DECK_FLUSHES)
            + size_of_val(SHORT_DECK_FACES),
        size_of_val(&DEUCE_TO_SEVEN_UNSUITED)
            + size_of_val(&DEUCE_TO_SEVEN_FLUSHES)
            + size_of_val(DEUCE_TO_SEVEN_FACES),
        size_of_val(&ACE_TO_FIVE_UNSUITED) + size_of_val(ACE_TO_FIVE_FACES),
        size_of_val(OMAHA_HIGHS) + size_of_val(OMAHA_FACES) + size_of_val(&OMAHA_LOWS),
        size_of_val(&OMAHA_ROW_OF) + size_of_val(&OMAHA_COLUMN_OF),
    ];
    let total: usize = sizes.iter().sum();
    assert!(total < 2 << 20, "{total} bytes");
}
