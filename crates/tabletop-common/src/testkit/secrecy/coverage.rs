//! The declaration hides as much as `Game::secrets` says, and its resampler varies each hidden value.
//!
//! A declaration that resamples nothing would pass every comparison. So this looks for the opposite: a resampled state
//! that differs.

use alloc::{collections::BTreeMap, string::String, vec, vec::Vec};

use super::{
    Description,
    description::{Form, Item},
    format_viewer, list_viewers,
    resampling::resample,
};
use crate::{
    games::{Game, Secrets},
    hidden::Audience,
    random::SeededRng,
    seats::{Seat, Viewer},
    testkit::{
        budget::Budget,
        position::Position,
        script::visit_positions,
        testable::Testable,
        violation::{Checked, Violation, fault, require},
    },
};

/// At some point, `holder` must know something that one of `outsiders` does not.
struct Requirement {
    holder: Viewer,
    outsiders: Vec<Viewer>,
}

fn list_requirements(game: &impl Game) -> Vec<Requirement> {
    let seats = || Seat::all(game.seats()).map(Viewer::Seat);
    let mut requirements = Vec::new();
    if game.secrets() == Secrets::Hidden {
        requirements.push(Requirement { holder: Viewer::Referee, outsiders: seats().collect() });
        requirements
            .push(Requirement { holder: Viewer::Referee, outsiders: vec![Viewer::Spectator] });
    } else {
        for holder in seats() {
            for outsider in list_viewers(game).filter(|&viewer| viewer != holder) {
                requirements.push(Requirement { holder, outsiders: vec![outsider] });
            }
        }
    }
    requirements
}

#[derive(Default)]
struct Coverage {
    has_declaration: bool,
    unmet: Vec<Requirement>,
    /// Each value that is not public, by its name.
    values: BTreeMap<String, Variation>,
}

#[derive(Clone, Copy, PartialEq)]
enum Variation {
    /// It has had only this hash, so there may be nothing to resample.
    Constant(u64),
    InPlayOnly,
    Resampled,
}

impl Coverage {
    fn update<G: Game>(&mut self, position: &Position<'_, G>, rng: &mut SeededRng) -> Checked {
        let description = position.describe();
        self.has_declaration |= !description.is_empty();
        let has_hidden_value = self.note_hidden_values(&description);
        if self.unmet.is_empty() && !has_hidden_value {
            return Ok(());
        }
        for viewer in list_viewers(position.game) {
            let resampled = resample(position, viewer, rng)?.describe();
            self.unmet.retain(|Requirement { holder, outsiders }| {
                !outsiders.contains(&viewer) || description.looks_like(&resampled, *holder)
            });
            for (secret, other) in description.secrets.iter().zip(&resampled.secrets) {
                if let Some(variation) = self.values.get_mut(&secret.name)
                    && !secret.looks_like(other, Viewer::Referee)
                {
                    *variation = Variation::Resampled;
                }
            }
        }
        Ok(())
    }

    /// Returns whether `description` has a hidden value that no resampler has changed yet.
    fn note_hidden_values(&mut self, description: &Description) -> bool {
        let mut has_pending_value = false;
        for secret in description.secrets.iter().filter(|secret| secret.form == Form::Value) {
            let Item { hash, audience } = secret.items[0];
            if audience == Audience::Everyone {
                continue;
            }
            let variation =
                self.values.entry(secret.name.clone()).or_insert(Variation::Constant(hash));
            if matches!(*variation, Variation::Constant(first_hash) if first_hash != hash) {
                *variation = Variation::InPlayOnly;
            }
            has_pending_value |= *variation != Variation::Resampled;
        }
        has_pending_value
    }
}

pub(in crate::testkit) fn check_coverage<G: Testable>(
    game: &G,
    budget: Budget,
) -> Result<(), Violation> {
    if game.secrets() == Secrets::None {
        return Ok(());
    }
    let mut coverage = Coverage { unmet: list_requirements(game), ..Coverage::default() };
    visit_positions(game, budget, |position, _, rng| coverage.update(position, rng))?;
    require_complete(&coverage, game.secrets()).map_err(|fault| fault.found_at(0, budget.steps))
}

fn require_complete(coverage: &Coverage, secrets: Secrets) -> Checked {
    require!(
        Secret,
        coverage.has_declaration,
        "`Game::secrets` returns `Secrets::{secrets:?}`, and the game declares no secret. Add \
         `Game::declare_secrets`, or return `Secrets::None` if everything is public"
    );
    if let Some((name, _)) =
        coverage.values.iter().find(|(_, variation)| **variation == Variation::InPlayOnly)
    {
        return Err(fault!(
            Secret,
            "`{name}` is declared secret, but no resampler changes it. Redraw it in `add_resampler`"
        ));
    }
    let Some(Requirement { holder, outsiders }) = coverage.unmet.first() else { return Ok(()) };
    Err(fault!(
        Secret,
        "the declaration never hides anything that {} knows from {}. If the rules intend that, \
         `Game::secrets` must not return `Secrets::{secrets:?}`",
        format_viewer(*holder),
        format_viewer(outsiders[0])
    ))
}
