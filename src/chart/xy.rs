use super::{Axis, Column, Datum, Table, Tone};
use crate::text::Message;

/// Lines and points over two number axes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Xy {
    pub series: Vec<Series>,
    /// Where the present inputs lie.
    pub here: Option<[f64; 2]>,
}

#[derive(Clone, Debug)]
pub(crate) struct Series {
    pub name: Message,
    pub tone: Tone,
    pub stroke: Stroke,
    pub points: Vec<(f64, Datum)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    Line,
}

impl Series {
    /// The points that have a number to draw.
    pub(crate) fn positions(&self) -> impl Iterator<Item = [f64; 2]> + '_ {
        self.points.iter().filter_map(|(x, y)| Some([*x, y.number()?]))
    }
}

impl Xy {
    /// The x and y ranges that frame every point, if there is one. A chance is shown from 0 to 100%.
    pub(crate) fn ranges(&self) -> Option<[(f64, f64); 2]> {
        let positions = || self.series.iter().flat_map(Series::positions).chain(self.here);
        let span = |axis: usize| positions().map(|at| (at[axis], at[axis])).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        let (x, mut y) = (span(0)?, span(1)?);
        if self.series.iter().flat_map(|series| &series.points).any(|(_, y)| matches!(y, Datum::Chance(_))) {
            y = (0.0, 1.0);
        } else if y.0 > 0.0 && y.0 < y.1 / 2.0 {
            y.0 = 0.0;
        }
        Some([x, y].map(|(low, high)| {
            let margin = if high - low > 1e-9 * high.abs() { (high - low) * 0.02 } else { high.abs().max(1.0) * 0.1 };
            (low - margin, high + margin)
        }))
    }
    /// A column for each series, and a row for each x that any of them has.
    pub(super) fn table(&self, x: &Axis, y: &Axis) -> Table {
        let mut columns = vec![Column::new(x.title.clone(), x.unit)];
        columns.extend(self.series.iter().map(|series| Column::new(series.name.clone(), y.unit)));
        let indexed = self.series.iter().enumerate();
        let mut points: Vec<_> =
            indexed.flat_map(|(i, series)| series.points.iter().map(move |p| (i + 1, p))).collect();
        points.sort_by(|(_, a), (_, b)| a.0.total_cmp(&b.0));
        let mut rows: Vec<Vec<Datum>> = Vec::new();
        for (column, (x, y)) in points {
            if rows.last().is_none_or(|row| row[0] != Datum::Number(*x) || row[column] != Datum::Blank) {
                rows.push((0..columns.len()).map(|i| if i == 0 { Datum::Number(*x) } else { Datum::Blank }).collect());
            }
            if let Some(row) = rows.last_mut() {
                row[column] = y.clone();
            }
        }
        Table::of_rows(columns, rows)
    }
}
