use std::collections::BTreeMap;

use playing_cards::{
    Card, CardSet, RepeatedCard, SeededRng, Suit,
    poker::{
        Badugi, CardsError, DeuceToSeven, Hand, HandStrength, High, Holdem, Omaha, Omaha8, Razz,
        ShortDeck, Variant,
    },
    random::{shuffle, up_to},
};

use crate::{
    card, deck, hand, hands,
    plain::{self, Plain},
};

const DEALS: u32 = 3000;

/// Random cards of the game. Some deals keep to two suits or to low ranks, for more flushes, pairs and lows.
pub(crate) fn deal<V: Variant>(count: usize, rng: &mut SeededRng) -> Vec<Card> {
    let kind = up_to(rng, 2);
    let fits = |card: &Card| match kind {
        0 => card.suit() <= Suit::Diamonds,
        1 => card.rank().number() <= 9,
        _ => true,
    };
    let mut cards: Vec<Card> = V::DECK.iter().filter(fits).collect();
    if cards.len() < count {
        cards = V::DECK.iter().collect();
    }
    shuffle(rng, &mut cards);
    cards.truncate(count);
    cards
}

fn size_in(sizes: std::ops::RangeInclusive<usize>, rng: &mut SeededRng) -> usize {
    sizes.start() + up_to(rng, (sizes.end() - sizes.start()) as u32) as usize
}

/// Each strength stands for one score of the plain scorer, and they are in the same order.
fn assert_same_order<S: HandStrength>(scores: &BTreeMap<S, plain::Score>) {
    assert!(scores.values().is_sorted_by(|worse, better| worse < better));
}

fn check_against_the_plain_scorer<V: Plain>(variant: V) {
    let rng = &mut SeededRng::new(1);
    let mut highs = BTreeMap::new();
    let mut lows = BTreeMap::new();
    for _ in 0..DEALS {
        let hand_size = size_in(V::HAND_SIZES, rng);
        let cards = deal::<V>(hand_size + size_in(V::BOARD_SIZES, rng), rng);
        let hand = Hand::new(&cards[..hand_size]).unwrap();
        let board = Hand::new(&cards[hand_size..]).unwrap();
        let on_board = variant.on(board).unwrap();
        let choices = V::choices(hand.cards(), board.cards());

        let strength = variant.strength(hand, board).unwrap();
        let best = V::best(hand.cards(), board.cards());
        assert_eq!(*highs.entry(strength).or_insert(best.clone()), best, "{hand} on {board}");
        let best_cards = on_board.best_cards(hand).unwrap();
        assert!(choices.contains(&best_cards.iter().copied().collect()), "{hand} on {board}");
        assert_eq!(V::score_of(&best_cards), Some(best), "{hand} on {board}");
        assert!(strength.ranks().eq(best_cards.iter().map(|card| card.rank())));

        let low = V::best_low(hand.cards(), board.cards());
        let low_cards = on_board.best_low_cards(hand).unwrap();
        assert_eq!(on_board.low(hand).unwrap().is_some(), low.is_some(), "{hand} on {board}");
        if let (Some(strength), Some(low)) = (on_board.low(hand).unwrap(), low) {
            assert_eq!(*lows.entry(strength).or_insert(low.clone()), low);
            assert!(choices.contains(&low_cards.iter().copied().collect()));
            assert_eq!(plain::ace_to_five(&low_cards), low);
        }
    }
    assert_same_order(&highs);
    assert_same_order(&lows);
    assert_eq!(lows.len() > 40, V::HAS_LOW);
}

#[test]
fn each_game_agrees_with_a_scorer_that_tries_every_choice_of_cards() {
    check_against_the_plain_scorer(Holdem);
    check_against_the_plain_scorer(High);
    check_against_the_plain_scorer(Omaha);
    check_against_the_plain_scorer(Omaha8);
    check_against_the_plain_scorer(ShortDeck);
    check_against_the_plain_scorer(Razz);
    check_against_the_plain_scorer(DeuceToSeven);
    check_against_the_plain_scorer(Badugi);
}

