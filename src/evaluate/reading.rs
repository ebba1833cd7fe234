//! From a panel's settings to its model's inputs.

use super::SheetValues;
use super::book::{Book, CellPlace};
use crate::formula::{Address, Area, Reference};
use crate::grid::Scalar;
use crate::model::{InputError, InputTable, Inputs, TableOrigin, Value};
use crate::session::{Panel, Session, Setting};
use crate::text::{Message, msg};

/// What a panel's settings come to.
#[derive(Clone, Debug)]
pub(crate) struct PanelReading {
    /// Each input's value, even if the model refuses it; `None` where its formula gives an error.
    pub values: Vec<Option<Value>>,
    /// The checked inputs, or the error of the first one that was refused.
    pub inputs: Result<Inputs, InputError>,
}

impl PanelReading {
    pub(super) fn read(book: &mut Book, panel: &Panel) -> Self {
        let mut inputs = Inputs::defaults(&panel.model);
        let mut values = Vec::new();
        let mut first_error = None;
        for (index, input) in panel.model.inputs().iter().enumerate() {
            let value =
                input_value(book, panel, index).map_err(|cause| inputs.refuse(&input.name, cause));
            match value.clone().and_then(|value| inputs.set(index, value)) {
                Ok(()) => values.push(Some(inputs.values()[index].clone())),
                Err(error) => {
                    values.push(value.ok());
                    if first_error.is_none() {
                        let setting = &panel.settings[index];
                        first_error = Some(naming_cell(error, &book.session, setting));
                    }
                }
            }
        }
        Self {
            values,
            inputs: first_error.map_or(Ok(inputs), Err),
        }
    }
}

/// The value before the model has checked it. A table comes from its sheet, and any other value
/// from the hidden one.
fn input_value(book: &mut Book, panel: &Panel, index: usize) -> Result<Value, Message> {
    if let Some((sheet, area)) = book.session.table_range(panel, index) {
        return table_value(book.values.of(sheet), area);
    }
    let row = book
        .session
        .panel_position(panel.id)
        .expect("the panel is of the snapshot that was followed");
    let place = CellPlace::hidden(row, index);
    match book.explain(place) {
        Some(why) => Err(why),
        None => Ok(Value::from(&book.value(place))),
    }
}

fn table_value(values: SheetValues<'_>, area: Area) -> Result<Value, Message> {
    let sheet_name = &values.sheet.name;
    let value = |row, column| values.get(Address::new(row, column));

    let row_below = area.last.row + 1;
    let goes_on_below = area
        .columns()
        .any(|column| *value(row_below, column) != Scalar::Empty);
    if goes_on_below {
        let range = Reference::new(Some(sheet_name), area).to_string();
        return Err(msg!("table-spills-past-range", range = range));
    }

    let row_values = |row| {
        let columns = area.columns();
        columns.map(|column| value(row, column).clone()).collect()
    };
    let origin = TableOrigin {
        sheet: sheet_name.clone(),
        first_header: area.first,
    };
    let table = InputTable::new(area.rows().map(row_values), Some(origin));
    Ok(Value::Table(table.into()))
}

/// Adds the cell that the value came from, if the setting reads one.
fn naming_cell(error: InputError, session: &Session, setting: &Setting) -> InputError {
    let Some((sheet, area)) = session.linked_area(setting) else {
        return error;
    };
    let cell = Reference::new(Some(&sheet.name), area).to_string();
    InputError {
        message: msg!("input-from-cell", why = error.message, cell = cell),
        ..error
    }
}
