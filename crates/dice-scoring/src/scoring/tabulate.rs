//! Builds the scoring table by dynamic programming over the sets of dice.
//!
//! The best split of some dice is either one group, or a group and the best split of the rest.
//! Smaller sets come first in the table, so the rest is always known.

use alloc::{collections::BTreeSet, vec::Vec};
use core::cmp::Reverse;

use super::{Group, Keep, Row, Scoring};
use crate::{Dice, Rules};

impl Scoring {
    /// `rules` must have passed the check of their settings.
    pub(crate) fn tabulate(rules: &Rules) -> Self {
        let throws = Dice::all_up_to(rules.dice);
        let as_group: Vec<i32> =
            throws.iter().map(|&dice| rules.points_as_group(dice) as i32).collect();
        let mut scoring =
            Self { dice: rules.dice, rows: Vec::with_capacity(throws.len()), keeps: Vec::new() };
        for &throw in throws {
            scoring.add_row(throw, &as_group, rules);
        }
        scoring
    }

    fn add_row(&mut self, throw: Dice, as_group: &[i32], rules: &Rules) {
        let first_keep = self.keeps.len();
        let mut as_keep = as_group[throw.index()];
        for (part, rest) in throw.splits() {
            let points = self.rows[part.index()].as_keep;
            if points == 0 {
                continue;
            }
            self.keeps.push(Keep { dice: part, points: points.into() });
            let rest_as_group = as_group[rest.index()];
            if rest_as_group > 0 {
                as_keep = as_keep.max(points + rest_as_group);
            }
        }
        let holds_no_group = as_keep == 0 && self.keeps.len() == first_keep;
        if holds_no_group && throw.len() == rules.dice {
            as_keep = rules.no_group_points as i32;
        }
        if as_keep > 0 {
            self.keeps.push(Keep { dice: throw, points: as_keep.into() });
        }
        let is_bust = holds_any(throw, &rules.bust_groups);
        if is_bust {
            self.keeps.truncate(first_keep);
        }

        let keeps = &mut self.keeps[first_keep..];
        keeps.sort_unstable_by_key(|keep| Reverse((keep.points, keep.dice)));
        self.rows.push(Row {
            score: keeps.first().map_or(0, |best| best.points as i32),
            as_keep,
            first_keep: first_keep as u16,
            keep_count: keeps.len() as u8,
            wins: !is_bust && holds_any(throw, &rules.winning_groups),
        });
    }
}

/// Whether all or some of `throw` are one of `groups`.
fn holds_any(throw: Dice, groups: &BTreeSet<Group>) -> bool {
    if groups.is_empty() {
        return false;
    }
    let parts = throw.splits().map(|(part, _)| part).chain([throw]);
    parts.flat_map(Group::matching).any(|group| groups.contains(&group))
}
