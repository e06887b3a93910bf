//! The game's text, for every front end.

use playing_cards::CardSet;
use tabletop_common::prelude::*;

use crate::{
    Action, Event, Hearts, ParseActionError, Pass, Preset, Step, View, cards::format_cards,
};

impl GameText for Hearts {
    const TITLE: &str = "Hearts";
    const SUMMARY: &str =
        "Follow suit, and dodge the hearts and the Queen of Spades. For four, alone or in pairs.";
    const ACTION_HELP: &str = "  Qs Ah 10d   pass these three cards
  Qs          play this card; h, d, s and c are the suits
  Enter       play your card when only one is allowed";

    fn describe_preset(preset: Preset) -> String {
        String::from(match preset {
            Preset::Standard => "Each player for themselves, to 100.",
            Preset::Partners => "Two pairs, to 150.",
        })
    }

    fn describe_rules(&self) -> Text {
        let mut text = Text::from_iter([
            "Most deals begin with a pass of three cards. Then follow suit if you can: the highest card of the suit that was led takes the trick.",
            "Each heart that you take is 1 point, and the Queen of Spades 13. Take all 26, and the others get them instead.",
        ]);
        text.push(
            Emphasis::Normal,
            format!("When a score reaches {}, the lowest wins.", self.rules().target),
        );
        if self.rules().partners {
            text.push(Emphasis::Normal, "Seats that face each other add their points together.");
        }
        text
    }

    fn format_view(&self, view: &View, viewer: Viewer, names: &Names) -> Text {
        let own_seat = if let Viewer::Seat(seat) = viewer { Some(seat) } else { None };
        let mut text = Text::from(format_scores(self, view, own_seat, names));
        if let Some(seat) = own_seat
            && let Pass::Cards(cards) = view.passes[seat]
            && let Some(receiver) = view.direction().receiver(seat)
        {
            text.push(
                Emphasis::Faint,
                format!("You passed {} to {}", format_cards(cards), names.of(receiver)),
            );
        }
        let plays: Vec<String> = view
            .trick()
            .iter()
            .map(|play| format!("{} {}", names.of(play.seat), play.card.pretty()))
            .collect();
        if !plays.is_empty() {
            text.push(Emphasis::Normal, format!("On the table: {}", plays.join(", ")));
        }
        if let Some(hand) = own_seat.and_then(|seat| view.hands[seat]) {
            text.push(Emphasis::Strong, format!("Your hand: {}", format_cards(hand)));
        }
        text
    }

    fn format_choices(scene: &Scene<'_, Self>) -> Text {
        let mut playable = CardSet::EMPTY;
        for action in &scene.actions {
            if let Action::Play(card) = action {
                playable.insert(*card);
            }
        }
        let text = if scene.view.step == Step::Passing {
            format!("Choose three cards to pass {}.", scene.view.direction())
        } else if playable.len() == 1 {
            format!("Press Enter to play {}.", format_cards(playable))
        } else if Some(playable) == scene.view.hands[scene.seat] {
            "Play any card.".into()
        } else {
            format!("Play one of {}.", format_cards(playable))
        };
        Line::new(Emphasis::Faint, text).into()
    }

    fn format_event(event: &Event, names: &Names, _: SeatSet) -> Option<Line> {
        let emphasis = match event {
            Event::Dealt { .. } | Event::Received { cards: None, .. } => return None,
            Event::DealBegan { .. } => Emphasis::Heading,
            Event::TookTrick { .. } | Event::ShotTheMoon { .. } | Event::Scored { .. } => {
                Emphasis::Strong
            }
            Event::Received { .. } | Event::Played(_) => Emphasis::Normal,
            Event::Passed { .. } => Emphasis::Verbose,
        };
        Some(Line::new(emphasis, names.show(event).to_string()))
    }

    fn format_action(action: &Action, _: &Names) -> String {
        match *action {
            Action::Pass(cards) => format!("pass {}", format_cards(cards)),
            Action::Play(card) => format!("play {}", card.pretty()),
        }
    }

    fn parse_action(scene: &Scene<'_, Self>, line: &str) -> Result<Action, ParseActionError> {
        if line.trim().is_empty() && scene.actions.len() > 1 {
            return Err(ParseActionError::NoDefault);
        }
        scene.parse(line)
    }
}

/// `Player 1: 12 (+3)` is a total of 12, and 3 points taken in this deal.
fn format_scores(game: &Hearts, view: &View, own_seat: Option<Seat>, names: &Names) -> String {
    let taken = view.points_taken();
    let mut items = Vec::new();
    for (seat, total) in game.scores(&view.totals).iter() {
        let is_partner =
            own_seat.is_some_and(|own| own != seat && game.goal().are_partners(own, seat));
        let note = if is_partner { ", your partner" } else { "" };
        items.push(format!("{}{note}: {total} (+{})", names.of(seat), taken[seat]));
    }
    format!("{} | ends at {}", items.join(" | "), game.rules().target)
}
