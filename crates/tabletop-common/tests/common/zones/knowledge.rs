use allocation_counter::measure;
use tabletop_common::{
    hidden::{Exclusion, KnownCard},
    prelude::*,
};

use super::{ANN, Area, Area::*, BO, CY, Cards, deal_cards, list_known};

#[test]
fn a_peek_follows_a_swapped_hand_and_ends_with_a_shuffle() {
    let mut zones = deal_cards(&[(Hand(ANN), &[1]), (Hand(BO), &[2]), (Stock, &[3, 4])]);
    zones.reveal(Hand(ANN), CY);
    zones.swap(Hand(ANN), Hand(BO));
    assert_eq!(list_known(&zones, Hand(BO), CY), [1]);
    assert_eq!(list_known(&zones, Hand(BO), ANN), [1]);
    assert!(list_known(&zones, Hand(ANN), CY).is_empty());
    zones.move_all(Hand(BO), Stock);
    assert_eq!(list_known(&zones, Stock, CY), [1]);
    zones.shuffle(Stock, &mut SeededRng::new(1));
    assert!(list_known(&zones, Stock, CY).is_empty());
}

#[test]
fn a_seat_that_knew_one_of_two_equal_cards_cannot_tell_that_the_other_stayed() {
    let views = [1, 2].map(|drawn| {
        let mut zones = deal_cards(&[(Hand(ANN), &[1]), (Stock, &[1, 2])]);
        zones.reveal(Hand(ANN), BO);
        zones.move_card(Stock, drawn, Hand(ANN)).unwrap();
        zones.move_card(Hand(ANN), 1, Table).unwrap();
        zones.to_view(BO.into())
    });
    assert_eq!(views[0], views[1]);
    assert_eq!(views[0].get_known_cards(Hand(ANN)).count(), 0);
}

#[test]
fn a_known_card_is_remembered_when_another_is_played_and_forgotten_when_one_leaves_unseen() {
    let mut zones = deal_cards(&[(Hand(ANN), &[1, 2, 3]), (Stock, &[4])]);
    zones.reveal_cards(Hand(ANN), &[1], BO).unwrap();
    zones.move_card_face_up(Hand(ANN), 2, Hand(CY)).unwrap();
    assert_eq!(list_known(&zones, Hand(ANN), BO), [1]);
    assert_eq!(list_known(&zones, Hand(CY), BO), [2]);
    zones.move_card(Hand(ANN), 3, Hand(CY)).unwrap();
    assert!(list_known(&zones, Hand(ANN), BO).is_empty());
}

#[test]
fn equal_cards_count_as_two_only_if_they_are_shown_together() {
    let mut zones = deal_cards(&[(Hand(ANN), &[1, 1, 2])]);
    for index in [0, 1] {
        zones.reveal_at(Hand(ANN), index, BO).unwrap();
    }
    zones.reveal_cards(Hand(ANN), &[1, 1], CY).unwrap();
    assert_eq!(list_known(&zones, Hand(ANN), BO), [1]);
    assert_eq!(list_known(&zones, Hand(ANN), CY), [1, 1]);
}

#[test]
fn a_card_in_an_ordered_zone_is_followed_by_its_position() {
    let mut zones = deal_cards(&[(Stock, &[1, 2, 3])]);
    let card = zones.reveal_at(Stock, 2, BO).unwrap();
    zones.move_top_to(Stock, 0).unwrap();
    assert_eq!(zones.move_at(Stock, 0, Hand(ANN)), Ok(card));
    assert_eq!(list_known(&zones, Hand(ANN), BO), [card]);
}

#[test]
fn an_exclusion_covers_the_cards_that_were_there_and_no_later_draw() {
    let mut zones = deal_cards(&[(Hand(ANN), &[1]), (Stock, &[2, 3])]);
    let is_excluded = |zones: &Cards| zones.to_view(BO.into()).is_excluded(Hand(ANN), 2);
    zones.exclude(Hand(ANN), |card| card == 2).unwrap();
    assert!(is_excluded(&zones));

    // Only the new card can be a 2, so the old one stays.
    let mut after_two = zones.clone();
    after_two.move_card(Stock, 2, Hand(ANN)).unwrap();
    assert!(!is_excluded(&after_two));
    after_two.move_card(Hand(ANN), 2, Table).unwrap();
    assert!(is_excluded(&after_two));

    // Either card can be a 3.
    zones.move_card(Stock, 3, Hand(ANN)).unwrap();
    zones.move_card(Hand(ANN), 3, Table).unwrap();
    assert!(!is_excluded(&zones));
}

#[test]
fn a_void_survives_a_card_that_enters_and_leaves_face_up() {
    let mut zones = deal_cards(&[(Hand(ANN), &[1, 1]), (Hand(BO), &[3]), (Stock, &[2])]);
    zones.exclude(Hand(ANN), |card| card == 2).unwrap();
    zones.move_card_face_up(Hand(BO), 3, Hand(ANN)).unwrap();
    zones.move_card(Hand(ANN), 3, Table).unwrap();
    assert!(zones.to_view(CY.into()).is_excluded(Hand(ANN), 2));
}

