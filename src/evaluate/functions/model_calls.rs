//! Runs a model for a formula: as `MODEL.RESULT(…)`, or through a panel.

use std::sync::Arc;

use super::arguments::{Call, PanelTables, TABLE, panel_inputs, text};
use super::channel::{CallError, Channel};
use super::memory::Reply;
use crate::chart::Datum;
use crate::evaluate::excel::{Array, External, MOST_SPILLED, Shape, Value, View};
use crate::grid::{ErrorCode, Scalar};
use crate::model::{Answer, Inputs, Model, Wanted};
use crate::models::Catalog;
use crate::progress::Progress;
use crate::text::{msg, same_name};

/// `MODEL.RESULT(…)` or `MODEL.DISTRIBUTION(…)`.
pub(in crate::evaluate) struct ModelCall {
    pub caller: Caller,
    pub model: Model,
    pub output: String,
}

/// `PANEL(…)`. Its arguments are the panel's inputs, and then what is asked: a result, a
/// distribution and what to take from it, or a table, a row and a column.
pub(in crate::evaluate) struct PanelCall {
    pub caller: Caller,
    pub model: Model,
    pub tables: PanelTables,
}

pub(in crate::evaluate) struct Caller {
    channel: Channel,
    /// For results and cells of tables. What is taken from a distribution is always remembered.
    remembers: Remember,
}

/// Which replies are kept for the next call that asks the same.
#[derive(Clone, Copy, PartialEq)]
enum Remember {
    All,
    OnlyEstimates,
}

impl External for ModelCall {
    fn call(&self, arguments: &[View<'_>], progress: &Progress) -> Result<Value, ErrorCode> {
        let result = Call::read(&self.model, arguments).and_then(|Call { inputs, take }| {
            self.caller
                .output(&inputs, &self.output, take.as_deref(), progress)
        });
        self.caller.channel.with_failure_kept(result)
    }
}

impl External for PanelCall {
    fn call(&self, arguments: &[View<'_>], progress: &Progress) -> Result<Value, ErrorCode> {
        self.caller
            .channel
            .with_failure_kept(self.ask(arguments, progress))
    }
}

impl PanelCall {
    fn ask(&self, arguments: &[View<'_>], progress: &Progress) -> Result<Value, CallError> {
        let Self {
            caller,
            model,
            tables,
        } = self;
        let misuse = || CallError::from(msg!("formula-panel-arguments"));
        let (given, asked) = arguments.split_at(model.inputs().len());
        let inputs = panel_inputs(model, tables, given)?;

        let asked: Vec<String> = asked.iter().map(text).collect::<Result<_, _>>()?;
        match &asked[..] {
            [output] => caller.output(&inputs, output, None, progress),
            [table, _] if model.table_named(table).is_ok() => Err(misuse()),
            [distribution, take] => caller.output(&inputs, distribution, Some(take), progress),
            [table, row, column] => caller.reply(&inputs, &asked, caller.remembers, || {
                let name = &model.table_named(table)?.name;
                let answer = inputs.answer(&Wanted::one(name), progress)?;
                Ok(Reply::One(match answer.table(name) {
                    Some(table) => table.look_up(row, column)?,
                    None => Datum::Blank,
                }))
            }),
            _ => Err(misuse()),
        }
    }
}

impl Caller {
    pub(in crate::evaluate) fn new(channel: &Channel, catalog: &Catalog) -> Self {
        // Only a session's own models are slow enough for every result to be worth keeping.
        let remembers = if catalog.has_own() {
            Remember::All
        } else {
            Remember::OnlyEstimates
        };
        Self {
            channel: channel.clone(),
            remembers,
        }
    }

    fn output(
        &self,
        inputs: &Inputs,
        output: &str,
        take: Option<&str>,
        progress: &Progress,
    ) -> Result<Value, CallError> {
        if take.is_some_and(|take| same_name(take, TABLE)) {
            return self.outcomes(
                inputs,
                &inputs.model.distribution_named(output)?.name,
                progress,
            );
        }
        let figure = inputs.model.figure(output, take)?;
        let asked = [figure.name()];
        if figure.statistic.is_none() {
            return self.reply(inputs, &asked, self.remembers, || {
                Ok(Reply::One(inputs.result(&figure.output, progress)?))
            });
        }
        self.reply(inputs, &asked, Remember::All, || {
            let answer = self.distribution(inputs, &figure.output, progress)?;
            Ok(Reply::One(answer.figure(&figure)))
        })
    }

    fn outcomes(
        &self,
        inputs: &Inputs,
        name: &str,
        progress: &Progress,
    ) -> Result<Value, CallError> {
        const MOST_ROWS: usize = MOST_SPILLED as usize / 2;

        let asked = [name.to_owned(), TABLE.to_owned()];
        self.reply(inputs, &asked, Remember::All, || {
            let answer = self.distribution(inputs, name, progress)?;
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
    fn distribution(
        &self,
        inputs: &Inputs,
        name: &str,
        progress: &Progress,
    ) -> Result<Arc<Answer>, CallError> {
        if let Some(answer) = self.channel.memory().recall_distribution(inputs, name) {
            return Ok(answer);
        }
        let wanted = Wanted::Distribution(name.to_owned());
        let answer = Arc::new(inputs.answer(&wanted, progress)?);
        self.channel.memory().remember_distribution(answer.clone());
        Ok(answer)
    }

    fn reply(
        &self,
        inputs: &Inputs,
        asked: &[String],
        remember: Remember,
        compute: impl FnOnce() -> Result<Reply, CallError>,
    ) -> Result<Value, CallError> {
        let is_remembered = remember == Remember::All;
        let may_be_known = is_remembered || self.channel.has_estimates();
        if may_be_known && let Some(reply) = self.channel.memory().recall(inputs, asked) {
            return to_value(&reply);
        }
        let reply = compute()?;
        if is_remembered || reply.is_estimated() {
            self.channel.memory().remember(inputs, asked, &reply);
        }
        to_value(&reply)
    }
}

fn to_value(reply: &Reply) -> Result<Value, CallError> {
    let outcomes = match reply {
        Reply::One(datum) => return Ok(to_scalar(datum)?.into()),
        Reply::Outcomes(outcomes) => outcomes,
    };
    // Which values an estimate has met is in doubt too, so they are withheld with their chances.
    let row = |(value, chance): &(f64, Datum)| match chance.number() {
        Some(chance) => [Scalar::from(*value), Scalar::from(chance)],
        None => [const { Scalar::Error(ErrorCode::NotAvailable) }; 2],
    };
    let shape = Shape::new(outcomes.len(), 2);
    Ok(Array::new(shape, outcomes.iter().flat_map(row).collect()).into())
}

fn to_scalar(datum: &Datum) -> Result<Scalar, CallError> {
    match datum {
        Datum::Never => Err(CallError::Undefined(msg!("formula-never"))),
        Datum::Undefined(why) => Err(CallError::Undefined(why.clone())),
        Datum::Text(text) => Ok(Scalar::Text(text.to_string().into())),
        _ => Ok(datum.number().map_or(Scalar::Empty, Scalar::from)),
    }
}
