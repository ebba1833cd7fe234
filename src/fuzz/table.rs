//! Writing an edit back into any table file, and finding it there again.

use encoding_rs::Encoding;

use crate::files::delimited::decimals::is_plainly_a_list;
use crate::files::delimited::{DelimitedFile, Field, quoted_if_needed};
use crate::files::{Imported, Layout, Original, RawTable, ReadOptions};
use crate::formula::Address;
use crate::grid::{Scalar, field};
use crate::progress::Progress;
use crate::sync::patch::{CellEdit, RowChange, patch};
use crate::text::parse::DecimalMark;
use crate::text::{Message, msg};

/// Goes into the first cell of the first data row. It needs the file's decimal mark.
const EDITED_NUMBER: f64 = 7.5;

/// Goes into the first cell of a new last row. It needs a guard, and in most files quotes too.
const ADDED_TEXT: &str = "=a,\"b";

/// How far an input got, so that a test can tell that it reached the check that it was made for.
#[derive(Debug, PartialEq)]
pub(super) enum Reached {
    NoTable,
    NoCellToEdit,
    Refused,
    Exempt(Limit),
    ReadBack,
}

/// The files in which an edit is known not to read back as it was made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Limit {
    /// A new value keeps the white space around the field that it is modelled on, but quotes are
    /// recognised only among plain spaces. Beside a tab, say, they are read as part of the text.
    QuotesBesideOtherSpace,
    /// A field above the edit opens a quote, and is plain text only because the next quote does not
    /// end a field. If the edit takes that next quote away, a later one may close it.
    UnclosedQuoteAbove,
    /// A `sep=` line may name any character, even one that quotes, guards or pads a field, or ends
    /// a line.
    ReservedSeparator,
    /// In a column of lists such as `1,2,3`, a number with a decimal comma is read as a list.
    /// And an edit that takes away the only such list makes a number of `100,200`.
    ColumnOfLists,
    /// A number under a `#` header makes that a column of row numbers, so rows that start with `#`
    /// become data.
    MarkerOverNumber,
}

pub(super) fn check(bytes: &[u8]) -> Reached {
    let Some(file) = TableFile::read(bytes) else {
        return Reached::NoTable;
    };
    assert!(file.table.formulas.is_empty());
    assert_eq!(file.write_back(Vec::new()), Ok(bytes.to_vec()));

    if file.table.values.get(Address::new(1, 0)).is_empty() {
        return Reached::NoCellToEdit;
    }
    let written = match file.write_edits() {
        Ok(written) => written,
        Err(error) => {
            assert!(file.is_legitimate(&error), "refused with {error:?}");
            return Reached::Refused;
        }
    };
    if let Some(limit) = file.limit() {
        return Reached::Exempt(limit);
    }

    let text = String::from_utf8_lossy(&written);
    let expected = Ok(file.expected_rows());
    assert_eq!(file.read_back(&written), expected, "wrote {text:?}");
    Reached::ReadBack
}

/// A file that holds a table.
pub(super) struct TableFile<'a> {
    bytes: &'a [u8],
    table: Imported,
    raw: RawTable,
    layout: Layout,
}

impl<'a> TableFile<'a> {
    pub(super) fn read(bytes: &'a [u8]) -> Option<Self> {
        // A workbook is parsed by other crates.
        if bytes.starts_with(b"PK") {
            return None;
        }
        let options = ReadOptions::default();
        let progress = Progress::default();
        let table = Imported::from_bytes(bytes, &options, &progress).ok()?;
        let mut raw = RawTable::read(bytes, &options, &progress).ok()?;
        let layout = raw.settle_layout().ok()?;
        Some(Self {
            bytes,
            table,
            raw,
            layout,
        })
    }

    fn write_back(&self, changes: Vec<RowChange>) -> Result<Vec<u8>, Message> {
        let table = &self.table;
        let patched = patch(self.bytes, &table.understood, &table.values, changes)?;
        Ok(patched.bytes)
    }

    pub(super) fn write_edits(&self) -> Result<Vec<u8>, Message> {
        let edits = vec![CellEdit {
            column: 0,
            value: Scalar::Number(EDITED_NUMBER),
        }];
        let values = vec![Scalar::Text(ADDED_TEXT.into())];
        self.write_back(vec![
            RowChange::Edited { row: 1, edits },
            RowChange::Added { values },
        ])
    }

    /// Our edits are ASCII, so there is one reason to refuse them: the file itself has a character
    /// that its encoding cannot write. Either the encoding can only read it, or JSON had it as an
    /// escape such as `\u5251`, which write-back does not keep.
    fn is_legitimate(&self, error: &Message) -> bool {
        let text = match &self.raw.original {
            Original::Delimited(file) => file.decoded.text.clone(),
            Original::Json(file) => file.document.to_string(),
            Original::Workbook => return false,
        };
        let name = &self.table.understood.encoding;
        let Some(encoding) = Encoding::for_label(name.as_bytes()) else {
            return false;
        };
        text.chars().map(String::from).any(|character| {
            let (_, _, is_lost) = encoding.encode(&character);
            is_lost && *error == msg!("encoding-lacks", encoding = name, character = character)
        })
    }

