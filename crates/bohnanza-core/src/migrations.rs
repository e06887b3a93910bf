//! Decodes what earlier formats stored. Nothing here is ever written, and no layout here may change.

use alloc::{collections::BTreeMap, vec::Vec};
use core::str::FromStr;

use serde::{Deserialize, Deserializer};
use tabletop_common::{
    __private::{FORMAT_1_FIELD, deserialize_text, deserialize_view},
    seats::{BySeat, SeatSet},
    stored::{deserialize_present, deserialize_unique_map},
    text::UnknownName,
};

use crate::{
    Bean, BeanRule, Beans, Fields, HandClues, OfferToAll, Pile, Positions, Rules, Seat, Step,
    TieBreak, Variant, View, cards::slot::Slot,
};

/// Rules without a version: those of formats 1 and 2, and those of any text format.
///
/// Format 1 ends with `beans`. In binary formats so does format 2, which has the later settings in a [`PackedTieBreak`].
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "struct Rules")]
pub(crate) struct UnversionedRules {
    starting_hands: Vec<u8>,
    fields: u8,
    third_field_price: u8,
    draw: u8,
    run_outs: u8,
    #[serde(deserialize_with = "deserialize_text")]
    tie_break: PackedTieBreak,
    offer_limit: u8,
    #[serde(deserialize_with = "deserialize_unique_map")]
    beans: BTreeMap<Bean, BeanRule>,
    #[serde(default, deserialize_with = "deserialize_present")]
    variant: Option<Variant>,
    #[serde(default, deserialize_with = "deserialize_present")]
    face_up: Option<u8>,
}

impl UnversionedRules {
    pub(crate) const FIELDS: &[&str] = &[
        "starting_hands",
        "fields",
        "third_field_price",
        "draw",
        "run_outs",
        "tie_break",
        "offer_limit",
        "beans",
        "variant",
        "face_up",
    ];
    pub(crate) const BINARY_FIELD_COUNT: usize = 8;
}

impl From<UnversionedRules> for Rules {
    fn from(stored: UnversionedRules) -> Self {
        Self {
            variant: stored.variant.unwrap_or(stored.tie_break.variant),
            starting_hands: stored.starting_hands,
            fields: stored.fields,
            third_field_price: stored.third_field_price,
            face_up: stored.face_up.unwrap_or(stored.tie_break.face_up),
            draw: stored.draw,
            run_outs: stored.run_outs,
            tie_break: stored.tie_break.tie_break,
            offer_limit: stored.offer_limit,
            beans: stored.beans,
        }
    }
}

/// `most hand cards/duel/3`, or the tie-break alone for the settings of format 1.
struct PackedTieBreak {
    tie_break: TieBreak,
    variant: Variant,
    face_up: u8,
}

impl FromStr for PackedTieBreak {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        if let Some((tie_break, settings)) = text.split_once('/')
            && let Some((variant, face_up)) = settings.split_once('/')
            && let Ok(face_up) = face_up.parse()
        {
            return Ok(Self { tie_break: tie_break.parse()?, variant: variant.parse()?, face_up });
        }
        Ok(Self { tie_break: text.parse()?, variant: Variant::Trading, face_up: 2 })
    }
}

/// The layout of formats 2 and 3, which [`View`] writes.
#[derive(Deserialize)]
#[serde(remote = "View", deny_unknown_fields)]
struct ViewFields {
    farms: BySeat<crate::FarmView>,
    active: Seat,
    step: Step,
    face_up: crate::FaceUp,
    offers: Vec<crate::Offer>,
    offer_to_all: Option<OfferToAll>,
    invited: SeatSet,
    offers_so_far: u32,
    market: Beans,
    draw_pile: Pile,
    top_discard: Option<Bean>,
    buried_discards: Pile,
    out_of_game: Beans,
    accounted_for: Beans,
    run_outs: u8,
    turns: u32,
}

const VIEW_FIELDS: &[&str] = &[
    "farms",
    "active",
    "step",
    "face_up",
    "offers",
    "offer_to_all",
    "invited",
    "offers_so_far",
    "market",
    "draw_pile",
    "top_discard",
    "buried_discards",
    "out_of_game",
    "accounted_for",
    "run_outs",
    "turns",
    FORMAT_1_FIELD,
];

#[derive(Deserialize)]
#[serde(transparent)]
struct CurrentView(#[serde(with = "ViewFields")] View);

impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let CurrentView(view) = deserialize_view::<_, Format1View, _>(deserializer, VIEW_FIELDS)?;
        Ok(view)
    }
}

// The types from here on are those of format 1.

type FaceUp = [Slot<Bean>; 2];

#[derive(Deserialize)]
#[serde(rename = "View", deny_unknown_fields)]
struct Format1View {
    farms: BySeat<FarmView>,
    active: Seat,
    step: Step,
    face_up: FaceUp,
    offers: Vec<Offer>,
    invited: SeatSet,
    offers_so_far: u32,
    draw_pile: Pile,
    top_discard: Option<Bean>,
    buried_discards: Pile,
    run_outs: u8,
    turns: u32,
}

#[derive(Default, Deserialize)]
struct FarmView {
    hand: Pile,
    fields: Fields,
    trading_area: Beans,
    treasury: Pile,
    offers_this_turn: u8,
}

#[derive(Deserialize)]
struct Offer {
    number: u32,
    from: Seat,
    to: Seat,
    give: Bundle,
    ask: Beans,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Bundle {
    face_up: FaceUp,
    from_hand: Beans,
    positions: Option<Positions>,
}

impl From<Format1View> for CurrentView {
    fn from(old: Format1View) -> Self {
        Self(View {
            farms: BySeat::from_fn(old.farms.seats(), |seat| migrate_farm(&old.farms[seat])),
            active: old.active,
            step: old.step,
            face_up: migrate_face_up(old.face_up),
            offers: old.offers.into_iter().map(migrate_offer).collect(),
            offer_to_all: None,
            invited: old.invited,
            offers_so_far: old.offers_so_far,
            market: Beans::EMPTY,
            draw_pile: old.draw_pile,
            top_discard: old.top_discard,
            buried_discards: old.buried_discards,
            out_of_game: Beans::EMPTY,
            accounted_for: Beans::EMPTY,
            run_outs: old.run_outs,
            turns: old.turns,
        })
    }
}

fn migrate_farm(old: &FarmView) -> crate::FarmView {
    crate::FarmView {
        hand: old.hand.clone(),
        clues: HandClues::default(),
        fields: old.fields,
        trading_area: old.trading_area,
        treasury: old.treasury.clone(),
        offers_this_turn: old.offers_this_turn,
    }
}

fn migrate_offer(Offer { number, from, to, give, ask }: Offer) -> crate::Offer {
    let give = crate::Bundle {
        face_up: migrate_face_up(give.face_up),
        from_hand: give.from_hand,
        positions: give.positions,
    };
    crate::Offer { number, from, to, give, ask }
}

fn migrate_face_up(old: FaceUp) -> crate::FaceUp {
    old.map(|Slot(card)| card).into()
}
