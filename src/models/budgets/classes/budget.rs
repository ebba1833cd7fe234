//! The stats that level and gear give to each class, and the fights that follow from them.

use super::class::{Class, Offsets};
use super::gear::Gear;
use super::modules::Modules;
use crate::model::{InputError, Inputs};

/// Classes go by their places in `classes`.
pub(super) struct Budget {
    pub classes: Vec<Class>,
    pub base_hp: f64,
    pub base_dps: f64,
    /// With the weights of the gear, each of the two sums to 1.
    pub level_weights: Offsets,
    pub gear: Vec<Gear>,
    /// What each class gets from all its gear, weights applied.
    from_gear: Vec<Offsets>,
}

impl Budget {
    pub(super) fn read(inputs: &Inputs) -> Result<Self, InputError> {
        let table = inputs.rows("classes")?;
        let rows = table.named()?;
        let classes: Vec<Class> = rows.iter().map(Class::read).collect::<Result<_, _>>()?;

        let modules = Modules::read(inputs, &table)?;
        let mut from_gear = vec![Offsets::default(); classes.len()];
        let mut gear = Vec::new();
        for module in modules.gear {
            gear.push(Gear::share_out(module, &classes, &rows, &mut from_gear));
        }
        Ok(Self {
            base_hp: inputs.number("base_hp")?,
            base_dps: inputs.number("base_dps")?,
            level_weights: modules.level,
            gear,
            from_gear,
            classes,
        })
    }

    pub(super) fn name(&self, class: usize) -> &str {
        &self.classes[class].name
    }

    /// Each pair of classes once, mirror matches included.
    pub(super) fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        let count = self.classes.len();
        (0..count).flat_map(move |a| (a..count).map(move |b| (a, b)))
    }
}

/// Offsets.
impl Budget {
    /// What level and gear give together.
    pub(super) fn actual(&self, class: usize) -> Offsets {
        let intended = self.classes[class].intended;
        let from_gear = self.from_gear[class];
        Offsets {
            damage: self.level_weights.damage * intended + from_gear.damage,
            hp: self.level_weights.hp / intended + from_gear.hp,
        }
    }

    /// By what share the actual offsets pass the intended ones.
    pub(super) fn drift(&self, class: usize) -> Offsets {
        let intended = self.classes[class].intended;
        let actual = self.actual(class);
        let beyond_rounding = |drift: f64| if drift.abs() < 1e-12 { 0.0 } else { drift };
        Offsets {
            damage: beyond_rounding(actual.damage / intended - 1.0),
            hp: beyond_rounding(actual.hp * intended - 1.0),
        }
    }

    /// The class that drifts furthest, either way, in the one of its offsets that `part` takes.
    pub(super) fn most_drifted(&self, part: fn(Offsets) -> f64) -> usize {
        let size = |class| part(self.drift(class)).abs();
        (0..self.classes.len())
            .max_by(|&a, &b| size(a).total_cmp(&size(b)))
            .unwrap_or(0)
    }

    /// The level offsets that would cancel the drift. Only a finite one above 0 can be used.
    pub(super) fn cancelling(&self, class: usize) -> Offsets {
        let intended = self.classes[class].intended;
        let from_gear = self.from_gear[class];
        Offsets {
            damage: (intended - from_gear.damage) / self.level_weights.damage,
            hp: (intended.recip() - from_gear.hp) / self.level_weights.hp,
        }
    }
}

/// Fights.
impl Budget {
    pub(super) fn standard_seconds(&self) -> f64 {
        self.base_hp / self.base_dps
    }

    /// How long a fight lasts at the intended offsets, where it is always a tie.
    pub(super) fn intended_seconds(&self, a: usize, b: usize) -> f64 {
        self.standard_seconds() / (self.classes[a].intended * self.classes[b].intended)
    }

    /// At the actual offsets.
    pub(super) fn seconds_to_kill(&self, attacker: usize, target: usize) -> f64 {
        let stopped =
            self.classes[attacker].physical_share * self.classes[target].physical_reduction;
        let damage = self.actual(attacker).damage * (1.0 - stopped);
        self.standard_seconds() * self.actual(target).hp / damage
    }

    /// How long a fight lasts at the actual offsets.
    pub(super) fn actual_seconds(&self, a: usize, b: usize) -> f64 {
        self.seconds_to_kill(a, b).min(self.seconds_to_kill(b, a))
    }

    pub(super) fn beats(&self, a: usize, b: usize) -> bool {
        self.seconds_to_kill(a, b) < self.seconds_to_kill(b, a) * (1.0 - 1e-12)
    }

    /// `None` for a tie.
    pub(super) fn winner(&self, a: usize, b: usize) -> Option<usize> {
        if self.beats(a, b) {
            Some(a)
        } else if self.beats(b, a) {
            Some(b)
        } else {
            None
        }
    }

    /// The share of its HP that the winner keeps.
    pub(super) fn hp_left(&self, a: usize, b: usize) -> f64 {
        if self.winner(a, b).is_none() {
            return 0.0;
        }
        let losers_time = self.seconds_to_kill(a, b).max(self.seconds_to_kill(b, a));
        1.0 - self.actual_seconds(a, b) / losers_time
    }
}
