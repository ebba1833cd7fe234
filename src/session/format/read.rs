//! Reads the text of a file as a session.

use std::collections::HashSet;
use std::sync::Arc;

use ron::error::SpannedError;
use ron::extensions::Extensions;
use serde::Deserialize;

use super::VERSION;
use super::board::BoardEntry;
use super::error::{self, ReadError, Word};
use super::literal::{Entries, Literal};
use super::read_sheet::SheetEntry;
use super::workbook::WorkbookEntry;
use crate::formula;
use crate::grid::Content;
use crate::rules::Rules;
use crate::session::{Adjustable, DefinedName, Panel, Session, Setting, Sheet, Target};
use crate::text::{Message, msg, name_key};

impl Session {
    /// Reads the text of a session file. Whatever it does not understand is refused, never dropped.
    pub fn from_ron(text: &str) -> Result<Self, Message> {
        let text = text.trim_start_matches('\u{FEFF}');
        // Optional fields are written without `Some(…)`.
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        let file: File = options
            .from_str(text)
            .map_err(|error| why_unreadable(text, error))?;
        if file.version > VERSION {
            return Err(too_new(file.version));
        }
        file.into_session().map_err(|error| error.locate(text))
    }
}

/// A merge conflict or a newer version says more than the parser's own error.
fn why_unreadable(text: &str, error: SpannedError) -> Message {
    if let Some(index) = text.lines().position(|line| line.starts_with("<<<<<<<")) {
        return error::located(index + 1, 1, msg!("session-conflict"));
    }
    match ron::from_str(text) {
        Ok(Header { version }) if version > VERSION => too_new(version),
        _ => error::syntax(error),
    }
}

fn too_new(version: u64) -> Message {
    msg!("session-newer", version = version, newest = VERSION)
}

/// What can be read of a file of any version.
#[derive(Deserialize)]
#[serde(rename = "Oddsmith")]
struct Header {
    version: u64,
}

#[derive(Deserialize)]
#[serde(rename = "Oddsmith", deny_unknown_fields)]
struct File {
    version: u64,
    #[serde(default)]
    rules: Vec<RulesEntry>,
    #[serde(default)]
    panels: Vec<PanelEntry>,
    #[serde(default)]
    boards: Vec<BoardEntry>,
    #[serde(default)]
    targets: Vec<TargetEntry>,
    #[serde(default)]
    adjustable: Vec<Adjustable>,
    #[serde(default)]
    sliders: Vec<Arc<str>>,
    #[serde(default)]
    names: Entries<String>,
    #[serde(default)]
    sheets: Vec<SheetEntry>,
    #[serde(default)]
    workbooks: Vec<WorkbookEntry>,
    baseline: Option<Box<BaselineEntry>>,
}

#[derive(Deserialize)]
#[serde(rename = "Baseline", deny_unknown_fields)]
struct BaselineEntry {
    #[serde(default)]
    name: String,
    session: File,
}

#[derive(Deserialize)]
#[serde(rename = "Rules", deny_unknown_fields)]
struct RulesEntry {
    name: Word,
    lines: Vec<String>,
    #[serde(default)]
    last_inputs: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename = "Target", deny_unknown_fields)]
struct TargetEntry {
    name: Word,
    of: Arc<str>,
    least: Option<f64>,
    most: Option<f64>,
}

impl File {
    fn into_session(self) -> Result<Session, ReadError> {
        let mut session = Session {
            adjustables: self.adjustable,
            sliders: self.sliders,
            ..Session::default()
        };
        for entry in self.targets {
            session.targets.push(entry.into_target()?);
        }
        for entry in self.rules {
            add_rules(&mut session, &entry)?;
        }
        let mut panel_names = HashSet::new();
        for entry in self.panels {
            if !panel_names.insert(name_key(&entry.name)) {
                return Err(repeated(&entry.name));
            }
            add_panel(&mut session, entry)?;
        }
        let mut board_names = HashSet::new();
        for entry in self.boards {
            if !board_names.insert(name_key(&entry.name)) {
                return Err(repeated(&entry.name));
            }
            let board = entry.into_board(&session)?;
            session.boards.push(board.into());
        }
        add_sheets_and_names(&mut session, self.sheets, self.names, self.version)?;
        for entry in self.workbooks {
            let workbook = entry.into_workbook(&session)?;
            session.workbooks.push(workbook);
        }
        qualify_bare_references(&mut session);

        if let Some(baseline) = self.baseline {
            let mut earlier = baseline.session.into_session()?;
            session.lend_ids_to(&mut earlier);
            session.set_baseline(&baseline.name, &earlier);
        }
        Ok(session)
    }
}

