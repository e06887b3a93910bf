//! The moves that are not worth a prompt, and the move that a blank line plays.

use tabletop_common::frontend::{PromptFilter, Scene};

use crate::{Action, Bean, BohnanzaGame, FarmView, Offer, Seat, Smart, Step};

/// An offer is worth a prompt if the `smart` bot would gain more than this many coins by it.
const MIN_GAIN: f32 = 0.0;

type BohnanzaScene<'a> = Scene<'a, BohnanzaGame>;

pub(super) fn choose_unprompted(scene: &BohnanzaScene<'_>, filter: PromptFilter) -> Option<Action> {
    match scene.view.step {
        Step::Trading if !filter.shows_all && should_invite(scene) => Some(Action::Invite),
        Step::Trading => decline_bot_request(scene, filter),
        Step::PlantingTrades => plant_traded_card(scene),
        Step::FirstPlanting if !filter.shows_all => plant_front_card(scene),
        _ => None,
    }
}

/// Returns the obvious move, if there is one. It is never a harvest.
pub(super) fn choose_default_action(scene: &BohnanzaScene<'_>) -> Option<Action> {
    let step = scene.view.step;
    let farm = get_own_farm(scene);
    let front = farm.hand.cards().and_then(|hand| hand.first());
    if step == Step::SecondPlanting
        && let Some(&bean) = front
    {
        let field = farm.fields.growing(bean);
        return Some(field.map_or(Action::StopPlanting, |field| Action::Plant { bean, field }));
    }
    let is_planting = matches!(scene.fallback, Some(Action::Plant { .. }));
    let is_obvious = if matches!(step, Step::Leftovers | Step::Market) {
        // With an empty field, the seat may want the face-up cards.
        is_planting || count_empty_fields(farm) == 0
    } else if is_planting {
        !does_planting_order_matter(farm)
    } else {
        !matches!(scene.fallback, Some(Action::Harvest { .. }))
    };
    scene.fallback.clone().filter(|_| is_obvious)
}

fn get_own_farm<'a>(scene: &'a BohnanzaScene<'_>) -> &'a FarmView {
    &scene.view.farms[scene.seat]
}

fn is_growing(scene: &BohnanzaScene<'_>, bean: Bean) -> bool {
    get_own_farm(scene).fields.growing(bean).is_some()
}

fn is_only_human(scene: &BohnanzaScene<'_>) -> bool {
    Seat::all(scene.view.farms.seats()).all(|seat| seat == scene.seat || scene.is_bot(seat))
}

fn count_empty_fields(farm: &FarmView) -> usize {
    farm.fields.iter().filter(|crop| crop.is_none()).count()
}

/// Whether the trading area has more kinds than there are empty fields.
fn does_planting_order_matter(farm: &FarmView) -> bool {
    farm.trading_area.iter().count() > count_empty_fields(farm)
}

/// The bots bid at once, so the first prompt of a human's trading already has their offers.
fn should_invite(scene: &BohnanzaScene<'_>) -> bool {
    let has_made_offer = get_own_farm(scene).offers_this_turn > 0;
    // The invitation must not use up the human's only offer.
    let has_spare_offer = scene.game.rules().offer_limit > 1;
    is_only_human(scene)
        && !has_made_offer
        && has_spare_offer
        && scene.actions.contains(&Action::Invite)
}

fn decline_bot_request(scene: &BohnanzaScene<'_>, filter: PromptFilter) -> Option<Action> {
    let Scene { view, seat, .. } = scene;
    let has_dismissed = filter.dismissed_turn == Some(view.turns);
    for offer in view.offers_to(*seat) {
        let is_idle = !filter.shows_all && !is_worth_a_prompt(scene, &offer);
        if scene.is_bot(offer.from) && (has_dismissed || is_idle) {
            return Some(Action::Decline { offer: offer.number });
        }
    }
    let is_only_invited = view.invited.contains(*seat) && view.offers_to(*seat).next().is_none();
    let is_idle = !filter.shows_all && !view.face_up.cards().any(|bean| is_growing(scene, bean));
    let should_pass = is_only_invited && scene.is_bot(view.active) && (has_dismissed || is_idle);
    should_pass.then_some(Action::Pass)
}

fn is_worth_a_prompt(scene: &BohnanzaScene<'_>, offer: &Offer) -> bool {
    if is_only_human(scene) {
        return Smart::gain_from(scene.game, &scene.view, offer)
            .is_some_and(|gain| gain > MIN_GAIN);
    }
    // Other humans see an instant decline, so it must not depend on the hand.
    let offered = offer.give.beans();
    let gets_own_crop = offered.cards().any(|bean| is_growing(scene, bean));
    let gives_unplanted_bean = offer.ask.cards().any(|bean| !is_growing(scene, bean));
    let can_start_field = count_empty_fields(get_own_farm(scene)) > 0 && !offered.is_empty();
    gets_own_crop || gives_unplanted_bean || can_start_field
}

fn plant_traded_card(scene: &BohnanzaScene<'_>) -> Option<Action> {
    let farm = get_own_farm(scene);
    let mut beans = farm.trading_area.iter();
    let planting =
        beans.clone().find_map(|(bean, count)| plant_in_matching_field(scene, bean, count));
    if planting.is_some() || does_planting_order_matter(farm) {
        return planting;
    }
    beans.find_map(|(bean, _)| plant_in_empty_field(scene, bean))
}

/// The front card has to be planted, so only a harvest before it is a choice.
fn plant_front_card(scene: &BohnanzaScene<'_>) -> Option<Action> {
    let farm = get_own_farm(scene);
    // After the last card of a hand, the turn goes on with no time for a harvest.
    let [front, _, ..] = *farm.hand.cards()? else { return None };
    if count_empty_fields(farm) == 1 && !is_growing(scene, front) {
        plant_in_empty_field(scene, front)
    } else {
        plant_in_matching_field(scene, front, 1)
    }
}

/// Returns `None` if a field already grows `bean`.
fn plant_in_empty_field(scene: &BohnanzaScene<'_>, bean: Bean) -> Option<Action> {
    let field = get_own_farm(scene).fields.iter().position(Option::is_none)?;
    (!is_growing(scene, bean)).then_some(Action::Plant { bean, field: field as u8 })
}

/// Plants the first of `count` cards of `bean` in the field that grows it, unless the human might want to harvest first.
fn plant_in_matching_field(scene: &BohnanzaScene<'_>, bean: Bean, count: u8) -> Option<Action> {
    let fields = get_own_farm(scene).fields;
    let field = fields.growing(bean)?;
    // A second card in this field would protect each other field of one card from a harvest.
    let crops = fields.iter().flatten();
    if crops.clone().count() > 1 && crops.clone().all(|crop| crop.cards == 1) {
        return None;
    }
    // A field that is full before the last card pays no more for them.
    let size_before_last_card = fields[usize::from(field)]?.cards + count - 1;
    scene.game.beanometer(bean).next_step(size_before_last_card)?;
    Some(Action::Plant { bean, field })
}
