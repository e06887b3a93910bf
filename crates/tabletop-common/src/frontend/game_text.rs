use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{PromptFilter, Scene};
use crate::{
    games::{Outcome, Secrets},
    seats::{Seat, SeatSet, Viewer},
    setup::Setup,
    text::{Emphasis, Line, Names, Text},
};

/// The default list of choices is cut off after this many actions.
const MAX_LISTED_CHOICES: usize = 30;

/// The text of a game, for every front end. Each method has a default, so an empty `impl` is enough to play.
///
/// This gives `Nim`, the game in the example of [`Game`](crate::games::Game), a better view and better events:
///
/// ```
/// # mod nim { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/common/nim_with_presets.rs")); }
/// # use nim::*;
/// use tabletop_common::prelude::*;
///
/// impl GameText for Nim {
///     const TITLE: &str = "Nim";
///
///     fn format_view(&self, pile: &Pile, _: Viewer, _: &Names) -> Text {
///         "|".repeat(pile.sticks.into()).into()
///     }
///
///     fn format_event(&(seat, count): &(Seat, u8), names: &Names, _: SeatSet) -> Option<Line> {
///         Some(format!("{} takes {count}", names.of(seat)).into())
///     }
/// }
///
/// let names = Names::new(["Ann", "Bo"])?;
/// let mut table = Table::new(Nim { sticks: 7 }, 1);
/// table.apply(Seat::FIRST, 3)?;
/// let view = table.view(Viewer::Spectator);
/// assert_eq!(table.game().format_view(&view, Viewer::Spectator, &names).to_string(), "||||");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait GameText: Setup {
    /// The game's name for humans.
    const TITLE: &'static str = Self::NAME;
    /// A sentence or two that introduce the game.
    const SUMMARY: &'static str = "";
    /// Examples of what a human can type, one on each line.
    const ACTION_HELP: &'static str =
        "  Type one of the listed actions, or press Enter if there is only one.";

    /// Returns one sentence about `preset`.
    fn describe_preset(preset: Self::Preset) -> String {
        format!("The {preset} rules.")
    }

    /// Returns the rules of this game, with its settings. By default, that is their `Debug` text.
    fn describe_rules(&self) -> Text {
        format!("{}, with {:?}", Self::TITLE, self.rules()).into()
    }

    /// Returns the names of the seats, if the rules have them.
    fn get_seat_names(&self) -> Option<Names> {
        None
    }

    /// Returns the game with `names` in its rules, if the rules have names.
    ///
    /// # Errors
    /// If the rules cannot hold these names.
    fn with_seat_names(self, names: &Names) -> Result<Self, Self::RulesError> {
        let _ = names;
        Ok(self)
    }

    /// Whether the text of one seat's view must be hidden from the others. By default it must if the game has secrets.
    fn has_private_views(&self) -> bool {
        self.secrets() != Secrets::None
    }

    /// Formats the `view` of `viewer`. By default, that is its `Debug` text.
    fn format_view(&self, view: &Self::View, viewer: Viewer, names: &Names) -> Text {
        let _ = (viewer, names);
        format!("{view:?}").into()
    }

    /// Formats what the seat of `scene` can do. By default, that is its listed actions.
    fn format_choices(scene: &Scene<'_, Self>) -> Text {
        let mut choices: Vec<String> =
            scene.actions.iter().take(MAX_LISTED_CHOICES).map(ToString::to_string).collect();
        if scene.actions.len() > MAX_LISTED_CHOICES {
            choices.push(format!("and {} more", scene.actions.len() - MAX_LISTED_CHOICES));
        }
        Line::new(Emphasis::Faint, format!("Choices: {}", choices.join(" | "))).into()
    }

    /// Returns the label of the input. By default, that is the seat's name.
    fn format_prompt(scene: &Scene<'_, Self>) -> String {
        scene.names.of(scene.seat).into()
    }

    /// Formats an event, or returns `None` to omit it. The text may address the seats in `readers` as "you". By
    /// default it is the event's `Debug` text.
    fn format_event(event: &Self::Event, names: &Names, readers: SeatSet) -> Option<Line> {
        let _ = (names, readers);
        Some(format!("{event:?}").into())
    }

    /// Formats an action for a button or a hint. By default, that is the text that a save holds.
    fn format_action(action: &Self::Action, names: &Names) -> String {
        let _ = names;
        action.to_string()
    }

    /// Formats a hint to play the action whose text is `advice`.
    fn format_hint(scene: &Scene<'_, Self>, advice: &str) -> String {
        let _ = scene;
        format!("Try: {advice}")
    }

    /// Formats the details of a result, which follow the line that says who won. By default, those are the scores.
    /// `view` is that of the reader, which can be the spectators.
    fn format_result(&self, view: &Self::View, outcome: &Outcome, names: &Names) -> Text {
        let _ = view;
        names.format_scores(&outcome.scores).into()
    }

    /// Parses what the seat of `scene` typed. By default it does so as [`Scene::parse`] does.
    ///
    /// # Errors
    /// If `line` is not an action. Display the error through [`Names::show`].
    fn parse_action(scene: &Scene<'_, Self>, line: &str) -> Result<Self::Action, Self::ParseError> {
        scene.parse(line)
    }

    /// Returns the answer if `line` is a question about the game, and not a move. `line` is in lower case.
    fn answer_query(scene: &Scene<'_, Self>, line: &str) -> Option<Text> {
        let _ = (scene, line);
        None
    }

    /// Returns a move to play for a human without a prompt, because it is not worth one. The choice must not tell
    /// other humans anything secret.
    fn choose_unprompted(scene: &Scene<'_, Self>, filter: PromptFilter) -> Option<Self::Action> {
        let _ = (scene, filter);
        None
    }

    /// Updates a human's `filter` after it typed `line`, which was played as `action`. `scene` is from before the move.
    fn update_prompt_filter(
        scene: &Scene<'_, Self>,
        line: &str,
        action: &Self::Action,
        filter: &mut PromptFilter,
    ) {
        let _ = (scene, line, action, filter);
    }

    /// Returns an awaited bot that should move before the seat of `scene` is prompted, so that one prompt covers several
    /// requests.
    fn find_bot_to_move_first(scene: &Scene<'_, Self>) -> Option<Seat> {
        let _ = scene;
        None
    }
}
