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

    /// The whole value that [`Self::words`] name beside the exact one, if they do.
    pub(crate) fn offered_whole_value(&self, study: &Study) -> Option<f64> {
        self.offered_whole(study).map(|whole| whole.value)
    }

    /// None is offered for a percentage, whose whole values are 0% and 100%.
    fn offered_whole(&self, study: &Study) -> Option<&Probe> {
        let is_percentage = study.dimensions[0].number.unit == Unit::Percent;
        let whole = self.whole.as_ref()?;
        (whole.value != self.value && !is_percentage).then_some(whole)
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

        match self.offered_whole(study) {
            Some(whole) => {
                let result = whole.result.precise(metric_unit);
                msg!(
                    "seek-whole",
                    found = found,
                    value = whole.value,
                    result = result
                )
            }
            None => found,
        }
    }
}
