use std::collections::{BTreeSet, HashSet};

use playing_cards::{
    Card, CardSet, Rank, Suit,
    poker::{Hand, Strength, strengths},
};

use crate::oracle;

/// Scores every hand of `size` cards singly and in batches. Gives the number in each category from
/// the worst up, and the different strengths.
fn census(size: usize) -> ([u32; 9], BTreeSet<Strength>) {
    let mut hands = CardSet::FULL.combinations(size).map(|cards| Hand::try_from(cards).unwrap());
    let mut counts = [0; 9];
    let mut different = HashSet::new();
    let mut out = Vec::new();
    loop {
        let batch: Vec<_> = hands.by_ref().take(1 << 12).collect();
        strengths(&batch, &mut out);
        assert_eq!(out.len(), batch.len());
        if batch.is_empty() {
            return (counts, BTreeSet::from_iter(different));
        }
        for (hand, &strength) in batch.iter().zip(&out) {
            assert_eq!(hand.strength(), strength, "{hand}");
            counts[strength.category() as usize] += 1;
            different.insert(strength);
        }
    }
}

#[test]
fn of_five_cards_is_counted_in_its_category() {
    let (counts, different) = census(5);
    assert_eq!(counts, [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40]);
    assert_eq!(different.len(), 7_462);
}

#[test]
#[ignore = "run it in release mode, with the feature `simd`"]
fn of_seven_cards_is_counted_in_its_category() {
    let (counts, different) = census(7);
    assert_eq!(counts[..5], [23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020]);
    assert_eq!(counts[5..], [4_047_644, 3_473_184, 224_848, 41_584]);
    assert_eq!(different.len(), 4_824);
}

/// One hand for each combination of up to seven ranks. The suits take turns, so none is a flush.
fn unsuited() -> Vec<CardSet> {
    Rank::ALL.into_iter().fold(vec![CardSet::EMPTY], |hands, rank| {
        let grow = |hand: CardSet| {
            std::iter::successors(Some(hand), move |&more| {
                let card = Card::new(rank, Suit::ALL[more.len() % 4]);
                (more.len() < Hand::MAX_LEN && !more.contains(card)).then(|| more | card.into())
            })
        };
        hands.into_iter().flat_map(grow).collect()
    })
}

#[test]
fn of_any_ranks_or_any_flush_is_ordered_as_the_oracle_orders_it() {
    let unsuited = unsuited();
    assert_eq!(unsuited.len(), 76_155);
    let flushes = (5..=7).flat_map(|size| CardSet::of_suit(Suit::Spades).combinations(size));
    let hands = unsuited.into_iter().chain(flushes).map(|cards| Hand::try_from(cards).unwrap());
    let hands = Vec::from_iter(hands);
    let mut out = Vec::new();
    strengths(&hands, &mut out);
    for (hand, &strength) in hands.iter().zip(&out) {
        assert_eq!(hand.strength(), strength, "{hand}");
        assert_eq!(oracle::claimed(strength), oracle::best(hand.cards()), "{hand}");
    }
    let ascending = BTreeSet::from_iter(out).into_iter().map(oracle::claimed);
    assert!(ascending.is_sorted_by(|worse, better| worse < better));
}
