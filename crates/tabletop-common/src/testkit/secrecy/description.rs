//! A game's declaration of one state, without the game's types.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::{
    fmt::Display,
    hash::{BuildHasher, BuildHasherDefault, Hash},
};
use std::hash::DefaultHasher;

use crate::{
    games::Game,
    hidden::{Audience, Declaration, Zone, Zones},
    random::Rng,
    seats::Viewer,
};

/// Every declared secret of a state, with who knows it.
#[derive(Debug, Default, PartialEq)]
pub(in crate::testkit) struct Description {
    pub(super) secrets: Vec<Secret>,
}

/// A zone that has cards, or a value.
#[derive(Debug, PartialEq)]
pub(super) struct Secret {
    pub(super) name: String,
    pub(super) form: Form,
    /// The cards, or the one value.
    pub(super) items: Vec<Item>,
    exclusions_hash: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Form {
    Value,
    OrderedZone,
    UnorderedZone,
}

#[derive(Debug, PartialEq)]
pub(super) struct Item {
    pub(super) hash: u64,
    pub(super) audience: Audience,
}

/// That some item is in a secret, at some position if that has an order.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Fact {
    pub(super) name: String,
    pub(super) position: Option<usize>,
    pub(super) hash: u64,
}

fn compute_hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

impl Declaration for Description {
    fn add_zones<Z: Zone, C: Copy + Ord + Hash>(&mut self, zones: &mut Zones<Z, C>) {
        for view in zones.to_view(Viewer::Referee).zones {
            let cards = view.cards.iter().flatten();
            let items = cards
                .map(|known| Item { hash: compute_hash(known.card), audience: known.audience });
            self.secrets.push(Secret {
                name: format!("{:?}", view.zone),
                form: if view.zone.is_ordered() { Form::OrderedZone } else { Form::UnorderedZone },
                items: items.collect(),
                exclusions_hash: compute_hash(&view.exclusions),
            });
        }
    }

    fn add_value(&mut self, name: impl Display, audience: impl Into<Audience>, value: &impl Hash) {
        let items = vec![Item { hash: compute_hash(value), audience: audience.into() }];
        self.secrets.push(Secret {
            name: name.to_string(),
            form: Form::Value,
            items,
            exclusions_hash: 0,
        });
    }

    fn add_resampler(&mut self, _: impl FnOnce(Viewer, &mut dyn Rng)) {}
}

impl Description {
    pub(in crate::testkit) fn from_state<G: Game>(game: &G, state: &G::State) -> Self {
        let mut description = Self::default();
        game.declare_secrets(&mut state.clone(), &mut description);
        description
    }

    pub(super) fn is_empty(&self) -> bool {
        self.secrets.is_empty()
    }

    /// Returns the name of the first secret of which `viewer` knows something else in `other`.
    pub(super) fn find_difference<'a>(
        &'a self,
        other: &'a Self,
        viewer: Viewer,
    ) -> Option<&'a str> {
        let mut pairs = self.secrets.iter().zip(&other.secrets);
        let differing =
            pairs.find(|(one, other)| !one.looks_like(other, viewer)).map(|(one, _)| one);
        let unpaired =
            || self.secrets.get(other.secrets.len()).or(other.secrets.get(self.secrets.len()));
        differing.or_else(unpaired).map(|secret| secret.name.as_str())
    }

    /// Whether `viewer` is declared to know the same in both.
    pub(super) fn looks_like(&self, other: &Self, viewer: Viewer) -> bool {
        self.find_difference(other, viewer).is_none()
    }

    /// As [`looks_like`](Self::looks_like), but ignores the values of a game that has zones.
    pub(super) fn has_similar_cards(&self, other: &Self, viewer: Viewer) -> bool {
        if self.list_zones().next().is_none() {
            return self.looks_like(other, viewer);
        }
        self.list_zones().count() == other.list_zones().count()
            && self
                .list_zones()
                .zip(other.list_zones())
                .all(|(one, other)| one.looks_like(other, viewer))
    }

    pub(super) fn has_value_beside_zones(&self, viewer: Viewer) -> bool {
        let is_known_value = |secret: &Secret| {
            secret.form == Form::Value && secret.items[0].audience.includes(viewer)
        };
        self.list_zones().next().is_some() && self.secrets.iter().any(is_known_value)
    }

    fn list_zones(&self) -> impl Iterator<Item = &Secret> {
        self.secrets.iter().filter(|secret| secret.form != Form::Value)
    }

    /// Lists what is true of the items that `viewer` does not know.
    pub(super) fn list_hidden_facts(&self, viewer: Viewer) -> Vec<Fact> {
        let mut facts = Vec::new();
        for Secret { name, form, items, .. } in &self.secrets {
            for (index, item) in items.iter().enumerate() {
                if !item.audience.includes(viewer) {
                    let position = (*form == Form::OrderedZone).then_some(index);
                    facts.push(Fact { name: name.clone(), position, hash: item.hash });
                }
            }
        }
        facts
    }

    pub(super) fn satisfies(&self, fact: &Fact) -> bool {
        self.secrets.iter().filter(|secret| secret.name == fact.name).any(|secret| {
            match fact.position {
                Some(index) => secret.items.get(index).is_some_and(|item| item.hash == fact.hash),
                None => secret.items.iter().any(|item| item.hash == fact.hash),
            }
        })
    }
}

impl Secret {
    pub(super) fn looks_like(&self, other: &Self, viewer: Viewer) -> bool {
        self.name == other.name
            && self.items.len() == other.items.len()
            && self.exclusions_hash == other.exclusions_hash
            && self.list_known(viewer).eq(other.list_known(viewer))
    }

    /// Lists each item that `viewer` knows: its position if there is an order, its hash, and whether it is public.
    fn list_known(&self, viewer: Viewer) -> impl Iterator<Item = (Option<usize>, u64, bool)> {
        let known =
            self.items.iter().enumerate().filter(move |(_, item)| item.audience.includes(viewer));
        known.map(|(index, item)| {
            let position = (self.form == Form::OrderedZone).then_some(index);
            (position, item.hash, item.audience == Audience::Everyone)
        })
    }
}
