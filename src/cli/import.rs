//! `import`: brings a designer's file into a session, or refreshes the sheet that came from it.

use std::path::Path;

use clap::{ArgMatches, Command};

use super::arguments::{option, path_option, required_path, switch};
use super::{CommandError, Console, Verb, read_flags, saving};
use crate::files::ReadOptions;
use crate::progress::Progress;
use crate::rules::Rules;
use crate::session::{Rename, Session};
use crate::sync::{self, Incoming, IncomingWorkbook, Merged, Winner};
use crate::text::{Language, Message, msg};

pub(super) const VERB: Verb = Verb {
    name: "import",
    arguments,
    run,
};

fn arguments(command: Command, language: Language) -> Command {
    let into = path_option("into", "SESSION", language.text("cli-into")).required(true);
    let clashes = option("clashes", "file|sheet", language)
        .value_parser(["file", "sheet"])
        .hide_possible_values(true);
    let name = option("name", "NAME", language);
    let whole = switch("whole", language.text("cli-whole"));
    read_flags::add(command, language).args([into, clashes, name, whole])
}

fn run(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    let file = required_path(matches, "file");
    let into = required_path(matches, "into");
    let session = if into.exists() {
        saving::load_to_change(into, console)?
    } else {
        Session::default()
    };

    let name = matches.get_one::<String>("name");
    if Rules::is_file(file) {
        return import_rules(file, name, session, into, console);
    } else if Rules::is_file(&file.with_extension("")) {
        return Err(msg!("rules-extension", path = file).into());
    } else if name.is_some() {
        return Err(msg!("cli-name-without-rules").into());
    }

    let given = read_flags::options(matches);
    let is_plain = given == ReadOptions::default();
    if matches.get_flag("whole") && !is_plain {
        return Err(msg!("cli-whole-with-flags").into());
    }
    let winner = asked_winner(matches);
    if matches.get_flag("whole") || (is_plain && session.workbook_at(file).is_some()) {
        return import_workbook(file, &session, into, winner, console);
    }

    let options = options_for(file, &session, given);
    let incoming = Incoming::read(file, options, &session, &Progress::default())?;
    console.warn_all(&incoming.table.warnings);
    let merged = incoming.merged_into(&session, winner.unwrap_or(Winner::Sheet));
    save(&merged, into, winner, console)?;

    let rows = incoming.table.values.height().saturating_sub(1) as usize;
    let sheet = merged.session.sheet(merged.sheet);
    let name = sheet.map_or("", |sheet| sheet.name.as_str());
    console.say(&msg!("imported", rows = rows, sheet = name))
}

fn import_workbook(
    file: &Path,
    session: &Session,
    into: &Path,
    winner: Option<Winner>,
    console: &mut Console,
) -> Result<(), CommandError> {
    let incoming = IncomingWorkbook::read(file, &Progress::default())?;
    let merged = incoming.merged_into(session, winner.unwrap_or(Winner::Sheet))?;
    save(&merged, into, winner, console)?;
    for line in &incoming.summary.news {
        console.say(line)?;
    }
    console.flush()?;
    console.warn_all(&incoming.summary.warnings);
    Ok(())
}

/// Nothing is saved while there are clashes and no `winner`.
fn save(
    merged: &Merged,
    into: &Path,
    winner: Option<Winner>,
    console: &Console,
) -> Result<(), Message> {
    console.warn_all(&merged.clashes);
    if winner.is_none() && !merged.clashes.is_empty() {
        return Err(msg!("cli-clashes-undecided"));
    }
    merged.session.check_size()?;
    merged.session.save(into)?;
    console.warn_all(&merged.notes);
    Ok(())
}

/// New rules get a panel, so that `run` and the window show them.
fn import_rules(
    file: &Path,
    name: Option<&String>,
    mut session: Session,
    into: &Path,
    console: &mut Console,
) -> Result<(), CommandError> {
    let rules = Rules::read(file)?.checked()?;
    let rules = rules.renamed(name.map_or(rules.name(), String::as_str));
    let earlier = session.rules_named(rules.name()).ok().cloned();
    let is_new = earlier.is_none();
    let defined = session.define_rules(rules.clone());
    let renames = defined.map_err(|why| msg!("cli-rules-not-imported", why = why))?;
    for rename in &renames {
        console.warn(&rename.news());
    }
    if is_new {
        session.add_panel(rules.model(), rules.name());
    }
    if let Some(earlier) = &earlier {
        warn_of_losses(earlier, &rules, &renames, &session, console);
    }
    session.save(into)?;
    let news = if is_new {
        "cli-rules-added"
    } else {
        "cli-rules-replaced"
    };
    console.say(&msg!(news, name = rules.name()))
}

/// Says what the earlier rules had that the later ones lack.
fn warn_of_losses(
    earlier: &Rules,
    later: &Rules,
    renames: &[Rename],
    session: &Session,
    console: &Console,
) {
    let results = earlier.model().results().iter();
    let gone = results.filter(|result| later.model().result_named(&result.name).is_err());
    let gone = gone.filter(|result| !renames.iter().any(|rename| rename.from == result.name));
    let gone: Vec<Message> = gone.map(|result| Message::from(&result.name)).collect();
    if !gone.is_empty() {
        console.warn(&msg!("cli-results-dropped", results = Message::list(gone)));
    }

    for panel in &session.panels {
        let orphaned = panel.orphaned_settings.keys();
        let lost = orphaned.filter(|name| !session.awaits_mended_rules(&panel.model, name));
        let lost: Vec<Message> = lost.map(Message::from).collect();
        if !lost.is_empty() {
            console.warn(&msg!(
                "cli-settings-dropped",
                panel = &panel.name,
                inputs = Message::list(lost)
            ));
        }
    }
}

/// A refresh reads the file as the last import did, but for what it is told.
fn options_for(file: &Path, session: &Session, given: ReadOptions) -> ReadOptions {
    match sync::earlier_source(session, file, &given.sheet) {
        Some(source) => given.or(&source.options),
        None => given,
    }
}

fn asked_winner(matches: &ArgMatches) -> Option<Winner> {
    match matches.get_one::<String>("clashes")?.as_str() {
        "file" => Some(Winner::File),
        _ => Some(Winner::Sheet),
    }
}
