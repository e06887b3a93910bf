//! Lays the settings of a rules file over those of its base.
//!
//! Rules can hold a *list*: a map such as the groups of dice or the beans. A file may spell its keys in
//! several ways, and `false` removes an entry. One key may stand for several, as `four of a kind` does for
//! six faces. The rules' own serde form tells which tables are lists, and what each key stands for.

use std::{cmp::Reverse, collections::HashSet, marker::PhantomData};

use anyhow::{Result, bail, ensure};
use serde::{Serialize, de::DeserializeOwned};
use tabletop_common::Excerpt;
use toml::{Table, Value};

/// The settings of a preset, whose rules are an `R`.
pub(super) struct Base<R> {
    settings: Table,
    rules: PhantomData<R>,
}

impl<R: Serialize + DeserializeOwned> Base<R> {
    pub(super) fn new(rules: &R) -> Result<Self> {
        let Value::Table(settings) = Value::try_from(rules)? else {
            bail!("the rules of this game have no named settings, so it has no rules files");
        };
        Ok(Self { settings, rules: PhantomData })
    }

    pub(super) fn with(&self, changes: Table) -> Result<R> {
        let mut merged = self.settings.clone();
        let mut removals = Vec::new();
        for (name, value) in changes {
            match (merged.get_mut(&name), value) {
                (Some(Value::Table(old)), Value::Table(new)) => {
                    let removed = self.merge_table(&name, old, new)?;
                    removals.extend(removed.into_iter().map(|key| (name.clone(), key)));
                }
                (_, value) => {
                    self.check_not_misplaced(&name)?;
                    merged.insert(name, value);
                }
            }
        }
        let rules: R = merged.clone().try_into()?;
        check_no_key_is_dropped(&merged, &rules)?;

        // A key that stands for several has now brought back any of them that the file removes.
        let mut written = Table::try_from(&rules)?;
        let mut is_changed = false;
        for (name, key) in removals {
            let list = written.get_mut(&name).and_then(Value::as_table_mut);
            is_changed |= list.is_some_and(|list| list.remove(&key).is_some());
        }
        Ok(if is_changed { written.try_into()? } else { rules })
    }

    /// Gives the single entries that `changes` remove.
    fn merge_table(&self, name: &str, table: &mut Table, changes: Table) -> Result<Vec<String>> {
        let can_remove = !table.values().any(Value::is_bool);
        let is_removal = |value: &Value| can_remove && *value == Value::Boolean(false);
        let mut changes: Vec<_> = changes
            .into_iter()
            .map(|(key, value)| (self.entries_for(name, &key), key, value))
            .collect();
        // The keys that stand for several come first, so that one for a single entry overrules them.
        changes.sort_by_key(|(entries, ..)| Reverse(entries.len()));

        let mut seen = HashSet::new();
        let mut removed = Vec::new();
        for (entries, key, value) in changes {
            let shown = if let [usual] = &entries[..] { usual } else { &key };
            ensure!(
                entries.is_empty() || seen.insert(entries.clone()),
                "duplicate key {shown} in [{name}]; keep one of its lines"
            );
            match &entries[..] {
                [] => {
                    self.check_not_a_setting(name, &key)?;
                    merge_value(table, key, value);
                }
                [usual] if is_removal(&value) => {
                    table.remove(usual);
                    removed.push(usual.clone());
                }
                [usual] => merge_value(table, usual.clone(), value),
                several => {
                    table.retain(|old, _| !several.iter().any(|entry| entry == old));
                    if !is_removal(&value) {
                        table.insert(key, value);
                    }
                }
            }
        }
        Ok(removed)
    }

    /// The entries that `key` stands for, as the rules write them. There are none unless the table `name`
    /// is a list that can have it. The rules are asked: they read the table with that key alone, and
    /// write it again.
    fn entries_for(&self, name: &str, key: &str) -> Vec<String> {
        let ask = || {
            let any_value = self.settings.get(name)?.as_table()?.values().next()?;
            let mut probe = self.settings.clone();
            probe.insert(name.into(), Table::from_iter([(key.into(), any_value.clone())]).into());
            let written = Table::try_from(probe.try_into::<R>().ok()?).ok()?;
            Some(written.get(name)?.as_table()?.keys().cloned().collect::<Vec<_>>())
        };
        // A struct whose other fields have defaults also reads, and writes them all.
        ask()
            .filter(|entries| entries.len() == 1 || !entries.iter().any(|entry| entry == key))
            .unwrap_or_default()
    }

    /// A setting that is added at the end of a file lands in its last `[table]`.
    fn check_not_a_setting(&self, table: &str, key: &str) -> Result<()> {
        let is_own_field = self.settings[table].get(key).is_some();
        let is_setting = self.settings.contains_key(key) && !is_own_field;
        ensure!(!is_setting, "{} must be written above the line [{table}]", Excerpt::new(key));
        Ok(())
    }

    /// A key above the first `[table]` line of a file is a setting, even if it was meant for a list.
    fn check_not_misplaced(&self, key: &str) -> Result<()> {
        if self.settings.contains_key(key) {
            return Ok(());
        }
        let is_of_list = |name: &&String| !self.entries_for(name, key).is_empty();
        match self.settings.keys().find(is_of_list) {
            // A list whose keys are any text says nothing about this one.
            Some(list) if self.entries_for(list, "?").is_empty() => {
                bail!("{} must be written under the line [{list}]", Excerpt::new(key))
            }
            _ => Ok(()),
        }
    }
}

fn merge_value(table: &mut Table, key: String, value: Value) {
    match (table.get_mut(&key), value) {
        (Some(Value::Table(old)), Value::Table(new)) => {
            for (key, value) in new {
                merge_value(old, key, value);
            }
        }
        (_, value) => {
            table.insert(key, value);
        }
    }
}

/// Rules that do not deny unknown fields would drop a mistyped setting in silence.
pub(super) fn check_no_key_is_dropped(file: &Table, rules: &impl Serialize) -> Result<()> {
    let kept = Table::try_from(rules)?;
    match file.keys().find(|key| !kept.contains_key(*key)) {
        Some(key) => bail!("the rules have no setting {}", Excerpt::new(key)),
        None => Ok(()),
    }
}
