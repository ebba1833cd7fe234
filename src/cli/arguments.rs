//! Declaring and reading the arguments that several verbs have.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, value_parser};

use crate::text::{Language, Message};

/// The text `cli-NAME`, which describes the verb or the flag of that name.
pub(super) fn help_for(name: &str, language: Language) -> String {
    language.say(&Message::new(format!("cli-{name}")))
}

/// `--NAME VALUE`.
pub(super) fn option(name: &'static str, value_name: &'static str, language: Language) -> Arg {
    Arg::new(name)
        .long(name)
        .value_name(value_name)
        .help(help_for(name, language))
}

/// `--NAME`, with no value.
pub(super) fn switch(name: &'static str, help: String) -> Arg {
    Arg::new(name)
        .long(name)
        .action(ArgAction::SetTrue)
        .help(help)
}

pub(super) fn json_flag(language: Language) -> Arg {
    switch("json", language.text("cli-json")).global(true)
}

/// A path that is given by its position.
pub(super) fn path_argument(name: &'static str, help: String) -> Arg {
    Arg::new(name)
        .value_name(name.to_uppercase())
        .value_parser(value_parser!(PathBuf))
        .help(help)
}

/// `--NAME PATH`.
pub(super) fn path_option(name: &'static str, value_name: &'static str, help: String) -> Arg {
    path_argument(name, help).long(name).value_name(value_name)
}

pub(super) fn session_argument(language: Language) -> Arg {
    path_argument("session", language.text("cli-session")).required(true)
}

/// The value of an argument that clap has made sure of.
pub(super) fn required<'a, T>(matches: &'a ArgMatches, name: &str) -> &'a T
where
    T: Clone + Send + Sync + 'static,
{
    matches
        .get_one(name)
        .expect("the argument is declared as required")
}

pub(super) fn required_path<'a>(matches: &'a ArgMatches, name: &str) -> &'a Path {
    required::<PathBuf>(matches, name)
}
