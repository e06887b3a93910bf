//! The screen of any game that has [`GameText`].

use std::cell::Cell;

use anyhow::{Result, anyhow};
use tabletop_common::{
    GameText, Names, Outcome, Seat, SeatSet,
    frontend::PromptFilter,
    text::{Emphasis, Line, Text},
};

use crate::{Kind, Scene, Screen, bold, dim};

/// Shows a game through its [`GameText`], and adds the commands `rules` and `prompts`.
#[derive(Debug, Default)]
pub struct TextScreen {
    humans: SeatSet,
    filters: [PromptFilter; Seat::ALL.len()],
    /// Events are indented once one of them has been a heading.
    is_under_heading: Cell<bool>,
}

impl<G: GameText> Screen<G> for TextScreen {
    const HELP: &'static str = G::ACTION_HELP;

    fn format_help(&self) -> String {
        format!("{}\n\n  rules   the rules at this table", G::ACTION_HELP)
    }

    fn start_game(&mut self, kinds: &[Kind]) {
        self.humans = Kind::find_humans(kinds);
    }

    fn picture(&self, scene: &Scene<'_, G>) -> String {
        let mut text = scene.game.format_view(&scene.view, scene.seat.into(), scene.names);
        text.lines.extend(G::format_choices(scene).lines);
        render_text(&text)
    }

    fn has_private_pictures(&self, game: &G) -> bool {
        game.has_private_views()
    }

    fn names(&self, game: &G, kinds: &[Kind]) -> Result<Names> {
        Ok(game.get_seat_names().map_or_else(|| Kind::get_default_names(kinds), Ok)?)
    }

    fn prompt(&self, scene: &Scene<'_, G>) -> String {
        G::format_prompt(scene)
    }

    fn read(&self, scene: &Scene<'_, G>, line: &str) -> Result<G::Action> {
        G::parse_action(scene, line).map_err(|error| anyhow!("{}", scene.names.show(error)))
    }

    fn command(&mut self, scene: &Scene<'_, G>, line: &str) -> Option<String> {
        let filter = &mut self.filters[scene.seat.index()];
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["rules"] => Some(render_text(&scene.game.describe_rules())),
            ["prompts", "all"] => {
                filter.shows_all = true;
                Some("You will also be asked about routine moves, if this game has any.".into())
            }
            ["prompts", "few"] => {
                filter.shows_all = false;
                Some("Routine moves will be played for you, if this game has any.".into())
            }
            ["prompts", ..] => Some("Type prompts all, or prompts few.".into()),
            _ => G::answer_query(scene, line).as_ref().map(render_text),
        }
    }

    fn hears_first(&self, scene: &Scene<'_, G>) -> Option<Seat> {
        G::find_bot_to_move_first(scene)
    }

    fn played(&mut self, scene: &Scene<'_, G>, line: &str, action: &G::Action) {
        G::update_prompt_filter(scene, line, action, &mut self.filters[scene.seat.index()]);
    }

    fn undone(&mut self, seat: Seat) {
        self.filters[seat.index()].dismissed_turn = None;
    }

    fn automatic(&self, scene: &Scene<'_, G>) -> Option<G::Action> {
        G::choose_unprompted(scene, self.filters[scene.seat.index()])
    }

    /// A hint is there to be typed, so it has the action's label only if that is ASCII and parses.
    fn words(&self, scene: &Scene<'_, G>, action: &G::Action) -> String {
        let label = G::format_action(action, scene.names);
        let is_parsable = G::parse_action(scene, &label).is_ok_and(|parsed| parsed == *action);
        if label.is_ascii() && is_parsable { label } else { action.to_string() }
    }

    fn hint(&self, scene: &Scene<'_, G>, advice: &G::Action) -> String {
        G::format_hint(scene, &self.words(scene, advice))
    }

    fn narrate(&self, event: &G::Event, names: &Names) -> Option<String> {
        let line = G::format_event(event, names, self.humans)?;
        let is_heading = line.emphasis == Emphasis::Heading;
        self.is_under_heading.update(|is_under_heading| is_under_heading || is_heading);
        let indent = if self.is_under_heading.get() && !is_heading { "  " } else { "" };
        Some(format!("{indent}{}", render_line(&line)?))
    }

    fn ending(&self, game: &G, view: &G::View, outcome: &Outcome, names: &Names) -> String {
        let winners = names.show(game.goal().describe(outcome));
        format!("{winners}!\n{}", game.format_result(view, outcome, names))
    }
}

/// Returns `text` with the terminal's styles, and without its verbose lines.
pub fn render_text(text: &Text) -> String {
    text.lines.iter().filter_map(render_line).collect::<Vec<_>>().join("\n")
}

fn render_line(Line { emphasis, text }: &Line) -> Option<String> {
    match emphasis {
        Emphasis::Heading => Some(format!("\n{}", bold(text))),
        Emphasis::Strong => Some(bold(text)),
        Emphasis::Normal => Some(text.clone()),
        Emphasis::Faint => Some(dim(text)),
        Emphasis::Verbose => None,
    }
}
