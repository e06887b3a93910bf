//! Every `Deserialize`, from JSON and from postcard. What loads is used, and must load the same again.
//!
//! The last byte picks the type, so the saves in `conformance/golden` serve as a first corpus.
#![no_main]

use std::assert_matches;

use std::fmt::{Debug, Display};

use playing_cards::{Card, CardOrJoker, CardSet, Deck, poker};
use serde::{Serialize, de::DeserializeOwned};
use tabletop_common::{Room, prelude::*, room, testkit::Testable};

fn load<T: Serialize + DeserializeOwned + Debug>(bytes: &[u8]) -> impl Iterator<Item = T> {
    [serde_json::from_slice(bytes).ok(), postcard::from_bytes(bytes).ok()]
        .into_iter()
        .flatten()
        .inspect(|value| {
            let again: T = postcard::from_bytes(&postcard::to_vec(value).unwrap()).unwrap();
            assert_eq!(format!("{again:?}"), format!("{value:?}"));
        })
}

fn game<G: Testable<Event: Display> + Setup>(bytes: &[u8]) {
    load::<G::Action>(bytes).for_each(|action| drop(action.to_string()));
    load::<G::Event>(bytes).for_each(|event| drop(event.to_string()));
    load::<G::Error>(bytes).for_each(|error| drop(error.to_string()));
    load::<Snapshot<G::View>>(bytes).for_each(drop);
    load::<room::Message<G>>(bytes).for_each(drop);
    for record in load::<Record<G>>(bytes) {
        let Ok(mut room) = Room::resume(record) else { continue };
        for owed in room.owed() {
            drop(room.time_out(owed).unwrap().stored());
        }
    }
    for request in load::<room::Request<G::Action>>(bytes) {
        let game = G::from_preset(&G::Preset::default().to_string(), G::DEFAULT_SEATS).unwrap();
        let mut room = Room::new(game, [7; 32]).unwrap();
        assert!(room.receive(Seat::FIRST, request).stored().reply.is_some());
    }
    let new_games = load::<G>(bytes).map(|game| Table::new(game, 0));
    let saved_games = load::<Record<G>>(bytes)
        .filter_map(|record| Table::replay(record).map_err(|error| error.to_string()).ok());
    for mut table in new_games.chain(saved_games) {
        let played = table.play(&mut vec![Random; table.game().seats().into()], 30);
        assert_matches!(played, Ok(_) | Err(PlayError::StepLimit(_)), "{played:?}");
    }
}

macro_rules! load {
    ($bytes:expr, $($type:ty),+) => {{ $(load::<$type>($bytes).for_each(drop);)+ }};
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((kind, bytes)) = input.split_last() else { return };
    match kind % 6 {
        0 => {
            game::<dice_scoring::DiceGame>(bytes);
            for mut keeper in load::<dice_scoring::Scorekeeper>(bytes) {
                let _ =
                    (keeper.stop_turn(), keeper.correct(1, Seat::FIRST, 0), keeper.start_turn());
            }
        }
        1 => game::<bohnanza_core::BohnanzaGame>(bytes),
        2 => game::<jar_guess::JarGame>(bytes),
        3 => game::<pretty_program::PrettyGame>(bytes),
        4 => load!(
            bytes,
            Card,
            CardOrJoker,
            CardSet,
            Deck,
            Deck<CardOrJoker>,
            playing_cards::Pack,
            playing_cards::Rank,
            playing_cards::Suit,
            poker::Hand,
            poker::Category,
            poker::Odds,
            poker::Range,
            poker::Equity,
            poker::Showdown,
            poker::Outs
        ),
        _ => {
            load!(bytes, Header, Names, Status, Viewer);
            load::<SeededRng>(bytes)
                .for_each(|mut rng| tabletop_common::shuffle(&mut rng, &mut [0; 200]));
            for mut stats in load::<Stats<Sample>>(bytes) {
                stats.merge(stats.clone());
                stats.tally.add(i64::MIN);
                let _ = std::hint::black_box(stats.turns.mean());
                std::hint::black_box(stats.players.first().map(Results::win_rate));
            }
        }
    }
});
