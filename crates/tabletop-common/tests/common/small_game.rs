//! The example of `Game`: no secrets, one rule set and default text.

use std::assert_matches;

use serde_json::json;
use tabletop_common::{
    dynamic::{DynError, DynGame, DynTable, LoadError, RulesSource},
    prelude::*,
    setup::{BotError, Kind},
    testkit,
};

use crate::nim::Nim;

const ANN: Seat = Seat::ALL[0];
const BO: Seat = Seat::ALL[1];

fn create_table() -> Box<dyn DynTable> {
    let game = DynGame::new::<Nim>();
    let mut table = game.create_table(RulesSource::Preset("Standard"), 2, 1.into()).unwrap();
    table.set_players(Names::new(["Ann", "Bo"]).unwrap(), vec![Kind::Human, Kind::Smart]).unwrap();
    table
}

#[test]
fn an_open_game_keeps_the_guarantees() {
    assert_eq!(testkit::check(&Nim { sticks: 21 }), Ok(()));
}

#[test]
fn a_single_rule_set_has_one_preset_for_its_seat_counts() {
    let game = DynGame::new::<Nim>();
    let presets = game.list_presets();
    assert_eq!(presets.len(), 1);
    assert_eq!((&*presets[0].name, &*presets[0].seat_counts), ("standard", &[2][..]));
    let create = |rules, seat_count| game.create_table(rules, seat_count, 1.into()).err();
    assert_matches!(create(RulesSource::Preset("standard"), 3), Some(DynError::Rules(_)));
    assert_matches!(create(RulesSource::Preset("long"), 2), Some(DynError::UnknownName(_)));
    let settings = json!({ "sticks": 5 });
    assert_matches!(create(RulesSource::Json(&settings), 2), Some(DynError::Json(_)));
}

#[test]
fn the_default_text_is_enough_to_play() {
    let mut table = create_table();
    assert_eq!(table.format_view(ANN.into()).to_string(), "Pile { sticks: 21, turns: 0 }");
    assert_eq!(table.list_actions(ANN).unwrap()[2].label, "3");
    assert!(table.format_result().is_none());
    while let Status::Waiting(seat) = table.get_status() {
        // A blank line plays the only action.
        let is_last_stick = table.list_actions(seat).unwrap().len() == 1;
        table.apply_text(seat, if is_last_stick { "" } else { " 1 " }).unwrap();
    }
    assert_eq!(table.format_events(Viewer::Spectator, 0).lines.len(), 21);
    assert_eq!(table.format_result().unwrap().to_string(), "Ann wins\nAnn: 1 | Bo: 0");
}

#[test]
fn each_rejection_has_its_type_and_changes_nothing() {
    let mut table = create_table();
    let save = table.save().unwrap();
    assert_matches!(table.apply_text(ANN, "x"), Err(DynError::InvalidAction(_)));
    assert_matches!(table.apply_json(ANN, &json!("x")), Err(DynError::Json(_)));
    assert_eq!(table.apply_json(BO, &json!(1)).unwrap_err().to_string(), "it is the turn of Ann");
    assert_matches!(table.apply_text(Seat::ALL[2], "1"), Err(DynError::UnknownSeat(_)));
    assert_matches!(table.run_bot(ANN, "clever"), Err(DynError::UnknownName(_)));
    assert_matches!(table.run_bot(ANN, "human"), Err(DynError::Bot(BotError::Human)));
    assert_matches!(table.run_bot(ANN, "perfect"), Err(DynError::Bot(BotError::NoSolver("nim"))));
    assert_matches!(table.run_bot(BO, "random"), Err(DynError::NoMove(BO)));
    let one_name = Names::new(["Cy"]).unwrap();
    assert_matches!(table.set_players(one_name, vec![Kind::Human]), Err(DynError::PlayerCount(2)));
    assert_eq!(table.save().unwrap(), save);

    let truncated = DynGame::new::<Nim>().load_table(&save[..save.len() / 2]).err();
    assert_matches!(truncated, Some(DynError::Load(LoadError::Truncated(_))));
}
