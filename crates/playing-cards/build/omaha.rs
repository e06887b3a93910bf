//! The tables of Omaha, which are those of the high and the ace-to-five rankings laid out another way.

use crate::{
    hash::PerfectHash,
    layout::{LOW_RANKS, LOWS, OMAHA_COLUMNS, RANK_BITS, RANKS},
    tables::{Numbered, ranks_in, save},
};

const LOW_MASKS: u16 = 1 << LOW_RANKS;

pub(crate) fn write(high: &Numbered, ace_to_five: &Numbered, hash: &PerfectHash) {
    let (pairs, columns) = combinations(2);
    let (triples, rows) = combinations(3);
    let mut highs = vec![[0; OMAHA_COLUMNS]; triples.len()];
    for (row, triple) in highs.iter_mut().zip(&triples) {
        for (cell, pair) in row.iter_mut().zip(&pairs) {
            let five = pair.iter().chain(triple).copied();
            let is_five_of_a_kind = five.clone().all(|rank| rank == pair[0]);
            if !is_five_of_a_kind {
                *cell = number_of(high, five, hash);
            }
        }
    }
    save("omaha_columns", &columns);
    save("omaha_rows", &rows);
    save("omaha_highs", &highs);
    save("omaha_lows", &lows(ace_to_five, hash));
}

fn number_of(ranking: &Numbered, ranks: impl Iterator<Item = usize>, hash: &PerfectHash) -> u16 {
    ranking.unsuited[hash.slot(ranks.map(|rank| hash.weights[rank]).fold(0, u32::wrapping_add))]
}

/// Every combination of `size` ranks, and for ranks that are packed in any order, the place of their combination.
fn combinations(size: usize) -> (Vec<Vec<usize>>, Vec<usize>) {
    let unpack = |packed: usize| {
        let mut ranks: Vec<usize> =
            (0..size).map(|place| (packed >> (RANK_BITS * place)) % (1 << RANK_BITS)).collect();
        ranks.sort();
        ranks
    };
    let by_packed: Vec<Vec<usize>> = (0..1 << (RANK_BITS * size)).map(unpack).collect();
    let mut different = by_packed.clone();
    different.retain(|ranks| ranks.iter().all(|&rank| rank < RANKS));
    different.sort();
    different.dedup();
    let places =
        by_packed.iter().map(|ranks| different.binary_search(ranks).unwrap_or(0)).collect();
    (different, places)
}

/// By the low ranks of the board and of the hand, with the ace at bit 0: the best low from 1 up, or 0.
fn lows(ace_to_five: &Numbered, hash: &PerfectHash) -> Vec<Vec<u16>> {
    let best_number = ace_to_five.unsuited.iter().copied().fold(0, u16::max);
    let mut low_of = vec![0; LOW_MASKS.into()];
    for five in parts(LOW_MASKS - 1, 5) {
        let ranks = ranks_in(five).map(|bit| (bit + RANKS - 1) % RANKS);
        low_of[usize::from(five)] = number_of(ace_to_five, ranks, hash) + LOWS - best_number;
    }

    let pairs_of: Vec<Vec<u16>> = (0..LOW_MASKS).map(|hand| parts(hand, 2)).collect();
    let mut lows = Vec::new();
    for board in 0..LOW_MASKS {
        let triples = parts(board, 3);
        // The best that each pair can do on this board.
        let mut with_pair = vec![0; LOW_MASKS.into()];
        for pair in parts(LOW_MASKS - 1, 2) {
            let fives = triples.iter().map(|triple| low_of[usize::from(pair | triple)]);
            with_pair[usize::from(pair)] = fives.fold(0, u16::max);
        }
        let best = |pairs: &Vec<u16>| {
            pairs.iter().map(|&pair| with_pair[usize::from(pair)]).fold(0, u16::max)
        };
        lows.push(pairs_of.iter().map(best).collect());
    }
    lows
}

fn parts(mask: u16, size: u32) -> Vec<u16> {
    (0..=mask).filter(|part| part & !mask == 0 && part.count_ones() == size).collect()
}
