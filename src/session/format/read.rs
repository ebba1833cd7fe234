use serde::Deserialize;

use super::error::ReadError;
use super::literal::{Entries, Literal};
use super::read_sheet::SheetEntry;
use super::{VERSION, error};
use crate::grid::Content;
use crate::models::Catalog;
use crate::session::{Panel, Session, Setting};
use crate::text::{Message, msg};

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
    panels: Vec<PanelEntry>,
    #[serde(default)]
    targets: Vec<crate::session::Target>,
    #[serde(default)]
    adjustable: Vec<crate::session::Adjustable>,
    #[serde(default)]
    names: Entries<String>,
    #[serde(default)]
    sheets: Vec<SheetEntry>,
}

#[derive(Deserialize)]
#[serde(rename = "Panel", deny_unknown_fields)]
struct PanelEntry {
    name: String,
    model: String,
    #[serde(default)]
    note: String,
    #[serde(default)]
    inputs: Entries<Literal>,
}

impl PanelEntry {
    fn into_panel(self, catalog: &Catalog) -> Result<Panel, ReadError> {
        let model = catalog
            .named(&self.model)
            .map_err(|cause| ReadError::at(cause, &[&self.name, &self.model]))?;
        let mut panel = Panel {
            note: self.note,
            ..Panel::new(model, &self.name)
        };
        let mut is_given = vec![false; model.inputs().len()];
        for (name, literal) in self.inputs.0 {
            let index = model
                .input_index(&name)
                .map_err(|cause| ReadError::at(cause, &[&self.name, &name]))?;
            if std::mem::replace(&mut is_given[index], true) {
                return Err(ReadError::at(
                    msg!("session-repeated", name = &name),
                    &[&self.name, &name, &name],
                ));
            }
            panel.settings[index] = match literal {
                Literal::Content(Content::Constant(value)) => Setting::Value((&value).into()),
                Literal::Content(Content::Formula(text)) => Setting::Formula(text),
                Literal::Picked(names) => Setting::Picked(names),
                Literal::Roster(pick) => Setting::Roster(*pick),
            };
        }
        Ok(panel)
    }
}

impl File {
    fn into_session(self) -> Result<Session, ReadError> {
        let mut session = Session {
            targets: self.targets,
            adjustables: self.adjustable,
            ..Session::default()
        };
        let is_unsound = |target: &&crate::session::Target| {
            target.least.or(target.most).is_none()
                || target
                    .least
                    .zip(target.most)
                    .is_some_and(|(least, most)| least > most)
                || target
                    .least
                    .into_iter()
                    .chain(target.most)
                    .any(|end| !end.is_finite())
        };
        if let Some(target) = session.targets.iter().find(is_unsound) {
            return Err(ReadError::at(
                msg!("session-target-without-range"),
                &[&target.name],
            ));
        }
        for entry in self.panels {
            if session.panel_named(&entry.name).is_some() {
                return Err(ReadError::at(
                    msg!("session-repeated", name = &entry.name),
                    &[&entry.name, &entry.name],
                ));
            }
            if entry.name.trim().is_empty() {
                return Err(ReadError::at(msg!("name-empty"), &[&entry.name]));
            }
            session
                .panels
                .push(entry.into_panel(&session.catalog)?.into());
        }
        for entry in self.sheets {
            let name = entry.name.clone();
            session
                .check_sheet_name(&name, None)
                .map_err(|cause| ReadError::at(cause, &[&name]))?;
            session.sheets.push(entry.into_sheet()?.into());
            session
                .check_size()
                .map_err(|cause| ReadError::at(cause, &[&name]))?;
        }
        for (name, formula) in self.names.0 {
            session
                .define_name(&name, &formula)
                .map_err(|cause| ReadError::at(cause, &[&name]))?;
        }
        // Outside the sheets a bare reference means the first one, and must go on meaning it after any edit.
        if let Some(first) = session.sheets.first().map(|sheet| sheet.name.clone()) {
            session.rewrite_formulas(|text, home| {
                home.is_none()
                    .then(|| crate::formula::qualified(text, &first))
            });
        }
        Ok(session)
    }
}

impl Session {
    /// Reads the text of a session file. Whatever it does not understand is refused, never dropped.
    pub fn from_ron(text: &str) -> Result<Self, Message> {
        let text = text.trim_start_matches('\u{FEFF}');
        let newer = |version: u64| msg!("session-newer", version = version, newest = VERSION);
        // Optional fields are written without `Some(…)`.
        match ron::Options::default()
            .with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME)
            .from_str::<File>(text)
        {
            Ok(file) if file.version > VERSION => Err(newer(file.version)),
            Ok(file) => file.into_session().map_err(|fault| fault.locate(text)),
            Err(error) => Err(
                match (
                    text.lines().position(|line| line.starts_with("<<<<<<<")),
                    ron::from_str(text),
                ) {
                    (Some(index), _) => error::located(index + 1, 1, msg!("session-conflict")),
                    (_, Ok(Header { version })) if version > VERSION => newer(version),
                    _ => error::syntax(error),
                },
            ),
        }
    }
}
