//! Giving a table input its cells: one of the designer's sheets, or a new one with an example.

use std::sync::Arc;

use super::Setting;
use crate::formula::{Address, Area};
use crate::grid::{Cell, Grid};
use crate::model::example_word;
use crate::session::{Id, Session, Sheet};
use crate::text::Language;

/// A table that an input could read.
pub(crate) struct OfferedTable<'a> {
    pub sheet: &'a Sheet,
    pub area: Area,
    /// Its sheet's name, with its range if that sheet has several.
    pub title: String,
}

impl Session {
    /// The tables on the sheets, those from files first.
    pub(crate) fn offered_tables(&self) -> impl Iterator<Item = OfferedTable<'_>> {
        let mut sheets: Vec<&Arc<Sheet>> = self.sheets.iter().collect();
        sheets.sort_by_key(|sheet| sheet.source.is_none() && self.link(sheet.id).is_none());
        sheets.into_iter().flat_map(|sheet| sheet.offered_tables())
    }

    /// Gives each table that a new panel requires a sheet with its example. A session that has
    /// tables of its own gets none, since the panel offers those first.
    pub(super) fn add_example_tables(&mut self, id: Id, language: Language) {
        let Some(panel) = self.panel(id).cloned() else {
            return;
        };
        if self.offered_tables().next().is_some() {
            return;
        }
        for (index, input) in panel.model.inputs().iter().enumerate() {
            if let Some(kind) = input.as_table().filter(|kind| kind.is_required) {
                self.start_table(id, index, kind.example_cells(language), language);
            }
        }
    }

    /// Puts these cells on a new sheet, and has a table input read them. Gives the sheet.
    pub(crate) fn start_table(
        &mut self,
        id: Id,
        index: usize,
        cells: Grid<Cell>,
        language: Language,
    ) -> Option<Id> {
        let panel = self.panel(id)?;
        let inputs = panel.model.inputs();
        let is_required = |index: usize| {
            inputs[index]
                .as_table()
                .is_some_and(|kind| kind.is_required)
        };
        let is_only_table = (0..inputs.len()).all(|other| is_required(other) == (other == index));
        let name = if is_only_table {
            panel.name.clone()
        } else {
            format!(
                "{} {}",
                panel.name,
                example_word(&inputs[index].name, language)
            )
        };

        let mut sheet = Sheet::new(&name, cells);
        sheet.widen_for_headers();
        let area = sheet.first_table().unwrap_or_default();
        let sheet = self.add_sheet(sheet);
        self.use_as_table(id, index, sheet, area);
        Some(sheet)
    }

    /// Has a table input read these cells.
    pub(crate) fn use_as_table(&mut self, id: Id, index: usize, sheet: Id, area: Area) {
        let Some(sheet) = self.sheet(sheet).cloned() else {
            return;
        };
        let range = sheet.formula_for(area);
        let old_table = self
            .panel(id)
            .and_then(|panel| self.table_head(panel, index));
        let is_same_table =
            old_table.is_some_and(|(old, head)| old.id == sheet.id && head.area.overlaps(area));

        self.edit_panel(id, |panel| {
            panel.settings[index] = Setting::Formula(range.into());
            if !is_same_table {
                panel.columns.remove(&panel.model.inputs()[index].name);
            }
        });
    }
}

impl Sheet {
    fn offered_tables(&self) -> Vec<OfferedTable<'_>> {
        const MOST_OFFERED: usize = 20;

        let found = self.tables().take(MOST_OFFERED);
        let mut areas: Vec<Area> = found.map(|head| self.table_under(head.area)).collect();
        if areas.is_empty() {
            areas.extend(self.first_table());
        }
        let offer = |area: &Area| OfferedTable {
            sheet: self,
            area: *area,
            title: match areas.len() {
                1 => self.name.clone(),
                _ => format!("{} {area}", self.name),
            },
        };
        areas.iter().map(offer).collect()
    }

    /// The first row that has several cells, with the rows and the columns that adjoin them.
    fn first_table(&self) -> Option<Area> {
        /// How far down a title may push the headers.
        const MOST_ROWS_ABOVE: u32 = 10;

        let filled_columns = |row: u32| {
            let cells = (0..).zip(self.cells.row(row));
            cells
                .filter(|(_, cell)| !cell.is_empty())
                .map(|(column, _)| column)
        };
        let row = (0..=MOST_ROWS_ABOVE).find(|row| filled_columns(*row).nth(1).is_some())?;
        let first = Address::new(row, filled_columns(row).next()?);
        let columns =
            self.columns_around(Area::between(first, Address::new(row + 1, first.column)));

        let mut table = Area::between(
            Address::new(row, *columns.start()),
            Address::new(row, *columns.end()),
        );
        table.last.row = self.end_of_rows(table);
        (table.height() > 1).then_some(table)
    }

    pub(super) fn widen_for_headers(&mut self) {
        const LETTERS_IN_DEFAULT_WIDTH: usize = 10;
        const LETTER_WIDTH: u16 = 8;
        const PADDING: u16 = 12;

        for (column, header) in (0..).zip(self.headers()) {
            if header.len() > LETTERS_IN_DEFAULT_WIDTH {
                let width = LETTER_WIDTH * header.len() as u16 + PADDING;
                self.layout.set_width(column, width);
            }
        }
    }
}
