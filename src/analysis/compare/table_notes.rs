//! The patch notes of one table: each unit that changed, with its old and new stats.

use std::collections::{HashMap, HashSet};

use super::notes::{Section, added, removed};
use super::sheet_tables::SheetTable;
use super::unit_names;
use super::values::{OldAndNew, is_blank};
use crate::grid::{Cell, Grid, Scalar};
use crate::model::NAME;
use crate::session::{TableVersion, match_headers, match_rows};
use crate::text::{Message, msg};

/// One version of a table, with a name for each row.
struct Units<'a> {
    table: &'a SheetTable<'a>,
    name_column: usize,
    names: HashMap<u32, Message>,
}

/// The changed units in the table's order, then the added ones, and then the removed.
pub(super) fn note(section: &mut Section, old: &SheetTable<'_>, new: &SheetTable<'_>) {
    let old_columns = match_columns(old, new);
    note_columns(section, old, new, &old_columns);

    let new = Units::new(new, unit_names::column(new));
    let old_names = old_columns[new.name_column].unwrap_or_else(|| unit_names::column(old));
    let old = Units::new(old, old_names);
    let old_rows = pair_rows(&old, &new, &old_columns);

    for row in &new.table.rows {
        if let Some(old_row) = old_rows.get(row) {
            let changes = changes(&old, *old_row, &new, *row, &old_columns);
            section.add_changed(new.names[row].clone(), changes);
        }
    }
    for row in new
        .table
        .rows
        .iter()
        .filter(|row| !old_rows.contains_key(row))
    {
        new.note_added(section, *row);
    }
    let kept: HashSet<&u32> = old_rows.values().collect();
    for row in old.table.rows.iter().filter(|row| !kept.contains(row)) {
        section.add_unit(removed(old.names[row].clone()), Vec::new());
    }
}

pub(super) fn note_all_added(section: &mut Section, table: &SheetTable<'_>) {
    let units = Units::new(table, unit_names::column(table));
    for row in &table.rows {
        units.note_added(section, *row);
    }
}

/// What the rows are called, in their order.
pub(super) fn names(table: &SheetTable<'_>) -> Vec<Message> {
    let mut names = unit_names::all(table, unit_names::column(table));
    table
        .rows
        .iter()
        .filter_map(|row| names.remove(row))
        .collect()
}

/// For each new column, the old one of its header. Failing that, it is the one in its place, if
/// that is gone and its numbers are mostly the same: it has been renamed.
fn match_columns(old: &SheetTable<'_>, new: &SheetTable<'_>) -> Vec<Option<usize>> {
    let by_header = match_headers(&new.headers, &old.headers).into_iter();
    let mut columns: Vec<Option<usize>> = by_header.map(|found| Some(found? as usize)).collect();
    for column in 0..new.headers.len().min(old.headers.len()) {
        if columns[column].is_some() || columns.contains(&Some(column)) {
            continue;
        }
        let rows = old.rows.iter().zip(&new.rows);
        let same =
            rows.filter(|(before, after)| old.get(**before, column) == new.get(**after, column));
        if 2 * same.count() >= old.rows.len() {
            columns[column] = Some(column);
        }
    }
    columns
}

fn note_columns(
    section: &mut Section,
    old: &SheetTable<'_>,
    new: &SheetTable<'_>,
    old_columns: &[Option<usize>],
) {
    for (column, header) in new.headers.iter().enumerate() {
        match old_columns[column].map(|column| &old.headers[column]) {
            None if has_values(new, column) => {
                section
                    .general
                    .push(msg!("change-stat-added", stat = title(new, column)));
            }
            Some(earlier) if earlier != header && !earlier.is_empty() => {
                section.general.push(msg!(
                    "change-stat-renamed",
                    old = earlier,
                    new = title(new, column)
                ));
            }
            _ => {}
        }
    }
    for column in 0..old.headers.len() {
        if !old_columns.contains(&Some(column)) && has_values(old, column) {
            section
                .general
                .push(msg!("change-stat-removed", stat = title(old, column)));
        }
    }
}

/// A spacer has neither a header nor a value.
fn has_values(table: &SheetTable<'_>, column: usize) -> bool {
    !table.headers[column].is_empty()
        || table
            .rows
            .iter()
            .any(|row| !is_blank(table.get(*row, column)))
}

