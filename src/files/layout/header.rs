//! Finding a table's header rows, and telling them from the titles above and the data below.

use std::ops::Range;

use super::row::{
    count_names, first_text, has_marker, is_all_text, is_code_fence, is_type_row, starts_with_hash,
};
use crate::files::ReadOptions;
use crate::grid::Cell;
use crate::text::{Message, msg};

/// How many rows with something in them are searched for the header.
const MOST_CANDIDATES: usize = 30;

/// How many rows of types and descriptions may follow a header that has no marker.
const MOST_FURTHER_ROWS: usize = 4;

pub(super) struct HeaderRows {
    /// The row that names the columns.
    pub main: usize,
    /// That row, with the rows of types and descriptions around it.
    pub all: Range<usize>,
    /// Whether the file keeps its first column for markers.
    pub has_markers: bool,
}

impl HeaderRows {
    pub(super) fn find(rows: &[Vec<Cell>], options: &ReadOptions) -> Result<Self, Message> {
        // The options count rows from 1.
        let chosen = options.header_row.map(|row| row.saturating_sub(1));
        let Some(main) = chosen.or_else(|| find_main_row(rows, options)) else {
            return Err(msg!("table-empty"));
        };
        if main >= rows.len() {
            return Err(msg!("table-no-such-row", row = main + 1, rows = rows.len()));
        }

        // Over a number, `#` is the header of a column that numbers the rows.
        let cell_below = rows.get(main + 1).and_then(|row| row.first());
        let is_numbering = cell_below.and_then(Cell::number).is_some();
        let has_markers = has_marker(&rows[main]) && !is_numbering;

        let all = if has_markers {
            hash_rows_around(rows, main)
        } else {
            main..main + 1 + count_further_rows(&rows[main + 1..])
        };
        Ok(Self {
            main,
            all,
            has_markers,
        })
    }
}

/// The first candidate that is neither a title nor a row of types, or else the first candidate.
/// A `##var` row under it may take its place. `None` if the file is empty.
fn find_main_row(rows: &[Vec<Cell>], options: &ReadOptions) -> Option<usize> {
    let candidates = Candidates::among(rows)?;
    let mut indices = candidates.indices.iter().copied();
    let is_title = |row: usize| {
        candidates.is_title(row) || (!options.as_version_1 && candidates.is_short_title(row))
    };
    let is_header = |row: &usize| !is_title(*row) && !is_type_row(&rows[*row]);
    let main_row = indices.find(is_header).unwrap_or(candidates.indices[0]);
    Some(candidates.var_row_from(main_row).unwrap_or(main_row))
}

/// The rows near the top of a file, of which one is the header.
struct Candidates<'a> {
    rows: &'a [Vec<Cell>],
    /// Which of `rows` they are. There is at least one.
    indices: Vec<usize>,
    /// The most names that any of them has.
    widest: usize,
}

impl<'a> Candidates<'a> {
    fn among(rows: &'a [Vec<Cell>]) -> Option<Self> {
        // A `sep=` line only tells Excel the separator.
        let is_candidate =
            |row: &[Cell]| count_names(row) > 0 && !first_text(row).starts_with("sep=");
        let indices: Vec<usize> = (0..rows.len())
            .filter(|index| is_candidate(&rows[*index]))
            .take(MOST_CANDIDATES)
            .collect();
        let widths = indices.iter().map(|index| count_names(&rows[*index]));
        let widest = widths.max()?;
        Some(Self {
            rows,
            indices,
            widest,
        })
    }

    /// Whether the row is a title or a note above the table.
    fn is_title(&self, index: usize) -> bool {
        let row = &self.rows[index];
        let names = count_names(row);
        // One name cannot head three columns or more.
        if names == 1 && self.widest > 2 {
            return true;
        }
        // A row with a marker is meant as a header.
        // Any other is a title only if a better header follows.
        if has_marker(row) || !self.has_wider_text_below(index) {
            return false;
        }
        let is_narrow = names * 2 <= self.widest;
        let is_comment = first_text(row).starts_with("# ");
        is_narrow || is_comment || self.is_set_apart(index)
    }

