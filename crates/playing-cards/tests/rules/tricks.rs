use std::{assert_matches, collections::HashMap};

use playing_cards::{
    Card, CardSet, RepeatedCard, SeededRng, Suit,
    Suit::*,
    random::{pick, up_to},
    tricks::{self, DealError, Dealer, HiddenHand},
};

use crate::{card, deck};

fn set(text: &str) -> CardSet {
    text.parse().unwrap()
}

fn winner(trick: &str, trumps: Option<Suit>) -> Option<usize> {
    tricks::winner(deck(trick).cards(), trumps)
}

#[test]
fn the_highest_card_of_the_suit_led_takes_the_trick() {
    assert_eq!(winner("2c Kc Ac 3c", None), Some(2));
    assert_eq!(winner("2c Ah As Ad", None), Some(0));
    assert_eq!(winner("5c 9c Ah", Some(Spades)), Some(1));
    assert_eq!(winner("", None), None);
}

#[test]
fn the_highest_trump_takes_the_trick() {
    assert_eq!(winner("Kc 2s Ac", Some(Spades)), Some(1));
    assert_eq!(winner("Kc 2s As 3s", Some(Spades)), Some(2));
    assert_eq!(winner("2s Ac", Some(Spades)), Some(0));
}

#[test]
fn of_two_equal_cards_the_first_takes_the_trick() {
    assert_eq!(winner("9c Ac Ac", None), Some(1));
}

#[test]
fn a_hand_follows_suit_if_it_can() {
    assert_eq!(tricks::following(set("2c Ac Kh"), Clubs), set("2c Ac"));
    assert_eq!(tricks::following(set("2c Ac Kh"), Spades), set("2c Ac Kh"));
}

#[test]
fn aces_are_high() {
    let hand = set("Ah 2h Kh 2c Ac");
    assert_eq!(tricks::highest(hand), Some(card("Ac")));
    assert_eq!(tricks::lowest(hand), Some(card("2h")));
    assert_eq!(tricks::sorted(hand), deck("2h Kh Ah 2c Ac").cards());
    assert_eq!(tricks::highest(CardSet::EMPTY), None);
}

/// What a test knows of a hand, in a form that it can check for itself.
struct Known {
    size: usize,
    voids: Vec<Suit>,
    cards: CardSet,
}

impl Known {
    fn hand(&self) -> HiddenHand {
        let hand = HiddenHand::new(self.size).holding(self.cards);
        self.voids.iter().fold(hand, |hand, &suit| hand.void_in(suit))
    }

    fn allows(&self, hand: CardSet) -> bool {
        let breaks_a_void = hand.iter().any(|card| self.voids.contains(&card.suit()));
        hand.len() == self.size && self.cards.is_subset(hand) && !breaks_a_void
    }
}

fn dealer(unseen: CardSet, known: &[Known]) -> Result<Dealer, DealError> {
    Dealer::new(unseen, &known.iter().map(Known::hand).collect::<Vec<_>>())
}

fn every_deal(unseen: CardSet, known: &[Known]) -> Vec<Vec<CardSet>> {
    let Some((last, others)) = known.split_last() else { return vec![Vec::new()] };
    let mut deals = Vec::new();
    for hand in unseen.combinations(last.size).filter(|&hand| last.allows(hand)) {
        for mut deal in every_deal(unseen - hand, others) {
            deal.push(hand);
            deals.push(deal);
        }
    }
    deals
}

