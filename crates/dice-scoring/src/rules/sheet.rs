//! The scoring table as a score sheet has it, with one line for all six faces of a kind.

use alloc::collections::BTreeMap;

use crate::{Dice, Group, Pattern, Points, Rules, RulesError, Worth, play::TRIPLE};

/// A kind gets a line of its own once that stands for this many faces.
const FACES_FOR_A_LINE: usize = 4;

impl Rules {
    /// Sets what some groups are worth, as the lines of a rules file do.
    ///
    /// A line for a kind replaces those for its six faces, and a line for one face overrules it. A
    /// multiple is worked out once, from the triples as they stand after all other lines.
    ///
    /// ```
    /// use dice_scoring::{Preset, Scoring, Worth};
    ///
    /// let mut rules = Preset::Farkle.rules();
    /// rules.set_groups([
    ///     ("four of a kind".parse()?, Worth::Triples(2)),
    ///     ("1,1,1,1".parse()?, Worth::Points(2000)),
    /// ])?;
    /// let scoring = Scoring::new(&rules)?;
    /// assert_eq!(scoring.score("3,3,3,3".parse()?)?, 600);
    /// assert_eq!(scoring.score("1,1,1,1".parse()?)?, 2000);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a multiple has no triple to go by. Then nothing is changed.
    pub fn set_groups(
        &mut self,
        lines: impl IntoIterator<Item = (Group, Worth)>,
    ) -> Result<(), RulesError> {
        let lines = lines_by_face(lines);
        let mut groups = self.groups_by_face();
        for (&group, &worth) in &lines {
            if let Worth::Points(points) = worth {
                groups.insert(group, points);
            }
        }
        for (&group, &worth) in &lines {
            if let Worth::Triples(times) = worth {
                let triple = triple_for(group, &groups).ok_or(RulesError::NoTriple(group))?;
                groups.insert(group, triple.saturating_mul(times.into()));
            }
        }
        self.groups = groups;
        Ok(())
    }

    /// The [`groups`](Self::groups) in the fewest lines, which [`set_groups`](Self::set_groups) reads.
    ///
    /// ```
    /// let lines = dice_scoring::Preset::Zilch.rules().short_groups();
    /// assert_eq!(lines[&"five of a kind".parse()?].to_string(), "4x triple");
    /// # Ok::<(), dice_scoring::ParseGroupError>(())
    /// ```
    pub fn short_groups(&self) -> BTreeMap<Group, Worth> {
        let groups = self.groups_by_face();
        let mut lines: BTreeMap<Group, Worth> =
            groups.iter().map(|(&group, &points)| (group, Worth::Points(points))).collect();
        for kind in Pattern::ALL.map(Group::Pattern) {
            let Some(faces) = kind.by_face() else { continue };
            let Some(worth) = usual_worth(faces, &groups) else { continue };
            lines.insert(kind, worth);
            for face in faces {
                if ways_to_write(face, &groups).any(|way| way == worth) {
                    lines.remove(&face);
                }
            }
        }
        lines
    }

    /// The same table with no line for a kind.
    pub(super) fn groups_by_face(&self) -> BTreeMap<Group, Points> {
        let mut groups = BTreeMap::new();
        for (&group, &points) in &self.groups {
            for line in group.by_face().unwrap_or([group; 6]) {
                let best = groups.entry(line).or_insert(points);
                *best = points.max(*best);
            }
        }
        groups
    }
}

fn lines_by_face(lines: impl IntoIterator<Item = (Group, Worth)>) -> BTreeMap<Group, Worth> {
    let mut by_face = BTreeMap::new();
    for (group, worth) in lines {
        match group.by_face() {
            Some(faces) => {
                for face in faces {
                    by_face.entry(face).or_insert(worth);
                }
            }
            None => {
                by_face.insert(group, worth);
            }
        }
    }
    by_face
}

/// The points of the triple that `group` can be a multiple of.
fn triple_for(group: Group, groups: &BTreeMap<Group, Points>) -> Option<Points> {
    let triple = Group::Dice(Dice::of_a_kind(TRIPLE, group.face()?));
    if triple == group { None } else { groups.get(&triple).copied() }
}

/// What most of the six `faces` are worth, if each has a line and enough of them agree.
fn usual_worth(faces: [Group; 6], groups: &BTreeMap<Group, Points>) -> Option<Worth> {
    if !faces.iter().all(|face| groups.contains_key(face)) {
        return None;
    }
    let ways = || faces.into_iter().flat_map(|face| ways_to_write(face, groups));
    let faces_worth = |worth: &Worth| ways().filter(|way| way == worth).count();
    ways().max_by_key(faces_worth).filter(|worth| faces_worth(worth) >= FACES_FOR_A_LINE)
}

/// The worth of a listed group as a multiple of its triple, where it is one, and as points.
fn ways_to_write(
    group: Group,
    groups: &BTreeMap<Group, Points>,
) -> impl Iterator<Item = Worth> + use<> {
    let points = groups[&group];
    let divisor = triple_for(group, groups).filter(|&triple| triple > 0 && points % triple == 0);
    let times = divisor.and_then(|triple| u32::try_from(points / triple).ok());
    times.map(Worth::Triples).into_iter().chain([Worth::Points(points)])
}
