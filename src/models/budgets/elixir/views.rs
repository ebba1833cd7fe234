//! The budget for cards as a table, charts and an explanation.

use super::MODEL;
use super::budget::{Budget, Law};
use crate::chart::{Axis, Body, Chart, Datum, Heat, Series, Stroke, Table, Tone, Xy};
use crate::model::ViewPart;
use crate::text::number::Unit::Plain;
use crate::text::{Message, msg};

pub(super) fn costs_table(budget: &Budget) -> Table {
    let columns = MODEL.columns(&[
        ("cost", Plain),
        ("dps", Plain),
        ("hp", Plain),
        ("power", Plain),
        ("power_per_elixir", Plain),
        ("over_cheapest", Plain),
        ("over_one_cheaper", Plain),
        ("flag", Plain),
    ]);
    let rows = budget.costs().map(|cost| cost_row(budget, cost));
    Table::of_rows(columns, rows.collect())
}

fn cost_row(budget: &Budget, cost: f64) -> Vec<Datum> {
    let margin_over = |cheaper| {
        if cost > 1.0 {
            budget.margin(cost, cheaper).into()
        } else {
            Datum::Blank
        }
    };
    let flag = if budget.fails(cost) {
        msg!("elixir-flag").into()
    } else {
        Datum::Blank
    };
    vec![
        cost.into(),
        budget.dps(cost).into(),
        budget.hp(cost).into(),
        budget.power(cost).into(),
        (budget.power(cost) / cost).into(),
        margin_over(1.0),
        margin_over(cost - 1.0),
        flag,
    ]
}

/// DPS over cost by each of the laws, with the failing costs marked on the chosen one.
pub(super) fn laws_chart(budget: &Budget) -> Chart {
    let mut series = Vec::new();
    for (index, law) in Law::ALL.into_iter().enumerate() {
        series.push(law_line(budget, law, Tone::nth(index)));
    }
    series.push(Series::of_numbers(
        msg!("elixir-flag"),
        Tone::Fifth,
        Stroke::Points,
        budget.failing_costs().map(|cost| (cost, budget.dps(cost))),
    ));
    Chart::of_xy(
        msg!("chart-laws"),
        cost_axis(),
        Axis::new(MODEL.column_title("dps"), Plain),
        Xy::new(series),
    )
}

fn law_line(budget: &Budget, law: Law, tone: Tone) -> Series {
    const STEPS: u32 = 80;
    let growth = law.through(budget.max_cost, budget.max_ratio);
    let points = (0..=STEPS).map(|step| {
        let cost = 1.0 + (budget.max_cost - 1.0) * f64::from(step) / f64::from(STEPS);
        (cost, budget.base_dps * growth.at(cost))
    });
    let stroke = if law == budget.law {
        Stroke::Line
    } else {
        Stroke::Dashed
    };
    let name = Message::specific("choice", "law", law.name());
    Series::of_numbers(name, tone, stroke, points)
}

/// The total damage over cost × seconds.
pub(super) fn damage_map(budget: &Budget) -> Chart {
    let total_at = |column: usize, row: usize| {
        let cost = (column + 1) as f64;
        let seconds = (row + 1) as f64;
        (budget.dps(cost) * seconds).into()
    };
    let heat = Heat::from_fn(
        msg!("axis-total_damage"),
        Plain,
        budget.costs().map(Datum::Number).collect(),
        (1..=20).map(f64::from).map(Datum::Number).collect(),
        total_at,
    );
    Chart {
        title: msg!("chart-damage-by-cost"),
        x: cost_axis(),
        y: Axis::whole(msg!("output-seconds")),
        body: Body::Heat(heat),
    }
}

fn cost_axis() -> Axis {
    Axis::whole(MODEL.column_title("cost"))
}

pub(super) fn how(budget: &Budget) -> [ViewPart; 2] {
    let why = match budget.law {
        Law::Log => msg!("reconstructed", text = msg!("how-elixir-log")),
        Law::LogSlope => msg!("reconstructed", text = msg!("how-elixir-log-slope")),
        Law::Power => msg!("how-elixir-power"),
    };
    let base = Message::from(budget.base_dps);
    let alpha = Message::from(budget.dps_growth.alpha);
    let formula = match budget.law {
        Law::Log => format!("DPS(W) = {base} × (1 + {alpha} × ln W)"),
        Law::LogSlope => format!("DPS(W) = {base} × (1 + {alpha} × (W ln W − W + 1))"),
        Law::Power => format!("DPS(W) = {base} × W^{alpha}"),
    };
    [
        ViewPart::step(why, formula.into()),
        ViewPart::step(msg!("how-elixir-margin"), budget.crowd.formula().into()),
    ]
}
