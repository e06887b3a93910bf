//! The games on offer. No other module of the server names one.

mod bohnanza;
mod dice;
mod hearts;
mod jar;
mod pretty;

use crate::{game::Offered, http::embed_files};

/// Expands to an array of `$function::<G>()` for each game, in the order of the lobby.
macro_rules! map_games {
    ($($function:ident)::+) => {
        [
            $($function)::+::<dice_scoring::DiceGame>(),
            $($function)::+::<bohnanza_core::BohnanzaGame>(),
            $($function)::+::<hearts_game::Hearts>(),
            $($function)::+::<pretty_program::PrettyGame>(),
            $($function)::+::<jar_guess::JarGame>(),
        ]
    };
}
#[cfg(feature = "schema")]
pub(crate) use map_games;

pub(crate) const PAGE_FILES: &[(&str, &str)] = embed_files![
    "games/emblems.js",
    "games/index.css",
    "games/index.js",
    "games/bohnanza.css",
    "games/bohnanza.js",
    "games/bohnanza/cards.js",
    "games/bohnanza/farms.js",
    "games/bohnanza/selection.js",
    "games/bohnanza/trading.js",
    "games/dice.css",
    "games/dice.js",
    "games/hearts.css",
    "games/hearts.js",
    "games/jar.css",
    "games/jar.js",
    "games/pretty.css",
    "games/pretty.js",
];

pub(crate) fn list_games() -> Vec<Offered> {
    map_games!(Offered::new).into()
}
