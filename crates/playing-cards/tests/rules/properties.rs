use playing_cards::{
    poker::{Hand, strengths},
    *,
};
use proptest::{
    collection::vec,
    prelude::{Just, Strategy, any},
    prop_assert, prop_assert_eq, proptest,
    sample::{select, subsequence},
};
use tabletop_common::testkit::config;

use crate::oracle;

fn cards(most: usize) -> impl Strategy<Value = Vec<Card>> {
    vec(select(&Card::ALL[..]), 0..=most)
}

/// From two suits or from four, so that flushes are common.
fn hands() -> impl Strategy<Value = Hand> {
    select(vec![26, 52])
        .prop_flat_map(|pool| subsequence(&Card::ALL[..pool], 0..=Hand::MAX_LEN))
        .prop_map(|cards| Hand::new(&cards).unwrap())
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn a_hand_scores_as_the_oracle_scores_its_best_five(hand in hands()) {
        let five = hand.best_five();
        let score = oracle::best(hand.cards());
        prop_assert!(Hand::new(&five)?.cards().is_subset(hand.cards()));
        prop_assert_eq!(&oracle::score(&five), &score);
        prop_assert_eq!(oracle::claimed(hand.strength()), score);
    }

    #[test]
    fn no_suit_is_better_than_another(hand in hands(), suits in Just(Suit::ALL).prop_shuffle()) {
        let swap = |card: Card| Card::new(card.rank(), suits[card.suit() as usize]);
        let swapped = Hand::new(&hand.cards().iter().map(swap).collect::<Vec<_>>())?;
        prop_assert_eq!(swapped.strength(), hand.strength());
    }

    #[test]
    fn a_batch_of_any_length_scores_as_its_hands_do(hands in vec(hands(), 0..150), old in 0..150) {
        let mut out: Vec<_> = (0..old).map(|_| crate::hand("As").strength()).collect();
        strengths(&hands, &mut out);
        prop_assert_eq!(out, hands.into_iter().map(Hand::strength).collect::<Vec<_>>());
    }

    #[test]
    fn a_shuffle_is_a_permutation(mut cards in cards(200), seed: u64) {
        let mut deck = Deck::from_cards(cards.clone())?;
        let rng = &mut SeededRng::new(seed);
        deck.shuffle(rng);
        let drawn = deck.draw_shuffled(rng, cards.len() / 2)?.to_vec();
        deck.put_on_top(&drawn)?;
        deck.sort_by_suit();
        cards.sort();
        prop_assert_eq!(deck.cards(), cards);
    }

    #[test]
    fn a_deck_behaves_as_a_plain_list(steps in vec((0..6, cards(40)), 0..60)) {
        let mut deck = Deck::new();
        let mut list = Card::ALL.to_vec();
        let rng = &mut SeededRng::new(1);
        for (step, cards) in steps {
            let count = cards.len().min(list.len());
            match step {
                0 => {
                    deck.put_on_top(&cards)?;
                    list.splice(..0, cards);
                }
                1 => {
                    deck.put_underneath(&cards)?;
                    list.extend(cards);
                }
                2 => prop_assert_eq!(deck.draw_many(count)?, Vec::from_iter(list.drain(..count))),
                3 => {
                    deck.cut(count)?;
                    list = [&list[count..], &list[..count]].concat();
                }
                4 => for card in cards {
                    let at = list.iter().position(|&held| held == card);
                    prop_assert_eq!(deck.remove(card), at.map(|at| list.remove(at)).is_some());
                },
                _ => if let Some(card) = deck.draw_random(rng) {
                    let at = deck.cards().iter().zip(&list).take_while(|(a, b)| a == b).count();
                    prop_assert_eq!(list.remove(at), card);
                },
            }
            prop_assert_eq!(deck.cards(), &list);
        }
    }

    #[test]
    fn lists_survive_text(cards in cards(80), jokers in 0..3_usize, hand in hands()) {
        let set = CardSet::from_iter(cards.clone());
        let deck = Deck::from_cards(cards)?;
        let with_jokers = deck.with_jokers(jokers)?;
        prop_assert_eq!(deck.to_string().replace(' ', "").parse(), Ok(deck));
        prop_assert_eq!(with_jokers.to_string().parse(), Ok(with_jokers));
        prop_assert_eq!(set.to_string().parse(), Ok(set));
        prop_assert_eq!(hand.to_string().parse(), Ok(hand));
    }

    #[test]
    fn any_text_that_is_a_card_is_a_list_of_one(
        parts in vec(select(&["A", "10", "1", "t", "h", "c", "♠", "\u{fe0f}", "🂬", "🂮", "é", " ",
            ",", " of ", "Three", "clubs", "Joker", "r"][..]), 0..5),
        last in any::<Option<char>>(),
    ) {
        let text = parts.concat() + &String::from_iter(last);
        let list = text.parse::<Deck<CardOrJoker>>();
        if let Ok(card) = text.parse::<Card>() {
            prop_assert_eq!(list?, Deck::from_cards([card.into()])?);
        }
    }
}
