//! A table's rules in words.

use alloc::{
    collections::BTreeSet,
    format,
    string::{String, ToString},
    vec::Vec,
};

use crate::{Face, Group, Rules, Worth};

const HOW_TO_PLAY: &str = "Set aside dice that score, then throw the rest or bank. A throw in which nothing scores \
is a bust, and loses the turn. Once every die is set aside, all come back into the hand.";

/// A rule set in English, in parts for a program to lay out.
///
/// ```
/// let explanation = dice_scoring::Preset::Farkle.rules().explain();
/// assert_eq!(explanation.summary, "6 dice, to 10000 points");
/// assert_eq!(explanation.groups[0].name, "each 1");
/// assert_eq!(explanation.groups[0].worth, "100");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The dice and the target.
    pub summary: String,
    /// A turn, which is the same under all rules.
    pub how_to_play: &'static str,
    /// What scores. An exception follows its rule, and its name begins with `but`.
    pub groups: Vec<ExplainedGroup>,
    /// A sentence or two for each setting that is on.
    pub options: Vec<String>,
}

/// One line of an [`Explanation`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExplainedGroup {
    /// Such as `four of a kind`.
    pub name: String,
    /// Such as `1000`, or `2 times the triple`.
    pub worth: String,
}

impl Rules {
    /// The rules in words, for the people at the table.
    pub fn explain(&self) -> Explanation {
        let dice = if self.dice == 1 { "1 die".into() } else { format!("{} dice", self.dice) };
        Explanation {
            summary: format!("{dice}, to {} points", self.target),
            how_to_play: HOW_TO_PLAY,
            groups: groups(self),
            options: options(self),
        }
    }
}

fn groups(rules: &Rules) -> Vec<ExplainedGroup> {
    let mut groups: Vec<_> = rules.short_groups().into_iter().collect();
    groups.retain(|(group, _)| group.size() <= rules.dice);
    // Dice of one face come first, and each kind stands before the faces that differ from it.
    groups.sort_by_key(|&(group, _)| (!is_alike(group), group.size(), !is_kind(group)));
    let kinds: Vec<u8> =
        groups.iter().filter(|(group, _)| is_kind(*group)).map(|(kind, _)| kind.size()).collect();
    let mut rows = Vec::new();
    for (group, worth) in groups {
        let worth = match worth {
            Worth::Points(points) => points.to_string(),
            Worth::Triples(times) => format!("{times} times the triple"),
        };
        let is_exception = is_alike(group) && !is_kind(group) && kinds.contains(&group.size());
        let name = if is_exception { format!("but {group}") } else { name_of(group) };
        rows.push(ExplainedGroup { name, worth });
    }
    if rules.no_group_points > 0 {
        let name = format!("no group in {}", rules.dice);
        rows.push(ExplainedGroup { name, worth: rules.no_group_points.to_string() });
    }
    rows
}

fn is_kind(group: Group) -> bool {
    matches!(group, Group::Pattern(pattern) if pattern.name().ends_with("of a kind"))
}

fn is_alike(group: Group) -> bool {
    match group {
        Group::Dice(dice) => dice.faces().min() == dice.faces().max(),
        Group::Pattern(_) => is_kind(group),
    }
}

fn name_of(group: Group) -> String {
    match group {
        Group::Dice(dice) if dice.len() == 1 => format!("each {dice}"),
        Group::Dice(dice) if dice.faces().eq(Face::ALL) => "straight, 1 to 6".into(),
        _ => group.to_string(),
    }
}

fn options(rules: &Rules) -> Vec<String> {
    let any_of = |groups: &BTreeSet<Group>| {
        groups.iter().map(Group::to_string).collect::<Vec<_>>().join(" or ")
    };
    let Rules { entry, minimum_bank, bust_streak, bust_streak_penalty, challenge_penalty, .. } =
        rules;
    let options = [
        (*entry > 0, format!("Your first bank must be at least {entry}.")),
        (*minimum_bank > 0, format!("Every bank must be at least {minimum_bank}.")),
        (*bust_streak == 1 && *bust_streak_penalty > 0, format!("Each bust costs {bust_streak_penalty}.")),
        (*bust_streak > 1 && *bust_streak_penalty > 0, format!("{bust_streak} busts in a row cost {bust_streak_penalty}.")),
        (
            rules.challenge,
            format!(
                "If your first throw shows exactly three of a face, you may challenge: throw all the other \
                 dice again for a fourth. If none comes up, the turn ends and costs {challenge_penalty}."
            ),
        ),
        (rules.must_throw_hot_dice, "When every die in hand scores, you must throw again.".into()),
        (
            rules.piggyback,
            "After a bank, the next player may take over its points and throw the dice that it left.".into(),
        ),
        (
            rules.exact_target,
            "The target must be hit exactly. A bank books 0 if it passes the target, or leaves less \
             to go than the smallest group.".into(),
        ),
        (!rules.bust_groups.is_empty(), format!("A throw that holds {} is a bust.", any_of(&rules.bust_groups))),
        (!rules.winning_groups.is_empty(), format!("A throw that holds {} wins at once.", any_of(&rules.winning_groups))),
        (
            rules.final_round,
            "Once someone reaches the target, each other player has one more turn. The highest total wins.".into(),
        ),
    ];
    options.into_iter().filter(|(is_on, _)| *is_on).map(|(_, text)| text).collect()
}
