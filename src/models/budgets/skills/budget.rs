//! What each skill may deal: its DPS, corrected for its timing and for the global cooldown.

use super::skill::{self, Correction, Skill, SkillKind};
use crate::model::{InputError, Inputs};
use crate::text::msg;

/// Where x·sech(x) peaks, which is where x·tanh(x) = 1.
const PEAK: f64 = 1.199_678_640_257_734;

pub(super) struct Budget {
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
}

/// Reading it.
impl Budget {
    pub(super) fn read(inputs: &Inputs) -> Result<Self, InputError> {
        let rows = inputs.rows("skills")?;
        let skills = rows.named()?.into_iter().map(Skill::read);
        let skills: Vec<Skill> = skills.collect::<Result<_, _>>()?;

        let class_dps = inputs.number("class_dps")?;
        let weapon_dps = inputs.number("weapon_dps")?;
        if weapon_dps > class_dps {
            let cause = msg!(
                "skills-weapon-too-strong",
                weapon = weapon_dps,
                class = class_dps
            );
            return Err(inputs.refuse("weapon_dps", cause));
        }
        let share_dps = match skill::count(&skills, SkillKind::takes_share) {
            0 => 0.0,
            sharing => (class_dps - weapon_dps) / sharing as f64,
        };

        let weapons = skill::count(&skills, SkillKind::is_weapon).max(1);
        let fight_seconds = inputs.number("fight_seconds")?;
        Ok(Self {
            class_dps,
            weapon_dps,
            each_weapon_dps: weapon_dps / weapons as f64,
            share_dps,
            gcd_factor: read_gcd_factor(inputs, &skills, fight_seconds)?,
            gamma: read_gamma(inputs, fight_seconds)?,
            fight_seconds,
            skills,
        })
    }
}

/// Every skill on the global cooldown but the first waits for one, which is lost from the fight.
fn read_gcd_factor(
    inputs: &Inputs,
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
        return Err(inputs.refuse("gcd", cause));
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
