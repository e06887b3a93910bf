//! Actions in words, and the list of what a seat can type.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use tabletop_common::frontend::Scene;

use super::prompts::choose_default_action;
use crate::{Action, BohnanzaGame, Names, Pick, Picks, Place, Step, action::ordinal};

pub(super) fn format_action(action: &Action, names: &Names) -> String {
    match action {
        Action::Plant { bean, field } => format!("plant {bean} in field {}", ordinal(*field)),
        Action::Harvest { field } => format!("harvest field {}", ordinal(*field)),
        Action::BuyField => "buy a third field".into(),
        Action::Offer { to, give, ask } => {
            format!("offer {} for {ask} to {}", format_picks(give), names.of(*to))
        }
        Action::OfferToAll { give, ask } => {
            format!("offer {} for {ask} to everyone", format_picks(give))
        }
        Action::Accept { offer, give } => {
            format!("accept offer {offer}, and give {}", format_picks(give))
        }
        Action::Decline { offer } => format!("decline offer {offer}"),
        Action::Withdraw { offer } => format!("withdraw offer {offer}"),
        Action::Invite => "invite offers".into(),
        Action::EndTrading => "end trading".into(),
        Action::DiscardFromHand { bean, position } => {
            format!("discard {bean}, card {} of your hand", ordinal(*position))
        }
        Action::StopPlanting | Action::Pass | Action::Discard { .. } => action.to_string(),
    }
}

fn format_picks(picks: &Picks) -> String {
    let format_pick = |pick: &Pick| match pick.place {
        Place::Hand(position) => format!("{} (card {})", pick.bean, ordinal(position)),
        Place::FaceUp(_) => format!("the face-up {}", pick.bean),
    };
    let cards: Vec<String> = picks.iter().map(format_pick).collect();
    if cards.is_empty() { "nothing".into() } else { cards.join(" and ") }
}

pub(super) fn format_choices(scene: &Scene<'_, BohnanzaGame>) -> String {
    let Scene { view, seat, .. } = scene;
    let offer_count = view.offers_to(*seat).count();
    let mut text = String::from(match view.step {
        Step::Trading if offer_count > 1 => "yes NUMBER, no NUMBER, or an offer of your own",
        Step::Trading if offer_count == 1 => "yes, no, or an offer of your own",
        Step::Trading if view.active == *seat => {
            "offer BEANS for BEANS to SEAT or all, give, ask, invite (for bids), end"
        }
        Step::Trading => "You are invited to trade: offer BEANS for BEANS, give, ask, pass",
        Step::SecondPlanting => "plant a second card, or stop",
        Step::Leftovers => "These were left to you: plant BEAN, discard BEAN, harvest FIELD",
        Step::Discarding => "discard BEAN from your hand, or stop",
        Step::Market => "plant BEAN, harvest FIELD, or stop and leave the rest to the other seat",
        Step::FirstPlanting | Step::PlantingTrades | Step::Over => {
            "plant [BEAN] [FIELD], harvest FIELD"
        }
    });
    if scene.actions.contains(&Action::BuyField) {
        text += ", buy (a third field)";
    }
    if let Some(action) = choose_default_action(scene) {
        text += &format!(". Enter: {action}");
    }
    if offer_count > 1 {
        text += ", and the bots' other offers";
    }
    text
}
