//! One value that goal seek has tried, and how it stands to the goal and to others.

use std::cmp::Ordering;

use crate::chart::Datum;

/// A value of the dimension, with the result there.
#[derive(Clone, Debug)]
pub(super) struct Probe {
    pub value: f64,
    pub result: Datum,
    /// How far the result lies above the goal, or below it; `None` where it has no number.
    pub miss: Option<f64>,
}

impl Probe {
    pub(super) fn distance(&self) -> f64 {
        self.miss.map_or(f64::MAX, f64::abs)
    }

    /// Goes by the results where it can, since a goal that is far off swamps their difference.
    pub(super) fn is_nearer_than(&self, other: &Self) -> bool {
        match (self.side(), other.side()) {
            (Some(Ordering::Less), Some(Ordering::Less)) if self.miss == other.miss => {
                self.result.number() > other.result.number()
            }
            (Some(Ordering::Greater), Some(Ordering::Greater)) if self.miss == other.miss => {
                self.result.number() < other.result.number()
            }
            _ => self.distance() < other.distance(),
        }
    }

    /// Below the goal, within it or above it.
    pub(super) fn side(&self) -> Option<Ordering> {
        self.miss?.partial_cmp(&0.0)
    }

    /// The end of the goal that it misses.
    pub(super) fn edge(&self) -> Option<f64> {
        Some(self.result.number()? - self.miss?)
    }

    /// The value between the two at which a straight line through them comes to that end.
    pub(super) fn straight_to_edge(&self, other: &Self) -> Option<f64> {
        let share = self.miss? / (self.result.number()? - other.result.number()?);
        let value = self.value + share * (other.value - self.value);
        ((value - self.value) * (other.value - value) > 0.0).then_some(value)
    }

    /// Whether an edge of the goal lies between the two.
    pub(super) fn is_across_from(&self, other: &Self) -> bool {
        match (self.side(), other.side()) {
            (Some(ours), Some(theirs)) => ours != theirs,
            _ => false,
        }
    }
}
