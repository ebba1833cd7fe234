//! `elixir`: how a card's stats should grow with its cost.

use std::sync::LazyLock;

use super::crowd::{Crowd, crowd_input};
use crate::chart::{Axis, Body, Chart, Datum, Heat, Series, Stroke, Table, Tone, Xy};
use crate::model::{
    ComputeError, Declaration, DeclaredResult, DeclaredTable, DeclaredView, Input, Inputs, Model,
    Number, Sink, ViewPart,
};
use crate::text::number::Unit::Plain;
use crate::text::{Message, msg};

const LAWS: [&str; 3] = ["log", "log_slope", "power"];
fn law_input() -> Input {
    Input::choice("law", &LAWS)
}

const RATIO: Number = Number::decimal(8.0, 0.01, 1e6).slider(1.0, 30.0);

pub(in crate::models) static MODEL: LazyLock<Model> =
    LazyLock::new(|| Model::built_in(declaration()));

fn declaration() -> Declaration {
    Declaration {
        inputs: vec![
            Input::number(
                "base_dps",
                Number::positive(50.0).slider(10.0, 200.0).step(1.0),
            ),
            Input::number("max_cost", Number::whole(8, 2, 100).slider(2.0, 12.0)),
            Input::number("max_ratio", RATIO),
            Input::number(
                "base_hp",
                Number::positive(300.0).slider(50.0, 1000.0).step(10.0),
            ),
            Input::number("hp_ratio", RATIO.without_default()),
            law_input(),
            crowd_input(),
        ],
        main_inputs: 3,
        results: vec![
            DeclaredResult::card("weakest_margin", Plain),
            DeclaredResult::card("alpha", Plain),
            DeclaredResult::card("hp_alpha", Plain),
            DeclaredResult::card("failing_costs", Plain),
        ],
        tables: vec![DeclaredTable::new("costs")],
        views: DeclaredView::list(&["laws", "costs", "total_damage", "how"]),
        ..Declaration::of_function("elixir", compute)
    }
}

#[derive(Clone, Copy)]
enum Law {
    Log,
    LogSlope,
    Power,
}

/// A stat over its value at cost 1.
#[derive(Clone, Copy)]
struct Growth {
    law: Law,
    alpha: f64,
}

impl Law {
    /// In the order of `LAWS`.
    const ALL: [Self; 3] = [Self::Log, Self::LogSlope, Self::Power];

    fn shape(self, cost: f64) -> f64 {
        if matches!(self, Self::LogSlope) {
            cost * cost.ln() - cost + 1.0
        } else {
            cost.ln()
        }
    }

    /// The growth that reaches `ratio` at `cost`.
    fn through(self, cost: f64, ratio: f64) -> Growth {
        Growth {
            law: self,
            alpha: if matches!(self, Self::Power) {
                ratio.ln()
            } else {
                ratio - 1.0
            } / self.shape(cost),
        }
    }
}

impl Growth {
    fn at(self, cost: f64) -> f64 {
        if matches!(self.law, Law::Power) {
            cost.powf(self.alpha)
        } else {
            1.0 + self.alpha * self.law.shape(cost)
        }
    }
}

