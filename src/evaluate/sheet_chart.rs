//! Charts of a sheet's own columns.

use super::SheetValues;
use crate::chart::{Axis, Chart, Datum, Series, Stroke, Tone, Xy};
use crate::formula::{Address, column_name};
use crate::grid::Scalar;
use crate::session::{ChartKind, SheetChart};
use crate::text::number::Unit;
use crate::text::{Message, msg};

impl SheetValues<'_> {
    fn heading(self, column: u32) -> Message {
        match self.get(Address::new(0, column)) {
            Scalar::Text(header) => (**header).into(),
            _ => column_name(column).into(),
        }
    }

    fn column_axis(self, columns: &[u32], is_log: bool) -> Axis {
        let is_percent = |column: &u32| {
            self.sheet
                .cells
                .get(Address::new(1, *column))
                .format
                .is_percent()
        };
        let unit = if columns.iter().all(is_percent) {
            Unit::Percent
        } else {
            Unit::Plain
        };
        Axis {
            is_log,
            ..Axis::new(
                Message::list(columns.iter().map(|column| self.heading(*column))),
                unit,
            )
        }
    }

    pub(crate) fn chart(self, chart: &SheetChart) -> Chart {
        let number = |row, column| self.get(Address::new(row, column)).number();
        let rows: Vec<u32> = (0..self.height())
            .filter(|row| chart.ys.iter().any(|y| number(*row, *y).is_some()))
            .collect();
        // A column of names is counted along the axis, and labels it.
        let numeric_x = chart
            .x
            .filter(|x| rows.iter().any(|row| number(*row, *x).is_some()));
        let stroke = match chart.kind {
            ChartKind::Line => Stroke::Line,
            ChartKind::Bar => Stroke::Bars,
            ChartKind::Scatter => Stroke::Points,
        };
        let series = chart.ys.iter().enumerate().map(|(index, &column)| {
            let x = |row, count: u32| numeric_x.map_or(Some(count.into()), |x| number(row, x));
            let points = rows.iter().zip(1..).filter_map(|(&row, count)| {
                Some((x(row, count)?, Datum::Number(number(row, column)?)))
            });
            Series::new(
                self.heading(column),
                Tone::nth(index),
                stroke,
                points.collect(),
            )
        });
        let mut xy = Xy::new(series.collect());
        if let (Some(x), None) = (chart.x, numeric_x) {
            xy.categories = rows
                .iter()
                .map(|row| self.get(Address::new(*row, x)).plain())
                .collect();
        }
        let mut x = chart.x.map_or(Axis::whole(msg!("axis-row")), |x| {
            self.column_axis(&[x], chart.log_x && numeric_x.is_some())
        });
        x.is_whole = xy
            .series
            .iter()
            .flat_map(|series| series.points.iter())
            .all(|(x, _)| x.fract() == 0.0);
        let y = self.column_axis(&chart.ys, chart.log_y);
        Chart::of_xy(
            msg!("chart-by", y = y.title.clone(), x = x.title.clone()),
            x,
            y,
            xy,
        )
    }
}
