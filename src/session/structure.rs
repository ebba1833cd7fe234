//! Edits that move cells, and so must keep every reference to them right.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Id, Session, Setting, Sheet};
use crate::formula::{self, Address, Area, Direction, Reference, Splice};
use crate::grid::{Cell, Grid, Scalar};
use crate::text::same_name;

/// Where a formula stands: in a cell of a sheet, or outside the sheets.
pub(super) type Home<'a> = Option<(&'a Sheet, Address)>;

fn points_to(reference: &Reference, home: Home<'_>, sheet: &Sheet) -> bool {
    reference
        .sheet
        .as_ref()
        .map_or(home.is_some_and(|(home, _)| home.id == sheet.id), |name| {
            same_name(name, &sheet.name)
        })
}

impl Session {
    /// Passes every formula of the session through `change`, which gives `None` to leave one as it is.
    pub(super) fn rewrite_formulas(
        &mut self,
        mut change: impl FnMut(&str, Home<'_>) -> Option<String>,
    ) {
        for sheet in &mut self.sheets {
            let before = sheet.clone();
            for (at, cell) in before.cells.cells() {
                if let Some(rewritten) = cell.rewritten(|text| change(text, Some((&before, at)))) {
                    Arc::make_mut(sheet)
                        .cells
                        .edit(at, |cell| *cell = rewritten);
                }
            }
        }
        let settings = self
            .panels
            .iter_mut()
            .flat_map(|panel| &mut Arc::make_mut(panel).settings);
        let of_panels = settings.filter_map(|setting| {
            if let Setting::Formula(text) = setting {
                Some(text)
            } else {
                None
            }
        });
        let of_aims = self.targets.iter_mut().map(|target| &mut target.of).chain(
            self.adjustables
                .iter_mut()
                .map(|adjustable| &mut adjustable.of),
        );
        for text in of_panels
            .chain(of_aims)
            .chain(self.names.iter_mut().map(|(_, text)| text))
        {
            if let Some(rewritten) = change(text, None) {
                *text = rewritten.into();
            }
        }
    }

    pub(super) fn map_references(
        &mut self,
        mut change: impl FnMut(Reference, Home<'_>) -> Option<Reference>,
    ) {
        self.rewrite_formulas(|text, home| {
            formula::map_references(text, |reference| change(reference, home))
        });
    }

    /// Inserts or deletes rows or columns.
    pub(crate) fn splice(&mut self, id: Id, splice: Splice) {
        let Some(sheet) = self.sheet(id).cloned() else {
            return;
        };
        self.map_references(|reference, home| {
            if points_to(&reference, home, &sheet) {
                reference.spliced(splice)
            } else {
                Some(reference)
            }
        });
        self.edit_sheet(id, |sheet| sheet.splice(splice));
    }

    /// Cuts an area and pastes it with its first cell at `to`. References to its cells follow them.
    pub(crate) fn move_cells(
        &mut self,
        (from_sheet, area): (Id, Area),
        (to_sheet, to): (Id, Address),
    ) {
        let (Some(source), Some(target)) = (
            self.sheet(from_sheet).cloned(),
            self.sheet(to_sheet).cloned(),
        ) else {
            return;
        };
        let landing = |at: Address| {
            Address::new(
                at.row - area.first.row + to.row,
                at.column - area.first.column + to.column,
            )
        };
        let overwritten = Area::between(to, landing(area.last));
        self.map_references(|mut reference, home| {
            let changes_sheet = from_sheet != to_sheet;
            if changes_sheet
                && home.is_some_and(|(sheet, at)| sheet.id == from_sheet && area.contains(at))
            {
                reference = reference.or_on(&source.name);
            }
            if points_to(&reference, home, &source) && area.covers(reference.area()) {
                reference.sheet = if changes_sheet {
                    Some(target.name.clone())
                } else {
                    reference.sheet
                };
                return reference.moved(area.first, to);
            }
            let is_lost =
                points_to(&reference, home, &target) && overwritten.covers(reference.area());
            (!is_lost).then_some(reference)
        });
        let mut lifted = Vec::new();
        self.edit_sheet(from_sheet, |sheet| {
            area.cells().for_each(|at| {
                sheet
                    .cells
                    .edit(at, |cell| lifted.push((at, std::mem::take(cell))))
            })
        });
        self.edit_sheet(to_sheet, |sheet| {
            lifted
                .into_iter()
                .for_each(|(at, moved)| sheet.cells.edit(landing(at), |cell| *cell = moved))
        });
    }

    /// Sorts whole rows from `first` on by their keys, blanks last.
    pub(crate) fn sort_rows(&mut self, id: Id, first: u32, keys: &[Scalar], is_descending: bool) {
        let mut order: Vec<usize> = (0..keys.len()).collect();
        order.sort_by(|&a, &b| {
            let by_value = if is_descending {
                keys[b].order(&keys[a])
            } else {
                keys[a].order(&keys[b])
            };
            (keys[a] == Scalar::Empty)
                .cmp(&(keys[b] == Scalar::Empty))
                .then(by_value)
        });
        self.reorder(id, first, 0..=formula::MOST_COLUMNS - 1, &order);
    }

    /// Puts the rows under a table's header in this order, and leaves any table beside it as it is.
    pub(crate) fn reorder_table(&mut self, (sheet, table): (&Sheet, Area), order: &[usize]) {
        self.reorder(
            sheet.id,
            table.first.row + 1,
            sheet.columns_around(table),
            order,
        );
    }

    /// Puts these columns of the rows from `first` on in an order that lists them by their old places after `first`.
    ///
    /// A reference into one row follows that row, where Excel leaves it behind. A running total runs on in the new order.
    fn reorder(&mut self, id: Id, first: u32, columns: RangeInclusive<u32>, order: &[usize]) {
        let Some(sheet) = self.sheet(id).cloned() else {
            return;
        };
        let mut landings = vec![0; order.len()];
        order
            .iter()
            .zip(first..)
            .for_each(|(from, to)| landings[*from] = to);
        let shift = |row: u32| {
            Some((
                Address::new(row, 0),
                Address::new(*landings.get(row.checked_sub(first)? as usize)?, 0),
            ))
        };
        self.map_references(|reference, home| {
            let start = reference.area().first;
            if !points_to(&reference, home, &sheet) || !columns.contains(&start.column) {
                return Some(reference);
            }
            if let Some((from, to)) = shift(start.row).filter(|_| reference.keeps_to_one_row()) {
                return reference.moved(from, to);
            }
            let moving_home =
                home.filter(|(home, at)| home.id == id && columns.contains(&at.column));
            if let Some((from, to)) = moving_home.and_then(|(_, at)| shift(at.row))
                && reference.runs_from_fixed_row()
            {
                return reference.copied(from, to);
            }
            Some(reference)
        });
        self.edit_sheet(id, |sheet| {
            let before = sheet.cells.clone();
            let end = before.width().min(columns.end() + 1);
            for (from, to) in (first..).zip(landings) {
                sheet.cells.edit_row(to, end, |cells| {
                    for column in *columns.start()..end {
                        cells[column as usize] = before.get(Address::new(from, column)).clone();
                    }
                });
            }
        });
    }
}

impl Sheet {
    fn splice(&mut self, splice: Splice) {
        let mut rows: Vec<Arc<[Cell]>> = self.cells.rows().cloned().collect();
        match splice.direction {
            Direction::Rows => splice.apply(&mut rows),
            Direction::Columns => rows.iter_mut().for_each(|row| {
                let mut cells = row.to_vec();
                splice.apply(&mut cells);
                *row = cells.into();
            }),
        }
        self.cells = Grid::from_iter(rows);
        fn by_column<T>(map: &mut BTreeMap<u32, T>, splice: Splice) {
            *map = std::mem::take(map)
                .into_iter()
                .filter_map(|(column, value)| Some((splice.column(column)?, value)))
                .collect();
        }
        by_column(&mut self.widths, splice);
        by_column(&mut self.filters, splice);
        self.color_scales = self
            .color_scales
            .iter()
            .filter_map(|area| splice.area(*area))
            .collect();
        self.charts.retain_mut(|chart| {
            chart.x = chart.x.and_then(|column| splice.column(column));
            chart.ys = chart
                .ys
                .iter()
                .filter_map(|column| splice.column(*column))
                .collect();
            !chart.ys.is_empty()
        });
    }
}