impl TargetEntry {
    fn into_target(self) -> Result<Target, ReadError> {
        let target = Target {
            name: self.name.text.clone(),
            of: self.of,
            least: self.least,
            most: self.most,
        };
        if !target.goal().is_valid() {
            return Err(self.name.error(msg!("session-target-without-range")));
        }
        Ok(target)
    }
}

fn add_rules(session: &mut Session, entry: &RulesEntry) -> Result<(), ReadError> {
    let name = &entry.name;
    if session.rules_named(name).is_ok() {
        return Err(repeated(name));
    }
    let rules = Rules::new(name, &entry.lines.join("\n"));
    let defined = session.define_rules(rules.with_parameters(&entry.last_inputs));
    defined.map(drop).map_err(|cause| name.error(cause))
}

fn add_panel(session: &mut Session, entry: PanelEntry) -> Result<(), ReadError> {
    let name = &entry.name;
    if name.trim().is_empty() {
        return Err(name.error(msg!("name-empty")));
    }
    let panel = entry.into_panel(session)?;
    session.panels.push(panel.into());
    Ok(())
}

pub(super) fn add_sheets_and_names(
    session: &mut Session,
    sheets: Vec<SheetEntry>,
    names: Entries<String>,
    version: u64,
) -> Result<(), ReadError> {
    let take = |taken: &mut HashSet<String>, name: &Word| {
        if taken.insert(name_key(name)) {
            Ok(())
        } else {
            Err(name.error(msg!("name-taken", name = &name.text)))
        }
    };

    let mut taken = HashSet::new();
    let mut cells = 0;
    for entry in sheets {
        let name = entry.name.clone();
        let at_sheet = |cause| name.error(cause);
        Sheet::check_spelling(&name).map_err(at_sheet)?;
        take(&mut taken, &name)?;
        let sheet = entry.into_sheet(version)?;
        cells = sheet.cells_with(cells).map_err(at_sheet)?;
        session.sheets.push(sheet.into());
    }

    let mut taken = HashSet::new();
    for (name, formula) in names {
        let defined = DefinedName::new(&name, &formula).map_err(|cause| name.error(cause))?;
        take(&mut taken, &name)?;
        session.names.push(defined);
    }
    Ok(())
}

pub(super) fn repeated(name: &Word) -> ReadError {
    name.error(msg!("session-repeated", name = &name.text))
}

/// Outside the sheets, a reference that names no sheet means the first one. It is given that
/// sheet's name, so that it goes on meaning it after any edit.
fn qualify_bare_references(session: &mut Session) {
    let Some(first) = session.sheets.first() else {
        return;
    };
    let name = first.name.clone();
    session.rewrite_formulas(|text, home| match home {
        Some(_) => None,
        None => Some(formula::qualified(text, &name)),
    });
}

#[derive(Deserialize)]
#[serde(rename = "Panel", deny_unknown_fields)]
struct PanelEntry {
    name: Word,
    model: Word,
    #[serde(default)]
    note: String,
    #[serde(default)]
    inputs: Entries<Literal>,
    #[serde(default)]
    columns: Entries<Entries<String>>,
}

impl PanelEntry {
    fn into_panel(self, session: &Session) -> Result<Panel, ReadError> {
        let model = session
            .catalog
            .named(&self.model)
            .map_err(|cause| self.model.error(cause))?;
        let mut panel = Panel::new(model, &self.name);
        panel.note = self.note;

        let mut is_given = vec![false; model.inputs().len()];
        for (input, literal) in self.inputs {
            if session.awaits_mended_rules(model, &input) {
                panel
                    .orphaned_settings
                    .insert(input.text, setting_of(literal));
                continue;
            }
            let index = model
                .input_index(&input)
                .map_err(|cause| input.error(cause))?;
            if is_given[index] {
                return Err(repeated(&input));
            }
            is_given[index] = true;
            panel.settings[index] = setting_of(literal);
        }

        for (input, choices) in self.columns {
            let index = model
                .input_index(&input)
                .map_err(|cause| input.error(cause))?;
            for (stat, header) in choices {
                if panel.column_choices(index).contains_key(&stat.text) {
                    return Err(repeated(&stat));
                }
                panel.choose_column(index, &stat, Some(&header));
            }
        }
        Ok(panel)
    }
}

fn setting_of(literal: Literal) -> Setting {
    match literal {
        Literal::Content(Content::Constant(value)) => Setting::Value((&value).into()),
        Literal::Content(Content::Formula(text)) => Setting::Formula(text),
        Literal::Content(Content::Uncomputed(kept)) => Setting::Formula(kept.formula.clone()),
        Literal::Picked(names) => Setting::Picked(names),
        Literal::Roster(pick) => Setting::Roster(*pick),
    }
}
