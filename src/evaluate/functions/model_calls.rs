//! Runs a model for a formula: as `MODEL.RESULT(…)`, or through a panel.

use formualizer_common::LiteralValue;

use super::arguments::{panel_inputs, read_inputs, text};
use super::channel::CallError;
use crate::chart::Datum;
use crate::grid::Scalar;
use crate::model::{Inputs, Model, Wanted};
use crate::models::Catalog;
use crate::progress::Progress;
use crate::text::msg;

/// Runs a call of `MODEL.RESULT(…)`.
pub(super) fn call_model(
    model: &Model,
    result: &str,
    arguments: &[LiteralValue],
    progress: &Progress,
) -> Result<Scalar, CallError> {
    let inputs = read_inputs(model, arguments)?;
    compute_result(&inputs, result, progress)
}

/// Runs a call of [`super::PANEL_CALL`]. It asks for a result, or for a table, a row and a column.
pub(super) fn call_panel(
    catalog: &Catalog,
    arguments: &[LiteralValue],
    progress: &Progress,
) -> Result<Scalar, CallError> {
    let misuse = || CallError::from(msg!("formula-panel-arguments"));
    let ([model_name, columns], arguments) = arguments.split_first_chunk().ok_or_else(misuse)?;
    let model = catalog.named(&text(model_name)?)?;
    let (given, asked) = arguments
        .split_at_checked(model.inputs().len())
        .ok_or_else(misuse)?;
    let inputs = panel_inputs(model, &text(columns)?, given)?;

    let asked: Vec<String> = asked.iter().map(text).collect::<Result<_, _>>()?;
    match &asked[..] {
        [result] => compute_result(&inputs, &model.result_named(result)?.name, progress),
        [table, row, column] => {
            let name = &model.table_named(table)?.name;
            let answer = inputs.answer(&Wanted::one(name), progress)?;
            match answer.table(name) {
                Some(table) => to_scalar(&table.look_up(row, column)?),
                None => Ok(Scalar::Empty),
            }
        }
        _ => Err(misuse()),
    }
}

fn compute_result(inputs: &Inputs, name: &str, progress: &Progress) -> Result<Scalar, CallError> {
    to_scalar(&inputs.result(name, progress)?)
}

fn to_scalar(datum: &Datum) -> Result<Scalar, CallError> {
    match datum {
        Datum::Never => Err(CallError::Undefined(msg!("formula-never"))),
        Datum::Undefined(why) => Err(CallError::Undefined(why.clone())),
        Datum::Text(text) => Ok(Scalar::Text(text.to_string().into())),
        _ => Ok(datum.number().map_or(Scalar::Empty, Scalar::Number)),
    }
}
