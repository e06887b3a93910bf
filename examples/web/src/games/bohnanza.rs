use bohnanza_core::{Bean, BohnanzaGame, Crop, Offer, View, room::Guest};
use serde::Serialize;

use crate::game::WebGame;

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Aids {
    /// The beans of this deck.
    beans: Vec<BeanAid>,
    /// For each seat, the coins that each of its fields would pay now.
    field_coins: Vec<Vec<u8>>,
    /// The offers that the guest can answer.
    offers_to_you: Vec<Offer>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct BeanAid {
    bean: Bean,
    in_deck: u8,
    payouts: Vec<Payout>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Payout {
    cards: u8,
    coins: u8,
}

impl WebGame for BohnanzaGame {
    type Aids = Aids;

    fn aids(&self, view: &View, guest: Guest) -> Aids {
        let bean_aid = |(bean, in_deck)| {
            let payouts =
                self.beanometer(bean).steps().map(|(cards, coins)| Payout { cards, coins });
            BeanAid { bean, in_deck, payouts: payouts.collect() }
        };
        let coins = |crop: &Option<Crop>| crop.map_or(0, |crop| self.coins(crop));
        let farms = view.farms.values().iter();
        Aids {
            beans: self.deck().iter().map(bean_aid).collect(),
            field_coins: farms.map(|farm| farm.fields.iter().map(coins).collect()).collect(),
            offers_to_you: guest.seat().into_iter().flat_map(|seat| view.offers_to(seat)).collect(),
        }
    }
}
