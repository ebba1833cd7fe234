use std::sync::Arc;

use super::{Axis, Body, Chart, Column, Datum, Table, Tone};
use crate::text::Message;

/// Lines, points and bars over two axes.
#[derive(Clone, Debug)]
pub(crate) struct Xy {
    pub series: Vec<Series>,
    /// Where the present inputs lie.
    pub here: Option<[f64; 2]>,
    /// Names for x = 1, 2, 3…, where the axis counts things.
    pub categories: Vec<String>,
    /// Ranges of y that targets ask for.
    pub bands: Vec<(f64, f64)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Series {
    pub name: Message,
    pub tone: Tone,
    pub stroke: Stroke,
    pub points: Arc<[(f64, Datum)]>,
    /// A name for each point, or none.
    pub labels: Arc<[String]>,
    /// The indices of the points to draw: of a long series, each stretch's lowest and highest.
    drawn: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    Line,
    Dashed,
    Points,
    Bars,
    /// The points go out along one edge of a band and come back along the other.
    Band,
}

impl Series {
    pub(crate) fn new(
        name: Message,
        tone: Tone,
        stroke: Stroke,
        points: Arc<[(f64, Datum)]>,
    ) -> Self {
        const MOST_STRETCHES: usize = 1000;
        let numbers: Vec<(usize, f64)> = points
            .iter()
            .enumerate()
            .filter_map(|(index, (_, y))| Some((index, y.number()?)))
            .collect();
        let extremes = |stretch: &[(usize, f64)]| {
            let by_height = |a: &&(usize, f64), b: &&(usize, f64)| a.1.total_cmp(&b.1);
            let mut ends = [
                stretch.iter().min_by(by_height),
                stretch.iter().max_by(by_height),
            ]
            .map(|end| end.map_or(0, |end| end.0));
            ends.sort_unstable();
            ends
        };
        let mut drawn: Vec<usize> = numbers
            .chunks(numbers.len().div_ceil(MOST_STRETCHES).max(1))
            .flat_map(extremes)
            .collect();
        drawn.dedup();
        if stroke == Stroke::Band || stroke == Stroke::Points && numbers.len() <= 5 * MOST_STRETCHES
        {
            drawn = numbers.iter().map(|(index, _)| *index).collect();
        }
        Self {
            name,
            tone,
            stroke,
            points,
            labels: Arc::default(),
            drawn,
        }
    }

    pub(crate) fn of_numbers(
        name: impl Into<Message>,
        tone: Tone,
        stroke: Stroke,
        points: impl IntoIterator<Item = (f64, f64)>,
    ) -> Self {
        Self::new(
            name.into(),
            tone,
            stroke,
            points.into_iter().map(|(x, y)| (x, y.into())).collect(),
        )
    }

    pub(crate) fn labelled(self, labels: impl IntoIterator<Item = String>) -> Self {
        Self {
            labels: labels.into_iter().collect(),
            ..self
        }
    }

    /// Each point to draw, by index, with its place on the axes.
    pub(crate) fn placed<'a>(
        &'a self,
        chart: &'a Chart,
    ) -> impl Iterator<Item = (usize, [f64; 2])> + 'a {
        self.drawn.iter().filter_map(|&index| {
            let (x, y) = &self.points[index];
            Some((index, [chart.x.place(*x)?, chart.y.place(y.number()?)?]))
        })
    }
}

impl Chart {
    pub(crate) fn of_xy(title: Message, x: Axis, y: Axis, xy: Xy) -> Self {
        Self {
            title,
            x,
            y,
            body: Body::Xy(xy),
        }
    }
}

impl Xy {
    pub(crate) fn new(series: Vec<Series>) -> Self {
        Self {
            series,
            here: None,
            categories: Vec::new(),
            bands: Vec::new(),
        }
    }

    pub(crate) fn category(&self, x: f64) -> Option<&String> {
        self.categories.get((x as usize).checked_sub(1)?)
    }

