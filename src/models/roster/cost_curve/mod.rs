//! `cost_curve`: the power that a cost usually buys, and which units stray from it.

mod curve;
mod views;

use std::sync::LazyLock;

use curve::{Curve, PricedUnit};

use super::skipped::{self, SkippedRow};
use crate::chart::Datum;
use crate::model::{
    ComputeError, Declaration, DeclaredResult, DeclaredTable, DeclaredView, Input, InputError,
    Inputs, Model, Number, Sink, TableKind,
};
use crate::text::msg;
use crate::text::number::Unit::Plain;

const ABOVE_ZERO: Number = Number::decimal(1.0, 1e-9, 1e30)
    .slider(1.0, 100.0)
    .step(1.0)
    .without_default();

const EXAMPLE: &str = "\
name,cost,power
Militia,10,4
Archer,20,11
Pikeman,30,16
Raider,30,26
Knight,70,52
Golem,90,55
Dragon,160,170";

pub(in crate::models) static MODEL: LazyLock<Model> =
    LazyLock::new(|| Model::built_in(declaration()));

fn declaration() -> Declaration {
    Declaration {
        inputs: vec![Input::table("units", units_table())],
        main_inputs: 1,
        results: vec![
            DeclaredResult::card("exponent", Plain),
            DeclaredResult::card("scale", Plain),
            DeclaredResult::card("r_squared", Plain),
        ],
        tables: vec![
            DeclaredTable::new("units"),
            DeclaredTable::new("skipped").in_view("units"),
        ],
        views: DeclaredView::list(&["curve", "units", "how"]),
        ..Declaration::of_function("cost_curve", compute)
    }
}

fn units_table() -> TableKind {
    let columns = vec![
        Input::number("cost", ABOVE_ZERO),
        Input::number("power", ABOVE_ZERO),
    ];
    TableKind {
        most_rows: 100_000,
        ..TableKind::new(columns, EXAMPLE)
    }
}

fn compute(inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
    let Roster { units, skipped } = Roster::read(inputs)?;
    let Some(curve) = Curve::fit(&units) else {
        return Err(inputs.refuse("units", msg!("curve-needs-two-costs")).into());
    };

    sink.result("exponent", || curve.exponent);
    sink.result("scale", || curve.scale);
    sink.result("r_squared", || match curve.r_squared {
        Some(r_squared) => Datum::Number(r_squared),
        None => Datum::Undefined(msg!("curve-equal-powers")),
    });
    sink.sentence(|| views::sentence(&curve, &units));
    sink.table("units", || views::units_table(&curve, &units));
    skipped::report(&skipped, &MODEL, sink);
    sink.view("curve", || Ok([views::chart(&curve, &units).into()]))?;
    sink.view("how", || Ok([views::how(&curve)]))
}

struct Roster {
    units: Vec<PricedUnit>,
    skipped: Vec<SkippedRow>,
}

impl Roster {
    fn read(inputs: &Inputs) -> Result<Self, InputError> {
        let rows = inputs.rows("units")?;
        let has_both_columns = rows.has("cost") && rows.has("power");
        let mut units = Vec::new();
        let mut skipped = Vec::new();
        for row in rows.iter() {
            match (row.number("cost"), row.number("power")) {
                (Ok(cost), Ok(power)) => units.push(PricedUnit {
                    name: row.name,
                    cost,
                    power,
                }),
                // A missing column is the fault of the table, and not of this row.
                (Err(error), _) | (_, Err(error)) if !has_both_columns => return Err(error),
                (Err(error), _) | (_, Err(error)) => skipped.push(SkippedRow {
                    name: row.name,
                    error,
                }),
            }
        }
        Ok(Self { units, skipped })
    }
}
