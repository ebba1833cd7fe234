//! Runs a model for a formula: as `MODEL.RESULT(…)`, or through a panel.

use std::sync::Arc;

use formualizer_common::LiteralValue;

use super::arguments::{Call, TABLE, panel_inputs, text};
use super::channel::{CallError, Channel};
use super::memory::Reply;
use crate::chart::Datum;
use crate::evaluate::book::MOST_SPILLED;
use crate::evaluate::literal;
use crate::grid::{ErrorCode, Scalar};
use crate::model::{Answer, Inputs, Model, Wanted};
use crate::models::Catalog;
use crate::progress::Progress;
use crate::text::{msg, same_name};

#[derive(Clone, Copy)]
pub(super) struct Caller<'a> {
    pub channel: &'a Channel,
    /// What is taken from a distribution is remembered in any case.
    pub remembers_results: bool,
    pub progress: &'a Progress,
}

impl Caller<'_> {
    /// Runs a call of `MODEL.RESULT(…)` or `MODEL.DISTRIBUTION(…)`.
    pub(super) fn call_model(
        self,
        model: &Model,
        output: &str,
        arguments: &[LiteralValue],
    ) -> Result<LiteralValue, CallError> {
        let Call { inputs, take } = Call::read(model, arguments)?;
        self.output(&inputs, output, take.as_deref())
    }

    /// Runs a call of [`super::PANEL_CALL`]. It asks for a result, for a distribution and what to
    /// take from it, or for a table, a row and a column.
    pub(super) fn call_panel(
        self,
        catalog: &Catalog,
        arguments: &[LiteralValue],
    ) -> Result<LiteralValue, CallError> {
        let misuse = || CallError::from(msg!("formula-panel-arguments"));
        let ([model_name, tables], arguments) = arguments.split_first_chunk().ok_or_else(misuse)?;
        let model = catalog.named(&text(model_name)?)?;
        let (given, asked) = arguments
            .split_at_checked(model.inputs().len())
            .ok_or_else(misuse)?;
        let inputs = panel_inputs(model, &text(tables)?, given)?;

        let asked: Vec<String> = asked.iter().map(text).collect::<Result<_, _>>()?;
        match &asked[..] {
            [output] => self.output(&inputs, output, None),
            [table, _] if model.table_named(table).is_ok() => Err(misuse()),
            [distribution, take] => self.output(&inputs, distribution, Some(take)),
            [table, row, column] => self.reply(&inputs, &asked, self.remembers_results, || {
                let name = &model.table_named(table)?.name;
                let answer = inputs.answer(&Wanted::one(name), self.progress)?;
                Ok(Reply::One(match answer.table(name) {
                    Some(table) => table.look_up(row, column)?,
                    None => Datum::Blank,
                }))
            }),
            _ => Err(misuse()),
        }
    }

    fn output(
        self,
        inputs: &Inputs,
        output: &str,
        take: Option<&str>,
    ) -> Result<LiteralValue, CallError> {
        if take.is_some_and(|take| same_name(take, TABLE)) {
            return self.outcomes(inputs, &inputs.model.distribution_named(output)?.name);
        }
        let figure = inputs.model.figure(output, take)?;
        let asked = [figure.name()];
        if figure.statistic.is_none() {
            return self.reply(inputs, &asked, self.remembers_results, || {
                Ok(Reply::One(inputs.result(&figure.output, self.progress)?))
            });
        }
        self.reply(inputs, &asked, true, || {
            let answer = self.distribution(inputs, &figure.output)?;
            Ok(Reply::One(answer.figure(&figure)))
        })
    }

    fn outcomes(self, inputs: &Inputs, name: &str) -> Result<LiteralValue, CallError> {
        const MOST_ROWS: usize = MOST_SPILLED as usize / 2;

        self.reply(inputs, &[name.to_owned(), TABLE.to_owned()], true, || {
            let answer = self.distribution(inputs, name)?;
            let count = answer
                .distribution(name)
                .map_or(0, |given| given.outcomes().count());
            if count > MOST_ROWS {
                return Err(msg!("formula-table-too-long", count = count, most = MOST_ROWS).into());
            }
            match answer.outcomes(name) {
                Ok(outcomes) if outcomes.is_empty() => Ok(Reply::One(Datum::Never)),
                Ok(outcomes) => Ok(Reply::Outcomes(outcomes)),
                Err(why) => Ok(Reply::One(Datum::Undefined(why))),
            }
        })
    }

    /// An answer that holds this distribution, if the inputs give it.
    fn distribution(self, inputs: &Inputs, name: &str) -> Result<Arc<Answer>, CallError> {
        if let Some(answer) = self.channel.memory().recall_distribution(inputs, name) {
            return Ok(answer);
        }
        let wanted = Wanted::Distribution(name.to_owned());
        let answer = Arc::new(inputs.answer(&wanted, self.progress)?);
        self.channel.memory().remember_distribution(answer.clone());
        Ok(answer)
    }

    fn reply(
        self,
        inputs: &Inputs,
        asked: &[String],
        is_remembered: bool,
        compute: impl FnOnce() -> Result<Reply, CallError>,
    ) -> Result<LiteralValue, CallError> {
        if !is_remembered {
            return to_engine(&compute()?);
        }
        if let Some(reply) = self.channel.memory().recall(inputs, asked) {
            return to_engine(&reply);
        }
        let reply = compute()?;
        self.channel.memory().remember(inputs, asked, &reply);
        to_engine(&reply)
    }
}

fn to_engine(reply: &Reply) -> Result<LiteralValue, CallError> {
    let outcomes = match reply {
        Reply::One(datum) => return Ok(literal::to_engine(&to_scalar(datum)?)),
        Reply::Outcomes(outcomes) => outcomes,
    };
    // Which values an estimate has met is in doubt too, so they are withheld with their chances.
    let row = |(value, chance): &(f64, Datum)| match chance.number() {
        Some(chance) => vec![LiteralValue::Number(*value), LiteralValue::Number(chance)],
        None => vec![literal::error_value(ErrorCode::NotAvailable); 2],
    };
    Ok(LiteralValue::Array(outcomes.iter().map(row).collect()))
}

fn to_scalar(datum: &Datum) -> Result<Scalar, CallError> {
    match datum {
        Datum::Never => Err(CallError::Undefined(msg!("formula-never"))),
        Datum::Undefined(why) => Err(CallError::Undefined(why.clone())),
        Datum::Text(text) => Ok(Scalar::Text(text.to_string().into())),
        _ => Ok(datum.number().map_or(Scalar::Empty, Scalar::Number)),
    }
}
