//! What one hit deals, with its misses, critical hits and armor. `kill` and `exchange` share it.

use crate::model::{InputError, Inputs, Number, Sink};
use crate::odds::{Chance, Dice, MOST_DAMAGE, Roll, Run, TRACE};
use crate::text::{Message, msg};

pub(super) const HP: Number = Number::whole(1000, 1, 1_000_000_000_000_000);
pub(super) const HIT_CHANCE: Number = Number::percent(1.0, 0.0, 1.0);
pub(super) const CRIT_CHANCE: Number = Number::percent(0.0, 0.0, 1.0);
pub(super) const CRIT_MULTIPLIER: Number = Number::decimal(2.0, 0.0, 1000.0).slider(1.0, 4.0);
pub(super) const ARMOR: Number = Number::whole(0, 0, MOST_DAMAGE).slider(0.0, 50.0);

/// The most values that critical hits are worked out for one by one.
const MOST_CRITICAL_VALUES: u64 = 1_000_000;

/// The rule for the damage of one hit.
#[derive(Clone, Debug)]
pub(in crate::models) struct Strike {
    pub roll: Roll,
    pub hit: Chance,
    pub crit: Chance,
    /// What a critical hit multiplies the roll by.
    pub multiplier: f64,
    /// The target's.
    pub armor: u64,
}

/// The names of the inputs that a [`Strike`] is read from.
pub(super) struct StrikeInputs {
    pub hit_chance: &'static str,
    pub crit_chance: &'static str,
    pub crit_multiplier: &'static str,
    pub target_armor: &'static str,
}

/// One way in which a hit can land: it deals `max(0, floor(roll × factor) - armor)`.
///
/// The factor is a fraction, so that the floor goes by its decimals as typed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Landing {
    chance: f64,
    numerator: u128,
    denominator: u128,
}

/// A small roll that stands in for a large one, in figures that may be approximate.
pub(super) struct RoughRoll {
    pub roll: Roll,
    pub damage_per_point: f64,
}

impl Strike {
    pub(super) fn read(
        inputs: &Inputs,
        roll: Roll,
        names: &StrikeInputs,
    ) -> Result<Self, InputError> {
        let hit = inputs.number(names.hit_chance)?;
        let crit = inputs.number(names.crit_chance)?;
        let multiplier = inputs.number(names.crit_multiplier)?;
        let armor = inputs.number(names.target_armor)?;
        if crit > 0.0 && roll.most() as f64 * multiplier > MOST_DAMAGE as f64 {
            let cause = msg!("strike-too-large", most = MOST_DAMAGE);
            return Err(inputs.refuse(names.crit_multiplier, cause));
        }
        Ok(Self {
            roll,
            hit: Chance::typed(hit),
            crit: Chance::typed(crit),
            multiplier,
            armor: armor as u64,
        })
    }

    pub(super) fn can_miss(&self) -> bool {
        self.hit.no() > 0.0
    }

    pub(super) fn can_crit(&self) -> bool {
        self.crit.yes() > 0.0
    }

    pub(super) fn ordinary(&self) -> Landing {
        Landing {
            chance: self.hit.yes() * self.crit.no(),
            numerator: 1,
            denominator: 1,
        }
    }

    pub(super) fn critical(&self) -> Landing {
        const SCALE: f64 = 1e12;
        Landing {
            chance: self.hit.yes() * self.crit.yes(),
            numerator: (self.multiplier * SCALE).round() as u128,
            denominator: SCALE as u128,
        }
    }

    fn possible_landings(&self) -> impl Iterator<Item = Landing> {
        let landings = [self.ordinary(), self.critical()];
        landings.into_iter().filter(|landing| landing.chance > 0.0)
    }

    pub(super) fn damage(&self, landing: Landing, roll: u64) -> u64 {
        let multiplied = u128::from(roll) * landing.numerator / landing.denominator;
        (multiplied as u64).saturating_sub(self.armor)
    }

    /// The least that a hit deals.
    pub(super) fn least(&self) -> u64 {
        if self.can_miss() {
            return 0;
        }
        let least_of = |landing| self.damage(landing, self.roll.least());
        self.possible_landings().map(least_of).min().unwrap_or(0)
    }

    /// The most that a hit deals.
    pub(super) fn most(&self) -> u64 {
        let most_of = |landing| self.damage(landing, self.roll.most());
        self.possible_landings().map(most_of).max().unwrap_or(0)
    }

    /// The mean damage. Where the values cannot be listed it leaves out floors, and is within 1.
    pub(in crate::models) fn mean(&self) -> f64 {
        match self.exact() {
            Some(roll) => roll.mean(),
            None => self.part_of_mean(self.ordinary()) + self.part_of_mean(self.critical()),
        }
    }

