//! A session's rules: finding, adding, editing, renaming and removing them.

mod columns;
mod renames;
#[cfg(test)]
mod tests;
mod uses;

use std::sync::Arc;

pub(crate) use renames::Rename;
pub(crate) use uses::Use;

use super::{Id, Panel, Session, Setting};
use crate::formula::{self, Owner, Parameters, TokenKind};
use crate::model::{Model, Value};
use crate::models::{Catalog, FIGHT_INPUT};
use crate::rules::Rules;
use crate::text::{self, Message, msg, same_name};
use renames::Renames;

impl Session {
    pub(crate) fn rules_named(&self, name: &str) -> Result<&Rules, Message> {
        let position = self.rules_position(name).ok_or_else(|| {
            let remedy = text::remedy(name, self.rules.iter().map(Rules::name));
            msg!("rules-unknown", name = name, remedy = remedy)
        })?;
        Ok(&self.rules[position])
    }

    fn rules_position(&self, name: &str) -> Option<usize> {
        let is_named = |rules: &Rules| same_name(rules.name(), name);
        self.rules.iter().position(is_named)
    }

    /// The rules that answer a panel: its model, or the fight that it has chosen.
    pub(crate) fn rules_of(&self, panel: &Panel) -> Option<&Rules> {
        if !panel.model.is_built_in() {
            return self.rules_named(panel.model.name()).ok();
        }
        let fight = fight_input(&panel.model)?;
        match &panel.settings[fight] {
            Setting::Value(Value::Text(name)) => Some(&self.rules[self.rules_position(name)?]),
            _ => None,
        }
    }

    /// Adds rules under their name or one like it, with a panel of that name. Gives the panel.
    pub(crate) fn add_rules(&mut self, rules: &Rules) -> Result<Id, Message> {
        let rules = rules.renamed(&self.unused_rules_name(rules.name()));
        self.define_rules(rules.clone())?;
        Ok(self.add_panel(rules.model(), rules.name()))
    }

    fn unused_rules_name(&self, wanted: &str) -> String {
        let is_taken = |name: &str| self.catalog.named(&name.replace(' ', "_")).is_ok();
        text::unused_name(wanted, is_taken).replace(' ', "_")
    }

    /// Adds rules, or replaces those of their name. Settings and formulas go on meaning what they
    /// meant. Gives the inputs and results that were taken to be renamed.
    pub(crate) fn define_rules(&mut self, rules: Rules) -> Result<Vec<Rename>, Message> {
        Rules::check_name(rules.name())?;
        let Some(position) = self.rules_position(rules.name()) else {
            self.define_model(rules.model().clone())?;
            self.rules.push(rules);
            return Ok(Vec::new());
        };

        let earlier = self.rules[position].clone();
        let later = rules.succeeding(&earlier);
        let catalog = self.catalog.with(later.model().clone())?;
        let renames = Renames::between(&earlier, &later);
        self.follow_renames(later.name(), &renames);
        self.keep_columns(&later, &renames);
        self.take_catalog(catalog, |panel, setting| {
            renames.later_setting(later.name(), panel, setting)
        });
        self.move_arguments(&earlier, &later, &renames);
        self.rules[position] = later;
        Ok(renames.into_list())
    }

    /// Adds a model of the session's own, or replaces the one of its name.
    /// Panels go on with the new model, and keep their settings.
    pub(crate) fn define_model(&mut self, model: Model) -> Result<(), Message> {
        self.take_catalog(self.catalog.with(model)?, |_, _| None);
        Ok(())
    }

    /// Moves the panels on to the models of this catalog. A `matchups` panel changes with the
    /// fights that it offers. `renamed` gives the new name of a panel's setting, if it has one.
    fn take_catalog(&mut self, catalog: Catalog, renamed: impl Fn(&Model, &str) -> Option<String>) {
        for panel in &mut self.panels {
            if let Ok(model) = catalog.named(panel.model.name())
                && *model != panel.model
            {
                Arc::make_mut(panel).change_model(model, |setting| renamed(model, setting));
            }
        }
        self.catalog = catalog;
    }

    fn move_arguments(&mut self, earlier: &Rules, later: &Rules, renames: &Renames) {
        if earlier.parameters() == later.parameters() {
            return;
        }
        let settings = later.model().more_inputs();
        let Some(method) = settings.first() else {
            return;
        };
        let idle_pair = [&method.name, &method.default().typed()].map(|text| formula::quoted(text));
        let settings = settings.iter().map(|input| input.name.clone());
        let renamed = renames.inputs.iter().cloned();
        let parameters = Parameters {
            before: earlier.parameters().to_vec(),
            after: later.parameters().to_vec(),
            renamed: renamed.map(|rename| (rename.from, rename.to)).collect(),
            idle_pair: idle_pair.join(", "),
            only_named: settings
                .chain([later.model().take_name().to_owned()])
                .collect(),
        };
        self.rewrite_formulas(|text, _| {
            formula::with_arguments_moved(text, later.name(), &parameters)
        });
    }