    pub(super) fn expected_rows(&self) -> Vec<Vec<Scalar>> {
        let mut rows = self.comparable_rows(&self.table);
        rows[1][0] = Scalar::Number(EDITED_NUMBER);

        let mut added = vec![Scalar::Empty; rows[0].len()];
        added[0] = Scalar::Text(ADDED_TEXT.into());
        rows.push(added);
        rows
    }

    /// Reads as the original was understood, since an edit may sway any guess.
    pub(super) fn read_back(&self, written: &[u8]) -> Result<Vec<Vec<Scalar>>, Message> {
        let table = Imported::from_bytes(written, &self.table.understood, &Progress::default())?;
        Ok(self.comparable_rows(&table))
    }

    /// In JSON, `"12"` counts as 12 here. A number goes back into a string as a string, and whether
    /// that is read as a number depends on the other strings, which the edit changes.
    fn comparable_rows(&self, table: &Imported) -> Vec<Vec<Scalar>> {
        let mut rows: Vec<_> = table.rows().collect();
        if !matches!(self.raw.original, Original::Json(_)) {
            return rows;
        }
        for value in rows.iter_mut().skip(1).flatten() {
            if let Scalar::Text(text) = value
                && let Some(number) = field::read(text, DecimalMark::Point).number()
            {
                *value = Scalar::Number(number);
            }
        }
        rows
    }

    fn limit(&self) -> Option<Limit> {
        let Original::Delimited(file) = &self.raw.original else {
            return None;
        };
        let column = self.layout.columns[0];
        let field_in = |row: &usize| file.records[*row].fields.get(column);
        let edited = field_in(self.layout.data_rows.first()?)?;
        let above_added = field_in(self.layout.data_rows.last()?);

        if ['"', '\'', ' ', '\r'].contains(&file.separator) {
            Some(Limit::ReservedSeparator)
        } else if puts_quotes_beside_other_space(file, edited, above_added) {
            Some(Limit::QuotesBesideOtherSpace)
        } else if takes_quote_from_unclosed_field(file, edited) {
            Some(Limit::UnclosedQuoteAbove)
        } else if disturbs_column_of_lists(file, column, edited) {
            Some(Limit::ColumnOfLists)
        } else if self.puts_number_under_marker() {
            Some(Limit::MarkerOverNumber)
        } else {
            None
        }
    }

    fn puts_number_under_marker(&self) -> bool {
        let header = self.layout.header_row;
        let rows = &self.raw.rows;
        let is_marked = |row: usize| {
            let first = rows[row].first();
            first.is_some_and(|cell| cell.typed().starts_with('#'))
        };
        let is_under_header = self.layout.data_rows[0] == header + 1 && self.layout.columns[0] == 0;

        is_under_header
            && is_marked(header)
            && rows[header + 1][0].number().is_none()
            && (0..rows.len()).any(|row| row != header && is_marked(row))
    }
}

fn puts_quotes_beside_other_space(
    file: &DelimitedFile,
    edited: &Field,
    above_added: Option<&Field>,
) -> bool {
    let gets_such_quotes = |old: &Field, new: &str| {
        let spelling = file.spelling(old);
        let is_quoted =
            spelling.trim().starts_with('"') || quoted_if_needed(new, file.separator) != new;
        is_quoted && spelling.trim() != spelling.trim_matches(' ')
    };
    let number = match file.mark {
        DecimalMark::Point => EDITED_NUMBER.to_string(),
        DecimalMark::Comma => EDITED_NUMBER.to_string().replace('.', ","),
    };
    gets_such_quotes(edited, &number)
        || above_added.is_some_and(|above| gets_such_quotes(above, &field::guarded(ADDED_TEXT)))
}

fn takes_quote_from_unclosed_field(file: &DelimitedFile, edited: &Field) -> bool {
    let is_unclosed = |field: &Field| {
        let is_bare = file.spelling(field) == field.text;
        is_bare && field.text.trim_start_matches(' ').starts_with('"')
    };
    let fields = file.records.iter().flat_map(|record| &record.fields);
    let mut above = fields.take_while(|field| field.span.start < edited.span.start);
    file.spelling(edited).contains('"') && above.any(is_unclosed)
}

fn disturbs_column_of_lists(file: &DelimitedFile, column: usize, edited: &Field) -> bool {
    let records = file.records.iter();
    let fields = records.filter_map(|record| record.fields.get(column));
    let lists = fields
        .filter(|field| is_plainly_a_list(&field.text))
        .count();
    match file.mark {
        DecimalMark::Comma => lists > 0,
        DecimalMark::Point => lists == 1 && is_plainly_a_list(&edited.text),
    }
}
