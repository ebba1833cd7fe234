//! What each skill of one class may deal: its DPS, corrected for its timing and for the global
//! cooldown.

use super::skill::{self, Correction, Skill, SkillKind};
use crate::model::{Group, InputError, Inputs, Row};
use crate::text::{Message, msg};

/// Where x·sech(x) peaks, which is where x·tanh(x) = 1.
const PEAK: f64 = 1.199_678_640_257_734;

pub(super) struct Budget {
    /// The class's name, which is empty in a table that names no classes.
    pub name: String,
    pub skills: Vec<Skill>,
    pub class_dps: f64,
    pub weapon_dps: f64,
    /// One weapon's equal part of `weapon_dps`, where several are wielded.
    each_weapon_dps: f64,
    /// One skill's share of the DPS that the weapon leaves.
    pub share_dps: f64,
    /// The share of the fight that is not lost to the global cooldown.
    pub gcd_factor: f64,
    /// The γ of the corrections sech(γt) and cosh(γt).
    pub gamma: f64,
    pub fight_seconds: f64,
    /// The columns of DPS that none of its rows fills in, and for which the inputs stand in.
    pub blank_columns: Vec<&'static str>,
}

/// Reading it.
impl Budget {
    pub(super) fn read(inputs: &Inputs, class: &Group<'_>) -> Result<Self, InputError> {
        let skills = class.rows.iter().map(Skill::read);
        let skills: Vec<Skill> = skills.collect::<Result<_, _>>()?;

        let class_row = class.row_giving("class_dps")?;
        let weapon_row = class.row_giving("weapon_dps")?;
        let class_dps = read_dps(inputs, class_row, "class_dps")?;
        let weapon_dps = read_dps(inputs, weapon_row, "weapon_dps")?;
        if weapon_dps > class_dps {
            let cause = msg!(
                "skills-weapon-too-strong",
                weapon = weapon_dps,
                class = class_dps
            );
            return Err(match weapon_row {
                Some(row) => row.refuse("weapon_dps", cause),
                None => inputs.refuse("weapon_dps", of_class(&class.name, cause)),
            });
        }
        let mut blank_columns = Vec::new();
        blank_columns.extend(class_row.is_none().then_some("class_dps"));
        blank_columns.extend(weapon_row.is_none().then_some("weapon_dps"));

        let share_dps = match skill::count(&skills, SkillKind::takes_share) {
            0 => 0.0,
            sharing => (class_dps - weapon_dps) / sharing as f64,
        };

        let weapons = skill::count(&skills, SkillKind::is_weapon).max(1);
        let fight_seconds = inputs.number("fight_seconds")?;
        Ok(Self {
            name: class.name.clone(),
            class_dps,
            weapon_dps,
            each_weapon_dps: weapon_dps / weapons as f64,
            share_dps,
            gcd_factor: read_gcd_factor(inputs, &class.name, &skills, fight_seconds)?,
            gamma: read_gamma(inputs, fight_seconds)?,
            fight_seconds,
            skills,
            blank_columns,
        })
    }
}

/// From the row that gives it, or else from the input of the same name.
fn read_dps(inputs: &Inputs, row: Option<&Row<'_>>, name: &str) -> Result<f64, InputError> {
    match row {
        Some(row) => row.number(name),
        None => inputs.number(name),
    }
}

/// The text under the name of its class, if that has one.
pub(super) fn of_class(class: &str, text: Message) -> Message {
    if class.is_empty() {
        text
    } else {
        msg!("labelled", label = class, text = text)
    }
}

