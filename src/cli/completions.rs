//! `completions`: a script with which a shell completes our verbs and flags.

use clap::{Arg, ArgMatches, Command, value_parser};
use clap_complete::Shell;

use super::arguments::required;
use super::{CommandError, Console, Verb};
use crate::text::Language;

pub(super) const VERB: Verb = Verb {
    name: "completions",
    arguments,
    run,
};

fn arguments(command: Command, _: Language) -> Command {
    let shell = Arg::new("shell")
        .required(true)
        .value_parser(value_parser!(Shell));
    command.arg(shell)
}

fn run(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    let shell = *required::<Shell>(matches, "shell");
    let mut command = super::command(console.language);
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "oddsmith", &mut script);
    console.print(&String::from_utf8_lossy(&script))
}
