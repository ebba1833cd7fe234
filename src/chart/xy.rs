//! A chart of several series over the same two axes.

use super::{Axis, Body, Chart, Column, Datum, Interval, Series, Stroke, Table, Tone};
use crate::text::{Message, msg};

/// Lines, points and bars over two axes.
#[derive(Clone, Debug)]
pub(crate) struct Xy {
    pub series: Vec<Series>,
    /// The x and y of the present inputs.
    pub here: Option<[f64; 2]>,
    /// Names for x = 1, 2, 3…, where the axis counts things.
    pub categories: Vec<String>,
    /// The ys that each target allows. An open end is infinite.
    pub bands: Vec<Interval>,
}

/// The part of each axis that a chart shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bounds {
    pub x: Interval,
    pub y: Interval,
}

impl Bounds {
    fn of_point(x: f64, y: f64) -> Self {
        Self {
            x: Interval::new(x, x),
            y: Interval::new(y, y),
        }
    }

    fn including(self, x: f64, y: f64) -> Self {
        Self {
            x: self.x.including(x),
            y: self.y.including(y),
        }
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

    pub(super) fn is(&self, other: &Self) -> bool {
        let mut pairs = self.series.iter().zip(&other.series);
        self.series.len() == other.series.len()
            && pairs.all(|(series, other)| series.is(other))
            && self.here == other.here
            && self.bands == other.bands
            && self.categories == other.categories
    }

    /// The places of the present inputs.
    pub(super) fn here_on(&self, chart: &Chart) -> Option<[f64; 2]> {
        let [x, y] = self.here?;
        Some([chart.x.place(x)?, chart.y.place(y)?])
    }

    pub(crate) fn category(&self, x: f64) -> Option<&String> {
        let index = (x as usize).checked_sub(1)?;
        self.categories.get(index)
    }

    /// Adds the lines, bars and points of another version, if it has the same categories.
    pub(super) fn overlay(&mut self, other: &Self, name: &Message) {
        if self.categories != other.categories {
            return;
        }
        for series in &other.series {
            let stroke = match series.stroke {
                Stroke::Line => Stroke::Dashed,
                Stroke::Bars => Stroke::Outlines,
                Stroke::Points => Stroke::Rings,
                Stroke::Dashed | Stroke::Band | Stroke::Outlines | Stroke::Rings => continue,
            };
            let overlaid = Series::new(name.clone(), Tone::Sixth, stroke, series.points.clone());
            self.series.push(overlaid);
        }
    }

    /// How much of the x axis the bars at one x share; 0 where there are none.
    pub(crate) fn bar_room(&self, chart: &Chart) -> f64 {
        /// The rest of the distance between two xs is left empty.
        const SHARE_FILLED: f64 = 0.8;

        let is_bars = |series: &&Series| series.stroke == Stroke::Bars;
        let Some(bars) = self.series.iter().find(is_bars) else {
            return 0.0;
        };
        let mut xs: Vec<f64> = bars.drawn_points(chart).map(|point| point.x).collect();
        xs.sort_by(f64::total_cmp);

        let gaps = xs.array_windows().map(|[left, right]| right - left);
        let least_gap = gaps.filter(|gap| *gap > 0.0).reduce(f64::min);
        least_gap.unwrap_or(1.0) * SHARE_FILLED
    }

    /// The places that frame every point and target, if there is a point. A chance is shown from 0
    /// to 100%.
    pub(crate) fn bounds(&self, chart: &Chart) -> Option<Bounds> {
        let Bounds { x, mut y } = self.tight_bounds(chart)?;
        for band in &self.bands {
            let ends = [band.low, band.high].map(|end| place_of_end(&chart.y, end));
            y = ends.into_iter().flatten().fold(y, Interval::including);
        }
        let bar_room = self.bar_room(chart);

        let has_bars = bar_room > 0.0;
        let is_near_zero = y.low > 0.0 && y.low < y.high / 2.0;
        if chart.y.is_log {
            // The axis starts at a power of ten.
            y.low = y.low.floor();
        } else if self.series.iter().any(Series::shows_chances) {
            y = Interval::CHANCES;
        } else if has_bars || is_near_zero {
            y = y.including(0.0);
        }

        // One or two bars get room around them, or they would fill the plot.
        let padding = (3.0 * bar_room - x.length()).max(bar_room) / 2.0;
        Some(Bounds {
            x: with_margin(x.widened(padding)),
            y: with_margin(y),
        })
    }

    /// The least bounds that hold the drawn points and the present inputs.
    fn tight_bounds(&self, chart: &Chart) -> Option<Bounds> {
        let mut places = self
            .series
            .iter()
            .flat_map(|series| series.drawn_points(chart))
            .map(|point| [point.x, point.y])
            .chain(self.here_on(chart));

        let [x, y] = places.next()?;
        let mut bounds = Bounds::of_point(x, y);
        for [x, y] in places {
            bounds = bounds.including(x, y);
        }
        Some(bounds)
    }

    /// Series over the same xs stand side by side, and others one under another.
    pub(super) fn table(&self, x: &Axis, y: &Axis) -> Table {
        let mut neighbours = self.series.array_windows();
        if neighbours.all(|[series, next]| series.has_same_xs(next)) {
            self.side_by_side_table(x, y)
        } else {
            self.stacked_table(x, y)
        }
    }

    /// A column of xs, and a column of ys for each series.
    fn side_by_side_table(&self, x: &Axis, y: &Axis) -> Table {
        let mut columns = vec![Column::new(x.title.clone(), x.unit)];
        for series in &self.series {
            columns.push(Column::new(series.name.clone(), y.unit));
        }
        let rows = self.series.first().map_or(0, |series| series.points.len());

        let xy = self.clone();
        Table::new(columns, rows, move |row, column| {
            xy.side_by_side_cell(row, column)
        })
    }

    fn side_by_side_cell(&self, row: usize, column: usize) -> Datum {
        if column == 0 {
            let (x, _) = self.series[0].points[row];
            self.x_cell(x)
        } else {
            let (_, y) = &self.series[column - 1].points[row];
            y.clone()
        }
    }

    /// A row for each point of each series: the series' name, x and y.
    fn stacked_table(&self, x: &Axis, y: &Axis) -> Table {
        let columns = vec![
            Column::new(msg!("column-series"), y.unit),
            Column::new(x.title.clone(), x.unit),
            Column::new(y.title.clone(), y.unit),
        ];
        let rows = self.series.iter().map(|series| series.points.len()).sum();

        let xy = self.clone();
        Table::new(columns, rows, move |row, column| {
            xy.stacked_cell(row, column)
        })
    }

    fn stacked_cell(&self, mut row: usize, column: usize) -> Datum {
        for series in &self.series {
            let Some((x, y)) = series.points.get(row) else {
                row -= series.points.len();
                continue;
            };
            return match column {
                0 => series.name.clone().into(),
                1 => self.x_cell(*x),
                _ => y.clone(),
            };
        }
        Datum::Blank
    }

    fn x_cell(&self, x: f64) -> Datum {
        match self.category(x) {
            Some(name) => name.as_str().into(),
            None => Datum::Number(x),
        }
    }
}

/// Where one end of a target's band lies. An open end lies nowhere, nor does 0 on a log axis.
pub(super) fn place_of_end(axis: &Axis, end: f64) -> Option<f64> {
    axis.place(end).filter(|_| end.abs() < f64::MAX)
}

/// Keeps the outermost points off the frame, and gives a single value some room around it.
fn with_margin(places: Interval) -> Interval {
    /// Ends that differ by less than this share of their size count as one value.
    const ROUNDING: f64 = 1e-9;
    const SHARE_OF_LENGTH: f64 = 0.02;
    const SHARE_OF_VALUE: f64 = 0.1;

    let size = places.high.abs();
    if places.length() > ROUNDING * size {
        places.widened(places.length() * SHARE_OF_LENGTH)
    } else {
        places.widened(size.max(1.0) * SHARE_OF_VALUE)
    }
}
