//! A declared event or value does not routinely give away a secret that its viewer is declared not to know.
//!
//! The other checks accept whatever a viewer is declared to see. That can rightly be part of a secret, as the result of a
//! comparison is, and late in a game a part can be enough to deduce a card. So a kind of event, or a value, fails here only
//! if it has given away a hidden fact nearly each time that it was examined.

use alloc::{format, string::String, vec::Vec};

use super::{
    description::Fact, flipped_rng::FlippedRng, format_viewer, list_viewers, resampling::resample,
    steps::Step,
};
use crate::{
    games::Status,
    random::{SeededRng, partial_shuffle},
    seats::Viewer,
    testkit::{
        budget::Budget,
        difference::describe_difference,
        position::Position,
        script::visit_positions,
        testable::Testable,
        violation::{Checked, Violation, require},
    },
};

/// A channel fails if it gives away a fact in this many steps, before it has not in `MAX_HARMLESS_COUNT`.
const MAX_DISCLOSURE_COUNT: u32 = 10;
const MAX_HARMLESS_COUNT: u32 = 3;
/// How many listed actions are examined in each position.
const ACTION_COUNT: usize = 2;
/// How many versions of a step are sampled to find one that differs, if it draws from the RNG and if not.
const CHANCE_PROBE_COUNT: usize = 64;
const STATE_PROBE_COUNT: usize = 6;
/// How many are then sampled to refute the facts.
const MAX_SAMPLE_COUNT: usize = 1024;
/// A fact must be false in this many different versions, or it may have survived for lack of samples.
const MIN_COUNTEREXAMPLE_COUNT: usize = 6;
const MAX_COUNTEREXAMPLE_COUNT: usize = 64;

/// What may give a secret away.
#[derive(PartialEq)]
enum Channel {
    /// The path to the part of an event that differs.
    Event(String),
    Value(String),
}

/// The examined steps of one channel.
#[derive(Default)]
struct Tally {
    disclosure_count: u32,
    harmless_count: u32,
}

struct Tallies(Vec<(Channel, Tally)>);

/// Samples another version of a step, for a viewer.
type Sampler<'a, 'b, G> = &'b dyn Fn(Viewer, &mut SeededRng) -> Checked<Option<Step<'a, G>>>;

pub(in crate::testkit) fn check_disclosures<G: Testable>(
    game: &G,
    budget: Budget,
) -> Result<(), Violation> {
    let [mut start_tallies, mut chance_tallies, mut state_tallies] =
        [(); 3].map(|()| Tallies(Vec::new()));
    visit_positions(game, budget, |position, _, rng| {
        let Status::Waiting(seat) = position.status() else { return Ok(()) };
        if position.describe().is_empty() {
            return Ok(());
        }
        let mut actions = position.actions(seat);
        partial_shuffle(rng, &mut actions, ACTION_COUNT);
        for action in actions.iter().take(ACTION_COUNT) {
            let after = position.attempt(seat, action).after;
            if after.rng != position.rng {
                let play = |rng: &mut FlippedRng| Step::play_with_rng(position, seat, action, rng);
                chance_tallies.check_chance(&position.rng, &play, rng)?;
            } else if matches!(after.status(), Status::Waiting(_))
                && let Some(step) = Step::play(position, seat, action)
            {
                let sample = |viewer, rng: &mut SeededRng| {
                    let resampled: Position<'_, G> = resample(position, viewer, rng)?;
                    Ok(Step::play(&resampled, seat, action))
                };
                state_tallies.check_step(&step, &sample, STATE_PROBE_COUNT, rng)?;
            }
        }
        Ok(())
    })?;
    let rng = &mut SeededRng::new(0);
    for seed in 0..u64::from(MAX_DISCLOSURE_COUNT + MAX_HARMLESS_COUNT) {
        let result = start_tallies.check_chance(
            &SeededRng::new(seed),
            &|rng| Some(Step::start(game, rng)),
            rng,
        );
        result.map_err(|fault| fault.found_at(seed, 0))?;
    }
    Ok(())
}

