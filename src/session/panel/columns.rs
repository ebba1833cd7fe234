//! The columns that the designer has chosen for the stats of a panel's tables.

use std::sync::Arc;

use super::Panel;
use crate::formula::Address;
use crate::model::{ColumnChoices, ColumnFinder, InputTable};
use crate::session::{Session, Sheet};
use crate::text::same_name;

impl Panel {
    /// Those of the table input at this index.
    pub(crate) fn column_choices(&self, index: usize) -> ColumnChoices {
        let input = &self.model.inputs()[index];
        self.columns.get(&input.name).cloned().unwrap_or_default()
    }

    /// An empty header means no column, and `None` leaves it to the table's headers.
    pub(crate) fn choose_column(&mut self, index: usize, stat: &str, header: Option<&str>) {
        let input = self.model.inputs()[index].name.clone();
        let choices = self.columns.entry(input).or_default();
        match header {
            Some(header) => choices.insert(stat.to_owned(), header.to_owned()),
            None => choices.remove(stat),
        };
        self.columns.retain(|_, choices| !choices.is_empty());
    }

    /// Which of these headers gives a stat to the table input at this index.
    pub(crate) fn column_of(&self, index: usize, stat: &str, headers: &[String]) -> Option<usize> {
        let mut table = InputTable::new(std::iter::empty(), None);
        table.headers = headers.to_vec();
        table.choices = self.column_choices(index);
        ColumnFinder::new(table.into()).place(stat, &[]).column()
    }
}

impl Session {
    /// Keeps each choice on its column when the header at `at` has been typed over.
    pub(in crate::session) fn follow_chosen_header(&mut self, before: &Sheet, at: Address) {
        let old = before.label(at);
        let new = self
            .sheet(before.id)
            .map(|sheet| sheet.label(at))
            .unwrap_or_default();
        if old.is_empty() || new.is_empty() {
            return;
        }

        for position in 0..self.panels.len() {
            let panel = self.panels[position].clone();
            for (input, choices) in &panel.columns {
                let index = panel.model.input_index(input).ok();
                let table = index.and_then(|index| self.table_head(&panel, index));
                let is_its_header = table
                    .is_some_and(|(sheet, head)| sheet.id == before.id && head.area.contains(at));
                if is_its_header {
                    let columns = &mut Arc::make_mut(&mut self.panels[position]).columns;
                    columns.insert(input.clone(), with_header_renamed(choices, &old, &new));
                }
            }
        }
    }
}

fn with_header_renamed(choices: &ColumnChoices, old: &str, new: &str) -> ColumnChoices {
    let mut choices = choices.clone();
    for header in choices.values_mut() {
        if same_name(header, old) {
            new.clone_into(header);
        }
    }
    choices
}
