//! A session's own models: its rules.

use std::sync::Arc;

use super::Session;
use crate::formula::{self, Parameters};
use crate::model::Model;
use crate::rules::Rules;
use crate::text::{self, Message, msg, same_name};

impl Session {
    pub(crate) fn rules_named(&self, name: &str) -> Result<&Rules, Message> {
        let found = self
            .rules
            .iter()
            .find(|rules| same_name(rules.name(), name));
        found.ok_or_else(|| {
            let remedy = text::remedy(name, self.rules.iter().map(Rules::name));
            msg!("rules-unknown", name = name, remedy = remedy)
        })
    }

    /// Adds rules, or replaces those of their name. Formulas go on meaning what they meant.
    pub(crate) fn define_rules(&mut self, rules: Rules) -> Result<(), Message> {
        Rules::check_name(rules.name())?;
        self.define_model(rules.model().clone())?;

        let position = self
            .rules
            .iter()
            .position(|known| same_name(known.name(), rules.name()));
        let Some(position) = position else {
            self.rules.push(rules);
            return Ok(());
        };
        let earlier = std::mem::replace(&mut self.rules[position], rules.clone());
        if earlier.mistake().is_none() && rules.mistake().is_none() {
            self.rewrite_calls(earlier.model(), rules.model());
        }
        Ok(())
    }

    /// Adds a model of the session's own, or replaces the one of its name.
    /// Panels go on with the new model, and keep their settings.
    pub(crate) fn define_model(&mut self, model: Model) -> Result<(), Message> {
        self.catalog = self.catalog.with(model)?;
        // A `matchups` panel changes too, since it offers the model as a fight.
        for panel in &mut self.panels {
            let model = self.catalog.named(panel.model.name())?;
            if *model != panel.model {
                Arc::make_mut(panel).change_model(model);
            }
        }
        Ok(())
    }

    fn rewrite_calls(&mut self, earlier: &Model, later: &Model) {
        let names = |model: &Model| {
            model
                .main_inputs()
                .iter()
                .map(|input| input.name.clone())
                .collect()
        };
        let settings = earlier.more_inputs().iter().map(|input| input.name.clone());
        let parameters = Parameters {
            before: names(earlier),
            after: names(later),
            only_named: settings.collect(),
        };
        if parameters.before != parameters.after {
            self.rewrite_formulas(|text, _| {
                formula::with_arguments_moved(text, later.name(), &parameters)
            });
        }
    }

    /// Whether a panel's setting of this name belongs to rules that have a mistake, and so cannot
    /// say which inputs they have.
    pub(crate) fn awaits_mended_rules(&self, model: &Model, setting: &str) -> bool {
        // `matchups` names the inputs of a fight as in `skirmish.a_hp`.
        let owner = setting
            .split_once('.')
            .map_or(model.name(), |(fight, _)| fight);
        self.rules_named(owner)
            .is_ok_and(|rules| rules.mistake().is_some())
    }
}
