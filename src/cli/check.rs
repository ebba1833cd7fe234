//! `check`: whether a session meets its targets.

use clap::{ArgMatches, Command};

use super::arguments::{required_path, session_argument};
use super::{CommandError, Console, Verb};
use crate::analysis::targets::{self, Verdict};
use crate::evaluate::Evaluator;
use crate::session::Session;
use crate::text::{Language, msg};

pub(super) const VERB: Verb = Verb {
    name: "check",
    arguments,
    run,
};

fn arguments(command: Command, language: Language) -> Command {
    command.arg(session_argument(language))
}

fn run(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    let session = Session::load(required_path(matches, "session"))?;
    let mut evaluator = Evaluator::calculating(&session, &console.progress)?;
    let verdicts = targets::check(&session, &mut evaluator, &console.progress)?;
    report_verdicts(&session, &verdicts, console)
}

/// Prints a line for each target, and fails if any is missed.
pub(super) fn report_verdicts(
    session: &Session,
    verdicts: &[Verdict],
    console: &mut Console,
) -> Result<(), CommandError> {
    if verdicts.is_empty() {
        console.warn(&msg!("targets-none"));
    }
    for (target, verdict) in session.targets.iter().zip(verdicts) {
        console.say(&verdict.line(target))?;
    }
    if verdicts.iter().all(Verdict::is_met) {
        Ok(())
    } else {
        Err(CommandError::Missed)
    }
}
