//! One blow, with its misses, critical hits and armor, which `kill` and `exchange` share.

use crate::model::{InputError, Inputs, Number};
use crate::odds::{Chance, Dice, MOST_DAMAGE, Roll, Run};
use crate::text::msg;

pub(in crate::models) const HP: Number = Number::whole(1000, 1, 1_000_000_000_000_000);
pub(in crate::models) const HIT_CHANCE: Number = Number::percent(1.0, 0.0, 1.0);
pub(in crate::models) const CRIT_CHANCE: Number = Number::percent(0.0, 0.0, 1.0);
pub(in crate::models) const CRIT_MULTIPLIER: Number =
    Number::decimal(2.0, 0.0, 1000.0).slider(1.0, 4.0);
pub(in crate::models) const ARMOR: Number = Number::whole(0, 0, MOST_DAMAGE).slider(0.0, 50.0);

/// The most values that critical hits are worked out for one by one.
const MOST_CRITICAL_VALUES: u64 = 1_000_000;

/// One way in which a blow can land: `max(0, floor(roll × factor) - armor)`.
#[derive(Clone, Copy, Debug)]
pub(in crate::models) struct Landing {
    pub chance: f64,
    /// The factor as a fraction, by its decimals as typed.
    factor: (u128, u128),
}

#[derive(Clone, Debug)]
pub(in crate::models) struct Strike {
    pub roll: Roll,
    pub hit: Chance,
    pub crit: Chance,
    pub multiplier: f64,
    pub armor: u64,
}

pub(in crate::models) fn dice(inputs: &Inputs, name: &'static str) -> Result<Roll, InputError> {
    Dice::parse(inputs.text(name)?)
        .and_then(|dice| dice.roll())
        .map_err(|cause| inputs.refuse(name, cause))
}

