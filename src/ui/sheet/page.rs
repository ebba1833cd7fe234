use std::sync::Arc;

use crate::analysis::live::{Outcomes, SheetOutcome};
use crate::evaluate::SheetValues;
use crate::formula::{Address, Area, MOST_COLUMNS, MOST_ROWS};
use crate::grid::Scalar;
use crate::session::{Block, Session, Sheet};
use crate::text::{Message, msg};
use crate::ui::state::View;

/// The sheet in view with its values. A line is a row's place on screen, which differs from it under a filter.
pub(super) struct Page<'a> {
    pub sheet: &'a Arc<Sheet>,
    pub values: SheetValues<'a>,
    pub outcome: Option<&'a SheetOutcome>,
    is_current: bool,
    /// The rows that filters let through, and the row from which on all are shown.
    shown: (&'a [u32], u32),
}

/// A step through the grid, in lines and columns.
pub(super) type Step = (i32, i32);

impl<'a> Page<'a> {
    pub(super) fn in_view(
        session: &'a Session,
        outcomes: &'a Outcomes,
        view: &View,
    ) -> Option<Self> {
        let sheet = session.sheet(view.place.sheet?)?;
        let outcome = outcomes
            .sheet
            .as_deref()
            .filter(|outcome| outcome.sheet.id == sheet.id);
        let values = outcomes.values.of(sheet);
        let rows = outcome
            .and_then(|outcome| outcome.shown_rows.as_deref())
            .filter(|_| !sheet.filters.is_empty());
        let shown = rows.map_or((&[][..], 0), |rows| {
            (
                rows,
                values.height().max(rows.last().map_or(0, |last| last + 1)),
            )
        });
        Some(Self {
            sheet,
            values,
            outcome,
            is_current: outcomes.values_of == *session,
            shown,
        })
    }

    pub(super) fn is_filtered(&self) -> bool {
        self.shown.0.len() < self.shown.1 as usize
    }

    pub(super) fn row(&self, line: u32) -> u32 {
        let (rows, rest) = self.shown;
        rows.get(line as usize).copied().unwrap_or_else(|| {
            (line - rows.len() as u32)
                .saturating_add(rest)
                .min(MOST_ROWS - 1)
        })
    }

    /// The line of the row, or of the next that is shown.
    pub(super) fn line(&self, row: u32) -> u32 {
        let (rows, rest) = self.shown;
        rows.partition_point(|shown| *shown < row) as u32 + row.saturating_sub(rest)
    }

    /// The cells of an area that are in view. Whole rows and columns end where the data do.
    pub(super) fn block(&self, mut area: Area) -> Block {
        let used = self.values.used(area);
        if area.last.row == MOST_ROWS - 1 {
            area.last.row = used.last.row;
        }
        if area.last.column == MOST_COLUMNS - 1 {
            area.last.column = used.last.column;
        }
        Block {
            rows: (self.line(area.first.row)..self.line(area.last.row + 1))
                .map(|line| self.row(line))
                .collect(),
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
        if self.is_current || !cells.any(is_computed) {
            Ok(())
        } else {
            Err(msg!("values-not-ready"))
        }
    }

    pub(super) fn is_filled(&self, at: Address) -> bool {
        !self.sheet.cells.get(at).is_empty() || *self.values.get(at) != Scalar::Empty
    }

    pub(super) fn shown_text(&self, at: Address) -> String {
        self.sheet.cells.get(at).format.show(self.values.get(at))
    }

    pub(super) fn stepped(&self, from: Address, (lines, columns): Step) -> Address {
        // From a row that a filter has just hidden, the next line is already the one below.
        let is_past = lines > 0 && self.row(self.line(from.row)) != from.row;
        let row = if lines == 0 {
            from.row
        } else {
            self.row(
                self.line(from.row)
                    .saturating_add_signed(lines - i32::from(is_past)),
            )
        };
        Address::new(
            row,
            from.column
                .saturating_add_signed(columns)
                .min(MOST_COLUMNS - 1),
        )
    }

    /// Where Ctrl and an arrow go: to the end of this run of cells, or else to the start of the next.
    pub(super) fn jumped(&self, from: Address, step: Step) -> Address {
        let (height, width) = (self.values.height(), self.values.width());
        let is_inside =
            |at: &Address| (step.0 <= 0 || at.row < height) && (step.1 <= 0 || at.column < width);
        let next = |at: &Address| {
            Some(self.stepped(*at, step)).filter(|next| next != at && is_inside(next))
        };
        let ahead = std::iter::successors(next(&from), next);
        if self.is_filled(from) && next(&from).is_some_and(|at| self.is_filled(at)) {
            return ahead
                .take_while(|at| self.is_filled(*at))
                .last()
                .unwrap_or(from);
        }
        ahead
            .clone()
            .find(|at| self.is_filled(*at))
            .or(ahead.last())
            .unwrap_or(from)
    }

    /// The rows of the table around `row`: those under the header, up to an empty row on each side.
    pub(super) fn table_rows(&self, row: u32) -> std::ops::Range<u32> {
        let is_used = |row: &u32| {
            self.sheet
                .cells
                .row(*row)
                .iter()
                .any(|cell| !cell.is_empty())
        };
        let header = (0..=row).rev().take_while(is_used).last().unwrap_or(row);
        header + 1..(row + 1..).take_while(is_used).last().unwrap_or(row) + 1
    }
}
