//! A step tells a viewer no more than the declaration says.
//!
//! Each check makes two versions of one step that differ in something hidden. They are *comparable* for a viewer that is
//! declared to know the same after both, and to be shown the same events whole. That viewer must then get the same events
//! and the same view from both.

use alloc::{format, string::String, vec::Vec};

use super::{
    Description, choices, flipped_rng::FlippedRng, format_viewer, list_viewers,
    resampling::resample,
};
use crate::{
    games::Game,
    hidden::Audience,
    random::SeededRng,
    seats::{Seat, Viewer},
    testkit::{
        difference::describe_difference,
        position::Position,
        script::Script,
        testable::Testable,
        violation::{Checked, fault, require_same},
    },
};

/// How many bits of chance are flipped, one at a time. In a deal of 52 cards, about one flip in 20 changes another hand and
/// leaves a given seat's alone.
const CHANCE_FLIP_COUNT: usize = 64;
/// How many states are resampled to find one that allows the action.
const MAX_RESAMPLE_COUNT: usize = 6;
const MAX_RESAMPLE_FLIP_COUNT: usize = 16;

const ADVICE: &str = "Hide it. If the rules show it to that viewer, record that in the declared secrets, as \
    `Zones::reveal` does. If it is then no secret, or only part of one, show it in an event, and declare who sees \
    that in `Game::declare_audience`";

/// One version of `start` or of an action.
pub(super) struct Step<'a, G: Game> {
    pub(super) game: &'a G,
    state: G::State,
    events: Vec<G::Event>,
    pub(super) description: Description,
}

impl<'a, G: Testable> Step<'a, G> {
    fn new(game: &'a G, state: G::State, events: Vec<G::Event>) -> Self {
        Self { game, description: Description::from_state(game, &state), state, events }
    }

    pub(super) fn start(game: &'a G, rng: &mut FlippedRng) -> Self {
        let mut events = Vec::new();
        let state = game.start(rng, &mut |event| events.push(event));
        Self::new(game, state, events)
    }

    /// Returns `None` if the action is rejected.
    pub(super) fn play(position: &Position<'a, G>, seat: Seat, action: &G::Action) -> Option<Self> {
        Self::play_with_rng(position, seat, action, &mut FlippedRng::unchanged(&position.rng))
    }

    pub(super) fn play_with_rng(
        position: &Position<'a, G>,
        seat: Seat,
        action: &G::Action,
        rng: &mut FlippedRng,
    ) -> Option<Self> {
        let mut state = position.state.clone();
        let mut events = Vec::new();
        position.game.apply(&mut state, seat, action, rng, &mut |event| events.push(event)).ok()?;
        Some(Self::new(position.game, state, events))
    }

    /// Whether `viewer` is declared to see an event, or a value beside zones.
    pub(super) fn has_channels(&self, viewer: Viewer) -> bool {
        self.list_declared_events(viewer).next().is_some()
            || self.description.has_value_beside_zones(viewer)
    }

    pub(super) fn is_comparable(&self, other: &Self, viewer: Viewer) -> bool {
        self.description.looks_like(&other.description, viewer)
            && self.list_declared_events(viewer).eq(other.list_declared_events(viewer))
    }

    pub(super) fn list_declared_events(&self, viewer: Viewer) -> impl Iterator<Item = &G::Event> {
        self.events.iter().filter(move |event| self.game.declare_audience(event).includes(viewer))
    }

    fn redact_events(&self, viewer: Viewer) -> Vec<G::Event> {
        self.events.iter().map(|event| self.game.redact(event, viewer)).collect()
    }

    /// Describes the first difference that `viewer` can observe between the two.
    pub(super) fn find_observable_difference(
        &self,
        other: &Self,
        viewer: Viewer,
    ) -> Option<String> {
        let [events, other_events] = [self, other].map(|step| step.redact_events(viewer));
        if events != other_events {
            return Some(format!(
                "Its events differ {}",
                describe_difference(&events, &other_events)
            ));
        }
        let [observed, other_observed] = [self, other]
            .map(|step| (self.game.view(&step.state, viewer), self.game.status(&step.state)));
        if observed.0 != other_observed.0 {
            return Some(format!(
                "Its next view differs {}",
                describe_difference(&observed.0, &other_observed.0)
            ));
        }
        (observed.1 != other_observed.1).then(|| {
            format!(
                "The next status differs {}",
                describe_difference(&observed.1, &other_observed.1)
            )
        })
    }

