//! Reading Excel workbooks.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, Xlsx};

use super::import::{Document, Raw, ReadOptions};
use crate::formula::{Address, Area};
use crate::grid::{Cell, Format, Scalar, Style, check_size};
use crate::progress::Progress;
use crate::text::{self, Message, msg};

const MOST_UNPACKED_MEGABYTES: u64 = 512;

fn broken(error: impl ToString) -> Message {
    msg!("table-bad-workbook", error = error.to_string())
}

/// The sizes that the archive declares refuse most bombs at once; unpacking it catches one that lies.
fn check_unpacked_size(bytes: &[u8], progress: &Progress) -> Result<(), Message> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
    let (mut left, too_large) = (MOST_UNPACKED_MEGABYTES << 20, || {
        msg!(
            "table-unpacks-too-large",
            megabytes = MOST_UNPACKED_MEGABYTES
        )
    });
    for index in 0..archive.len() {
        progress
            .report(index, archive.len())
            .map_err(|_| msg!("cancelled"))?;
        let part = archive.by_index(index).map_err(broken)?;
        let size = if part.size() > left {
            part.size()
        } else {
            io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(broken)?
        };
        left = left.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

fn cell(value: &DataRef<'_>) -> Cell {
    match value {
        DataRef::Int(number) => Scalar::Number(*number as f64).into(),
        DataRef::Float(number) if number.is_finite() => Scalar::Number(*number).into(),
        DataRef::Bool(is_true) => Scalar::Bool(*is_true).into(),
        DataRef::SharedString(text) => Cell::text(text.trim()),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            Cell::text(text.trim())
        }
        // A date's serial number would pass for a stat.
        DataRef::DateTime(time) if time.is_datetime() => {
            let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
            let date = if time.as_f64() < 1.0 {
                String::new()
            } else {
                format!("{year}-{month:02}-{day:02} ")
            };
            Cell::text(
                format!("{date}{hour:02}:{minute:02}:{second:02}").trim_end_matches(" 00:00:00"),
            )
        }
        DataRef::DateTime(time) => Scalar::Number(time.as_f64()).into(),
        DataRef::Error(error) => Cell::text(&error.to_string()),
        DataRef::Float(_) | DataRef::Empty => Cell::default(),
    }
}

/// The nearest of our formats to one of Excel's.
fn format(code: &str) -> Format {
    let code = code
        .split(';')
        .next()
        .unwrap_or_default()
        .trim_end_matches([' ', '_', ')']);
    Format::from_code(code).unwrap_or(if code.ends_with('%') {
        Format::CHANCE
    } else {
        Format {
            style: Style::General,
            decimals: 0,
        }
    })
}

/// What one of Excel's formats makes of a number.
#[derive(PartialEq)]
enum Look {
    Number(Format),
    /// An id such as `007`, padded with zeros to this many digits.
    Id(usize),
}

impl Look {
    fn of(code: &str) -> Self {
        match code.len() {
            0 => Self::Number(Format::default()),
            digits @ 2..=30 if code.bytes().all(|sign| sign == b'0') => Self::Id(digits),
            _ => Self::Number(format(code)),
        }
    }

    fn apply(&self, cell: &mut Cell) {
        match (self, cell.number()) {
            (Self::Number(format), Some(_)) => cell.format = *format,
            (Self::Id(digits), Some(id)) if id >= 0.0 && id.fract() == 0.0 => {
                *cell = Cell::text(&format!("{id:0digits$}"))
            }
            _ => {}
        }
    }
}

pub(super) fn read(
    bytes: &[u8],
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Raw, Message> {
    check_unpacked_size(bytes, progress)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(broken)?;
    let sheets = workbook.sheet_names();
    let is_wanted =
        |name: &&String| options.sheet.is_empty() || text::same_name(name, &options.sheet);
    let mut first_filled = None;
    for name in sheets.iter().filter(is_wanted) {
        let mut raw = Raw::new(
            Vec::new(),
            ReadOptions {
                sheet: name.clone(),
                ..options.clone()
            },
            Document::Workbook,
        );
        read_sheet(&mut workbook, name, &mut raw, progress)?;
        // Unless a sheet is asked for, one that is empty or only a note is passed over.
        if !raw.rows.is_empty() || !options.sheet.is_empty() {
            raw.warnings.extend(
                (options.sheet.is_empty() && sheets.len() > 1)
                    .then(|| msg!("table-more-sheets", name = name, names = sheets.join(", "))),
            );
            raw.sheets.clone_from(&sheets);
            if raw.rows.iter().any(|cells| cells.len() > 1) {
                return Ok(raw);
            }
            first_filled.get_or_insert(raw);
        }
    }
    let remedy = text::remedy(&options.sheet, sheets.iter().map(String::as_str));
    first_filled.ok_or(if options.sheet.is_empty() {
        msg!("table-empty")
    } else {
        msg!("sheet-unknown", name = &options.sheet, remedy = remedy)
    })
}

fn read_sheet(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    name: &str,
    raw: &mut Raw,
    progress: &Progress,
) -> Result<(), Message> {
    let (mut reader, mut width) = (workbook.worksheet_cells_reader(name).map_err(broken)?, 0);
    let last_row = reader.dimensions().end.0 as usize;
    while let Some(read) = reader.next_cell_with_formula().map_err(broken)? {
        let (row, column, value) = (read.pos.0 as usize, read.pos.1 as usize, cell(&read.value));
        progress
            .report(row, last_row)
            .map_err(|_| msg!("cancelled"))?;
        let formula = read.formula.filter(|text| !text.is_empty()).map(|text| {
            ["_xlfn.", "_xlws.", "_xlpm."]
                .iter()
                .fold(text, |text, prefix| text.replace(prefix, ""))
        });
        if value.is_empty() && formula.is_none() {
            continue;
        }
        width = width.max(column + 1);
        check_size(raw.rows.len().max(row + 1) as u64, width as u64)?;
        raw.rows.resize(raw.rows.len().max(row + 1), Vec::new());
        let cells = &mut raw.rows[row];
        cells.resize(cells.len().max(column + 1), Cell::default());
        cells[column] = value;
        raw.formulas
            .extend(formula.map(|text| (Address::new(read.pos.0, read.pos.1), format!("={text}"))));
    }
    drop(reader);

    let mut reader = workbook.worksheet_cells_reader(name).map_err(broken)?;
    let of_style = |style: &calamine::Style| {
        Look::of(
            style
                .number_format
                .as_ref()
                .map_or("", |number| &number.format_code),
        )
    };
    let looks: Vec<Look> = reader.styles().iter().map(of_style).collect();
    let has_looks = looks
        .iter()
        .any(|look| *look != Look::Number(Format::default()));
    while has_looks && let Some((row, column, style)) = reader.next_style_id().map_err(broken)? {
        let cell = raw
            .rows
            .get_mut(row as usize)
            .and_then(|cells| cells.get_mut(column as usize));
        if let (Some(cell), Some(look)) = (cell, looks.get(style)) {
            look.apply(cell);
        }
    }
    drop(reader);

    let merged = workbook.merge_cells_by_sheet_name(name).map_err(broken)?;
    raw.merged = merged
        .iter()
        .map(|cells| {
            Area::between(
                Address::new(cells.start.0, cells.start.1),
                Address::new(cells.end.0, cells.end.1),
            )
        })
        .collect();
    Ok(())
}
