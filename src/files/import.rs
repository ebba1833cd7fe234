//! From a file of any kind to a table with one header row.

use std::collections::HashMap;
use std::path::Path;

use super::delimited::{self, Record};
use super::encoding::{self, Decoded};
use super::layout::Layout;
use super::{decimals, disk, json, xlsx};
use crate::formula::{self, Address, Area};
use crate::grid::{Cell, Content, Grid, Scalar, field};
use crate::progress::Progress;
use crate::text::parse::DecimalMark;
use crate::text::{Message, msg};

/// What the user has said about a file. Whatever is empty is detected.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ReadOptions {
    pub encoding: String,
    pub separator: Option<char>,
    pub decimal: Option<DecimalMark>,
    /// Counted from 1.
    pub header_row: Option<usize>,
    /// Which sheet of a workbook.
    pub sheet: String,
}

/// A table as it was understood.
#[derive(Clone, Debug)]
pub(crate) struct Imported {
    /// The headers and then the data, each formula as its stored value.
    pub values: Grid<Cell>,
    /// The formulas, in the table's own addresses.
    pub formulas: Vec<(Address, String)>,
    /// The options with what was detected filled in.
    pub understood: ReadOptions,
    /// The sheets of a workbook.
    pub sheets: Vec<String>,
    pub warnings: Vec<Message>,
}

/// A file's rows as they stand, and what is needed to write it again.
pub(crate) struct Raw {
    pub rows: Vec<Vec<Cell>>,
    pub formulas: HashMap<Address, String>,
    pub merged: Vec<Area>,
    pub sheets: Vec<String>,
    pub understood: ReadOptions,
    pub warnings: Vec<Message>,
    pub kind: Document,
}

pub(crate) enum Document {
    Text(Decoded, Vec<Record>),
    Json(Decoded, serde_json::Value),
    Workbook,
}

impl Raw {
    pub(crate) fn new(rows: Vec<Vec<Cell>>, understood: ReadOptions, kind: Document) -> Self {
        Self {
            rows,
            formulas: HashMap::new(),
            merged: Vec::new(),
            sheets: Vec::new(),
            understood,
            warnings: Vec::new(),
            kind,
        }
    }

    pub(crate) fn read(
        bytes: &[u8],
        options: &ReadOptions,
        progress: &Progress,
    ) -> Result<Self, Message> {
        match bytes {
            [b'P', b'K', 3, 4, ..] => return xlsx::read(bytes, options, progress),
            [0xD0, 0xCF, 0x11, 0xE0, ..] => return Err(msg!("table-old-excel")),
            _ => {}
        }
        let decoded = encoding::decode(bytes, &options.encoding)?;
        let understood = ReadOptions {
            encoding: decoded.encoding.name().to_owned(),
            ..options.clone()
        };
        if json::is_json(&decoded.text) {
            return json::read(decoded, understood);
        }
        let separator = options
            .separator
            .unwrap_or_else(|| delimited::separator(&decoded.text));
        let records = delimited::records(&decoded.text, separator, progress)?;
        let (mark, warning) = options.decimal.map_or_else(
            || decimals::detect(&records, separator),
            |mark| Ok((mark, None)),
        )?;
        let lists = decimals::list_columns(&records);
        let cell = |(column, field): (usize, &delimited::Field)| match field.text.trim() {
            text if text.contains(',') && lists.contains(&column) && !text.starts_with('\'') => {
                Cell::text(text)
            }
            text => field::read(text, mark),
        };
        let cells = |(index, record): (usize, &Record)| {
            progress
                .report(index, records.len())
                .map_err(|_| msg!("cancelled"))?;
            Ok(record.fields.iter().enumerate().map(cell).collect())
        };
        let rows = records
            .iter()
            .enumerate()
            .map(cells)
            .collect::<Result<_, Message>>()?;
        let understood = ReadOptions {
            separator: Some(separator),
            decimal: Some(mark),
            ..understood
        };
        Ok(Self {
            warnings: warning.into_iter().collect(),
            ..Self::new(rows, understood, Document::Text(decoded, records))
        })
    }

    pub(crate) fn layout(&mut self) -> Result<Layout, Message> {
        let header = self.understood.header_row.map(|row| row.saturating_sub(1));
        let layout = match self.kind {
            Document::Json(..) => json::layout(&self.rows),
            _ => Layout::find(&self.rows, &self.merged, header, &mut self.warnings)?,
        };
        self.understood.header_row = Some(layout.header_row + 1);
        if !matches!(self.kind, Document::Text(..)) {
            self.read_numbers_stored_as_text(&layout);
        }
        Ok(layout)
    }

