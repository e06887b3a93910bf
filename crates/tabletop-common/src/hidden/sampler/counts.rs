//! Counts the deals that fit, and draws how many cards of each class each group gets.
//!
//! That is a table with fixed row and column totals, and zeros where a group does not allow a class. The ways to fill the
//! remaining rows are a sum over the choices for the next row: the ways to choose its cards, times the ways to fill the
//! later rows from the rest. Dynamic programming finds these sums, and each row is then drawn in proportion to its term.
//! This is the recursive method of Nijenhuis and Wilf, *Combinatorial Algorithms* (1978).
//!
//! A table and its transpose have proportional weights, so the columns are whichever of the groups and the classes have
//! fewer states. The counts are `f64`, since those of two decks exceed any integer type. Rounding changes a probability by
//! less than 1e-12, and is the same on every platform.

use alloc::{vec, vec::Vec};
use core::ops::ControlFlow;

use smallvec::SmallVec;

use super::{Demand, SampleError};
use crate::random::Rng;

const MAX_QUICK_STATE_COUNT: usize = 1 << 12;
const MAX_STATE_COUNT: usize = 1 << 15;
/// Each column but one at least doubles the states.
const MAX_COLUMN_COUNT: usize = MAX_STATE_COUNT.ilog2() as usize + 1;
/// About a second, as an upper bound.
const MAX_STEP_COUNT: f64 = 2e8;
const NOT_COUNTED: f64 = -1.0;

/// A number of cards for each column.
type Cells = [u16; MAX_COLUMN_COUNT];

/// The totals of the table, and which of its cells may be above 0.
#[derive(Clone, Debug)]
pub(super) struct Margins {
    rows: Vec<Demand>,
    /// The largest is left out of a state, because the row determines it.
    columns: Vec<Demand>,
    rows_are_groups: bool,
    state_count: usize,
}

impl Margins {
    pub(super) fn new(groups: &[Demand], classes: &[Demand]) -> Self {
        let rows_are_groups = count_states(classes) <= count_states(groups);
        let (rows, columns) = if rows_are_groups { (groups, classes) } else { (classes, groups) };
        let state_count = count_states(columns);
        Self { rows: rows.into(), columns: columns.into(), rows_are_groups, state_count }
    }

    pub(super) fn is_quick_to_count(&self) -> bool {
        self.state_count <= MAX_QUICK_STATE_COUNT
    }

    pub(super) fn is_countable(&self) -> bool {
        let state_count = self.state_count as f64;
        let count_choices = |row: &Demand| {
            let factors = (1..self.columns.len()).map(|n| (row.count + n) as f64 / n as f64);
            factors.product::<f64>().min(state_count)
        };
        let choice_count: f64 = self.rows.iter().map(count_choices).sum();
        self.state_count <= MAX_STATE_COUNT && state_count * choice_count <= MAX_STEP_COUNT
    }
}

fn find_largest(columns: &[Demand]) -> Option<usize> {
    (0..columns.len()).max_by_key(|&index| columns[index].count)
}

fn count_states(columns: &[Demand]) -> usize {
    let largest = find_largest(columns);
    let others = columns.iter().enumerate().filter(|&(index, _)| Some(index) != largest);
    others.map(|(_, column)| column.count + 1).fold(1, usize::saturating_mul)
}

/// A state: the cards that each column still has, and the index of that in a row of the memo.
#[derive(Clone, Copy, Debug)]
struct Remainder {
    cells: Cells,
    index: usize,
}

/// A column that a row may take cards from.
#[derive(Clone, Copy, Debug)]
struct AllowedColumn {
    index: usize,
    /// What one card of it adds to the index of a state.
    stride: usize,
}

#[derive(Clone, Debug)]
struct Row {
    total: u16,
    columns: SmallVec<AllowedColumn, 4>,
}

#[derive(Clone, Debug)]
pub(super) struct TableCounts {
    margins: Margins,
    rows: Vec<Row>,
    start: Remainder,
    /// The ways to fill the rows from some row on, by that row and then by state.
    memo: Vec<f64>,
}