#[test]
fn the_dealer_gives_each_deal_that_enumeration_finds_equally_often_and_no_other() {
    const DRAWS_PER_DEAL: usize = 40;
    let unseen = set("Ah Kh 2h 3d 4d Qs 5s 6c");
    let cards: Vec<_> = unseen.iter().collect();
    let rng = &mut SeededRng::new(1);
    let mut impossible = 0;
    let mut chi_squared = 0.0;
    let mut degrees_of_freedom = 0.0;
    for _ in 0..300 {
        let known: Vec<Known> = (0..3)
            .map(|_| Known {
                size: 1 + up_to(rng, 2) as usize,
                voids: Suit::ALL.into_iter().filter(|_| up_to(rng, 3) == 0).collect(),
                cards: pick(rng, &cards)
                    .copied()
                    .filter(|_| up_to(rng, 3) == 0)
                    .into_iter()
                    .collect(),
            })
            .collect();
        let deals = every_deal(unseen, &known);
        let Ok(dealer) = dealer(unseen, &known) else {
            assert!(deals.is_empty());
            impossible += 1;
            continue;
        };
        let mut counts: HashMap<_, usize> = deals.iter().map(|deal| (deal.clone(), 0)).collect();
        for _ in 0..DRAWS_PER_DEAL * deals.len() {
            *counts.get_mut(&dealer.deal(rng)).expect("the deal fits") += 1;
        }
        assert!(!deals.is_empty() && counts.values().all(|&count| count > 0));
        let squares: usize =
            counts.values().map(|count| count.abs_diff(DRAWS_PER_DEAL).pow(2)).sum();
        chi_squared += squares as f64 / DRAWS_PER_DEAL as f64;
        degrees_of_freedom += deals.len() as f64 - 1.0;
    }
    assert!((50..250).contains(&impossible), "{impossible}");
    let deviations = (chi_squared - degrees_of_freedom) / (2.0 * degrees_of_freedom).sqrt();
    assert!(deviations.abs() < 4.0, "{chi_squared} for {degrees_of_freedom}");
}

#[test]
fn the_one_deal_of_a_whole_deck_that_fits_is_found() {
    let known = Suit::ALL.map(|own| Known {
        size: 13,
        voids: Suit::ALL.into_iter().filter(|&suit| suit > own).collect(),
        cards: CardSet::EMPTY,
    });
    let dealt = dealer(CardSet::FULL, &known).unwrap().deal(&mut SeededRng::new(1));
    assert_eq!(dealt, Suit::ALL.map(CardSet::of_suit));
}

#[test]
fn the_most_hands_with_the_most_deals_can_be_counted() {
    let one_void = Suit::ALL.map(|suit| (7, vec![suit]));
    let two_voids = [[Hearts, Diamonds], [Diamonds, Spades], [Spades, Clubs], [Clubs, Hearts]]
        .map(|suits| (4, suits.to_vec()));
    let known: Vec<Known> = one_void
        .into_iter()
        .chain(two_voids)
        .map(|(size, voids)| Known { size, voids, cards: CardSet::EMPTY })
        .collect();
    let dealt = dealer(CardSet::FULL, &known).unwrap().deal(&mut SeededRng::new(1));
    assert!(known.iter().zip(&dealt).all(|(known, &hand)| known.allows(hand)));
    assert_eq!(dealt.into_iter().flatten().collect::<CardSet>().len(), 44);
}

#[test]
fn constraints_that_cannot_be_met_are_named() {
    let refusal = |hands: &[HiddenHand]| Dealer::new(set("Ah Kh 2c"), hands).unwrap_err();
    let one = HiddenHand::new(1);
    let ace = one.holding(set("Ah"));
    assert_eq!(refusal(&[one; 9]), DealError::TooManyHands(9));
    assert_eq!(refusal(&[ace, ace]), RepeatedCard(card("Ah")).into());
    assert_eq!(
        refusal(&[one, ace.void_in(Hearts)]).to_string(),
        "hand 2 is void in Hearts, but is known to hold the Ace of Hearts"
    );
    assert_eq!(refusal(&[ace.holding(set("Kh"))]), DealError::TooManyKnown { hand: 0 });
    assert_eq!(refusal(&[one; 4]), DealError::NotEnoughCards { wanted: 4, unseen: 3 });
    assert_matches!(refusal(&[HiddenHand::new(usize::MAX); 2]), DealError::NotEnoughCards { .. });
    assert_eq!(refusal(&[one.void_in(Hearts); 2]), DealError::Voids);
}

#[test]
fn a_known_card_need_not_be_listed_as_unseen() {
    let dealer = Dealer::new(set("2c"), &[HiddenHand::new(2).holding(set("Qs"))]).unwrap();
    assert_eq!(dealer.deal(&mut SeededRng::new(1)), [set("2c Qs")]);
    assert_eq!(Dealer::new(CardSet::EMPTY, &[]).unwrap().deal(&mut SeededRng::new(1)), []);
}

#[test]
fn a_card_beats_the_lower_cards_of_its_suit() {
    for card in Card::ALL {
        let is_beaten = |&other: &Card| {
            other.suit() == card.suit() && tricks::winner(&[other, card], None) == Some(1)
        };
        assert_eq!(
            tricks::get_beaten_cards(card),
            Card::ALL.into_iter().filter(is_beaten).collect()
        );
    }
}
