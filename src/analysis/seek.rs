//! Goal seek. It assumes neither that the result is monotonic nor that it is continuous.

use std::cmp::Ordering;

use super::Study;
use crate::chart::Datum;
use crate::model::SliderRange;
use crate::progress::{Cancelled, Progress};
use crate::session::Goal;
use crate::text::{Message, msg};

#[derive(Clone, Debug)]
pub(crate) struct Found {
    /// Where the goal is just met, or else where the result comes nearest.
    pub value: f64,
    pub result: Datum,
    pub is_met: bool,
    /// The nearest whole value that meets it, with its result.
    pub whole: Option<(f64, Datum)>,
}

/// Values to try: finely over the slider's range, and in growing steps from there to the limits.
fn probes(study: &Study, is_whole: bool) -> Vec<f64> {
    let (number, value) = (study.dimensions[0].number, study.dimensions[0].value);
    let SliderRange { from, to } = number.range_around(value);
    let near = (0..=400).map(|step| from + (to - from) * f64::from(step) / 400.0);
    let far = (0..170)
        .map(|step| (to - from) * 0.05 * 1.25f64.powi(step))
        .flat_map(|beyond| [from - beyond, to + beyond]);
    let fitted =
        |probe: f64| if is_whole { probe.round() } else { probe }.clamp(number.least, number.most);
    let mut probes: Vec<f64> = near.chain(far).chain([value]).map(fitted).collect();
    probes.sort_by(f64::total_cmp);
    probes.dedup();
    probes
}

/// A value of the dimension, with the result there.
#[derive(Clone)]
struct Probe {
    value: f64,
    result: Datum,
    /// How far the result lies above the goal, or below it; `None` where it has no number.
    miss: Option<f64>,
}

impl Probe {
    fn distance(&self) -> f64 {
        self.miss.map_or(f64::MAX, f64::abs)
    }

    /// Below the goal, within it or above it.
    fn side(&self) -> Option<Ordering> {
        self.miss?.partial_cmp(&0.0)
    }
}

struct Seeker<'a> {
    study: &'a mut Study,
    goal: Goal,
    is_whole: bool,
    progress: &'a Progress,
}

impl Seeker<'_> {
    fn probe(&mut self, value: f64) -> Result<Probe, Cancelled> {
        let result = self.study.measure(&[value], self.progress)?;
        Ok(Probe {
            value,
            miss: self.goal.miss(&result),
            result,
        })
    }

    /// A single number can be met only as nearly as f64 lets the dimension come.
    fn meets(&self, probe: &Probe) -> bool {
        let tolerance = if self.goal.least == self.goal.most {
            1e-10
        } else {
            0.0
        };
        probe.distance() <= tolerance * probe.result.number().unwrap_or(0.0).abs()
    }

    /// Between probes on different sides, the edge at which the result stops missing as `outside` does.
    fn bisect(&mut self, mut outside: Probe, mut inside: Probe) -> Result<Probe, Cancelled> {
        if outside.distance() == 0.0 {
            std::mem::swap(&mut outside, &mut inside);
        }
        for _ in 0..80 {
            let middle = f64::midpoint(outside.value, inside.value);
            let middle = if self.is_whole {
                middle.floor()
            } else {
                middle
            };
            if middle == outside.value || middle == inside.value {
                break;
            }
            let probe = self.probe(middle)?;
            if probe.side() == outside.side() {
                outside = probe
            } else {
                inside = probe
            }
        }
        Ok(if outside.distance() <= inside.distance() {
            outside
        } else {
            inside
        })
    }

    /// Goes outwards from the present value to the first edge of the goal; failing that, gives the nearest miss.
    fn search(&mut self) -> Result<Probe, Cancelled> {
        let (start, values) = (
            self.study.dimensions[0].value,
            probes(self.study, self.is_whole),
        );
        let mut order: Vec<usize> = (0..values.len()).collect();
        order.sort_by(|a, b| {
            (values[*a] - start)
                .abs()
                .total_cmp(&(values[*b] - start).abs())
        });
        let (mut tried, mut nearest) = (vec![None::<Probe>; values.len()], self.probe(start)?);
        for (done, &index) in order.iter().enumerate() {
            self.progress.report(done, order.len())?;
            let probe = self.probe(values[index])?;
            if probe.distance() < nearest.distance() {
                nearest = probe.clone();
            }
            let mut neighbours = tried
                .iter()
                .take(index + 2)
                .skip(index.saturating_sub(1))
                .flatten();
            let across = neighbours
                .find(|other| other.side().zip(probe.side()).is_some_and(|(a, b)| a != b))
                .cloned();
            tried[index] = Some(probe.clone());
            if let Some(other) = across {
                let edge = self.bisect(other, probe)?;
                if edge.distance() <= nearest.distance() {
                    nearest = edge;
                }
                if self.meets(&nearest) {
                    break;
                }
            }
        }
        Ok(nearest)
    }

    fn nearest_whole(&mut self, value: f64) -> Result<Option<(f64, Datum)>, Cancelled> {
        for whole in [0.0, -1.0, 1.0].map(|offset| value.round() + offset) {
            let probe = self.probe(whole)?;
            if (whole - value).abs() < 1.0 && probe.distance() == 0.0 {
                return Ok(Some((whole, probe.result)));
            }
        }
        Ok(None)
    }
}

/// Finds the edge of the goal that lies nearest to the dimension's present value.
pub(crate) fn seek(study: &mut Study, goal: Goal, progress: &Progress) -> Result<Found, Cancelled> {
    let start = study.dimensions[0].value.round();
    // A cell may feed an input that takes only whole numbers.
    let is_whole = study.dimensions[0].number.is_whole
        || study.measure(&[start], progress)?.number().is_some()
            && study.measure(&[start + 0.5], progress)?.number().is_none();
    let mut seeker = Seeker {
        study,
        goal,
        is_whole,
        progress,
    };
    let nearest = seeker.search()?;
    let is_met = seeker.meets(&nearest);
    let whole = if is_met {
        seeker.nearest_whole(nearest.value)?
    } else {
        None
    };
    Ok(Found {
        value: nearest.value,
        result: nearest.result,
        is_met,
        whole,
    })
}

impl Found {
    pub(crate) fn words(&self, study: &Study) -> Message {
        let (dimension, unit) = (&study.dimensions[0], study.result.unit);
        // With the usual few digits, the value as shown could miss the goal.
        let value = dimension
            .number
            .unit
            .typed(crate::text::number::round_to_digits(self.value, 8));
        let result = self.result.precise(unit);
        let found = match (&self.result, self.is_met) {
            (Datum::Undefined(why), _) => return why.clone(),
            (_, true) => msg!(
                "seek-found",
                input = dimension.title.clone(),
                value = value,
                result = result
            ),
            (_, false) => msg!(
                "seek-out-of-reach",
                input = dimension.title.clone(),
                value = value,
                result = result
            ),
        };
        match self.whole.as_ref().filter(|(whole, _)| {
            *whole != self.value && dimension.number.unit != crate::text::number::Unit::Percent
        }) {
            Some((whole, result)) => msg!(
                "seek-whole",
                found = found,
                value = *whole,
                result = result.precise(unit)
            ),
            None => found,
        }
    }
}
