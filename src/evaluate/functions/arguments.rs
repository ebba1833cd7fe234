//! From the arguments of a call in a formula to a model's inputs.

use std::collections::BTreeMap;

use formualizer_common::LiteralValue;
use serde::{Deserialize, Serialize};

use super::channel::CallError;
use super::packed_table::unpack;
use crate::evaluate::literal;
use crate::grid::Scalar;
use crate::model::{
    ColumnChoices, Input, InputKind, InputTable, Inputs, List, Model, Statistic, TableShape, Value,
};
use crate::text::{Message, msg, same_name};

/// What is taken from a distribution so that all its values spill.
pub(crate) const TABLE: &str = "table";

/// The arguments of `MODEL.RESULT(…)`.
pub(super) struct Call {
    pub inputs: Inputs,
    pub take: Option<String>,
}

impl Call {
    /// Reads the main inputs in order, and then pairs of a name and a value.
    pub(super) fn read(model: &Model, arguments: &[LiteralValue]) -> Result<Self, CallError> {
        let in_order = count_in_order(model, arguments);
        let Some((main, named)) = arguments.split_at_checked(in_order) else {
            return Err(usage(model).into());
        };
        let (pairs, unpaired) = named.as_chunks();
        if !unpaired.is_empty() {
            return Err(usage(model).into());
        }

        let mut inputs = Inputs::defaults(model);
        for (index, argument) in main.iter().enumerate() {
            let is_left_out = matches!(argument, LiteralValue::Text(text) if text.is_empty());
            if model.is_built_in() || !is_left_out {
                set_input(&mut inputs, index, argument)?;
            }
        }
        let mut take = None;
        for [name, argument] in pairs {
            let name = text(name)?;
            if same_name(&name, model.take_name()) {
                take = Some(text(argument)?);
            } else {
                set_input(&mut inputs, model.input_index(&name)?, argument)?;
            }
        }
        Ok(Self { inputs, take })
    }
}

/// A built-in model takes all its main inputs. For rules, a text that names an input ends them.
fn count_in_order(model: &Model, arguments: &[LiteralValue]) -> usize {
    let main_inputs = model.main_inputs();
    if model.is_built_in() {
        return main_inputs.len();
    }
    let is_value = |(position, input): &(usize, &Input)| match &arguments[*position..] {
        [] => false,
        // A word in the place of a number is a misspelt name, and is best refused as one.
        [LiteralValue::Text(text), ..]
            if input.as_number().is_some() && text.starts_with(char::is_alphabetic) =>
        {
            false
        }
        // It may be the value of a text input too, so there it needs a statistic after it.
        [LiteralValue::Text(text), rest @ ..] if same_name(text, model.take_name()) => {
            matches!(input.kind, InputKind::Text | InputKind::Choice(_))
                && !matches!(rest, [LiteralValue::Text(next), ..] if is_take(next))
        }
        [LiteralValue::Text(text), ..] => model.input_index(text).is_err(),
        _ => true,
    };
    main_inputs.iter().enumerate().take_while(is_value).count()
}

fn is_take(text: &str) -> bool {
    same_name(text, TABLE) || Statistic::parse(text).is_ok()
}

fn usage(model: &Model) -> Message {
    let main_inputs = model.main_inputs().iter();
    let names: Vec<_> = main_inputs.map(|input| input.name.as_str()).collect();
    msg!(
        "formula-model-arguments",
        model = model.name(),
        names = names.join(", ")
    )
}

/// What a call to a panel must know of its tables, beside their cells. It is passed as JSON.
#[derive(Default, Serialize, Deserialize)]
pub(in crate::evaluate) struct PanelTables {
    /// By the input's name.
    pub columns: BTreeMap<String, ColumnChoices>,
    /// By the input's index.
    pub shapes: BTreeMap<usize, TableShape>,
}

/// Reads all the inputs of a panel. `tables` is the JSON of its [`PanelTables`].
pub(super) fn panel_inputs(
    model: &Model,
    tables: &str,
    arguments: &[LiteralValue],
) -> Result<Inputs, CallError> {
    let mut tables: PanelTables = serde_json::from_str(tables).unwrap_or_default();
    let mut inputs = Inputs::defaults(model);
    for (index, (input, argument)) in model.inputs().iter().zip(arguments).enumerate() {
        let mut table = match (&input.kind, argument) {
            (InputKind::Table(_), LiteralValue::Array(rows)) => table(rows),
            (InputKind::Table(_), LiteralValue::Text(packed)) if !packed.is_empty() => {
                unpack(packed)?
            }
            _ => {
                set_input(&mut inputs, index, argument)?;
                continue;
            }
        };
        if let Some(shape) = tables.shapes.remove(&index) {
            table.reshape(shape);
        }
        table.choices = tables.columns.remove(&input.name).unwrap_or_default();
        inputs.set(index, Value::Table(table.into()))?;
    }
    Ok(inputs)
}

fn table(rows: &[Vec<LiteralValue>]) -> InputTable {
    let rows = rows
        .iter()
        .map(|cells| cells.iter().map(literal::from_engine).collect());
    InputTable::new(rows, None)
}

fn set_input(inputs: &mut Inputs, index: usize, argument: &LiteralValue) -> Result<(), CallError> {
    let input = &inputs.model.inputs()[index];
    if let (InputKind::Table(_), LiteralValue::Array(rows)) = (&input.kind, argument) {
        return Ok(inputs.set(index, Value::Table(table(rows).into()))?);
    }

    let read = match input.kind {
        InputKind::Dice { .. } => dice_list(argument),
        InputKind::List(_) => list(argument),
        _ => scalar(argument),
    };
    match read {
        Ok(value) => Ok(inputs.set(index, Value::from(&value))?),
        // The message should say which input it is about.
        Err(CallError::Stopped(error)) => {
            Err(inputs.refuse(&input.name, error.into_message()).into())
        }
        Err(other) => Err(other),
    }
}

/// A single value that is not an error.
pub(super) fn scalar(argument: &LiteralValue) -> Result<Scalar, CallError> {
    if matches!(argument, LiteralValue::Array(_)) {
        return Err(msg!("formula-wants-one-value").into());
    }
    match literal::from_engine(argument) {
        Scalar::Error(code) => Err(CallError::Passed(code)),
        value => Ok(value),
    }
}

/// A single value, written out.
pub(super) fn text(argument: &LiteralValue) -> Result<String, CallError> {
    Ok(scalar(argument)?.plain())
}

/// A range as the dice notation for its equally likely entries, such as `{1,2,6}`.
pub(super) fn dice_list(argument: &LiteralValue) -> Result<Scalar, CallError> {
    let LiteralValue::Array(rows) = argument else {
        return scalar(argument);
    };
    let mut entries = Vec::new();
    for cell in rows.iter().flatten() {
        let entry = text(cell)?;
        if !entry.is_empty() {
            entries.push(entry);
        }
    }
    let list = format!("{{{}}}", entries.join(","));
    Ok(Scalar::Text(list.into()))
}

/// A range as the text of a list input.
pub(super) fn list(argument: &LiteralValue) -> Result<Scalar, CallError> {
    let LiteralValue::Array(rows) = argument else {
        return scalar(argument);
    };
    let rows = rows.iter().map(|cells| cells.iter().map(scalar).collect());
    let list = List::of_cells(rows.collect::<Result<_, _>>()?)?;
    Ok(Scalar::Text(list.typed().into()))
}