impl Strike {
    /// `names` are those of the hit chance, critical chance, multiplier and the target's armor.
    pub(in crate::models) fn read(
        inputs: &Inputs,
        roll: Roll,
        names: [&'static str; 4],
    ) -> Result<Self, InputError> {
        let [hit, crit, multiplier, armor] = names.map(|name| inputs.number(name));
        let [hit, crit, multiplier, armor] = [hit?, crit?, multiplier?, armor?];
        if crit > 0.0 && roll.most() as f64 * multiplier > MOST_DAMAGE as f64 {
            return Err(inputs.refuse(names[2], msg!("strike-too-large", most = MOST_DAMAGE)));
        }
        Ok(Self {
            roll,
            hit: Chance::typed(hit),
            crit: Chance::typed(crit),
            multiplier,
            armor: armor as u64,
        })
    }

    /// The ordinary hit and the critical one.
    pub(in crate::models) fn landings(&self) -> [Landing; 2] {
        const SCALE: f64 = 1e12;
        let critical = ((self.multiplier * SCALE).round() as u128, SCALE as u128);
        [
            Landing {
                chance: self.hit.yes() * self.crit.no(),
                factor: (1, 1),
            },
            Landing {
                chance: self.hit.yes() * self.crit.yes(),
                factor: critical,
            },
        ]
    }

    pub(in crate::models) fn damage(&self, landing: Landing, roll: u64) -> u64 {
        ((u128::from(roll) * landing.factor.0 / landing.factor.1) as u64).saturating_sub(self.armor)
    }

    /// The least and the most that a blow deals.
    pub(in crate::models) fn range(&self) -> (u64, u64) {
        let landed = self
            .landings()
            .into_iter()
            .filter(|landing| landing.chance > 0.0);
        let ends = landed.flat_map(|landing| {
            [self.roll.least(), self.roll.most()].map(|roll| self.damage(landing, roll))
        });
        ends.chain((self.hit.no() > 0.0).then_some(0))
            .fold((u64::MAX, 0), |(least, most), end| {
                (least.min(end), most.max(end))
            })
    }

    fn mixed(&self, of: impl Fn(Landing) -> Option<Roll>, missed: u64) -> Option<Roll> {
        let mut runs = vec![Run {
            first: missed,
            len: 1,
            each: self.hit.no(),
        }];
        for landing in self
            .landings()
            .into_iter()
            .filter(|landing| landing.chance > 0.0)
        {
            runs.extend(of(landing)?.runs().iter().map(|run| Run {
                each: (run.each * landing.chance).max(crate::odds::TRACE),
                ..*run
            }));
        }
        Some(Roll::from_runs(runs))
    }

    /// What a blow deals, unless its critical hits have too many values to list.
    pub(in crate::models) fn exact(&self) -> Option<Roll> {
        let landed = |landing: Landing| match landing.factor.0 == landing.factor.1 {
            true => Some(self.roll.shifted(-(self.armor as i64))),
            false => (self.roll.count() <= MOST_CRITICAL_VALUES).then(|| {
                Roll::from_values(
                    self.roll
                        .values()
                        .map(|(roll, chance)| (self.damage(landing, roll), chance)),
                )
            }),
        };
        self.mixed(landed, 0)
    }

    /// `floor((damage + shift) / cell)` for one way of landing. `shift` must not take it below 0.
    pub(in crate::models) fn landed_on_grid(
        &self,
        landing: Landing,
        shift: i64,
        cell: u64,
    ) -> Roll {
        let index = |roll: u64| self.damage(landing, roll).saturating_add_signed(shift) / cell;
        let mut cells = Vec::new();
        for run in self.roll.runs() {
            let mut from = run.first;
            while from <= run.last() {
                // The least roll that reaches the next cell.
                let next_damage = u128::from(
                    ((index(from) + 1) * cell).saturating_add_signed(-shift) + self.armor,
                );
                let to = (next_damage * landing.factor.1)
                    .checked_next_multiple_of(landing.factor.0)
                    .map_or(u128::MAX, |scaled| scaled / landing.factor.0);
                let to = to.min(u128::from(run.last()) + 1) as u64;
                cells.push((index(from), run.each * (to - from) as f64));
                from = to;
            }
        }
        Roll::from_values(cells)
    }

    /// `floor((damage + shift) / cell)` for any blow.
    pub(in crate::models) fn on_grid(&self, shift: i64, cell: u64) -> Roll {
        self.mixed(
            |landing| Some(self.landed_on_grid(landing, shift, cell)),
            shift.max(0) as u64 / cell,
        )
        .unwrap_or_else(|| Roll::uniform(0, 0))
    }

    /// Within 1 of the truth where it cannot be listed, since only floors are then left out.
    pub(in crate::models) fn mean(&self) -> f64 {
        let of_landing = |landing: Landing| {
            let factor = landing.factor.0 as f64 / landing.factor.1 as f64;
            let through = self
                .roll
                .shifted(-((self.armor as f64 / factor).min(MOST_DAMAGE as f64) as i64));
            let rest = self.armor as f64 % factor
                * (1.0
                    - through
                        .runs()
                        .first()
                        .filter(|run| run.first == 0)
                        .map_or(0.0, |run| run.each));
            if landing.chance > 0.0 && factor > 0.0 {
                landing.chance * (through.mean() * factor - rest)
            } else {
                0.0
            }
        };
        self.exact().map_or_else(
            || self.landings().into_iter().map(of_landing).sum(),
            |roll| roll.mean(),
        )
    }

    /// A small roll with the same mean, and the damage that one of its points stands for. For approximate figures only.
    pub(in crate::models) fn rough(&self, cells: u64) -> (Roll, f64) {
        let (mean, cell) = (self.mean(), self.range().1.div_ceil(cells).max(1));
        let roll = self.on_grid((cell / 2) as i64, cell);
        let point = if roll.mean() > 0.0 {
            mean / roll.mean()
        } else {
            cell as f64
        };
        (roll, point)
    }
}
