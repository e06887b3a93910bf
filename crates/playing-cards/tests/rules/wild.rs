use playing_cards::{
    Card, CardOrJoker, CardSet, Color, Deck, Rank, SeededRng,
    poker::{Category, High, WildHand},
    random::up_to,
};

use crate::{hand, oracle, variants::deal};

fn wild(text: &str, ranks: &[Rank]) -> WildHand {
    WildHand::new(text.parse::<Deck<CardOrJoker>>().unwrap().cards(), ranks).unwrap()
}

/// Tries every card for each wild one, those that are held too.
fn plain_best(cards: &mut Vec<Card>, wilds: usize, pool: &[Card]) -> Option<oracle::Score> {
    if wilds > 0 {
        let mut best = None;
        for (place, &card) in pool.iter().enumerate() {
            cards.push(card);
            best = best.max(plain_best(cards, wilds - 1, &pool[place..]));
            cards.pop();
        }
        return best;
    }
    let (category, values) = oracle::score(cards);
    let has_doubles = CardSet::from_iter(cards.iter().copied()).len() < cards.len();
    if values.len() == 5 && values.iter().all(|&value| value == values[0]) {
        return Some((Category::FiveOfAKind, values));
    }
    if category == Category::Flush && has_doubles { None } else { Some((category, values)) }
}

#[test]
fn a_wild_hand_is_the_best_that_some_choice_makes() {
    let rng = &mut SeededRng::new(1);
    for number in 0..600 {
        let wilds = if number % 100 == 0 { 3 } else { number % 3 };
        let naturals = deal::<High>(up_to(rng, 7 - wilds as u32) as usize, rng);
        let jokers = vec![CardOrJoker::Joker(Color::Red); wilds];
        let cards: Vec<CardOrJoker> =
            naturals.iter().map(|&card| card.into()).chain(jokers).collect();
        let hand = WildHand::new(&cards, &[]).unwrap();

        let best_with =
            |naturals: CardSet| plain_best(&mut Vec::from_iter(naturals), wilds, &Card::ALL);
        let choices = CardSet::from_iter(naturals).combinations(cards.len().min(5) - wilds);
        let best = choices.filter_map(best_with).max().unwrap();
        assert_eq!(oracle::claimed(hand.strength()), best, "{cards:?}");

        let five = hand.best_five();
        assert_eq!(five.len(), cards.len().min(5), "{cards:?}");
        assert_eq!(WildHand::new(&five, &[]).unwrap().strength(), hand.strength());
    }
}

#[test]
fn five_of_a_kind_beats_a_straight_flush() {
    let twos = wild("2h 2d 2s 2c Joker", &[]).strength();
    assert_eq!(twos.to_string(), "Five of a kind, Twos");
    assert!(twos > hand("Ah Kh Qh Jh Th").strength());
    assert!(twos < wild("3h 3d Joker Joker Joker Ah Kh", &[]).strength());
    assert_eq!(
        wild("2h 2d 2s 2c Joker", &[Rank::Two]).strength().to_string(),
        "Five of a kind, Aces"
    );
    assert_eq!(wild("2h 2d 2s 2c", &[Rank::Two]).strength().to_string(), "Four of a kind, Aces");
}

#[test]
fn a_wild_card_cannot_double_a_card_of_a_flush_and_ties_with_a_natural_one() {
    assert_eq!(wild("Ah 9h 6h 3h 2c", &[Rank::Two]).strength(), hand("Ah Kh 9h 6h 3h").strength());
}

#[test]
fn a_wild_hand_is_at_most_seven_cards_of_which_only_jokers_repeat() {
    let refusal = |text: &str| {
        WildHand::new(text.parse::<Deck<CardOrJoker>>().unwrap().cards(), &[Rank::Two])
            .unwrap_err()
            .to_string()
    };
    assert!(refusal("2h 2h").contains("duplicate card"));
    assert!(refusal("RJ RJ RJ RJ RJ RJ RJ RJ").contains("at most 7"));
}
