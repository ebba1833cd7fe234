//! `table`: shows how a designer's file is read.

use clap::{ArgMatches, Command};
use serde::Serialize;

use super::arguments::{json_flag, required_path};
use super::{CommandError, Console, Verb, read_flags};
use crate::files::{Imported, TableFile};
use crate::grid::Scalar;
use crate::progress::Progress;
use crate::report::json::Array;
use crate::report::plain;
use crate::sync;
use crate::text::Language;

pub(super) const VERB: Verb = Verb {
    name: "table",
    arguments,
    run,
};

fn arguments(command: Command, language: Language) -> Command {
    read_flags::add(command, language).arg(json_flag(language))
}

fn run(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    let file = TableFile::open(required_path(matches, "file"))?;
    let table = sync::read_table(&file, &read_flags::options(matches), &Progress::default())?;
    if matches.get_flag("json") {
        return print_json(&table, console);
    }

    console.warn_all(&table.warnings);
    let rows: Vec<Vec<String>> = table
        .rows()
        .map(|row| row.iter().map(Scalar::plain).collect())
        .collect();
    console.print(&plain::aligned(&rows))
}

fn print_json(table: &Imported, console: &mut Console) -> Result<(), CommandError> {
    #[derive(Serialize)]
    struct Json<Rows> {
        columns: Vec<Scalar>,
        rows: Rows,
        warnings: Vec<String>,
    }

    let language = console.language;
    let warnings = table.warnings.iter().map(|warning| language.say(warning));
    console.print_json(&Json {
        columns: table.rows().next().unwrap_or_default(),
        rows: Array(table.rows().skip(1)),
        warnings: warnings.collect(),
    })
}