    /// Everything that uses the rules goes on using them. A panel of their name is renamed too.
    pub(crate) fn rename_rules(&mut self, old: &str, new: &str) -> Result<(), Message> {
        let new = new.trim();
        let earlier = self.rules_named(old)?.clone();
        let old = earlier.name();
        Rules::check_name(new)?;
        if !same_name(old, new) && self.catalog.named(new).is_ok() {
            return Err(msg!("name-taken", name = new));
        }
        let later = earlier.renamed(new);
        let catalog = self.catalog.without(old).with(later.model().clone())?;

        for panel in &mut self.panels {
            if panel.model.name() == old {
                Arc::make_mut(panel).change_model(later.model(), |_| None);
            }
        }
        self.rename_fight(old, new);
        self.take_catalog(catalog, |_, setting| renamed_stand_in(setting, old, new));
        let catalog = self.catalog.clone();
        self.rewrite_formulas(|text, _| with_rules_renamed(text, old, new, &catalog));
        for rules in &mut self.rules {
            if rules.name() == old {
                *rules = later.clone();
            }
        }

        let namesake = self
            .panel_named(old)
            .filter(|panel| panel.model == *later.model());
        match namesake.map(|panel| panel.id) {
            Some(panel) if self.panel_named(new).is_none() => self.rename_panel(panel, new),
            _ => Ok(()),
        }
    }

    fn rename_fight(&mut self, old: &str, new: &str) {
        for position in 0..self.panels.len() {
            let panel = &self.panels[position];
            let is_its_fight = self
                .rules_of(panel)
                .is_some_and(|rules| rules.name() == old);
            if is_its_fight && let Some(fight) = fight_input(&panel.model) {
                let panel = Arc::make_mut(&mut self.panels[position]);
                panel.settings[fight] = Setting::Value(Value::text(new));
            }
        }
    }

    /// Copies the rules. The copy gets a panel, with the settings of `like` if that is one of
    /// theirs.
    pub(crate) fn duplicate_rules(&mut self, name: &str, like: Option<Id>) -> Result<Id, Message> {
        let rules = self.rules_named(name)?.clone();
        let original = like.and_then(|id| self.panel(id)).cloned();
        let copy = self.add_rules(&rules)?;
        if let Some(original) = original.filter(|panel| panel.model == *rules.model()) {
            self.edit_panel(copy, |panel| panel.settings.clone_from(&original.settings));
        }
        Ok(copy)
    }

    /// Their panels go with them. Any formula that uses either then says what it lacks.
    pub(crate) fn remove_rules(&mut self, name: &str) {
        let Some(position) = self.rules_position(name) else {
            return;
        };
        let rules = self.rules.remove(position);
        self.panels
            .retain(|panel| panel.model.name() != rules.name());
        self.take_catalog(self.catalog.without(name), |_, _| None);
    }

    /// Whether a panel's setting of this name belongs to rules that have a mistake, and so cannot
    /// say which inputs they have.
    pub(crate) fn awaits_mended_rules(&self, model: &Model, setting: &str) -> bool {
        let owner = setting
            .split_once('.')
            .map_or(model.name(), |(fight, _)| fight);
        self.rules_named(owner)
            .is_ok_and(|rules| rules.mistake().is_some())
    }
}

/// The input by which a built-in model chooses its fight, if it has one. Such a model names that
/// fight's inputs as in `skirmish.a_hp`.
fn fight_input(model: &Model) -> Option<usize> {
    let mut inputs = model.inputs().iter();
    let position = inputs.position(|input| input.name == FIGHT_INPUT);
    position.filter(|_| model.is_built_in())
}

fn takes_a_fight(catalog: &Catalog, model: &str) -> bool {
    catalog.named(model).ok().and_then(fight_input).is_some()
}

/// `new.a_hp` for `old.a_hp`.
fn renamed_stand_in(name: &str, old: &str, new: &str) -> Option<String> {
    let (fight, input) = name.split_once('.')?;
    same_name(fight, old).then(|| format!("{new}.{input}"))
}

/// `None` if the formula is unchanged.
fn with_rules_renamed(text: &str, old: &str, new: &str, catalog: &Catalog) -> Option<String> {
    let mut may_name_fight = false;
    let renamed = formula::with_mentions_changed(text, |mention| match &mut mention.owner {
        Owner::Model(model) if same_name(model, old) => new.clone_into(model),
        Owner::Model(model) => may_name_fight |= takes_a_fight(catalog, model),
        Owner::Panel(_) => {
            if let Some(name) = renamed_stand_in(&mention.name, old, new) {
                mention.name = name;
            }
        }
    });
    if !may_name_fight {
        return renamed;
    }

    let mut follows_fight = false;
    let with_fight = formula::rewrite(renamed.as_deref().unwrap_or(text), |token| {
        let TokenKind::Text(name) = &token.kind else {
            return None;
        };
        let is_fight = std::mem::replace(&mut follows_fight, same_name(name, FIGHT_INPUT));
        if is_fight && same_name(name, old) {
            return Some(formula::quoted(new));
        }
        Some(formula::quoted(&renamed_stand_in(name, old, new)?))
    });
    with_fight.or(renamed)
}
