//! What goal seek has found, and how that is told.

use super::TOLERANCE;
use super::probe::Probe;
use crate::analysis::Study;
use crate::chart::Datum;
use crate::text::number::{Unit, round_to_digits};
use crate::text::{Message, msg};

#[derive(Clone, Debug)]
pub(crate) struct Found {
    /// Where the goal is just met, or else where the result comes nearest.
    pub value: f64,
    pub result: Datum,
    pub is_met: bool,
    /// Whether the result enters or leaves the goal there.
    pub(super) is_at_edge: bool,
    /// The nearest whole value that meets it, with its result.
    pub(super) whole: Option<Probe>,
}

impl Found {
    /// The nearest whole value that meets the goal.
    pub(crate) fn whole_value(&self) -> Option<f64> {
        self.whole.as_ref().map(|whole| whole.value)
    }

    /// An edge that lies only a rounding error from a whole value is that value.
    pub(super) fn tidied(mut self) -> Self {
        if let Some(whole) = &self.whole
            && (whole.value - self.value).abs() <= TOLERANCE * whole.value.abs()
        {
            self.value = whole.value;
            self.result = whole.result.clone();
        }
        self
    }

    pub(crate) fn words(&self, study: &Study) -> Message {
        if let Datum::Undefined(why) = &self.result {
            return why.clone();
        }
        let dimension = &study.dimensions[0];
        let variable_unit = dimension.number.unit;
        let metric_unit = study.metric_axis.unit;

        let id = if self.is_met {
            "seek-found"
        } else {
            "seek-out-of-reach"
        };
        // With the usual few digits, the value as shown could miss the goal.
        let value = variable_unit.typed(round_to_digits(self.value, 8));
        let result = self.result.precise(metric_unit);
        let found = msg!(
            id,
            input = dimension.title.clone(),
            value = value,
            result = result
        );

        match &self.whole {
            Some(whole) if whole.value != self.value && variable_unit != Unit::Percent => {
                let result = whole.result.precise(metric_unit);
                msg!(
                    "seek-whole",
                    found = found,
                    value = whole.value,
                    result = result
                )
            }
            _ => found,
        }
    }
}
