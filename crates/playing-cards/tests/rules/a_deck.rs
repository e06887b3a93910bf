use std::{collections::HashMap, hint::black_box, iter};

use playing_cards::*;

use crate::{card, deck};

const FULL: TooManyCards = TooManyCards { max: MAX_DECK_LEN };

#[test]
fn opens_with_52_different_cards_in_order() {
    let mut deck = Deck::new();
    assert!(deck.len() == 52 && !deck.is_empty() && deck.cards().is_sorted_by(|a, b| a < b));
    assert_eq!(deck, Pack::Standard.deck());
    assert_eq!([deck.peek(), deck.draw(), deck.peek()], ["Ah", "Ah", "2h"].map(card).map(Some));
    assert_eq!(deck.len(), 51);
}

#[test]
fn gives_none_when_empty() {
    let mut deck = deck("");
    let rng = &mut SeededRng::new(1);
    deck.shuffle(rng);
    assert_eq!([deck.peek(), deck.draw(), deck.draw_random(rng)], [None; 3]);
}

#[test]
fn deals_round_the_table() {
    let mut stock = deck("Ah 2h 3h 4h 5h 6h 7h");
    assert_eq!(Vec::from_iter(stock.deal(3, 2).unwrap()), ["Ah 4h", "2h 5h", "3h 6h"].map(deck));
    assert_eq!(Vec::from_iter(stock.deal(2, 0).unwrap()), ["", ""].map(deck));
    assert_eq!(stock.deal(0, usize::MAX).unwrap().len(), 0);
    assert_eq!(stock, deck("7h"));
}

#[test]
fn takes_nothing_when_asked_for_too_much() {
    let mut stock = deck("Ah 2h 3h");
    let rng = &mut SeededRng::new(1);
    let short = |wanted| Some(NotEnoughCards { wanted, held: 3 });
    assert_eq!(stock.draw_many(4).err(), short(4));
    assert_eq!(stock.draw_shuffled(rng, 4).err(), short(4));
    assert_eq!(stock.cut(4).err(), short(4));
    assert_eq!(stock.deal(2, 2).err(), short(4));
    assert_eq!(stock.deal(2, usize::MAX).err(), short(usize::MAX));
    assert_eq!((stock, &*rng), (deck("Ah 2h 3h"), &SeededRng::new(1)));
}

#[test]
fn sorts_by_rank_or_suit_with_jokers_last() {
    let mut hand: Deck<CardOrJoker> = "Kh BJ 2c Ac RJ 2h 2h".parse().unwrap();
    hand.sort_by_rank();
    assert_eq!(hand.to_string(), "Ac 2h 2h 2c Kh RJ BJ");
    hand.sort_by_suit();
    assert_eq!(hand.to_string(), "2h 2h Kh Ac 2c RJ BJ");
}

#[test]
fn comes_in_other_packs() {
    let hearts = |pack: Pack| {
        let deck = pack.deck();
        assert!(deck.cards().is_sorted());
        let hearts = deck.cards().iter().filter(|card| card.suit() == Suit::Hearts);
        format!("{} {}", deck.len(), hearts.map(|card| card.rank().letter()).collect::<String>())
    };
    assert_eq!(
        Pack::ALL.map(hearts),
        ["52 A23456789TJQK", "36 A6789TJQK", "32 A789TJQK", "24 A9TJQK", "48 AA99TTJJQQKK"]
    );
    assert_eq!(Pack::Standard.shoe(6).unwrap().cards(), Card::ALL.repeat(6));
    assert_eq!(deck("Ah").with_jokers(3).unwrap().to_string(), "Ah RJ BJ RJ");
}

#[test]
fn refuses_to_pass_its_limit() {
    assert_eq!(Pack::Euchre.shoe(usize::MAX), Err(FULL));
    assert_eq!(Deck::new().with_jokers(usize::MAX), Err(FULL));
    assert_eq!(Deck::from_cards(iter::repeat(card("Ah"))), Err(FULL));
    assert_eq!("Ah".repeat(MAX_DECK_LEN + 1).parse::<Deck>(), Err(FULL.into()));
    let mut full = deck(&"Ah".repeat(MAX_DECK_LEN));
    let king = &[card("Kc")];
    assert_eq!([full.put_on_top(king), full.put_underneath(king)], [Err(FULL); 2]);
    assert!(full.cards() == [card("Ah"); MAX_DECK_LEN]);
}

#[test]
fn makes_every_random_outcome_equally_likely() {
    let rng = &mut SeededRng::new(1);
    let mut check = |outcomes: usize, draw: fn(&mut Deck, &mut SeededRng) -> Vec<Card>| {
        let mut counts = HashMap::new();
        for _ in 0..outcomes * 1000 {
            *counts.entry(draw(&mut deck("Ah 2h 3h 4h"), rng)).or_insert(0) += 1;
        }
        // Five standard deviations.
        assert!(counts.values().all(|count| (840..1160).contains(count)), "{counts:?}");
    };
    check(4, |deck, rng| Vec::from_iter(deck.draw_random(rng)));
    check(12, |deck, rng| deck.draw_shuffled(rng, 2).unwrap().to_vec());
    check(24, |deck, rng| {
        deck.shuffle(rng);
        deck.cards().to_vec()
    });
}

/// Seeded games depend on these values, so they must never change.
#[test]
fn deals_the_same_from_a_seed_in_every_release() {
    let mut stock = Deck::new();
    let rng = &mut SeededRng::new(7);
    stock.shuffle(rng);
    let mut drawn = stock.draw_many(3).unwrap().to_vec();
    drawn.extend(stock.draw_random(rng));
    drawn.extend(stock.draw_shuffled(rng, 3).unwrap());
    assert_eq!(drawn, deck("8c Jd 2c 7c Qd 8s Td").cards());
}

#[test]
fn opens_shuffles_and_deals_without_allocating() {
    let rng = &mut SeededRng::new(1);
    let mut play = |open: fn() -> Deck| {
        let counted = allocation_counter::measure(|| {
            let mut deck = black_box(open());
            deck.shuffle(rng);
            deck.cut(20).unwrap();
            deck.deal(4, 10).unwrap().for_each(|hand| drop(black_box(hand)));
            black_box(deck.draw_shuffled(rng, 3).unwrap());
            for _ in 0..200 {
                let card = deck.draw_random(rng).unwrap();
                deck.put_underneath(&[card]).unwrap();
            }
        });
        counted.count_total
    };
    assert_eq!([play(Deck::new), play(|| Pack::Standard.deck())], [0, 0]);
    assert_ne!(play(|| Pack::Standard.shoe(2).unwrap()), 0, "the counter must see a shoe");
}

#[test]
fn is_equal_to_another_only_with_the_same_cards_in_the_same_order() {
    let decks = ["As Ks", "Ks As", "As", ""].map(|text| text.parse::<Deck>().unwrap());
    assert!(decks[0] != decks[1] && decks[0] != decks[2] && decks[3].is_empty());
    let hasher = std::hash::RandomState::new();
    let [one, other] = [0, 1].map(|at| std::hash::BuildHasher::hash_one(&hasher, &decks[at]));
    assert_ne!(one, other);
}
