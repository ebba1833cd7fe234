//! Sheets that came from a file: refreshing them from it, and finding what to write back.

use std::path::{Path, PathBuf};

use super::{Id, Keyed, Session, Sheet};
use crate::formula::{self, Address, Direction, Splice};
use crate::tables::{Cell, Content, Format, Grid, Options, RowChange, Scalar};
use crate::text::{Message, msg};

/// The file that a sheet was imported from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Source {
    pub path: PathBuf,
    pub options: Options,
    /// The table as the file last held it, which tells the user's edits from the file's.
    pub base: Grid<Cell>,
}

/// Whose value stays where the file and the user have changed the same thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Winner {
    File,
    Sheet,
}

impl Source {
    pub(crate) fn new(path: &Path, options: Options, cells: &Grid<Cell>) -> Self {
        let bare = |cell: &Cell| Cell { content: cell.content.clone(), format: Format::default() };
        let base = cells.rows().map(|row| {
            if row.iter().all(|cell| cell.format == Format::default()) {
                row.clone()
            } else {
                row.iter().map(bare).collect()
            }
        });
        Self { path: std::path::absolute(path).unwrap_or_else(|_| path.to_owned()), options, base: base.collect() }
    }

    pub(crate) fn is_file(&self, path: &Path) -> bool {
        self.path.canonicalize().is_ok_and(|ours| path.canonicalize().is_ok_and(|theirs| ours == theirs))
    }
}

/// A cell's content as it would read at another place, so that cells of rows that have moved can be compared.
fn content_at(cells: &Grid<Cell>, from: Address, to: Address) -> Content {
    cells
        .get(from)
        .rewritten(|text| formula::copied(text, from, to))
        .map_or_else(|| cells.get(from).content.clone(), |cell| cell.content)
}

fn worded(content: &Content) -> String {
    Cell { content: content.clone(), format: Format::default() }.typed()
}

impl Session {
    /// The sheet that was imported from this sheet of this file.
    pub(crate) fn sheet_from(&self, path: &Path, options: &Options) -> Option<Id> {
        let is_from = |source: &Source| source.is_file(path) && source.options.sheet == options.sheet;
        self.sheets.iter().find(|sheet| sheet.source.as_ref().is_some_and(is_from)).map(|sheet| sheet.id)
    }

    /// Adds a file's table as a sheet, or refreshes the sheet that came from it. Gives the sheet, and any clashes.
    pub(crate) fn take_in(
        &mut self,
        path: &Path,
        options: Options,
        cells: Grid<Cell>,
        winner: Winner,
    ) -> (Id, Vec<Message>) {
        let source = Source::new(path, options, &cells);
        let Some(id) = self.sheet_from(path, &source.options) else {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let name = if source.options.sheet.is_empty() || source.options.sheet.starts_with("Sheet") {
                &*stem
            } else {
                &source.options.sheet
            };
            return (self.add_sheet(Sheet { source: Some(source.clone()), ..Sheet::new(name, cells) }), Vec::new());
        };
        let clashes = self.refresh(id, &cells, winner);
        self.edit_sheet(id, |sheet| sheet.source = Some(source));
        (id, clashes)
    }

    /// The session with a sheet holding another version of its table. Columns that the table lacks stay.
    pub(crate) fn with_table(&self, id: Id, table: &Grid<Cell>) -> Self {
        let mut session = self.clone();
        session
            .edit_sheet(id, |sheet| sheet.source = Some(Source::new(Path::new("."), Options::default(), &sheet.cells)));
        session.refresh(id, table, Winner::File);
        session
    }

