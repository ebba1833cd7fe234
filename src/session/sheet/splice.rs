//! Inserting and deleting rows and columns, with every reference kept right.

use std::collections::BTreeMap;
use std::mem;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::Sheet;
use crate::formula::{self, Area, Relayout, Respacing, Splice, TokenKind};
use crate::grid::{Cell, Grid};
use crate::session::formulas::points_to;
use crate::session::{Id, Session};

impl Session {
    /// Inserts or deletes rows or columns.
    pub(crate) fn splice(&mut self, id: Id, splice: Splice) {
        self.respace(id, &splice.into());
    }

    /// Inserts, deletes and moves rows and columns, at many places.
    pub(crate) fn respace(&mut self, id: Id, relayout: &Relayout) {
        let Some(sheet) = self.sheet(id).cloned().filter(|_| !relayout.is_idle()) else {
            return;
        };
        self.map_references(|reference, home| {
            if points_to(&reference, home, &sheet) {
                relayout.reference(reference)
            } else {
                Some(reference)
            }
        });
        self.edit_sheet(id, |sheet| sheet.respace(relayout));
        self.edit_link(id, |link| {
            link.rows = link.rows.respaced(&relayout.rows);
            link.columns = link.columns.respaced(&relayout.columns);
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
    fn respace(&mut self, relayout: &Relayout) {
        let columns = &relayout.columns;
        self.cells = respaced_cells(&self.cells, relayout);
        self.layout.follow(relayout);
        self.color_scales = relayout.areas(&self.color_scales);
        respace_keys(&mut self.filters, columns);
        if let Some(source) = &mut self.source {
            respace_keys(&mut source.renamed, columns);
            source.origins = source.origins.respaced(&relayout.rows);
        }

        for mut table in mem::take(&mut self.named_tables) {
            if let Some(area) = relayout.area(table.area) {
                table.area = area;
                self.named_tables.push(table);
            }
        }
        for chart in &mut self.charts {
            chart.x = chart.x.and_then(|x| columns.index(x));
            chart.ys = chart.ys.iter().filter_map(|y| columns.index(*y)).collect();
        }
        self.charts.retain(|chart| !chart.ys.is_empty());
    }
}

fn respaced_cells(cells: &Grid<Cell>, relayout: &Relayout) -> Grid<Cell> {
    let mut rows: Vec<Arc<[Cell]>> = relayout.rows.apply(cells.rows().cloned());
    if !relayout.columns.is_idle() {
        for row in &mut rows {
            *row = relayout.columns.apply(row.iter().cloned()).into();
        }
    }
    Grid::from_iter(rows)
}

/// Keeps each entry with its column, and drops those of deleted columns.
fn respace_keys<T>(by_column: &mut BTreeMap<u32, T>, columns: &Respacing) {
    for (column, value) in mem::take(by_column) {
        if let Some(column) = columns.index(column) {
            by_column.insert(column, value);
        }
    }
}
