//! Working out how a file's table must change to hold the values of its sheet.

use super::listing::listed;
use crate::evaluate::SheetValues;
use crate::files::{FileFormat, Imported};
use crate::formula::{Address, column_name};
use crate::grid::Scalar;
use crate::session::ImportedTable;
use crate::text::{Message, msg, number};

/// What becomes of a row of the table. Its headers are row 0, so its data rows count from 1.
#[derive(Debug)]
pub(crate) enum RowChange {
    Edited {
        row: u32,
        edits: Vec<CellEdit>,
    },
    Removed {
        row: u32,
    },
    Added {
        /// The row that it follows, which is not a removed one.
        after: u32,
        /// One for each column.
        values: Vec<Scalar>,
        in_sheet: u32,
    },
}

#[derive(Debug)]
pub(crate) struct CellEdit {
    pub column: u32,
    pub value: Scalar,
    pub cause: Cause,
}

/// Why a cell has a new value, from the most direct to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cause {
    Typed,
    NewFormula,
    /// It has the formula that it was imported with.
    Recalculated,
}

/// How a sheet differs from its file.
pub(super) struct SheetChanges {
    /// The edited and removed rows in the file's order, and then the added ones.
    pub rows: Vec<RowChange>,
    /// What of the sheet stays out of the file, and what of the file the sheet lacks.
    pub notes: Vec<Message>,
}

impl SheetChanges {
    /// `file` holds what the table's base does.
    pub(super) fn find(
        values: SheetValues<'_>,
        table: &ImportedTable<'_>,
        file: &Imported,
    ) -> Result<Self, Message> {
        if table.sheet_columns().next().is_none() && !table.columns.is_empty() {
            let headers = Message::list(table.base_headers.iter().map(Message::from));
            return Err(msg!("write-back-no-columns", list = headers));
        }

        let finder = Finder {
            values,
            table,
            file,
        };
        let mut rows = Vec::new();
        for base_row in 1..table.source.base.height() {
            match finder.sheet_row(base_row) {
                Some(in_sheet) => rows.extend(finder.edited_row(base_row, in_sheet)?),
                None => rows.push(RowChange::Removed { row: base_row }),
            }
        }
        let last_row = table.last_row(|row| finder.is_blank(row));
        rows.extend(finder.added_rows(last_row)?);

        let notes = finder.notes(last_row);
        Ok(Self { rows, notes })
    }
}

struct Finder<'a> {
    values: SheetValues<'a>,
    table: &'a ImportedTable<'a>,
    file: &'a Imported,
}

