//! A chart's axis: where values lie along it, and which of them get a label.
//!
//! A *place* is a distance along the axis. It is the value itself, or on a log axis its logarithm.

use crate::text::Message;
use crate::text::number::Unit;

#[derive(Clone, Debug)]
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

/// A labelled place along an axis.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TickMark {
    pub place: f64,
    pub label: String,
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
    fn value_at(&self, place: f64) -> f64 {
        if self.is_log {
            10f64.powf(place)
        } else {
            place
        }
    }

    /// Round values within `places`, at least `gap` pixels apart where the axis spans `pixels`.
    pub(crate) fn ticks_in(&self, places: Interval, pixels: f32, gap: f32) -> Vec<TickMark> {
        const MOST_STEPS: usize = 100;
        /// On a log axis, 1, 2 and 5 lie at least this far apart, since log₁₀ 2 is about 0.3.
        const ROUND_DIGIT_DISTANCE: f64 = 0.3;

        let least_distance = places.length() * f64::from(gap / pixels.max(gap));
        let step = self.tick_step(places, least_distance);
        if !step.is_normal() {
            return Vec::new();
        }

        let has_room_between_powers = self.is_log && least_distance < ROUND_DIGIT_DISTANCE;
        let factors: &[f64] = if has_room_between_powers {
            &ROUND_DIGITS
        } else {
            &[1.0]
        };
        let first_step = (places.low / step).floor() as i64;
        let last_step = (places.high / step).floor() as i64;

        let mut ticks = Vec::new();
        for steps in (first_step..=last_step).take(MOST_STEPS) {
            for factor in factors {
                let value = factor * self.value_at(steps as f64 * step);
                if let Some(place) = self.place(value)
                    && places.contains(place)
                {
                    let label = self.unit.tick(value);
                    ticks.push(TickMark { place, label });
                }
            }
        }
        ticks
    }

    /// The distance from one tick to the next. On a log axis it is a number of powers of ten.
    fn tick_step(&self, places: Interval, least_distance: f64) -> f64 {
        let step = round_step(least_distance);
        if self.is_log {
            // The step must fit on the axis, or a short one would have no tick.
            let longest = places.length().floor().max(1.0);
            step.max(1.0).min(longest)
        } else if self.is_whole {
            step.max(1.0)
        } else {
            step
        }
    }

    /// The pixels between the ticks of a horizontal axis that leave room for its widest label.
    pub(crate) fn label_gap(&self, places: Interval) -> f32 {
        const PADDING: f32 = 18.0;
        const LETTER_WIDTH: f32 = 7.0;

        let letters_at = |place: f64| self.unit.tick(self.value_at(place.round())).len();
        let most_letters = letters_at(places.low).max(letters_at(places.high));
        PADDING + LETTER_WIDTH * most_letters as f32
    }
}
