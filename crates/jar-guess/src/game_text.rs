//! The game's text, for every front end.

use alloc::{
    format,
    string::{String, ToString},
};

use tabletop_common::{
    frontend::{GameText, Scene},
    seats::{BySeat, SeatSet},
    text::{Emphasis, Line, Text},
};

use crate::{Event, Guess, Hint, JarGame, Names, Outcome, ParseActionError, Preset, View, Viewer};

impl GameText for JarGame {
    const TITLE: &'static str = "The jar";
    const SUMMARY: &'static str =
        "Guess how many are in the jar. Every wrong guess narrows it down, for your rivals too.";
    const ACTION_HELP: &'static str = "  42      a guess";

    fn describe_preset(preset: Preset) -> String {
        match preset {
            Preset::Standard => "A jar of up to 100 marbles.".into(),
        }
    }

    fn describe_rules(&self) -> Text {
        let jar = format!("The jar holds 1 to {} {}.", self.rules().max(), self.rules().item());
        let turns = "Everyone hears whether a guess is too low or too high. The first to name the count wins.";
        Text::from_iter([jar.as_str(), turns])
    }

    /// The count is hidden from all seats alike.
    fn has_private_views(&self) -> bool {
        false
    }

    /// The prompt and the hints say enough, so this is only for a front end with room.
    fn format_view(&self, view: &View, _: Viewer, _: &Names) -> Text {
        Line::new(Emphasis::Verbose, format_range(view)).into()
    }

    fn format_choices(_: &Scene<'_, Self>) -> Text {
        Text::default()
    }

    fn format_prompt(scene: &Scene<'_, Self>) -> String {
        let question = scene.game.rules().prompt();
        if scene.names.seats() == 1 {
            question
        } else {
            format!("{}: {question}", scene.names.of(scene.seat))
        }
    }

    fn format_event(event: &Event, names: &Names, readers: SeatSet) -> Option<Line> {
        let guess = format!("{} guesses {}", names.of(event.seat), event.guess);
        let text = if readers.contains(event.seat) && names.seats() == 1 {
            event.to_string()
        } else if readers.contains(event.seat) {
            format!("{guess}. {event}")
        } else if event.hint == Hint::Correct {
            format!("{guess}, and has it in {} attempt(s).", event.attempts)
        } else {
            format!("{guess}: {}", event.hint.verdict())
        };
        Some(text.into())
    }

    fn format_action(guess: &Guess, _: &Names) -> String {
        format!("guess {guess}")
    }

    fn format_hint(scene: &Scene<'_, Self>, advice: &str) -> String {
        format!("{} Try: {advice}", format_range(&scene.view))
    }

    fn format_result(&self, view: &View, _: &Outcome, names: &Names) -> Text {
        let attempts = BySeat::from_fn(view.attempts.seats(), |seat| {
            format!("{} attempt(s)", view.attempts[seat])
        });
        let count = format!("The jar held {} {}.", view.low, self.rules().item());
        Text::from_iter([count, names.format_scores(&attempts)])
    }

    /// The word `guess` can precede the number. A blank line is never a guess, even if only one count is left.
    fn parse_action(_: &Scene<'_, Self>, line: &str) -> Result<Guess, ParseActionError> {
        match line.trim().split_once(char::is_whitespace) {
            Some((verb, number)) if verb.eq_ignore_ascii_case("guess") => number.parse(),
            _ => line.parse(),
        }
    }
}

fn format_range(view: &View) -> String {
    format!("The count is {} to {}.", view.low, view.high)
}
