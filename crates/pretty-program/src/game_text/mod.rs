//! The game's text, for every front end.

mod diagram;

use alloc::{
    format,
    string::{String, ToString},
};

use tabletop_common::{
    frontend::{GameText, Scene},
    seats::SeatSet,
    text::{Emphasis, Line, Text},
};

use crate::{
    Action, Event, Game, Names, Outcome, ParseActionError, Preset, PrettyGame, Rules, RulesError,
    Seat, Step, View, Viewer,
};

impl GameText for PrettyGame {
    const TITLE: &'static str = "Pretty Pretty Program";
    const SUMMARY: &'static str =
        "A classroom race to collect a whole program in a list, with add, remove and set.";
    const ACTION_HELP: &'static str = "  Enter   spin
  3       that space for your marker, or that line of a menu
  Words work too: steal compiler from Green, drop junit.";

    fn describe_preset(preset: Preset) -> String {
        match preset {
            Preset::Standard => "A loop of 16 spaces, for two to four teams.".into(),
        }
    }

    fn describe_rules(&self) -> Text {
        Text::from_iter([
            "Put your marker on any space. In each turn, spin, move, and add that space's piece to your list if you need it.",
            "To win, hold two JUnit Tests, Instance Variables, Getters/Setters, GUI Elements and the Compiler, and not the Null Pointer Exception.",
            "There is one Compiler and one Exception, and they are taken from whoever has them. The Exception replaces your Getters/Setters.",
            "On Steal Code! take a piece that you need. On Crash Without Saving! lose the Exception, or else a piece of your choice.",
        ])
    }

    fn get_seat_names(&self) -> Option<Names> {
        // The rules can name more teams than play.
        Names::new(Seat::all(self.seats()).map(|seat| self.rules().teams.of(seat))).ok()
    }

    fn with_seat_names(self, names: &Names) -> Result<Self, RulesError> {
        Self::new(Rules { teams: names.clone(), ..self.rules().clone() }, self.seats())
    }

    fn format_view(&self, view: &View, _: Viewer, names: &Names) -> Text {
        let mut text = Text::default();
        if let Step::Place | Step::Spin = view.step {
            text = diagram::format_board(&self.rules().board, view);
        }
        text.lines.extend(diagram::format_lists(view, names).lines);
        text
    }

    /// A numbered menu, unless the board already shows the choices.
    fn format_choices(scene: &Scene<'_, Self>) -> Text {
        if let Step::Place | Step::Spin = scene.view.step {
            return Text::default();
        }
        let format_item =
            |(action, number)| format!("{number:>3}  {}", Self::format_action(action, scene.names));
        scene.actions.iter().zip(1_usize..).map(format_item).collect()
    }

    fn format_prompt(scene: &Scene<'_, Self>) -> String {
        let instruction = if scene.view.step == Step::Spin { "press Enter to " } else { "" };
        format!("{}, {instruction}{}", scene.names.of(scene.seat), scene.view.step)
    }

    fn format_event(event: &Event, names: &Names, _: SeatSet) -> Option<Line> {
        let is_list_call = matches!(event, Event::Changed { .. });
        let emphasis = if is_list_call { Emphasis::Strong } else { Emphasis::Normal };
        Some(Line::new(emphasis, names.show(event).to_string()))
    }

    fn format_action(action: &Action, names: &Names) -> String {
        match action {
            Action::Steal { piece, from } => format!("steal {piece} from {}", names.show(from)),
            Action::Place(space) => format!("start on space {}", u16::from(*space) + 1),
            Action::Drop(piece) => format!("give up {piece}"),
            Action::Spin => action.to_string(),
        }
    }

    fn format_result(&self, view: &View, _: &Outcome, names: &Names) -> Text {
        diagram::format_lists(view, names)
    }

    /// A number chooses from the listed actions, and a team can be given by its name.
    fn parse_action(scene: &Scene<'_, Self>, line: &str) -> Result<Action, ParseActionError> {
        let line = line.trim();
        if line.is_empty() && scene.actions.len() == 1 {
            return scene.parse(line);
        }
        if scene.actions.is_empty() || !line.bytes().all(|byte| byte.is_ascii_digit()) {
            return Action::parse(line, Some(scene.names));
        }
        let index = line.parse().ok().and_then(|number: usize| number.checked_sub(1));
        let action = index.and_then(|index| scene.actions.get(index));
        action.copied().ok_or(ParseActionError::MenuNumber(scene.actions.len()))
    }
}
