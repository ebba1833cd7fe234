//! Opening, refreshing and saving back, through real files. What is written is read by calamine,
//! which shares no code with our reader.

mod damaged;
mod export;
mod open;
mod random;
mod refresh;
mod samples;
mod write_back;

use std::fs;
use std::io::Cursor;
use std::path::PathBuf;

use calamine::{Data, Reader, Xlsx};
use tempfile::TempDir;

use super::{IncomingWorkbook, OpenedWorkbook};
use crate::evaluate::Evaluator;
use crate::formula::{Address, Area, Direction, Splice};
use crate::grid::{Cell, Scalar, Style};
use crate::progress::Progress;
use crate::session::{Id, Session, SortOrder};
use crate::sync::{Destination, Winner, WriteBack};
use crate::text::Message;

/// A workbook's file, and a session that has opened it.
struct Game {
    folder: TempDir,
    session: Session,
    /// What was said when it was last read.
    summary: String,
}

impl Game {
    fn open(bytes: &[u8]) -> Self {
        let mut game = Self {
            folder: tempfile::tempdir().unwrap(),
            session: Session::default(),
            summary: String::new(),
        };
        game.refresh_from(bytes, Winner::File);
        game
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join("game.xlsx")
    }

    fn bytes(&self) -> Vec<u8> {
        fs::read(self.path()).unwrap()
    }

    /// Changes the file, and refreshes. Gives the clashes and then the notes.
    fn refresh_from(&mut self, bytes: &[u8], winner: Winner) -> String {
        fs::write(self.path(), bytes).unwrap();
        let incoming = IncomingWorkbook::read(&self.path(), &Progress::default()).unwrap();
        let merged = incoming.merged_into(&self.session, winner).unwrap();
        let summary = &incoming.summary;
        self.summary = lines(summary.news.iter().chain(&summary.warnings));
        self.session = merged.session;
        self.save_and_open();
        lines(merged.clashes.iter().chain(&merged.notes))
    }

    fn save_and_open(&mut self) {
        self.session = Session::from_ron(&self.session.to_ron()).unwrap();
    }

    /// For cells such as `Units!B2`.
    fn locate(&self, cells: &str) -> (Id, Area) {
        let (sheet, area) = self.session.locate(&format!("={cells}")).unwrap();
        (sheet.id, area)
    }

    fn cell(&self, cell: &str) -> &Cell {
        let (sheet, area) = self.locate(cell);
        self.session.sheet(sheet).unwrap().cells.get(area.first)
    }

    /// Types into this cell, and on into those to its right.
    fn set(&mut self, cell: &str, typed: &[&str]) -> &mut Self {
        let (sheet, Area { mut first, .. }) = self.locate(cell);
        for typed in typed {
            self.session.type_into(sheet, first, typed);
            first.column += 1;
        }
        self
    }

    /// Inserts rows or columns before this cell, or deletes from it on.
    fn splice(&mut self, cell: &str, direction: Direction, change: i64) -> &mut Self {
        let (sheet, area) = self.locate(cell);
        let at = match direction {
            Direction::Rows => area.first.row,
            Direction::Columns => area.first.column,
        };
        let splice = Splice {
            direction,
            at,
            change,
        };
        self.session.splice(sheet, splice);
        self
    }

    /// Sorts these cells by their first column.
    fn sort(&mut self, cells: &str) -> &mut Self {
        let (sheet, area) = self.locate(cells);
        let rows = Evaluator::of(&self.session)
            .formula(&format!("={cells}"))
            .unwrap();
        let keys: Vec<Scalar> = rows.iter().map(|row| row[0].clone()).collect();
        self.session
            .sort_by_keys(sheet, area, &keys, SortOrder::Ascending);
        self
    }

    fn prepare(&self) -> Result<WriteBack, Message> {
        let evaluator = Evaluator::of(&self.session);
        let sheet = self.session.workbooks[0].sheets[0].sheet;
        WriteBack::prepare(
            &self.session,
            evaluator.values(),
            sheet,
            &Progress::default(),
        )
    }

    /// Gives the list of changes and then the notes, having checked that nothing is left to write.
    fn write_back(&mut self) -> String {
        self.save_and_open();
        let write_back = self.prepare().unwrap();
        write_back
            .write(Destination::InPlace, &mut self.session)
            .unwrap();

        self.save_and_open();
        assert_eq!(lines(&self.prepare().unwrap().listing.lines), "");
        lines(write_back.listing.lines.iter().chain(&write_back.notes))
    }

    fn restyle(&mut self, cell: &str, change: impl FnOnce(&mut Style)) {
        let (sheet, area) = self.locate(cell);
        let style = self.cell(cell).style.changed(change);
        self.session.edit_sheet(sheet, |sheet| {
            sheet.cells.edit(area.first, |cell| cell.style = style);
        });
    }

    fn refusal(&self) -> String {
        self.prepare().err().unwrap().to_string()
    }

    /// The values of these cells in the session.
    fn shown(&self, cells: &str) -> String {
        let (sheet, area) = self.locate(cells);
        let evaluator = Evaluator::of(&self.session);
        let values = evaluator.values().of(self.session.sheet(sheet).unwrap());
        joined(area, |row, column| {
            values.get(Address::new(row, column)).plain()
        })
    }

    fn stored(&self, cells: &str) -> String {
        stored(&self.bytes(), cells)
    }

    fn part(&self, name: &str) -> String {
        samples::parts(&self.bytes())[name].clone()
    }
}

/// The values that a file has stored for these cells.
fn stored(bytes: &[u8], cells: &str) -> String {
    let (sheet, area) = cells.split_once('!').unwrap();
    let mut workbook = Xlsx::new(Cursor::new(bytes)).unwrap();
    let values = workbook.worksheet_range(sheet).unwrap();
    joined(Area::parse(area).unwrap(), |row, column| {
        match values.get_value((row, column)) {
            Some(Data::Float(number)) => Scalar::Number(*number).plain(),
            other => other.map(Data::to_string).unwrap_or_default(),
        }
    })
}

fn stored_formula(bytes: &[u8], cell: &str) -> String {
    let (sheet, area) = cell.split_once('!').unwrap();
    let at = Area::parse(area).unwrap().first;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).unwrap();
    let formulas = workbook.worksheet_formula(sheet).unwrap();
    formulas
        .get_value((at.row, at.column))
        .cloned()
        .unwrap_or_default()
}

/// With spaces between rows and commas between cells.
fn joined(area: Area, text: impl Fn(u32, u32) -> String) -> String {
    let row = |row| {
        let cells: Vec<String> = area.columns().map(|column| text(row, column)).collect();
        cells.join(",")
    };
    let rows: Vec<String> = (area.first.row..=area.last.row).map(row).collect();
    rows.join(" ")
}

fn lines<'a>(messages: impl IntoIterator<Item = &'a Message>) -> String {
    let lines: Vec<String> = messages.into_iter().map(Message::to_string).collect();
    lines.join("\n")
}

#[track_caller]
fn assert_contains(text: &str, words: &str) {
    assert!(text.contains(words), "{words} is not in:\n{text}");
}
