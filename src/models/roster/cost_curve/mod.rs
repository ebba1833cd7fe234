//! `cost_curve`: the power that a cost usually buys, and which units stray from it.

use std::sync::LazyLock;

use super::skipped::{self, SkippedRow};
use crate::chart::{Axis, Chart, Datum, Series, Stroke, Table, Tone, Xy};
use crate::model::{
    ComputeError, Declaration, DeclaredResult, DeclaredTable, DeclaredView, Input, InputError,
    Inputs, Model, Number, Row, Sink, TableKind, ViewPart,
};
use crate::text::msg;
use crate::text::number::Unit::Plain;

const ABOVE_ZERO: Number = Number::decimal(1.0, 1e-9, 1e30)
    .slider(1.0, 100.0)
    .step(1.0)
    .without_default();

fn units_table() -> TableKind {
    TableKind {
        most_rows: 100_000,
        ..TableKind::new(
            vec![
                Input::number("cost", ABOVE_ZERO),
                Input::number("power", ABOVE_ZERO),
            ],
            "name,cost,power\nMilitia,10,4\nArcher,20,11\nPikeman,30,16\nRaider,30,26\nKnight,70,52\nGolem,90,55\nDragon,160,170",
        )
    }
}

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

fn compute(inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
    let (rows, mut units, mut skipped) = (inputs.rows("units")?, Vec::new(), Vec::new());
    for row in rows.iter() {
        let read = |row: &Row<'_>| Ok::<_, InputError>((row.number("cost")?, row.number("power")?));
        match read(&row) {
            Ok((cost, power)) => units.push((row.name, cost, power)),
            Err(refusal) if rows.has("cost") && rows.has("power") => skipped.push(SkippedRow {
                name: row.name,
                error: refusal,
            }),
            Err(refusal) => return Err(refusal.into()),
        }
    }
    if units.iter().all(|unit| unit.1 == units[0].1) {
        return Err(inputs.refuse("units", msg!("curve-needs-two-costs")).into());
    }
    let mean = |of: &dyn Fn(f64, f64) -> f64| {
        units
            .iter()
            .map(|(_, cost, power)| of(cost.ln(), power.ln()))
            .sum::<f64>()
            / units.len() as f64
    };
    let (x, y) = (mean(&|x, _| x), mean(&|_, y| y));
    let (xx, xy, yy) = (
        mean(&|a, _| (a - x).powi(2)),
        mean(&|a, b| (a - x) * (b - y)),
        mean(&|_, b| (b - y).powi(2)),
    );
    let (exponent, scale) = (xy / xx, (y - xy / xx * x).exp());
    let usual = |cost: f64| scale * cost.powf(exponent);
    let ratio = |unit: &(String, f64, f64)| unit.2 / usual(unit.1);
    sink.result("exponent", || exponent);
    sink.result("scale", || scale);
    sink.result("r_squared", || {
        if yy > 1e-24 {
            (xy * xy / (xx * yy)).min(1.0).into()
        } else {
            Datum::Undefined(msg!("curve-equal-powers"))
        }
    });
    sink.sentence(|| {
        let by_ratio =
            |a: &&(String, f64, f64), b: &&(String, f64, f64)| ratio(a).total_cmp(&ratio(b));
        let [best, worst] = [units.iter().max_by(by_ratio), units.iter().min_by(by_ratio)]
            .map(|unit| unit.map(|unit| unit.0.clone()).unwrap_or_default());
        msg!(
            "curve-sentence",
            scale = Plain.word(scale),
            exponent = Plain.word(exponent),
            best = best,
            worst = worst
        )
    });
    sink.table("units", || {
        let row = |unit: &(String, f64, f64)| {
            let fair = Some((unit.2 / scale).powf(exponent.recip()))
                .filter(|cost| cost.is_finite() && exponent > 1e-9);
            vec![
                unit.0.as_str().into(),
                unit.1.into(),
                unit.2.into(),
                ratio(unit).into(),
                fair.map_or(Datum::Undefined(msg!("curve-no-fair-cost")), Datum::Number),
            ]
        };
        Table::of_rows(
            MODEL.columns(
                &["name", "cost", "power", "ratio", "fair_cost"].map(|name| (name, Plain)),
            ),
            units.iter().map(row).collect(),
        )
    });
    skipped::report(&skipped, &MODEL, sink);
    sink.view("curve", || {
        // The farthest from the curve are labelled first.
        let mut units: Vec<_> = units.iter().collect();
        units.sort_by(|a, b| ratio(b).ln().abs().total_cmp(&ratio(a).ln().abs()));
        let points = |name, tone, is_cheap: bool| {
            let these = || units.iter().filter(|unit| (ratio(unit) >= 1.0) == is_cheap);
            Series::of_numbers(
                name,
                tone,
                Stroke::Points,
                these().map(|unit| (unit.1, unit.2)),
            )
            .labelled(these().map(|unit| unit.0.clone()))
        };
        let ends = [f64::min, f64::max]
            .map(|end| units.iter().map(|unit| unit.1).reduce(end).unwrap_or(1.0));
        let line = Series::of_numbers(
            msg!("curve-line"),
            Tone::Third,
            Stroke::Dashed,
            ends.map(|cost| (cost, usual(cost))),
        );
        let [x, y] = ["cost", "power"].map(|name| Axis {
            is_log: true,
            ..Axis::new(MODEL.column_title(name), Plain)
        });
        let series = vec![
            points(msg!("curve-cheap"), Tone::First, true),
            points(msg!("curve-dear"), Tone::Second, false),
            line,
        ];
        Ok([Chart::of_xy(msg!("chart-cost-curve"), x, y, Xy::new(series)).into()])
    })?;
    sink.view("how", || {
        Ok([ViewPart::step(
            msg!("how-curve"),
            msg!("how-curve-formula", scale = scale, exponent = exponent),
        )])
    })
}
