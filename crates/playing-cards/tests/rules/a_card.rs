use playing_cards::{Card, Color, Rank, Suit};

use crate::card;

#[test]
fn is_one_byte_that_knows_its_rank_and_suit() {
    assert_eq!((size_of::<Card>(), size_of::<Option<Card>>()), (1, 1));
    for (suit, rank) in Suit::ALL.into_iter().flat_map(|suit| Rank::ALL.map(|rank| (suit, rank))) {
        let card = Card::new(rank, suit);
        assert_eq!((card.rank(), card.suit(), Card::ALL[card.index()]), (rank, suit, card));
    }
}

#[test]
fn orders_by_suit_then_rank() {
    assert!(["Ah", "2h", "Kh", "Ad", "As", "Ac", "Kc"].map(card).is_sorted_by(|a, b| a < b));
}

#[test]
fn has_a_rank_with_a_number_and_neighbours() {
    assert!(Rank::ALL.map(Rank::number).into_iter().eq(1..=13));
    assert_eq!([0, 11, 14].map(Rank::from_number), [None, Some(Rank::Jack), None]);
    assert_eq!((Rank::Ace.previous(), Rank::Ace.next()), (None, Some(Rank::Two)));
    assert_eq!((Rank::King.previous(), Rank::King.next()), (Some(Rank::Queen), None));
    let mut ranks = Rank::ALL;
    ranks.sort_by(|a, b| a.cmp_ace_high(*b));
    assert_eq!(String::from_iter(ranks.map(Rank::letter)), "23456789TJQKA");
}

#[test]
fn has_a_suit_with_a_colour() {
    assert_eq!(Suit::ALL.map(Suit::color), [Color::Red, Color::Red, Color::Black, Color::Black]);
}
