//! The bots of one table.

use std::{collections::BTreeMap, ops::ControlFlow};

use anyhow::Result;
use tabletop_common::setup::BotFactory;

use crate::{Kind, Playable, run_with_progress};

/// Prepares each kind of bot in `kinds` once. Solving a game shows a progress bar.
pub(crate) fn prepare_bots<G: Playable>(
    game: &G,
    kinds: &[Kind],
) -> Result<BTreeMap<Kind, BotFactory<G>>> {
    let mut factories = BTreeMap::new();
    for kind in Kind::ALL.into_iter().filter(|kind| kinds.contains(kind)) {
        let factory = match kind {
            Kind::Human => continue,
            Kind::Perfect => {
                run_with_progress("Solving", |progress| kind.prepare_bot(game, progress))?
            }
            _ => kind.prepare_bot(game, &mut |_| ControlFlow::Continue(())),
        };
        factories.insert(kind, factory?);
    }
    Ok(factories)
}
