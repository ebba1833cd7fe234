//! Which panel, sheet or cell of an old session stands for one of the new, and whether it differs.

use crate::evaluate::SheetValues;
use crate::formula::Address;
use crate::grid::Scalar;
use crate::session::{Directory, Panel, Sheet, TableVersion, match_rows};

/// The same panel, or else one of its name, provided that it is of the same model.
pub(crate) fn matching_panel<'a>(old: &Directory<'a>, panel: &Panel) -> Option<&'a Panel> {
    let position = old
        .position_of(panel.id)
        .or_else(|| old.panel_position(&panel.name))?;
    let found: &Panel = &old.session.panels[position];
    (found.model.name() == panel.model.name()).then_some(found)
}

/// The same sheet, or else one of its name.
pub(crate) fn matching_sheet<'a>(old: &Directory<'a>, sheet: &Sheet) -> Option<&'a Sheet> {
    let position = old
        .position_of(sheet.id)
        .or_else(|| old.sheet_position(&sheet.name))?;
    Some(&old.session.sheets[position])
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ChangedCell {
    pub at: Address,
    /// Its place in the old sheet, unless its row or its column is new.
    pub old_at: Option<Address>,
}

/// Each cell of `new` that holds another value than it did, in order. Rows are matched by what
/// they hold, and columns by header.
pub(crate) fn changed_cells(old: SheetValues<'_>, new: SheetValues<'_>) -> Vec<ChangedCell> {
    if old.sheet.cells == new.sheet.cells && old.computed == new.computed {
        return Vec::new();
    }
    let mut changed = Vec::new();
    let mut compare = |at: Address, old_at: Option<Address>| {
        let old_value = old_at.map_or(&Scalar::Empty, |old_at| old.get(old_at));
        if values_differ(old_value, new.get(at)) {
            changed.push(ChangedCell { at, old_at });
        }
    };

    let old_table = TableVersion::new(&old.sheet.cells);
    let new_table = TableVersion::new(&new.sheet.cells);
    // A column without a header is matched by its place.
    let mut old_columns = new_table.columns_in(&old_table);
    for column in 0..new.width() {
        match old_columns.get_mut(column as usize) {
            Some(found) if header(&new_table, column).is_none() => *found = Some(column),
            Some(_) => {}
            None => old_columns.push(Some(column)),
        }
    }

    let mut old_rows = vec![None; new.sheet.cells.height() as usize];
    for pair in match_rows(&old_table, &new_table) {
        old_rows[pair.new as usize] = Some(pair.old);
    }
    for &row in &new_table.rows {
        for (column, old_column) in (0..).zip(&old_columns) {
            let old_at = match (old_rows[row as usize], *old_column) {
                (Some(row), Some(column)) => Some(Address::new(row, column)),
                _ => None,
            };
            compare(Address::new(row, column), old_at);
        }
    }

    // A row that holds only what a formula spills has no cells, and is matched by its place.
    for row in 1..old.height().max(new.height()) {
        if old.sheet.cells.row(row).is_empty() && new.sheet.cells.row(row).is_empty() {
            for column in 0..old.width().max(new.width()) {
                let at = Address::new(row, column);
                compare(at, Some(at));
            }
        }
    }

    changed.sort();
    changed
}

/// The header of a column, unless it is blank.
fn header<'a>(table: &'a TableVersion<'_>, column: u32) -> Option<&'a str> {
    let header = table.headers.get(column as usize)?;
    (!header.is_empty()).then_some(header)
}

pub(super) fn values_differ(old: &Scalar, new: &Scalar) -> bool {
    match (old, new) {
        (Scalar::Number(old), Scalar::Number(new)) => numbers_differ(*old, *new),
        _ => old != new,
    }
}

/// Whether they differ by more than rounding would explain.
pub(super) fn numbers_differ(old: f64, new: f64) -> bool {
    (new - old).abs() > 1e-12 * old.abs().max(new.abs())
}
