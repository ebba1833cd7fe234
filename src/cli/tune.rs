//! `tune`: changes what a session allows to be changed, so that it meets its targets.

use clap::{ArgMatches, Command, value_parser};

use super::arguments::{option, required_path, session_argument, switch};
use super::check::report_verdicts;
use super::{CommandError, Console, Verb, saving};
use crate::analysis::tune::{Effort, tune};
use crate::session::Session;
use crate::text::{Language, msg};

pub(super) const VERB: Verb = Verb {
    name: "tune",
    arguments,
    run,
};

fn arguments(command: Command, language: Language) -> Command {
    command.args([
        session_argument(language),
        switch("write", language.text("cli-write")),
        option("effort", "TIMES", language)
            .value_parser(value_parser!(u8).range(1..=i64::from(Effort::MOST))),
    ])
}

fn run(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    let path = required_path(matches, "session");
    let times = matches.get_one("effort").copied();
    let effort = times.map_or(Effort::USUAL, Effort::new);
    let tuning = tune(&Session::load(path)?, effort, &console.progress)?;

    for change in &tuning.changes {
        console.say(change)?;
    }
    if tuning.changes.is_empty() {
        console.say(&msg!("tune-no-change"))?;
    } else if matches.get_flag("write") {
        saving::save_over(&tuning.session, path, console)?;
    }
    if let Some(caveat) = &tuning.caveat() {
        console.say(caveat)?;
    }
    report_verdicts(&tuning.session, &tuning.verdicts, console)
}
