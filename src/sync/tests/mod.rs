//! Importing, refreshing and writing back, through real files.

mod random;
mod refresh;
mod version_1;
mod write_back;

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::{Destination, Incoming, Winner, WriteBack};
use crate::evaluate::Evaluator;
use crate::files::ReadOptions;
use crate::formula::{Area, Direction, Splice};
use crate::progress::Progress;
use crate::session::{Id, Session};
use crate::text::Message;

/// A game's file, and a session that has imported it as the sheet `u`.
struct Game {
    _folder: TempDir,
    path: PathBuf,
    session: Session,
}

impl Game {
    fn new(extension: &str, bytes: impl AsRef<[u8]>) -> Self {
        Self::in_encoding(extension, bytes, "")
    }

    fn in_encoding(extension: &str, bytes: impl AsRef<[u8]>, encoding: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(format!("u.{extension}"));
        let mut game = Self {
            _folder: folder,
            path,
            session: Session::default(),
        };
        let options = ReadOptions {
            encoding: encoding.to_owned(),
            ..ReadOptions::flattened()
        };
        game.import(bytes, options);
        game
    }

    fn sheet(&self) -> Id {
        self.session.sheets[0].id
    }

    /// Changes the file, and refreshes. Gives the clashes and then the notes.
    fn refresh_from(&mut self, bytes: impl AsRef<[u8]>) -> String {
        let source = self.session.sheets[0].source.as_ref().unwrap();
        self.import(bytes, source.options.clone())
    }

    fn import(&mut self, bytes: impl AsRef<[u8]>, options: ReadOptions) -> String {
        fs::write(&self.path, bytes).unwrap();
        let incoming = Incoming::read(&self.path, options, &self.session, &Progress::default());
        let merged = incoming.unwrap().merged_into(&self.session, Winner::File);
        self.session = merged.session;
        lines(merged.clashes.iter().chain(&merged.notes))
    }

    fn set(&mut self, cell: &str, typed: &str) -> &mut Self {
        let at = Area::parse(cell).unwrap().first;
        self.session.type_into(self.sheet(), at, typed);
        self
    }

    /// Inserts rows before the one of this number, or deletes from it on.
    fn splice(&mut self, row: u32, change: i64) -> &mut Self {
        let splice = Splice {
            direction: Direction::Rows,
            at: row - 1,
            change,
        };
        self.session.splice(self.sheet(), splice);
        self
    }

    fn save_and_open(&mut self) {
        self.session = Session::from_ron(&self.session.to_ron()).unwrap();
    }

    fn prepare(&self) -> Result<WriteBack, Message> {
        let evaluator = Evaluator::of(&self.session);
        let values = evaluator.values().of(&self.session.sheets[0]);
        WriteBack::of_table(values, &Progress::default())
    }

    /// Gives the file's new bytes, having checked that nothing is then left to write.
    fn write_back_bytes(&mut self) -> Vec<u8> {
        self.save_and_open();
        let write_back = self.prepare().unwrap();
        write_back
            .write(Destination::InPlace, &mut self.session)
            .unwrap();

        self.save_and_open();
        assert_eq!(lines(&self.prepare().unwrap().listing.lines), "");
        fs::read(&self.path).unwrap()
    }

    fn write_back(&mut self) -> String {
        String::from_utf8(self.write_back_bytes()).unwrap()
    }

    fn refusal(&self) -> String {
        self.prepare().err().unwrap().to_string()
    }

    /// The values that a formula gives, with rows between spaces and cells between commas.
    fn eval(&self, formula: &str) -> String {
        let rows = Evaluator::of(&self.session).formula(formula).unwrap();
        let row = |cells: &Vec<_>| {
            cells
                .iter()
                .map(crate::grid::Scalar::plain)
                .collect::<Vec<_>>()
                .join(",")
        };
        rows.iter().map(row).collect::<Vec<_>>().join(" ")
    }
}

fn lines<'a>(messages: impl IntoIterator<Item = &'a Message>) -> String {
    let lines: Vec<String> = messages.into_iter().map(Message::to_string).collect();
    lines.join("\n")
}
