//! The layout of the store in redb's tables.

use std::{ops::RangeInclusive, time::Duration};

use anyhow::{Context, Result};
use redb::{Database, ReadableDatabase, ReadableTable, TableDefinition};

use super::{Saved, TableId, Write};

/// A table's ID, and the index of the entry.
type MoveKey = (TableId, u64);

/// Each value is a [`StoredTable`](super::StoredTable) as JSON.
const TABLES: TableDefinition<TableId, &str> = TableDefinition::new("tables");
/// Each value is a [`StoredMove`](super::StoredMove) as JSON.
const MOVES: TableDefinition<MoveKey, &str> = TableDefinition::new("moves");
const METADATA: TableDefinition<&str, u64> = TableDefinition::new("metadata");
const UPTIME_KEY: &str = "uptime_milliseconds";

/// Creates any of redb's tables that are missing, and returns the stored uptime.
pub(super) fn initialize(database: &Database) -> Result<Duration> {
    let transaction = database.begin_write()?;
    transaction.open_table(TABLES)?;
    transaction.open_table(MOVES)?;
    let milliseconds = transaction.open_table(METADATA)?.get(UPTIME_KEY)?.map(|row| row.value());
    transaction.commit()?;
    Ok(Duration::from_millis(milliseconds.unwrap_or(0)))
}

pub(super) fn read_all_tables(
    database: &Database,
    mut load: impl FnMut(TableId, Result<Saved>),
) -> Result<()> {
    let transaction = database.begin_read()?;
    let moves = transaction.open_table(MOVES)?;
    for row in transaction.open_table(TABLES)?.iter()? {
        let (id, json) = row?;
        load(id.value(), decode_table(id.value(), json.value(), &moves));
    }
    Ok(())
}

pub(super) fn read_table(database: &Database, id: TableId) -> Result<Option<Saved>> {
    let transaction = database.begin_read()?;
    let moves = transaction.open_table(MOVES)?;
    let tables = transaction.open_table(TABLES)?;
    let row = tables.get(id)?;
    row.map(|json| decode_table(id, json.value(), &moves)).transpose()
}

fn decode_table(
    id: TableId,
    json: &str,
    moves: &impl ReadableTable<MoveKey, &'static str>,
) -> Result<Saved> {
    let mut saved = Saved { table: serde_json::from_str(json)?, moves: Vec::new() };
    for row in moves.range(get_move_keys(id))? {
        let (_, json) = row?;
        saved.moves.push(serde_json::from_str(json.value()).context("a move is damaged")?);
    }
    Ok(saved)
}

/// Commits `writes` and `uptime` in one transaction.
pub(super) fn commit_writes<'a>(
    database: &Database,
    writes: impl Iterator<Item = (TableId, &'a Write)>,
    uptime: Duration,
) -> Result<()> {
    let transaction = database.begin_write()?;
    transaction.open_table(METADATA)?.insert(UPTIME_KEY, uptime.as_millis() as u64)?;
    let mut tables = transaction.open_table(TABLES)?;
    let mut moves = transaction.open_table(MOVES)?;
    for (id, write) in writes {
        match write {
            Write::Begin(table) => {
                tables.insert(id, serde_json::to_string(table)?.as_str())?;
                moves.retain_in(get_move_keys(id), |_, _| false)?;
            }
            Write::Move { index, stored } => {
                moves.insert((id, *index as u64), serde_json::to_string(stored)?.as_str())?;
            }
            Write::Delete => {
                tables.remove(id)?;
                moves.retain_in(get_move_keys(id), |_, _| false)?;
            }
        }
    }
    drop(tables);
    drop(moves);
    Ok(transaction.commit()?)
}

fn get_move_keys(id: TableId) -> RangeInclusive<MoveKey> {
    (id, 0)..=(id, u64::MAX)
}
