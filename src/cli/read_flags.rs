//! The file that `table` and `import` read, and the flags that say how to read it.

use std::char::ParseCharError;

use clap::{Arg, ArgMatches, Command, value_parser};

use super::arguments::{option, path_argument, switch};
use crate::files::ReadOptions;
use crate::text::Language;
use crate::text::parse::DecimalMark;

pub(super) fn add(command: Command, language: Language) -> Command {
    command
        .arg(path_argument("file", language.text("cli-table-file")).required(true))
        .args(flags(language))
}

pub(super) fn flags(language: Language) -> [Arg; 6] {
    [
        option("sheet", "NAME", language),
        option("encoding", "NAME", language),
        option("separator", "CHARACTER|tab", language).value_parser(separator),
        option("decimal", "point|comma", language)
            .value_parser(["point", "comma"])
            .hide_possible_values(true),
        option("header-row", "NUMBER", language).value_parser(value_parser!(u32).range(1..)),
        switch("flatten", language.text("cli-flatten")),
    ]
}

pub(super) fn options(matches: &ArgMatches) -> ReadOptions {
    let text = |name| matches.get_one::<String>(name).cloned().unwrap_or_default();
    let decimal = match text("decimal").as_str() {
        "point" => Some(DecimalMark::Point),
        "comma" => Some(DecimalMark::Comma),
        _ => None,
    };
    let header_row = matches.get_one::<u32>("header-row");
    ReadOptions {
        encoding: text("encoding"),
        separator: matches.get_one("separator").copied(),
        decimal,
        header_row: header_row.map(|row| *row as usize),
        sheet: text("sheet"),
        flatten: matches.get_flag("flatten"),
        as_version_1: false,
    }
}

fn separator(text: &str) -> Result<char, ParseCharError> {
    match text {
        "tab" | "\\t" => Ok('\t'),
        _ => text.parse(),
    }
}