    /// Returns whether the two are comparable, and fails if `viewer` can then tell them apart.
    fn compare(&self, other: &Self, viewer: Viewer, name: &str) -> Checked<bool> {
        if !self.is_comparable(other, viewer) {
            return Ok(false);
        }
        let Some(difference) = self.find_observable_difference(other, viewer) else {
            return Ok(true);
        };
        Err(fault!(
            Secret,
            "{name} leaks a secret to {}. {difference}. {ADVICE}",
            format_viewer(viewer)
        ))
    }

    /// Each event reaches its declared audience whole.
    fn check_audiences(&self) -> Checked {
        for event in &self.events {
            let audience = self.game.declare_audience(event);
            if audience == Audience::NOBODY {
                continue;
            }
            for viewer in list_viewers(self.game).filter(|&viewer| audience.includes(viewer)) {
                require_same!(
                    Secret,
                    *event,
                    self.game.redact(event, viewer),
                    "`declare_audience` includes {}, but `redact` changes the event",
                    format_viewer(viewer)
                );
            }
        }
        Ok(())
    }
}

pub(in crate::testkit) fn check_start<G: Testable>(
    game: &G,
    rng: &SeededRng,
    script: &mut Script<G>,
) -> Checked {
    check_chance(rng, script, "`start`", &|rng| Some(Step::start(game, rng))).map(drop)
}

pub(in crate::testkit) fn check_move<G: Testable>(
    position: &Position<'_, G>,
    seat: Seat,
    action: &G::Action,
    script: &mut Script<G>,
) -> Checked {
    let game = position.game;
    let name = format!("\"{action}\" by {seat}");
    let step = check_chance(&position.rng, script, &name, &|rng| {
        Step::play_with_rng(position, seat, action, rng)
    })?;
    let Some(step) = step else { return Ok(()) };
    if step.description.is_empty() && position.describe().is_empty() {
        return Ok(());
    }
    for viewer in list_viewers(game) {
        let play = |position: &_| Step::play(position, seat, action);
        check_hidden_state(position, &step, viewer, script, &name, play)?;
    }
    choices::check_secret_choice(position, seat, action, &step, script)
}

/// Varies what the step draws from the RNG, which finds a leak of cards that it shuffles and deals. Returns the step
/// as `rng` plays it.
fn check_chance<'a, G: Testable + 'a>(
    rng: &SeededRng,
    script: &mut Script<G>,
    name: &str,
    play: &dyn Fn(&mut FlippedRng) -> Option<Step<'a, G>>,
) -> Checked<Option<Step<'a, G>>> {
    let mut unchanged = FlippedRng::unchanged(rng);
    let Some(step) = play(&mut unchanged) else { return Ok(None) };
    step.check_audiences()?;
    let draw_count = unchanged.draws();
    if draw_count == 0 || step.description.is_empty() {
        return Ok(Some(step));
    }
    for _ in 0..CHANCE_FLIP_COUNT {
        let mut flipped = FlippedRng::new(rng, draw_count, &mut script.rng);
        let Some(other) = play(&mut flipped) else { continue };
        // Public chance changes no secret, unless it takes one draw more or less and so shifts all later ones.
        if flipped.draws() == draw_count
            && !step.description.looks_like(&other.description, Viewer::Referee)
        {
            for viewer in list_viewers(step.game) {
                step.compare(&other, viewer, name)?;
            }
        }
    }
    Ok(Some(step))
}

/// Varies what was hidden before the step, which finds a leak of a hand or of cards from a stock.
fn check_hidden_state<'a, G: Testable>(
    position: &Position<'a, G>,
    step: &Step<'a, G>,
    viewer: Viewer,
    script: &mut Script<G>,
    name: &str,
    play: impl Fn(&Position<'a, G>) -> Option<Step<'a, G>>,
) -> Checked {
    for _ in 0..MAX_RESAMPLE_COUNT {
        let rng = script.create_rng();
        let mut unchanged = FlippedRng::unchanged(&rng);
        let Some(resampled) = play(&resample(position, viewer, &mut unchanged)?) else { continue };
        if step.compare(&resampled, viewer, name)? || unchanged.draws() == 0 {
            break;
        }
        // The step shows the viewer something new, so only states that are nearly alike stay comparable.
        for _ in 0..MAX_RESAMPLE_FLIP_COUNT {
            let mut flipped = FlippedRng::new(&rng, unchanged.draws(), &mut script.rng);
            if let Some(other) = play(&resample(position, viewer, &mut flipped)?) {
                resampled.compare(&other, viewer, name)?;
            }
        }
        break;
    }
    Ok(())
}
