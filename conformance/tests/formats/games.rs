//! Records, and everything that a game sends to its clients.

use std::{collections::HashSet, mem::discriminant};

use bohnanza_core::BohnanzaGame;
use dice_scoring::DiceGame;
use jar_guess::JarGame;
use pretty_program::PrettyGame;
use serde_json::{Value, json};
use tabletop_common::{prelude::*, testkit::Testable};

use crate::format::{Format, assert_survives, copies};

fn golden_text(name: &str) -> String {
    std::fs::read_to_string(format!("golden/{name}.json")).unwrap()
}

fn golden<G: Testable>(name: &str) -> Record<G> {
    serde_json::from_str(&golden_text(name)).unwrap()
}

fn assert_record_survives<G: Testable>(record: &Record<G>) {
    for copy in copies(record) {
        assert_eq!(copy.format, Header::FORMAT);
        assert_eq!(copy.setup, record.setup);
        assert_eq!(copy.seed, record.seed);
        assert_eq!(copy.opening, record.opening);
        assert_eq!(copy.action_limit, record.action_limit);
        assert_eq!(copy.entries, record.entries);
        assert!(Table::replay(copy).is_ok());
    }
    for format in Format::ALL {
        let header: Header = format.read(&format.write(record).unwrap()).unwrap();
        assert_eq!(header.check::<G>(), Ok(()), "{format:?}");
        assert_survives(&header);
    }
}

/// Replays `record`, and tries each action at every seat to collect refusals on the way.
fn assert_messages_survive<G: Testable>(record: &Record<G>) {
    const STEPS_BETWEEN_VIEWS: usize = 40;
    let mut table = Table::replay(Record { entries: Vec::new(), ..record.clone() }).unwrap();
    let mut actions = Vec::new();
    let mut refusals = HashSet::new();
    for (step, entry) in record.entries.iter().enumerate() {
        let action: G::Action = entry.action.parse().unwrap();
        assert_survives(&action);
        table.apply(entry.seat, action.clone()).unwrap();
        actions.push(action);
        let stray = &actions[step / 2];
        for seat in Seat::ALL {
            let preview = Preview::new(table.game(), &table.view(seat), seat).unwrap();
            if let Err(refusal) = preview.check(stray)
                && refusals.insert(discriminant(&refusal))
            {
                assert_survives(&refusal);
            }
        }
        if step % STEPS_BETWEEN_VIEWS == 0 {
            assert_survives(&table.snapshot(entry.seat));
            assert_survives(&table.view(Viewer::Referee));
            assert_survives(&table.status());
            assert_survives(entry);
        }
    }
    assert!(!refusals.is_empty());
    assert_survives(&table.status());
    for viewer in [Viewer::Referee, Viewer::Spectator] {
        assert_survives(&table.events(viewer, 0).collect::<Vec<_>>());
        assert_survives(&table.notices(viewer, 0).collect::<Vec<_>>());
    }
}

fn assert_game_survives<G: Testable>(names: &[&str]) {
    for name in names {
        let record = golden::<G>(name);
        assert_survives(&record.setup);
        assert_record_survives(&record);
        assert_record_survives(&Record { action_limit: Some(u32::MAX), ..record.clone() });
        assert_messages_survive(&record);
    }
}

#[test]
fn dice_survives_every_format() {
    assert_game_survives::<DiceGame>(&[
        "dice-challenge",
        "dice-opening",
        "format-2/dice-house-rules",
    ]);
    let keeper = golden_text("format-2/dice-scorekeeper");
    assert_survives(&serde_json::from_str::<dice_scoring::Scorekeeper>(&keeper).unwrap());
    assert_survives(&dice_scoring::Preset::Farkle.rules());
    assert_survives(&dice_scoring::Preset::ALL);
}

#[test]
fn bohnanza_survives_every_format() {
    assert_game_survives::<BohnanzaGame>(&[
        "bohnanza-amigo",
        "bohnanza-opening",
        "format-2/bohnanza-duel",
        "format-2/bohnanza-to-all",
    ]);
    assert_survives(&bohnanza_core::Preset::RioGrande.rules(6).unwrap());
    assert_survives(&bohnanza_core::Preset::Duel.rules(2).unwrap());
    assert_survives(&bohnanza_core::Preset::ALL);
}

#[test]
fn the_jar_survives_every_format() {
    assert_game_survives::<JarGame>(&["jar", "jar-opening"]);
    assert_survives(&jar_guess::Jar::new("\"1979-05-27\"", 5).unwrap());
}

#[test]
fn pretty_program_survives_every_format() {
    assert_game_survives::<PrettyGame>(&["pretty", "pretty-opening"]);
    assert_survives(&pretty_program::Rules::default());
}

#[test]
fn a_newer_save_is_named_as_such_in_every_format() {
    #[derive(serde::Serialize)]
    struct Record {
        format: u16,
        game: &'static str,
        revision: u16,
        something_new: Vec<f64>,
    }

    let newer = Record { format: 99, game: "jar", revision: 1, something_new: vec![0.5] };
    for format in Format::ALL {
        let header: Header = format.read(&format.write(&newer).unwrap()).unwrap();
        assert_eq!(header.check::<JarGame>(), Err(HeaderError::Format { found: 99 }));
    }
}

#[test]
fn a_record_of_either_format_can_be_flattened_into_a_struct() {
    #[derive(serde::Deserialize)]
    struct Save {
        #[serde(flatten)]
        record: Record<JarGame>,
    }

    let record = golden::<JarGame>("jar-opening");
    for text in [golden_text("jar-opening"), json!(record).to_string()] {
        assert_eq!(serde_json::from_str::<Save>(&text).unwrap().record.opening, record.opening);
    }
}

#[test]
fn a_save_that_has_lost_its_first_position_is_refused() {
    let first_format: Value = serde_json::from_str(&golden_text("jar-opening")).unwrap();
    let current = json!(golden::<JarGame>("jar-opening"));
    for (mut save, field) in [(first_format, "opening"), (current, "start")] {
        save.as_object_mut().unwrap().remove(field).unwrap();
        let error = serde_json::from_value::<Record<JarGame>>(save).unwrap_err();
        assert_eq!(error.to_string(), format!("missing field `{field}`"));
    }
}

#[test]
fn a_mistyped_optional_field_of_a_position_is_refused() {
    fn refusal<G: Testable>(name: &str, field: &str) -> String {
        let save = golden_text(name).replace(&format!("\"{field}\":"), "\"typo\":");
        serde_json::from_str::<Record<G>>(&save).unwrap_err().to_string()
    }

    for refusal in [
        refusal::<JarGame>("jar-opening", "count"),
        refusal::<DiceGame>("dice-opening", "throw"),
        refusal::<PrettyGame>("pretty-opening", "marker"),
        refusal::<BohnanzaGame>("bohnanza-opening", "top_discard"),
        refusal::<BohnanzaGame>("bohnanza-opening", "positions"),
    ] {
        assert!(refusal.starts_with("unknown field `typo`"), "{refusal}");
    }
}
