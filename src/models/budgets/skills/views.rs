//! The skill budget as a table and charts.

use super::{Budget, MODEL, Skill, Use};
use crate::chart::{Axis, Chart, Datum, Series, Stroke, Table, Tone, Xy};
use crate::models::hp_chart::hp_chart;
use crate::text::msg;
use crate::text::number::Unit::{Percent, Plain};

impl Budget {
    pub(super) fn table(&self) -> Table {
        let row = |skill: &Skill| {
            let (dps, correction, shipped) = (
                self.dps(skill),
                self.correction_of(skill),
                self.shipped(skill),
            );
            let flat = dps * skill.seconds;
            let numbers = [
                shipped,
                dps,
                flat,
                correction,
                flat * correction,
                dps * self.after_gcd(skill),
                shipped / self.health_bar(),
            ];
            let total = if skill.kind == Use::Dot {
                (shipped * skill.targets).into()
            } else {
                Datum::Blank
            };
            std::iter::once(skill.name.as_str().into())
                .chain(numbers.map(Datum::Number))
                .chain([total])
                .collect()
        };
        let names = [
            "name",
            "damage_after_gcd",
            "dps",
            "flat_damage",
            "correction",
            "damage",
            "dps_after_gcd",
            "health_share",
            "total_on_targets",
        ];
        let columns = names.map(|name| {
            (
                name,
                if ["correction", "health_share"].contains(&name) {
                    Percent
                } else {
                    Plain
                },
            )
        });
        Table::of_rows(
            MODEL.columns(&columns),
            self.skills.iter().map(row).collect(),
        )
    }

    pub(super) fn damage_chart(&self) -> Chart {
        let bars = |name, tone, of: &dyn Fn(&Skill) -> f64| {
            Series::of_numbers(
                MODEL.column_title(name),
                tone,
                Stroke::Bars,
                (1..).map(f64::from).zip(self.skills.iter().map(of)),
            )
        };
        let mut xy = Xy::new(vec![
            bars("flat_damage", Tone::Third, &|skill| {
                self.dps(skill) * skill.seconds
            }),
            bars("damage_after_gcd", Tone::First, &|skill| {
                self.shipped(skill)
            }),
        ]);
        xy.categories = self.skills.iter().map(|skill| skill.name.clone()).collect();
        Chart::of_xy(
            msg!("chart-skill-damage"),
            Axis::whole(msg!("axis-skill")),
            Axis::new(msg!("axis-total_damage"), Plain),
            xy,
        )
    }

    pub(super) fn correction_chart(&self) -> Chart {
        let end = self
            .skills
            .iter()
            .map(|skill| skill.seconds * 1.1)
            .fold(30.0, f64::max);
        let curves = [
            (false, msg!("skills-curve-cut"), Tone::First),
            (true, msg!("skills-curve-raised"), Tone::Second),
        ]
        .map(|(is_raised, name, tone)| {
            let skills = || {
                self.skills
                    .iter()
                    .filter(|skill| skill.kind.blocks_everything() == is_raised)
            };
            let curve = (0..=100)
                .map(|step| end * f64::from(step) / 100.0)
                .map(|seconds| (seconds, self.correction(seconds, is_raised)));
            let points = Series::of_numbers(
                name.clone(),
                tone,
                Stroke::Points,
                skills().map(|skill| (skill.seconds, self.correction_of(skill))),
            );
            [
                Series::of_numbers(name, tone, Stroke::Line, curve),
                points.labelled(skills().map(|skill| skill.name.clone())),
            ]
        });
        let y = Axis::new(MODEL.column_title("correction"), Percent);
        Chart::of_xy(
            msg!("chart-corrections"),
            Axis::new(msg!("output-seconds"), Plain),
            y,
            Xy::new(curves.into_iter().flatten().collect()),
        )
    }

    /// The target's HP under a steady drain and blows given as (first time, period, damage).
    fn staircase(&self, drain: f64, blows: &[(f64, f64, f64)]) -> Vec<(f64, f64)> {
        const MOST_BLOWS: usize = 500;
        let (mut next, mut hp, mut now) = (
            blows.iter().map(|blow| blow.0).collect::<Vec<_>>(),
            self.health_bar(),
            0.0,
        );
        let mut points = vec![(0.0, hp)];
        while hp > 0.0 && points.len() < 2 * MOST_BLOWS {
            let soonest = (0..blows.len()).min_by(|a, b| next[*a].total_cmp(&next[*b]));
            let until = soonest
                .map_or(f64::MAX, |blow| next[blow])
                .min(now + hp / drain)
                .min(3.0 * self.fight_seconds);
            (hp, now) = ((hp - drain * (until - now)).max(0.0), until);
            points.push((now, hp));
            let Some(blow) = soonest.filter(|blow| next[*blow] == now) else {
                break;
            };
            (hp, next[blow]) = ((hp - blows[blow].2).max(0.0), now + blows[blow].1);
            points.push((now, hp));
        }
        points
    }

    /// The weapon with all that leaves it swinging, and each cast or channel on its own, since those block the rest.
    pub(super) fn bursts_chart(&self) -> Chart {
        let weapon = self.skills.iter().find(|skill| skill.kind == Use::Weapon);
        let (mut drain, mut blows) = (
            if weapon.is_some() {
                0.0
            } else {
                self.weapon_dps
            },
            Vec::new(),
        );
        for skill in weapon
            .into_iter()
            .chain(self.skills.iter().filter(|skill| skill.kind.takes_share()))
        {
            match skill.kind {
                Use::Dot => drain += self.shipped(skill) / skill.seconds,
                // The swing that it replaces is counted with the weapon.
                Use::NextSwing => blows.push((
                    0.0,
                    skill.seconds,
                    self.shipped(skill) * self.share_dps / self.dps(skill),
                )),
                _ => blows.push((0.0, skill.seconds, self.shipped(skill))),
            }
        }
        let mut series = vec![
            Series::of_numbers(
                msg!("constant-dps"),
                Tone::Third,
                Stroke::Dashed,
                [(0.0, self.health_bar()), (self.fight_seconds, 0.0)],
            ),
            Series::of_numbers(
                msg!("skills-rotation"),
                Tone::First,
                Stroke::Line,
                self.staircase(drain, &blows),
            ),
        ];
        for (skill, tone) in self
            .skills
            .iter()
            .filter(|skill| skill.kind.blocks_everything())
            .zip([Tone::Second, Tone::Fourth, Tone::Fifth])
        {
            let damage = self.shipped(skill);
            let points = if skill.kind == Use::Cast {
                self.staircase(0.0, &[(skill.seconds, skill.seconds, damage)])
            } else {
                self.staircase(damage / skill.seconds, &[])
            };
            series.push(Series::of_numbers(&skill.name, tone, Stroke::Line, points));
        }
        hp_chart(series)
    }
}
