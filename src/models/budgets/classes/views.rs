//! The class budget as tables and charts.

use std::sync::Arc;

use super::{Budget, Class, GearType, MODEL};
use crate::chart::{Axis, Chart, Datum, Series, Stroke, Table, Tone, Xy};
use crate::models::hp_chart::hp_chart;
use crate::text::number::Unit::{self, Percent, Plain};
use crate::text::{Message, msg};

impl Budget {
    pub(super) fn names(&self) -> Vec<Datum> {
        self.classes
            .iter()
            .map(|class| class.name.as_str().into())
            .collect()
    }

    pub(super) fn classes_table(&self) -> Table {
        let row = |(index, class): (usize, &Class)| {
            let (actual, drift, gear) =
                (self.actual(index), self.drift(index), self.from_gear[index]);
            let numbers = [
                actual.damage,
                actual.hp,
                actual.damage * self.base_dps,
                actual.hp * self.base_hp,
                actual.damage * actual.hp,
                drift.damage,
                drift.hp,
            ];
            let cancelling = [
                self.cancelling(class.intended, gear.damage),
                self.cancelling(class.intended.recip(), gear.hp),
            ];
            std::iter::once(class.name.as_str().into())
                .chain(numbers.map(Datum::Number))
                .chain(cancelling)
                .collect()
        };
        let plain = |names: &[&'static str]| {
            names
                .iter()
                .map(|name| {
                    (
                        *name,
                        if name.ends_with("drift") {
                            Percent
                        } else {
                            Plain
                        },
                    )
                })
                .collect::<Vec<(_, Unit)>>()
        };
        let columns = plain(&[
            "name",
            "damage_offset",
            "hp_offset",
            "dps",
            "hp",
            "power",
            "damage_drift",
            "hp_drift",
            "level_offset",
            "level_hp_offset",
        ]);
        Table::of_rows(
            MODEL.columns(&columns),
            self.classes.iter().enumerate().map(row).collect(),
        )
    }

    pub(super) fn gear_table(&self, slot: usize) -> Table {
        let row = |GearType {
                       name,
                       offsets,
                       classes,
                   }: &GearType| {
            let weight = self.weights[slot + 1];
            let numbers = [
                *classes as f64,
                offsets.damage,
                offsets.hp,
                weight * offsets.damage * self.base_dps,
                weight * offsets.hp * self.base_hp,
            ];
            std::iter::once(name.as_str().into())
                .chain(numbers.map(Datum::Number))
                .collect()
        };
        let columns = [
            "name",
            "shared_by",
            "damage_offset",
            "hp_offset",
            "dps",
            "hp",
        ]
        .map(|name| (name, Plain));
        Table::of_rows(
            MODEL.columns(&columns),
            self.gear_types[slot].iter().map(row).collect(),
        )
    }

    pub(super) fn fights_table(
        self: Arc<Self>,
        verdict: impl Fn(f64) -> Option<Message> + Send + Sync + 'static,
    ) -> Table {
        let pairs: Vec<(usize, usize)> = (0..self.classes.len())
            .flat_map(|a| (a..self.classes.len()).map(move |b| (a, b)))
            .collect();
        let columns = [
            ("name", Plain),
            ("opponent", Plain),
            ("winner", Plain),
            ("seconds", Plain),
            ("hp_left", Percent),
            ("intended_seconds", Plain),
            ("flag", Plain),
        ];
        Table::new(MODEL.columns(&columns), pairs.len(), move |row, column| {
            let (a, b) = pairs[row];
            let (name, times) = (
                |class: usize| self.classes[class].name.as_str().into(),
                [self.seconds_to_kill(a, b), self.seconds_to_kill(b, a)],
            );
            let winner = [(a, b), (b, a)]
                .into_iter()
                .find(|(winner, loser)| self.beats(*winner, *loser));
            match column {
                0 => name(a),
                1 => name(b),
                2 => winner.map_or(msg!("tie").into(), |(winner, _)| name(winner)),
                3 => times[0].min(times[1]).into(),
                4 => winner
                    .map_or(0.0, |_| {
                        1.0 - times[0].min(times[1]) / times[0].max(times[1])
                    })
                    .into(),
                5 => self.intended_seconds(a, b).into(),
                _ => verdict(self.intended_seconds(a, b)).map_or(Datum::Blank, Datum::Text),
            }
        })
    }

    pub(super) fn offsets_chart(&self) -> Chart {
        let series = |name: Message, tone, of: &dyn Fn(usize) -> f64| {
            Series::of_numbers(
                name,
                tone,
                Stroke::Bars,
                (0..self.classes.len()).map(|class| (class as f64 + 1.0, of(class))),
            )
        };
        let mut xy = Xy::new(vec![
            series(msg!("classes-intended"), Tone::Third, &|class| {
                self.classes[class].intended
            }),
            series(msg!("classes-actual"), Tone::First, &|class| {
                self.actual(class).damage
            }),
        ]);
        xy.categories = self
            .classes
            .iter()
            .map(|class| class.name.clone())
            .collect();
        Chart::of_xy(
            msg!("chart-offsets"),
            Axis::whole(msg!("axis-class")),
            Axis::new(MODEL.column_title("damage_offset"), Plain),
            xy,
        )
    }

    pub(super) fn pair_chart(&self, [a, b]: [usize; 2]) -> Chart {
        let end = self.seconds_to_kill(a, b).min(self.seconds_to_kill(b, a));
        let line = |class: usize, foe, tone| {
            let hp = self.actual(class).hp * self.base_hp;
            Series::of_numbers(
                &self.classes[class].name,
                tone,
                Stroke::Line,
                [
                    (0.0, hp),
                    (end, hp * (1.0 - end / self.seconds_to_kill(foe, class))),
                ],
            )
        };
        hp_chart(vec![line(a, b, Tone::First), line(b, a, Tone::Second)])
    }
}
