//! A session's list of panels: finding, adding, naming, moving and removing them.

use std::sync::Arc;

use super::{Panel, Setting};
use crate::formula::{self, PanelCall};
use crate::model::{Figure, Model};
use crate::session::{Id, Session};
use crate::text::{self, Language, Message, msg, same_name};

impl Session {
    pub(crate) fn panel(&self, id: Id) -> Option<&Arc<Panel>> {
        self.panels.iter().find(|panel| panel.id == id)
    }

    pub(crate) fn panel_named(&self, name: &str) -> Option<&Arc<Panel>> {
        self.panels
            .iter()
            .find(|panel| same_name(&panel.name, name))
    }

    /// The panel and its figure, of a formula that is nothing but a `PANEL` call for one.
    pub(crate) fn panel_figure(&self, text: &str) -> Option<(&Arc<Panel>, Figure)> {
        let call = PanelCall::parse(text)?;
        let panel = self.panel_named(&call.panel)?;
        let figure = panel.model.figure(&call.name, call.take.as_deref()).ok()?;
        Some((panel, figure))
    }

    pub(crate) fn panel_position(&self, id: Id) -> Option<usize> {
        self.panels.iter().position(|panel| panel.id == id)
    }

    pub(crate) fn edit_panel(&mut self, id: Id, edit: impl FnOnce(&mut Panel)) {
        if let Some(panel) = self.panels.iter_mut().find(|panel| panel.id == id) {
            edit(Arc::make_mut(panel));
        }
    }

    /// Every setting of every panel, with those that wait for their input to come back.
    pub(in crate::session) fn settings_mut(&mut self) -> impl Iterator<Item = &mut Setting> {
        self.panels.iter_mut().flat_map(|panel| {
            let panel = Arc::make_mut(panel);
            let orphaned = panel.orphaned_settings.values_mut();
            panel.settings.iter_mut().chain(orphaned)
        })
    }

    pub(crate) fn add_panel(&mut self, model: &Model, name: &str) -> Id {
        self.add_panel_in(Language::English, model, name)
    }

    /// Any example tables that it starts with are in this language.
    pub(crate) fn add_panel_in(&mut self, language: Language, model: &Model, name: &str) -> Id {
        let id = self.insert_panel(self.panels.len(), Panel::preset(model, name));
        self.add_example_tables(id, language);
        id
    }

    pub(crate) fn duplicate_panel(&mut self, id: Id) -> Option<Id> {
        let position = self.panel_position(id)?;
        let copy = Panel::clone(&self.panels[position]);
        Some(self.insert_panel(position + 1, copy))
    }

    pub(crate) fn remove_panel(&mut self, id: Id) {
        if let Some(position) = self.panel_position(id) {
            let panel = self.panels.remove(position);
            self.take_off_boards(&panel);
        }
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
        let Some(panel) = self.panel(id) else {
            return Ok(());
        };

        let old = panel.name.clone();
        self.rewrite_formulas(|text, _| formula::with_panel_renamed(text, &old, name));
        self.edit_panel(id, |panel| panel.name = name.to_owned());
        Ok(())
    }

    /// Adds the panel at `position` under a new id, and under its name or one like it.
    fn insert_panel(&mut self, position: usize, mut panel: Panel) -> Id {
        let id = Id::new();
        panel.id = id;
        panel.name = self.unused_panel_name(&panel.name);
        self.panels.insert(position, panel.into());
        id
    }

    fn unused_panel_name(&self, wanted: &str) -> String {
        text::unused_name(wanted, |name| self.panel_named(name).is_some())
    }
}
