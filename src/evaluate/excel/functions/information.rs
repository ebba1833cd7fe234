//! What kind of value something is, and what a cell holds.

use super::prelude::*;
use crate::evaluate::excel::step::Step;
use crate::evaluate::excel::{Range, Run};
use crate::formula::Reference;
use crate::text::same_name;

pub(super) const FUNCTIONS: &[Function] = &[
    function("ISNUMBER", 1, &[One], |call| {
        Ok(call.value(0).number().is_some().into())
    }),
    function("ISTEXT", 1, &[One], |call| Ok(is_text(call).into())),
    function("ISNONTEXT", 1, &[One], |call| Ok((!is_text(call)).into())),
    function("ISLOGICAL", 1, &[One], |call| {
        Ok(matches!(call.value(0), Scalar::Bool(_)).into())
    }),
    function("ISBLANK", 1, &[One], |call| {
        Ok((*call.value(0) == Scalar::Empty).into())
    }),
    function("ISERROR", 1, &[One], |call| {
        Ok(call.checked(0).is_err().into())
    }),
    function("ISNA", 1, &[One], |call| Ok(is_not_available(call).into())),
    function("ISERR", 1, &[One], |call| {
        Ok((call.checked(0).is_err() && !is_not_available(call)).into())
    }),
    function("ISEVEN", 1, &[One], |call| Ok(is_even(call)?.into())),
    function("ISODD", 1, &[One], |call| Ok((!is_even(call)?).into())),
    function("ISREF", 1, &[Takes::Unread], |call| {
        Ok(matches!(call.arguments[0], Value::Cells(_) | Value::Union(_)).into())
    }),
    function("ISOMITTED", 1, &[Takes::Unread], |call| {
        Ok((!call.is_given(0)).into())
    }),
    function("NA", 0, &[], |_| Err(ErrorCode::NotAvailable)),
    function("N", 1, &[One], |call| match call.value(0) {
        Scalar::Text(_) => Ok(0.0.into()),
        other => Ok(convert::number(other)?.into()),
    }),
    function("TYPE", 1, &[All], type_number),
    function("ERROR.TYPE", 1, &[One], error_number),
    function("SHEET", 0, &[Takes::Unread], sheet_number),
    function("SHEETS", 0, &[Takes::Unread], |call| {
        match call.arguments.first() {
            None => Ok(call.sheets.session.sheets.len().into()),
            Some(Value::Cells(_)) => Ok(1.0.into()),
            Some(_) => Err(call.checked(0).err().unwrap_or(ErrorCode::NotAvailable)),
        }
    }),
    Function::new(
        "ISFORMULA",
        1,
        &[Takes::Unread],
        Body::Running(|run, arguments| {
            of_formulas(run, &arguments[0], |formula| {
                Scalar::Bool(formula.is_some())
            })
        }),
    ),
    Function::new(
        "FORMULATEXT",
        1,
        &[Takes::Unread],
        Body::Running(|run, arguments| {
            let missing = || Scalar::Error(ErrorCode::NotAvailable);
            of_formulas(run, &arguments[0], |formula| {
                formula.map_or_else(missing, convert::text_value)
            })
        }),
    ),
    Function::new("CELL", 1, &[One, Takes::Unread], Body::Running(about_cell)),
];

fn is_text(call: &Call<'_>) -> bool {
    matches!(call.value(0), Scalar::Text(_))
}

fn is_not_available(call: &Call<'_>) -> bool {
    call.checked(0) == Err(ErrorCode::NotAvailable)
}

fn is_even(call: &Call<'_>) -> Outcome<bool> {
    Ok(convert::ready_to_round(call.strict_number(0)?).trunc() % 2.0 == 0.0)
}

fn type_number(call: &Call<'_>) -> Outcome {
    let number = match call.view_even_of_error(0) {
        Err(_) => 128.0,
        Ok(view) if view.shape != Shape::ONE => 64.0,
        Ok(view) => match view.get(0, 0) {
            Scalar::Empty | Scalar::Number(_) => 1.0,
            Scalar::Text(_) => 2.0,
            Scalar::Bool(_) => 4.0,
            Scalar::Error(_) => 16.0,
        },
    };
    Ok(number.into())
}

fn error_number(call: &Call<'_>) -> Outcome {
    let number = call.checked(0).err().and_then(ErrorCode::number);
    Ok(f64::from(number.ok_or(ErrorCode::NotAvailable)?).into())
}

fn sheet_number(call: &Call<'_>) -> Outcome {
    let position = match call.arguments.first() {
        None => call.own_sheet.map(|sheet| sheet as usize),
        Some(Value::Cells(range)) => Some(range.sheet as usize),
        Some(_) => {
            let name = call.text(0)?;
            let mut sheets = call.sheets.session.sheets.iter();
            sheets.position(|sheet| same_name(&sheet.name, &name))
        }
    };
    Ok((position.ok_or(ErrorCode::NotAvailable)? + 1).into())
}

fn cells_of(argument: &Value) -> Outcome<Range> {
    match argument {
        Value::Cells(range) => Ok(*range),
        Value::One(Scalar::Error(error)) => Err(*error),
        _ => Err(ErrorCode::Value),
    }
}

fn of_formulas(
    run: &mut Run<'_>,
    cells: &Value,
    describe: impl Fn(Option<&str>) -> Scalar,
) -> Step {
    let range = cells_of(cells)?;
    run.watch(range);
    let sheets = run.sheets();
    let cells = &sheets.sheet(range.sheet).cells;
    let described = |row: usize, column: usize| -> Outcome<Scalar> {
        let at = range.cell(row, column).area.first;
        Ok(describe(cells.get(at).formula()))
    };
    let array = Array::build(range.shape(), sheets.view(range).stored, described);
    Ok(array?.into())
}

/// Of Excel's kinds of information, those that do not depend on how the cell looks.
fn about_cell(run: &mut Run<'_>, arguments: Vec<Value>) -> Step {
    let kind = convert::text(&run.read_first(arguments[0].clone())?)?;
    let cell = cells_of(arguments.get(1).unwrap_or(&Value::Omitted))?.cell(0, 0);
    let at = cell.area.first;
    Ok(match kind.to_lowercase().as_str() {
        "row" => f64::from(at.row + 1).into(),
        "col" => f64::from(at.column + 1).into(),
        "address" => {
            let sheet = &run.sheets().sheet(cell.sheet).name;
            let other_sheet = (run.formula.sheet != Some(cell.sheet)).then_some(sheet.as_str());
            Reference::new(other_sheet, cell.area)
                .anchored()
                .to_string()
                .into()
        }
        "contents" => run.read(Value::Cells(cell))?,
        "type" => match run.read_first(Value::Cells(cell))? {
            Scalar::Empty => "b".into(),
            Scalar::Text(_) => "l".into(),
            _ => "v".into(),
        },
        _ => ErrorCode::Value.into(),
    })
}
