//! `eval`: one formula.

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command};

use super::arguments::{path_option, required};
use super::{CommandError, Console, Verb};
use crate::chart::Datum;
use crate::evaluate::Evaluator;
use crate::files::clipboard;
use crate::formula;
use crate::grid::Scalar;
use crate::session::Session;
use crate::text::number::Unit;
use crate::text::{Language, msg};

pub(super) const VERB: Verb = Verb {
    name: "eval",
    arguments,
    run,
};

fn arguments(command: Command, language: Language) -> Command {
    let formula = Arg::new("formula")
        .value_name("FORMULA")
        .required(true)
        .allow_hyphen_values(true)
        .help(language.text("cli-formula"));
    let session = path_option("session", "SESSION", language.text("cli-eval-session"));
    command.args([formula, session])
}

fn run(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    let session = match matches.get_one::<PathBuf>("session") {
        Some(path) => Session::load(path)?,
        None => Session::default(),
    };
    let formula = as_formula(required::<String>(matches, "formula"));
    let mut evaluator = Evaluator::calculating(&session, &console.progress)?;
    let rows = evaluator.formula(&formula)?;
    if let Some(margin) = evaluator.margin_of_formula(&formula, &console.progress)? {
        let first = &rows[0][0];
        let datum = first
            .number()
            .map_or_else(|| first.plain().as_str().into(), Datum::Number);
        let value = datum.with_margin(Some(margin)).short(Unit::Plain);
        console.warn(&msg!("value-estimated", value = value));
    }

    let texts = rows
        .iter()
        .map(|row| row.iter().map(Scalar::plain).collect());
    console.print(&clipboard::write(texts))
}

/// The `=` may be left out here.
fn as_formula(typed: &str) -> String {
    let expression = typed.trim().trim_start_matches(['=', '＝']);
    formula::from_typed(&format!("={expression}")).unwrap_or_else(|| "=".to_owned())
}
