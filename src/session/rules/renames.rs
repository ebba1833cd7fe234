//! Tells which inputs and results an edit of rules has renamed, so that what uses them can follow.
//!
//! A wrong guess would give a formula another number in silence, while a missed one shows as an
//! error. So a name counts as changed only where nothing else about it has.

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
        let old = earlier.model();
        let new = later.model();

        let inputs = replaced(earlier.parameters(), later.parameters(), later);
        let is_only_one = inputs.len() == 1;
        let is_same_input = |(position, _): &(usize, Rename)| match old.inputs().get(*position) {
            Some(input) => input.default() == new.inputs()[*position].default(),
            // The earlier rules were opened with a mistake, and know only the names.
            None => is_only_one,
        };

        let names = |model: &Model| -> Vec<String> {
            model
                .results()
                .iter()
                .map(|result| result.name.clone())
                .collect()
        };
        let results = replaced(&names(old), &names(new), later);
        let is_only_one = results.len() == 1 && old.results().len() == new.results().len();
        let is_same_result = |(position, _): &(usize, Rename)| {
            is_only_one && old.results()[*position].unit == new.results()[*position].unit
        };

        Self {
            inputs: inputs
                .into_iter()
                .filter(is_same_input)
                .map(|(_, rename)| rename)
                .collect(),
            results: results
                .into_iter()
                .filter(is_same_result)
                .map(|(_, rename)| rename)
                .collect(),
        }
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

/// Each name that is gone from the text, with the new one at its position.
fn replaced(before: &[String], after: &[String], later: &Rules) -> Vec<(usize, Rename)> {
    let mut replaced = Vec::new();
    for (position, (from, to)) in before.iter().zip(after).enumerate() {
        let is_new = !before.iter().any(|known| same_name(known, to));
        let is_gone = || !after.contains(from) && !later.has_name(from);
        if is_new && is_gone() {
            let from = from.clone();
            let to = to.clone();
            replaced.push((position, Rename { from, to }));
        }
    }
    replaced
}

fn find<'a>(renames: &'a [Rename], name: &str) -> Option<&'a Rename> {
    renames.iter().find(|rename| same_name(&rename.from, name))
}

impl Session {
    /// Gives the new names to the formulas that name these rules or their panels. Says which of the
    /// renames that took.
    pub(super) fn follow_renames(&mut self, rules: &str, renames: &Renames) -> Vec<Rename> {
        let mut followed = Vec::new();
        if renames.inputs.is_empty() && renames.results.is_empty() {
            return followed;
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
                let Some(to) = later_name(mention) else {
                    return;
                };
                let from = std::mem::replace(&mut mention.name, to.clone());
                if !followed.iter().any(|known: &Rename| known.to == to) {
                    followed.push(Rename { from, to });
                }
            })
        });
        followed
    }
}