    /// Only in a column whose every text with a digit in it is plainly a number; beside `007`, `12` is an id too.
    fn read_numbers_stored_as_text(&mut self, layout: &Layout) {
        let needs_comma = |cell: &Cell| matches!(cell.constant(), Some(Scalar::Text(text)) if field::number(text, DecimalMark::Comma).is_some() && field::number(text, DecimalMark::Point).is_none());
        // Commas may be decimal marks or make lists, so beside them nothing is guessed unless the user has said.
        let has_commas = layout
            .data_rows
            .iter()
            .any(|row| self.rows[*row].iter().any(needs_comma));
        let Some(mark) = self
            .understood
            .decimal
            .or((!has_commas).then_some(DecimalMark::Point))
        else {
            return self.warnings.push(msg!("table-commas-in-text"));
        };
        for (&column, header) in layout.columns.iter().zip(&layout.headers) {
            let text = |row: &usize| match self.rows[*row].get(column)?.constant()? {
                Scalar::Text(text) if text.contains(char::is_numeric) => {
                    Some((*row, field::read(text, mark)))
                }
                _ => None,
            };
            let numbers: Option<Vec<_>> = layout
                .data_rows
                .iter()
                .filter_map(text)
                .map(|(row, cell)| cell.number().map(|_| (row, cell)))
                .collect();
            if let Some(numbers) = numbers.filter(|numbers| !numbers.is_empty()) {
                self.warnings
                    .push(msg!("table-numbers-as-text", column = header));
                numbers
                    .into_iter()
                    .for_each(|(row, number)| self.rows[row][column] = number);
            }
        }
    }

    pub(crate) fn values(&self, layout: &Layout) -> Grid<Cell> {
        let headers: Vec<Cell> = layout
            .headers
            .iter()
            .map(|header| Cell::text(header))
            .collect();
        let cells = |row: &usize| {
            layout
                .columns
                .iter()
                .map(|column| self.rows[*row].get(*column).cloned().unwrap_or_default())
                .collect()
        };
        std::iter::once(headers)
            .chain(layout.data_rows.iter().map(cells))
            .collect()
    }
}

/// The formula in the table's addresses, unless it reads something that the table leaves out.
fn relocated(text: &str, layout: &Layout, sheet: &str) -> Option<String> {
    let mut is_whole = true;
    let moved = formula::map_references(text, |mut reference| {
        let is_here = reference.sheet.take().is_none_or(|name| name == sheet);
        let area = reference.area();
        let ends = if reference.is_bounded() {
            [area.first, area.last]
        } else {
            [area.first, area.last].map(|at| Address {
                row: layout.header_row as u32,
                ..at
            })
        };
        let placed = layout
            .place(ends[0])
            .zip(layout.place(ends[1]))
            .filter(|_| is_here);
        is_whole &= placed.is_some();
        placed.map(|(first, last)| reference.over(Area::between(first, last)))
    });
    is_whole.then(|| moved.unwrap_or_else(|| text.to_owned()))
}

impl Imported {
    pub(crate) fn from_bytes(
        bytes: &[u8],
        options: &ReadOptions,
        progress: &Progress,
    ) -> Result<Self, Message> {
        let mut raw = Raw::read(bytes, options, progress)?;
        let layout = raw.layout()?;
        let placed = raw
            .formulas
            .iter()
            .filter_map(|(at, text)| Some((layout.place(*at).filter(|at| at.row > 0)?, text)));
        let mut placed: Vec<_> = placed
            .map(|(at, text)| (at, relocated(text, &layout, &raw.understood.sheet)))
            .collect();
        placed.sort();
        let mut imported = Self {
            values: raw.values(&layout),
            formulas: Vec::new(),
            understood: raw.understood,
            sheets: raw.sheets,
            warnings: raw.warnings,
        };
        imported.warn_of_stored_values(
            placed
                .iter()
                .filter(|(_, text)| text.is_none())
                .map(|(at, _)| *at)
                .collect(),
        );
        imported.formulas = placed
            .into_iter()
            .filter_map(|(at, text)| Some((at, text?)))
            .collect();
        Ok(imported)
    }

    pub(crate) fn warn_of_stored_values(&mut self, cells: Vec<Address>) {
        if !cells.is_empty() {
            self.warnings.push(msg!(
                "table-stored-values",
                count = cells.len(),
                cells = Message::list(cells.iter().map(|at| at.to_string().into()))
            ));
        }
    }

    /// The cells of a sheet, with the formulas in their places.
    pub(crate) fn cells(&self) -> Grid<Cell> {
        let mut cells = self.values.clone();
        self.formulas.iter().for_each(|(at, text)| {
            cells.edit(*at, |cell| {
                cell.content = Content::Formula(text.as_str().into())
            })
        });
        cells
    }

    /// Every row at the full width, the headers first.
    pub(crate) fn rows(&self) -> impl Iterator<Item = Vec<Scalar>> + Clone + '_ {
        let width = self.values.width() as usize;
        self.values.rows().map(move |cells| {
            (0..width)
                .map(|column| {
                    cells
                        .get(column)
                        .and_then(Cell::constant)
                        .cloned()
                        .unwrap_or_default()
                })
                .collect()
        })
    }
}

pub(crate) fn import(
    path: &Path,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Imported, Message> {
    Imported::from_bytes(&disk::read(path)?, options, progress)
        .map_err(|cause| msg!("file-not-opened", path = path, cause = cause))
}
