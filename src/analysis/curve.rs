use crate::chart::{Axis, Body, Chart, Datum, Series, Stroke, Tone, Xy, round_step};
use crate::models::{Inputs, Output, Stop, Value, Wanted};
use crate::odds::{Cancelled, Watch};
use crate::text::msg;

/// One result as one input varies. It keeps its points when cancelled, and while only that input moves.
pub(crate) struct Curve {
    inputs: Inputs,
    varied: usize,
    result: &'static Output,
    xs: Vec<f64>,
    ys: Vec<Datum>,
}

impl Curve {
    const MOST_STEPS: f64 = 100.0;

    /// Takes over the points of `earlier` if they still hold.
    pub(crate) fn new(inputs: Inputs, varied: usize, (from, to): (f64, f64), earlier: Option<Self>) -> Self {
        let is_whole = inputs.model.inputs[varied].as_number().is_some_and(|number| number.is_whole);
        let step = round_step((to - from) / Self::MOST_STEPS).max(if is_whole { 1.0 } else { 0.0 });
        let multiples = ((from / step).floor() as i64 + 1..(to / step).ceil() as i64).map(|count| count as f64 * step);
        let xs = std::iter::once(from).chain(multiples).chain([to]).collect();
        let mut curve = Self { result: inputs.model.headline(), inputs, varied, xs, ys: Vec::new() };
        if let Some(earlier) = earlier.filter(|earlier| curve.is_same_as(earlier)) {
            curve.ys = earlier.ys;
        }
        curve
    }

    fn is_same_as(&self, other: &Self) -> bool {
        let mut pairs = self.inputs.values().iter().zip(other.inputs.values()).enumerate();
        (self.inputs.model, self.varied, self.result, &self.xs)
            == (other.inputs.model, other.varied, other.result, &other.xs)
            && pairs.all(|(index, (a, b))| index == self.varied || a == b)
    }

    /// Computes the points that are still missing. Where the model refuses a value, the curve has a gap.
    pub(crate) fn complete(&mut self, watch: &Watch) -> Result<(), Cancelled> {
        while let Some(&x) = self.xs.get(self.ys.len()) {
            watch.report(self.ys.len(), self.xs.len())?;
            let mut inputs = self.inputs.clone();
            let answer = inputs.set(self.varied, Value::Number(x)).map_err(Stop::from);
            let answer = Stop::split(answer.and_then(|()| inputs.answer(Wanted::One(self.result.name), watch)))?;
            self.ys.push(match answer {
                Ok(answer) => answer.figure(self.result.name).cloned().unwrap_or(Datum::Blank),
                Err(refusal) => Datum::Undefined(refusal.why),
            });
        }
        Ok(())
    }

    /// Whether the input makes no difference, so that there is nothing to show.
    pub(crate) fn is_flat(&self) -> bool {
        let mut numbers = self.ys.iter().filter_map(Datum::number);
        numbers.next().is_none_or(|first| numbers.all(|other| (other - first).abs() <= 1e-12 * first.abs()))
            && !matches!(self.ys.first(), Some(Datum::Chance(_)))
    }

    /// `here` is the result at the present inputs.
    pub(crate) fn chart(&self, here: Option<f64>) -> Chart {
        let (model, input) = (self.inputs.model, &self.inputs.model.inputs[self.varied]);
        let (name, x_title) = (model.output_title(self.result.name), model.input_title(input));
        let points = self.xs.iter().copied().zip(self.ys.iter().cloned()).collect();
        let series = vec![Series::new(name.clone(), Tone::First, Stroke::Line, points)];
        let here = self.inputs.values()[self.varied].number().zip(here).map(Into::into);
        Chart {
            title: msg!("chart-curve", input = x_title.clone()),
            x: input.axis(x_title),
            y: Axis::new(name, self.result.unit),
            body: Body::Xy(Xy { here, ..Xy::new(series) }),
        }
    }
}