impl Finder<'_> {
    /// Whether a row of the sheet has no value in the file's columns.
    fn is_blank(&self, row: u32) -> bool {
        let value = |column| self.values.get(Address::new(row, column));
        self.table
            .sheet_columns()
            .all(|column| is_blank(value(column)))
    }

    /// A row that has no values left counts as deleted.
    fn sheet_row(&self, base_row: u32) -> Option<u32> {
        let row = self.table.rows[base_row as usize]?;
        // A row that was blank in the columns that the sheet has kept has not been cleared.
        let was_blank = || {
            let mut columns = (0..).zip(&self.table.columns);
            columns.all(|(column, kept)| kept.is_none() || is_blank(self.in_file(base_row, column)))
        };
        (!self.is_blank(row) || was_blank()).then_some(row)
    }

    fn in_file(&self, row: u32, column: u32) -> &Scalar {
        self.file.value(Address::new(row, column))
    }

    /// Refuses an error, which must not go into a game's file.
    fn on_sheet(&self, row: u32, column: u32) -> Result<Scalar, Message> {
        let at = Address::new(row, column);
        match self.values.get(at) {
            Scalar::Error(_) => Err(msg!("write-back-error-cell", cell = at.to_string())),
            value if is_blank(value) => Ok(Scalar::Empty),
            value => Ok(value.clone()),
        }
    }

    /// The edits that turn a row of the file into a row of the sheet, if it takes any.
    fn edited_row(&self, row: u32, in_sheet: u32) -> Result<Option<RowChange>, Message> {
        let mut edits = Vec::new();
        for (column, sheet_column) in (0..).zip(&self.table.columns) {
            let Some(sheet_column) = *sheet_column else {
                continue;
            };
            let value = self.on_sheet(in_sheet, sheet_column)?;
            if !is_same(self.in_file(row, column), &value) {
                let cause = self.cause(
                    Address::new(row, column),
                    Address::new(in_sheet, sheet_column),
                );
                edits.push(CellEdit {
                    column,
                    value,
                    cause,
                });
            }
        }
        Ok((!edits.is_empty()).then_some(RowChange::Edited { row, edits }))
    }

    fn cause(&self, in_base: Address, in_sheet: Address) -> Cause {
        let cell = self.table.sheet.cells.get(in_sheet);
        let imported = self.table.as_imported(in_base, in_sheet);
        if cell.formula().is_none() {
            Cause::Typed
        } else if cell.content == imported.content {
            Cause::Recalculated
        } else {
            Cause::NewFormula
        }
    }

    /// The user's own rows, up to the table's last.
    ///
    /// Each follows the row that it follows on the sheet. If the sheet has been sorted, one with a
    /// name goes last instead. So do all in JSON, where a game may go by a record's place.
    fn added_rows(&self, last_row: u32) -> Result<Vec<RowChange>, Message> {
        let origins = &self.table.source.origins;
        let is_kept = |base_row: &u32| self.sheet_row(*base_row).is_some();
        let last_kept = (1..self.table.source.base.height())
            .rfind(is_kept)
            .unwrap_or(0);
        let is_in_order = origins.are_in_order();

        let mut after = 0;
        let mut added = Vec::new();
        for row in self.table.header_row + 1..=last_row {
            match origins.of(row) {
                Some(base_row) if is_kept(&base_row) => after = base_row,
                None if !self.is_blank(row) && !self.is_own_total(row) => {
                    let values = self.values_in(row)?;
                    let has_name = values.first() != Some(&Scalar::Empty);
                    if self.file.format == FileFormat::Json || (has_name && !is_in_order) {
                        after = last_kept;
                    }
                    added.push(RowChange::Added {
                        after,
                        values,
                        in_sheet: row,
                    });
                }
                _ => {}
            }
        }
        Ok(added)
    }

    /// A row of the sheet in the file's columns. One that the sheet lacks is blank.
    fn values_in(&self, row: u32) -> Result<Vec<Scalar>, Message> {
        let value = |column: &Option<u32>| match *column {
            Some(column) => self.on_sheet(row, column),
            None => Ok(Scalar::Empty),
        };
        self.table.columns.iter().map(value).collect()
    }

    fn is_own_total(&self, row: u32) -> bool {
        self.table.source.origins.of(row).is_none() && self.table.is_total(row)
    }

    fn notes(&self, last_row: u32) -> Vec<Message> {
        let deleted = self.table.deleted_headers().map(Message::from).collect();
        let notes = [
            listed(msg!("write-back-rows-left-out"), self.left_out(last_row)),
            listed(msg!("write-back-own-columns"), self.own_columns(last_row)),
            listed(msg!("write-back-renamed"), self.renamed_columns()),
            listed(msg!("write-back-columns-left"), deleted),
        ];
        notes.into_iter().flatten().collect()
    }

    /// The numbers of the rows that have values and stay out of the file.
    fn left_out(&self, last_row: u32) -> Vec<Message> {
        let is_left_out =
            |row: &u32| (*row > last_row || self.is_own_total(*row)) && !self.is_blank(*row);
        let rows = (self.table.header_row + 1..self.values.height()).filter(is_left_out);
        rows.map(|row| (row + 1).to_string().into()).collect()
    }

    /// Those in use that the file lacks, each by its header or else by its letters.
    fn own_columns(&self, last_row: u32) -> Vec<Message> {
        let table = self.table;
        let mut titles = Vec::new();
        for column in 0..table.headers.len() as u32 {
            let has_value = |row| !is_blank(self.values.get(Address::new(row, column)));
            if table.is_files_column(column) || !(table.header_row..=last_row).any(has_value) {
                continue;
            }
            let header = self.header_on_sheet(column);
            let title = if header.is_empty() {
                column_name(column)
            } else {
                header
            };
            titles.push(title.into());
        }
        titles
    }

    fn renamed_columns(&self) -> Vec<Message> {
        let mut renamed = Vec::new();
        for (column, in_file) in (0..).zip(&self.table.headers) {
            let header = self.header_on_sheet(column);
            if self.table.is_files_column(column) && header != *in_file {
                renamed.push(msg!("old-and-new", old = header, new = in_file));
            }
        }
        renamed
    }

    fn header_on_sheet(&self, column: u32) -> String {
        let at = Address::new(self.table.header_row, column);
        self.table.sheet.label(at)
    }
}

/// A formula may give `""`.
fn is_blank(value: &Scalar) -> bool {
    match value {
        Scalar::Empty => true,
        Scalar::Text(text) => text.is_empty(),
        _ => false,
    }
}

/// Numbers that agree in the digits that would be written are the same.
pub(super) fn is_same(old: &Scalar, new: &Scalar) -> bool {
    match (old, new) {
        (Scalar::Number(old), Scalar::Number(new)) => {
            old == new || number::exact(*old) == number::exact(*new)
        }
        _ => old == new,
    }
}