    /// How much of the x axis the bars at one x share; 0 where there are none.
    pub(crate) fn bar_room(&self, chart: &Chart) -> f64 {
        let Some(bars) = self
            .series
            .iter()
            .find(|series| series.stroke == Stroke::Bars)
        else {
            return 0.0;
        };
        let mut xs: Vec<f64> = bars.placed(chart).map(|(_, at)| at[0]).collect();
        xs.sort_by(f64::total_cmp);
        xs.windows(2)
            .map(|pair| pair[1] - pair[0])
            .filter(|gap| *gap > 0.0)
            .reduce(f64::min)
            .unwrap_or(1.0)
            * 0.8
    }

    /// The x and y ranges that frame every point, if there is one. A chance is shown from 0 to 100%.
    pub(crate) fn ranges(&self, chart: &Chart) -> Option<[(f64, f64); 2]> {
        let places = || {
            self.series
                .iter()
                .flat_map(|series| series.placed(chart).map(|(_, at)| at))
                .chain(self.here)
        };
        let span = |axis: usize| {
            places()
                .map(|at| (at[axis], at[axis]))
                .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
        };
        let (x, mut y, room) = (span(0)?, span(1)?, self.bar_room(chart));
        let is_chance = |series: &Series| {
            series
                .drawn
                .first()
                .is_some_and(|first| matches!(series.points[*first].1, Datum::Chance(_)))
        };
        if chart.y.is_log {
            y.0 = y.0.floor();
        } else if self.series.iter().any(is_chance) {
            y = (0.0, 1.0);
        } else if room > 0.0 || y.0 > 0.0 && y.0 < y.1 / 2.0 {
            y = (y.0.min(0.0), y.1.max(0.0));
        }
        Some(
            [(x.0 - room / 2.0, x.1 + room / 2.0), y].map(|(low, high)| {
                let margin = if high - low > 1e-9 * high.abs() {
                    (high - low) * 0.02
                } else {
                    high.abs().max(1.0) * 0.1
                };
                (low - margin, high + margin)
            }),
        )
    }

    /// Series over the same xs stand side by side, and others one under another.
    pub(super) fn table(&self, x: &Axis, y: &Axis) -> Table {
        let (xy, x_column) = (self.clone(), Column::new(x.title.clone(), x.unit));
        let x_cell = |xy: &Self, x: f64| {
            xy.category(x)
                .map_or(Datum::Number(x), |name| Message::from(name).into())
        };
        let ends = |series: &Series| {
            (
                series.points.len(),
                series.points.first().map(|p| p.0),
                series.points.last().map(|p| p.0),
            )
        };
        let share_xs = |pair: &[Series]| {
            ends(&pair[0]) == ends(&pair[1])
                && pair[0]
                    .points
                    .iter()
                    .zip(pair[1].points.iter())
                    .all(|(a, b)| a.0 == b.0)
        };
        if self.series.windows(2).all(share_xs) {
            let columns = std::iter::once(x_column).chain(
                self.series
                    .iter()
                    .map(|series| Column::new(series.name.clone(), y.unit)),
            );
            return Table::new(
                columns.collect(),
                self.series.first().map_or(0, |series| series.points.len()),
                move |row, column| match column {
                    0 => x_cell(&xy, xy.series[0].points[row].0),
                    _ => xy.series[column - 1].points[row].1.clone(),
                },
            );
        }
        let columns = vec![
            Column::new(crate::text::msg!("column-series"), y.unit),
            x_column,
            Column::new(y.title.clone(), y.unit),
        ];
        Table::new(
            columns,
            self.series.iter().map(|series| series.points.len()).sum(),
            move |mut row, column| {
                for series in &xy.series {
                    match series.points.get(row) {
                        Some((x, y)) => {
                            return [series.name.clone().into(), x_cell(&xy, *x), y.clone()]
                                [column]
                                .clone();
                        }
                        None => row -= series.points.len(),
                    }
                }
                Datum::Blank
            },
        )
    }
}
