//! `diff`: what changed between two versions of a session or of a table.

use std::path::Path;

use clap::{ArgMatches, Command};

use super::arguments::{path_argument, required_path};
use super::{CommandError, Console, Verb, read_flags};
use crate::analysis::compare::{self, Comparison};
use crate::files::{ReadOptions, TableFile};
use crate::session::{Session, Sheet};
use crate::sync;
use crate::text::{Language, Message, msg};

pub(super) const VERB: Verb = Verb {
    name: "diff",
    arguments,
    run,
};

fn arguments(command: Command, language: Language) -> Command {
    command
        .args([
            path_argument("old", language.text("cli-old")).required(true),
            path_argument("new", language.text("cli-new")).required(true),
        ])
        .args(read_flags::flags(language))
}

fn run(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    let old_path = required_path(matches, "old");
    let new_path = required_path(matches, "new");
    let options = read_flags::options(matches);
    let progress = console.progress.clone();

    let name = new_path.file_stem().unwrap_or_default().to_string_lossy();
    let tables = |path| session_of_tables(path, &name, &options, console);
    let (old, new) = if compare::is_session(old_path) || compare::is_session(new_path) {
        let new = if compare::is_session(new_path) {
            Session::load(new_path)?
        } else {
            tables(new_path)?
        };
        (compare::load(old_path, &new, None, &progress)?, new)
    } else if options == ReadOptions::default()
        // Read whole, a workbook keeps its constants and every table of a sheet.
        && let Some(old) = compare::whole_workbook(old_path, &progress)?
        && let Some(new) = compare::whole_workbook(new_path, &progress)?
    {
        (old, new)
    } else {
        (tables(old_path)?, tables(new_path)?)
    };

    let comparison = Comparison::new(&old, &new, &progress)?;
    console.print(&comparison.text(console.language))
}

/// A session with a sheet for each table of the file. An only table is called `name`.
fn session_of_tables(
    path: &Path,
    name: &str,
    options: &ReadOptions,
    console: &Console,
) -> Result<Session, Message> {
    let file = TableFile::open(path)?;
    let read = |options: &ReadOptions| sync::read_table(&file, options, &console.progress);
    let first = read(options)?;

    let mut session = Session::default();
    if first.sheets.len() <= 1 || !options.sheet.is_empty() {
        console.warn_all(&first.warnings);
        session.add_sheet(Sheet::new(name, first.values));
        return Ok(session);
    }
    for sheet in &first.sheets {
        let options = ReadOptions {
            sheet: sheet.clone(),
            ..options.clone()
        };
        match read(&options) {
            Ok(table) => {
                session.add_sheet(Sheet::new(sheet, table.values));
            }
            Err(why) => console.warn(&msg!("labelled", label = sheet, text = why)),
        }
    }
    Ok(session)
}