    /// Whether the row is a title of a cell or two, right above a wider row of text that heads
    /// numbers.
    fn is_short_title(&self, index: usize) -> bool {
        let row = &self.rows[index];
        let names = count_names(row);
        if is_code_fence(row) {
            return true;
        }
        let [next, after_next, ..] = &self.rows[index + 1..] else {
            return false;
        };
        // A header that lacks a name has its gap elsewhere, as in the corner of a matrix.
        let has_gap = start(row) != start(next);
        let is_header = is_all_text(next) && count_names(next) > names && !is_type_row(next);
        let heads_data = !is_all_text(after_next) || is_type_row(after_next);
        // Under a true header, one row that is wider has only a stray cell.
        let is_wide = |other: &usize| *other > index + 1 && count_names(&self.rows[*other]) > names;
        let heads_wide_rows = self.indices.iter().any(is_wide);
        names <= 2 && !has_marker(row) && !has_gap && is_header && heads_data && heads_wide_rows
    }

    /// Whether some later candidate would make a better header: all text, with more names.
    fn has_wider_text_below(&self, index: usize) -> bool {
        let names = count_names(&self.rows[index]);
        self.indices.iter().any(|&other| {
            let row = &self.rows[other];
            other > index && count_names(row) > names && is_all_text(row)
        })
    }

    /// Whether a blank line follows the row, or the run of equally wide rows that it starts.
    fn is_set_apart(&self, index: usize) -> bool {
        let names = count_names(&self.rows[index]);
        let mut names_below = self.rows[index + 1..].iter().map(|row| count_names(row));
        let after_run = names_below.find(|below| *below != names);
        after_run == Some(0)
    }

    /// Luban marks with `##var` the row of the names that the game uses. That row is the better
    /// header, if it is in the run of marked rows from `header` down and names at least as many
    /// columns.
    fn var_row_from(&self, header: usize) -> Option<usize> {
        let names = count_names(&self.rows[header]);
        for &index in self.indices.iter().filter(|index| **index >= header) {
            let row = &self.rows[index];
            if !starts_with_hash(row) {
                break;
            }
            if first_text(row) == "##var" && count_names(row) >= names {
                return Some(index);
            }
        }
        None
    }
}

/// The first column in which the row has something.
fn start(row: &[Cell]) -> Option<usize> {
    row.iter().position(|cell| !cell.is_empty())
}

/// The unbroken run of marked rows that `main` is in.
fn hash_rows_around(rows: &[Vec<Cell>], main: usize) -> Range<usize> {
    let above = rows[..main]
        .iter()
        .rev()
        .take_while(|row| starts_with_hash(row));
    let below = rows[main + 1..]
        .iter()
        .take_while(|row| starts_with_hash(row));
    main - above.count()..main + 1 + below.count()
}

/// How many of the rows `below` a header without a marker are headers too.
///
/// Names, types and descriptions come in any order, but only a row of types proves that they are
/// not data.
fn count_further_rows(below: &[Vec<Cell>]) -> usize {
    let text_rows = below
        .iter()
        .take(MOST_FURTHER_ROWS)
        .take_while(|row| is_all_text(row) && count_names(row) > 0)
        .count();
    let Some(last_type_row) = below[..text_rows].iter().rposition(|row| is_type_row(row)) else {
        return 0;
    };

    // Where the data has numbers, text between it and the types can only be descriptions.
    // Where it has none, that text may be the data itself.
    let row_after_text = below.get(text_rows);
    let data_has_numbers = row_after_text.is_some_and(|row| !is_all_text(row));
    if data_has_numbers {
        text_rows
    } else {
        last_type_row + 1
    }
}
