//! `export`: writes sheets to a new file, or back to the files that they came from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{ArgMatches, Command};

use super::arguments::{option, path_option, required_path, session_argument, switch};
use super::{CommandError, Console, Verb, saving};
use crate::evaluate::{Evaluator, Values};
use crate::files::disk;
use crate::progress::Progress;
use crate::report::export;
use crate::rules::Rules;
use crate::session::{Id, Session, Sheet};
use crate::sync::{self, WriteBack};
use crate::text::{Language, Message, msg};

pub(super) const VERB: Verb = Verb {
    name: "export",
    arguments,
    run,
};

fn arguments(command: Command, language: Language) -> Command {
    command.args([
        session_argument(language),
        path_option("to", "FILE", language.text("cli-export-to"))
            .required_unless_present("write-back"),
        option("sheet", "NAME", language).help(language.text("cli-export-sheet")),
        option("rules", "NAME", language).conflicts_with_all(["sheet", "write-back"]),
        switch("write-back", language.text("cli-write-back")),
        switch("dry-run", language.text("cli-dry-run")).requires("write-back"),
    ])
}

fn run(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    let session_path = required_path(matches, "session");
    let session = Session::load(session_path)?;
    let to = matches.get_one::<PathBuf>("to").map(PathBuf::as_path);
    let rules_name = matches.get_one::<String>("rules");
    if let Some(to) = to.filter(|to| Rules::is_file(to) || rules_name.is_some()) {
        return Ok(export_rules(&session, rules_name, to)?);
    }

    let only_sheet = match matches.get_one::<String>("sheet") {
        Some(name) => Some(session.sheet_named(name)?.id),
        None => None,
    };
    let export = Export {
        values: Evaluator::of(&session).values().clone(),
        session,
        session_path,
        only_sheet,
    };

    for sheet in export
        .session
        .sheets
        .iter()
        .filter(|sheet| only_sheet.is_none_or(|id| id == sheet.id))
    {
        if let Some(warning) = export.values.of(sheet).estimates_warning() {
            console.warn(&warning);
        }
    }
    if let Some(to) = to {
        export.check_destination(to, matches.get_flag("write-back"))?;
    }
    match to {
        Some(to) if !matches.get_flag("write-back") => export.write_new(to, console),
        _ if matches.get_flag("dry-run") => export.list_changes(to, console),
        _ => export.write_back(to, console),
    }
}

/// With no name given, it takes the session's only rules, or those that the file is named after.
fn export_rules(session: &Session, name: Option<&String>, to: &Path) -> Result<(), Message> {
    if !Rules::is_file(to) {
        return Err(msg!("cli-rules-extension", path = to));
    }
    let rules = match (name, &session.rules[..]) {
        (Some(name), _) => session.rules_named(name)?,
        (None, [only]) => only,
        (None, _) => {
            let like_file =
                session.rules_named(&to.file_stem().unwrap_or_default().to_string_lossy());
            like_file.map_err(|why| msg!("cli-which-rules", why = why))?
        }
    };
    rules.write(to)
}

/// What is to be written.
struct Export<'a> {
    session: Session,
    session_path: &'a Path,
    values: Values,
    only_sheet: Option<Id>,
}

impl Export<'_> {
    /// Only a sheet's own write-back may replace a file that a sheet came from.
    fn check_destination(&self, to: &Path, is_write_back: bool) -> Result<(), Message> {
        if disk::is_same_file(to, self.session_path) {
            return Err(msg!("cli-would-overwrite-session", path = to));
        }
        let is_own_source = |sheet: &Arc<Sheet>| {
            sheet
                .source
                .as_ref()
                .is_some_and(|source| source.is_file(to))
        };
        let is_allowed = is_write_back
            && self
                .sheets_to_write_back(Some(to))?
                .iter()
                .all(is_own_source);
        if !is_allowed && sync::sources_in(&self.session, to).next().is_some() {
            return Err(msg!("cli-would-overwrite-source", path = to));
        }
        Ok(())
    }

    fn write_new(&self, to: &Path, console: &Console) -> Result<(), CommandError> {
        export::export(&self.session, &self.values, self.only_sheet, to)?;

        let sheets = &self.session.sheets;
        let holds_many_sheets = to
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("xlsx"));
        if self.only_sheet.is_none() && sheets.len() > 1 && !holds_many_sheets {
            console.warn(&msg!("cli-exported-first", sheet = &sheets[0].name));
        }
        Ok(())
    }

    /// Writes each sheet in the layout of its source: to `to`, or else over the source.
    fn write_back(mut self, to: Option<&Path>, console: &mut Console) -> Result<(), CommandError> {
        let sheets = self.sheets_to_write_back(to)?;
        // No file is written unless all can be. Each is prepared again in its turn, since two
        // sheets may share a file.
        for sheet in &sheets[1..] {
            self.prepare(sheet, to)?;
        }

        for sheet in &sheets {
            let write_back = self.prepare(sheet, to)?;
            list(&write_back, console)?;
            let news = write_back.write()?;

            // The session must remember what the file holds, or a refresh would see a change.
            let before = self.session.clone();
            write_back.record_in(&mut self.session);
            if write_back.listing.changed_rows > 0 && self.session != before {
                saving::save_over(&self.session, self.session_path, console)?;
            }
            console.say(&news)?;
        }
        Ok(())
    }

    fn list_changes(&self, to: Option<&Path>, console: &mut Console) -> Result<(), CommandError> {
        for sheet in self.sheets_to_write_back(to)? {
            let write_back = self.prepare(&sheet, to)?;
            list(&write_back, console)?;
            let rows = write_back.listing.changed_rows;
            console.say(&msg!(
                "cli-would-write",
                rows = rows,
                path = write_back.path.as_path()
            ))?;
        }
        Ok(())
    }

    fn prepare(&self, sheet: &Sheet, to: Option<&Path>) -> Result<WriteBack, Message> {
        WriteBack::prepare(self.values.of(sheet), to, &Progress::default())
    }

    /// The sheet that was named, or else all that have a source. There is at least one.
    fn sheets_to_write_back(&self, to: Option<&Path>) -> Result<Vec<Arc<Sheet>>, Message> {
        let is_chosen = |sheet: &&Arc<Sheet>| match self.only_sheet {
            Some(id) => sheet.id == id,
            None => sheet.source.is_some(),
        };
        let sheets: Vec<_> = self
            .session
            .sheets
            .iter()
            .filter(is_chosen)
            .cloned()
            .collect();
        if sheets.is_empty() || (to.is_some() && sheets.len() > 1) {
            return Err(msg!("cli-write-back-which"));
        }
        Ok(sheets)
    }
}

fn list(write_back: &WriteBack, console: &mut Console) -> Result<(), CommandError> {
    for line in &write_back.listing.lines {
        console.say(line)?;
    }
    console.flush()?;
    console.warn_all(&write_back.notes);
    Ok(())
}
