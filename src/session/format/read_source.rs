//! Reads what a sheet of a session file remembers of the file that it came from.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};

use serde::Deserialize;

use super::error::ReadError;
use super::literal::{Entries, Row};
use super::read_sheet::column;
use crate::files::ReadOptions;
use crate::formula::Address;
use crate::grid::{Cell, Grid};
use crate::session::{Origins, Source, TableVersion, match_single_rows};
use crate::text::parse::DecimalMark;

#[derive(Deserialize)]
#[serde(rename = "Source", deny_unknown_fields)]
pub(super) struct SourceEntry {
    path: String,
    #[serde(default)]
    sheet: String,
    #[serde(default)]
    encoding: String,
    #[serde(default)]
    assumed_encoding: String,
    separator: Option<char>,
    decimal: Option<DecimalMark>,
    header_row: Option<usize>,
    #[serde(default)]
    flatten: bool,
    #[serde(default)]
    as_version_1: bool,
    #[serde(default)]
    renamed: Entries<String>,
    #[serde(default)]
    imported: Vec<Row>,
}

impl SourceEntry {
    /// `cells` and `sheet_ids` are the sheet's own rows, and their ids.
    pub(super) fn into_source(
        self,
        cells: &Grid<Cell>,
        sheet_ids: &[Option<u32>],
        version: u64,
    ) -> Result<Source, ReadError> {
        let mut base_ids: Vec<Option<u32>> = self.imported.iter().map(|row| row.id).collect();
        let base = Row::into_grid(self.imported);
        base_ids.truncate(base.height() as usize);

        // Version 1 gave rows no ids.
        let mut renamed = BTreeMap::new();
        let origins = if base_ids.iter().all(Option::is_none) {
            renamed = guess_renamed(cells, &base);
            guess_origins(cells, &base, &renamed)
        } else {
            origins_by_id(sheet_ids, &base_ids)
        };
        let mut source = Source {
            path: self.path.into(),
            options: ReadOptions {
                encoding: self.encoding,
                separator: self.separator,
                decimal: self.decimal,
                header_row: self.header_row,
                sheet: self.sheet,
                flatten: self.flatten,
                as_version_1: self.as_version_1 || version <= 1,
            },
            assumed_encoding: self.assumed_encoding,
            base,
            row_ids: unique_ids(&base_ids).into(),
            origins,
            renamed,
        };
        for (letters, in_file) in self.renamed {
            source.renamed.insert(column(&letters)?, in_file);
        }
        Ok(source)
    }
}

/// The columns that have another header than the base has there, but mostly the same values.
fn guess_renamed(cells: &Grid<Cell>, base: &Grid<Cell>) -> BTreeMap<u32, String> {
    let sheet = TableVersion::new(cells);
    let base = TableVersion::new(base);
    let values = |table: &TableVersion<'_>, column: u32| -> HashSet<String> {
        let cells = table
            .rows
            .iter()
            .map(|row| table.cells.get(Address::new(*row, column)));
        cells.map(Cell::typed).collect()
    };

    let mut renamed = BTreeMap::new();
    let places = base
        .columns_in(&sheet)
        .into_iter()
        .zip(sheet.columns_in(&base));
    for (column, places) in (0..).zip(places) {
        if places != (None, None) {
            continue;
        }
        let imported = values(&base, column);
        if values(&sheet, column).intersection(&imported).count() * 2 > imported.len() {
            renamed.insert(column, base.headers[column as usize].clone());
        }
    }
    renamed
}

fn guess_origins(
    cells: &Grid<Cell>,
    base: &Grid<Cell>,
    renamed: &BTreeMap<u32, String>,
) -> Origins {
    let mut sheet = TableVersion::new(cells);
    for (column, in_file) in renamed {
        sheet.headers[*column as usize].clone_from(in_file);
    }

    let mut by_row = vec![None; cells.height().max(1) as usize];
    by_row[0] = (base.height() > 0).then_some(0);
    for pair in match_single_rows(&TableVersion::new(base), &sheet) {
        by_row[pair.new as usize] = Some(pair.old);
    }
    Origins::new(by_row)
}

/// A merge in Git may leave two rows with one id. They are then linked in order, and a copy that
/// is left over is the user's own row.
fn origins_by_id(sheet_ids: &[Option<u32>], base_ids: &[Option<u32>]) -> Origins {
    let mut base_rows = HashMap::<u32, VecDeque<u32>>::new();
    for (row, id) in (0..).zip(base_ids) {
        if let Some(id) = id {
            base_rows.entry(*id).or_default().push_back(row);
        }
    }
    let origin = |id: &Option<u32>| base_rows.get_mut(&(*id)?)?.pop_front();
    Origins::new(sheet_ids.iter().map(origin).collect())
}

/// A row whose id is missing or taken gets the least that is free.
fn unique_ids(written: &[Option<u32>]) -> Vec<u32> {
    let mut unclaimed: HashSet<u32> = written.iter().flatten().copied().collect();
    let in_use = unclaimed.clone();
    let mut free = (0..).filter(|id| !in_use.contains(id));
    let id = |written: &Option<u32>| {
        let own = written.filter(|id| unclaimed.remove(id));
        own.or_else(|| free.next()).unwrap_or_default()
    };
    written.iter().map(id).collect()
}
