//! The sheet in view with its values, and the ways through its rows under a filter.

use std::iter;
use std::ops::Range;
use std::sync::Arc;

use crate::analysis::live::{Outcomes, SheetOutcome};
use crate::evaluate::SheetValues;
use crate::formula::{Address, Area, MOST_COLUMNS, MOST_ROWS};
use crate::grid::Scalar;
use crate::session::{Block, Session, Sheet};
use crate::text::{Message, msg};
use crate::ui::state::{Selection, View};

/// The sheet in view with its values.
///
/// A *line* is a row's place on screen, which hidden and filtered rows do not have.
pub(super) struct Page<'a> {
    pub sheet: &'a Arc<Sheet>,
    pub values: SheetValues<'a>,
    pub outcome: Option<&'a SheetOutcome>,
    /// It is a workbook's sheet, whose cells say how they look. Any other has a header row.
    pub is_of_workbook: bool,
    /// The values were calculated from this very session.
    is_current: bool,
    /// The rows that filters let through. Empty if there are no filters.
    shown_rows: &'a [u32],
    /// The first row past those that filters apply to. From here on all rows are shown.
    filtered_end: u32,
}

/// A step through the grid, down and to the right.
#[derive(Clone, Copy)]
pub(super) struct Step {
    lines: i32,
    columns: i32,
}

impl Step {
    pub(super) const UP: Self = Self::down(-1);
    pub(super) const DOWN: Self = Self::down(1);
    pub(super) const LEFT: Self = Self::right(-1);
    pub(super) const RIGHT: Self = Self::right(1);

    pub(super) const fn down(lines: i32) -> Self {
        Self { lines, columns: 0 }
    }

    pub(super) const fn right(columns: i32) -> Self {
        Self { lines: 0, columns }
    }
}

impl<'a> Page<'a> {
    pub(super) fn in_view(
        session: &'a Session,
        outcomes: &'a Outcomes,
        view: &View,
    ) -> Option<Self> {
        let sheet = session.sheet(view.place.sheet?)?;
        let outcome = outcomes.sheet.as_deref();
        let mut page = Self {
            sheet,
            values: outcomes.values.of(sheet),
            outcome: outcome.filter(|outcome| outcome.sheet.id == sheet.id),
            is_of_workbook: session.link(sheet.id).is_some(),
            is_current: outcomes.values_of == *session,
            shown_rows: &[],
            filtered_end: 0,
        };

        if sheet.hides_rows()
            && let Some(outcome) = page.outcome
            && let Some(rows) = outcome.shown_rows.as_deref()
        {
            let shown_end = rows.last().map_or(0, |last| last + 1);
            page.shown_rows = rows;
            page.filtered_end = page.values.height().max(shown_end);
        }
        Some(page)
    }

    /// Whether filters hide any row.
    pub(super) fn is_filtered(&self) -> bool {
        !self.sheet.filters.is_empty() && self.shown_rows.len() < self.filtered_end as usize
    }

    /// A hidden column has none.
    pub(super) fn width_of(&self, column: u32) -> f32 {
        let layout = &self.sheet.layout;
        if layout.hidden_columns.contains(column) {
            0.0
        } else {
            layout.width_of(column).into()
        }
    }

    /// The merge that the cell is part of, or else the cell alone.
    pub(super) fn merged(&self, at: Address) -> Area {
        self.sheet.layout.merge_at(at).unwrap_or(at.into())
    }

    /// A selection that is stretched into a merge takes in all of that.
    pub(super) fn to_end_of_merge(&self, mut selection: Selection) -> Selection {
        let Selection { active, corner } = selection;
        if active != corner {
            let last = self.merged(corner).last;
            if corner.row >= active.row {
                selection.corner.row = last.row;
            }
            if corner.column >= active.column {
                selection.corner.column = last.column;
            }
        }
        selection
    }

    /// The cells of all that is selected, range by range.
    pub(super) fn selected_blocks(&self, view: &View) -> Vec<Block> {
        view.selected_areas()
            .into_iter()
            .map(|area| self.block(area))
            .collect()
    }

    /// The row that is shown on the line.
    pub(super) fn row(&self, line: u32) -> u32 {
        if let Some(&row) = self.shown_rows.get(line as usize) {
            return row;
        }
        let lines_past = line - self.shown_rows.len() as u32;
        let row = self.filtered_end.saturating_add(lines_past);
        row.min(MOST_ROWS - 1)
    }