impl Tallies {
    /// Varies only what a step draws from `game_rng`. What it shows of the state before may have been shuffled away.
    fn check_chance<'a, G: Testable + 'a>(
        &mut self,
        game_rng: &SeededRng,
        play: &dyn Fn(&mut FlippedRng) -> Option<Step<'a, G>>,
        rng: &mut SeededRng,
    ) -> Checked {
        let mut unchanged = FlippedRng::unchanged(game_rng);
        let Some(step) = play(&mut unchanged) else { return Ok(()) };
        if unchanged.draws() == 0 {
            return Ok(());
        }
        let sample = |_, rng: &mut SeededRng| {
            let mut flipped = FlippedRng::new(game_rng, unchanged.draws(), rng);
            Ok(play(&mut flipped).filter(|_| flipped.draws() == unchanged.draws()))
        };
        self.check_step(&step, &sample, CHANCE_PROBE_COUNT, rng)
    }

    fn check_step<'a, G: Testable>(
        &mut self,
        step: &Step<'a, G>,
        sample: Sampler<'a, '_, G>,
        probe_count: usize,
        rng: &mut SeededRng,
    ) -> Checked {
        let mut harmless_index = None;
        for viewer in list_viewers(step.game).filter(|&viewer| step.has_channels(viewer)) {
            let mut sample_similar = || -> Checked<Option<Step<'a, G>>> {
                let other = sample(viewer, rng)?;
                Ok(other
                    .filter(|other| step.description.has_similar_cards(&other.description, viewer)))
            };
            let mut probes = (0..probe_count).map(|_| {
                Ok(sample_similar()?.and_then(|other| find_channel(step, &other, viewer)))
            });
            let Some((channel, label)) = probes.find_map(Checked::transpose).transpose()? else {
                continue;
            };
            let index = self.find_or_add_channel(channel);
            let tally = &mut self.0[index].1;
            if tally.harmless_count >= MAX_HARMLESS_COUNT {
                continue;
            }
            let Some(Fact { name, .. }) = find_disclosed_fact(step, viewer, sample_similar)? else {
                harmless_index = Some(index);
                continue;
            };
            tally.disclosure_count += 1;
            require!(
                Secret,
                tally.disclosure_count < MAX_DISCLOSURE_COUNT,
                "{label} gives away `{name}` to {}, which is declared not to know it. Hide it from that viewer. If \
                 the rules show it, record that in the declared secrets, as `Zones::reveal` does",
                format_viewer(viewer)
            );
            return Ok(());
        }
        if let Some(index) = harmless_index {
            self.0[index].1.harmless_count += 1;
        }
        Ok(())
    }

    fn find_or_add_channel(&mut self, channel: Channel) -> usize {
        self.0.iter().position(|(other, _)| *other == channel).unwrap_or_else(|| {
            self.0.push((channel, Tally::default()));
            self.0.len() - 1
        })
    }
}

/// Returns the first declared event or value in which `viewer` sees the two steps differ, with a label for it.
fn find_channel<G: Testable>(
    step: &Step<'_, G>,
    other: &Step<'_, G>,
    viewer: Viewer,
) -> Option<(Channel, String)> {
    let mut pairs = step.list_declared_events(viewer).zip(other.list_declared_events(viewer));
    if let Some((event, other_event)) = pairs.find(|(event, other)| event != other) {
        return Some((
            Channel::Event(describe_difference(event, other_event).path),
            format!("the event `{event:?}`"),
        ));
    }
    let name = step.description.find_difference(&other.description, viewer)?;
    Some((Channel::Value(name.into()), format!("the value `{name}`")))
}

/// Returns a hidden fact that is true whenever `viewer` is declared to see what it does in `step`, and not always otherwise.
fn find_disclosed_fact<'a, G: Testable>(
    step: &Step<'a, G>,
    viewer: Viewer,
    mut sample_step: impl FnMut() -> Checked<Option<Step<'a, G>>>,
) -> Checked<Option<Fact>> {
    let mut facts = step.description.list_hidden_facts(viewer);
    let mut counterexamples = Vec::new();
    for _ in 0..MAX_SAMPLE_COUNT {
        match sample_step()? {
            Some(other) if step.is_comparable(&other, viewer) => {
                facts.retain(|fact| other.description.satisfies(fact));
            }
            Some(Step { description, .. })
                if counterexamples.len() < MAX_COUNTEREXAMPLE_COUNT
                    && !counterexamples.contains(&description) =>
            {
                counterexamples.push(description);
            }
            _ => {}
        }
        if facts.is_empty() {
            break;
        }
    }
    let count_false =
        |fact: &Fact| counterexamples.iter().filter(|other| !other.satisfies(fact)).count();
    Ok(facts
        .into_iter()
        .max_by_key(count_false)
        .filter(|fact| count_false(fact) >= MIN_COUNTEREXAMPLE_COUNT))
}
