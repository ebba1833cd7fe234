//! Sheets as files for other programs, and back into the files that they came from.

use std::path::{Path, PathBuf};

use crate::evaluate::{self, SheetValues, Values};
use crate::files::export::{Outgoing, OutgoingSheet};
use crate::files::{disk, export};
use crate::formula::{self, Address, Kind};
use crate::grid::Scalar;
use crate::progress::Progress;
use crate::session::{Id, Session, Source};
use crate::text::{Message, msg};

/// Whether Excel would get the same from the formula. It lacks our models, and writes spills and `LET` in its own way.
fn is_for_excel(values: SheetValues<'_>, at: Address, text: &str) -> bool {
    let is_spilled =
        |at: Address| values.sheet.cells.get(at).is_empty() && *values.get(at) != Scalar::Empty;
    let spills = is_spilled(Address {
        row: at.row + 1,
        ..at
    }) || is_spilled(Address {
        column: at.column + 1,
        ..at
    });
    let binds = formula::tokens(text).any(|token| {
        token.kind == Kind::Function
            && ["LET", "LAMBDA"].contains(&token.text.to_uppercase().as_str())
    });
    !(evaluate::calls_model(text) || spills || binds || matches!(values.get(at), Scalar::Error(_)))
}

fn outgoing(values: SheetValues<'_>) -> OutgoingSheet {
    let sheet = values.sheet;
    let cell = |at: Address| {
        let formula = sheet
            .cells
            .get(at)
            .formula()
            .filter(|text| is_for_excel(values, at, text));
        let capitals = |text: &str| {
            formula::rewrite(text, |token| {
                (token.kind == Kind::Function).then(|| token.text.to_uppercase())
            })
        };
        let formula = formula.map(|text| capitals(text).unwrap_or_else(|| text.to_owned()));
        Outgoing {
            value: values.get(at).clone(),
            formula,
            format: sheet.cells.get(at).format,
        }
    };
    let width = values.width();
    let cells = (0..values.height())
        .map(|row| {
            (0..width)
                .map(|column| cell(Address::new(row, column)))
                .collect::<Vec<_>>()
        })
        .collect();
    OutgoingSheet {
        name: sheet.name.clone(),
        cells,
        widths: sheet.widths.clone(),
        frozen: (sheet.freezes_row.into(), sheet.freezes_column.into()),
    }
}

/// Writes every sheet to an xlsx file, or one to a CSV or JSON file: `only`, or else the first.
pub(crate) fn export(
    session: &Session,
    values: &Values,
    only: Option<Id>,
    path: &Path,
) -> Result<(), Message> {
    let chosen = || {
        session
            .sheets
            .iter()
            .filter(|sheet| only.is_none_or(|id| id == sheet.id))
            .map(|sheet| outgoing(values.of(sheet)))
    };
    let first = || chosen().next().ok_or_else(|| msg!("export-no-sheets"));
    let bytes = match path
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
        .as_str()
    {
        "csv" => export::csv(&first()?.cells),
        "json" => export::json(&first()?.cells),
        "xlsx" => {
            let sheets: Vec<_> = session
                .sheets
                .iter()
                .map(|sheet| outgoing(values.of(sheet)))
                .collect();
            let names = session
                .names
                .iter()
                .filter(|(_, text)| session.locate(text).is_some());
            first().and_then(|_| {
                export::xlsx(
                    &sheets,
                    &names
                        .map(|(name, text)| (name.clone(), text.to_string()))
                        .collect::<Vec<_>>(),
                )
            })?
        }
        _ => return Err(msg!("export-unknown-kind", path = path)),
    };
    disk::write(path, &bytes)
}

/// What writing a sheet back did.
pub(crate) struct WrittenBack {
    pub news: Message,
    /// The file as it now is, where it is the source that was written.
    pub source: Option<Source>,
}

/// Writes a sheet in the layout of its source: over that file, or else to `to`.
pub(crate) fn write_back(
    values: SheetValues<'_>,
    to: Option<&Path>,
) -> Result<WrittenBack, Message> {
    let sheet = values.sheet;
    let source = sheet
        .source
        .as_ref()
        .ok_or_else(|| msg!("write-back-no-source", sheet = &sheet.name))?;
    let changes = sheet.changes_to(source, |at| values.get(at).clone());
    let error_at = values.computed.cells().find(|(at, value)| {
        matches!(value, Scalar::Error(_))
            && source.base.row(0).contains(&crate::grid::Cell::text(
                &sheet.label(Address { row: 0, ..*at }),
            ))
    });
    if let Some((at, _)) = error_at {
        return Err(msg!("write-back-error-cell", cell = at.to_string()));
    }
    let (count, not_saved) = (changes.len(), |cause| {
        msg!(
            "file-not-saved",
            path = source.path.as_path(),
            cause = cause
        )
    });
    let original = disk::read(&source.path)?;
    let (bytes, is_bare_copy) =
        crate::files::write_back(&original, &source.options, &source.base, changes)
            .map_err(not_saved)?;
    let beside = |name: &str| PathBuf::from(format!("{name}.xlsx"));
    let copy = || {
        beside(&crate::text::unused_name(
            &format!("{} copy", source.path.with_extension("").display()),
            |name| beside(name).exists(),
        ))
    };
    let path = to
        .filter(|to| !source.is_file(to))
        .map(Path::to_owned)
        .unwrap_or_else(|| {
            if is_bare_copy {
                copy()
            } else {
                source.path.clone()
            }
        });
    // Read back before writing, so that a failure leaves the file as it was.
    let next = source
        .is_file(&path)
        .then(|| source_after(source, &original, &bytes))
        .transpose()
        .map_err(not_saved)?;
    disk::write(&path, &bytes)?;
    let mut news = msg!(
        if is_bare_copy {
            "write-back-copied"
        } else {
            "write-back-done"
        },
        path = path.as_path(),
        rows = count
    );
    let [base, mine] = crate::session::Keyed::versions([&source.base, &sheet.cells]);
    let left: Vec<Message> = base
        .headers
        .iter()
        .filter(|header| mine.column(header).is_none())
        .map(Message::from)
        .collect();
    if !left.is_empty() {
        news = msg!(
            "write-back-columns-left",
            news = news,
            columns = Message::list(left)
        );
    }
    Ok(WrittenBack { news, source: next })
}

/// The source, once its file has changed from `original` to `written`.
fn source_after(source: &Source, original: &[u8], written: &[u8]) -> Result<Source, Message> {
    let read = |bytes, options: &crate::files::Options| {
        crate::files::Imported::from_bytes(bytes, options, &Progress::default())
    };
    let mut options = source.options.clone();
    let decimal = read(original, &options)?.understood.decimal;
    // A new 2.125 can make the decimal mark a guess, so the one that it was written with is remembered.
    let table = match read(written, &options) {
        Ok(table) if table.understood.decimal == decimal => table,
        _ => {
            options.decimal = decimal;
            read(written, &options)?
        }
    };
    Ok(Source::new(&source.path, options, &table.cells()))
}
