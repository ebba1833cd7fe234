//! A panel: a model with a setting for each of its inputs.

mod columns;
mod force;
mod link;
mod list;
mod roster;
mod swap;
mod table;
mod table_source;

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::sync::Arc;

pub(crate) use roster::{Roster, RosterPick};
pub(crate) use table::PlacedTable;
pub(crate) use table_source::OfferedTable;

use super::Id;
use crate::model::{ColumnChoices, Input, Model, Value};
use crate::text::same_name;

/// A named use of a model.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Panel {
    pub id: Id,
    pub name: String,
    /// The model of this name in the session's catalog.
    pub model: Model,
    pub note: String,
    /// One for each input of the model.
    pub settings: Vec<Setting>,
    /// The columns that the designer has chosen, by the name of their table input.
    pub columns: BTreeMap<String, ColumnChoices>,
    /// Settings for inputs that the model had and has no longer, by input name. They come back with
    /// the input, so that a slip while editing a model loses nothing. They are saved only while the
    /// model's text has a mistake.
    pub orphaned_settings: BTreeMap<String, Setting>,
    /// The inputs whose default has been edited to the panel's own value. On the way from 120 to
    /// 125 it passes 12, and must not take a panel's 12 along.
    caught_up_by_default: BTreeSet<String>,
}

/// What the user chose for an input.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Setting {
    Value(Value),
    /// Names from the input's picker, which add up to its value.
    Picked(Vec<String>),
    Formula(Arc<str>),
    Roster(RosterPick),
}

impl Panel {
    pub(crate) fn new(model: &Model, name: &str) -> Self {
        let settings = model
            .inputs()
            .iter()
            .map(|input| Setting::Value(input.default()))
            .collect();
        Self {
            id: Id::new(),
            name: name.to_owned(),
            model: model.clone(),
            note: String::new(),
            settings,
            columns: BTreeMap::new(),
            orphaned_settings: BTreeMap::new(),
            caught_up_by_default: BTreeSet::new(),
        }
    }

    /// As a designer is given it: with the model's presets in place of those defaults.
    fn preset(model: &Model, name: &str) -> Self {
        let mut panel = Self::new(model, name);
        for (input, setting) in model.inputs().iter().zip(&mut panel.settings) {
            if let Some(preset) = &input.preset {
                *setting = Setting::Value(preset.clone());
            }
        }
        panel
    }

    /// Goes on with another version of its model. Each setting stays with the input of its name,
    /// or of the name that `renamed` gives. An input that was left at its default takes its new
    /// default.
    pub(super) fn change_model(&mut self, model: &Model, renamed: impl Fn(&str) -> Option<String>) {
        let later = |name: &str| renamed(name).unwrap_or_else(|| name.to_owned());
        let mut own = BTreeMap::new();
        for (input, setting) in self.model.inputs().iter().zip(self.settings.drain(..)) {
            if setting != Setting::Value(input.default())
                || self.caught_up_by_default.contains(&input.name)
            {
                own.insert(later(&input.name), setting);
            }
        }
        let is_caught_up =
            |input: &&Input| own.get(&input.name) == Some(&Setting::Value(input.default()));
        let caught_up = model.inputs().iter().filter(is_caught_up);
        self.caught_up_by_default = caught_up.map(|input| input.name.clone()).collect();

        let orphaned = mem::take(&mut self.orphaned_settings).into_iter();
        let mut by_name: BTreeMap<String, Setting> = orphaned
            .map(|(name, setting)| (later(&name), setting))
            .collect();
        by_name.append(&mut own);
        for input in model.inputs() {
            let found = by_name.extract_if(.., |name, _| same_name(name, &input.name));
            let setting = found.last().map(|(_, setting)| setting);
            self.settings
                .push(setting.unwrap_or_else(|| Setting::Value(input.default())));
        }
        self.orphaned_settings = by_name;
        self.model = model.clone();
    }

    /// Picks for an input, and for the others of its side that share the picker, as HP and retreat
    /// share experience.
    pub(crate) fn pick(&mut self, index: usize, picked: &[String]) {
        let picker_name = |input: &Input| input.picker.map(|picker| picker.name);
        let inputs = self.model.inputs();
        let chosen = &inputs[index];
        for (input, setting) in inputs.iter().zip(&mut self.settings) {
            if input.side != chosen.side || picker_name(input) != picker_name(chosen) {
                continue;
            }
            *setting = if picked.is_empty() {
                Setting::Value(input.default())
            } else {
                Setting::Picked(picked.to_vec())
            };
        }
    }

    /// Whether the panel's choices make use of the input.
    /// A choice that comes from a cell could be any, so it counts as making use of it.
    pub(crate) fn uses(&self, input: &Input) -> bool {
        if let Some(condition) = &input.only_when
            && let Ok(index) = self.model.input_index(&condition.input)
            && let Setting::Value(chosen) = &self.settings[index]
        {
            return condition.choices.contains(&chosen.typed());
        }
        true
    }

    /// The indices of the inputs that are numbers of the game and in use. The runs of an estimate
    /// are not of the game.
    pub(crate) fn numbers(&self) -> impl Iterator<Item = usize> + '_ {
        let inputs = if self.model.is_built_in() {
            self.model.inputs()
        } else {
            self.model.main_inputs()
        };
        (0..inputs.len()).filter(move |&index| {
            let input = &inputs[index];
            input.as_number().is_some() && self.uses(input)
        })
    }
}
