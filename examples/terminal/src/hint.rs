//! The word `hint`: the move that search would make, and the best few with their values.

use std::{cell::OnceCell, cmp::Reverse};

use anyhow::{Context, Result};
use tabletop_common::{
    Game, Player, Table,
    players::{GuidedSearch, MoveValue, from_fn},
};

use crate::{Playable, Scene, Screen, dim};

const MOVES_SHOWN: usize = 4;

/// What a search has found.
struct Advice<A> {
    best: A,
    values: Vec<MoveValue<A>>,
}

type Adviser<G> = Box<dyn Fn(&Table<G>, &Scene<'_, G>) -> Option<Advice<<G as Game>::Action>>>;

/// The search bot is made for the first hint, and kept: its guide may be slow to make.
pub(crate) struct Hints<G: Playable> {
    adviser: OnceCell<Adviser<G>>,
}

impl<G: Playable> Hints<G> {
    pub(crate) fn new() -> Self {
        Self { adviser: OnceCell::new() }
    }

    pub(crate) fn give(
        &self,
        table: &Table<G>,
        scene: &Scene<'_, G>,
        screen: &impl Screen<G>,
    ) -> Result<String> {
        let adviser = self.adviser.get_or_init(|| adviser(table.game().search_bot()));
        let Advice { best, mut values } = adviser(table, scene).context("the bot has no move")?;
        let hint = screen.hint(scene, &best);
        if values.is_empty() {
            return Ok(hint);
        }

        // The advice comes first, and then the moves that stayed longest in the search.
        values.sort_by_key(|value| (value.action != best, Reverse(value.playouts)));
        values.truncate(MOVES_SHOWN);
        values[1..].sort_by(|one, other| other.value.total_cmp(&one.value));
        let mut rows =
            String::from("\n  Estimated value, from 0 for a sure loss to 1 for the best result:");
        for MoveValue { action, value, .. } in &values {
            rows += &format!("\n  {value:.3}  {}", screen.words(scene, action));
        }
        if values.iter().any(|other| other.value > values[0].value) {
            rows += "\n  The first is the usual move. The higher values could be luck.";
        }
        Ok(hint + &dim(rows))
    }
}

fn adviser<G: Playable>(search: GuidedSearch<impl Player<G> + Clone + 'static>) -> Adviser<G> {
    Box::new(move |table, scene| {
        let mut values = Vec::new();
        let mut thinker = from_fn::<G>(|mut turn| {
            let thinking = search.run_search(&mut turn)?;
            values = thinking.values();
            thinking.best_action()
        });
        let best = table.ask(scene.seat, &mut thinker)?;
        drop(thinker);
        Some(Advice { best, values })
    })
}