fn title(table: &SheetTable<'_>, column: usize) -> Message {
    match table.headers[column].as_str() {
        "" => msg!("changes-unnamed"),
        header => header.into(),
    }
}

/// The old row of each new one that has any.
fn pair_rows(old: &Units<'_>, new: &Units<'_>, old_columns: &[Option<usize>]) -> HashMap<u32, u32> {
    // Both versions get the new headers, with the column of names headed as such.
    let mut new_headers = new.table.headers.clone();
    new_headers[new.name_column] = NAME.to_owned();
    let mut old_headers = old.table.headers.clone();
    for (header, old_column) in new_headers.iter().zip(old_columns) {
        if let Some(column) = old_column {
            old_headers[*column].clone_from(header);
        }
    }
    old_headers[old.name_column] = NAME.to_owned();

    let old_cells = old.cells();
    let new_cells = new.cells();
    let version = |cells, headers, units: &Units<'_>| TableVersion {
        cells,
        headers,
        rows: (0..units.table.rows.len() as u32).collect(),
    };
    let pairs = match_rows(
        &version(&old_cells, old_headers, old),
        &version(&new_cells, new_headers, new),
    );
    let mut old_rows = HashMap::new();
    for pair in pairs {
        old_rows.insert(
            new.table.rows[pair.new as usize],
            old.table.rows[pair.old as usize],
        );
    }
    old_rows
}

fn changes(
    old: &Units<'_>,
    old_row: u32,
    new: &Units<'_>,
    row: u32,
    old_columns: &[Option<usize>],
) -> Vec<Message> {
    let mut changes = Vec::new();
    for (column, old_column) in old_columns.iter().enumerate() {
        let at = new.table.address(row, column);
        let values = match old_column {
            Some(old_column) => {
                let old_at = old.table.address(old_row, *old_column);
                OldAndNew::of_pair(old.table.values, old_at, new.table.values, at)
            }
            // A unit that has none of a new stat has not changed.
            None if new.table.get(row, column).number() == Some(0.0) => continue,
            None => OldAndNew::of_cell(&Scalar::Empty, new.table.values, at),
        };
        let before = values.old;
        let Some(change) = values.change(title(new.table, column)) else {
            continue;
        };
        if column == new.name_column && matches!(before, Scalar::Text(_)) {
            changes.insert(0, msg!("change-renamed", old = values.shown(before)));
        } else {
            changes.push(change);
        }
    }
    changes
}

impl<'a> Units<'a> {
    fn new(table: &'a SheetTable<'a>, name_column: usize) -> Self {
        Self {
            table,
            name_column,
            names: unit_names::all(table, name_column),
        }
    }

    /// Its data alone, with the names as values even where formulas give them.
    fn cells(&self) -> Grid<Cell> {
        let table = self.table;
        let cell = |row: u32, column: usize| {
            let cell = table.values.sheet.cells.get(table.address(row, column));
            if column == self.name_column || cell.is_empty() {
                Cell::from(table.get(row, column).clone())
            } else {
                Cell::from(cell.content.clone())
            }
        };
        let cells = |row: &u32| -> Vec<Cell> {
            let columns = 0..table.headers.len();
            columns.map(|column| cell(*row, column)).collect()
        };
        table.rows.iter().map(cells).collect()
    }

    /// A new unit comes with its stats on one line, less those that are 0.
    fn note_added(&self, section: &mut Section, row: u32) {
        let mut stats = Vec::new();
        for (column, header) in self.table.headers.iter().enumerate() {
            let values = OldAndNew::of_cell(
                &Scalar::Empty,
                self.table.values,
                self.table.address(row, column),
            );
            let has_stat = !is_blank(values.new) && values.new.number() != Some(0.0);
            if column != self.name_column && !header.is_empty() && has_stat {
                stats.push(msg!(
                    "stat-value",
                    stat = header,
                    value = values.shown(values.new)
                ));
            }
        }
        let line = (!stats.is_empty()).then(|| Message::full_list(stats));
        section.add_unit(added(self.names[&row].clone()), line.into_iter().collect());
    }
}
