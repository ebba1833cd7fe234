//! `eval`: one formula.

use std::path::PathBuf;

use clap::{Arg, ArgMatches};

use super::{CommandError, Console, Verb, path, required};
use crate::evaluate::Evaluator;
use crate::files::clipboard;
use crate::grid::Scalar;
use crate::session::Session;

pub(super) const EVAL: Verb = Verb {
    name: "eval",
    arguments: |command, language| {
        let formula = Arg::new("formula")
            .value_name("FORMULA")
            .required(true)
            .allow_hyphen_values(true);
        command
            .arg(formula.help(language.text("cli-formula")))
            .arg(path("session", language.text("cli-eval-session")).long("session"))
    },
    run,
};

fn run(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    let session = matches
        .get_one::<PathBuf>("session")
        .map(Session::load)
        .transpose()?
        .unwrap_or_default();
    let typed = required::<String>(matches, "formula")
        .trim()
        .trim_start_matches(['=', '＝']);
    let formula =
        crate::formula::from_typed(&format!("={typed}")).unwrap_or_else(|| "=".to_owned());
    let rows = Evaluator::of(&session).formula(&formula)?;
    console.print(&clipboard::write(
        rows.iter()
            .map(|row| row.iter().map(Scalar::plain).collect()),
    ))
}
