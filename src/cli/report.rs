//! `report`: a session as one web page.

use clap::{ArgMatches, Command};

use super::arguments::{path_option, required_path, session_argument};
use super::{CommandError, Console, Verb};
use crate::files::disk;
use crate::report::html;
use crate::session::Session;
use crate::text::{Language, Message};

pub(super) const VERB: Verb = Verb {
    name: "report",
    arguments,
    run,
};

fn arguments(command: Command, language: Language) -> Command {
    command.args([
        session_argument(language),
        path_option("to", "FILE", language.text("cli-report-to")).required(true),
    ])
}

fn run(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    let path = required_path(matches, "session");
    let to = required_path(matches, "to");
    html::check_path(to)?;

    let session = Session::load(path)?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let title = Message::from(name.as_ref());
    let page = html::html(&session, &title, console.language, &console.progress)?;
    Ok(disk::write(to, page.as_bytes())?)
}
