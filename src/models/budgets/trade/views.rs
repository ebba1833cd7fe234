//! A trade as a sentence, a table, a chart and an explanation.

use super::MODEL;
use super::army::Army;
use super::course::Moment;
use super::fight::Fight;
use crate::chart::{Chart, Series, Stroke, Table};
use crate::model::ViewPart;
use crate::models::hp_chart::hp_chart;
use crate::text::number::Unit::{Percent, Plain};
use crate::text::{Message, msg};

pub(super) fn sentence(fight: &Fight) -> Message {
    if fight.is_even {
        return msg!("trade-even", a = fight.a.elixir, b = fight.b.elixir);
    }
    msg!(
        "trade-sentence",
        winner = fight.strong.side.title(),
        cost = fight.strong.elixir,
        loser = fight.weak.side.title(),
        other = fight.weak.elixir,
        left = Percent.word(fight.hp_left),
        gain = Plain.word(fight.elixir_gain().abs())
    )
}

/// Two ways to give a's counter to its stats: as damage alone, and split evenly with HP.
pub(super) fn counter_table(counter: f64, dps: f64, hp: f64) -> Table {
    let columns = MODEL.columns(&[
        ("name", Plain),
        ("damage_factor", Plain),
        ("hp_factor", Plain),
        ("dps", Plain),
        ("hp", Plain),
    ]);
    let row = |name: Message, damage_factor: f64| {
        vec![
            name.into(),
            damage_factor.into(),
            (counter / damage_factor).into(),
            (dps * damage_factor).into(),
            (hp * counter / damage_factor).into(),
        ]
    };
    let rows = vec![
        row(msg!("trade-damage-alone"), counter),
        row(msg!("trade-split"), counter.sqrt()),
    ];
    Table::of_rows(columns, rows)
}

pub(super) fn hp_over_time(fight: &Fight) -> Chart {
    let course = fight.course();
    let line = |army: Army| {
        let is_strong = army.side == fight.strong.side;
        let point = |now: &Moment| {
            let units = if is_strong { now.strong } else { now.weak };
            (now.seconds, units * army.hp)
        };
        let points = course.iter().map(point);
        Series::of_numbers(army.side.title(), army.side.tone, Stroke::Line, points)
    };
    hp_chart(vec![line(fight.a), line(fight.b)])
}

pub(super) fn how(fight: &Fight) -> [ViewPart; 4] {
    let ratio = Message::from(fight.power_ratio);
    let lead = Message::from(fight.lead);
    let count = Message::from(fight.strong.count);
    let left = Message::from(fight.hp_left * fight.strong.count);
    let elixir = Message::from(fight.strong.elixir);
    let gain = Message::from(fight.elixir_gain().abs());
    let a_power = power_formula(fight.a);
    let b_power = power_formula(fight.b);
    [
        ViewPart::step(msg!("how-trade-crowd"), fight.crowd.formula().into()),
        ViewPart::step(
            msg!("how-trade-power"),
            format!("{a_power} / ({b_power}) = {ratio}").into(),
        ),
        ViewPart::step(
            msg!("how-trade-left"),
            format!("w(m) = w({count}) × (1 − 1 / {lead}),  m = {left}").into(),
        ),
        ViewPart::step(
            msg!("how-trade-gain"),
            format!("{elixir} × {left} / {count} = {gain}").into(),
        ),
    ]
}

fn power_formula(army: Army) -> String {
    let hp = Message::from(army.hp);
    let dps = Message::from(army.dps);
    let count = Message::from(army.count);
    format!("{hp} × {dps} × w({count})")
}
