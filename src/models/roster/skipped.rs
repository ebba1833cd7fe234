//! Rows of a roster that a model leaves out, so that one bad row does not spoil the rest.

use crate::chart::Table;
use crate::model::{InputError, Model, Sink};
use crate::text::number::Unit::Plain;
use crate::text::{Message, msg};

pub(super) struct SkippedRow {
    pub name: String,
    pub error: InputError,
}

/// Warns of the rows, and gives the table `skipped` with the reason for each.
pub(super) fn report(skipped: &[SkippedRow], model: &Model, sink: &mut Sink<'_>) {
    if !skipped.is_empty() {
        let names = Message::list(skipped.iter().map(|row| Message::from(&row.name)));
        sink.warn(msg!("rows-skipped", count = skipped.len(), names = names));
    }
    sink.table("skipped", || {
        let cells =
            |row: &SkippedRow| vec![row.name.as_str().into(), row.error.message.clone().into()];
        let columns = model.columns(&[("name", Plain), ("reason", Plain)]);
        Table::of_rows(columns, skipped.iter().map(cells).collect())
    });
}
