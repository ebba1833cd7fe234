//! From a panel's settings to its model's inputs.

use super::SheetValues;
use super::book::Book;
use super::functions::unpack_table;
use crate::formula::Address;
use crate::grid::Scalar;
use crate::model::{InputError, InputTable, Inputs, TableOrigin, Value};
use crate::session::{Panel, PlacedTable, Session, Setting};
use crate::text::{Message, msg};

/// What a panel's settings come to.
#[derive(Clone, Debug)]
pub(crate) struct PanelReading {
    /// Each input's value, even if the model refuses it; `None` where its formula gives an error.
    pub values: Vec<Option<Value>>,
    /// The checked inputs, or the error of the first one that was refused.
    pub inputs: Result<Inputs, InputError>,
    /// The inputs with a default in place of each that was refused.
    pub accepted: Inputs,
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
                        first_error = Some(naming_cell(error, book.session(), setting));
                    }
                }
            }
        }
        // Rules with a mistake cannot say what their inputs take, so the mistake is told first.
        if first_error.is_some()
            && let Some(mistake) = panel.model.mistake()
        {
            first_error = Some(mistake.clone().into());
        }
        Self {
            values,
            inputs: first_error.map_or_else(|| Ok(inputs.clone()), Err),
            accepted: inputs,
        }
    }
}

/// The value before the model has checked it. A range comes from its sheet, and any other value
/// from the hidden one.
fn input_value(book: &mut Book, panel: &Panel, index: usize) -> Result<Value, Message> {
    let mut table = match book.session().input_table(panel, index) {
        Some(placed) => table_in_range(book.values().of(placed.sheet), &placed)?,
        None => match hidden_value(book, panel, index)? {
            Value::Text(packed) if panel.model.inputs()[index].as_table().is_some() => {
                unpack_table(&packed)?
            }
            value => return Ok(value),
        },
    };
    table.choices = panel.column_choices(index);
    Ok(Value::Table(table.into()))
}

fn hidden_value(book: &mut Book, panel: &Panel, index: usize) -> Result<Value, Message> {
    let place = book
        .input_place(panel.id, index)
        .expect("the panel is of the snapshot that was followed");
    match book.explain(place) {
        Some(why) => Err(why),
        None => Ok(Value::from(book.value(place))),
    }
}

fn table_in_range(
    values: SheetValues<'_>,
    placed: &PlacedTable<'_>,
) -> Result<InputTable, Message> {
    let area = placed.area;
    let sheet = values.sheet;
    let value = |row, column| values.get(Address::new(row, column));

    let row_below = area.last.row + 1;
    let goes_on_below = area
        .columns()
        .any(|column| *value(row_below, column) != Scalar::Empty);
    if goes_on_below {
        let range = sheet.reference(area).to_string();
        return Err(msg!("table-spills-past-range", range = range));
    }

    let row_values = |row| {
        let columns = area.columns();
        columns.map(|column| value(row, column).clone()).collect()
    };
    let origin = TableOrigin {
        sheet: sheet.name.clone(),
        first_header: area.first,
    };
    let mut table = InputTable::new(area.rows().map(row_values), Some(origin));
    if let Some(shape) = placed.shape() {
        table.reshape(shape);
    }
    if placed.head.is_guess {
        let range = sheet.reference(placed.head.area).to_string();
        table
            .warnings
            .push(msg!("table-head-guessed", range = range));
    }
    Ok(table)
}

/// Adds the cell that the value came from, if the setting reads one.
fn naming_cell(error: InputError, session: &Session, setting: &Setting) -> InputError {
    let Some((sheet, area)) = session.linked_area(setting) else {
        return error;
    };
    let cell = sheet.reference(area).to_string();
    InputError {
        message: msg!("input-from-cell", why = error.message, cell = cell),
        ..error
    }
}
