//! An exchange worked out: both fighters' hits to kill, and the endings that they lead to.

use super::endings::Endings;
use super::fighter::{Fighter, FighterInputs, to_milliseconds, to_seconds};
use super::hits_to_kill::{HitsToKill, KillBounds};
use super::hp;
use crate::model::{ComputeError, Inputs, Sides, WhichSide};
use crate::odds::{Distribution, sum};
use crate::progress::{Cancelled, Progress};

/// The first side is a, and the second is b.
pub(super) struct Fight {
    pub fighters: Sides<Fighter>,
    /// How many hits each side needs to kill the other.
    hits_to_kill: Sides<HitsToKill>,
    pub endings: Endings,
    /// How far the endings' chances may be off; `None` where they are exact.
    pub error_bound: Option<f64>,
}

impl Fight {
    pub(super) fn new(inputs: &Inputs, progress: &Progress) -> Result<Self, ComputeError> {
        let duration = to_milliseconds(inputs.number("duration")?);
        let fighters = Sides {
            first: Fighter::read(inputs, &FighterInputs::A, duration)?,
            second: Fighter::read(inputs, &FighterInputs::B, duration)?,
        };
        let a = KillBounds::new(&fighters.first, progress)?;
        let b = KillBounds::new(&fighters.second, progress)?;
        let endings_with = |first: &HitsToKill, second: &HitsToKill| {
            Endings::new(&fighters, Sides { first, second }, duration)
        };

        let hits_to_kill = Sides {
            first: a.midpoint(),
            second: b.midpoint(),
        };
        let endings = endings_with(&hits_to_kill.first, &hits_to_kill.second);
        let is_approximate = a.noise + b.noise > 0.0;
        let error_bound = is_approximate.then(|| error_bound(&endings, &a, &b, endings_with));
        Ok(Self {
            fighters,
            hits_to_kill,
            endings,
            error_bound,
        })
    }

    /// How long the fight lasts.
    pub(super) fn seconds(&self) -> Distribution {
        let times = self.endings.times.iter();
        Distribution::listed(times.map(|time| (to_seconds(time.milliseconds), time.chance)))
    }

    /// The HP that a side has lost when the fight ends.
    pub(super) fn hp_lost(
        &self,
        target: WhichSide,
        progress: &Progress,
    ) -> Result<Distribution, Cancelled> {
        let (attacker, dies_alone) = match target {
            WhichSide::First => (&self.fighters.second, self.endings.loss),
            WhichSide::Second => (&self.fighters.first, self.endings.win),
        };
        let stops = stop_chances(attacker, &self.fighters[target], &self.hits_to_kill[target]);
        hp::lost(attacker, &stops, dies_alone + self.endings.draw, progress)
    }
}

/// More damage on one side moves each of win, loss and timeout in one direction only, so their
/// extremes lie at the four pairings of slow and fast. Draw is the rest, so the sum of their errors
/// bounds it too.
fn error_bound(
    estimate: &Endings,
    a: &KillBounds,
    b: &KillBounds,
    endings_with: impl Fn(&HitsToKill, &HitsToKill) -> Endings,
) -> f64 {
    let mut win_error: f64 = 0.0;
    let mut loss_error: f64 = 0.0;
    let mut timeout_error: f64 = 0.0;
    for a_bound in [&a.slow, &a.fast] {
        for b_bound in [&b.slow, &b.fast] {
            let corner = endings_with(a_bound, b_bound);
            win_error = win_error.max((corner.win - estimate.win).abs());
            loss_error = loss_error.max((corner.loss - estimate.loss).abs());
            timeout_error = timeout_error.max((corner.timeout - estimate.timeout).abs());
        }
    }
    (sum(&[win_error, loss_error, timeout_error]) + a.noise + b.noise).min(1.0)
}

/// For each number of the attacker's hits, the chance that the attacker is stopped after just that
/// many: by its target's killing hit, or by the end of the duration.
fn stop_chances(
    attacker: &Fighter,
    target: &Fighter,
    targets_hits_to_kill: &HitsToKill,
) -> Vec<f64> {
    let mut stops = Vec::new();
    let mut add = |hits: usize, chance: f64| {
        stops.resize(stops.len().max(hits + 1), 0.0);
        stops[hits] += chance;
    };
    for (hit, &chance) in targets_hits_to_kill.chances.iter().enumerate() {
        if chance > 0.0 {
            add(attacker.hits_by(target.time_of(hit)), chance);
        }
    }
    if targets_hits_to_kill.never_kills > 0.0 {
        add(attacker.hits as usize, targets_hits_to_kill.never_kills);
    }
    stops
}