/// Every skill on the global cooldown but the first waits for one, which is lost from the fight.
fn read_gcd_factor(
    inputs: &Inputs,
    class: &str,
    skills: &[Skill],
    fight_seconds: f64,
) -> Result<f64, InputError> {
    let count = skill::count(skills, SkillKind::takes_gcd);
    let waiting = count.saturating_sub(1) as f64 * inputs.number("gcd")?;
    let factor = 1.0 - waiting / fight_seconds;
    if factor <= 1e-12 {
        let cause = msg!(
            "skills-too-much-gcd",
            count = count,
            waiting = waiting,
            fight = fight_seconds
        );
        return Err(inputs.refuse("gcd", of_class(class, cause)));
    }
    Ok(factor)
}

fn read_gamma(inputs: &Inputs, fight_seconds: f64) -> Result<f64, InputError> {
    match inputs.text("gamma_from")? {
        "point" => {
            let correction = inputs.number("point_correction")?;
            Ok(correction.recip().acosh() / inputs.number("point_seconds")?)
        }
        "fight" => Ok(1.125 / fight_seconds),
        _ => inputs.number("gamma"),
    }
}

/// What follows from it.
impl Budget {
    /// The HP that the class removes in one fight.
    pub(super) fn health_bar(&self) -> f64 {
        self.class_dps * self.fight_seconds
    }

    /// A skill also gets the DPS of whatever it blocks.
    pub(super) fn dps(&self, skill: &Skill) -> f64 {
        match skill.kind {
            SkillKind::Weapon => self.each_weapon_dps,
            SkillKind::Instant | SkillKind::Dot => self.share_dps,
            SkillKind::NextSwing => self.share_dps + self.weapon_dps,
            SkillKind::Cast | SkillKind::Channel => self.class_dps,
        }
    }

    pub(super) fn flat_damage(&self, skill: &Skill) -> f64 {
        self.dps(skill) * skill.seconds
    }

    /// Past the peak it is held, so that a longer cooldown never hits for less.
    pub(super) fn correction_at(&self, seconds: f64, correction: Correction) -> f64 {
        let raised = (self.gamma * seconds).min(PEAK).cosh();
        match correction {
            Correction::Cut => raised.recip(),
            Correction::Raised => raised,
        }
    }

    pub(super) fn correction_of(&self, skill: &Skill) -> f64 {
        self.correction_at(skill.seconds, skill.kind.correction())
    }

    pub(super) fn gcd_factor_of(&self, skill: &Skill) -> f64 {
        if skill.kind.takes_gcd() {
            self.gcd_factor
        } else {
            1.0
        }
    }

    /// The figure to ship.
    pub(super) fn damage_after_gcd(&self, skill: &Skill) -> f64 {
        self.flat_damage(skill) * self.correction_of(skill) * self.gcd_factor_of(skill)
    }

    /// The share of the health bar that one use removes.
    pub(super) fn health_share(&self, skill: &Skill) -> f64 {
        self.damage_after_gcd(skill) / self.health_bar()
    }

    /// The skill of which one use deals the most.
    pub(super) fn largest_hit(&self) -> Option<&Skill> {
        let damage = |skill: &Skill| self.damage_after_gcd(skill);
        self.skills
            .iter()
            .max_by(|a, b| damage(a).total_cmp(&damage(b)))
    }

    /// The share of the health bar that the largest hit removes.
    pub(super) fn largest_share(&self) -> f64 {
        self.largest_hit()
            .map_or(0.0, |skill| self.health_share(skill))
    }

    /// The DPS that the weapon leaves, if no skill takes a share of it.
    pub(super) fn unused_dps(&self) -> Option<f64> {
        let surplus = self.class_dps - self.weapon_dps;
        (surplus > 0.0 && self.share_dps == 0.0).then_some(surplus)
    }

    /// The cooldown at which cut damage peaks; `None` where nothing is cut.
    pub(super) fn peak_seconds(&self) -> Option<f64> {
        (self.gamma > 0.0).then(|| PEAK / self.gamma)
    }

    pub(super) fn skills_past_peak(&self) -> impl Iterator<Item = &Skill> {
        self.skills
            .iter()
            .filter(|skill| self.gamma * skill.seconds > PEAK)
    }
}
