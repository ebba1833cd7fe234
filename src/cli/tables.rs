//! `table`, `import` and `export`: designers' own files, in and out.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use serde::Serialize;

use super::{CommandError, Console, Verb, json_flag, path, required, session_argument};
use crate::evaluate::Evaluator;
use crate::files::{Imported, ReadOptions};
use crate::grid::Scalar;
use crate::progress::Progress;
use crate::report::json::Array;
use crate::report::{export, plain};
use crate::session::Session;
use crate::sync::{self, Incoming, Winner};
use crate::text::parse::DecimalMark;
use crate::text::{Language, Message, msg};

fn option(name: &'static str, value: &'static str, language: Language) -> Arg {
    Arg::new(name)
        .long(name)
        .value_name(value)
        .help(language.say(&Message::new(format!("cli-{name}"))))
}

fn reading_arguments(command: Command, language: Language) -> Command {
    let separator = |text: &str| {
        if ["tab", "\\t"].contains(&text) {
            Ok('\t')
        } else {
            text.parse::<char>()
        }
    };
    command.args([
        path("file", language.text("cli-table-file")).required(true),
        option("sheet", "NAME", language),
        option("encoding", "NAME", language),
        option("separator", "CHARACTER|tab", language).value_parser(separator),
        option("decimal", "point|comma", language)
            .value_parser(["point", "comma"])
            .hide_possible_values(true),
        option("header-row", "NUMBER", language).value_parser(value_parser!(u32).range(1..)),
    ])
}

fn options(matches: &ArgMatches) -> ReadOptions {
    let text = |name| matches.get_one::<String>(name).cloned().unwrap_or_default();
    ReadOptions {
        encoding: text("encoding"),
        separator: matches.get_one("separator").copied(),
        decimal: matches.get_one::<String>("decimal").map(|mark| {
            if mark == "comma" {
                DecimalMark::Comma
            } else {
                DecimalMark::Point
            }
        }),
        header_row: matches
            .get_one::<u32>("header-row")
            .map(|row| *row as usize),
        sheet: text("sheet"),
    }
}

pub(super) const TABLE: Verb = Verb {
    name: "table",
    arguments: |command, language| reading_arguments(command, language).arg(json_flag(language)),
    run: table,
};

pub(super) const IMPORT: Verb = Verb {
    name: "import",
    arguments: |command, language| {
        let clashes = option("clashes", "file|sheet", language)
            .value_parser(["file", "sheet"])
            .hide_possible_values(true);
        reading_arguments(command, language).args([
            path("into", language.text("cli-into"))
                .long("into")
                .value_name("SESSION")
                .required(true),
            clashes,
        ])
    },
    run: import,
};

pub(super) const EXPORT: Verb = Verb {
    name: "export",
    arguments: |command, language| {
        command.args([
            session_argument(language),
            path("to", language.text("cli-export-to"))
                .long("to")
                .value_name("FILE")
                .required_unless_present("write-back"),
            option("sheet", "NAME", language).help(language.text("cli-export-sheet")),
            Arg::new("write-back")
                .long("write-back")
                .action(ArgAction::SetTrue)
                .help(language.text("cli-write-back")),
        ])
    },
    run: export,
};

fn table(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    #[derive(Serialize)]
    struct Report<Rows> {
        columns: Vec<Scalar>,
        rows: Rows,
        warnings: Vec<String>,
    }
    let table: Imported = sync::read_table(
        required::<PathBuf>(matches, "file"),
        &options(matches),
        &Progress::default(),
    )?;
    if matches.get_flag("json") {
        let warnings = table
            .warnings
            .iter()
            .map(|warning| console.language.say(warning))
            .collect();
        return console.print_json(&Report {
            columns: table.rows().next().unwrap_or_default(),
            rows: Array(table.rows().skip(1)),
            warnings,
        });
    }
    table
        .warnings
        .iter()
        .for_each(|warning| console.warn(warning));
    console.print(&plain::aligned(
        &table
            .rows()
            .map(|row| row.iter().map(Scalar::plain).collect())
            .collect::<Vec<_>>(),
    ))
}

fn import(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    let (file, into) = (
        required::<PathBuf>(matches, "file"),
        required::<PathBuf>(matches, "into"),
    );
    let session = if into.exists() {
        super::load_to_change(into, console)?
    } else {
        Session::default()
    };
    // A refresh reads the file as the first import did, unless it is told otherwise.
    let given = options(matches);
    let is_untold = given
        == ReadOptions {
            sheet: given.sheet.clone(),
            ..ReadOptions::default()
        };
    let options = sync::sources_in(&session, file)
        .find(|source| is_untold && (given.sheet.is_empty() || given.sheet == source.options.sheet))
        .map_or(given, |source| source.options.clone());
    let incoming = Incoming::read(file, options, &Progress::default())?;
    let table = &incoming.table;
    table
        .warnings
        .iter()
        .for_each(|warning| console.warn(warning));

    let winner = matches.get_one::<String>("clashes").map(|whose| {
        if whose == "file" {
            Winner::File
        } else {
            Winner::Sheet
        }
    });
    let sync::Merged {
        session,
        sheet: id,
        clashes,
    } = incoming.merged_into(&session, winner.unwrap_or(Winner::Sheet));
    clashes.iter().for_each(|clash| console.warn(clash));
    if winner.is_none() && !clashes.is_empty() {
        return Err(msg!("cli-clashes-undecided").into());
    }
    session.check_size()?;
    session.save(into)?;
    let name = session
        .sheet(id)
        .map(|sheet| sheet.name.as_str())
        .unwrap_or_default();
    console.say(&msg!(
        "imported",
        rows = table.values.height().saturating_sub(1) as usize,
        sheet = name
    ))
}

fn export(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    let (session_path, to) = (
        required::<PathBuf>(matches, "session"),
        matches.get_one::<PathBuf>("to"),
    );
    let mut session = Session::load(session_path)?;
    let only = matches
        .get_one::<String>("sheet")
        .map(|name| session.sheet_named(name).map(|sheet| sheet.id))
        .transpose()?;
    let values = Evaluator::of(&session).values().clone();
    if let Some(to) = to.filter(|_| !matches.get_flag("write-back")) {
        if sync::sources_in(&session, to).next().is_some() {
            return Err(msg!("cli-would-overwrite-source", path = to.as_path()).into());
        }
        export::export(&session, &values, only, to)?;
        if only.is_none()
            && session.sheets.len() > 1
            && to
                .extension()
                .is_none_or(|extension| !extension.eq_ignore_ascii_case("xlsx"))
        {
            console.warn(&msg!("cli-exported-first", sheet = &session.sheets[0].name));
        }
        return Ok(());
    }
    let sheets: Vec<_> = session
        .sheets
        .iter()
        .filter(|sheet| only.map_or(sheet.source.is_some(), |id| id == sheet.id))
        .cloned()
        .collect();
    if sheets.is_empty() || to.is_some() && sheets.len() > 1 {
        return Err(msg!("cli-write-back-which").into());
    }
    for sheet in sheets {
        let written = sync::write_back(values.of(&sheet), to.map(PathBuf::as_path))?;
        if written.source.as_ref().is_some_and(|source| {
            sheet
                .source
                .as_ref()
                .is_some_and(|old| old.base != source.base)
        }) {
            written.record_in(&mut session, sheet.id);
            super::load_to_change(session_path, console)
                .and_then(|_| session.save(session_path))?;
        }
        console.say(&written.news)?;
    }
    Ok(())
}
