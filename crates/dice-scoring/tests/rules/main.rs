//! The dice rules, tested through the public API.

mod custom_rules;
mod group_names;
mod house_rules;
mod oracle;
mod properties;
mod random_rules;
mod score_sheet;
mod scorekeeper;
mod scoring;
mod search;
mod seeded_game;
mod solvers;
mod text;

use dice_scoring::{Dice, Preset, View};

fn dice(text: &str) -> Dice {
    text.parse().unwrap()
}

/// The opening position for two.
fn opening() -> View {
    View::new(&Preset::Pig.game(2).unwrap())
}
