//! Parses the points of a whole turn.

use anyhow::{Context, Result, ensure};
use dice_scoring::{Points, Rules};

const THOUSANDS_SEPARATORS: [char; 5] = [',', '.', '\'', ' ', '\u{a0}'];

/// Accepts a thousands separator, as in `1,500`, unless the text could also be a list of scores, as `300 200` is.
pub(super) fn parse_points(text: &str, rules: &Rules) -> Result<Points> {
    const EXPECTED: &str = "give the points as one whole number, such as 650, or 0 for a bust";
    let text = text.trim_start_matches([':', '=']).trim();
    let Some((leading, rest)) = text.split_once(THOUSANDS_SEPARATORS) else {
        return text.parse().ok().context(EXPECTED);
    };
    let points: Points = text.replace(THOUSANDS_SEPARATORS, "").parse().ok().context(EXPECTED)?;
    let leading = leading.trim_start_matches(['+', '-']);
    let mut groups = rest.split(THOUSANDS_SEPARATORS);
    let is_grouped = (1..=3).contains(&leading.len())
        && !leading.starts_with('0')
        && groups.clone().all(|group| group.len() == 3);
    ensure!(is_grouped, EXPECTED);

    let leading: Points = leading.parse()?;
    let could_be_scores = rules.groups.values().any(|&group_points| group_points <= leading)
        && groups.all(|group| !group.starts_with('0'));
    ensure!(
        !could_be_scores,
        "{text} could be one number or several; give the turn's total in digits alone, such as 650"
    );
    Ok(points)
}