    /// What one way of landing adds to the mean, floors aside.
    fn part_of_mean(&self, landing: Landing) -> f64 {
        let factor = landing.numerator as f64 / landing.denominator as f64;
        if landing.chance <= 0.0 || factor <= 0.0 {
            return 0.0;
        }

        // Armor stops some whole points of the roll. The rest of it comes off what gets through.
        let points_stopped = (self.armor as f64 / factor).min(MOST_DAMAGE as f64);
        let through = self.roll.shifted(-(points_stopped as i64));
        let chance_of_none = match through.runs().first() {
            Some(run) if run.first == 0 => run.each,
            _ => 0.0,
        };
        let rest_of_armor = self.armor as f64 % factor * (1.0 - chance_of_none);
        landing.chance * (through.mean() * factor - rest_of_armor)
    }
}

/// The damage as a roll.
impl Strike {
    /// What a hit deals, unless its critical hits have too many values to list.
    pub(in crate::models) fn exact(&self) -> Option<Roll> {
        let is_multiplied = self.possible_landings().any(Landing::multiplies);
        if is_multiplied && self.roll.count() > MOST_CRITICAL_VALUES {
            return None;
        }
        Some(self.mixed(0, |landing| self.landed(landing)))
    }

    /// `floor((damage + shift) / cell)`. `shift` must not take any damage below 0.
    pub(super) fn on_grid(&self, shift: i64, cell: u64) -> Roll {
        let missed = shift.max(0) as u64 / cell;
        self.mixed(missed, |landing| self.landed_on_grid(landing, shift, cell))
    }

    /// The damage rounded to about `cells` values, and scaled so that its mean is kept.
    pub(super) fn rough(&self, cells: u64) -> RoughRoll {
        let mean = self.mean();
        let cell = self.most().div_ceil(cells).max(1);
        let roll = self.on_grid((cell / 2) as i64, cell);
        let damage_per_point = if roll.mean() > 0.0 {
            mean / roll.mean()
        } else {
            cell as f64
        };
        RoughRoll {
            roll,
            damage_per_point,
        }
    }

    /// The value of a miss and the roll of each way of landing, weighted by their chances.
    fn mixed(&self, missed: u64, roll_of: impl Fn(Landing) -> Roll) -> Roll {
        let mut runs = vec![Run {
            first: missed,
            len: 1,
            each: self.hit.no(),
        }];
        for landing in self.possible_landings() {
            let weighted = |run: &Run| Run {
                each: (run.each * landing.chance).max(TRACE),
                ..*run
            };
            runs.extend(roll_of(landing).runs().iter().map(weighted));
        }
        Roll::from_runs(runs)
    }

    /// What one way of landing deals.
    fn landed(&self, landing: Landing) -> Roll {
        if !landing.multiplies() {
            return self.roll.shifted(-(self.armor as i64));
        }
        let values = self.roll.values();
        Roll::from_values(values.map(|(roll, chance)| (self.damage(landing, roll), chance)))
    }

    /// As [`Self::on_grid`], for one way of landing. It goes cell by cell, not value by value.
    pub(super) fn landed_on_grid(&self, landing: Landing, shift: i64, cell: u64) -> Roll {
        let mut cells = Vec::new();
        for run in self.roll.runs() {
            let mut from = run.first;
            while from <= run.last() {
                let index = self.damage(landing, from).saturating_add_signed(shift) / cell;
                let next_cell_damage = ((index + 1) * cell).saturating_add_signed(-shift);
                let next_cell_roll = landing.least_roll_for(next_cell_damage + self.armor);
                let to = next_cell_roll.min(u128::from(run.last()) + 1) as u64;
                cells.push((index, run.each * (to - from) as f64));
                from = to;
            }
        }
        Roll::from_values(cells)
    }
}

impl Landing {
    fn multiplies(self) -> bool {
        self.numerator != self.denominator
    }

    /// The least roll that deals this much before armor; `u128::MAX` where the factor is 0.
    fn least_roll_for(self, damage: u64) -> u128 {
        (u128::from(damage) * self.denominator)
            .checked_next_multiple_of(self.numerator)
            .map_or(u128::MAX, |scaled| scaled / self.numerator)
    }
}

impl RoughRoll {
    /// The fewest points that deal this much damage.
    pub(super) fn points_for(&self, damage: u64) -> u64 {
        (damage as f64 / self.damage_per_point).ceil() as u64
    }
}

/// The roll of the dice in the input of this name.
pub(super) fn read_dice(inputs: &Inputs, name: &str) -> Result<Roll, InputError> {
    Dice::parse(inputs.text(name)?)
        .and_then(|dice| dice.roll())
        .map_err(|cause| inputs.refuse(name, cause))
}

/// Warns if the dice in the input of this name may not mean what their writer meant.
pub(super) fn warn_of_doubtful_dice(inputs: &Inputs, name: &str, sink: &mut Sink<'_>) {
    if let Ok(Some(text)) = inputs.optional_text(name)
        && let Ok(dice) = Dice::parse(text)
        && let Some(doubt) = dice.doubt
    {
        sink.warn(doubt);
    }
}

/// Dice as a sentence names them: as typed, unless that is too long to read.
pub(super) fn dice_in_words(dice: &str) -> Message {
    if dice.chars().count() > 24 {
        msg!("kill-listed-damage")
    } else {
        dice.into()
    }
}
