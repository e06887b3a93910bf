//! Stored games that every platform and every later release must replay the same.
//!
//! `golden/` holds each game as JSON, as postcard, and as the transcript of its events. Those saves
//! are format 1, and `golden/format-2/` has some of the same games, and newer ones, in format 2. Each other
//! directory holds one bundle of stored values in every promised serde format. No save ever changes.
//! A transcript changes only with the wording of an event.

use std::{
    error::Error,
    fmt::{Display, Write},
};

use bohnanza_core::BohnanzaGame;
use dice_scoring::{DiceGame, Scorekeeper};
use jar_guess::JarGame;
use playing_cards::{Deck, SeededRng, poker::Hand};
use pretty_program::PrettyGame;
use tabletop_common::{Game, Record, Status, Table, Viewer};

type Transcript = Result<String, Box<dyn Error>>;

/// One stored game.
#[derive(Debug)]
pub struct Golden {
    /// The stem of its files.
    pub name: &'static str,
    /// What it must replay to.
    pub transcript: &'static str,
    /// Replays it from each of its saves.
    pub replay: fn() -> [Transcript; 2],
}

/// The game `$name`, from its saves in `$folder`.
macro_rules! golden {
    ($replay:expr, $folder:literal, $name:literal) => {
        Golden {
            name: $name,
            transcript: include_str!(concat!("../golden/", $name, ".txt")),
            replay: || {
                let json = include_str!(concat!("../", $folder, "/", $name, ".json"));
                let bytes = include_bytes!(concat!("../", $folder, "/", $name, ".postcard"));
                [$replay(serde_json::from_str(json)), $replay(postcard::from_bytes(bytes))]
            },
        }
    };
}

/// A deck, a game for each preset, and for each game one that starts from a position.
pub const GOLDEN: &[Golden] = &[
    golden!(deals, "golden", "cards"),
    golden!(transcript::<DiceGame, _>, "golden", "dice-challenge"),
    golden!(transcript::<DiceGame, _>, "golden", "dice-basic"),
    golden!(transcript::<DiceGame, _>, "golden", "dice-farkle"),
    golden!(transcript::<DiceGame, _>, "golden", "dice-zilch"),
    golden!(transcript::<DiceGame, _>, "golden", "dice-greed"),
    golden!(transcript::<DiceGame, _>, "golden", "dice-pig"),
    golden!(transcript::<DiceGame, _>, "golden", "dice-opening"),
    golden!(transcript::<BohnanzaGame, _>, "golden", "bohnanza-standard"),
    golden!(transcript::<BohnanzaGame, _>, "golden", "bohnanza-amigo"),
    golden!(transcript::<BohnanzaGame, _>, "golden", "bohnanza-rio-grande"),
    golden!(transcript::<BohnanzaGame, _>, "golden", "bohnanza-opening"),
    golden!(transcript::<JarGame, _>, "golden", "jar"),
    golden!(transcript::<JarGame, _>, "golden", "jar-opening"),
    golden!(transcript::<PrettyGame, _>, "golden", "pretty"),
    golden!(transcript::<PrettyGame, _>, "golden", "pretty-opening"),
    golden!(transcript::<DiceGame, _>, "golden/format-2", "dice-challenge"),
    golden!(transcript::<DiceGame, _>, "golden/format-2", "dice-opening"),
    golden!(transcript::<DiceGame, _>, "golden/format-2", "dice-house-rules"),
    golden!(score_sheet, "golden/format-2", "dice-scorekeeper"),
    golden!(transcript::<BohnanzaGame, _>, "golden/format-2", "bohnanza-opening"),
    golden!(transcript::<BohnanzaGame, _>, "golden/format-2", "bohnanza-duel"),
    golden!(transcript::<BohnanzaGame, _>, "golden/format-2", "bohnanza-to-all"),
    golden!(transcript::<JarGame, _>, "golden/format-2", "jar-opening"),
    golden!(transcript::<PrettyGame, _>, "golden/format-2", "pretty-opening"),
];

fn transcript<G, E>(record: Result<Record<G>, E>) -> Transcript
where
    G: Game<Event: Display>,
    E: Error + 'static,
{
    let table = Table::replay(record?).map_err(|error| error.to_string())?;
    let Status::Over(outcome) = table.status() else { return Err("the game did not end".into()) };
    let mut text = String::new();
    table.events(Viewer::Referee, 0).try_for_each(|event| writeln!(text, "{event}"))?;
    writeln!(text, "{outcome} after {} turns: {:?}", outcome.turns, outcome.scores)?;
    Ok(text)
}

fn score_sheet(stored: Result<Scorekeeper, impl Error + 'static>) -> Transcript {
    let mut keeper = stored?;
    keeper.stop_turn()?;
    let mut text = String::new();
    for turn in keeper.rounds().flatten() {
        writeln!(text, "{}: {:?}, {} to {}", turn.seat, turn.ending, turn.points, turn.total)?;
    }
    Ok(text)
}

fn deals(stored: Result<(Deck, SeededRng), impl Error + 'static>) -> Transcript {
    let (deck, mut rng) = stored?;
    let mut text = String::new();
    for _ in 0..20 {
        let mut deck = deck.clone();
        let hand = Hand::new(deck.draw_shuffled(&mut rng, 7)?)?;
        deck.shuffle(&mut rng);
        writeln!(
            text,
            "{hand}: {}; {:?} from {deck}",
            hand.strength(),
            deck.clone().draw_random(&mut rng)
        )?;
    }
    Ok(text)
}
