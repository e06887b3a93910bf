//! Files that a release wrote, in every promised format. They are never regenerated.

use bohnanza_core::BohnanzaGame;
use dice_scoring::{DiceGame, Scorekeeper};
use hearts_game::Hearts;
use jar_guess::JarGame;
use playing_cards::{Deck, poker::Range};
use pretty_program::PrettyGame;
use serde::{Deserialize, Serialize};
use tabletop_common::{Game, Record, Stats, Table, simulation::Sample};

use crate::format::{Format, Tagged};

/// One of each stored type. A format without field names reads a field only if all before it took exactly their bytes.
#[derive(Debug, Serialize, Deserialize)]
struct Bundle {
    dice_records: Vec<Record<DiceGame>>,
    bohnanza_records: Vec<Record<BohnanzaGame>>,
    jar_records: Vec<Record<JarGame>>,
    pretty_records: Vec<Record<PrettyGame>>,
    hearts_records: Vec<Record<Hearts>>,
    dice_rules: Vec<dice_scoring::Rules>,
    bohnanza_rules: Vec<bohnanza_core::Rules>,
    deck: Deck,
    scorekeeper: Option<Scorekeeper>,
    stats: Option<Stats<Sample>>,
    ranges: Vec<Range>,
}

fn read_fixture(directory: &str, stem: &str, format: Format) -> Vec<u8> {
    let extension = match format {
        Format::Json => "json",
        Format::Toml => "toml",
        Format::MessagePack => "msgpack",
        Format::MessagePackWithNames => "named.msgpack",
        Format::Cbor => "cbor",
        Format::Postcard => "postcard",
        Format::Ron => "ron",
        Format::RonWithStructNames => "named.ron",
    };
    std::fs::read(format!("golden/{directory}/{stem}.{extension}")).unwrap()
}

fn read_bundle(release: &str, format: Format) -> Bundle {
    let bytes = read_fixture(release, "bundle", format);
    format.read(&bytes).unwrap_or_else(|error| panic!("{release} in {format:?}: {error}"))
}

fn assert_records_replay<G: Game + PartialEq>(records: Vec<Record<G>>, expected: &[Record<G>])
where
    G::View: PartialEq,
{
    assert_eq!(records.len(), expected.len());
    for (record, expected) in records.into_iter().zip(expected) {
        assert!(record.setup == expected.setup);
        assert_eq!(record.seed, expected.seed);
        assert_eq!(record.opening, expected.opening);
        assert_eq!(record.entries, expected.entries);
        assert!(Table::replay(record).is_ok_and(|table| table.entry_count() > 0));
    }
}

/// Compares each format with the JSON, whose meaning the golden transcripts pin.
fn assert_bundle_loads(release: &str, format: Format) -> Bundle {
    let mut expected = read_bundle(release, Format::Json);
    if (release, format) == ("release-0.1.0", Format::Toml) {
        // TOML has no `None`, so that release could store only positions, and none of Bohnanza.
        expected.dice_records.retain(|record| record.opening.is_some());
        expected.bohnanza_records.clear();
    }
    let bundle = read_bundle(release, format);
    assert_records_replay(bundle.dice_records, &expected.dice_records);
    assert_records_replay(bundle.bohnanza_records, &expected.bohnanza_records);
    assert_records_replay(bundle.jar_records, &expected.jar_records);
    assert_records_replay(bundle.pretty_records, &expected.pretty_records);
    assert_records_replay(bundle.hearts_records, &expected.hearts_records);
    assert_eq!(bundle.dice_rules, expected.dice_rules);
    assert_eq!(bundle.bohnanza_rules, expected.bohnanza_rules);
    assert_eq!(bundle.deck, Deck::new());
    assert_eq!(bundle.scorekeeper, expected.scorekeeper);
    assert_eq!(bundle.stats, expected.stats);
    assert_eq!(bundle.ranges, expected.ranges);
    expected
}

/// Returns rules with every setting that format 2 packed into another field.
fn create_house_rules() -> (dice_scoring::Rules, bohnanza_core::Rules) {
    let dice_rules = dice_scoring::Rules {
        exact_target: true,
        must_throw_hot_dice: true,
        piggyback: true,
        bust_groups: ["2222".parse().unwrap()].into(),
        winning_groups: ["six of a kind".parse().unwrap()].into(),
        ..dice_scoring::Preset::Basic.rules()
    };
    let duel = bohnanza_core::Preset::Duel.rules(2).unwrap();
    (dice_rules, bohnanza_core::Rules { face_up: 4, ..duel })
}

#[test]
fn format_1_loads_in_every_serde_format() {
    for format in Format::ALL {
        let bundle = assert_bundle_loads("release-0.1.0", format);
        assert_eq!(bundle.dice_rules, [dice_scoring::Preset::Zilch.rules()]);
        assert_eq!(bundle.bohnanza_rules, [bohnanza_core::Preset::Amigo.rules(4).unwrap()]);
    }
}

#[test]
fn formats_2_and_3_load_in_every_serde_format() {
    let (dice_rules, bohnanza_rules) = create_house_rules();
    for directory in ["release-0.2.0", "format-3"] {
        for format in Format::ALL {
            let bundle = assert_bundle_loads(directory, format);
            assert_eq!(bundle.dice_rules[1], dice_rules);
            assert_eq!(bundle.bohnanza_rules[1], bohnanza_rules);
            assert_eq!(bundle.ranges[0], "QQ+ AKs:0.5 75 AhKd:0.000000001".parse().unwrap());
        }
    }
}

#[test]
fn packed_rules_of_format_2_load_inside_a_tagged_enum() {
    for format in [Format::MessagePack, Format::MessagePackWithNames, Format::Cbor] {
        let bytes = read_fixture("release-0.2.0", "tagged-rules", format);
        let Tagged::Message { value } = format.read(&bytes).unwrap();
        assert_eq!(create_house_rules(), value, "{format:?}");
    }
}

#[test]
fn format_3_is_written_with_no_packed_setting() {
    let has_packed_setting = |bytes: &[u8]| {
        let text = String::from_utf8_lossy(bytes);
        text.contains("+piggyback") || text.contains("/duel/")
    };
    assert!(has_packed_setting(&read_fixture("release-0.2.0", "bundle", Format::Postcard)));
    let bundle = read_bundle("format-3", Format::Json);
    for format in Format::ALL {
        let bytes = format.write(&bundle).unwrap();
        assert!(!has_packed_setting(&bytes), "{format:?}");
        assert!(bytes == read_fixture("format-3", "bundle", format), "{format:?}");
    }
}

#[test]
fn rules_of_a_newer_format_are_rejected() {
    let (rules, _) = create_house_rules();
    let mut bytes = Format::MessagePack.write(&rules).unwrap();
    // An array header and the two bytes of the marker precede the format.
    assert_eq!(bytes[3], 3);
    bytes[3] = 4;
    let error = Format::MessagePack.read::<dice_scoring::Rules>(&bytes).unwrap_err();
    assert_eq!(error.to_string(), "unknown format 4 of Rules; expected 3");
}
