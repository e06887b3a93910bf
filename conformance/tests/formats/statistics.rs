//! The results of simulations.

use serde_json::{Value, json};
use tabletop_common::prelude::*;

use crate::format::assert_survives;

fn sample(values: &[i64]) -> Sample {
    let mut sample = Sample::default();
    values.iter().for_each(|&value| sample.add(value));
    sample
}

/// Its sums are past 64 bits.
fn huge() -> Sample {
    sample(&[i64::MIN, i64::MIN + 1, -3])
}

fn stats() -> Stats {
    let game = dice_scoring::Preset::Pig.game(2).unwrap();
    Simulation::new(&game, 1, |_| Random).run(0..20).unwrap()
}

fn stats_with<T>(tally: T) -> Stats<T> {
    let Stats { games, unfinished, players, seats, turns, lengths, .. } = stats();
    Stats { games, unfinished, players, seats, turns, lengths, tally }
}

#[test]
fn statistics_survive_every_format() {
    assert_survives(&stats());
    assert_survives(&Stats::<()>::default());
    assert_survives(&stats_with([3_u64, 4]));
    assert_survives(&stats_with(huge()));
    assert_survives(&sample(&[i64::MIN; 5]));
}

#[test]
fn statistics_survive_a_reader_of_json_that_has_only_floating_point() {
    fn rounded(value: Value) -> Value {
        match value {
            Value::Number(number) => json!(number.as_f64().unwrap() as i64),
            Value::Array(items) => items.into_iter().map(rounded).collect(),
            Value::Object(fields) => {
                fields.into_iter().map(|(name, value)| (name, rounded(value))).collect()
            }
            other => other,
        }
    }

    let stats = stats_with([huge(), sample(&[999_999_001; 3])]);
    assert_eq!(serde_json::from_value::<Stats<_>>(rounded(json!(stats))).unwrap(), stats);
}

#[test]
fn statistics_that_have_lost_their_tally_are_refused() {
    let error = serde_json::from_value::<Stats<u64>>(json!(stats())).unwrap_err();
    assert_eq!(error.to_string(), "missing field `tally`");
}

#[test]
fn statistics_of_format_1_load_whole() {
    let from_json: Stats<Sample> =
        serde_json::from_str(include_str!("../../golden/stats.json")).unwrap();
    let from_postcard: Stats<Sample> =
        postcard::from_bytes(include_bytes!("../../golden/stats.postcard")).unwrap();
    assert_eq!(from_json, from_postcard);
    assert_eq!(from_json.tally, huge());
    assert_eq!(from_json.lengths.values().sum::<u64>(), 20);
    assert_eq!(from_json.players.iter().map(Results::wins).sum::<f64>(), 20.0);
}
