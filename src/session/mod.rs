//! The document: its parts and their edits, undo, the RON format and safe saving.

mod block;
mod examples;
mod filter;
mod format;
mod history;
mod id;
mod links;
mod models;
mod names;
mod panel;
mod sheet;
mod sheets;
mod source;
mod store;
mod structure;
mod targets;

#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use block::{Block, Clip};
pub(crate) use examples::{EXAMPLES, Example};
pub(crate) use filter::Filter;
pub(crate) use history::History;
pub(crate) use id::Id;
pub(crate) use links::RosterPick;
pub(crate) use panel::{Panel, Setting};
pub(crate) use sheet::{ChartKind, Sheet, SheetChart};
pub(crate) use source::Source;
pub(crate) use store::{copy_if_commented, has_comments};
pub(crate) use targets::{Adjustable, Goal, Target};

use crate::model::Model;
use crate::models::Catalog;
use crate::text::{self, Message, msg};

/// A designer's document. It holds inputs only, and a clone is a cheap snapshot.
///
/// ```
/// let text = r#"(version: 1, panels: [(name: "Boss", model: "kill", inputs: {"hp": 500})])"#;
/// let session = oddsmith::Session::from_ron(text)?;
/// assert!(session.to_ron().contains(r#""hp": 500,"#));
/// # Ok::<(), oddsmith::Message>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Session {
    /// The models that its panels and formulas can use.
    pub(crate) catalog: Catalog,
    pub(crate) panels: Vec<Arc<Panel>>,
    pub(crate) sheets: Vec<Arc<Sheet>>,
    /// Named cells and ranges, each with a formula that is a reference to it.
    pub(crate) names: Vec<(String, Arc<str>)>,
    pub(crate) targets: Vec<Target>,
    pub(crate) adjustables: Vec<Adjustable>,
}

impl Session {
    pub(crate) fn panel(&self, id: Id) -> Option<&Arc<Panel>> {
        self.panels.iter().find(|panel| panel.id == id)
    }

    pub(crate) fn panel_named(&self, name: &str) -> Option<&Arc<Panel>> {
        self.panels
            .iter()
            .find(|panel| text::same_name(&panel.name, name))
    }

    pub(crate) fn panel_position(&self, id: Id) -> Option<usize> {
        self.panels.iter().position(|panel| panel.id == id)
    }

    pub(crate) fn edit_panel(&mut self, id: Id, edit: impl FnOnce(&mut Panel)) {
        if let Some(panel) = self.panels.iter_mut().find(|panel| panel.id == id) {
            edit(Arc::make_mut(panel));
        }
    }

    /// Adds the panel at `position` under a new id, and under its name or one like it.
    fn insert_panel(&mut self, position: usize, mut panel: Panel) -> Id {
        let id = Id::new();
        panel.id = id;
        panel.name = text::unused_name(&panel.name, |name| self.panel_named(name).is_some());
        self.panels.insert(position, panel.into());
        id
    }

    pub(crate) fn add_panel(&mut self, model: &Model, name: &str) -> Id {
        let mut panel = Panel::new(
            model,
            &text::unused_name(name, |name| self.panel_named(name).is_some()),
        );
        self.add_example_tables(&mut panel);
        self.insert_panel(self.panels.len(), panel)
    }

    pub(crate) fn duplicate_panel(&mut self, id: Id) -> Option<Id> {
        let position = self.panel_position(id)?;
        Some(self.insert_panel(position + 1, Panel::clone(&self.panels[position])))
    }

    pub(crate) fn remove_panel(&mut self, id: Id) {
        self.panels.retain(|panel| panel.id != id);
    }

    pub(crate) fn move_panel(&mut self, id: Id, to: usize) {
        if let Some(from) = self.panel_position(id) {
            let panel = self.panels.remove(from);
            self.panels.insert(to.min(self.panels.len()), panel);
        }
    }

    pub(crate) fn rename_panel(&mut self, id: Id, name: &str) -> Result<(), Message> {
        let name = name.trim();
        if name.is_empty() {
            return Err(msg!("name-empty"));
        }
        if self.panel_named(name).is_some_and(|other| other.id != id) {
            return Err(msg!("name-taken", name = name));
        }
        let Some(old) = self.panel(id).map(|panel| panel.name.clone()) else {
            return Ok(());
        };
        self.rewrite_formulas(|text, _| crate::formula::with_panel_renamed(text, &old, name));
        self.edit_panel(id, |panel| panel.name = name.to_owned());
        Ok(())
    }
}