/// One drawn table.
pub(super) struct CountTable {
    rows: SmallVec<Cells, 8>,
    rows_are_groups: bool,
}

impl CountTable {
    pub(super) fn get_count(&self, group_index: usize, class_index: usize) -> usize {
        if self.rows_are_groups {
            self.rows[group_index][class_index].into()
        } else {
            self.rows[class_index][group_index].into()
        }
    }
}

impl TableCounts {
    /// `margins` must be quick to count, or countable.
    pub(super) fn new(margins: Margins) -> Result<Self, SampleError> {
        let largest = find_largest(&margins.columns);
        let mut start = Remainder { cells: Cells::default(), index: margins.state_count - 1 };
        let mut columns: SmallVec<AllowedColumn, 8> = SmallVec::new();
        let mut next_stride = 1;
        for (index, column) in margins.columns.iter().enumerate() {
            start.cells[index] = column.count as u16;
            let stride = if Some(index) == largest { 0 } else { next_stride };
            next_stride += stride * column.count;
            columns.push(AllowedColumn { index, stride });
        }
        let create_row = |row: &Demand| {
            let is_allowed =
                |column: &AllowedColumn| margins.columns[column.index].allowed & row.allowed != 0;
            let columns = columns.iter().copied().filter(is_allowed).collect();
            Row { total: row.count as u16, columns }
        };
        let rows: Vec<Row> = margins.rows.iter().map(create_row).collect();
        let mut memo = vec![NOT_COUNTED; rows.len() * margins.state_count];
        if count_deals(&rows, &start, &mut memo, margins.state_count) == 0.0 {
            return Err(SampleError::Impossible);
        }
        Ok(Self { margins, rows, start, memo })
    }

    pub(super) fn list_class_sizes(&self) -> impl Iterator<Item = usize> {
        let Margins { rows, columns, rows_are_groups, .. } = &self.margins;
        let classes = if *rows_are_groups { columns } else { rows };
        classes.iter().map(|class| class.count)
    }

    pub(super) fn sample(&self, rng: &mut (impl Rng + ?Sized)) -> CountTable {
        let mut rows = SmallVec::new();
        let mut remainder = self.start;
        for row_index in 0..self.rows.len() - 1 {
            let fraction = (rng.next_u64() >> 11) as f64 / (1_u64 << 53) as f64;
            let next = self.find_choice(row_index, &remainder, fraction);
            rows.push(core::array::from_fn(|index| remainder.cells[index] - next.cells[index]));
            remainder = next;
        }
        rows.push(remainder.cells);
        CountTable { rows, rows_are_groups: self.margins.rows_are_groups }
    }

