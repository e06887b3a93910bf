//! Runs each ranking on every flush and every combination of ranks, for `src/poker/lookup.rs`.

use std::{env, fmt::Debug, fs, path::Path};

use crate::{
    hash::{Masks, PerfectHash, card_count, unsuited_hands},
    layout::{BEST_CARDS, FLUSH_SHIFT, MAX_CARDS, RANKS, SLOTS},
    omaha,
    other_rankings::{self, Ranked},
};

/// A ranking in 16 bits: each different hand has a number from 1 up, and the greater wins.
pub(crate) struct Numbered {
    /// By the slot of a hand's ranks.
    pub(crate) unsuited: Vec<u16>,
    /// By the mask of a suit that has five to seven cards.
    flushes: Vec<u16>,
    /// By number.
    faces: Vec<u32>,
}

pub(crate) fn write() {
    let hands = unsuited_hands();
    let hash = PerfectHash::new(&hands);
    save("weights", &hash.weights);
    save("suit_shares", &suit_shares(&hash));
    save("offsets", &hash.offsets);
    write_high(&hands, &hash);

    let numbered = |name, ranking, fewest_cards| {
        let hands = &hands[hands.partition_point(|&masks| card_count(masks) < fewest_cards)..];
        write_numbered(name, ranking, hands, &hash)
    };
    let high = numbered("numbered_high", other_rankings::high, BEST_CARDS);
    let ace_to_five = numbered("ace_to_five", other_rankings::ace_to_five, BEST_CARDS);
    numbered("deuce_to_seven", other_rankings::deuce_to_seven, BEST_CARDS);
    // Its hands are also scored before the flop.
    numbered("short_deck", other_rankings::short_deck, 0);
    omaha::write(&high, &ace_to_five, &hash);
}

fn suit_shares(hash: &PerfectHash) -> Vec<u64> {
    let share = |(mask, &key): (u64, &u32)| {
        let cards = u64::from(mask.count_ones());
        let flush = if cards >= BEST_CARDS as u64 { mask } else { 0 };
        (u64::from(key) << u32::BITS) | (flush << FLUSH_SHIFT) | cards
    };
    (0..).zip(&hash.keys).map(share).collect()
}

/// The high ranking has its strengths whole, as batches compute them.
fn write_high(hands: &[Masks], hash: &PerfectHash) {
    let mut unsuited = vec![0; SLOTS];
    for &masks in hands {
        unsuited[hash.slot(hash.key(masks))] = other_rankings::high(masks).face;
    }
    let mut flushes = vec![0; 1 << RANKS];
    for mask in flush_masks() {
        flushes[usize::from(mask)] = other_rankings::high([mask, 0, 0, 0]).face;
    }
    save("high_unsuited", &unsuited);
    save("high_flushes", &flushes);
}

fn write_numbered(
    name: &str,
    ranking: fn(Masks) -> Ranked,
    hands: &[Masks],
    hash: &PerfectHash,
) -> Numbered {
    let numbered = Numbered::new(ranking, hands, hash);
    save(&format!("{name}_unsuited"), &numbered.unsuited);
    save(&format!("{name}_flushes"), &numbered.flushes);
    save(&format!("{name}_faces"), &numbered.faces);
    numbered
}

/// In ascending order, so each comes after all of its parts.
fn flush_masks() -> impl Iterator<Item = u16> {
    (0..1_u16 << RANKS)
        .filter(|mask| (BEST_CARDS..=MAX_CARDS).contains(&(mask.count_ones() as usize)))
}

pub(crate) fn ranks_in(mask: u16) -> impl Iterator<Item = usize> {
    (0..RANKS).filter(move |rank| mask & (1 << rank) != 0)
}

impl Numbered {
    /// A hand of more than five cards is as good as the best that is left when one card is dropped.
    fn new(ranking: fn(Masks) -> Ranked, hands: &[Masks], hash: &PerfectHash) -> Self {
        let (small, large) =
            hands.split_at(hands.partition_point(|&masks| card_count(masks) <= BEST_CARDS));
        let flushes = flush_masks().map(|mask| [mask, 0, 0, 0]);
        let small_flushes = flushes.filter(|&masks| card_count(masks) == BEST_CARDS);
        let mut different: Vec<Ranked> =
            small.iter().copied().chain(small_flushes).map(ranking).collect();
        different.sort();
        different.dedup();
        let number =
            |masks| different.binary_search(&ranking(masks)).expect("it is listed") as u16 + 1;

        let mut unsuited = vec![0; SLOTS];
        for &masks in small {
            unsuited[hash.slot(hash.key(masks))] = number(masks);
        }
        for &masks in large {
            let key = hash.key(masks);
            let without = |rank: usize| unsuited[hash.slot(key.wrapping_sub(hash.weights[rank]))];
            let [a, b, c, d] = masks;
            unsuited[hash.slot(key)] = ranks_in(a | b | c | d).map(without).fold(0, u16::max);
        }

        let mut flushes = vec![0; 1 << RANKS];
        for mask in flush_masks() {
            let without = |rank: usize| flushes[usize::from(mask ^ (1 << rank))];
            flushes[usize::from(mask)] = match mask.count_ones() as usize {
                BEST_CARDS => number([mask, 0, 0, 0]),
                _ => ranks_in(mask).map(without).fold(0, u16::max),
            };
        }
        let faces = [0].into_iter().chain(different.iter().map(|ranked| ranked.face)).collect();
        Self { unsuited, flushes, faces }
    }
}

pub(crate) fn save(name: &str, table: &[impl Debug]) {
    let folder = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    let path = Path::new(&folder).join(name).with_extension("rs");
    fs::write(path, format!("{table:?}")).expect("OUT_DIR is writable");
}
