//! One skill as its row gives it, and the kinds of skill.

use crate::model::{InputError, Row};

pub(super) struct Skill {
    pub name: String,
    pub kind: SkillKind,
    /// Its swing time, cooldown, cast time or duration.
    pub seconds: f64,
    pub targets: f64,
}

impl Skill {
    pub(super) fn read(row: &Row<'_>) -> Result<Self, InputError> {
        Ok(Self {
            kind: SkillKind::named(&row.given("kind")?.typed()),
            seconds: row.number("seconds")?,
            targets: row.number("targets")?,
            name: row.name.clone(),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SkillKind {
    Weapon,
    Instant,
    /// Damage over time.
    Dot,
    /// Takes the place of a swing of the weapon.
    NextSwing,
    Cast,
    Channel,
}

impl SkillKind {
    pub(super) const ALL: [Self; 6] = [
        Self::Weapon,
        Self::Instant,
        Self::Dot,
        Self::NextSwing,
        Self::Cast,
        Self::Channel,
    ];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Weapon => "weapon",
            Self::Instant => "instant",
            Self::Dot => "dot",
            Self::NextSwing => "next_swing",
            Self::Cast => "cast",
            Self::Channel => "channel",
        }
    }

    fn named(name: &str) -> Self {
        let found = Self::ALL.into_iter().find(|kind| kind.name() == name);
        found.unwrap_or(Self::Weapon)
    }

    pub(super) fn is_weapon(self) -> bool {
        self == Self::Weapon
    }

    /// Whether it sets off the global cooldown.
    pub(super) fn takes_gcd(self) -> bool {
        matches!(self, Self::Instant | Self::Dot)
    }

    /// Whether it gets a share of the DPS that the weapon leaves.
    pub(super) fn takes_share(self) -> bool {
        self.takes_gcd() || self == Self::NextSwing
    }

    pub(super) fn blocks_everything(self) -> bool {
        matches!(self, Self::Cast | Self::Channel)
    }

    pub(super) fn correction(self) -> Correction {
        if self.blocks_everything() {
            Correction::Raised
        } else {
            Correction::Cut
        }
    }
}

/// Which way a skill's damage is corrected for when it falls.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Correction {
    /// Damage that comes first and is waited for afterwards is worth more, so it is cut.
    Cut,
    /// Damage that is waited for first is raised.
    Raised,
}

/// How many of the skills are of the kinds that `is_counted` picks.
pub(super) fn count(skills: &[Skill], is_counted: fn(SkillKind) -> bool) -> usize {
    skills.iter().filter(|skill| is_counted(skill.kind)).count()
}
