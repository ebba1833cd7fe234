//! Runs a model for a formula: as `MODEL.RESULT(…)`, or through a panel.

use formualizer_common::LiteralValue;

use super::arguments::{panel_inputs, read_inputs, text};
use super::channel::{CallError, Channel};
use crate::chart::Datum;
use crate::grid::Scalar;
use crate::model::{Inputs, Model, Wanted};
use crate::models::Catalog;
use crate::progress::Progress;
use crate::text::msg;

#[derive(Clone, Copy)]
pub(super) struct Caller<'a> {
    /// The channel that remembers the answers, where they are to be remembered.
    pub memory: Option<&'a Channel>,
    pub progress: &'a Progress,
}

impl Caller<'_> {
    /// Runs a call of `MODEL.RESULT(…)`.
    pub(super) fn call_model(
        self,
        model: &Model,
        result: &str,
        arguments: &[LiteralValue],
    ) -> Result<Scalar, CallError> {
        let inputs = read_inputs(model, arguments)?;
        self.answer(&inputs, &[result.to_owned()], || {
            Ok(inputs.result(result, self.progress)?)
        })
    }

    /// Runs a call of [`super::PANEL_CALL`]. It asks for a result, or for a table, a row and a column.
    pub(super) fn call_panel(
        self,
        catalog: &Catalog,
        arguments: &[LiteralValue],
    ) -> Result<Scalar, CallError> {
        let misuse = || CallError::from(msg!("formula-panel-arguments"));
        let ([model_name, columns], arguments) =
            arguments.split_first_chunk().ok_or_else(misuse)?;
        let model = catalog.named(&text(model_name)?)?;
        let (given, asked) = arguments
            .split_at_checked(model.inputs().len())
            .ok_or_else(misuse)?;
        let inputs = panel_inputs(model, &text(columns)?, given)?;

        let asked: Vec<String> = asked.iter().map(text).collect::<Result<_, _>>()?;
        self.answer(&inputs, &asked, || match &asked[..] {
            [result] => Ok(inputs.result(&model.result_named(result)?.name, self.progress)?),
            [table, row, column] => {
                let name = &model.table_named(table)?.name;
                let answer = inputs.answer(&Wanted::one(name), self.progress)?;
                match answer.table(name) {
                    Some(table) => Ok(table.look_up(row, column)?),
                    None => Ok(Datum::Blank),
                }
            }
            _ => Err(misuse()),
        })
    }

    fn answer(
        self,
        inputs: &Inputs,
        asked: &[String],
        compute: impl FnOnce() -> Result<Datum, CallError>,
    ) -> Result<Scalar, CallError> {
        let Some(channel) = self.memory else {
            return to_scalar(&compute()?);
        };
        if let Some(datum) = channel.memory().recall(inputs, asked) {
            return to_scalar(&datum);
        }
        let datum = compute()?;
        channel.memory().remember(inputs, asked, &datum);
        to_scalar(&datum)
    }
}

fn to_scalar(datum: &Datum) -> Result<Scalar, CallError> {
    match datum {
        Datum::Never => Err(CallError::Undefined(msg!("formula-never"))),
        Datum::Undefined(why) => Err(CallError::Undefined(why.clone())),
        Datum::Text(text) => Ok(Scalar::Text(text.to_string().into())),
        _ => Ok(datum.number().map_or(Scalar::Empty, Scalar::Number)),
    }
}
