//! Every game without its type, as a front end sees it.

use std::assert_matches;

use tabletop_common::{
    Names, Seat, Status, Viewer,
    dynamic::{DynError, DynGame, DynTable, LoadError, RulesSource},
    setup::Kind,
};

const NAMES: [&str; 4] = ["Ann", "Bo Red", "Cy", "Di"];
const MAX_MOVE_COUNT: usize = 60;

fn list_games() -> [DynGame; 5] {
    [
        dice_scoring::create_dyn_game(),
        bohnanza_core::create_dyn_game(),
        hearts_game::create_dyn_game(),
        pretty_program::create_dyn_game(),
        jar_guess::create_dyn_game(),
    ]
}

fn create_table(game: &DynGame, rules: RulesSource<'_>, seat_count: u8) -> Box<dyn DynTable> {
    let mut table = game.create_table(rules, seat_count, 7.into()).unwrap();
    let names = Names::new(&NAMES[..seat_count.into()]).unwrap();
    table.set_players(names, vec![Kind::Human; seat_count.into()]).unwrap();
    table
}

#[test]
fn every_preset_plays_the_same_from_json_and_from_text() {
    for game in list_games() {
        for preset in game.list_presets() {
            let seat_count = preset.seat_counts[0];
            let mut json_table = create_table(&game, RulesSource::Preset(&preset.name), seat_count);
            let rules = json_table.get_rules_json().unwrap();
            let mut text_table = create_table(&game, RulesSource::Json(&rules), seat_count);
            for move_index in 0..MAX_MOVE_COUNT {
                let Status::Waiting(seat) = json_table.get_status() else { break };
                let actions = json_table.list_actions(seat).unwrap();
                let action = &actions[move_index * 7 % actions.len()];
                json_table.apply_json(seat, &action.json).unwrap();
                text_table.apply_text(seat, &action.text).unwrap();
            }
            assert!(json_table.get_event_count() > 0);
            assert_eq!(json_table.save().unwrap(), text_table.save().unwrap(), "{}", preset.name);
        }
    }
}

#[test]
fn a_game_between_bots_saves_and_loads_with_its_names_and_result() {
    for game in list_games() {
        let preset = if game.name == "dice" { "pig" } else { &game.default_preset };
        let mut table = create_table(&game, RulesSource::Preset(preset), game.default_seat_count);
        while let Status::Waiting(seat) = table.get_status() {
            table.run_bot(seat, "smart").unwrap();
        }
        let loaded = game.load_table(&table.save().unwrap()).unwrap();
        assert!(loaded.format_result().unwrap().to_string().contains("Ann"), "{}", game.name);
        assert_eq!(loaded.format_result(), table.format_result());
        assert_eq!(loaded.describe_rules(), table.describe_rules());
        for viewer in [Seat::FIRST.into(), Viewer::Spectator] {
            assert_eq!(loaded.format_view(viewer), table.format_view(viewer));
            assert_eq!(loaded.format_events(viewer, 0), table.format_events(viewer, 0));
        }
    }
}

#[test]
fn a_save_of_another_game_is_rejected() {
    let [dice, .., jar] = list_games();
    let save = create_table(&jar, RulesSource::Preset("standard"), 1).save().unwrap();
    assert_matches!(dice.load_table(&save).err(), Some(DynError::Load(LoadError::Header(_))));
}

#[test]
fn a_hand_is_shown_to_its_seat_alone() {
    for game in [bohnanza_core::create_dyn_game(), hearts_game::create_dyn_game()] {
        let table = create_table(&game, RulesSource::Preset("standard"), 4);
        let shows_hand = |viewer| table.format_view(viewer).to_string().contains("Your hand");
        assert!(shows_hand(Seat::FIRST.into()) && !shows_hand(Viewer::Spectator));
        let get_view = |viewer| table.get_view_json(viewer).unwrap();
        assert_ne!(get_view(Seat::FIRST.into()), get_view(Viewer::Spectator));
    }
}

#[test]
fn a_bohnanza_partner_is_parsed_by_name_even_if_that_holds_a_bean() {
    let offer_to = |partner: &str| {
        let mut table =
            create_table(&bohnanza_core::create_dyn_game(), RulesSource::Preset("standard"), 3);
        table.apply_text(Seat::FIRST, "plant").unwrap();
        table.apply_text(Seat::FIRST, "stop").unwrap();
        table
            .apply_text(Seat::FIRST, &format!("ask soy from {partner}"))
            .map(|()| table.save().unwrap())
    };
    assert_eq!(offer_to("bo red").unwrap(), offer_to("2").unwrap());
    assert_eq!(offer_to("CY").unwrap(), offer_to("3").unwrap());
    let error = offer_to("Di").unwrap_err().to_string();
    assert_eq!(error, "unknown partner; the other seats are Bo Red, Cy");
}

#[test]
fn the_label_of_a_guess_is_parsed() {
    let mut table = create_table(&jar_guess::create_dyn_game(), RulesSource::Preset("standard"), 1);
    let label = table.list_actions(Seat::FIRST).unwrap().remove(24).label;
    table.apply_text(Seat::FIRST, &label.to_uppercase()).unwrap();
    assert_eq!(table.get_events_json(Viewer::Spectator, 0).unwrap()[0]["guess"], 25);
}

#[test]
fn a_steal_from_an_unknown_team_names_it() {
    let mut table =
        create_table(&pretty_program::create_dyn_game(), RulesSource::Preset("standard"), 2);
    let error = table.apply_text(Seat::FIRST, "steal gui from bob").unwrap_err().to_string();
    assert!(error.starts_with(r#"unknown source "bob""#), "{error}");
}