    fn refresh(&mut self, id: Id, incoming: &Grid<Cell>, winner: Winner) -> Vec<Message> {
        let Some((before, source)) = self.sheet(id).and_then(|sheet| Some((sheet.clone(), sheet.source.clone()?)))
        else {
            return Vec::new();
        };
        let [base, mine, theirs] = Keyed::versions([&source.base, &before.cells, incoming]);
        let (mut cells, mut clashes) = (before.cells.clone(), Vec::new());
        let (in_base, mut in_mine) = (base.columns(&theirs.headers), mine.columns(&theirs.headers));
        // A column that the user deleted stays deleted; one that is new in the file is added.
        let new_columns = in_mine
            .iter_mut()
            .zip(&in_base)
            .zip(&theirs.headers)
            .filter(|((mine, base), _)| mine.is_none() && base.is_none());
        for (((column, _), header), next) in new_columns.zip(before.cells.width()..) {
            *column = Some(next);
            cells.edit(Address::new(0, next), |cell| *cell = Cell::text(header));
        }

        let mut next_row = mine.rows.last().map_or(1, |(_, row)| row + 1);
        for (key, their_row) in &theirs.rows {
            let (base_row, my_row) = (base.row(key), mine.row(key));
            let was = |index: usize, to| {
                base_row.zip(in_base[index]).map(|(row, column)| content_at(base.cells, Address::new(row, column), to))
            };
            let is = |index: usize, to| content_at(incoming, Address::new(*their_row, index as u32), to);
            if my_row.is_none() && base_row.is_some() {
                let at = |index| Address::new(*their_row, index as u32);
                let is_changed = (0..in_base.len())
                    .any(|index| was(index, at(index)).is_some_and(|was| was != is(index, at(index))));
                clashes.extend(is_changed.then(|| msg!("clash-row-deleted-here", row = &key.0)));
                if !is_changed || winner == Winner::Sheet {
                    continue;
                }
            }
            let row = my_row.unwrap_or(next_row);
            next_row += u32::from(my_row.is_none());
            let above = cells.row(row - 1).to_vec();
            cells.edit_row(
                row,
                in_mine.iter().flatten().max().map_or(0, |last| last + 1).max(above.len() as u32),
                |cells| {
                    // A new row takes the formulas of the user's own columns from the row above.
                    for (column, cell) in (0..).zip(&above).filter(|(column, cell)| {
                        my_row.is_none() && cell.formula().is_some() && !in_mine.contains(&Some(*column))
                    }) {
                        let (from, to) = (Address::new(row - 1, column), Address::new(row, column));
                        cells[column as usize] =
                            cell.rewritten(|text| formula::copied(text, from, to)).unwrap_or_else(|| cell.clone());
                    }
                    for (index, column) in
                        in_mine.iter().enumerate().filter_map(|(index, column)| Some((index, (*column)?)))
                    {
                        let (at, cell) = (Address::new(row, column), &mut cells[column as usize]);
                        let (was, is) =
                            (was(index, at).filter(|_| my_row.is_some()).unwrap_or_default(), is(index, at));
                        if is == was || is == cell.content {
                            continue;
                        }
                        if cell.content != was {
                            let header = &theirs.headers[index];
                            clashes.push(msg!(
                                "clash-cell",
                                row = &key.0,
                                column = header,
                                mine = worded(&cell.content),
                                theirs = worded(&is)
                            ));
                        }
                        if cell.content == was || winner == Winner::File {
                            cell.overwrite(Cell {
                                content: is,
                                format: incoming.get(Address::new(*their_row, index as u32)).format,
                            });
                        }
                    }
                },
            );
        }

        let mut gone = Vec::new();
        let shared: Vec<(u32, u32)> =
            (0..).zip(mine.columns(&base.headers)).filter_map(|(in_base, in_mine)| Some((in_base, in_mine?))).collect();
        for (key, row, base_row) in mine
            .rows
            .iter()
            .filter(|(key, _)| theirs.row(key).is_none())
            .filter_map(|(key, row)| Some((key, *row, base.row(key)?)))
        {
            let differs = |&(in_base, in_mine): &(u32, u32)| {
                let at = Address::new(row, in_mine);
                content_at(base.cells, Address::new(base_row, in_base), at) != mine.cells.get(at).content
            };
            let is_own_value = |(column, cell): (u32, &Cell)| {
                !cell.is_empty() && cell.formula().is_none() && shared.iter().all(|(_, in_mine)| *in_mine != column)
            };
            let is_edited = shared.iter().any(differs) || (0..).zip(mine.cells.row(row)).any(is_own_value);
            clashes.extend(is_edited.then(|| msg!("clash-row-deleted-there", row = &key.0)));
            gone.extend((!is_edited || winner == Winner::File).then_some(row));
        }
        self.edit_sheet(id, |sheet| sheet.cells = cells);
        for run in gone.chunk_by(|a, b| a + 1 == *b).rev() {
            self.splice(id, Splice { direction: Direction::Rows, at: run[0], change: -(run.len() as i64) });
        }
        clashes
    }
}

impl Sheet {
    /// How the file's table must change to hold this sheet's values. The user's own columns are not its business.
    pub(crate) fn changes_to(&self, source: &Source, value: impl Fn(Address) -> Scalar) -> Vec<RowChange> {
        let [base, mine] = Keyed::versions([&source.base, &self.cells]);
        let columns = mine.columns(&base.headers);
        let mut changes: Vec<_> = base
            .rows
            .iter()
            .filter(|(key, _)| mine.row(key).is_none())
            .map(|(_, row)| RowChange::Removed(*row))
            .collect();
        for (key, row) in &mine.rows {
            let values = columns.iter().map(|column| column.map(|column| value(Address::new(*row, column))));
            let Some(base_row) = base.row(key) else {
                changes.push(RowChange::Added(values.map(Option::unwrap_or_default).collect()));
                continue;
            };
            let is_new = |(column, value): &(u32, Scalar)| {
                base.cells.get(Address::new(base_row, *column)).constant() != Some(value)
            };
            let edits: Vec<_> =
                (0..).zip(values).filter_map(|(column, value)| Some((column, value?))).filter(is_new).collect();
            changes.extend((!edits.is_empty()).then_some(RowChange::Edited(base_row, edits)));
        }
        changes
    }
}
