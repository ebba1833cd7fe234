//! `diff`: what changed between two versions of a session or of a table.

use std::path::Path;

use clap::{ArgMatches, Command};

use super::arguments::{path_argument, required_path};
use super::{CommandError, Console, Verb};
use crate::analysis::compare::{self, Comparison};
use crate::files;
use crate::grid::Grid;
use crate::progress::Progress;
use crate::session::{Session, Sheet};
use crate::text::Language;

pub(super) const VERB: Verb = Verb {
    name: "diff",
    arguments,
    run,
};

fn arguments(command: Command, language: Language) -> Command {
    command.args([
        path_argument("old", language.text("cli-old")).required(true),
        path_argument("new", language.text("cli-new")).required(true),
    ])
}

fn run(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    let old_path = required_path(matches, "old");
    let new_path = required_path(matches, "new");
    let progress = Progress::default();

    // A table file is loaded into a session: the new version if that is one, and else a blank one.
    let blank = blank_session(new_path);
    let new = compare::load(new_path, &blank, None, &progress)?;
    let like = if files::is_table_file(new_path) {
        &blank
    } else {
        &new
    };
    let old = compare::load(old_path, like, None, &progress)?;

    let comparison = Comparison::new(&old, &new, &progress)?;
    console.print(&comparison.text(console.language))
}

/// With one empty sheet, which is named after the file.
fn blank_session(path: &Path) -> Session {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut session = Session::default();
    session.add_sheet(Sheet::new(&name, Grid::default()));
    session
}
