//! Cards, seats, seeds and names.

use playing_cards::{
    Card, CardOrJoker, CardSet, Color, Deck, Pack, Rank, Suit,
    poker::{self, Variant},
};
use tabletop_common::prelude::*;

use crate::format::assert_survives;

#[test]
fn cards_survive_every_format() {
    for card in Card::ALL {
        assert_survives(&card);
    }
    assert_survives(&CardOrJoker::Joker(Color::Black));
    assert_survives(&Deck::<Card>::empty());
    assert_survives(&Pack::Pinochle.deck());
    assert_survives(&Deck::new().with_jokers(2).unwrap());
    assert_survives(&CardSet::FULL);
    assert_survives(&(Pack::ALL, Rank::ALL, Suit::ALL, Color::ALL));
}

#[test]
fn poker_survives_every_format() {
    let players: [poker::Hand; 2] = ["As Ad".parse().unwrap(), "Ks Kd".parse().unwrap()];
    assert_survives(&players);
    assert_survives(&poker::Category::ALL);
    assert_survives(&poker::odds(&players, "2c 7h 9d".parse().unwrap()).unwrap());

    let turn = poker::Holdem.on("2c 7h 9d Jc".parse().unwrap()).unwrap();
    assert_survives(&turn.showdown(&players).unwrap());
    assert_survives(&turn.outs(&players, CardSet::EMPTY).unwrap());
    let ranges: [poker::Range; 2] = ["QQ+:0.5, AhKh".parse().unwrap(), "JJ".parse().unwrap()];
    assert_survives(&ranges);
    let board = "As Ks Qs Js Ts".parse().unwrap();
    let spot = poker::Spot { board, ..poker::Spot::new(poker::Holdem, ranges) };
    assert_survives(&spot.equity(&mut SeededRng::new(1)).unwrap());
    assert_survives(&poker::Accuracy::Sampled { standard_error: 0.25 });
}

#[test]
fn seats_seeds_and_names_survive_every_format() {
    let mut rng = SeededRng::new([0xfe; 32]);
    rng.next_u32();
    assert_survives(&rng);
    assert_survives(&Seed::from(u64::MAX));
    assert_survives(&[Viewer::Referee, Viewer::Spectator, Seat::ALL[7].into()]);
    assert_survives(&Seat::all(3).collect::<SeatSet>());
    assert_survives(&BySeat::from([i64::MIN, 0, i64::MAX]));
    assert_survives(&Names::new(["Åsa", "7"]).unwrap());
}
