//! What a numeric input takes: its unit, its limits, its default and its slider.

use crate::text::number::{self, Unit};
use crate::text::{Message, msg};

/// The digits of a number that a sheet shows.
const SHOWN_DIGITS: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Number {
    pub unit: Unit,
    pub is_whole: bool,
    /// Its slider, sweep and goal seek keep to whole numbers, even if it takes a fraction too.
    pub steps_by_one: bool,
    pub least: f64,
    pub most: f64,
    /// `None` where the model does without the input, or derives it from the others.
    pub default: Option<f64>,
    /// The usual values. A typed value may lie past them, within `least..=most`.
    pub slider: SliderRange,
    pub step: f64,
}

/// The values at the two ends of a slider or a sweep.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SliderRange {
    pub from: f64,
    pub to: f64,
}

impl Number {
    /// A bonus lies in -99%..999%, so that a bare 35 is refused and not taken for 3,500%.
    pub(crate) const BONUS: Self = Self::percent(0.0, -0.99, 9.99).slider(0.0, 3.0).step(0.05);

    pub(crate) const fn decimal(default: f64, least: f64, most: f64) -> Self {
        Self {
            unit: Unit::Plain,
            is_whole: false,
            steps_by_one: false,
            least,
            most,
            default: Some(default),
            slider: SliderRange {
                from: least,
                to: most,
            },
            step: 0.1,
        }
    }

    pub(crate) const fn whole(default: u64, least: u64, most: u64) -> Self {
        Self {
            is_whole: true,
            ..Self::decimal(default as f64, least as f64, most as f64).stepping_by_one()
        }
    }

    pub(crate) const fn percent(default: f64, least: f64, most: f64) -> Self {
        Self {
            unit: Unit::Percent,
            step: 0.01,
            ..Self::decimal(default, least, most)
        }
    }

    /// Anything above 0.
    pub(crate) const fn positive(default: f64) -> Self {
        Self::decimal(default, 1e-6, 1e15)
    }

    pub(crate) const fn seconds(default: f64, least: f64) -> Self {
        Self {
            unit: Unit::Seconds,
            ..Self::decimal(default, least, 1e6)
        }
    }

    pub(crate) const fn slider(self, from: f64, to: f64) -> Self {
        Self {
            slider: SliderRange { from, to },
            ..self
        }
    }

    pub(crate) const fn step(self, step: f64) -> Self {
        Self { step, ..self }
    }

    pub(crate) const fn stepping_by_one(self) -> Self {
        Self {
            steps_by_one: true,
            ..self.step(1.0)
        }
    }

    pub(crate) const fn without_default(self) -> Self {
        Self {
            default: None,
            ..self
        }
    }

    /// The slider's range, stretched until it holds `value`.
    pub(crate) fn range_around(&self, value: f64) -> SliderRange {
        let SliderRange { mut from, mut to } = self.slider;
        while to < value.min(self.most) {
            to = next_top(to);
        }
        if value < from {
            from = self.least.max(value.min(0.0));
        }
        SliderRange {
            from,
            to: to.min(self.most),
        }
    }

    /// The value as this input takes it, or why it will not do.
    pub(crate) fn check(&self, mut value: f64) -> Result<f64, Message> {
        if value.fract() != 0.0 && (self.is_whole || !self.allows(value)) {
            // A formula's 2.9999999999999996 is the 3 that the sheet shows, and its
            // 1.0000000000000002 is 100%.
            value = number::round_to_digits(value, SHOWN_DIGITS);
        }
        if !self.allows(value) {
            return Err(self.out_of_range(value));
        }
        if self.is_whole && value.fract() != 0.0 {
            return Err(msg!(
                "input-not-whole",
                value = self.worded(value),
                low = value.floor(),
                high = value.ceil()
            ));
        }
        // Adding 0 turns -0 into 0.
        Ok(value + 0.0)
    }

    /// As [`Self::check`], for a value that was typed with its `%`, and so cannot have lacked it.
    pub(super) fn check_percentage(&self, value: f64) -> Result<f64, Message> {
        if self.allows(value) {
            return self.check(value);
        }
        Err(self.with_range(msg!("input-out-of-range"), value))
    }

    fn allows(&self, value: f64) -> bool {
        (self.least..=self.most).contains(&value)
    }

    fn out_of_range(&self, value: f64) -> Message {
        /// Under this, it is likelier a percentage that is too high, such as 120%, than 1.2%.
        const LEAST_WITHOUT_SIGN: f64 = 2.0;

        let may_lack_percent_sign = self.unit == Unit::Percent
            && value.abs() >= LEAST_WITHOUT_SIGN
            && self.allows(value / 100.0);
        let message = if may_lack_percent_sign {
            msg!("input-forgot-percent", meant = number::exact(value))
        } else {
            msg!("input-out-of-range")
        };
        self.with_range(message, value)
    }

    fn with_range(&self, message: Message, value: f64) -> Message {
        message
            .with("value", self.worded(value))
            .with("least", self.worded(self.least))
            .with("most", self.worded(self.most))
    }

    fn worded(&self, value: f64) -> String {
        match self.unit {
            Unit::Percent => self.unit.typed(value),
            _ => number::group_thousands(&number::exact(value)),
        }
    }
}

/// The top of a slider after one stretch. Doubling would never raise a top of 0 or less.
fn next_top(top: f64) -> f64 {
    if top > 0.0 {
        2.0 * top
    } else if top < 0.0 {
        0.0
    } else {
        1.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CHANCE: Number = Number::percent(1.0, 0.0, 1.0);

    #[test]
    fn a_refused_percentage_is_named_as_it_was_understood() {
        let refusal = |value: f64| CHANCE.check(value).unwrap_err().to_string();
        assert_eq!(refusal(1.2), "120% is out of range. Use 0% to 100%.");
        assert_eq!(
            refusal(35.0),
            "3500% is out of range. Use 0% to 100%. Did you mean 35%?"
        );
    }

    #[test]
    fn what_a_sheet_shows_as_the_limit_is_the_limit() {
        assert_eq!(CHANCE.check(1.0 + f64::EPSILON), Ok(1.0));
        assert!(CHANCE.check(1.000_000_000_001).is_err());
    }

    #[test]
    fn a_whole_number_past_the_limit_is_not_rounded_down_to_it() {
        assert!(Number::decimal(0.0, 0.0, 1e15).check(1e15 + 1.0).is_err());
    }
}
