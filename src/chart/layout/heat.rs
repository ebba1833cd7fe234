//! Lays out a heat map. The square at column 0, row 0 covers the places from 0 to 1 on each axis.

use std::ops::Range;

use super::canvas::Canvas;
use super::frame::Frame;
use super::geometry::Plot;
use super::lettering::LINE;
use super::names::{self, Names};
use super::pointing::Contents;
use super::ticks::{self, Tick};
use super::{Align, Area, Label, Mark, Medium, Pen, Pixel, Plotted, Raster, frame, zoom};
use crate::chart::heat::{ColourScale, are_names};
use crate::chart::{Axis, Bounds, Chart, Datum, Heat, Ink, Interval, Square};
use crate::text::msg;
use crate::text::number::{Unit, round_to_digits};

/// Squares of at least this many pixels each way stand apart, and can be outlined.
const LEAST_SEPARATE: f32 = 9.0;

pub(super) fn draw(canvas: &mut Canvas<'_>, chart: &Chart, heat: &Heat) -> Option<Plotted> {
    if heat.values.is_empty() {
        canvas.placeholder(&msg!("chart-empty"));
        return None;
    }
    let whole = Bounds {
        x: Interval::new(0.0, heat.xs.len() as f64),
        y: Interval::new(0.0, heat.ys.len() as f64),
    };
    let in_view = zoom::in_view(canvas.options.zoom, whole);
    let columns = Edge::new(&chart.x, &heat.xs, in_view.x);
    let rows = Edge::new(&chart.y, &heat.ys, in_view.y);

    let scale = heat.colour_scale();
    if let Some(scale) = scale
        && !canvas.is_low()
    {
        write_key(canvas, heat, scale);
    }
    let map = Map {
        heat,
        scale,
        plot: draw_frame(canvas, chart, &columns, &rows),
        columns: columns.shown,
        rows: rows.shown,
    };

    let mut has_values = false;
    if map.are_squares_separate() {
        map.draw_squares(canvas);
        has_values = map.write_values(canvas);
    } else {
        map.draw_raster(canvas);
    }
    map.draw_flags(canvas);
    map.draw_here(canvas, has_values);
    Some(Plotted {
        plot: map.plot,
        whole,
        contents: Contents::Squares,
    })
}

/// What the columns or the rows stand for, and which of them are in view.
struct Edge<'a> {
    axis: &'a Axis,
    values: &'a [Datum],
    shown: Range<usize>,
}

impl<'a> Edge<'a> {
    /// Shows whole squares, and at least one.
    fn new(axis: &'a Axis, values: &'a [Datum], places: Interval) -> Self {
        let start = (places.low.floor() as usize).min(values.len() - 1);
        let end = (places.high.ceil() as usize).clamp(start + 1, values.len());
        Self {
            axis,
            values,
            shown: start..end,
        }
    }

    fn places(&self) -> Interval {
        Interval::new(self.shown.start as f64, self.shown.end as f64)
    }

    fn names(&self, canvas: &Canvas<'_>, squares: impl Iterator<Item = usize>) -> Vec<Tick> {
        let tick = |index: usize| Tick {
            place: index as f64 + 0.5,
            text: canvas.say(&self.values[index].short(self.axis.unit)),
        };
        squares.map(tick).collect()
    }

    /// The numbers in view, if they are several and rise.
    fn numbers(&self) -> Option<Interval> {
        let first = self.values[self.shown.start].number()?;
        let last = self.values[self.shown.end - 1].number()?;
        (first < last && !are_names(self.values)).then(|| Interval::new(first, last))
    }

    /// Moves ticks from their values to the squares that stand for those, or between two squares.
    fn on_squares(&self, mut ticks: Vec<Tick>) -> Vec<Tick> {
        let number = |index: usize| self.values[index].number().unwrap_or(0.0);
        for tick in &mut ticks {
            let is_below = |value: &Datum| value.number().is_some_and(|value| value < tick.place);
            let after = self.values.partition_point(is_below);
            let after = after.clamp(1, self.values.len() - 1);
            let share = (tick.place - number(after - 1)) / (number(after) - number(after - 1));
            tick.place = after as f64 - 0.5 + share;
        }
        ticks
    }
}

