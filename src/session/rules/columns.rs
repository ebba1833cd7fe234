//! Keeps a roster's columns on the inputs of a fight that are renamed.

use super::renames::Renames;
use crate::rules::Rules;
use crate::session::{Id, Panel, Session};

/// A column that a panel is to choose for a stat of one of its tables.
struct Choice {
    panel: Id,
    table: usize,
    stat: String,
    header: String,
}

impl Session {
    /// A new name that finds no column takes the one that the old name had.
    pub(super) fn keep_columns(&mut self, rules: &Rules, renames: &Renames) {
        let has_these_rules = |panel: &Panel| {
            self.rules_of(panel)
                .is_some_and(|fight| fight.name() == rules.name())
        };
        let mut choices = Vec::new();
        for panel in self.panels.iter().filter(|panel| has_these_rules(panel)) {
            for table in 0..panel.settings.len() {
                choices.extend(self.kept_choices(panel, table, renames));
            }
        }
        for choice in choices {
            self.edit_panel(choice.panel, |panel| {
                panel.choose_column(choice.table, &choice.stat, Some(&choice.header));
            });
        }
    }

    fn kept_choices(&self, panel: &Panel, table: usize, renames: &Renames) -> Vec<Choice> {
        let is_table = panel.model.inputs()[table].as_table().is_some();
        let Some((_, head)) = self.table_head(panel, table).filter(|_| is_table) else {
            return Vec::new();
        };
        let headers = head.headers;
        let column_of = |stat: &str| panel.column_of(table, stat, &headers);

        let mut choices = Vec::new();
        for rename in &renames.inputs {
            for (old, new) in stats(&rename.from).zip(stats(&rename.to)) {
                if let (Some(column), None) = (column_of(&old), column_of(&new)) {
                    choices.push(Choice {
                        panel: panel.id,
                        table,
                        stat: new,
                        header: headers[column].clone(),
                    });
                }
            }
        }
        choices
    }
}

/// What a column can be chosen for: the input alone, as `a_hp`, or both sides, as `hp`.
fn stats(input: &str) -> impl Iterator<Item = String> {
    let for_both = input.split_once('_').map(|(_, stat)| stat.to_lowercase());
    [input.to_owned()].into_iter().chain(for_both)
}
