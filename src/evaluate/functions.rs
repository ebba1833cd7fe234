//! The functions that we add to the engine.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use formualizer_common::{ExcelError, LiteralValue};
use formualizer_workbook::{CustomFnOptions, Workbook};

use super::function_names::model_functions;
use super::{arithmetic, literal};
use crate::chart::Datum;
use crate::grid::{ErrorCode, Scalar};
use crate::model::{ComputeError, InputKind, InputTable, Inputs, Model, Value, Wanted};
use crate::models::Catalog;
use crate::progress::Progress;
use crate::text::{Message, msg};

/// `PANEL_CALL(model, inputs…, what is asked…)`: what `PANEL(…)` compiles to.
pub(super) const PANEL_CALL: &str = "ODDSMITH.PANEL";
/// Holds a panel's input formula to one cell, and tells a blank from 0.
pub(super) const ONE_VALUE: &str = "ODDSMITH.ONE";
/// The same for dice, where a range is a list.
pub(super) const DICE_LIST: &str = "ODDSMITH.LIST";
/// Rounds an operand of a comparison or of `&` to 15 digits, as Excel does.
pub(super) const AS_SHOWN: &str = "ODDSMITH.SHOWN";

/// What our functions share with the code around the engine, which passes on values only.
#[derive(Clone, Default)]
pub(super) struct Channel(Arc<Mutex<Run>>);

#[derive(Default)]
pub(super) struct Run {
    pub progress: Progress,
    pub started: Option<Instant>,
    pub was_cancelled: bool,
    /// Why the first of our functions to fail did so.
    pub first_fault: Option<Message>,
}

/// Why a function gives no value.
enum CallError {
    Passed(ErrorCode),
    Stopped(ComputeError),
    Undefined(Message),
}

impl<T: Into<ComputeError>> From<T> for CallError {
    fn from(stop: T) -> Self {
        Self::Stopped(stop.into())
    }
}

impl Channel {
    pub(super) fn lock(&self) -> MutexGuard<'_, Run> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn call(
        &self,
        function: impl FnOnce(&Progress) -> Result<Scalar, CallError>,
    ) -> Result<LiteralValue, ExcelError> {
        // Starting over costs more than finishing a short recalculation.
        const WORTH_CANCELLING: Duration = Duration::from_millis(200);
        let (progress, started) = {
            let run = self.lock();
            (run.progress.clone(), run.started)
        };
        let gives_up = progress.check().is_err()
            && started.is_some_and(|started| started.elapsed() > WORTH_CANCELLING);
        let (code, why) = match if gives_up {
            Err(ComputeError::Cancelled.into())
        } else {
            function(&progress)
        } {
            Ok(value) => return Ok(literal::to_engine(&value)),
            Err(CallError::Passed(code)) => return Err(literal::error(code)),
            Err(CallError::Undefined(why)) => (ErrorCode::NotAvailable, why),
            Err(CallError::Stopped(stop)) => {
                self.lock().was_cancelled |= stop == ComputeError::Cancelled;
                (ErrorCode::Value, stop.into_message())
            }
        };
        self.lock().first_fault.get_or_insert(why);
        Err(literal::error(code))
    }
}

fn scalar(argument: &LiteralValue) -> Result<Scalar, CallError> {
    match (argument, literal::from_engine(argument)) {
        (LiteralValue::Array(_), _) => Err(msg!("formula-wants-one-value").into()),
        (_, Scalar::Error(code)) => Err(CallError::Passed(code)),
        (_, value) => Ok(value),
    }
}

/// A range as the dice notation for its equally likely entries.
fn dice_list(argument: &LiteralValue) -> Result<Scalar, CallError> {
    let LiteralValue::Array(rows) = argument else {
        return scalar(argument);
    };
    let entries = rows
        .iter()
        .flatten()
        .map(|entry| Ok(scalar(entry)?.plain()))
        .collect::<Result<Vec<_>, CallError>>()?;
    Ok(Scalar::Text(
        format!(
            "{{{}}}",
            entries
                .into_iter()
                .filter(|entry| !entry.is_empty())
                .collect::<Vec<_>>()
                .join(",")
        )
        .into(),
    ))
}

fn set(inputs: &mut Inputs, index: usize, argument: &LiteralValue) -> Result<(), CallError> {
    if let (InputKind::Table(_), LiteralValue::Array(rows)) =
        (&inputs.model.inputs()[index].kind, argument)
    {
        let rows = rows
            .iter()
            .map(|cells| cells.iter().map(literal::from_engine).collect());
        return Ok(inputs.set(index, Value::Table(InputTable::new(rows, None).into()))?);
    }
    let value = match if inputs.model.inputs()[index].is_dice() {
        dice_list(argument)
    } else {
        scalar(argument)
    } {
        Err(CallError::Stopped(stop)) => {
            return Err(inputs
                .refuse(&inputs.model.inputs()[index].name, stop.into_message())
                .into());
        }
        value => Value::from(&value?),
    };
    Ok(inputs.set(index, value)?)
}

fn to_cell(datum: Option<&Datum>) -> Result<Scalar, CallError> {
    match datum {
        Some(Datum::Never) => Err(CallError::Undefined(msg!("formula-never"))),
        Some(Datum::Undefined(why)) => Err(CallError::Undefined(why.clone())),
        Some(Datum::Text(text)) => Ok(Scalar::Text(text.to_string().into())),
        datum => Ok(datum
            .and_then(Datum::number)
            .map_or(Scalar::Empty, Scalar::Number)),
    }
}

