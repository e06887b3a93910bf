//! Any cards and ranges in any game of poker: they are refused, or the shares of the pot add up.
#![no_main]

use std::ops::ControlFlow;

use playing_cards::{Card, CardOrJoker, CardSet, Color, Rank, SeededRng, poker::*};

/// The game and its options, the board, the dead cards, and for each player some hands with their weights.
type Input = ([u8; 3], Vec<u8>, Vec<u8>, Vec<Vec<([u8; 7], u8)>>);

fn cards(codes: &[u8]) -> CardSet {
    codes.iter().map(|&code| Card::ALL[usize::from(code) % Card::ALL.len()]).collect()
}

fn hand(codes: &[u8]) -> Hand {
    cards(&codes[..codes.len().min(Hand::MAX_LEN)]).try_into().unwrap()
}

fn assert_whole(shares: &[f64]) {
    assert!((shares.iter().sum::<f64>() - 1.0).abs() < 1e-6, "{shares:?}");
}

fn check<V: Variant>(variant: V, ([_, size, options], board, dead, players): Input) {
    let size = usize::from(size) % (Hand::MAX_LEN + 1);
    let range = |hands: &Vec<([u8; 7], u8)>| {
        let weighted = hands
            .iter()
            .map(|(codes, weight)| (hand(&codes[..size]), 0.9_f64.powi((*weight).into())));
        Range::new(weighted).unwrap_or_else(|_| Range::random())
    };
    let spot = Spot {
        board: hand(&board),
        dead: cards(&dead),
        hand_size: if options & 1 == 0 { None } else { Some((options >> 5).into()) },
        ..Spot::new(variant, players.iter().map(range))
    };

    let hands: Vec<Hand> = spot.players.iter().filter_map(Range::only_hand).collect();
    if let Ok(board) = variant.on(spot.board)
        && let Ok(showdown) = board.showdown(&hands)
        && !hands.is_empty()
    {
        assert_whole(&showdown.shares);
        let _ = board.outs(&hands, spot.dead);
        let strength = board.strength(hands[0]).unwrap();
        assert_eq!(
            board.best_cards(hands[0]).unwrap().len(),
            strength.ranks().count(),
            "{strength}"
        );
    }

    let method =
        if options & 2 == 0 { Method::default() } else { Method::Sampled { standard_error: 0.1 } };
    let Ok(calculation) = spot.calculation(method) else { return };
    let mut reports = 0;
    let stop_soon = |_| {
        reports += 1;
        if reports < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    if let Ok(odds) = calculation.run_with_progress(&mut SeededRng::new(1), stop_soon) {
        assert_whole(&odds.equity);
    }
}

fn check_wild(([_, jokers, rank], board, ..): Input) {
    let mut held: Vec<CardOrJoker> = cards(&board).iter().map(Into::into).collect();
    held.extend(vec![CardOrJoker::Joker(Color::Red); usize::from(jokers % 8)]);
    if let Ok(hand) = WildHand::new(&held, &[Rank::ALL[usize::from(rank) % Rank::ALL.len()]]) {
        assert_eq!(hand.best_five().len(), held.len().min(5), "{}", hand.strength());
    }
}

libfuzzer_sys::fuzz_target!(|input: Input| {
    match input.0[0] % 9 {
        0 => check(Holdem, input),
        1 => check(High, input),
        2 => check(Omaha, input),
        3 => check(Omaha8, input),
        4 => check(ShortDeck, input),
        5 => check(Razz, input),
        6 => check(DeuceToSeven, input),
        7 => check(Badugi, input),
        _ => check_wild(input),
    }
});
