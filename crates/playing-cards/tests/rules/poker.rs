use playing_cards::{
    Card, CardSet, RepeatedCard, TooManyCards,
    poker::{Hand, HandError, OddsError, odds, showdown},
};

use crate::{card, deck, hand, hands, oracle};

#[test]
fn a_hand_has_a_description_and_its_best_five() {
    for (cards, description, five) in [
        ("", "No cards", ""),
        ("2c 3c 4c 5c", "High card, Five", "5c 4c 3c 2c"),
        ("Qh Kd As 2c 3h", "High card, Ace", "As Kd Qh 3h 2c"),
        ("6h 6c 2d 9s Jd Kd 3c", "Pair, Sixes", "6h 6c Kd Jd 9s"),
        ("4h 4c 7d Kd As 7h Ad", "Two pair, Aces and Sevens", "Ad As 7h 7d Kd"),
        ("4h 4c 7d 2d As 7h Ad", "Two pair, Aces and Sevens", "Ad As 7h 7d 4h"),
        ("9h 9c 9d 2s", "Three of a kind, Nines", "9h 9d 9c 2s"),
        ("Ad 2c 3h 4s 5d Kc 9h", "Straight, Five high", "5d 4s 3h 2c Ad"),
        ("Ad 2c 3h 4s 5d 6c", "Straight, Six high", "6c 5d 4s 3h 2c"),
        ("8d 9s Ts Js Qs 2s 4s", "Flush, Queen high", "Qs Js Ts 9s 4s"),
        ("4h 4d 4c Kh Kd Ks Ac", "Full house, Kings over Fours", "Kh Kd Ks 4h 4d"),
        ("2h 2d 2s 2c Kh Kd Ac", "Four of a kind, Twos", "2h 2d 2s 2c Ac"),
        ("Ac 2c 3c 4c 5c 6h 5h", "Straight flush, Five high", "5c 4c 3c 2c Ac"),
        ("Ac Kc Qc Jc Tc 9c", "Straight flush, Ace high", "Ac Kc Qc Jc Tc"),
    ] {
        assert_eq!(hand(cards).strength().to_string(), description);
        assert_eq!(hand(cards).best_five(), deck(five).cards());
    }
}

#[test]
fn a_missing_kicker_is_lower_than_any_card() {
    let strengths =
        hands(" 2c Ac Ac2d AcAd AcAd2c AcAd2c3c AcAd4c").into_iter().map(Hand::strength);
    assert!(strengths.is_sorted_by(|a, b| a < b));
}

#[test]
fn a_hand_is_at_most_seven_different_cards() {
    let queen = card("Qd");
    let too_many = Err(TooManyCards { max: 7 }.into());
    let twice = Err(HandError::Repeated(RepeatedCard(queen)));
    assert_eq!(Hand::new(&[card("2c"), queen, card("Ac"), queen]), twice);
    assert_eq!(hand("Qd 2c").join(hand("Qd")), twice);
    assert!(Card::ALL.iter().all(|&card| Hand::new(&[card; 7]).is_err()));
    assert_eq!(Hand::new(&Card::ALL[..8]), too_many);
    assert_eq!(hand("2c3c4c5c").join(hand("2d3d4d5d")), too_many);
    assert!(Hand::try_from(CardSet::FULL).is_err());
}

#[test]
fn with_a_board_a_showdown_refuses_more_than_two_cards_a_hand() {
    let omaha = showdown(&hands("AhAcAd3s Kh9c8c4d"), hand("KsKd2c"));
    assert_eq!(omaha, Err(HandError::HoleCards(hand("AhAcAd3s"))));
    let pineapple = showdown(&hands("AhAc Kh9c8c"), hand("Ks"));
    assert_eq!(pineapple, Err(HandError::HoleCards(hand("Kh9c8c"))));
}

#[test]
fn a_showdown_gives_all_winners() {
    assert_eq!(showdown(&hands("8h8c JdJc"), hand("4s 5s 4d 5d 5c")), Ok(vec![1]));
    assert_eq!(showdown(&hands("Ah2c KhQc Ad3c"), hand("As 9d 9c Js 7h")), Ok(vec![0, 2]));
    assert_eq!(showdown(&hands("2c3c4c5c7c AhAdAsKhQd"), Hand::EMPTY), Ok(vec![0]));
    assert_eq!(showdown(&[], Hand::EMPTY), Ok(vec![]));
    assert_eq!(showdown(&hands("AhKh AhQh"), Hand::EMPTY), Err(RepeatedCard(card("Ah")).into()));
    assert!(showdown(&hands("AhKhQh 2c3c"), hand("4s 5s 4d 5d 5c")).is_err());
}

#[test]
fn odds_are_what_the_oracle_counts() {
    for (players, board) in [
        ("AsKs AhKd 7c7d", "Qs 7s Th"),
        ("2c3d 2d3c 2h3h AsAd", "4s 5s 6h 7c"),
        ("2c3d 4d5c", "As Ks Qs Js Ts"),
        ("AhAd AsAc KhKd KsKc QhQd QsQc JhJd JsJc ThTd TsTc", "9h 8s 2c"),
    ] {
        let players = hands(players);
        let board = hand(board);
        let unseen = players.iter().fold(!board.cards(), |unseen, player| unseen - player.cards());
        let none = vec![0; players.len()];
        let mut boards = 0;
        let mut wins = none.clone();
        let mut ties = none.clone();
        let mut shares = none;
        for coming in unseen.combinations(5 - board.len()) {
            let score = |player: &Hand| oracle::best(player.cards() | board.cards() | coming);
            let scores: Vec<_> = players.iter().map(score).collect();
            let wins_it = |&at: &usize| Some(&scores[at]) == scores.iter().max();
            let winners: Vec<_> = (0..players.len()).filter(wins_it).collect();
            for &at in &winners {
                (if winners.len() == 1 { &mut wins } else { &mut ties })[at] += 1;
                shares[at] += 2520 / winners.len() as u32;
            }
            boards += 1;
        }
        let odds = odds(&players, board).unwrap();
        assert_eq!((odds.boards, odds.wins, odds.ties), (boards, wins, ties));
        for (equity, share) in odds.equity.into_iter().zip(shares) {
            assert!((equity - f64::from(share) / f64::from(2520 * boards)).abs() < 1e-12);
        }
    }
}

#[test]
fn odds_before_the_flop_cover_every_board() {
    let odds = odds(&hands("AsKs AhKh"), Hand::EMPTY).unwrap();
    assert_eq!((odds.boards, odds.wins[0]), (1_712_304, odds.wins[1]));
    assert_eq!(2 * odds.wins[0] + odds.ties[0], odds.boards);
}

#[test]
fn odds_are_only_for_hands_of_holdem() {
    let error = |players, board| odds(&hands(players), hand(board)).unwrap_err();
    assert_eq!(error("AsKs", ""), OddsError::Players(1));
    assert_eq!(odds(&[Hand::EMPTY; 11], Hand::EMPTY), Err(OddsError::Players(11)));
    assert_eq!(error("AsKs Qh", ""), OddsError::HoleCards(hand("Qh")));
    assert_eq!(error("AsKs QhQd", "2c3c4c5c6c7c"), OddsError::Board(6));
    assert_eq!(error("AsKs QhQd", "2c3cQd"), RepeatedCard(card("Qd")).into());
}

#[test]
fn a_hand_is_empty_until_it_has_a_card() {
    assert_eq!(["", "2c"].map(|text| text.parse::<Hand>().unwrap().is_empty()), [true, false]);
}