    /// The line of the row, or of the next that is shown.
    pub(super) fn line(&self, row: u32) -> u32 {
        let shown_above = self.shown_rows.partition_point(|shown| *shown < row) as u32;
        shown_above + row.saturating_sub(self.filtered_end)
    }

    /// The cells of an area that no filter hides. Whole rows and columns end where the data do.
    pub(super) fn block(&self, mut area: Area) -> Block {
        let used = self.values.used(area);
        if area.last.row == MOST_ROWS - 1 {
            area.last.row = used.last.row;
        }
        if area.last.column == MOST_COLUMNS - 1 {
            area.last.column = used.last.column;
        }

        let lines = self.line(area.first.row)..self.line(area.last.row + 1);
        Block {
            rows: lines.map(|line| self.row(line)).collect(),
            columns: area.columns(),
        }
    }

    /// Refuses cells whose values may still be those of an earlier snapshot.
    pub(super) fn check_calculated(
        &self,
        mut cells: impl Iterator<Item = Address>,
    ) -> Result<(), Message> {
        let is_computed = |at| {
            self.sheet.cells.get(at).formula().is_some()
                || *self.values.computed.get(at) != Scalar::Empty
        };
        if !self.is_current && cells.any(is_computed) {
            return Err(msg!("values-not-ready"));
        }
        Ok(())
    }

    pub(super) fn is_filled(&self, at: Address) -> bool {
        !self.sheet.cells.get(at).is_empty() || *self.values.get(at) != Scalar::Empty
    }

    pub(super) fn shown_text(&self, at: Address) -> String {
        self.sheet.cells.get(at).format().show(self.values.get(at))
    }

    /// Where a step leads. A merge counts as one cell.
    pub(super) fn stepped(&self, from: Address, step: Step) -> Address {
        let merge = self.merged(from);
        let edge = Address::new(
            if step.lines > 0 {
                merge.last.row
            } else {
                from.row
            },
            if step.columns > 0 {
                merge.last.column
            } else {
                from.column
            },
        );
        self.merged(self.stepped_plainly(edge, step)).first
    }

    /// It passes over what is hidden, and stops at the edges of the sheet.
    fn stepped_plainly(&self, from: Address, step: Step) -> Address {
        let next = |column: &u32| {
            column
                .checked_add_signed(step.columns)
                .filter(|next| *next < MOST_COLUMNS)
        };
        let mut ahead = iter::successors(next(&from.column).filter(|_| step.columns != 0), next);
        let column = ahead
            .find(|column| self.width_of(*column) > 0.0)
            .unwrap_or(from.column);
        if step.lines == 0 {
            return Address::new(from.row, column);
        }

        let line = self.line(from.row);
        let mut lines = step.lines;
        // The line of a row that a filter has just hidden is already the one below.
        if lines > 0 && self.row(line) != from.row {
            lines -= 1;
        }
        Address::new(self.row(line.saturating_add_signed(lines)), column)
    }

    /// Where Ctrl and an arrow go: to the end of this run of cells, or else to the start of the
    /// next, or else to the edge of the data.
    pub(super) fn jumped(&self, from: Address, step: Step) -> Address {
        let height = self.values.height();
        let width = self.values.width();
        let next = |at: Address| {
            let next = self.stepped_plainly(at, step);
            let is_past_data = (step.lines > 0 && next.row >= height)
                || (step.columns > 0 && next.column >= width);
            (next != at && !is_past_data).then_some(next)
        };

        let mut at = from;
        if self.is_filled(from) {
            while let Some(ahead) = next(at)
                && self.is_filled(ahead)
            {
                at = ahead;
            }
            if at != from {
                return at;
            }
        }
        while let Some(ahead) = next(at) {
            at = ahead;
            if self.is_filled(at) {
                break;
            }
        }
        self.merged(at).first
    }

    /// The rows of the table around `row`: those under the header, up to an empty row on each side.
    pub(super) fn table_rows(&self, row: u32) -> Range<u32> {
        let is_used = |row: &u32| {
            let cells = self.sheet.cells.row(*row);
            cells.iter().any(|cell| !cell.is_empty())
        };
        let header = (0..=row).rev().take_while(is_used).last().unwrap_or(row);
        let last = (row + 1..).take_while(is_used).last().unwrap_or(row);
        header + 1..last + 1
    }
}
