//! The skill budget as a table, charts and an explanation.

use super::MODEL;
use super::budget::{Budget, of_class};
use super::game::Game;
use super::skill::{self, Correction, Skill, SkillKind};
use crate::chart::{Axis, Chart, Datum, Series, Stroke, Table, Tone, Xy};
use crate::model::{InputError, Inputs, ViewPart};
use crate::text::number::Unit::{Percent, Plain};
use crate::text::{Message, msg};

pub(super) fn skills_table(game: &Game) -> Table {
    let mut columns = MODEL.columns(&[
        ("name", Plain),
        ("damage_after_gcd", Plain),
        ("dps", Plain),
        ("flat_damage", Plain),
        ("correction", Percent),
        ("damage", Plain),
        ("dps_after_gcd", Plain),
        ("health_share", Percent),
        ("total_on_targets", Plain),
    ]);
    let has_classes = game.classes.len() > 1;
    if has_classes {
        columns.splice(1..1, MODEL.columns(&[("class", Plain)]));
    }

    let mut rows = Vec::new();
    for (class, skill) in game.shown_skills() {
        let mut row = skill_row(class, skill);
        if has_classes {
            row.insert(1, class.name.as_str().into());
        }
        rows.push(row);
    }
    Table::of_rows(columns, rows)
}

fn skill_row(budget: &Budget, skill: &Skill) -> Vec<Datum> {
    let damage_after_gcd = budget.damage_after_gcd(skill);
    let dps = budget.dps(skill);
    let flat_damage = budget.flat_damage(skill);
    let correction = budget.correction_of(skill);
    vec![
        skill.name.as_str().into(),
        damage_after_gcd.into(),
        dps.into(),
        flat_damage.into(),
        correction.into(),
        (flat_damage * correction).into(),
        (dps * budget.gcd_factor_of(skill)).into(),
        budget.health_share(skill).into(),
        (damage_after_gcd * skill.targets).into(),
    ]
}

/// Each skill's damage before and after its corrections.
pub(super) fn damage_chart(budget: &Budget) -> Chart {
    let bars = |column, tone, damage_of: fn(&Budget, &Skill) -> f64| {
        let damages = budget.skills.iter().map(|skill| damage_of(budget, skill));
        let points = (1..).map(f64::from).zip(damages);
        Series::of_numbers(MODEL.column_title(column), tone, Stroke::Bars, points)
    };
    let mut xy = Xy::new(vec![
        bars("flat_damage", Tone::Third, Budget::flat_damage),
        bars("damage_after_gcd", Tone::First, Budget::damage_after_gcd),
    ]);
    xy.categories = budget
        .skills
        .iter()
        .map(|skill| skill.name.clone())
        .collect();
    Chart::of_xy(
        of_class(&budget.name, msg!("chart-skill-damage")),
        Axis::whole(msg!("axis-skill")),
        Axis::new(msg!("axis-total_damage"), Plain),
        xy,
    )
}

/// Both correction curves, with the skills on them.
pub(super) fn correction_chart(budget: &Budget) -> Chart {
    let past_each_skill = budget.skills.iter().map(|skill| skill.seconds * 1.1);
    let end = past_each_skill.fold(30.0, f64::max);
    let cut = correction_curve(budget, Correction::Cut, end);
    let raised = correction_curve(budget, Correction::Raised, end);
    Chart::of_xy(
        of_class(&budget.name, msg!("chart-corrections")),
        Axis::new(msg!("output-seconds"), Plain),
        Axis::new(MODEL.column_title("correction"), Percent),
        Xy::new(cut.into_iter().chain(raised).collect()),
    )
}

/// One curve up to `end` seconds, and the skills that lie on it.
fn correction_curve(budget: &Budget, correction: Correction, end: f64) -> [Series; 2] {
    const STEPS: u32 = 100;
    let (name, tone) = match correction {
        Correction::Cut => (msg!("skills-curve-cut"), Tone::First),
        Correction::Raised => (msg!("skills-curve-raised"), Tone::Second),
    };
    let point_at = |seconds: f64| (seconds, budget.correction_at(seconds, correction));
    let curve = (0..=STEPS).map(|step| point_at(end * f64::from(step) / f64::from(STEPS)));

    let is_on_curve = |skill: &&Skill| skill.kind.correction() == correction;
    let skills = budget.skills.iter().filter(is_on_curve);
    let points = skills.clone().map(|skill| point_at(skill.seconds));
    let labels = skills.map(|skill| skill.name.clone());
    [
        Series::of_numbers(name.clone(), tone, Stroke::Line, curve),
        Series::of_numbers(name, tone, Stroke::Points, points).labelled(labels),
    ]
}

pub(super) fn how(budget: &Budget, inputs: &Inputs) -> Result<Vec<ViewPart>, InputError> {
    let class = Message::from(budget.class_dps);
    let weapon = Message::from(budget.weapon_dps);
    let share = Message::from(budget.share_dps);
    let gcd = Message::from(inputs.number("gcd")?);
    let fight = Message::from(budget.fight_seconds);
    let factor = Message::from(budget.gcd_factor);
    let gamma = Message::from(budget.gamma);
    let sharing = skill::count(&budget.skills, SkillKind::takes_share).max(1);
    let waiting = skill::count(&budget.skills, SkillKind::takes_gcd).saturating_sub(1);

    let mut steps = vec![
        ViewPart::step(
            of_class(&budget.name, msg!("how-skills-share")),
            format!("({class} − {weapon}) / {sharing} = {share}").into(),
        ),
        ViewPart::step(
            msg!("how-skills-cut"),
            format!("DPS × t × sech({gamma} × t)").into(),
        ),
        ViewPart::step(
            msg!("reconstructed", text = msg!("how-skills-raised")),
            format!("{class} × t × cosh({gamma} × t)").into(),
        ),
        ViewPart::step(
            msg!("reconstructed", text = msg!("how-skills-gcd")),
            format!("1 − {waiting} × {gcd} / {fight} = {factor}").into(),
        ),
    ];
    if inputs.text("gamma_from")? == "fight" {
        steps.push(ViewPart::step(
            msg!("reconstructed", text = msg!("how-skills-gamma")),
            format!("γ = 1.125 / {fight} = {gamma}").into(),
        ));
    }
    Ok(steps)
}
