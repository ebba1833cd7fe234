//! What one hit deals, with its misses, critical hits and armor. `kill` and `exchange` share it.

use crate::model::{Input, InputError, Inputs, Number, Sink};
use crate::odds::{Chance, Dice, EXPLOSION_ERROR, MOST_DAMAGE, Roll, Run, TRACE};
use crate::text::{Message, msg};

pub(super) const HP: Number = Number::whole(1000, 1, 1_000_000_000_000_000);
pub(super) const HIT_CHANCE: Number = Number::percent(1.0, 0.0, 1.0);
pub(super) const CRIT_CHANCE: Number = Number::percent(0.0, 0.0, 1.0);
pub(super) const CRIT_MULTIPLIER: Number = Number::decimal(2.0, 0.0, 1000.0).slider(1.0, 4.0);
pub(super) const ARMOR: Number = Number::whole(0, 0, MOST_DAMAGE).slider(0.0, 50.0);

const CRIT_DICE: &str = "crit_dice";
/// The most times that a critical hit may throw the dice.
const MOST_THROWS: u64 = 10;

/// Makes a critical hit throw the dice more often, and leave the bonus alone.
pub(super) fn crit_dice_input() -> Input {
    Input::switch(CRIT_DICE).rare().saved_only_if_set()
}

/// The most values that critical hits are worked out for one by one.
const MOST_CRITICAL_VALUES: u64 = 1_000_000;

/// The rule for the damage of one hit.
#[derive(Clone, Debug)]
pub(in crate::models) struct Strike {
    pub roll: Roll,
    pub hit: Chance,
    pub crit: Chance,
    pub critical: Critical,
    /// The target's.
    pub armor: u64,
    /// Whether the dice explode, so that a hit has no greatest damage.
    pub is_unbounded: bool,
}

/// What a critical hit does.
#[derive(Clone, Debug)]
pub(in crate::models) enum Critical {
    Multiplies(f64),
    /// It throws the dice so many times, which comes to this roll.
    Throws {
        times: u64,
        roll: Roll,
    },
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
    is_critical: bool,
    numerator: u128,
    denominator: u128,
}

/// A small roll that stands in for a large one, in figures that may be approximate.
pub(super) struct RoughRoll {
    pub roll: Roll,
    pub damage_per_point: f64,
}

impl Critical {
    fn throwing(dice: &Dice, multiplier: f64) -> Result<Self, Message> {
        let times = multiplier as u64;
        if multiplier.fract() != 0.0 || !(1..=MOST_THROWS).contains(&times) {
            return Err(msg!("strike-throws-not-whole", most = MOST_THROWS));
        }
        let roll = dice.roll_with_dice_thrown(times)?;
        Ok(Self::Throws { times, roll })
    }
}

impl Strike {
    /// `roll` is that of the `dice`.
    pub(super) fn read(
        inputs: &Inputs,
        dice: &Dice,
        roll: Roll,
        names: &StrikeInputs,
    ) -> Result<Self, InputError> {
        let hit = inputs.number(names.hit_chance)?;
        let crit = inputs.number(names.crit_chance)?;
        let multiplier = inputs.number(names.crit_multiplier)?;
        let armor = inputs.number(names.target_armor)?;

        let refuse = |cause| inputs.refuse(names.crit_multiplier, cause);
        if crit > 0.0 && roll.most() as f64 * multiplier > MOST_DAMAGE as f64 {
            return Err(refuse(msg!("strike-too-large", most = MOST_DAMAGE)));
        }
        let critical = if crit > 0.0 && inputs.switch(CRIT_DICE)? {
            Critical::throwing(dice, multiplier).map_err(refuse)?
        } else {
            Critical::Multiplies(multiplier)
        };
        Ok(Self {
            roll,
            hit: Chance::typed(hit),
            crit: Chance::typed(crit),
            critical,
            armor: armor as u64,
            is_unbounded: dice.are_unbounded() && hit > 0.0,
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
            is_critical: false,
            numerator: 1,
            denominator: 1,
        }
    }

    pub(super) fn critical(&self) -> Landing {
        const SCALE: f64 = 1e12;
        let multiplier = match self.critical {
            Critical::Multiplies(multiplier) => multiplier,
            Critical::Throws { .. } => 1.0,
        };
        Landing {
            chance: self.hit.yes() * self.crit.yes(),
            is_critical: true,
            numerator: (multiplier * SCALE).round() as u128,
            denominator: SCALE as u128,
        }
    }

    /// What is rolled for this way of landing, before its factor and the armor.
    fn roll_of(&self, landing: Landing) -> &Roll {
        match &self.critical {
            Critical::Throws { roll, .. } if landing.is_critical => roll,
            _ => &self.roll,
        }
    }

    fn possible_landings(&self) -> impl Iterator<Item = Landing> {
        let landings = [self.ordinary(), self.critical()];
        landings.into_iter().filter(|landing| landing.chance > 0.0)
    }

    fn damage(&self, landing: Landing, roll: u64) -> u64 {
        let multiplied = u128::from(roll) * landing.numerator / landing.denominator;
        (multiplied as u64).saturating_sub(self.armor)
    }

    pub(super) fn least_of(&self, landing: Landing) -> u64 {
        self.damage(landing, self.roll_of(landing).least())
    }

    pub(super) fn most_of(&self, landing: Landing) -> u64 {
        self.damage(landing, self.roll_of(landing).most())
    }

    /// The least that a hit deals.
    pub(super) fn least(&self) -> u64 {
        if self.can_miss() {
            return 0;
        }
        let least_of = |landing| self.least_of(landing);
        self.possible_landings().map(least_of).min().unwrap_or(0)
    }

    /// The most that a hit deals.
    pub(super) fn most(&self) -> u64 {
        let most_of = |landing| self.most_of(landing);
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
        let through = self.roll_of(landing).shifted(-(points_stopped as i64));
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
            return self.roll_of(landing).shifted(-(self.armor as i64));
        }
        let values = self.roll.values();
        Roll::from_values(values.map(|(roll, chance)| (self.damage(landing, roll), chance)))
    }

    /// As [`Self::on_grid`], for one way of landing. It goes cell by cell, not value by value.
    pub(super) fn landed_on_grid(&self, landing: Landing, shift: i64, cell: u64) -> Roll {
        let mut cells = Vec::new();
        for run in self.roll_of(landing).runs() {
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

/// The dice in the input of this name, with their roll.
pub(super) fn read_dice(inputs: &Inputs, name: &str) -> Result<(Dice, Roll), InputError> {
    let refuse = |cause| inputs.refuse(name, cause);
    let dice = Dice::parse(inputs.text(name)?).map_err(refuse)?;
    let roll = dice.roll().map_err(refuse)?;
    Ok((dice, roll))
}

/// Says if the dice in the input of this name may not mean what their writer meant, or are not
/// followed to their end.
pub(super) fn remark_on_dice(inputs: &Inputs, name: &str, sink: &mut Sink<'_>) {
    let Ok(Some(text)) = inputs.optional_text(name) else {
        return;
    };
    let Ok(dice) = Dice::parse(text) else {
        return;
    };
    if dice.explode() {
        sink.add_error_bound(EXPLOSION_ERROR);
    }
    if let Some(doubt) = dice.doubt {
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
