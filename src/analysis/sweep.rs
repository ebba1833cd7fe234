use super::Study;
use crate::chart::{Body, Chart, Column, Datum, Heat, Series, Stroke, Table, Tone, Xy, round_step};
use crate::model::SliderRange;
use crate::model::{DeclaredResult, Inputs};
use crate::progress::{Cancelled, Progress};
use crate::text::msg;
use crate::text::number::{Unit, round_to_digits};

/// A study over a grid of one or two dimensions. It keeps its points when cancelled, and while only those dimensions move.
pub(crate) struct Sweep {
    pub study: Study,
    pub axes: Vec<Vec<f64>>,
    /// With the first dimension running fastest.
    pub results: Vec<Datum>,
}

/// About a hundred round values over the range, with its ends.
pub(crate) fn steps(SliderRange { from, to }: SliderRange, is_whole: bool) -> Vec<f64> {
    let step = round_step((to - from) / 100.0).max(if is_whole { 1.0 } else { f64::MIN_POSITIVE });
    let multiples = ((from / step).floor() as i64 + 1..(to / step).ceil() as i64)
        .map(|count| round_to_digits(count as f64 * step, 12));
    let mut steps: Vec<f64> = std::iter::once(from).chain(multiples).chain([to]).collect();
    steps.dedup();
    steps
}

impl Sweep {
    /// Takes over the points of `earlier` if they still hold.
    pub(crate) fn new(study: Study, axes: Vec<Vec<f64>>, earlier: Option<Self>) -> Self {
        let results = earlier
            .filter(|earlier| earlier.axes == axes && earlier.study.is_same_as(&study))
            .map(|earlier| earlier.results);
        Self {
            study,
            axes,
            results: results.unwrap_or_default(),
        }
    }

    /// The dimensions' values at one of its points.
    pub(crate) fn point(&self, mut index: usize) -> Vec<f64> {
        let mut point = Vec::new();
        for axis in &self.axes {
            point.push(axis[index % axis.len()]);
            index /= axis.len();
        }
        point
    }

    pub(crate) fn complete(&mut self, progress: &Progress) -> Result<(), Cancelled> {
        let count = self.axes.iter().map(Vec::len).product();
        while self.results.len() < count {
            progress.report(self.results.len(), count)?;
            let point = self.point(self.results.len());
            self.results.push(self.study.measure(&point, progress)?);
        }
        Ok(())
    }

    /// Whether the dimensions make no difference, so that there is nothing to show.
    pub(crate) fn is_flat(&self) -> bool {
        let mut numbers = self.results.iter().filter_map(Datum::number);
        numbers
            .next()
            .is_none_or(|first| numbers.all(|other| (other - first).abs() <= 1e-12 * first.abs()))
            && !matches!(self.results.first(), Some(Datum::Chance(_)))
    }

    /// A curve or a heat map. `here` is the result at the present values, and `bands` are its targets.
    pub(crate) fn chart(&self, here: Option<f64>, bands: Vec<(f64, f64)>) -> Chart {
        let (dimensions, result) = (&self.study.dimensions, self.study.result.clone());
        let [xs, ys] = match &self.axes[..] {
            [xs, ys] => [xs, ys],
            _ => {
                let points = self.axes[0]
                    .iter()
                    .copied()
                    .zip(self.results.iter().cloned())
                    .collect();
                let xy = Xy {
                    here: here.map(|here| [dimensions[0].value, here]),
                    bands,
                    ..Xy::new(vec![Series::new(
                        result.title.clone(),
                        Tone::First,
                        Stroke::Line,
                        points,
                    )])
                };
                return Chart::of_xy(
                    msg!("chart-curve", input = dimensions[0].title.clone()),
                    dimensions[0].axis(),
                    result,
                    xy,
                );
            }
        };
        let data = |values: &[f64]| values.iter().copied().map(Datum::Number).collect();
        let nearest = |values: &[f64], dimension: usize| {
            (0..values.len())
                .min_by(|a, b| {
                    (values[*a] - dimensions[dimension].value)
                        .abs()
                        .total_cmp(&(values[*b] - dimensions[dimension].value).abs())
                })
                .unwrap_or(0)
        };
        let heat = Heat::new(
            data(xs),
            data(ys),
            (result.title.clone(), result.unit),
            |column, row| self.results[row * xs.len() + column].clone(),
        );
        Chart {
            title: result.title,
            x: dimensions[0].axis(),
            y: dimensions[1].axis(),
            body: Body::Heat(Heat {
                here: Some([nearest(xs, 0), nearest(ys, 1)]),
                ..heat
            }),
        }
    }
}

/// The inputs by how far a tenth less and a tenth more of each, or at least a step, moves the result.
pub(crate) fn influence(
    inputs: &Inputs,
    varied: &[usize],
    output: &DeclaredResult,
    progress: &Progress,
) -> Result<Table, Cancelled> {
    let mut rows = Vec::new();
    for &index in varied
        .iter()
        .filter(|index| inputs.values()[**index].number().is_some())
    {
        let mut study = Study::of_model(inputs.clone(), vec![index], output);
        let dimension = study.dimensions[0].clone();
        let step = (dimension.value.abs() / 10.0).max(dimension.number.step);
        let step = if dimension.number.is_whole {
            step.round()
        } else {
            step
        };
        let [low, high] = [-step, step].map(|step| {
            round_to_digits(dimension.value + step, 12)
                .clamp(dimension.number.least, dimension.number.most)
        });
        let (at_low, at_high) = (
            study.measure(&[low], progress)?,
            study.measure(&[high], progress)?,
        );
        let swing = at_low
            .number()
            .zip(at_high.number())
            .map(|(low, high)| high - low);
        let range = msg!(
            "range",
            least = dimension.number.unit.typed(low),
            most = dimension.number.unit.typed(high)
        );
        rows.push((
            swing.unwrap_or(0.0).abs(),
            vec![
                dimension.title.into(),
                range.into(),
                at_low,
                at_high,
                swing.map_or(Datum::Blank, Datum::Number),
            ],
        ));
    }
    rows.sort_by(|a, b| b.0.total_cmp(&a.0));
    let titles = [
        msg!("column-input"),
        msg!("column-tried"),
        msg!("column-at-low"),
        msg!("column-at-high"),
        msg!("column-swing"),
    ];
    let columns = titles.into_iter().enumerate().map(|(index, title)| {
        Column::new(title, if index < 2 { Unit::Plain } else { output.unit })
    });
    Ok(Table::of_rows(
        columns.collect(),
        rows.into_iter().map(|(_, row)| row).collect(),
    ))
}
