//! What a host asks of a table: who owes a move, what to tell a client, and what it can take back.

use tabletop_common::prelude::*;

use crate::{
    cups::{Cups, HIDER, SEEKER},
    hunt::{Action, Hunt},
    nim_with_presets::Nim,
    picks::Picks,
};

fn seats<const N: usize>(seats: [Seat; N]) -> SeatSet {
    seats.into_iter().collect()
}

#[test]
fn a_game_that_says_nothing_awaits_the_seat_of_its_status() {
    let mut table = Table::new(Nim { sticks: 3 }, 1);
    table.apply(Seat::ALL[0], 1).unwrap();
    assert_eq!(table.awaited(), Seat::ALL[1].into());
    table.apply(Seat::ALL[1], 2).unwrap();
    assert_eq!(table.awaited(), SeatSet::EMPTY);
}

#[test]
fn simultaneous_moves_are_all_awaited_and_come_in_any_order() {
    let mut table = Table::new(Cups::Simultaneous, 1);
    assert_eq!(table.awaited(), seats([HIDER, SEEKER]));
    table.apply(SEEKER, 2).unwrap();
    assert_eq!(table.awaited(), seats([HIDER]));
}

#[cfg(feature = "testkit")]
#[test]
fn games_of_hidden_moves_keep_the_guarantees() {
    for game in [Cups::HiderFirst, Cups::Simultaneous] {
        assert_eq!(tabletop_common::testkit::check(&game), Ok(()));
    }
}

#[test]
fn a_client_that_follows_the_notices_hears_of_the_end_once_and_last() {
    let mut table = Table::new(Picks::Pairs, 1);
    let mut heard = Vec::new();
    for (seat, pick) in Seat::all(4).zip([3, 0, 2, 1]) {
        table.apply(seat, pick).unwrap();
        for _poll in 0..2 {
            heard.extend(table.notices(Viewer::Spectator, heard.len()));
        }
    }
    let winners = seats([Seat::ALL[0], Seat::ALL[2]]);
    let end = Notice::GameOver(Outcome { winners, scores: [5, 1, 5, 1].into(), turns: 4 });
    assert_eq!(heard[..4], [3, 0, 2, 1].map(Notice::Event));
    assert_eq!(heard[4..], [end]);
}

#[test]
fn notices_are_redacted_as_events_are() {
    let mut table = Table::new(Cups::HiderFirst, 1);
    table.apply(HIDER, 1).unwrap();
    for viewer in [HIDER, SEEKER] {
        assert!(table.notices(viewer, 0).eq(table.events(viewer, 0).map(Notice::Event)));
    }
    assert!(table.notices(HIDER, 0).ne(table.notices(SEEKER, 0)));
}

#[test]
fn redo_goes_forward_through_the_same_positions_events_and_chance() {
    let story = |table: &Table<Hunt>| {
        (table.view(Viewer::Referee), table.events(Viewer::Referee, 0).collect::<Vec<_>>())
    };
    for seed in 0..20 {
        let mut table = Table::new(Hunt::Sound, seed);
        let mut stories = vec![story(&table)];
        while let Status::Waiting(seat) = table.status() {
            table.apply(seat, table.ask(seat, &mut Random).unwrap()).unwrap();
            stories.push(story(&table));
        }
        assert!(table.undo());
        table.rewind(0);
        assert!(!table.undo());
        assert_eq!((story(&table), table.redo_count()), (stories[0].clone(), stories.len() - 1));
        for expected in &stories[1..] {
            assert!(table.redo());
            assert_eq!(&story(&table), expected);
        }
        assert!(!table.redo());
    }
}

#[test]
fn a_new_move_ends_redo_and_a_refused_one_does_not() {
    let mut table = Table::new(Nim { sticks: 9 }, 1);
    table.apply(Seat::FIRST, 3).unwrap();
    table.undo();
    assert!(table.apply(Seat::FIRST, 7).is_err());
    assert_eq!((table.redo_count(), table.entries(0).len()), (1, 0));
    table.apply(Seat::FIRST, 1).unwrap();
    assert!(!table.redo());
}

#[test]
fn every_undo_is_safe_in_an_open_game_without_chance() {
    let mut table = Table::new(Picks::Pairs, 1);
    assert!(!table.is_undo_safe(), "there is nothing to take back");
    for seat in Seat::all(4) {
        table.apply(seat, 2).unwrap();
        assert!(table.is_undo_safe());
    }
    assert_eq!(table.informed_since(0), SeatSet::EMPTY);
}

#[test]
fn a_secret_choice_can_be_taken_back_until_it_is_shown() {
    for game in [Cups::HiderFirst, Cups::Simultaneous] {
        let mut table = Table::new(game, 1);
        table.apply(HIDER, 1).unwrap();
        assert!(table.is_undo_safe());
        table.apply(SEEKER, 2).unwrap();
        assert!(!table.is_undo_safe());
        assert_eq!(table.informed_since(1), seats([SEEKER]));
    }
}

#[test]
fn a_guess_at_a_secret_cannot_be_taken_back_whether_it_is_right_or_wrong() {
    for face in 1..=6 {
        let mut table = Table::new(Hunt::Sound, 1);
        table.apply(Seat::FIRST, Action::Guess(face)).unwrap();
        assert!(table.informed_since(0).contains(Seat::FIRST), "{face}");
    }
}