    /// Returns what is left after the choice for this row that covers `fraction` of the way through all deals.
    fn find_choice(&self, row_index: usize, remainder: &Remainder, fraction: f64) -> Remainder {
        let state_count = self.margins.state_count;
        let (counts, later_counts) = self.memo[row_index * state_count..].split_at(state_count);
        let mut deal_index = fraction * counts[remainder.index];
        let mut chosen = *remainder;
        self.rows[row_index].for_each_choice(remainder, |next, choice_count| {
            let deal_count = choice_count * later_counts[next.index];
            // Rounding can carry `deal_index` past the end, so the last possible choice is kept.
            if deal_count > 0.0 {
                chosen = *next;
            }
            deal_index -= deal_count;
            if deal_index < 0.0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        chosen
    }
}

/// Returns the ways to fill `rows` from `remainder`. `memo` has `state_count` entries for each of those rows.
fn count_deals(rows: &[Row], remainder: &Remainder, memo: &mut [f64], state_count: usize) -> f64 {
    let Some((row, later_rows)) = rows.split_first() else { return 1.0 };
    let (counts, later_memo) = memo.split_at_mut(state_count);
    if counts[remainder.index] == NOT_COUNTED {
        let mut deal_count = 0.0;
        row.for_each_choice(remainder, |next, choice_count| {
            deal_count += choice_count * count_deals(later_rows, next, later_memo, state_count);
            ControlFlow::Continue(())
        });
        counts[remainder.index] = deal_count;
    }
    counts[remainder.index]
}

impl Row {
    /// Calls `visit` with what each choice for this row leaves of `remainder`, and the ways to choose its cards.
    fn for_each_choice(
        &self,
        remainder: &Remainder,
        mut visit: impl FnMut(&Remainder, f64) -> ControlFlow<()>,
    ) {
        let available = self.columns.iter().map(|column| remainder.cells[column.index]).sum();
        if self.total <= available {
            let choice = PartialChoice { needed: self.total, available, way_count: 1.0 };
            let _ = choice.complete(&self.columns, &mut { *remainder }, &mut visit);
        }
    }
}

/// A choice for the first columns of a row.
#[derive(Clone, Copy)]
struct PartialChoice {
    needed: u16,
    /// The cards in the other columns, which are at least `needed`.
    available: u16,
    way_count: f64,
}

impl PartialChoice {
    fn complete(
        self,
        columns: &[AllowedColumn],
        remainder: &mut Remainder,
        visit: &mut impl FnMut(&Remainder, f64) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Some((column, later_columns)) = columns.split_first() else {
            return visit(remainder, self.way_count);
        };
        let size = remainder.cells[column.index];
        let start_index = remainder.index;
        let available = self.available - size;
        for count in self.needed.saturating_sub(available)..=self.needed.min(size) {
            remainder.cells[column.index] = size - count;
            remainder.index = start_index - usize::from(count) * column.stride;
            let way_count = self.way_count * count_combinations(size, count);
            let choice = Self { needed: self.needed - count, available, way_count };
            choice.complete(later_columns, remainder, visit)?;
        }
        remainder.cells[column.index] = size;
        remainder.index = start_index;
        ControlFlow::Continue(())
    }
}

/// Returns the binomial coefficient of `n` and `k`.
#[inline]
fn count_combinations(n: u16, k: u16) -> f64 {
    match PASCAL_TRIANGLE.get(usize::from(n)) {
        Some(row) => row[usize::from(k)],
        None => (0..k.min(n - k)).map(|i| f64::from(n - i) / f64::from(i + 1)).product(),
    }
}

const TRIANGLE_SIZE: usize = 40;
static PASCAL_TRIANGLE: [[f64; TRIANGLE_SIZE]; TRIANGLE_SIZE] = {
    let mut table = [[0.0; TRIANGLE_SIZE]; TRIANGLE_SIZE];
    let mut n = 0;
    while n < TRIANGLE_SIZE {
        table[n][0] = 1.0;
        let mut k = 1;
        while k <= n {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use super::*;

    const CLASS_SIZES: [usize; 4] = [3, 2, 2, 1];

    /// Tries every group for each card in turn.
    fn enumerate_deals(groups: &mut [Demand], kinds: &[u8]) -> u32 {
        let Some((&kind, rest)) = kinds.split_first() else { return 1 };
        let mut deal_count = 0;
        for index in 0..groups.len() {
            if groups[index].count > 0 && groups[index].allowed >> kind & 1 == 1 {
                groups[index].count -= 1;
                deal_count += enumerate_deals(groups, rest);
                groups[index].count += 1;
            }
        }
        deal_count
    }

    #[test]
    fn the_count_of_deals_is_that_of_enumeration_for_all_voids_of_three_hands() {
        let classes =
            [0, 1, 2, 3].map(|kind| Demand { allowed: 1 << kind, count: CLASS_SIZES[kind] });
        for masks in 0..16 * 16 * 16 {
            let mut groups = [(2, masks), (3, masks >> 4), (3, masks >> 8)]
                .map(|(count, mask)| Demand { allowed: mask % 16, count });
            let expected = enumerate_deals(&mut groups, &[0, 0, 0, 1, 1, 2, 2, 3]);
            let margins = Margins {
                rows: groups.into(),
                columns: classes.into(),
                rows_are_groups: true,
                state_count: count_states(&classes),
            };
            let counted =
                TableCounts::new(margins).map_or(0.0, |counts| counts.memo[counts.start.index]);
            assert_eq!(counted, f64::from(expected), "{masks:#x}");
        }
    }
}
