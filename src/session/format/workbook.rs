//! Reads and writes what a session remembers of a workbook.

use std::collections::HashSet;
use std::sync::Arc;

use serde::Deserialize;

use super::VERSION;
use super::error::{ReadError, Word};
use super::literal::Entries;
use super::read::{add_sheets_and_names, repeated};
use super::read_sheet::{SheetEntry, not_a};
use super::write_sheet::{path_text, write_names, write_sheet};
use super::writer::{Writer, inline_list, quoted};
use crate::formula::MOST_ROWS;
use crate::session::{LinkedWorkbook, Origins, Session, SheetLink};

pub(super) fn write_workbook(writer: &mut Writer, workbook: &LinkedWorkbook, session: &Session) {
    let links = workbook.sheets.iter().filter_map(|link| {
        let name = session.sheet(link.sheet)?.name.clone();
        let in_file = quoted(&link.name_in_file);
        let rows = origins_text(&link.rows);
        let columns = origins_text(&link.columns);
        Some((
            name,
            format!("(in_file: {in_file}, rows: {rows}, columns: {columns})"),
        ))
    });
    writer.block("(", "),", |writer| {
        writer.field("path", &path_text(&workbook.path));
        writer.map("sheets", links);
        write_names(writer, &workbook.base.names);
        let sheets = workbook.base.sheets.iter().map(Arc::as_ref);
        writer.list("imported", sheets, write_sheet);
    });
}

/// Runs such as `"1:5"` for those rows of the file, and `"+2"` for two of the user's own.
fn origins_text(origins: &Origins) -> String {
    let follows = |one: &Option<u32>, next: &Option<u32>| one.map(|one| one + 1) == *next;
    let runs = origins.by_row().chunk_by(follows).map(|run| match run[0] {
        Some(first) => format!("\"{}:{}\"", first + 1, first as usize + run.len()),
        None => format!("\"+{}\"", run.len()),
    });
    inline_list(runs)
}

#[derive(Deserialize)]
#[serde(rename = "Workbook", deny_unknown_fields)]
pub(super) struct WorkbookEntry {
    path: String,
    #[serde(default)]
    sheets: Entries<LinkEntry>,
    #[serde(default)]
    names: Entries<String>,
    #[serde(default)]
    imported: Vec<SheetEntry>,
}

#[derive(Deserialize)]
#[serde(rename = "Link", deny_unknown_fields)]
struct LinkEntry {
    in_file: Word,
    rows: Vec<Word>,
    columns: Vec<Word>,
}

impl WorkbookEntry {
    pub(super) fn into_workbook(self, session: &Session) -> Result<LinkedWorkbook, ReadError> {
        let mut base = Session::default();
        add_sheets_and_names(&mut base, self.imported, self.names, VERSION)?;

        let mut sheets: Vec<SheetLink> = Vec::new();
        for (name, link) in self.sheets {
            let sheet = session
                .sheet_named(&name)
                .map_err(|cause| name.error(cause))?;
            let in_file = base.sheet_named(&link.in_file);
            let in_file = in_file.map_err(|cause| link.in_file.error(cause))?;
            let is_taken =
                |other: &SheetLink| other.sheet == sheet.id || other.name_in_file == in_file.name;
            if session.link(sheet.id).is_some() || sheets.iter().any(is_taken) {
                return Err(repeated(&name));
            }
            sheets.push(SheetLink {
                sheet: sheet.id,
                name_in_file: in_file.name.clone(),
                rows: origins(&link.rows, in_file.cells.height())?,
                columns: origins(&link.columns, in_file.cells.width())?,
            });
        }
        Ok(LinkedWorkbook {
            path: self.path.into(),
            base: base.into(),
            sheets,
        })
    }
}

/// A row that the file lacks, or that is given a second time, is the user's own.
fn origins(runs: &[Word], count_in_file: u32) -> Result<Origins, ReadError> {
    let mut by_row = Vec::new();
    let mut seen = HashSet::new();
    for run in runs {
        let not_run = || not_a("session-not-origins", run);
        let number = |text: &str| {
            let number = text
                .parse()
                .ok()
                .filter(|number| (1..=MOST_ROWS).contains(number));
            number.ok_or_else(not_run)
        };
        if let Some(count) = run.strip_prefix('+') {
            by_row.resize(by_row.len() + number(count)? as usize, None);
        } else {
            let (first, last) = run.split_once(':').ok_or_else(not_run)?;
            for row in number(first)? - 1..number(last)? {
                by_row.push((row < count_in_file && seen.insert(row)).then_some(row));
            }
        }
        if by_row.len() > MOST_ROWS as usize {
            return Err(not_run());
        }
    }
    Ok(Origins::new(by_row))
}
