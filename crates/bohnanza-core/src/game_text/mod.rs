//! The game's text, for every front end.

mod action_text;
mod prompts;
mod view_text;

use alloc::string::{String, ToString};

use tabletop_common::{
    frontend::{GameText, PromptFilter, Scene},
    seats::SeatSet,
    text::{Emphasis, Line, Text},
};

use crate::{
    Action, BohnanzaGame, Event, Names, ParseActionError, Preset, Seat, Variant, View, Viewer,
};

impl GameText for BohnanzaGame {
    const TITLE: &'static str = "Bohnanza";
    const SUMMARY: &'static str = "Plant beans in the order of your hand, and trade away the ones that do not fit. For 3 to 7, or as a duel for two.";
    const ACTION_HELP: &'static str =
        "  plant, plant red, plant red 2   plant (in field 2); stop leaves the second card
  harvest 1, harvest red          harvest a field; buy gets the third field
  offer 2 blue for red to 3       two Blue for a Red, to seat 3, a name or all (out of turn, leave that out)
  give soy to 2, ask red from all a gift, or a request
  yes, no, yes 7                  answer an offer (number 7); accept with red@3 gives your third card
  invite, pass, end               ask for offers; say no to the bots for this turn; end trading
  discard soy, discard soy@3      in the duel: a face-up card, or a card of your hand; stop goes on
  beans                           each bean's count and payouts, and how many are unseen
  prompts all, prompts few        be asked about every front card and offer, or only real choices
  Enter                           what the last line says; on an offer, no to all bots this turn
  A bean is a face-up card first, else your frontmost. Three letters of it are enough.
  A field such as \"5 Blue $1, +1=$2\" pays 1 coin now, and 2 with one more card.";

    fn describe_preset(preset: Preset) -> String {
        String::from(match preset {
            Preset::Standard => "Two fields and a third to buy, for 3 to 7 players.",
            Preset::Amigo => "The Amigo edition, for 3 to 5 players, in which no field is sold.",
            Preset::RioGrande => "The Rio Grande edition, for 3 to 7 players, with larger decks.",
            Preset::Duel => "The game for two, without trading.",
        })
    }

    fn describe_rules(&self) -> Text {
        let [third_line, fourth_line] = match self.rules().variant {
            Variant::Duel => [
                "Before that, plant or discard each card that your rival left face up. After it, you may discard one card of your hand.",
                "Then cards are turned up. Plant as many as you like, and leave the rest to your rival.",
            ],
            Variant::Trading => [
                "Then cards are turned up, and everyone may trade with you. Bots answer offers, and bid when you invite offers.",
                "Everyone plants what they were given, and you plant the face-up cards that you kept.",
            ],
        };
        Text::from_iter([
            "A field takes one kind of bean, and pays more the more it holds. The most coins win.",
            "Your hand keeps its order. In your turn you must plant its front card, and may plant the next.",
            third_line,
            fourth_line,
            "Harvest to make room. A field of one card cannot be harvested beside a larger one.",
        ])
    }

    fn format_view(&self, view: &View, viewer: Viewer, names: &Names) -> Text {
        view_text::format_view(self, view, viewer, names)
    }

    fn format_choices(scene: &Scene<'_, Self>) -> Text {
        Line::new(Emphasis::Faint, action_text::format_choices(scene)).into()
    }

    fn format_event(event: &Event, names: &Names, _: SeatSet) -> Option<Line> {
        let emphasis = match event {
            Event::Drew { bean: None, .. } => return None,
            Event::TurnBegan { .. } => Emphasis::Heading,
            Event::Traded { .. }
            | Event::Harvested { .. }
            | Event::BoughtField { .. }
            | Event::PaidForField { .. }
            | Event::RanOut { .. } => Emphasis::Strong,
            Event::Planted { .. }
            | Event::Revealed { .. }
            | Event::Discarded { .. }
            | Event::DiscardedFromHand { .. }
            | Event::JoinedMarket { .. } => Emphasis::Normal,
            Event::Offered(_)
            | Event::OfferedToAll(_)
            | Event::Declined { .. }
            | Event::Withdrew { .. } => Emphasis::Faint,
            Event::Drew { .. }
            | Event::Invited { .. }
            | Event::Passed { .. }
            | Event::EndedTrading { .. } => Emphasis::Verbose,
        };
        Some(Line::new(emphasis, names.show(event).to_string()))
    }

    fn format_action(action: &Action, names: &Names) -> String {
        action_text::format_action(action, names)
    }

    /// As [`Action::read`], with the seats' names and only the beans of this deck. A blank line is the obvious move.
    fn parse_action(scene: &Scene<'_, Self>, line: &str) -> Result<Action, ParseActionError> {
        if line.trim().is_empty() {
            return prompts::choose_default_action(scene).ok_or(ParseActionError::NoDefault);
        }
        Action::parse_in_scene(line, scene)
    }

    fn answer_query(scene: &Scene<'_, Self>, line: &str) -> Option<Text> {
        (line == "beans").then(|| view_text::format_beans(scene.game, &scene.view))
    }

    fn choose_unprompted(scene: &Scene<'_, Self>, filter: PromptFilter) -> Option<Action> {
        prompts::choose_unprompted(scene, filter)
    }

    /// A pass, or a blank line at an offer, dismisses the bots for this turn. The seat's own offer undoes that.
    fn update_prompt_filter(
        scene: &Scene<'_, Self>,
        line: &str,
        action: &Action,
        filter: &mut PromptFilter,
    ) {
        match action {
            Action::Pass => filter.dismissed_turn = Some(scene.view.turns),
            Action::Decline { .. } if line.trim().is_empty() => {
                filter.dismissed_turn = Some(scene.view.turns)
            }
            Action::Offer { .. } | Action::OfferToAll { .. } | Action::Invite => {
                filter.dismissed_turn = None
            }
            _ => {}
        }
    }

    /// After an invitation, all the bots bid before the human is asked about any bid.
    fn find_bot_to_move_first(scene: &Scene<'_, Self>) -> Option<Seat> {
        let Scene { view, seat, .. } = scene;
        if view.active != *seat {
            return None;
        }
        let owes_response =
            |other: Seat| view.invited.contains(other) || view.offers_to(other).next().is_some();
        seat.clockwise(view.farms.seats())
            .find(|&other| scene.is_bot(other) && owes_response(other))
    }
}