fn compute(inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
    let [base_dps, max_cost, max_ratio, base_hp] = [
        inputs.number("base_dps")?,
        inputs.number("max_cost")?,
        inputs.number("max_ratio")?,
        inputs.number("base_hp")?,
    ];
    let law_name = inputs.text("law")?;
    let (chosen, crowd) = (
        LAWS.iter().position(|law| *law == law_name).unwrap_or(0),
        Crowd::read(inputs)?,
    );
    let [dps, hp] = [
        max_ratio,
        inputs.optional_number("hp_ratio")?.unwrap_or(max_ratio),
    ]
    .map(|ratio| Law::ALL[chosen].through(max_cost, ratio));
    let costs = || (1..=max_cost as u32).map(f64::from);
    let power = |cost: f64| base_dps * dps.at(cost) * base_hp * hp.at(cost);
    // A card's power over that of its price in cheaper cards.
    let margin =
        |cost: f64, cheaper: f64| power(cost) / (power(cheaper) * crowd.worth(cost / cheaper));
    let least_margin = |cost: f64| margin(cost, 1.0).min(margin(cost, cost - 1.0));
    let fails = |cost: &f64| *cost > 1.0 && least_margin(*cost) <= 1.0 + 1e-12;
    let weakest = costs()
        .skip(1)
        .min_by(|a, b| least_margin(*a).total_cmp(&least_margin(*b)))
        .unwrap_or(max_cost);

    sink.result("weakest_margin", || least_margin(weakest));
    sink.result("alpha", || dps.alpha);
    sink.result("hp_alpha", || hp.alpha);
    sink.result("failing_costs", || costs().filter(fails).count() as f64);
    sink.caption("weakest_margin", || {
        Some(msg!("elixir-at-cost", cost = weakest))
    });
    sink.sentence(|| {
        msg!(
            "elixir-sentence",
            base = base_dps,
            top = base_dps * max_ratio,
            cost = max_cost,
            count = costs().filter(fails).count()
        )
    });
    if costs().any(|cost| fails(&cost)) {
        sink.warn(msg!(
            "elixir-failing",
            costs = Message::list(costs().filter(fails).map(Message::from))
        ));
    }
    sink.table("costs", || {
        let row = |cost: f64| {
            let numbers = [
                cost,
                base_dps * dps.at(cost),
                base_hp * hp.at(cost),
                power(cost),
                power(cost) / cost,
            ]
            .map(Datum::Number);
            let margins = [1.0, cost - 1.0].map(|cheaper| {
                if cost > 1.0 {
                    margin(cost, cheaper).into()
                } else {
                    Datum::Blank
                }
            });
            numbers
                .into_iter()
                .chain(margins)
                .chain([if fails(&cost) {
                    msg!("elixir-flag").into()
                } else {
                    Datum::Blank
                }])
                .collect()
        };
        let columns = [
            "cost",
            "dps",
            "hp",
            "power",
            "power_per_elixir",
            "over_cheapest",
            "over_one_cheaper",
            "flag",
        ]
        .map(|name| (name, Plain));
        Table::of_rows(MODEL.columns(&columns), costs().map(row).collect())
    });
    let cost_axis = || Axis::whole(MODEL.column_title("cost"));
    sink.view("laws", || {
        let line = |(index, law): (usize, Law)| {
            let points = (0..=80)
                .map(|step| 1.0 + (max_cost - 1.0) * f64::from(step) / 80.0)
                .map(|cost| (cost, base_dps * law.through(max_cost, max_ratio).at(cost)));
            Series::of_numbers(
                Message::specific("choice", "law", LAWS[index]),
                Tone::nth(index),
                if index == chosen {
                    Stroke::Line
                } else {
                    Stroke::Dashed
                },
                points,
            )
        };
        let mut series: Vec<_> = Law::ALL.into_iter().enumerate().map(line).collect();
        series.push(Series::of_numbers(
            msg!("elixir-flag"),
            Tone::Fifth,
            Stroke::Points,
            costs()
                .filter(fails)
                .map(|cost| (cost, base_dps * dps.at(cost))),
        ));
        Ok([Chart::of_xy(
            msg!("chart-laws"),
            cost_axis(),
            Axis::new(MODEL.column_title("dps"), Plain),
            Xy::new(series),
        )
        .into()])
    })?;
    sink.view("total_damage", || {
        let seconds = (1..=20)
            .map(|second| Datum::Number(second.into()))
            .collect();
        let total = |cost: usize, second: usize| {
            (base_dps * dps.at(cost as f64 + 1.0) * (second + 1) as f64).into()
        };
        let heat = Heat::new(
            costs().map(Datum::Number).collect(),
            seconds,
            (msg!("axis-total_damage"), Plain),
            total,
        );
        Ok([Chart {
            title: msg!("chart-damage-by-cost"),
            x: cost_axis(),
            y: Axis::whole(msg!("output-seconds")),
            body: Body::Heat(heat),
        }
        .into()])
    })?;
    sink.view("how", || {
        let alpha = Message::from(dps.alpha);
        let (why, factor) = match dps.law {
            Law::Log => (
                msg!("reconstructed", text = msg!("how-elixir-log")),
                format!("(1 + {alpha} × ln W)"),
            ),
            Law::LogSlope => (
                msg!("reconstructed", text = msg!("how-elixir-log-slope")),
                format!("(1 + {alpha} × (W ln W − W + 1))"),
            ),
            Law::Power => (msg!("how-elixir-power"), format!("W^{alpha}")),
        };
        Ok([
            ViewPart::step(
                why,
                format!("DPS(W) = {} × {factor}", Message::from(base_dps)).into(),
            ),
            ViewPart::step(msg!("how-elixir-margin"), crowd.formula().into()),
        ])
    })
}
