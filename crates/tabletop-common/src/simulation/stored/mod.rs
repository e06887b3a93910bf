//! The serde forms of [`Sample`] and [`Stats`].

mod wide;

use alloc::{collections::BTreeMap, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use self::wide::Wide;
use super::{Results, Sample, Stats};
use crate::stored::{deserialize_present, deserialize_text_or_number};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Sample")]
struct StoredSample {
    count: u64,
    total: Wide<i128>,
    total_of_squares: Wide<u128>,
}

/// A [`StoredSample`], or a sample of format 1, which has plain numbers under other names.
#[derive(Deserialize)]
#[serde(rename = "Sample")]
struct AnySample {
    count: u64,
    #[serde(default, deserialize_with = "deserialize_present")]
    total: Option<Wide<i128>>,
    #[serde(default, deserialize_with = "deserialize_present")]
    total_of_squares: Option<Wide<u128>>,
    #[serde(default, deserialize_with = "deserialize_present")]
    sum: Option<i128>,
    #[serde(default, deserialize_with = "deserialize_present")]
    squares: Option<u128>,
}

impl Serialize for Sample {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredSample {
            count: self.count,
            total: Wide(self.sum),
            total_of_squares: Wide(self.squares),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Sample {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            let StoredSample { count, total: Wide(sum), total_of_squares: Wide(squares) } =
                StoredSample::deserialize(deserializer)?;
            return Ok(Self { count, sum, squares });
        }
        let stored = AnySample::deserialize(deserializer)?;
        let sum = stored.total.map(|Wide(sum)| sum).or(stored.sum);
        let squares = stored.total_of_squares.map(|Wide(squares)| squares).or(stored.squares);
        Ok(Self {
            count: stored.count,
            sum: sum.ok_or_else(|| Error::missing_field("total"))?,
            squares: squares.ok_or_else(|| Error::missing_field("total_of_squares"))?,
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Stats", bound(deserialize = "T: Deserialize<'de>"))]
struct StoredStats<T> {
    games: u64,
    unfinished: u64,
    players: Vec<Results>,
    seats: Vec<Results>,
    turns: Sample,
    lengths: BTreeMap<Turns, u64>,
    /// Left out where it holds nothing, because TOML cannot write `()`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(serialize_with = "serialize_present", deserialize_with = "deserialize_present")]
    #[serde(bound(serialize = "T: Serialize"))]
    tally: Option<T>,
}

fn serialize_present<T: Serialize, S: Serializer>(
    value: &Option<T>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    match value {
        Some(value) => value.serialize(serializer),
        None => serializer.serialize_unit(),
    }
}

impl<T: Serialize> Serialize for Stats<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredStats {
            games: self.games,
            unfinished: self.unfinished,
            players: self.players.clone(),
            seats: self.seats.clone(),
            turns: self.turns,
            lengths: self.lengths.iter().map(|(&turns, &games)| (Turns(turns), games)).collect(),
            tally: if size_of::<T>() == 0 { None } else { Some(&self.tally) },
        };
        stored.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de> + Default> Deserialize<'de> for Stats<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredStats { games, unfinished, players, seats, turns, lengths, tally } =
            StoredStats::deserialize(deserializer)?;
        let tally = match tally {
            Some(tally) => tally,
            None if size_of::<T>() == 0 => T::default(),
            None => return Err(Error::missing_field("tally")),
        };
        let lengths = lengths.into_iter().map(|(Turns(turns), games)| (turns, games)).collect();
        Ok(Self { games, unfinished, players, seats, turns, lengths, tally })
    }
}

/// A key of [`Stats::lengths`]. JSON and TOML have only text for keys.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Turns(u32);

impl Serialize for Turns {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(&self.0)
        } else {
            serializer.serialize_u32(self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Turns {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let from_number = |turns: u32| Some(turns);
        deserialize_text_or_number(deserializer, "a number of turns", from_number).map(Self)
    }
}
