//! Finds the table among a file's rows: under any title, and past any further header rows.
//!
//! ```text
//! Units of the north                a title, which is left out
//!
//! name     hp      speed            the main header row, which names the columns
//! string   int     float            further header rows: types,
//! Name     Health  Tiles a turn     and descriptions
//! Ogre     1064    1.5              the data rows
//! Imp      30      0.25
//! ```
//!
//! All this is guessed from the shape of the rows, so whatever is doubtful gives a warning.

mod columns;
mod header;
mod row;
mod totals;

use super::ReadOptions;
use crate::formula::{Address, Area};
use crate::grid::Cell;
use crate::text::{Message, msg};
use columns::Columns;
use header::HeaderRows;
use row::{count_names, first_text, has_tag, is_blank, is_code_fence, starts_with_hash};
pub(crate) use row::{has_marker, is_all_text, is_type_row};
pub(crate) use totals::{is_named_total, mentions_total};

/// Where a table lies among the rows and columns of its file, which count from 0.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub header_row: usize,
    /// The name of each of the table's columns.
    pub headers: Vec<String>,
    /// The file's column for each of the table's, in order.
    pub columns: Vec<usize>,
    /// The file's row for each of the table's data rows, in order.
    pub data_rows: Vec<usize>,
}

impl Layout {
    /// `merged` are the file's merged cells.
    pub(super) fn find(
        rows: &[Vec<Cell>],
        merged: &[Area],
        options: &ReadOptions,
        warnings: &mut Vec<Message>,
    ) -> Result<Self, Message> {
        let header = HeaderRows::find(rows, options)?;
        if options.header_row.is_none() {
            warn_of_row_taken_for_title(rows, &header, warnings);
        }
        warn_of_rows_taken_for_headers(rows, &header, warnings);

        let mut data_rows = find_data_rows(rows, &header);
        if !options.as_version_1 {
            data_rows.retain(|row| !is_code_fence(&rows[*row]));
        }
        let all_columns = Columns::new(rows, merged, &header, &data_rows);
        let columns = all_columns.in_use();
        let headers = all_columns.unique_headers(&columns, warnings);

        warn_of_numbers_as_header(rows, header.main, warnings);
        warn_of_doubtful_rows(rows, &data_rows, warnings);
        Ok(Self {
            header_row: header.main,
            headers,
            columns,
            data_rows,
        })
    }

    /// Where a cell of the file lies in the table, if it does.
    pub(super) fn place(&self, in_file: Address) -> Option<Address> {
        let file_row = in_file.row as usize;
        let file_column = in_file.column as usize;

        let row = if file_row == self.header_row {
            0
        } else {
            self.data_rows.binary_search(&file_row).ok()? + 1
        };
        let column = self.columns.binary_search(&file_column).ok()?;
        Some(Address::new(row as u32, column as u32))
    }
}

/// Whether the first cell has Luban's mark for a table with a unit to a column.
pub(super) fn is_marked_vertical(rows: &[Vec<Cell>]) -> bool {
    let is_marked = |row: &Vec<Cell>| has_tag(row, "column") || has_tag(row, "vertical");
    rows.first().is_some_and(is_marked)
}

/// The rows under the headers that are neither blank nor commented out.
fn find_data_rows(rows: &[Vec<Cell>], header: &HeaderRows) -> Vec<usize> {
    let is_data = |row: &[Cell]| {
        let is_comment = header.has_markers && starts_with_hash(row);
        !is_blank(row) && !is_comment
    };
    (header.all.end..rows.len())
        .filter(|row| is_data(&rows[*row]))
        .collect()
}

/// A row of several cells just above the header could have been the header itself.
fn warn_of_row_taken_for_title(
    rows: &[Vec<Cell>],
    header: &HeaderRows,
    warnings: &mut Vec<Message>,
) {
    if let Some(above) = header.all.start.checked_sub(1)
        && count_names(&rows[above]) > 1
        && !is_type_row(&rows[above])
    {
        warnings.push(msg!("table-row-as-title", row = above + 1));
    }
}

/// Where the data is all text too, nothing shows that the further header rows were not data.
fn warn_of_rows_taken_for_headers(
    rows: &[Vec<Cell>],
    header: &HeaderRows,
    warnings: &mut Vec<Message>,
) {
    let further_rows = header.main + 1..header.all.end;
    if header.has_markers || further_rows.is_empty() {
        return;
    }
    if rows[further_rows.end..].iter().all(|row| is_all_text(row)) {
        warnings.push(msg!(
            "table-rows-as-headers",
            first = further_rows.start + 1,
            last = further_rows.end
        ));
    }
}

/// A header row that is at least half numbers is likely to be data, in a file that has no headers.
fn warn_of_numbers_as_header(rows: &[Vec<Cell>], header_row: usize, warnings: &mut Vec<Message>) {
    let header = &rows[header_row];
    let numbers = header.iter().filter_map(Cell::number).count();
    if numbers > 0 && numbers * 2 >= count_names(header) {
        warnings.push(msg!("table-header-of-numbers", row = header_row + 1));
    }
}

/// The first data row may hold units of measure, and the last may hold totals.
fn warn_of_doubtful_rows(rows: &[Vec<Cell>], data_rows: &[usize], warnings: &mut Vec<Message>) {
    if let [first, second, ..] = *data_rows
        && is_all_text(&rows[first])
        && !is_all_text(&rows[second])
    {
        warnings.push(msg!("table-doubtful-row", row = first + 1));
    }
    if let Some(&last) = data_rows.last()
        && is_named_total(&first_text(&rows[last]))
    {
        warnings.push(msg!("table-total-row", row = last + 1));
    }
}
