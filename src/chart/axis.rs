//! A chart's axis: where values lie along it, and which of them are round enough to mark.
//!
//! A *place* is a distance along the axis. It is the value itself, or on a log axis its logarithm.

use crate::text::Message;
use crate::text::number::Unit;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Axis {
    pub title: Message,
    pub unit: Unit,
    /// Only whole numbers are marked.
    pub is_whole: bool,
    pub is_log: bool,
}

/// A stretch of an axis or of a colour scale, both ends included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Interval {
    pub low: f64,
    pub high: f64,
}

impl Interval {
    /// The whole scale of chances, 0 to 100%.
    pub(super) const CHANCES: Self = Self::new(0.0, 1.0);

    pub(crate) const fn new(low: f64, high: f64) -> Self {
        Self { low, high }
    }

    pub(crate) fn length(self) -> f64 {
        self.high - self.low
    }

    pub(crate) fn middle(self) -> f64 {
        (self.low + self.high) / 2.0
    }

    pub(crate) fn contains(self, number: f64) -> bool {
        (self.low..=self.high).contains(&number)
    }

    /// Stretched as far as it takes to hold `number`.
    pub(crate) fn including(self, number: f64) -> Self {
        Self::new(self.low.min(number), self.high.max(number))
    }

    /// The least interval that holds both.
    pub(super) fn joined(self, other: Self) -> Self {
        self.including(other.low).including(other.high)
    }

    /// What both hold, if anything.
    pub(super) fn shared_with(self, other: Self) -> Option<Self> {
        let shared = Self::new(self.low.max(other.low), self.high.min(other.high));
        (shared.low <= shared.high).then_some(shared)
    }

    /// With `margin` added at each end.
    pub(crate) fn widened(self, margin: f64) -> Self {
        Self::new(self.low - margin, self.high + margin)
    }
}

/// What a round number starts with.
const ROUND_DIGITS: [f64; 3] = [1.0, 2.0, 5.0];

/// The least of 1, 2 and 5 times a power of ten that is at least `least`.
pub(crate) fn round_step(least: f64) -> f64 {
    let power = 10f64.powf(least.log10().floor());
    ROUND_DIGITS
        .into_iter()
        .map(|digit| digit * power)
        .find(|step| *step >= least)
        .unwrap_or(10.0 * power)
}

impl Axis {
    pub(crate) fn new(title: Message, unit: Unit) -> Self {
        Self {
            title,
            unit,
            is_whole: false,
            is_log: false,
        }
    }

    /// An axis that counts things.
    pub(crate) fn whole(title: Message) -> Self {
        Self {
            is_whole: true,
            ..Self::new(title, Unit::Plain)
        }
    }

    /// Where a value lies along the axis. A log axis has no place for 0 or less.
    pub(crate) fn place(&self, value: f64) -> Option<f64> {
        let place = if self.is_log { value.log10() } else { value };
        place.is_finite().then_some(place)
    }

    /// The value that lies at a place.
    pub(super) fn value_at(&self, place: f64) -> f64 {
        if self.is_log {
            10f64.powf(place)
        } else {
            place
        }
    }

    /// Round values within `places`, at least `gap` pixels apart where the axis spans `pixels`.
    pub(super) fn round_values(&self, places: Interval, pixels: f32, gap: f32) -> Vec<f64> {
        let least_share = f64::from(gap / pixels.max(gap));
        if self.is_log {
            let powers = round_powers(places, places.length() * least_share);
            // Less than a power of ten is nearly even, and may hold no 1, 2 or 5.
            if powers.len() >= 2 || places.length() >= 1.0 {
                return powers;
            }
        }

        let values = Interval::new(self.value_at(places.low), self.value_at(places.high));
        let step = round_step(values.length() * least_share);
        multiples(if self.is_whole { step.max(1.0) } else { step }, values)
    }
}

fn multiples(step: f64, within: Interval) -> Vec<f64> {
    const MOST: usize = 100;
    /// Keeps a multiple at either end from being lost to rounding, in steps.
    const SLACK: f64 = 1e-9;

    if !step.is_normal() {
        return Vec::new();
    }
    let first = (within.low / step - SLACK).ceil() as i64;
    let last = (within.high / step + SLACK).floor() as i64;
    let counts = (first..=last).take(MOST);
    counts.map(|count| count as f64 * step).collect()
}

/// The powers of ten on a log axis, with 2 and 5 times each if there is room.
fn round_powers(places: Interval, least_distance: f64) -> Vec<f64> {
    /// 1, 2 and 5 lie at least this far apart, since log₁₀ 2 is about 0.3.
    const ROUND_DIGIT_DISTANCE: f64 = 0.3;

    let factors: &[f64] = if least_distance < ROUND_DIGIT_DISTANCE {
        &ROUND_DIGITS
    } else {
        &[1.0]
    };
    // The step must fit on the axis, or a short one would have no tick.
    let longest_step = places.length().floor().max(1.0);
    let step = round_step(least_distance).max(1.0).min(longest_step);

    let mut values = Vec::new();
    for exponent in multiples(step, places.including(places.low.floor())) {
        let of_power = factors.iter().map(|factor| factor * 10f64.powf(exponent));
        values.extend(of_power.filter(|value| places.contains(value.log10())));
    }
    values
}