fn result(inputs: &Inputs, name: &str, progress: &Progress) -> Result<Scalar, CallError> {
    to_cell(inputs.answer(&Wanted::one(name), progress)?.datum(name))
}

/// The main inputs in order, and then pairs of a name and a value.
fn read_arguments(model: &Model, arguments: &[LiteralValue]) -> Result<Inputs, CallError> {
    let (main, named) = arguments.split_at(model.main_inputs().len().min(arguments.len()));
    let (pairs, unpaired) = named.as_chunks();
    if main.len() < model.main_inputs().len() || !unpaired.is_empty() {
        let names: Vec<_> = model
            .main_inputs()
            .iter()
            .map(|input| input.name.as_str())
            .collect();
        return Err(msg!(
            "formula-model-arguments",
            model = model.name(),
            names = names.join(", ")
        )
        .into());
    }
    let mut inputs = Inputs::defaults(model);
    main.iter()
        .enumerate()
        .try_for_each(|(index, argument)| set(&mut inputs, index, argument))?;
    for [name, argument] in pairs {
        set(
            &mut inputs,
            model.input_index(&scalar(name)?.plain())?,
            argument,
        )?;
    }
    Ok(inputs)
}

fn call_panel(
    catalog: &Catalog,
    arguments: &[LiteralValue],
    progress: &Progress,
) -> Result<Scalar, CallError> {
    let misuse = || CallError::from(msg!("formula-panel-arguments"));
    let (model, arguments) = arguments.split_first().ok_or_else(misuse)?;
    let mut inputs = Inputs::defaults(catalog.named(&scalar(model)?.plain())?);
    let (given, asked) = arguments
        .split_at_checked(inputs.model.inputs().len())
        .ok_or_else(misuse)?;
    given
        .iter()
        .enumerate()
        .try_for_each(|(index, argument)| set(&mut inputs, index, argument))?;
    let asked = asked
        .iter()
        .map(|word| Ok(scalar(word)?.plain()))
        .collect::<Result<Vec<_>, CallError>>()?;
    match &asked[..] {
        [name] => result(&inputs, &inputs.model.result_named(name)?.name, progress),
        [table, row, column] => {
            let name = &inputs.model.table_named(table)?.name;
            let answer = inputs.answer(&Wanted::one(name), progress)?;
            to_cell(
                answer
                    .table(name)
                    .map(|table| table.look_up(row, column))
                    .transpose()?
                    .as_ref(),
            )
        }
        _ => Err(misuse()),
    }
}

pub(super) fn register(workbook: &mut Workbook, channel: &Channel, catalog: &Catalog) {
    type Handler = dyn Fn(&[LiteralValue]) -> Result<LiteralValue, ExcelError> + Send + Sync;
    type Explaining = dyn Fn(&[LiteralValue], &Progress) -> Result<Scalar, CallError> + Send + Sync;
    let mut add = |name: &str, (min_args, most), handler: Box<Handler>| {
        let options = CustomFnOptions {
            min_args,
            max_args: Some(most),
            allow_override_builtin: true,
            ..CustomFnOptions::default()
        };
        workbook
            .register_custom_function(name, options, Arc::new(handler))
            .expect("our functions' names are valid and unique");
    };
    let through = |function: Box<Explaining>| -> Box<Handler> {
        let channel = channel.clone();
        Box::new(move |arguments| channel.call(|progress| function(arguments, progress)))
    };
    for function in arithmetic::FUNCTIONS {
        add(
            function.name,
            function.arguments,
            Box::new(|arguments| Ok(function.call(arguments))),
        );
    }
    // Where two of a model's results differ only in letter case, the first gets the name.
    let mut taken = std::collections::HashSet::new();
    for function in model_functions(catalog).filter(|function| taken.insert(function.name())) {
        let model = function.model.clone();
        let wanted = function.result.name.clone();
        add(
            &function.name(),
            (0, 255),
            through(Box::new(move |arguments, progress| {
                result(&read_arguments(&model, arguments)?, &wanted, progress)
            })),
        );
    }
    let catalog = catalog.clone();
    add(
        PANEL_CALL,
        (0, 255),
        through(Box::new(move |arguments, progress| {
            call_panel(&catalog, arguments, progress)
        })),
    );
    let one_value = |arguments: &[LiteralValue], _: &Progress| match scalar(&arguments[0])? {
        Scalar::Empty => Ok(Scalar::Text("".into())),
        value => Ok(value),
    };
    add(ONE_VALUE, (1, 1), through(Box::new(one_value)));
    add(
        DICE_LIST,
        (1, 1),
        through(Box::new(move |arguments, progress| {
            one_value(&[literal::to_engine(&dice_list(&arguments[0])?)], progress)
        })),
    );
    let as_shown = |values: &[&LiteralValue]| match values[0] {
        LiteralValue::Number(number) => LiteralValue::Number(arithmetic::as_shown(*number)),
        other => other.clone(),
    };
    add(
        AS_SHOWN,
        (1, 1),
        Box::new(move |arguments| Ok(arithmetic::elementwise(&[&arguments[0]], as_shown))),
    );
    add(
        super::ranges::EACH,
        (1, 255),
        Box::new(|arguments| Ok(super::ranges::each(arguments))),
    );
}
