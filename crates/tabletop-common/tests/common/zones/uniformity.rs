//! Determinization against enumeration.

use std::collections::BTreeMap;

use tabletop_common::{
    hidden::{Exclusion, ZoneView},
    prelude::*,
    up_to,
};

use super::{ANN, Area, Area::*, BO, CY, Cards, deal_cards};

type Counts = BTreeMap<Vec<u8>, f64>;

/// Counts each way to fill the positions with `cards`, where position `index` cannot have `excluded[index]`.
fn enumerate_deals(
    cards: &mut Vec<u8>,
    excluded: &[Vec<u8>],
    deal: &mut Vec<u8>,
    counts: &mut Counts,
) {
    let Some((first, rest)) = excluded.split_first() else {
        *counts.entry(deal.clone()).or_default() += 1.0;
        return;
    };
    for index in 0..cards.len() {
        if !first.contains(&cards[index]) {
            deal.push(cards.remove(index));
            enumerate_deals(cards, rest, deal, counts);
            cards.insert(index, deal.pop().unwrap());
        }
    }
}

/// Pearson's test, which a uniform sampler fails about once in 10,000 times.
#[track_caller]
fn assert_distribution(expected: &Counts, mut sample: impl FnMut() -> Vec<u8>) {
    let sample_count = 30 * expected.len() + 300;
    let mut observed = Counts::new();
    for _ in 0..sample_count {
        let deal = sample();
        assert!(expected.contains_key(&deal), "{deal:?} does not fit");
        *observed.entry(deal).or_default() += 1.0;
    }
    let scale = sample_count as f64 / expected.values().sum::<f64>();
    let compute_term = |(deal, weight): (&Vec<u8>, &f64)| {
        (observed.get(deal).unwrap_or(&0.0) - weight * scale).powi(2) / (weight * scale)
    };
    let statistic: f64 = expected.iter().map(compute_term).sum();
    let degrees = expected.len() as f64 - 1.0;
    assert!(
        statistic < degrees + 4.0 * (2.0 * degrees).sqrt() + 12.0,
        "{statistic} for {degrees} degrees"
    );
}

fn create_view(excluded: &[Vec<u8>]) -> ZonesView<Area, u8> {
    let exclusions =
        excluded.iter().map(|cards| Exclusion { count: 1, cards: cards.clone() }).collect();
    ZonesView {
        zones: vec![ZoneView { zone: Stock, cards: vec![None; excluded.len()], exclusions }],
    }
}

#[test]
fn random_exclusions_are_dealt_as_enumeration_counts_them() {
    let rng = &mut SeededRng::new(1);
    let mut impossible_count = 0;
    for _ in 0..60 {
        let deck: Vec<u8> = (0..6).map(|_| up_to(rng, 4) as u8).collect();
        let mut create_exclusion =
            |_| deck.iter().copied().filter(|_| up_to(rng, 3) == 0).collect();
        let excluded: Vec<Vec<u8>> = (0..6).map(&mut create_exclusion).collect();
        let mut expected = Counts::new();
        enumerate_deals(&mut deck.clone(), &excluded, &mut Vec::new(), &mut expected);
        let view = create_view(&excluded);
        let mut determinize = || Cards::determinize(deck.iter().copied(), &view, rng);
        if expected.is_empty() {
            assert_eq!(determinize().unwrap_err(), ViewError::NoDeal);
            impossible_count += 1;
        } else {
            assert_distribution(&expected, || determinize().unwrap().get_cards(Stock).collect());
        }
    }
    assert!((5..30).contains(&impossible_count), "{impossible_count}");
}

#[test]
fn hands_with_voids_a_later_draw_and_a_peek_are_dealt_uniformly() {
    let mut zones = deal_cards(&[(Hand(ANN), &[1, 2]), (Hand(BO), &[3, 4]), (Stock, &[1, 4, 5])]);
    zones.exclude(Hand(ANN), |card| card == 4).unwrap();
    zones.exclude(Hand(BO), |card| card <= 2).unwrap();
    zones.draw(Stock, Hand(ANN)).unwrap();
    zones.reveal_cards(Hand(BO), &[3], CY).unwrap();

    // The positions are the two old cards of Ann, her new one, the other card of Bo, and the stock.
    let excluded = [vec![4], vec![4], vec![], vec![1, 2], vec![], vec![]];
    let mut by_position = Counts::new();
    enumerate_deals(&mut vec![1, 1, 2, 4, 4, 5], &excluded, &mut Vec::new(), &mut by_position);
    let mut expected = Counts::new();
    for (mut deal, weight) in by_position {
        deal[..3].sort_unstable();
        deal.insert(3, 3);
        *expected.entry(deal).or_default() += weight;
    }

    let list_cards = |zones: &Cards| {
        [Hand(ANN), Hand(BO), Stock].into_iter().flat_map(|zone| zones.get_cards(zone)).collect()
    };
    let view = zones.to_view(CY.into());
    let rng = &mut SeededRng::new(1);
    assert_distribution(&expected, || {
        list_cards(&Cards::determinize([1, 1, 2, 3, 4, 4, 5], &view, rng).unwrap())
    });
    assert_distribution(&expected, || {
        zones.resample(CY.into(), rng).unwrap();
        list_cards(&zones)
    });
}

/// Position `index` allows only the cards `index` and `index + 1`, cyclically, and `index + 2` too if it is even.
fn create_band(card_count: u8) -> Vec<Vec<u8>> {
    let is_excluded =
        |index: u8, card: u8| (card + card_count - index) % card_count > 2 - index % 2;
    (0..card_count)
        .map(|index| (0..card_count).filter(|&card| is_excluded(index, card)).collect())
        .collect()
}

#[test]
fn exclusions_with_too_many_states_to_count_quickly_are_dealt_uniformly() {
    // The first is countable after rejection sampling fails, and the second is not.
    for card_count in [14, 18] {
        let excluded = create_band(card_count);
        let mut deals = Counts::new();
        enumerate_deals(&mut (0..card_count).collect(), &excluded, &mut Vec::new(), &mut deals);
        let mut expected = Counts::new();
        for (deal, weight) in deals {
            *expected.entry(deal[..4].to_vec()).or_default() += weight;
        }
        let view = create_view(&excluded);
        let rng = &mut SeededRng::new(1);
        assert_distribution(&expected, || {
            Cards::determinize(0..card_count, &view, rng)
                .unwrap()
                .get_cards(Stock)
                .take(4)
                .collect()
        });
    }
}

#[test]
fn exclusions_that_are_too_varied_and_too_tight_are_rejected() {
    let result =
        Cards::determinize(0..100, &create_view(&create_band(100)), &mut SeededRng::new(1));
    assert_eq!(result.unwrap_err(), ViewError::TooComplex);
}

#[test]
fn eight_hands_of_two_decks_are_dealt_around_a_different_exclusion_each() {
    let deck = (0..104).map(|index| index % 52);
    let create_hand = |seat: Seat| {
        let cards = (0..4).map(|suit| 13 * suit + seat.index() as u8).collect();
        ZoneView {
            zone: Hand(seat),
            cards: vec![None; 13],
            exclusions: vec![Exclusion { count: 13, cards }],
        }
    };
    let view = ZonesView { zones: Seat::ALL.map(create_hand).into() };
    let zones = Cards::determinize(deck, &view, &mut SeededRng::new(1)).unwrap();
    assert_eq!(zones.to_view(Viewer::Spectator), view);
    for seat in Seat::ALL {
        assert!(zones.get_cards(Hand(seat)).all(|card| usize::from(card % 13) != seat.index()));
    }
}
