//! `elixir`: how a card's stats should grow with its cost.

mod budget;
mod views;

use std::cell::LazyCell;
use std::sync::LazyLock;

use budget::{Budget, Law};

use super::crowd::Crowd;
use crate::model::{
    ComputeError, Declaration, DeclaredResult, DeclaredTable, DeclaredView, Input, Inputs, Model,
    Number, Sink, Value,
};
use crate::text::number::Unit::Plain;
use crate::text::{Message, msg};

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
            // Under the default ratio and law, most costs lose to their price in cheaper cards.
            Input::number("max_ratio", RATIO).preset(Value::Number(10.0)),
            Input::number(
                "base_hp",
                Number::positive(300.0).slider(50.0, 1000.0).step(10.0),
            ),
            Input::number("hp_ratio", RATIO.without_default()),
            Input::choice("law", &Law::ALL.map(Law::name)).preset(Value::text(Law::Power.name())),
            Crowd::input(),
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

fn compute(inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
    let budget = Budget::read(inputs)?;
    let weakest_cost = LazyCell::new(|| budget.weakest_cost());

    sink.result("weakest_margin", || budget.least_margin(*weakest_cost));
    sink.result("alpha", || budget.dps_growth.alpha);
    sink.result("hp_alpha", || budget.hp_growth.alpha);
    sink.result("failing_costs", || budget.failing_costs().count() as f64);
    sink.caption("weakest_margin", || {
        Some(msg!("elixir-at-cost", cost = *weakest_cost))
    });
    sink.sentence(|| {
        msg!(
            "elixir-sentence",
            base = budget.base_dps,
            top = budget.base_dps * budget.max_ratio,
            cost = budget.max_cost,
            count = budget.failing_costs().count()
        )
    });
    if sink.wants_words() && budget.failing_costs().next().is_some() {
        let costs = Message::list(budget.failing_costs().map(Message::from));
        sink.warn(msg!("elixir-failing", costs = costs));
    }

    sink.table("costs", || views::costs_table(&budget));
    sink.view("laws", || Ok([views::laws_chart(&budget).into()]))?;
    sink.view("total_damage", || Ok([views::damage_map(&budget).into()]))?;
    sink.view("how", || Ok(views::how(&budget)))
}
