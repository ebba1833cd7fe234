//! `run`: the answers of all the panels of a session.

use clap::{ArgMatches, Command};
use serde::Serialize;

use super::arguments::{json_flag, required_path, session_argument};
use super::{CommandError, Console, Verb};
use crate::evaluate::{PanelAnswer, answers};
use crate::report::json::Report;
use crate::report::plain;
use crate::session::Session;
use crate::text::{Language, msg};

pub(super) const VERB: Verb = Verb {
    name: "run",
    arguments,
    run,
};

fn arguments(command: Command, language: Language) -> Command {
    command.args([session_argument(language), json_flag(language)])
}

/// Prints every panel, and only then fails for those that were refused.
fn run(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    let session = Session::load(required_path(matches, "session"))?;
    let panels = answers(&session, &console.progress)?;
    if matches.get_flag("json") {
        print_json(&panels, console)?;
    } else {
        print_text(&panels, console)?;
    }

    let mut refusals = Vec::new();
    for (name, answer) in panels {
        if let Err(why) = answer {
            refusals.push(msg!("labelled", label = name, text = why));
        }
    }
    // The last is printed as the command's error, so the others are printed here.
    let Some(last) = refusals.pop() else {
        return Ok(());
    };
    console.warn_all(&refusals);
    Err(last.into())
}

fn print_text(panels: &[PanelAnswer], console: &mut Console) -> Result<(), CommandError> {
    let language = console.language;
    for (name, answer) in panels {
        let text = match answer {
            Ok(answer) => plain::answer(answer, language),
            Err(why) => language.say(why) + "\n",
        };
        console.print(&format!("== {name} ==\n{text}\n"))?;
    }
    Ok(())
}

fn print_json(panels: &[PanelAnswer], console: &mut Console) -> Result<(), CommandError> {
    #[derive(Serialize)]
    struct Json<'a> {
        panels: Vec<Report<'a>>,
    }

    let language = console.language;
    let reports = panels.iter().map(|(name, answer)| Report {
        name: Some(name),
        answer: answer.as_ref(),
        language,
    });
    console.print_json(&Json {
        panels: reports.collect(),
    })
}
