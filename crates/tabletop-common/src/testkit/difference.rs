//! Finds the first difference between two values, for a failure message.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::{self, Debug};

const MAX_EXCERPT_LENGTH: usize = 80;

/// A struct, a tuple or a list that encloses the current line of the `Debug` text.
struct Scope {
    label: String,
    is_list: bool,
    item_count: usize,
}

/// The first difference between two values. List items count from 1, as seats do.
pub(super) struct Difference {
    /// The fields, variants and items that enclose it.
    pub(super) path: String,
    values: String,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { path, values } = self;
        if path.is_empty() { f.write_str(values) } else { write!(f, "at {path}, {values}") }
    }
}

pub(super) fn describe_difference(left: &dyn Debug, right: &dyn Debug) -> Difference {
    let texts = [left, right].map(|value| format!("{value:#?}"));
    let [left, right] =
        texts.each_ref().map(|text| text.lines().map(str::trim).collect::<Vec<_>>());
    let Some(index) = left.iter().zip(&right).position(|(one, other)| one != other) else {
        let values = "the values differ, but their `Debug` texts do not".into();
        return Difference { path: String::new(), values };
    };
    let mut scopes: Vec<Scope> = Vec::new();
    for line in &left[..index] {
        if closes_scope(line) {
            scopes.pop();
            continue;
        }
        let label = take_label(scopes.last_mut(), line);
        if opens_scope(line) {
            scopes.push(Scope { label, is_list: line.ends_with('['), item_count: 0 });
        }
    }
    let list_label = scopes.last().filter(|scope| scope.is_list).map(|scope| scope.item_count + 1);
    let labels = scopes.into_iter().map(|scope| scope.label).filter(|label| !label.is_empty());
    let path: Vec<String> = labels.chain(list_label.map(format_item)).collect();
    let values =
        format!("{} against {}", excerpt_value(&left[index..]), excerpt_value(&right[index..]));
    Difference { path: path.join(" > "), values }
}

fn opens_scope(line: &str) -> bool {
    line.ends_with(['(', '[', '{'])
}

fn closes_scope(line: &str) -> bool {
    line.starts_with([')', ']', '}'])
}

fn format_item(number: usize) -> String {
    format!("item {number}")
}

/// Returns the field name or the type name that begins `line`, after its number if `parent` is a list.
fn take_label(parent: Option<&mut Scope>, line: &str) -> String {
    let name = line.split([':', '(', '[', '{']).next().unwrap_or_default().trim();
    match parent {
        Some(parent) if parent.is_list => {
            parent.item_count += 1;
            format!("{} {name}", format_item(parent.item_count)).trim_end().into()
        }
        _ => name.to_string(),
    }
}

/// Returns the value that begins at the first of `lines`, on one line.
fn excerpt_value(lines: &[&str]) -> String {
    if closes_scope(lines[0]) {
        return "nothing".into();
    }
    let mut text = String::new();
    let mut depth = 0;
    for line in lines {
        if closes_scope(line) {
            text.truncate(text.trim_end_matches([',', ' ']).len());
        }
        text += line;
        depth = depth + usize::from(opens_scope(line)) - usize::from(closes_scope(line));
        if depth == 0 || text.len() > MAX_EXCERPT_LENGTH {
            break;
        }
        if line.ends_with(',') {
            text.push(' ');
        }
    }
    let text = text.trim_end_matches(',');
    if depth == 0 && text.len() <= MAX_EXCERPT_LENGTH {
        return format!("`{text}`");
    }
    format!("`{}…`", &text[..text.floor_char_boundary(MAX_EXCERPT_LENGTH)])
}