fn draw_frame(canvas: &mut Canvas<'_>, chart: &Chart, columns: &Edge<'_>, rows: &Edge<'_>) -> Plot {
    let names = columns
        .numbers()
        .is_none()
        .then(|| column_names(canvas, columns, rows));
    let frame = Frame::new(
        canvas,
        chart,
        names.as_ref().map_or(LINE, |names| names.height),
    );
    let y_ticks = match rows.numbers() {
        Some(numbers) => rows.on_squares(ticks::up(canvas, rows.axis, numbers, frame.height())),
        None => {
            let stride = names::stride(rows.shown.len(), frame.height() - 1.0);
            rows.names(canvas, rows.shown.clone().rev().step_by(stride))
        }
    };
    let bounds = Bounds {
        x: columns.places(),
        y: rows.places(),
    };
    let plot = frame.into_plot(canvas, bounds, &y_ticks);

    if let Some(names) = names {
        names.write(canvas, &plot);
    } else if let Some(numbers) = columns.numbers() {
        let ticks = ticks::across(canvas, columns.axis, numbers, plot.area.width());
        frame::write_x_ticks(canvas, &plot, &columns.on_squares(ticks));
    }
    plot
}

fn column_names(canvas: &Canvas<'_>, columns: &Edge<'_>, rows: &Edge<'_>) -> Names {
    /// More rows than this have more names than can be shown, so only some are measured.
    const MOST_MEASURED: usize = 100;

    let measured = rows
        .shown
        .clone()
        .step_by(rows.shown.len().div_ceil(MOST_MEASURED));
    let row_names = rows.names(canvas, measured);
    let widths = row_names
        .iter()
        .map(|name| canvas.plain().width(&name.text));
    let label_width = widths.fold(0.0, f32::max).min(Frame::widest_label(canvas));
    let width = Frame::width_beside(canvas, label_width) - 1.0;

    let count = columns.shown.len();
    let stride = names::stride(count, width);
    let slot = width * stride as f32 / count as f32;
    let named = columns.shown.clone().step_by(stride);
    Names::new(canvas, &columns.names(canvas, named), slot)
}

/// Under the map: the shades at the ends and the middle of the scale, and what they measure.
fn write_key(canvas: &mut Canvas<'_>, heat: &Heat, scale: ColourScale) {
    const SAMPLE: f32 = 11.0;

    let right = canvas.free.left + canvas.bottom_row_width();
    let row = canvas.free.take_bottom(LINE);
    canvas.free.take_bottom(2.0);
    let mut next = Pixel::new(row.left, row.middle().y);
    let mut landmarks = scale.landmarks();
    landmarks.dedup();
    for number in landmarks {
        let text = figure(canvas, heat.unit, number, 3);
        let start = Pixel::new(next.x + SAMPLE + 4.0, next.y);
        let label = canvas.label(&text, Ink::WeakText).at(Align::Start, start);
        if !canvas.has_room_for(label.area) {
            return;
        }
        let sample = Area::around(Pixel::new(next.x + SAMPLE / 2.0, next.y), SAMPLE, SAMPLE);
        canvas.fill(sample.rounded(), Ink::Shade(scale.shade(number)));
        next.x = label.area.right + 10.0;
        canvas.write(label);
    }
    let title = canvas.plain().cut(&canvas.say(&heat.title), right - next.x);
    canvas.write(canvas.label(&title, Ink::WeakText).at(Align::Start, next));
}

/// A number to so many digits, as short as it can be written. One that is written out keeps all its
/// whole digits, since 3,300 is no shorter than 3,333 and looks as exact.
fn figure(canvas: &Canvas<'_>, unit: Unit, number: f64, digits: usize) -> String {
    let whole_digits = match number.abs() {
        1e2..1e3 => 3,
        1e3..1e4 => 4,
        _ => 0,
    };
    canvas.say(&unit.short_tick(round_to_digits(number, digits.max(whole_digits))))
}

/// How many digits the values in the squares have.
#[derive(Clone, Copy)]
enum Digits {
    /// Those of a card.
    Usual,
    /// As few as still mean something.
    Few,
}

fn value_text(canvas: &Canvas<'_>, unit: Unit, value: &Datum, digits: Digits) -> String {
    let Some(number) = value.number() else {
        return canvas.say(&value.short(unit));
    };
    match digits {
        Digits::Usual if value.is_chance() => canvas.say(&value.short(unit)),
        Digits::Few if value.is_chance() => whole_percent(value, number),
        Digits::Usual => figure(canvas, unit, number, 3),
        Digits::Few => figure(canvas, unit, number, 2),
    }
}

/// Only the impossible reads 0%, and only the certain 100%.
fn whole_percent(value: &Datum, number: f64) -> String {
    let is_certain = matches!(value, Datum::Chance(chance) if chance.no() == 0.0);
    if number > 0.0 && number < 0.01 {
        "<1%".to_owned()
    } else if number > 0.99 && !is_certain {
        ">99%".to_owned()
    } else {
        format!("{:.0}%", number * 100.0)
    }
}

/// The squares in view, on their plot.
struct Map<'a> {
    heat: &'a Heat,
    scale: Option<ColourScale>,
    plot: Plot,
    columns: Range<usize>,
    rows: Range<usize>,
}

