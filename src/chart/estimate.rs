//! A number that was found by playing runs, and how far it may be off.

use crate::text::number::Unit;
use crate::text::{Message, msg, number};

/// 95 in 100 values of a normal distribution lie within this many standard deviations.
const Z: f64 = 1.959_963_984_540_054;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimate {
    pub value: f64,
    /// The truth lies this near the value about 95 times in 100.
    pub margin: f64,
    pub is_chance: bool,
}

impl Estimate {
    /// The margin reaches the far end of Wilson's interval, which holds even with no successes.
    pub(crate) fn of_chance(successes: f64, runs: f64) -> Self {
        let value = successes / runs;
        let centre = (successes + Z * Z / 2.0) / (runs + Z * Z);
        let half_width = Z * (successes * (1.0 - value) + Z * Z / 4.0).sqrt() / (runs + Z * Z);
        Self {
            value,
            margin: (centre - value).abs() + half_width,
            is_chance: true,
        }
    }

    /// From the sum of the squared distances from the mean. A few runs say too little of a margin.
    pub(crate) fn of_mean(mean: f64, squares: f64, runs: f64) -> Option<Self> {
        const FEWEST_RUNS: f64 = 5.0;

        // The first terms of Student's t, which widens the margin of a small sample.
        let freedom = runs - 1.0;
        let t = Z + 2.372 / freedom + 3.5 / (freedom * freedom);
        (runs >= FEWEST_RUNS).then(|| Self {
            value: mean,
            margin: t * (squares.max(0.0) / freedom / runs).sqrt(),
            is_chance: false,
        })
    }

    /// Of a number whose estimates spread as a normal distribution does, by this much.
    pub(crate) fn with_standard_error(value: f64, standard_error: f64) -> Self {
        Self {
            value,
            margin: Z * standard_error,
            is_chance: false,
        }
    }

    /// The value, moved by so many margins. A chance stays between 0 and 1.
    pub(crate) fn moved(self, margins: f64) -> f64 {
        let moved = self.value + margins * self.margin;
        if self.is_chance {
            moved.clamp(0.0, 1.0)
        } else {
            moved
        }
    }

    /// As `≈ 59.4% ± 0.3`, to the digits that the margin leaves worth reading. A chance never reads
    /// 0% or 100%.
    pub(crate) fn word(self, unit: Unit) -> Message {
        let (scale, sign) = if unit == Unit::Percent || self.is_chance {
            (100.0, "%")
        } else {
            (1.0, "")
        };
        let value = self.value * scale;
        let margin = self.margin * scale;
        if margin == 0.0 || margin.is_infinite() {
            return msg!("estimate-alone", value = number::readable(value) + sign);
        }

        // A margin of 0.25 keeps two digits, and one of 0.3 or more keeps one.
        let decimals = (-(margin / 3.0).log10().floor()).clamp(0.0, 15.0) as usize;
        let written =
            |number: f64| number::group_thousands(&format!("{:.decimals$}", number + 0.0));
        match self.value {
            0.0 if self.is_chance => {
                msg!("estimate-alone", value = format!("<{}%", written(margin)))
            }
            1.0 if self.is_chance => msg!(
                "estimate-alone",
                value = format!(">{}%", written(100.0 - margin))
            ),
            _ => msg!(
                "estimate",
                value = written(value) + sign,
                margin = written(margin)
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shows_the_digits_that_the_margin_leaves() {
        let chance = |successes| {
            Estimate::of_chance(successes, 100_000.0)
                .word(Unit::Percent)
                .to_string()
        };
        assert_eq!(chance(59_420.0), "≈ 59.4% ± 0.3");
        assert_eq!(chance(1.0), "≈ 0.001% ± 0.005");
        assert_eq!(chance(0.0), "≈ <0.004%");
        assert_eq!(chance(100_000.0), "≈ >99.996%");

        let mean = Estimate::of_mean(83_327.9, 6.9e14, 100_000.0).unwrap();
        assert_eq!(mean.word(Unit::Plain).to_string(), "≈ 83,328 ± 515");
    }
}
