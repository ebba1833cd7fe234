//! Putting edited values back into the file that they came from, and changing nothing else in it.

use std::collections::BTreeMap;

use crate::files::delimited::Record;
use crate::files::export::{Outgoing, OutgoingSheet};
use crate::files::import::{Document, Raw, ReadOptions};
use crate::files::layout::Layout;
use crate::files::{delimited, export, json};
use crate::grid::{Cell, Format, Grid, Scalar, field};
use crate::progress::Progress;
use crate::text::parse::DecimalMark;
use crate::text::{Message, msg};

/// What becomes of a row of the table, whose rows count from 1 and whose columns from 0.
#[derive(Debug)]
pub(crate) enum RowChange {
    Edited(u32, Vec<(u32, Scalar)>),
    Removed(u32),
    Added(Vec<Scalar>),
}

/// The changes in the file's own rows and columns.
#[derive(Default)]
struct Patch {
    /// `None` removes the row.
    rows: BTreeMap<usize, Option<BTreeMap<usize, Scalar>>>,
    added: Vec<BTreeMap<usize, Scalar>>,
}

impl Patch {
    fn new(changes: Vec<RowChange>, layout: &Layout) -> Self {
        let mut patch = Self::default();
        for change in changes {
            match change {
                RowChange::Removed(row) => {
                    _ = patch.rows.insert(layout.data_rows[row as usize - 1], None)
                }
                RowChange::Edited(row, cells) => {
                    let cells = cells
                        .into_iter()
                        .map(|(column, value)| (layout.columns[column as usize], value));
                    patch
                        .rows
                        .insert(layout.data_rows[row as usize - 1], Some(cells.collect()));
                }
                RowChange::Added(values) => patch
                    .added
                    .push(layout.columns.iter().copied().zip(values).collect()),
            }
        }
        patch
    }
}

/// The file with the changes made, and whether that is a bare copy, which has lost the file's formatting.
///
/// `base` is the table that the changes were made to; a file that no longer holds it is refused.
pub(crate) fn patch(
    bytes: &[u8],
    options: &ReadOptions,
    base: &Grid<Cell>,
    changes: Vec<RowChange>,
) -> Result<(Vec<u8>, bool), Message> {
    let mut raw = Raw::read(bytes, options, &Progress::default())?;
    let layout = raw.layout()?;
    let values = raw.values(&layout);
    // Formats are not kept in the base, and its formulas stand for values that the file has stored.
    if values.changed_cells(base).any(|at| {
        base.get(at).formula().is_none() && values.get(at).content != base.get(at).content
    }) {
        return Err(msg!("write-back-file-changed"));
    }
    let is_unchanged = changes.is_empty();
    let patch = Patch::new(changes, &layout);
    Ok(match &mut raw.kind {
        Document::Workbook => (workbook(&raw, patch)?, true),
        _ if is_unchanged => (bytes.to_vec(), false),
        Document::Json(decoded, document) => {
            let keyed = |cells: BTreeMap<usize, Scalar>| {
                cells
                    .into_iter()
                    .map(|(column, value)| (layout.headers[column].clone(), json::value(&value)))
            };
            let records = json::records(document).ok_or_else(|| msg!("table-not-records"))?;
            for (row, cells) in patch.rows.into_iter().rev() {
                match (cells, records[row - 1].as_object_mut()) {
                    (Some(cells), Some(record)) => keyed(cells).for_each(|(key, value)| {
                        json::replace(record.entry(key).or_insert(serde_json::Value::Null), value)
                    }),
                    _ => _ = records.remove(row - 1),
                }
            }
            records.extend(
                patch
                    .added
                    .into_iter()
                    .map(|cells| serde_json::Value::Object(keyed(cells).collect())),
            );
            (decoded.encode(&format!("{document:#}\n"))?, false)
        }
        Document::Text(decoded, records) => (
            decoded.encode(&text(
                &decoded.text,
                records,
                &raw.understood,
                &layout,
                patch,
            ))?,
            false,
        ),
    })
}

