//! Tells which inputs and results an edit of rules has renamed, so that what uses them can follow.
//!
//! A wrong guess would give a formula another number in silence, while a missed one shows as an
//! error. So a name counts as changed only where its place and the rest of its line have not.

use crate::formula::{self, Mention, Owner};
use crate::model::Model;
use crate::rules::Rules;
use crate::session::Session;
use crate::text::{Message, msg, same_name};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rename {
    pub from: String,
    pub to: String,
}

impl Rename {
    pub(crate) fn news(&self) -> Message {
        msg!("rules-rename-followed", from = &self.from, to = &self.to)
    }
}

pub(super) struct Renames {
    pub inputs: Vec<Rename>,
    results: Vec<Rename>,
}

impl Renames {
    pub(super) fn between(earlier: &Rules, later: &Rules) -> Self {
        let results_of = |rules: &Rules| -> Vec<String> {
            let results = rules.model().results().iter();
            results.map(|result| result.name.clone()).collect()
        };
        let is_defined_alike = |from: &str, to: &str| {
            let definition = earlier.definition_of(from);
            definition.is_some() && definition == later.definition_of(to)
        };
        let renamed = |before: &[String], after: &[String]| {
            let mut renames = Vec::new();
            for (from, to) in before.iter().zip(after) {
                let is_new = !before.iter().any(|known| same_name(known, to));
                if is_new && !later.has_name(from) && is_defined_alike(from, to) {
                    let from = from.clone();
                    let to = to.clone();
                    renames.push(Rename { from, to });
                }
            }
            renames
        };
        Self {
            inputs: renamed(earlier.parameters(), later.parameters()),
            results: renamed(&results_of(earlier), &results_of(later)),
        }
    }

    pub(super) fn into_list(self) -> Vec<Rename> {
        [self.inputs, self.results].concat()
    }

    /// The new name of a setting in a panel of this model, if it is an input that was renamed.
    pub(super) fn later_setting(
        &self,
        rules: &str,
        model: &Model,
        setting: &str,
    ) -> Option<String> {
        if model.name() == rules {
            return Some(find(&self.inputs, setting)?.to.clone());
        }
        let (fight, input) = setting.split_once('.')?;
        let rename = find(&self.inputs, input).filter(|_| same_name(fight, rules))?;
        Some(format!("{fight}.{}", rename.to))
    }
}

fn find<'a>(renames: &'a [Rename], name: &str) -> Option<&'a Rename> {
    renames.iter().find(|rename| same_name(&rename.from, name))
}

impl Session {
    /// Gives the new names to the formulas that name these rules or their panels.
    pub(super) fn follow_renames(&mut self, rules: &str, renames: &Renames) {
        if renames.inputs.is_empty() && renames.results.is_empty() {
            return;
        }
        // Each result has a view of its own name.
        for Rename { from, to } in &renames.results {
            self.rename_view_on_boards(rules, from, to);
        }
        let before = self.clone();
        let later_name = |Mention { owner, name }: &Mention| {
            let as_result = find(&renames.results, name).map(|rename| rename.to.clone());
            match owner {
                Owner::Model(model) => as_result.filter(|_| same_name(model, rules)),
                Owner::Panel(panel) => {
                    let model = &before.panel_named(panel)?.model;
                    let as_result = as_result.filter(|_| model.name() == rules);
                    as_result.or_else(|| renames.later_setting(rules, model, name))
                }
            }
        };
        self.rewrite_formulas(|text, _| {
            formula::with_mentions_changed(text, |mention| {
                if let Some(name) = later_name(mention) {
                    mention.name = name;
                }
            })
        });
    }
}
