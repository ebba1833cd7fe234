//! The target's HP as a staircase of hits, beside the line of constant DPS.

use super::budget::{Budget, of_class};
use super::skill::{Skill, SkillKind};
use crate::chart::{Chart, Series, Stroke, Tone};
use crate::models::hp_chart::hp_chart;
use crate::text::msg;

/// The weapon with all that leaves it swinging, and each cast or channel on its own, since those
/// block the rest.
pub(super) fn chart(budget: &Budget) -> Chart {
    let constant = [(0.0, budget.health_bar()), (budget.fight_seconds, 0.0)];
    let with_weapon = Rotation::with_weapon(budget).staircase(budget);
    let mut series = vec![
        Series::of_numbers(msg!("constant-dps"), Tone::Third, Stroke::Dashed, constant),
        Series::of_numbers(
            msg!("skills-rotation"),
            Tone::First,
            Stroke::Line,
            with_weapon,
        ),
    ];

    let blocking = budget
        .skills
        .iter()
        .filter(|skill| skill.kind.blocks_everything());
    for (skill, tone) in blocking.zip([Tone::Second, Tone::Fourth, Tone::Fifth]) {
        let points = Rotation::of_one(budget, skill).staircase(budget);
        series.push(Series::of_numbers(&skill.name, tone, Stroke::Line, points));
    }
    let mut chart = hp_chart(series);
    chart.title = of_class(&budget.name, chart.title);
    chart
}

/// Skills that are used together, each as often as it can be.
#[derive(Default)]
struct Rotation {
    /// The damage that is dealt evenly, and not in hits.
    steady_dps: f64,
    hits: Vec<RepeatedHit>,
}

struct RepeatedHit {
    /// When it next falls.
    due: f64,
    interval: f64,
    damage: f64,
}

impl Rotation {
    /// The weapons, and every skill that takes a share of what they leave.
    fn with_weapon(budget: &Budget) -> Self {
        let mut rotation = Self::default();
        let weapons = budget.skills.iter().filter(|skill| skill.kind.is_weapon());
        if weapons.clone().next().is_none() {
            rotation.steady_dps = budget.weapon_dps;
        }
        let sharing = budget
            .skills
            .iter()
            .filter(|skill| skill.kind.takes_share());
        for skill in weapons.chain(sharing) {
            rotation.add(budget, skill);
        }
        rotation
    }

    fn of_one(budget: &Budget, skill: &Skill) -> Self {
        let mut rotation = Self::default();
        rotation.add(budget, skill);
        rotation
    }

    fn add(&mut self, budget: &Budget, skill: &Skill) {
        let damage = budget.damage_after_gcd(skill);
        let hit = RepeatedHit {
            due: 0.0,
            interval: skill.seconds,
            damage,
        };
        match skill.kind {
            SkillKind::Weapon | SkillKind::Instant => self.hits.push(hit),
            SkillKind::NextSwing => {
                // The swing that it replaces is counted with the weapon.
                let damage = damage * budget.share_dps / budget.dps(skill);
                self.hits.push(RepeatedHit { damage, ..hit });
            }
            SkillKind::Cast => self.hits.push(RepeatedHit {
                due: skill.seconds,
                ..hit
            }),
            SkillKind::Dot | SkillKind::Channel => self.steady_dps += damage / skill.seconds,
        }
    }

    /// The target's HP over time, until it dies or three fights have passed.
    fn staircase(mut self, budget: &Budget) -> Vec<(f64, f64)> {
        const MOST_HITS: usize = 500;
        let mut now = 0.0;
        let mut hp = budget.health_bar();
        let mut points = vec![(now, hp)];
        while hp > 0.0 && points.len() < 2 * MOST_HITS {
            let next_hit = self.hits.iter_mut().min_by(|a, b| a.due.total_cmp(&b.due));
            let next_due = next_hit.as_ref().map_or(f64::MAX, |hit| hit.due);
            let drained_at = now + hp / self.steady_dps;
            let until = next_due.min(drained_at).min(3.0 * budget.fight_seconds);
            hp = (hp - self.steady_dps * (until - now)).max(0.0);
            now = until;
            points.push((now, hp));

            let Some(hit) = next_hit.filter(|hit| hit.due == now) else {
                break;
            };
            hp = (hp - hit.damage).max(0.0);
            hit.due = now + hit.interval;
            points.push((now, hp));
        }
        points
    }
}
