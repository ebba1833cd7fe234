//! A cost curve as a sentence, a table, a chart and an explanation.

use super::MODEL;
use super::curve::{Curve, PricedUnit};
use crate::chart::{Axis, Chart, Datum, Series, Stroke, Table, Tone, Xy};
use crate::model::ViewPart;
use crate::text::number::Unit::{Plain, Ratio};
use crate::text::{Message, msg};

pub(super) fn sentence(curve: &Curve, units: &[PricedUnit]) -> Message {
    let by_ratio = |a: &&PricedUnit, b: &&PricedUnit| curve.ratio(a).total_cmp(&curve.ratio(b));
    let name = |unit: Option<&PricedUnit>| unit.map(|unit| unit.name.clone()).unwrap_or_default();
    msg!(
        "curve-sentence",
        scale = Plain.word(curve.scale),
        exponent = Plain.word(curve.exponent),
        best = name(units.iter().max_by(by_ratio)),
        worst = name(units.iter().min_by(by_ratio))
    )
}

pub(super) fn units_table(curve: &Curve, units: &[PricedUnit]) -> Table {
    let columns = MODEL.columns(&[
        ("name", Plain),
        ("cost", Plain),
        ("power", Plain),
        ("ratio", Ratio),
        ("fair_cost", Plain),
    ]);
    let row = |unit: &PricedUnit| {
        let fair_cost = match curve.fair_cost(unit) {
            Some(cost) => Datum::Number(cost),
            None => Datum::Undefined(msg!("curve-no-fair-cost")),
        };
        vec![
            unit.name.as_str().into(),
            unit.cost.into(),
            unit.power.into(),
            curve.ratio(unit).into(),
            fair_cost,
        ]
    };
    Table::of_rows(columns, units.iter().map(row).collect())
}

/// The units around the curve, which is a straight line on logarithmic axes.
pub(super) fn chart(curve: &Curve, units: &[PricedUnit]) -> Chart {
    // The farthest from the curve are labelled first.
    let distance = |unit: &PricedUnit| curve.ratio(unit).ln().abs();
    let mut farthest_first: Vec<&PricedUnit> = units.iter().collect();
    farthest_first.sort_by(|a, b| distance(b).total_cmp(&distance(a)));

    let is_cheap = |unit: &PricedUnit| curve.ratio(unit) >= 1.0;
    let cheap = farthest_first.iter().copied().filter(|unit| is_cheap(unit));
    let dear = farthest_first
        .iter()
        .copied()
        .filter(|unit| !is_cheap(unit));
    let series = vec![
        labelled_points(msg!("curve-cheap"), Tone::First, cheap),
        labelled_points(msg!("curve-dear"), Tone::Second, dear),
        line(curve, units),
    ];
    Chart::of_xy(
        msg!("chart-cost-curve"),
        log_axis("cost"),
        log_axis("power"),
        Xy::new(series),
    )
}

fn labelled_points<'a>(
    name: Message,
    tone: Tone,
    units: impl Iterator<Item = &'a PricedUnit> + Clone,
) -> Series {
    let points = units.clone().map(|unit| (unit.cost, unit.power));
    let labels = units.map(|unit| unit.name.clone());
    Series::of_numbers(name, tone, Stroke::Points, points).labelled(labels)
}

/// The curve from the least cost to the greatest.
fn line(curve: &Curve, units: &[PricedUnit]) -> Series {
    let costs = units.iter().map(|unit| unit.cost);
    let least = costs.clone().reduce(f64::min).unwrap_or(1.0);
    let most = costs.reduce(f64::max).unwrap_or(1.0);
    let ends = [least, most].map(|cost| (cost, curve.usual_power(cost)));
    Series::of_numbers(msg!("curve-line"), Tone::Third, Stroke::Dashed, ends)
}

fn log_axis(column: &str) -> Axis {
    Axis {
        is_log: true,
        ..Axis::new(MODEL.column_title(column), Plain)
    }
}

pub(super) fn how(curve: &Curve) -> ViewPart {
    let formula = msg!(
        "how-curve-formula",
        scale = curve.scale,
        exponent = curve.exponent
    );
    ViewPart::step(msg!("how-curve"), formula)
}