pub(super) fn area_of(plot: &Plot, square: Square) -> Area {
    let places = |index: usize| Interval::new(index as f64, index as f64 + 1.0);
    plot.area_of(places(square.column), places(square.row))
}

impl Map<'_> {
    fn squares(&self) -> impl Iterator<Item = Square> {
        let in_row = |row| {
            self.columns
                .clone()
                .map(move |column| Square { column, row })
        };
        self.rows.clone().rev().flat_map(in_row)
    }

    fn shows(&self, square: Square) -> bool {
        self.columns.contains(&square.column) && self.rows.contains(&square.row)
    }

    fn square_width(&self) -> f32 {
        self.plot.area.width() / self.columns.len() as f32
    }

    fn square_height(&self) -> f32 {
        self.plot.area.height() / self.rows.len() as f32
    }

    fn are_squares_separate(&self) -> bool {
        self.square_width().min(self.square_height()) >= LEAST_SEPARATE
    }

    fn ink_at(&self, column: usize, row: usize) -> Ink {
        match self.scale.zip(self.heat.value(column, row).number()) {
            Some((scale, number)) => Ink::Shade(scale.shade(number)),
            None => Ink::Page,
        }
    }

    fn draw_squares(&self, canvas: &mut Canvas<'_>) {
        for square in self.squares() {
            let mut area = area_of(&self.plot, square).rounded();
            area.right -= 1.0;
            area.top += 1.0;
            canvas.fill(area, self.ink_at(square.column, square.row));
        }
    }

    /// Where squares are finer than the medium shows, one is drawn in place of several.
    fn draw_raster(&self, canvas: &mut Canvas<'_>) {
        let finest = match canvas.options.medium {
            Medium::Window => 1.5,
            Medium::Picture => 4.0,
        };
        let sample = |shown: &Range<usize>, pixels: f32| -> Vec<usize> {
            let count = ((pixels / finest) as usize).clamp(1, shown.len());
            let in_middle = |cell: usize| shown.start + (2 * cell + 1) * shown.len() / (2 * count);
            (0..count).map(in_middle).collect()
        };
        let area = self.plot.area;
        let columns = sample(&self.columns, area.width());

        let mut inks = Vec::new();
        for &row in sample(&self.rows, area.height()).iter().rev() {
            inks.extend(columns.iter().map(|&column| self.ink_at(column, row)));
        }
        canvas.marks.push(Mark::Raster(Raster {
            area,
            columns: columns.len(),
            inks,
        }));
    }

    /// Writes the values of all squares, or of none if one does not fit. Tells which it did.
    fn write_values(&self, canvas: &mut Canvas<'_>) -> bool {
        if self.square_height() < LINE {
            return false;
        }
        let labels = self.value_labels(canvas, Digits::Usual);
        let Some(labels) = labels.or_else(|| self.value_labels(canvas, Digits::Few)) else {
            return false;
        };
        // Each lies in its own square, so none needs to be checked against the others.
        canvas.labels.extend(labels);
        true
    }

    fn value_labels(&self, canvas: &Canvas<'_>, digits: Digits) -> Option<Vec<Label>> {
        let air = match digits {
            Digits::Usual => 10.0,
            Digits::Few => 2.0,
        };
        let mut labels = Vec::new();
        for square in self.squares() {
            let value = self.heat.value(square.column, square.row);
            let text = value_text(canvas, self.heat.unit, value, digits);
            let label = canvas.label(&text, Ink::Text);
            if label.area.width() + air > self.square_width() {
                return None;
            }
            if !text.is_empty() {
                labels.push(label.at(Align::Middle, area_of(&self.plot, square).middle()));
            }
        }
        Some(labels)
    }

    fn draw_flags(&self, canvas: &mut Canvas<'_>) {
        /// On a smaller square an outline would hide the shade.
        const LEAST_OUTLINED: f32 = 6.0;

        if self.square_width().min(self.square_height()) < LEAST_OUTLINED {
            return;
        }
        for &square in &self.heat.flagged {
            if self.shows(square) {
                let area = area_of(&self.plot, square).rounded().widened(-1.5);
                let pen = Pen::solid(Ink::Text, 1.2);
                canvas.marks.push(Mark::Outline { area, pen });
            }
        }
    }

    /// A dot on the square of the present inputs, clear of any value that is written in it.
    fn draw_here(&self, canvas: &mut Canvas<'_>, has_values: bool) {
        let Some(here) = self.heat.here.filter(|here| self.shows(*here)) else {
            return;
        };
        let area = area_of(&self.plot, here);
        let at = if has_values {
            Pixel::new(area.left + 3.0, area.top + 3.0)
        } else {
            area.middle()
        };
        canvas.dot(at, 5.0, Ink::Page);
        canvas.dot(at, 3.5, Ink::Text);
    }
}
