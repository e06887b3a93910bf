use std::assert_matches;

use hearts_game::*;
use tabletop_common::prelude::*;

use crate::scenario::*;

/// Plays a deal in which Ann takes every trick.
fn after_a_moon(preset: Preset, totals: [u32; 4]) -> Table<Hearts> {
    let position = position(ONE_SUIT_EACH, totals);
    let mut table = Table::from_position(game(preset), 1, &position).unwrap();
    finish_deal(&mut table);
    table
}

fn outcome(table: &Table<Hearts>) -> Option<(Vec<Seat>, Vec<i64>)> {
    let Status::Over(outcome) = table.status() else { return None };
    Some((outcome.winners.iter().collect(), outcome.scores.values().to_vec()))
}

#[test]
fn each_heart_is_one_point_and_the_queen_of_spades_thirteen() {
    let mut table = dealt(MIXED);
    play(&mut table, "2c 6c 9c Ad Tc Qs 3c 7c Jc Ah 4c Ac 5h 8h Jh 2h");
    assert_eq!(table.view(Viewer::Spectator).points_taken(), [0, 1, 13, 4].into());
    finish_deal(&mut table);
    assert_eq!(table.view(ANN).totals.values().iter().sum::<u32>(), 26);
}

#[test]
fn a_seat_that_takes_all_26_scores_nothing_and_each_other_seat_26() {
    let table = after_a_moon(Preset::Standard, [5, 0, 1, 2]);
    assert_eq!(table.view(ANN).totals, [5, 26, 27, 28].into());
    assert!(table.events(BO, 0).any(|event| event == Event::ShotTheMoon { seat: ANN }));
}

#[test]
fn the_game_ends_after_a_deal_that_brings_a_seat_to_100_and_the_lowest_total_wins() {
    assert_eq!(outcome(&after_a_moon(Preset::Standard, [99, 73, 10, 20])), None);
    let ended = after_a_moon(Preset::Standard, [99, 74, 10, 20]);
    assert_eq!(outcome(&ended), Some((vec![CY], vec![99, 100, 36, 46])));
}

#[test]
fn a_tie_is_shared() {
    let ended = after_a_moon(Preset::Standard, [36, 74, 10, 20]);
    assert_eq!(outcome(&ended), Some((vec![ANN, CY], vec![36, 100, 36, 46])));
}

#[test]
fn partners_add_their_points_and_play_to_150() {
    assert_eq!(outcome(&after_a_moon(Preset::Partners, [110, 0, 13, 0])), None);
    let ended = after_a_moon(Preset::Partners, [0, 50, 124, 40]);
    assert_eq!(outcome(&ended), Some((vec![BO, DI], vec![150, 142, 150, 142])));
}

#[test]
fn rules_need_four_seats_and_a_target_in_range() {
    assert_matches!(Hearts::new(Preset::Standard.rules(), 3), Err(RulesError::Seats(_)));
    for target in [0, Rules::MAX_TARGET + 1] {
        let rules = Rules { target, partners: false };
        assert_eq!(Hearts::new(rules, 4), Err(RulesError::Target(target)));
    }
}
