//! A room's messages as frames, with their words and aids.

use tabletop_common::{
    Names, Seat, SeatSet,
    room::{Guest, Message, Progress, Update},
};

use crate::{frames::Frame, game::WebGame, plan::Plan};

const OVERTAKEN: &str = "the game moved on before your move arrived, so it was not played";

/// What turns the messages of one table into frames.
pub(super) struct Narrator<'a, G> {
    pub(super) game: &'a G,
    pub(super) plan: &'a Plan,
    pub(super) names: &'a Names,
    /// The seat whose time has just run out.
    pub(super) timed_out: Option<Seat>,
}

impl<G: WebGame> Narrator<'_, G> {
    pub(super) fn frames(&self, message: Message<G>, guest: Guest) -> Vec<Frame<G>> {
        let refused = |ticket, reason| vec![Frame::Refused { ticket: Some(ticket), reason }];
        match message {
            Message::Welcome { game, update, .. } => {
                vec![self.welcome(game, guest), self.position(update, guest)]
            }
            Message::Update(update) => vec![self.position(update, guest)],
            Message::Played(ticket) => vec![Frame::Played { ticket }],
            Message::Overtaken(ticket) => refused(ticket, OVERTAKEN.into()),
            Message::Refused { ticket, reason } => {
                refused(ticket, self.names.show(reason).to_string())
            }
        }
    }

    fn welcome(&self, game: G, guest: Guest) -> Frame<G> {
        Frame::Welcome {
            name: G::NAME,
            title: G::TITLE,
            preset: self.plan.preset.clone(),
            how_to_play: game.describe_rules().lines.into_iter().map(|line| line.text).collect(),
            game,
            seats: self.plan.seats.clone(),
            you: guest.seat(),
        }
    }

    fn position(&self, update: Update<G>, guest: Guest) -> Frame<G> {
        let format_event = |event| Some(G::format_event(event, self.names, SeatSet::EMPTY)?.text);
        let words = update.events.iter().map(format_event).collect();
        let labels =
            update.actions.iter().map(|action| G::format_action(action, self.names)).collect();
        let mut result = Vec::new();
        let verdict = match update.progress {
            Progress::Waiting(_) => None,
            Progress::Over(outcome) => {
                let text = self.game.format_result(&update.view, &outcome, self.names);
                result.extend(text.lines.into_iter().map(|line| line.text));
                Some(self.names.show(self.game.goal().describe(&outcome)).to_string())
            }
            Progress::Abandoned => Some("The game went on too long, and has been abandoned".into()),
        };
        let aids = self.game.aids(&update.view, guest);
        Frame::Position { update, aids, words, labels, timed_out: self.timed_out, verdict, result }
    }
}
