//! The container of cards.

mod knowledge;
mod random_play;
mod uniformity;

use tabletop_common::prelude::*;

const ANN: Seat = Seat::ALL[0];
const BO: Seat = Seat::ALL[1];
const CY: Seat = Seat::ALL[2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Area {
    Stock,
    Hand(Seat),
    /// Ordered, and seen by its owner.
    Rack(Seat),
    /// Unordered, and seen by nobody.
    Bag(u8),
    Table,
}

impl Zone for Area {
    fn get_audience(self) -> Audience {
        match self {
            Self::Stock | Self::Bag(_) => Audience::NOBODY,
            Self::Hand(owner) | Self::Rack(owner) => owner.into(),
            Self::Table => Audience::Everyone,
        }
    }

    fn is_ordered(self) -> bool {
        !matches!(self, Self::Hand(_) | Self::Bag(_))
    }
}

type Cards = Zones<Area, u8>;

/// Shuffles all cards, and then deals each zone its own in secret.
fn deal_cards(contents: &[(Area, &[u8])]) -> Cards {
    let deck = contents.iter().flat_map(|(_, cards)| cards.iter().copied());
    let mut zones = Zones::new(Area::Stock, deck).unwrap();
    zones.shuffle(Area::Stock, &mut SeededRng::new(1));
    for &(zone, cards) in contents.iter().filter(|(zone, _)| *zone != Area::Stock) {
        cards.iter().for_each(|&card| zones.move_card(Area::Stock, card, zone).unwrap());
    }
    zones
}

fn list_known(zones: &Cards, zone: Area, viewer: Seat) -> Vec<u8> {
    zones.to_view(viewer.into()).get_known_cards(zone).collect()
}
