//! Inserting and deleting rows and columns, with every reference kept right.

use std::collections::BTreeMap;
use std::mem;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Origins, Sheet};
use crate::formula::{self, Area, Direction, Respacing, Splice, TokenKind};
use crate::grid::{Cell, Grid};
use crate::session::formulas::points_to;
use crate::session::{Id, Session};

impl Session {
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

    /// Inserts or deletes rows at many places.
    pub(crate) fn respace(&mut self, id: Id, respacing: &Respacing) {
        let Some(sheet) = self.sheet(id).cloned() else {
            return;
        };
        self.map_references(|reference, home| {
            if !points_to(&reference, home, &sheet) {
                return Some(reference);
            }
            let area = respacing.area(reference.area())?;
            Some(reference.over(area))
        });
        self.edit_sheet(id, |sheet| {
            sheet.cells = Grid::from_iter(respacing.apply(sheet.cells.rows().cloned()));
            let color_scales = sheet.color_scales.iter();
            sheet.color_scales = color_scales
                .filter_map(|area| respacing.area(*area))
                .collect();
            if let Some(source) = &mut sheet.source {
                let origins = source.origins.by_row().iter().copied();
                source.origins = Origins::new(respacing.apply(origins));
            }
        });
    }

    /// Stretches each range that covers just these rows of a table over the `more` rows under it,
    /// so that a total takes those in too.
    pub(crate) fn stretch_ranges(&mut self, id: Id, rows: RangeInclusive<u32>, more: u32) {
        let Some(sheet) = self.sheet(id).cloned() else {
            return;
        };
        let stretched = |mut area: Area| {
            let covers_table = area.first.row <= *rows.start() && area.last.row == *rows.end();
            area.last.row += more;
            covers_table.then_some(area)
        };

        self.rewrite_formulas(|text, home| {
            let is_in_table =
                home.is_some_and(|home| home.sheet.id == id && rows.contains(&home.at.row));
            formula::rewrite(text, |token| {
                let TokenKind::Reference(reference) = &token.kind else {
                    return None;
                };
                // A running total ends at the last row only because it stands there.
                let is_running = is_in_table && !reference.ends_at_fixed_row();
                let is_range = token.text.contains(':');
                let area = stretched(reference.area())?;
                let is_stretched = is_range && !is_running && points_to(reference, home, &sheet);
                is_stretched.then(|| reference.clone().over(area).to_string())
            })
        });
        self.edit_sheet(id, |sheet| {
            for area in &mut sheet.color_scales {
                *area = stretched(*area).unwrap_or(*area);
            }
        });
    }
}

impl Sheet {
    /// Moves the cells, and all that is attached to them.
    fn splice(&mut self, splice: Splice) {
        self.cells = spliced_cells(&self.cells, splice);
        splice_column_keys(&mut self.widths, splice);
        splice_column_keys(&mut self.filters, splice);
        if let Some(source) = &mut self.source {
            splice_column_keys(&mut source.renamed, splice);
            if splice.direction == Direction::Rows {
                let mut origins = source.origins.by_row().to_vec();
                splice.apply(&mut origins);
                source.origins = Origins::new(origins);
            }
        }

        let color_scales = self.color_scales.iter();
        self.color_scales = color_scales.filter_map(|area| splice.area(*area)).collect();

        for chart in &mut self.charts {
            chart.x = chart.x.and_then(|x| splice.column(x));
            chart.ys = chart.ys.iter().filter_map(|y| splice.column(*y)).collect();
        }
        self.charts.retain(|chart| !chart.ys.is_empty());
    }
}

fn spliced_cells(cells: &Grid<Cell>, splice: Splice) -> Grid<Cell> {
    let mut rows: Vec<Arc<[Cell]>> = cells.rows().cloned().collect();
    match splice.direction {
        Direction::Rows => splice.apply(&mut rows),
        Direction::Columns => {
            for row in &mut rows {
                let mut cells = row.to_vec();
                splice.apply(&mut cells);
                *row = cells.into();
            }
        }
    }
    Grid::from_iter(rows)
}

/// Keeps each entry with its column, and drops those of deleted columns.
fn splice_column_keys<T>(by_column: &mut BTreeMap<u32, T>, splice: Splice) {
    for (column, value) in mem::take(by_column) {
        if let Some(column) = splice.column(column) {
            by_column.insert(column, value);
        }
    }
}
