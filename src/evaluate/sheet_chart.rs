//! Charts of a sheet's own columns.

use super::SheetValues;
use crate::chart::{Axis, Chart, Datum, Series, Stroke, Tone, Xy};
use crate::formula::{Address, column_name};
use crate::grid::Scalar;
use crate::session::{ChartKind, SheetChart};
use crate::text::number::Unit;
use crate::text::{Message, msg};

impl SheetValues<'_> {
    pub(crate) fn chart(self, chart: &SheetChart) -> Chart {
        self.chart_of_rows(chart, &self.rows_to_chart(chart, 0..self.height()))
    }

    /// Those of the rows that have a number for any series.
    pub(crate) fn rows_to_chart(
        self,
        chart: &SheetChart,
        rows: impl Iterator<Item = u32>,
    ) -> Vec<u32> {
        let has_number = |row: &u32| chart.ys.iter().any(|&y| self.number(*row, y).is_some());
        rows.filter(has_number).collect()
    }

    pub(crate) fn chart_of_rows(self, chart: &SheetChart, rows: &[u32]) -> Chart {
        let has_number = |row: u32, column: u32| self.number(row, column).is_some();
        let first_row = rows.first().copied().unwrap_or_default();
        let numeric_x = chart
            .x
            .filter(|&x| rows.iter().any(|&row| has_number(row, x)));

        let stroke = match chart.kind {
            ChartKind::Line => Stroke::Line,
            ChartKind::Bar => Stroke::Bars,
            ChartKind::Scatter => Stroke::Points,
        };
        let series = chart.ys.iter().enumerate().map(|(index, &y)| {
            let points = self.points(rows, numeric_x, y);
            let name = self.heading(Address::new(first_row, y));
            Series::new(name, Tone::nth(index), stroke, points.into())
        });
        let mut xy = Xy::new(series.collect());

        // A column of names is counted along the axis, and labels it.
        if let Some(x) = chart.x
            && numeric_x.is_none()
        {
            let name = |&row: &u32| self.get(Address::new(row, x)).plain();
            xy.categories = rows.iter().map(name).collect();
        }

        let mut x_axis = match chart.x {
            Some(x) => Axis {
                is_log: chart.log_x && numeric_x.is_some(),
                ..self.axis(&[x], first_row)
            },
            None => Axis::whole(msg!("axis-row")),
        };
        x_axis.is_whole = is_every_x_whole(&xy);
        let y_axis = Axis {
            is_log: chart.log_y,
            ..self.axis(&chart.ys, first_row)
        };
        let title = msg!(
            "chart-by",
            y = y_axis.title.clone(),
            x = x_axis.title.clone()
        );
        Chart::of_xy(title, x_axis, y_axis, xy)
    }

    /// A point for each row that has both its numbers. With no column for x, rows count from 1.
    fn points(self, rows: &[u32], x_column: Option<u32>, y_column: u32) -> Vec<(f64, Datum)> {
        let mut points = Vec::new();
        for (&row, count) in rows.iter().zip(1_u32..) {
            let x = match x_column {
                Some(column) => self.number(row, column),
                None => Some(count.into()),
            };
            if let Some(x) = x
                && let Some(y) = self.number(row, y_column)
            {
                points.push((x, Datum::Number(y)));
            }
        }
        points
    }

    /// It shows percentages if each column's cell in the first row of numbers does.
    fn axis(self, columns: &[u32], first_row: u32) -> Axis {
        let is_percent = |&column: &u32| {
            let cell = self.sheet.cells.get(Address::new(first_row, column));
            cell.format().is_percent()
        };
        let unit = if columns.iter().all(is_percent) {
            Unit::Percent
        } else {
            Unit::Plain
        };
        let heading = |&column: &u32| self.heading(Address::new(first_row, column));
        let headings = columns.iter().map(heading);
        Axis::new(Message::list(headings), unit)
    }

    /// The header over a cell, or else its column's letter.
    pub(crate) fn heading(self, at: Address) -> Message {
        let column = at.column;
        let own_table = self.sheet.table_at(at);
        let mut tables = own_table.into_iter().chain(self.sheet.tables());
        if let Some(header) = tables.find_map(|head| head.header(column).map(str::to_owned))
            && !header.is_empty()
        {
            return header.into();
        }
        match self.get(Address::new(0, column)) {
            Scalar::Text(header) => (**header).into(),
            _ => column_name(column).into(),
        }
    }

    fn number(self, row: u32, column: u32) -> Option<f64> {
        self.get(Address::new(row, column)).number()
    }
}

fn is_every_x_whole(xy: &Xy) -> bool {
    let mut points = xy.series.iter().flat_map(|series| series.points.iter());
    points.all(|(x, _)| x.fract() == 0.0)
}
