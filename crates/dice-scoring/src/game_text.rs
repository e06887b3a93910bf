//! The game's text, for every front end.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use tabletop_common::{
    frontend::{GameText, Scene},
    seats::SeatSet,
    text::{Emphasis, Line, Text},
};

use crate::{
    Action, DiceGame, Event, ExplainedGroup, Explanation, Names, ParseActionError, Preset, Throw,
    View, Viewer,
};

impl GameText for DiceGame {
    const TITLE: &'static str = "Dice";
    const SUMMARY: &'static str = "Keep the dice that score, then bank or push your luck. Farkle, Zilch, Greed, Pig and more.";
    const ACTION_HELP: &'static str = "  throw         start your turn (or press Enter)
  keep 1,5      set these dice aside and throw the rest (or just: 15)
  keep          the same with the best keep
  bank          add the best keep, and add the turn to your total
  challenge 2   hold three 2s of your first throw, and throw the rest for a fourth
  The first letter is enough for these.
  take over     start with the points and dice that the last bank handed on";

    fn describe_preset(preset: Preset) -> String {
        String::from(match preset {
            Preset::Challenge => "Seven dice to 25,000, with the challenge throw.",
            Preset::Basic => "Six dice to 10,000, with ones, fives and triples only.",
            Preset::Farkle => "Six dice to 10,000, with an entry of 500 and a final round.",
            Preset::Zilch => {
                "Six dice to 10,000, with a minimum bank, a penalty for three busts and a final round."
            }
            Preset::Greed => "Five dice to 3,000, with an entry of 300 and a final round.",
            Preset::Pig => "One die to 100.",
        })
    }

    fn describe_rules(&self) -> Text {
        let Explanation { summary, how_to_play, groups, options } = self.rules().explain();
        let mut text = Text::from(Line::new(Emphasis::Strong, summary));
        text.push(Emphasis::Normal, how_to_play);
        text.push(Emphasis::Heading, "Only these groups score, and only within one throw");
        for ExplainedGroup { name, worth } in groups {
            text.push(Emphasis::Normal, format!("{:<19} {worth}", name + ":"));
        }
        if !options.is_empty() {
            text.push(Emphasis::Heading, "At this table");
            text.lines.extend(options.into_iter().map(Line::from));
        }
        text
    }

    fn format_view(&self, view: &View, _: Viewer, names: &Names) -> Text {
        let totals = names.format_scores(&view.totals());
        let mut text = Text::from(format!("{totals} | target {}", self.rules().target));
        if view.finisher.is_some() && !self.is_over(view) {
            text.push(Emphasis::Strong, "Final round: this is the last turn of each other player.");
        }
        if let Some(throw) = view.throw {
            let faces: Vec<String> = throw.dice.faces().map(|face| format!("[{face}]")).collect();
            let line = format!("{}   {} set aside this turn", faces.join(" "), throw.set_aside);
            text.push(Emphasis::Strong, line);
        }
        text
    }

    fn format_choices(scene: &Scene<'_, Self>) -> Text {
        match (scene.view.throw, scene.view.handed_on) {
            (Some(throw), _) => format_throw_choices(scene, throw),
            (None, None) => String::from("Press Enter to throw.").into(),
            (None, Some(handed_on)) => {
                format!("Press Enter to throw. Or type take over, to throw {handed_on}.").into()
            }
        }
    }

    fn format_event(event: &Event, names: &Names, _: SeatSet) -> Option<Line> {
        let is_turn_end = matches!(event, Event::TurnEnded { .. });
        let emphasis = if is_turn_end { Emphasis::Strong } else { Emphasis::Normal };
        Some(Line::new(emphasis, names.show(event).to_string()))
    }

    /// A blank line throws, and `keep` alone takes the best keep.
    fn parse_action(scene: &Scene<'_, Self>, line: &str) -> Result<Action, ParseActionError> {
        let line = line.trim();
        let best_keep = scene.actions.iter().find(|action| matches!(action, Action::Keep(_)));
        let is_bare_keep = ["keep", "k"].iter().any(|word| word.eq_ignore_ascii_case(line));
        match best_keep {
            Some(&keep) if is_bare_keep => Ok(keep),
            None if line.is_empty() => Ok(Action::Throw),
            _ => scene.parse(line),
        }
    }
}

/// Returns a row for each keep, for the bank and for each challenge.
fn format_throw_choices(scene: &Scene<'_, DiceGame>, throw: Throw) -> Text {
    let game = scene.game;
    let mut text = Text::default();
    let mut push_row = |action: Action, effect: String| {
        let is_legal = scene.actions.contains(&action);
        let emphasis = if is_legal { Emphasis::Normal } else { Emphasis::Faint };
        text.push(emphasis, format!("  {:<20}{effect}", action.to_string()));
    };
    for &keep in game.keeps(throw) {
        let turn_points = throw.points_with(keep);
        let dice_count = game.dice_after(throw.dice.len(), keep);
        let effect = format!("+{:<6} turn {turn_points}, then throw {dice_count}", keep.points);
        push_row(Action::Keep(keep.dice), effect);
    }
    push_row(Action::Bank, format_bank_effect(scene, throw));

    let percent = 100.0 * game.scoring().challenge_odds().chance();
    let penalty = game.rules().challenge_penalty;
    for face in game.challenges(throw) {
        push_row(
            Action::Challenge(face),
            format!("{percent:.0}% for four of a kind, or pay {penalty}"),
        );
    }
    text
}

fn format_bank_effect(
    Scene { game, view, actions, .. }: &Scene<'_, DiceGame>,
    throw: Throw,
) -> String {
    let points = game.bank_points(throw);
    let min_points = game.rules().least_bank(view.standings[view.active].entered);
    if points < min_points {
        format!("not before {min_points} points")
    } else if !actions.contains(&Action::Bank) {
        "not while every die scores".into()
    } else if game.get_bank_value(view) < points {
        format!("0 points: {points} would miss the exact target")
    } else {
        format!("{points} points")
    }
}
