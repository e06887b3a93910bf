use std::collections::HashSet;

use playing_cards::{Card, CardSet, Rank, Suit};

use crate::card;

fn set(text: &str) -> CardSet {
    text.parse().unwrap()
}

#[test]
fn has_the_set_operations() {
    let a = set("Ah Kc");
    let b = set("Kc 5d");
    assert_eq!([a | b, a & b, a ^ b, a - b], ["Ah 5d Kc", "Kc", "Ah 5d", "Ah"].map(set));
    assert_eq!(((!a).len(), !a | a), (50, CardSet::FULL));
    assert!(a.is_subset(a | b) && !a.is_subset(b) && a.is_disjoint(b - a) && !a.is_disjoint(b));
    assert_eq!(CardSet::of_rank(Rank::King), set("Kh Kd Ks Kc"));
    assert!(CardSet::of_suit(Suit::Clubs).iter().eq(Card::ALL[39..].iter().copied()));
    assert!(CardSet::FULL.iter().eq(Card::ALL));
}

#[test]
fn holds_a_card_once() {
    let mut cards = CardSet::EMPTY;
    let ace = card("As");
    assert!(cards.insert(ace) && !cards.insert(ace) && cards.contains(ace));
    assert_eq!(cards, CardSet::from_iter([ace, ace]));
    assert!(cards.remove(ace) && !cards.remove(ace) && cards.is_empty());
}

#[test]
fn lists_each_combination_once() {
    let pool = set("Ah 2h Kh 7d As Qc Kc");
    for (size, count) in [1, 7, 21, 35, 35, 21, 7, 1, 0].into_iter().enumerate() {
        let all = Vec::from_iter(pool.combinations(size));
        assert!(all.iter().all(|part| part.len() == size && part.is_subset(pool)));
        assert_eq!((all.len(), HashSet::<_>::from_iter(&all).len()), (count, count));
    }
    let counts = [0, 51, 52, usize::MAX].map(|size| CardSet::FULL.combinations(size).count());
    assert_eq!(counts, [1, 52, 1, 0]);
    assert!(CardSet::EMPTY.combinations(0).eq([CardSet::EMPTY]));
}
