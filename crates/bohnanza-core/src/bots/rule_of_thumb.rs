//! The moves of a playout, which need no lookahead.

use crate::{
    Action, Bean, Beans, BohnanzaGame, Pick, Picks, Place, Seat, State, Step, state::Terms,
};

/// The most offers that a playout makes in a turn.
const OFFERS_PER_TURN: u8 = 3;

impl BohnanzaGame {
    /// A move that puts a card where its kind already grows, or buys room while the game is young.
    #[inline]
    pub(crate) fn easy_gain(&self, state: &State, seat: Seat) -> Option<Action> {
        let farm = &state.farms[seat];
        let is_active = seat == state.active;
        match state.step {
            Step::FirstPlanting if is_active && state.run_outs == 0 => {
                self.check_purchase(farm.fields, farm.treasury.len()).ok()?;
                Some(Action::BuyField)
            }
            Step::SecondPlanting if is_active => {
                let bean = *farm.hand.first()?;
                Some(Action::Plant { bean, field: farm.fields.growing(bean)? })
            }
            Step::Trading => match state.offer_to(seat) {
                Some(offer) => accept_if_it_matches(state, seat, offer),
                None if is_active && farm.offers_this_turn < OFFERS_PER_TURN => {
                    self.check_may_offer(state, seat).ok()?;
                    give_away_misfit(state).or_else(|| ask_for_a_crop(state))
                }
                None => None,
            },
            Step::Leftovers | Step::Market if is_active => plant_most_plentiful(state),
            Step::Discarding if is_active => discard_misfit(state),
            _ => None,
        }
    }
}

/// Plants a card of the market that matches a field, or else starts an empty field with the kind of
/// which there is most.
fn plant_most_plentiful(state: &State) -> Option<Action> {
    let fields = state.farms[state.active].fields;
    let priority = |&bean: &Bean| (fields.growing(bean).is_some(), state.market[bean]);
    let kinds = state.market.iter().map(|(bean, _)| bean);
    let bean = kinds.max_by_key(priority)?;
    Some(Action::Plant { bean, field: fields.home_for(bean)? })
}

/// Discards the front card if it would force a harvest.
fn discard_misfit(state: &State) -> Option<Action> {
    let farm = &state.farms[state.active];
    let bean = *farm.hand.first()?;
    match farm.fields.home_for(bean) {
        Some(_) => None,
        None => Some(Action::DiscardFromHand { bean, position: 0 }),
    }
}

/// Accepts if each card that it gets matches a field, and none that it gives does.
#[inline]
fn accept_if_it_matches(state: &State, seat: Seat, offer: Terms<'_>) -> Option<Action> {
    let fields = state.farms[seat].fields;
    let is_growing = |(bean, _)| fields.growing(bean).is_some();
    let gets_only_crops = offer.give.from_hand.iter().all(is_growing)
        && offer.give.face_up.cards().all(|bean| fields.growing(bean).is_some());
    if !gets_only_crops || offer.ask.iter().any(is_growing) {
        return None;
    }
    let give = state.stock(seat).choose(*offer.ask).ok()?;
    Some(Action::Accept { offer: offer.number, give })
}

/// Offers a face-up card that fits no field to a seat that grows it.
#[inline]
fn give_away_misfit(state: &State) -> Option<Action> {
    let fields = state.farms[state.active].fields;
    for (place, bean) in state.face_up.into_iter().enumerate() {
        if let Some(bean) = bean
            && fields.home_for(bean).is_none()
            && let Some(to) =
                state.clockwise().find(|&to| state.farms[to].fields.growing(bean).is_some())
        {
            let give = Pick { place: Place::FaceUp(place as u8), bean };
            return Some(Action::Offer { to, give: give.into(), ask: Beans::EMPTY });
        }
    }
    None
}

/// Each offer of a turn asks the next seat for the bean of the next field.
#[inline]
fn ask_for_a_crop(state: &State) -> Option<Action> {
    let farm = &state.farms[state.active];
    let offers_made = usize::from(farm.offers_this_turn);
    let crop = farm.fields[offers_made % farm.fields.len()]?;
    let to = state.clockwise().nth(offers_made + 1)?;
    Some(Action::Offer { to, give: Picks::default(), ask: Beans::of(1, crop.bean) })
}
