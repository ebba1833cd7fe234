//! The class budget as tables.

use std::sync::Arc;

use super::MODEL;
use super::budget::Budget;
use super::gear::{Gear, GearType};
use super::modules::{self, ARMOR, WEAPON};
use super::tolerance::Tolerance;
use crate::chart::{Column, Datum, Table};
use crate::models::counters;
use crate::text::msg;
use crate::text::number::Unit::{Percent, Plain};

pub(super) fn classes(budget: &Budget) -> Table {
    let columns = MODEL.columns(&[
        ("name", Plain),
        ("damage_offset", Plain),
        ("hp_offset", Plain),
        ("dps", Plain),
        ("hp", Plain),
        ("power", Plain),
        ("damage_drift", Percent),
        ("hp_drift", Percent),
        ("level_offset", Plain),
        ("level_hp_offset", Plain),
    ]);
    let row = |class: usize| {
        let actual = budget.actual(class);
        let drift = budget.drift(class);
        let cancelling = budget.cancelling(class);
        vec![
            budget.name(class).into(),
            actual.damage.into(),
            actual.hp.into(),
            (actual.damage * budget.base_dps).into(),
            (actual.hp * budget.base_hp).into(),
            (actual.damage * actual.hp).into(),
            drift.damage.into(),
            drift.hp.into(),
            level_offset(cancelling.damage),
            level_offset(cancelling.hp),
        ]
    };
    Table::of_rows(columns, (0..budget.classes.len()).map(row).collect())
}

fn level_offset(offset: f64) -> Datum {
    if offset.is_finite() && offset > 0.0 {
        Datum::Number(offset)
    } else {
        Datum::Undefined(msg!("classes-cannot-cancel"))
    }
}

/// The types of one kind of gear. There are none where no module names it.
pub(super) fn gear(budget: &Budget, stat: &str) -> Table {
    let mut rows = Vec::new();
    for gear in budget.gear.iter().filter(|gear| gear.stat == stat) {
        for gear_type in &gear.types {
            rows.push(gear_row(budget, gear, gear_type));
        }
    }
    Table::of_rows(gear_columns(), rows)
}

/// The types of all gear but weapons and armor, each with its module.
pub(super) fn other_gear(budget: &Budget) -> Table {
    let mut columns = gear_columns();
    columns.splice(1..1, MODEL.columns(&[("module", Plain)]));

    let is_other = |gear: &&Gear| gear.stat != WEAPON && gear.stat != ARMOR;
    let mut rows = Vec::new();
    for gear in budget.gear.iter().filter(is_other) {
        for gear_type in &gear.types {
            let mut row = gear_row(budget, gear, gear_type);
            row.insert(1, modules::title(&gear.stat).into());
            rows.push(row);
        }
    }
    Table::of_rows(columns, rows)
}

fn gear_columns() -> Vec<Column> {
    MODEL.columns(&[
        ("name", Plain),
        ("shared_by", Plain),
        ("damage_offset", Plain),
        ("hp_offset", Plain),
        ("dps", Plain),
        ("hp", Plain),
    ])
}

fn gear_row(budget: &Budget, gear: &Gear, gear_type: &GearType) -> Vec<Datum> {
    let offsets = gear_type.offsets;
    vec![
        gear_type.name.as_str().into(),
        (gear_type.shared_by as f64).into(),
        offsets.damage.into(),
        offsets.hp.into(),
        (gear.weights.damage * offsets.damage * budget.base_dps).into(),
        (gear.weights.hp * offsets.hp * budget.base_hp).into(),
    ]
}

/// Who beats whom, and in how long. There may be millions of pairs, so cells are made on request.
pub(super) fn fights(budget: Arc<Budget>, tolerance: Tolerance) -> Table {
    let columns = MODEL.columns(&[
        ("name", Plain),
        ("opponent", Plain),
        ("winner", Plain),
        ("seconds", Plain),
        ("hp_left", Percent),
        ("intended_seconds", Plain),
        ("flag", Plain),
    ]);
    let pairs: Vec<_> = budget.pairs().collect();
    Table::new(columns, pairs.len(), move |row, column| {
        let (a, b) = pairs[row];
        match column {
            0 => budget.name(a).into(),
            1 => budget.name(b).into(),
            2 => match budget.winner(a, b) {
                Some(winner) => budget.name(winner).into(),
                None => msg!("tie").into(),
            },
            3 => budget.actual_seconds(a, b).into(),
            4 => budget.hp_left(a, b).into(),
            5 => budget.intended_seconds(a, b).into(),
            _ => {
                let flag = tolerance.flag(budget.intended_seconds(a, b));
                flag.map_or(Datum::Blank, Datum::Text)
            }
        }
    })
}

pub(super) fn cycles(budget: &Budget) -> Table {
    let cycles = counters::cycles(budget.classes.len(), |a, b| budget.beats(a, b));
    counters::cycles_table(&cycles, |class| budget.name(class).to_owned())
}