/// Gives the number of different strengths among all hands of `size` cards.
fn census<V: Plain>(variant: V, size: usize) -> usize {
    let mut examples = BTreeMap::new();
    for cards in V::DECK.combinations(size) {
        let hand: CardSet = cards.iter().take(*V::HAND_SIZES.end()).collect();
        let strength =
            variant.strength(hand.try_into().unwrap(), (cards - hand).try_into().unwrap());
        examples.entry(strength.unwrap()).or_insert_with(|| V::best(hand, cards - hand));
    }
    assert_same_order(&examples);
    examples.len()
}

#[test]
fn each_ranking_has_its_known_number_of_different_hands_in_the_right_order() {
    assert_eq!(census(Razz, 5), 6175);
    assert_eq!(census(DeuceToSeven, 5), 7462);
    assert_eq!(census(ShortDeck, 5), 1404);
    assert_eq!(census(Badugi, 4), 1092);
}

fn assert_ascending<V: Variant>(variant: V, board: &str, expected: &[(&str, &str)]) {
    let strength = |&(cards, description): &(&str, &str)| {
        let strength = variant.strength(hand(cards), hand(board)).unwrap();
        assert_eq!(strength.to_string(), description);
        strength
    };
    assert!(expected.iter().map(strength).is_sorted_by(|worse, better| worse < better));
}

#[test]
fn in_omaha_exactly_two_cards_of_the_hand_play() {
    let expected = [
        ("Ah Kc 8d 7d", "High card, Ace"),
        ("Ac As Ad Ah", "Pair, Aces"),
        ("3h 4h Kd Ks", "Flush, Queen high"),
    ];
    assert_ascending(Omaha, "2h 5h 9h Qh 3c", &expected[..1]);
    assert_ascending(Omaha, "2h 6h 9h Qh 3c", &expected);
}

#[test]
fn in_short_deck_a_flush_beats_a_full_house_and_the_ace_is_below_the_six() {
    let expected = [
        ("Kc Qd", "Pair, Sevens"),
        ("7s Kd", "Three of a kind, Sevens"),
        ("Ac 6d", "Straight, Nine high"),
        ("Tc 6d", "Straight, Ten high"),
        ("9c 9d", "Full house, Nines over Sevens"),
        ("Kh Qh", "Flush, King high"),
        ("7s 7d", "Four of a kind, Sevens"),
        ("Ah 6h", "Straight flush, Nine high"),
    ];
    assert_ascending(ShortDeck, "7h 8h 9h 7c", &expected);
    let lowest = ShortDeck.on(hand("7h 8h 9h")).unwrap().best_cards(hand("Ac 6d")).unwrap();
    assert_eq!(lowest, deck("9h 8h 7h 6d Ac").cards());
}

#[test]
fn in_razz_aces_are_low_and_only_pairs_count_against_a_hand() {
    let expected = [
        ("Kh Kd Ks Qh Qd Qs Qc", "Full house, Queens over Kings"),
        ("2h 2d 3c 4s 5h", "Pair, Twos"),
        ("Ah Ad Kc Qs Jh", "Pair, Aces"),
        ("Kh Qd Jc Ts 9h", "King low, K-Q-J-T-9"),
        ("Ah 2h 3h 4h 5h 5d Kc", "Five low, 5-4-3-2-A"),
    ];
    assert_ascending(Razz, "", &expected);
}

#[test]
fn in_deuce_to_seven_aces_are_only_high_and_straights_and_flushes_count() {
    let expected = [
        ("Ah 2h 3h 4h 5h", "Flush, Ace high"),
        ("2h 3h 4h 5h 7h 8h 9h", "Flush, Seven high"),
        ("2h 3d 4c 5s 6h", "Straight, Six high"),
        ("2h 3h 4h 5h 2d", "Pair, Twos"),
        ("Ah 2d 3c 4s 6h", "Ace low, A-6-4-3-2"),
        ("Ah 2d 3c 4s 5h", "Ace low, A-5-4-3-2"),
        ("2h 3h 4h 5h 7h Kd", "King low, K-5-4-3-2"),
        ("2h 3d 4c 5s 7h", "Seven low, 7-5-4-3-2"),
    ];
    assert_ascending(DeuceToSeven, "", &expected);
}

