use hearts_game::{ActionError::*, *};
use playing_cards::Suit;
use tabletop_common::prelude::*;

use crate::scenario::*;

#[test]
fn the_two_of_clubs_leads_the_first_trick() {
    assert_eq!(refusal(&mut dealt(MIXED), "3c"), FirstLead);
    for seed in 0..20 {
        let mut table = Table::new(game(Preset::Standard), seed);
        for seat in Seat::all(4) {
            pass(&mut table, seat);
        }
        assert_eq!(table.actions(to_play(&table)), ["2c".parse().unwrap()]);
    }
}

#[test]
fn a_seat_must_follow_suit_if_it_can() {
    let mut table = dealt(MIXED);
    play(&mut table, "2c");
    assert_eq!(refusal(&mut table, "5d"), MustFollow(Suit::Clubs));
    assert_eq!(refusal(&mut table, "9c"), NotHeld("9c".parse().unwrap()));
    play(&mut table, "6c 9c Ad");
}

#[test]
fn the_highest_card_of_the_suit_led_takes_the_trick_and_leads_next() {
    for (trick, taker) in [("2c 6c 9c Ad", CY), ("2c Ac Kc As", BO)] {
        let mut table = dealt(MIXED);
        play(&mut table, trick);
        assert_eq!(to_play(&table), taker);
    }
}

#[test]
fn no_heart_and_no_queen_of_spades_goes_to_the_first_trick() {
    let mut table = dealt(MIXED);
    play(&mut table, "2c 6c 9c");
    assert_eq!(refusal(&mut table, "Ah"), PointsOnFirstTrick);
    assert_eq!(refusal(&mut table, "Qs"), PointsOnFirstTrick);
    play(&mut table, "Ks Tc Qs");
}

#[test]
fn a_hand_of_nothing_else_plays_points_to_the_first_trick() {
    let mut table = dealt(ONE_SUIT_EACH);
    play(&mut table, "2c 2d Ah 2s");
    assert_eq!(table.view(ANN).points_taken()[ANN], 1);
}

#[test]
fn no_heart_is_led_before_one_has_been_played() {
    let mut table = dealt(MIXED);
    play(&mut table, "2c 6c 9c Ad");
    assert_eq!(refusal(&mut table, "8h"), HeartsNotBroken);
    play(&mut table, "Tc Qs 3c 7c");
    assert_eq!(refusal(&mut table, "8h"), HeartsNotBroken, "the queen does not break hearts");
    play(&mut table, "Jc Ah 4c 8c 8h");
}

#[test]
fn a_hand_of_nothing_else_leads_a_heart() {
    let mut table = dealt([
        "2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ah",
        ONE_SUIT_EACH[1],
        "Ac 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh",
        ONE_SUIT_EACH[3],
    ]);
    play(&mut table, "2c 2d Ac 2s 2h");
}

#[test]
fn a_card_that_is_played_tells_the_others_and_so_cannot_be_taken_back() {
    let mut table = dealt(MIXED);
    play(&mut table, "2c");
    assert!(table.is_undo_safe(), "all knew that the leader had it");
    play(&mut table, "6c");
    assert_eq!(table.informed_since(1), [ANN, CY, DI].into_iter().collect());
}

#[test]
fn a_move_is_read_as_people_type_it() {
    let queen = Action::Play("Qs".parse().unwrap());
    for text in ["Qs", "play qs", " PLAY Q♠ "] {
        assert_eq!(text.parse(), Ok(queen), "{text}");
    }
    for text in ["pass Qs Ah 10d", "qs, ah, td"] {
        assert_eq!(text.parse(), Ok(Action::Pass(cards("Qs Ah Td"))), "{text}");
    }
    assert_eq!("play Qs Ah".parse::<Action>(), Err(ParseActionError::NotOneCard(2)));
}
