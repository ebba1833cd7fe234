//! The titles of built-in models, which come from the language files.
//!
//! A text's id is made of what it is and the name that it is for, as in `help-units`. A model
//! that needs other words has its own id, as in `help-matchups-units`.

use super::{Declaration, Input, InputKind, Model};
use crate::chart::Column;
use crate::text::Message;
use crate::text::number::Unit;

impl Declaration {
    /// The declaration as a built-in one, with every title taken from the language files.
    pub(crate) fn translated(mut self) -> Self {
        let model = self.name;
        self.is_built_in = true;
        self.title = Message::new(format!("model-{model}"));
        self.about = Message::new(format!("model-{model}-about"));
        for input in &mut self.inputs {
            translate_input(input, model);
        }
        for result in &mut self.results {
            result.title = Message::specific("output", model, &result.name);
        }
        for distribution in &mut self.distributions {
            distribution.title = Message::specific("output", model, &distribution.name);
            distribution.axis = Message::specific("axis", model, &distribution.name);
        }
        for table in &mut self.tables {
            table.title = Message::specific("table", model, &table.name);
        }
        for view in &mut self.views {
            view.title = Message::specific("view", model, &view.name);
        }
        self
    }
}

fn translate_input(input: &mut Input, model: &str) {
    input.label = Message::specific("label", model, &input.stat);
    input.help = Message::specific("help", model, &input.stat);
    translate_choices(input);
}

fn translate_choices(input: &mut Input) {
    match &mut input.kind {
        InputKind::Choice(choices) => {
            for choice in choices {
                choice.title = Message::specific("choice", &input.stat, &choice.name);
            }
        }
        InputKind::Table(table) => {
            for column in &mut table.columns {
                translate_choices(column);
            }
        }
        _ => {}
    }
}

impl Model {
    /// A model that comes with the program.
    pub(crate) fn built_in(declaration: Declaration) -> Self {
        Self::new(declaration.translated())
    }

    /// The title of a column or an axis that a built-in model makes.
    pub(crate) fn column_title(&self, name: &str) -> Message {
        Message::specific("output", self.name(), name)
    }

    /// The columns of a table that a built-in model makes, from their names and units.
    pub(crate) fn columns(&self, columns: &[(&'static str, Unit)]) -> Vec<Column> {
        let column = |&(name, unit): &(&'static str, Unit)| Column {
            name: name.into(),
            ..Column::new(self.column_title(name), unit)
        };
        columns.iter().map(column).collect()
    }
}
