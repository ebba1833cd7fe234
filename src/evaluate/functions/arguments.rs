//! From the arguments of a call in a formula to a model's inputs.

use formualizer_common::LiteralValue;

use super::channel::CallError;
use crate::evaluate::literal;
use crate::grid::Scalar;
use crate::model::{InputKind, InputTable, Inputs, Model, Value};
use crate::text::{Message, msg};

/// Reads the main inputs in order, and then pairs of a name and a value.
pub(super) fn read_inputs(model: &Model, arguments: &[LiteralValue]) -> Result<Inputs, CallError> {
    let Some((main, named)) = arguments.split_at_checked(model.main_inputs().len()) else {
        return Err(usage(model).into());
    };
    let (pairs, unpaired) = named.as_chunks();
    if !unpaired.is_empty() {
        return Err(usage(model).into());
    }

    let mut inputs = inputs_in_order(model, main)?;
    for [name, argument] in pairs {
        let index = model.input_index(&text(name)?)?;
        set_input(&mut inputs, index, argument)?;
    }
    Ok(inputs)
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

/// The arguments are the model's first inputs. The others keep their defaults.
pub(super) fn inputs_in_order(
    model: &Model,
    arguments: &[LiteralValue],
) -> Result<Inputs, CallError> {
    let mut inputs = Inputs::defaults(model);
    for (index, argument) in arguments.iter().enumerate() {
        set_input(&mut inputs, index, argument)?;
    }
    Ok(inputs)
}

fn set_input(inputs: &mut Inputs, index: usize, argument: &LiteralValue) -> Result<(), CallError> {
    let input = &inputs.model.inputs()[index];
    if let (InputKind::Table(_), LiteralValue::Array(rows)) = (&input.kind, argument) {
        let rows = rows
            .iter()
            .map(|cells| cells.iter().map(literal::from_engine).collect());
        let table = InputTable::new(rows, None);
        return Ok(inputs.set(index, Value::Table(table.into()))?);
    }

    let read = if input.is_dice() {
        dice_list(argument)
    } else {
        scalar(argument)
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
