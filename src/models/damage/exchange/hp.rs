//! What a fighter's hits do to its target's HP: by the end of the fight, and over time.

use super::fighter::{Fighter, to_seconds};
use super::hits_to_kill::{NEGLIGIBLE, is_quick_hit_by_hit};
use crate::chart::{Series, Stroke};
use crate::model::Side;
use crate::odds::{Distribution, MOST_OUTCOMES, Roll, RunningTotal, TRACE};
use crate::progress::{Cancelled, Progress};

/// The HP that the target has lost when the fight ends.
///
/// `stops` is the chance that the attacker is stopped after each number of its hits, and `dies`
/// the chance that the target dies.
pub(super) fn lost(
    attacker: &Fighter,
    stops: &[f64],
    dies: f64,
    progress: &Progress,
) -> Result<Distribution, Cancelled> {
    // Smaller factors are raised to this, so that no product underflows.
    const LEAST_FACTOR: f64 = 1e-150;

    let scale = HpScale::new(attacker);
    let mut total = RunningTotal::new(&scale.roll, scale.goal);
    let mut chances = vec![0.0; scale.goal as usize + 1];
    for (hits, &stop) in stops.iter().enumerate() {
        progress.report(hits, stops.len())?;
        if stop > 0.0 {
            // Stopped here, the attacker leaves the target alive at any total short of its HP.
            let from_least = chances.iter_mut().skip(total.least_short() as usize);
            for (chance, &of_total) in from_least.zip(total.short_chances()) {
                if of_total > 0.0 {
                    *chance += (of_total.max(LEAST_FACTOR) * stop.max(LEAST_FACTOR)).max(TRACE);
                }
            }
        }
        if total.still_short() <= NEGLIGIBLE {
            break;
        }
        total.step();
    }
    chances[scale.goal as usize] = dies;
    Ok(Distribution::on_grid(0.0, scale.hp_per_point, chances))
}

/// The target's HP until the time `end` if nothing stopped the attacker: its 5–95% band, its
/// median, and the constant-DPS line.
pub(super) fn over_time(
    attacker: &Fighter,
    target: &Side,
    end: u64,
    progress: &Progress,
) -> Result<[Series; 3], Cancelled> {
    let corners = staircase(attacker, end, progress)?;
    let lows = corners.iter().map(|at| (at.seconds, at.low));
    let highs = corners.iter().map(|at| (at.seconds, at.high));
    let medians = corners.iter().map(|at| (at.seconds, at.median));
    let band = lows.chain(highs.rev());
    let constant_dps = constant_dps_line(attacker, end);
    Ok([
        Series::of_numbers(target.title(), target.tone, Stroke::Band, band),
        Series::of_numbers(target.title(), target.tone, Stroke::Line, medians),
        Series::of_numbers(target.title(), target.tone, Stroke::Dashed, constant_dps),
    ])
}

/// The 5th, 50th and 95th percentiles of the target's HP at one time.
#[derive(Clone, Copy)]
struct HpAt {
    seconds: f64,
    low: f64,
    median: f64,
    high: f64,
}

/// The corners of the steps by which the target's HP falls.
fn staircase(attacker: &Fighter, end: u64, progress: &Progress) -> Result<Vec<HpAt>, Cancelled> {
    const MOST_STEPS: usize = 200;

    let scale = HpScale::new(attacker);
    let hits = attacker.hits_by(end);
    let hp = attacker.target_hp as f64;
    let mut total = RunningTotal::new(&scale.roll, scale.goal);
    let mut latest = HpAt {
        seconds: 0.0,
        low: hp,
        median: hp,
        high: hp,
    };
    let mut corners = vec![latest];

    for hit in 0..hits {
        progress.report(hit, hits)?;
        total.step();
        let is_drawn = hit % hits.div_ceil(MOST_STEPS) == 0 || hit + 1 == hits;
        if !is_drawn {
            continue;
        }

        let lost = Distribution::counting_from(total.least_short(), total.short_chances().to_vec());
        // Only the living are listed, so a percentile past them is a dead target.
        let hp_left = |share| match lost.percentile(share) {
            Some(points) => hp - points * scale.hp_per_point,
            None => 0.0,
        };
        let seconds = to_seconds(attacker.time_of(hit));
        corners.push(HpAt { seconds, ..latest });
        latest = HpAt {
            seconds,
            low: hp_left(0.95),
            median: hp_left(0.5),
            high: hp_left(0.05),
        };
        corners.push(latest);
    }

    latest.seconds = to_seconds(end);
    corners.push(latest);
    Ok(corners)
}

/// The two ends of the line, each as seconds and HP.
fn constant_dps_line(attacker: &Fighter, end: u64) -> [(f64, f64); 2] {
    let hp = attacker.target_hp as f64;
    let start = to_seconds(attacker.delay);
    let death = attacker.dps_seconds().unwrap_or(f64::MAX);
    let last = death.min(to_seconds(end)).max(start);
    let hp_at_last = hp * (1.0 - (last - start) / (death - start));
    [(start, hp), (last, hp_at_last)]
}

/// An attacker's damage and its target's HP, in points few enough to follow hit by hit.
struct HpScale {
    roll: Roll,
    goal: u64,
    hp_per_point: f64,
}

impl HpScale {
    /// Where the true numbers are too large, HP and damage are rounded to at most this many points.
    const MOST_HP_POINTS: u64 = 2000;
    const MOST_DAMAGE_POINTS: u64 = 200;

    fn new(attacker: &Fighter) -> Self {
        let hp = attacker.target_hp;
        if let Some(roll) = attacker.strike.exact()
            && is_quick_hit_by_hit(&roll, hp, attacker.hits)
            && hp <= MOST_OUTCOMES
        {
            return Self {
                roll,
                goal: hp,
                hp_per_point: 1.0,
            };
        }

        let goal = hp.min(Self::MOST_HP_POINTS);
        let hp_per_point = hp as f64 / goal as f64;
        let rough = attacker.strike.rough(Self::MOST_DAMAGE_POINTS);
        // Each hit is split between the two points beside it, so that a tiny one keeps its mean.
        let split = |(value, chance): (u64, f64)| {
            let points = (value as f64 * rough.damage_per_point / hp_per_point).min(goal as f64);
            [
                (points as u64, chance * (1.0 - points.fract())),
                (points as u64 + 1, chance * points.fract()),
            ]
        };
        Self {
            roll: Roll::from_values(rough.roll.values().flat_map(split)),
            goal,
            hp_per_point,
        }
    }
}
