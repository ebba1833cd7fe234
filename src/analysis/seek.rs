//! Goal seek. It assumes neither that the result is monotonic nor that it is continuous.

use super::Study;
use crate::chart::Datum;
use crate::odds::{Cancelled, Watch};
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
    let (number, value) = (study.dials[0].number, study.dials[0].value);
    let (from, to) = number.range_around(value);
    let near = (0..=400).map(|step| from + (to - from) * f64::from(step) / 400.0);
    let far =
        (0..170).map(|step| (to - from) * 0.05 * 1.25f64.powi(step)).flat_map(|beyond| [from - beyond, to + beyond]);
    let fitted = |probe: f64| if is_whole { probe.round() } else { probe }.clamp(number.least, number.most);
    let mut probes: Vec<f64> = near.chain(far).chain([value]).map(fitted).collect();
    probes.sort_by(f64::total_cmp);
    probes.dedup();
    probes
}

/// Finds the edge of the goal that lies nearest to the dial's present value.
pub(crate) fn seek(study: &mut Study, goal: Goal, watch: &Watch) -> Result<Found, Cancelled> {
    let start = study.dials[0].value;
    // A cell may feed an input that takes only whole numbers.
    let is_whole = study.dials[0].number.is_whole
        || study.measure(&[start.round()], watch)?.number().is_some()
            && study.measure(&[start.round() + 0.5], watch)?.number().is_none();
    let probes = probes(study, is_whole);
    let mut measure = |value: f64| study.measure(&[value], watch);
    let miss = |result: &Datum| match result {
        // Nearly certain is not certain, however near.
        Datum::Chance(chance) if goal.least == Some(1.0) && chance.no() > 0.0 => {
            Some(goal.miss(1.0 - chance.no().max(1e-9)))
        }
        _ => result.number().map(|number| goal.miss(number)),
    };
    let side = |result: &Datum| miss(result).and_then(|miss| miss.partial_cmp(&0.0));
    let distance = |result: &Datum| miss(result).map_or(f64::MAX, f64::abs);
    let mut order: Vec<usize> = (0..probes.len()).collect();
    order.sort_by(|a, b| (probes[*a] - start).abs().total_cmp(&(probes[*b] - start).abs()));
    let (mut results, mut nearest) = (vec![None::<Datum>; probes.len()], (start, measure(start)?));
    for (done, &index) in order.iter().enumerate() {
        watch.report(done, order.len())?;
        let result = measure(probes[index])?;
        if distance(&result) < distance(&nearest.1) {
            nearest = (probes[index], result.clone());
        }
        results[index] = Some(result.clone());
        let neighbours = [index.wrapping_sub(1), index + 1]
            .into_iter()
            .filter_map(|other| Some((probes.get(other)?, results.get(other)?.as_ref()?)));
        let Some((other, known)) =
            neighbours.into_iter().find(|(_, known)| side(known).zip(side(&result)).is_some_and(|(a, b)| a != b))
        else {
            continue;
        };
        // From the end that misses towards the other, to where it stops missing that way.
        let [mut outside, mut inside] = [(*other, known.clone()), (probes[index], result)];
        if distance(&outside.1) == 0.0 {
            std::mem::swap(&mut outside, &mut inside);
        }
        for _ in 0..80 {
            let middle =
                if is_whole { f64::midpoint(outside.0, inside.0).floor() } else { f64::midpoint(outside.0, inside.0) };
            if middle == outside.0 || middle == inside.0 {
                break;
            }
            let result = measure(middle)?;
            let end = if side(&result) == side(&outside.1) { &mut outside } else { &mut inside };
            *end = (middle, result);
        }
        nearest = [nearest, inside, outside]
            .into_iter()
            .rev()
            .min_by(|a, b| distance(&a.1).total_cmp(&distance(&b.1)))
            .unwrap_or((start, Datum::Blank));
        if distance(&nearest.1) <= 1e-10 * nearest.1.number().unwrap_or(0.0).abs() {
            break;
        }
    }
    let (value, result) = nearest;
    let is_met = distance(&result) <= 1e-10 * result.number().unwrap_or(0.0).abs();
    let mut whole = None;
    for candidate in [0.0, -1.0, 1.0]
        .map(|offset| value.round() + offset + 0.0)
        .into_iter()
        .filter(|candidate| is_met && (candidate - value).abs() < 1.0)
    {
        whole = whole.or(Some((candidate, measure(candidate)?)).filter(|(_, result)| distance(result) == 0.0));
    }
    Ok(Found { value, result, is_met, whole })
}

impl Found {
    pub(crate) fn words(&self, study: &Study) -> Message {
        let (dial, unit) = (&study.dials[0], study.result.unit);
        // With the usual few digits, the value as shown could miss the goal.
        let value = dial.number.unit.typed(crate::text::number::round_to_digits(self.value, 8));
        let result = self.result.precise(unit);
        let found = match (&self.result, self.is_met) {
            (Datum::Undefined(why), _) => return why.clone(),
            (_, true) => msg!("seek-found", input = dial.title.clone(), value = value, result = result),
            (_, false) => msg!("seek-out-of-reach", input = dial.title.clone(), value = value, result = result),
        };
        match self
            .whole
            .as_ref()
            .filter(|(whole, _)| *whole != self.value && dial.number.unit != crate::text::number::Unit::Percent)
        {
            Some((whole, result)) => msg!("seek-whole", found = found, value = *whole, result = result.precise(unit)),
            None => found,
        }
    }
}