fn text(
    original: &str,
    records: &[Record],
    options: &ReadOptions,
    layout: &Layout,
    patch: Patch,
) -> String {
    let (separator, mark) = (
        options.separator.unwrap_or(','),
        options.decimal.unwrap_or_default(),
    );
    // A value is spelt as the field that it replaces was: as a percentage, in quotes, among spaces.
    let spelt = |value: &Scalar, old: Option<&delimited::Field>| {
        let (raw, format) = old.map_or(("", Format::default()), |old| {
            (
                &original[old.span.clone()],
                field::read(&old.text, mark).format,
            )
        });
        let mut field = match value {
            // Where the file itself writes "+3 spearmen" bare, the game would take a guard for part of the text.
            Scalar::Text(text)
                if old.is_some_and(|old| field::starts_alike(&old.text, text, mark)) =>
            {
                text.to_string()
            }
            _ => field::write(value, format),
        };
        if mark == DecimalMark::Comma && value.number().is_some() {
            field = field.replace('.', ",");
        }
        let field = if raw.trim().starts_with('"') {
            crate::formula::quoted(&field)
        } else {
            delimited::written(&field, separator)
        };
        let lead = raw.len() - raw.trim_start().len();
        format!(
            "{}{field}{}",
            &raw[..lead],
            &raw[raw.trim_end().len().max(lead)..]
        )
    };
    let ending_of = |record: &Record| {
        &original[record
            .fields
            .last()
            .map_or(record.span.start, |last| last.span.end)..record.span.end]
    };
    let line = |record: &Record, cells: &BTreeMap<usize, Scalar>, keeps_others: bool| {
        let field = |column: usize| match (cells.get(&column), record.fields.get(column)) {
            (Some(value), old) => spelt(value, old),
            (None, old) => old
                .filter(|_| keeps_others)
                .map_or("", |old| &original[old.span.clone()])
                .to_owned(),
        };
        (0..record
            .fields
            .len()
            .max(cells.keys().last().map_or(0, |last| last + 1)))
            .map(field)
            .collect::<Vec<_>>()
            .join(&separator.to_string())
    };
    let newline = records
        .iter()
        .map(ending_of)
        .find(|ending| !ending.is_empty())
        .unwrap_or("\n");
    let last_row = layout
        .data_rows
        .last()
        .copied()
        .unwrap_or(records.len() - 1);
    let mut text = String::new();
    for (row, record) in records.iter().enumerate() {
        match patch.rows.get(&row) {
            None => text += &original[record.span.clone()],
            Some(Some(cells)) => text += &(line(record, cells, true) + ending_of(record)),
            Some(None) => {}
        }
        for cells in patch.added.iter().filter(|_| row == last_row) {
            text += if text.ends_with(['\n', '\r']) {
                ""
            } else {
                newline
            };
            text += &(line(record, cells, false) + ending_of(record));
        }
    }
    text
}

/// The sheet's rows as values, header rows and all.
fn workbook(raw: &Raw, patch: Patch) -> Result<Vec<u8>, Message> {
    let outgoing = |cells: &[Cell], changed: Option<&BTreeMap<usize, Scalar>>| -> Vec<Outgoing> {
        let cell = |column: usize| {
            let old = cells.get(column).cloned().unwrap_or_default();
            let value = changed
                .and_then(|changed| changed.get(&column))
                .or(old.constant())
                .cloned()
                .unwrap_or_default();
            Outgoing {
                value,
                formula: None,
                format: old.format,
            }
        };
        (0..cells.len().max(
            changed
                .and_then(|changed| changed.keys().last())
                .map_or(0, |last| last + 1),
        ))
            .map(cell)
            .collect()
    };
    let kept = raw
        .rows
        .iter()
        .enumerate()
        .filter_map(|(row, cells)| match patch.rows.get(&row) {
            Some(None) => None,
            changed => Some(outgoing(cells, changed.and_then(Option::as_ref))),
        });
    let cells = kept
        .chain(patch.added.iter().map(|cells| outgoing(&[], Some(cells))))
        .collect();
    export::xlsx(
        &[OutgoingSheet {
            name: raw.understood.sheet.clone(),
            cells,
            ..OutgoingSheet::default()
        }],
        &[],
    )
}