#[test]
fn in_badugi_more_cards_win_and_then_the_lower() {
    let expected = [
        ("Ah 2h 3h 4h", "One card, A"),
        ("Ah Ad 2h 2d", "Two cards, 2-A"),
        ("Ah 2h 2d 3c", "Three cards, 3-2-A"),
        ("Kh Qd Jc Ts", "Badugi, K-Q-J-T"),
        ("Ah 2d 3c 4s", "Badugi, 4-3-2-A"),
    ];
    assert_ascending(Badugi, "", &expected);
}

#[test]
fn in_omaha_8_the_high_takes_all_if_nobody_has_a_low() {
    let players = hands("Ah2hKcKd As3sQcJd");
    let no_low = Omaha8.showdown(&players, hand("4c 5d 9h Ks Tc")).unwrap();
    assert_eq!(
        (no_low.winners, no_low.low_winners, no_low.shares),
        (vec![1], vec![], vec![0.0, 1.0])
    );
    let split = Omaha8.showdown(&players, hand("4c 5d 8h Qs Qd")).unwrap();
    assert_eq!(
        (split.winners, split.low_winners, split.shares),
        (vec![1], vec![0], vec![0.5, 0.5])
    );
    assert!(Omaha.showdown(&players, hand("4c 5d 8h Qs Qd")).unwrap().low_winners.is_empty());
}

#[test]
fn a_showdown_takes_as_many_hands_as_the_deck_has() {
    let players: Vec<Hand> = Card::ALL.map(Hand::from).into();
    assert_eq!(High.showdown(&players, Hand::EMPTY).unwrap().winners, [0, 13, 26, 39]);
    assert_eq!(High.showdown(&[], Hand::EMPTY).unwrap().winners, [0; 0]);
}

#[test]
fn cards_that_are_not_of_the_game_are_refused_with_the_cause() {
    let refusal = |result: Result<_, CardsError>| {
        result.map(drop::<playing_cards::poker::Showdown>).unwrap_err()
    };
    for (error, message) in [
        (
            refusal(Omaha.showdown(&hands("AhKh"), hand("2c3c4c"))),
            "in omaha a player holds 4 to 6 cards, not 2: [Ah Kh]",
        ),
        (refusal(Omaha.showdown(&[], hand("2c3c"))), "in omaha the board has 3 to 5 cards, not 2"),
        (refusal(Razz.showdown(&[], hand("2c"))), "in razz the board has no cards, not 1"),
        (
            refusal(ShortDeck.showdown(&hands("Ah5h"), Hand::EMPTY)),
            "short-deck is played without the Five of Hearts",
        ),
        (
            refusal(ShortDeck.showdown(&[], hand("2c"))),
            "short-deck is played without the Two of Clubs",
        ),
    ] {
        assert_eq!(error.to_string(), message);
    }
    let twice = CardsError::from(RepeatedCard(card("Ah")));
    assert_eq!(refusal(Holdem.showdown(&hands("AhKh AhQh"), Hand::EMPTY)), twice);
    assert_eq!(Holdem.strength(hand("AhKh"), hand("Ah")), Err(twice));
}

#[test]
fn the_outs_of_a_hand_that_is_behind_are_the_cards_that_win_or_share() {
    let outs = |players, board, dead: &str| {
        let outs =
            Holdem.on(hand(board)).unwrap().outs(&hands(players), dead.parse().unwrap()).unwrap();
        outs.iter().map(|outs| (outs.wins.len(), outs.ties.len())).collect::<Vec<_>>()
    };
    // Of the nine hearts, the one that pairs the board fills the set up.
    assert_eq!(outs("AhKh QsQd", "Qh7h2c", ""), [(8, 0), (0, 0)]);
    assert_eq!(outs("AhKh QsQd", "Qh7h2c", "3h 4c"), [(7, 0), (0, 0)]);
    assert_eq!(outs("AhQd As3c", "Ad Kc Ks 7h", ""), [(0, 0), (0, 6)]);
    assert_eq!(outs("AhKh QsQd", "Qh7h2c3s4s", ""), [(0, 0), (0, 0)]);
}