#[test]
fn a_rejected_operation_names_its_cause_and_changes_nothing() {
    let mut zones = deal_cards(&[(Hand(ANN), &[1, 2]), (Stock, &[3])]);
    let before = zones.to_view(Viewer::Referee);
    assert_eq!(zones.move_card(Hand(ANN), 3, Table), Err(ZoneError::MissingCard));
    assert_eq!(zones.draw(Table, Hand(ANN)), Err(ZoneError::MissingCard));
    assert_eq!(zones.draw(Hand(ANN), Table), Err(ZoneError::Unordered));
    assert_eq!(zones.deal(Hand(ANN), Table, 1), Err(ZoneError::Unordered));
    assert_eq!(zones.deal(Stock, Table, 2), Err(ZoneError::MissingCard));
    assert_eq!(zones.reveal_cards(Hand(ANN), &[1, 1], BO), Err(ZoneError::MissingCard));
    assert_eq!(zones.reveal_at(Stock, usize::MAX, BO), Err(ZoneError::MissingCard));
    assert_eq!(zones.exclude(Hand(ANN), |card| card >= 2), Err(ZoneError::FalseExclusion));
    assert_eq!(zones.exclude_at(Hand(ANN), 0, |_| false), Err(ZoneError::Unordered));
    assert_eq!(zones.to_view(Viewer::Referee), before);
}

#[test]
fn a_deck_has_up_to_512_cards_of_128_kinds() {
    let create = |card_count: usize, kind_count: usize| {
        Cards::new(Stock, (0..card_count).map(|index| (index % kind_count) as u8)).map(drop)
    };
    assert_eq!(create(512, 128), Ok(()));
    assert_eq!(create(usize::MAX, 128), Err(ZoneError::TooManyCards));
    assert_eq!(create(129, 129), Err(ZoneError::TooManyKinds));
}

#[test]
fn an_impossible_view_is_rejected_by_its_cause() {
    let find_error = |edit: fn(&mut ZonesView<Area, u8>)| {
        let mut view = deal_cards(&[(Stock, &[1, 2]), (Hand(ANN), &[3, 4])]).to_view(ANN.into());
        edit(&mut view);
        Cards::determinize([1, 2, 3, 4], &view, &mut SeededRng::new(1)).unwrap_err()
    };
    fn show(card: u8) -> Option<KnownCard<u8>> {
        Some(KnownCard { card, audience: Audience::NOBODY })
    }
    fn exclude(count: usize, card: u8) -> Exclusion<u8> {
        Exclusion { count, cards: vec![card] }
    }
    assert_eq!(
        find_error(|view| view.zones[0].cards.push(None)),
        ViewError::CardCount { found: 5, expected: 4 }
    );
    assert_eq!(find_error(|view| view.zones[1].zone = Stock), ViewError::DuplicateZone);
    assert_eq!(find_error(|view| view.zones[0].cards[0] = show(9)), ViewError::UnknownCard);
    assert_eq!(find_error(|view| view.zones[0].cards[0] = show(3)), ViewError::TooManyCopies);
    assert_eq!(
        find_error(|view| view.zones[0].exclusions = vec![exclude(3, 1)]),
        ViewError::InvalidExclusions
    );
    assert_eq!(
        find_error(|view| view.zones[1].exclusions = vec![exclude(1, 1), exclude(1, 2)]),
        ViewError::InvalidExclusions
    );
    assert_eq!(
        find_error(|view| view.zones[0].exclusions = vec![exclude(2, 1)]),
        ViewError::NoDeal
    );
    assert_eq!(
        find_error(|view| view.zones[1].exclusions = vec![exclude(2, 3)]),
        ViewError::NoDeal
    );
}

#[test]
fn cloning_and_playing_128_cards_allocate_nothing() {
    let rng = &mut SeededRng::new(1);
    let allocations = measure(|| {
        let mut zones = Cards::new(Stock, 0..128).unwrap();
        zones.shuffle(Stock, rng);
        // Every card gets exclusions of its own, twice over.
        for offset in [1, 2] {
            for index in 0..128 {
                let card = zones.get_cards(Stock).nth(index).unwrap();
                zones.exclude_at(Stock, index, |other| other == (card + offset) % 128).unwrap();
            }
        }
        for index in 0..62 {
            zones.deal(Stock, Bag(index), 2).unwrap();
        }
        for index in 0..62 {
            zones = zones.clone();
            zones.move_random(Bag(index), Hand(ANN), rng).unwrap();
            zones.swap(Bag(index), Hand(ANN));
            zones.reveal(Hand(ANN), BO);
        }
        zones.gather(Stock);
    });
    assert_eq!(allocations.count_total, 0);
    assert_eq!(measure(|| drop(Cards::new(Stock, [0; 129]))).count_total.min(1), 1);
}
