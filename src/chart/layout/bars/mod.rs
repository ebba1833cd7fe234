//! Lays out a distribution as bars.

mod axis;
mod binning;
mod columns;
mod notes;
mod summary;
mod threshold;

pub(super) use columns::Column;

use self::columns::{Grouping, Room};
use super::canvas::Canvas;
use super::frame::{self, Frame};
use super::geometry::Plot;
use super::lettering::LINE;
use super::pointing::Contents;
use super::{Align, Area, Label, Mark, Pen, Pixel, Plotted, small_print, ticks};
use crate::chart::bins::Bin;
use crate::chart::{Bars, Bounds, Chart, Ink, Interval, Reading};
use crate::text::msg;

pub(super) fn draw(canvas: &mut Canvas<'_>, chart: &Chart, bars: &Bars) -> Option<Plotted> {
    let reading = canvas.options.reading;
    let pixels = Frame::likely_width(canvas);
    let room = Room {
        pixels,
        spike_pixels: spike_pixels(canvas, bars, pixels),
        zoom: canvas.options.zoom.map(|zoom| zoom.x),
        reading,
    };
    let Some(grouping) = columns::group(bars, room) else {
        canvas.placeholder(&msg!("chart-never"));
        return None;
    };

    small_print::write(canvas, &notes::of(bars, &grouping));
    let threshold_rows = threshold::take_rows(canvas, bars, &grouping);
    let summary_rows = summary::take_rows(canvas, bars);
    let plot = draw_frame(canvas, chart, bars, &grouping);

    let bar_plot = BarPlot {
        plot: &plot,
        grouping: &grouping,
        reading,
    };
    bar_plot.draw_bars(canvas);
    bar_plot.draw_overlaid(canvas);
    if let Some(rows) = threshold_rows {
        threshold::draw(canvas, &plot, bars, &grouping, rows);
    }
    if let Some(rows) = summary_rows {
        summary::draw(canvas, &plot, bars.summary, rows);
    }
    axis::write(canvas, &plot, &chart.x, bars, &grouping);
    bar_plot.write_chances(canvas, bars);

    Some(Plotted {
        plot,
        whole: Bounds {
            x: grouping.whole,
            y: Interval::CHANCES,
        },
        contents: Contents::Columns(grouping.columns),
    })
}

/// Enough for a spike's labels, unless that would crowd out the rest.
fn spike_pixels(canvas: &Canvas<'_>, bars: &Bars, pixels: f32) -> f32 {
    let for_labels = threshold::label_width(canvas, bars).max(40.0) + 8.0;
    for_labels.max(pixels * 0.12).min(pixels * 0.33)
}

fn draw_frame(canvas: &mut Canvas<'_>, chart: &Chart, bars: &Bars, grouping: &Grouping) -> Plot {
    let frame = Frame::new(canvas, chart, axis::height(canvas, bars, grouping));
    let tallest = columns::tallest(&grouping.columns, canvas.options.reading).max(1e-12);
    // The tallest bar's chance is written over it, partly in the plot's own margin.
    let height = frame.height();
    let headroom = (LINE / 2.0 + 3.0).min(height / 2.0);
    let top = tallest * f64::from(height / (height - headroom));

    let possible = Interval::new(0.0, top.min(1.0));
    let y_ticks = ticks::up(
        canvas,
        &chart.y,
        possible,
        height * (possible.high / top) as f32,
    );
    let bounds = Bounds {
        x: grouping.places,
        y: Interval::new(0.0, top),
    };
    let plot = frame.into_plot(canvas, bounds, &y_ticks);
    frame::grid(canvas, &plot, &y_ticks);
    plot
}

/// Columns on their plot.
struct BarPlot<'a> {
    plot: &'a Plot,
    grouping: &'a Grouping,
    reading: Reading,
}

impl BarPlot<'_> {
    /// Bars of at least this many pixels are seen one by one, and not as a shape.
    const SEPARATE_PIXELS: f32 = 12.0;

    fn room_of(&self, column: &Column) -> Area {
        self.plot
            .area_of(column.places, self.plot.bounds.y)
            .rounded()
    }

    /// A spike that does not dominate is about as narrow as the other bars, or its width would make
    /// it look likelier than it is.
    fn places_of_bar(&self, column: &Column) -> Interval {
        const LEAST_PIXELS: f32 = 16.0;

        let places = column.places;
        let Grouping {
            columns,
            steps,
            spacing,
            ..
        } = self.grouping;
        let reading = Reading::Exactly;
        if !column.is_spike || column.height(reading) >= columns::tallest(columns, reading) / 2.0 {
            return places;
        }
        let least_share = LEAST_PIXELS / self.plot.area.width();
        let width = (steps * spacing).max(self.plot.bounds.x.length() * f64::from(least_share));
        places.widened(-(places.length() - width).max(0.0) / 2.0)
    }

    fn bar(&self, column: &Column, bin: &Bin) -> Area {
        let places = self.places_of_bar(column);
        let room = self.plot.area_of(places, self.plot.bounds.y).rounded();
        // Equal gaps look even, which those of rounded widths would not.
        let width = self.plot.x_of(places.high) - self.plot.x_of(places.low);
        let gap = (width * 0.16).floor().max(1.0);
        let left = room.left + (gap / 2.0).floor();

        let chance = bin.chance(self.reading).yes();
        let mut top = self.plot.y_of(chance).round();
        // What can happen must not look like what cannot.
        if chance > 0.0 && width >= Self::SEPARATE_PIXELS {
            top = top.min(room.bottom - 1.0);
        }
        Area {
            left,
            top,
            right: left + (room.width() - gap).max(1.0),
            bottom: room.bottom,
        }
    }

    fn draw_bars(&self, canvas: &mut Canvas<'_>) {
        for column in &self.grouping.columns {
            if let Some(bin) = &column.own {
                let area = self.bar(column, bin);
                if area.height() > 0.0 {
                    canvas.fill(area, Ink::Tone(column.tone));
                }
            }
        }
    }

    /// A dashed line around each wide bar of the overlaid version, or along the tops of thin ones.
    fn draw_overlaid(&self, canvas: &mut Canvas<'_>) {
        let mut lines: Vec<Vec<Pixel>> = Vec::new();
        for column in &self.grouping.columns {
            let Some(bin) = &column.other else {
                continue;
            };
            let room = self.room_of(column);
            let bar = self.bar(column, bin);
            if room.width() >= Self::SEPARATE_PIXELS {
                lines.push(vec![
                    Pixel::new(bar.left, bar.bottom),
                    Pixel::new(bar.left, bar.top),
                    Pixel::new(bar.right, bar.top),
                    Pixel::new(bar.right, bar.bottom),
                ]);
                continue;
            }
            let top = [room.left, room.right].map(|x| Pixel::new(x, bar.top));
            let ends_here = |line: &[Pixel]| line.last().is_some_and(|last| last.x == room.left);
            match lines.last_mut() {
                Some(line) if ends_here(line) => line.extend(top),
                _ => lines.push(top.into()),
            }
        }

        let pen = Pen::dashed(Ink::Text, 1.2);
        for mut points in lines {
            points.dedup();
            canvas.marks.push(Mark::Line { points, pen });
        }
    }

    /// Writes its chance over each spike, and over the other bars if all have room.
    fn write_chances(&self, canvas: &mut Canvas<'_>, bars: &Bars) {
        let mut labels = Vec::new();
        let mut do_all_fit = true;
        for column in &self.grouping.columns {
            if column.is_spike {
                let label = self.chance_label(canvas, column);
                if let Some(label) = label.filter(|label| !self.repeats_fate(bars, column, label)) {
                    canvas.write(label.nudged_into(canvas.whole()));
                }
            } else if do_all_fit && let Some(label) = self.chance_label(canvas, column) {
                do_all_fit = label.area.width() + 4.0 <= self.room_of(column).width();
                labels.push(label);
            }
        }
        if do_all_fit {
            for label in labels {
                canvas.write(label);
            }
        }
    }

    /// Whether a spike's label would stand just under the same chance, written with its fate.
    fn repeats_fate(&self, bars: &Bars, spike: &Column, label: &Label) -> bool {
        let is_fate = bars
            .threshold
            .as_ref()
            .is_some_and(|line| line.value == spike.first);
        is_fate && self.reading != Reading::AtMost && label.area.top < self.plot.area.top + LINE
    }

    fn chance_label(&self, canvas: &Canvas<'_>, column: &Column) -> Option<Label> {
        const ROOM: f32 = LINE + 2.0;

        let own = column.own.as_ref()?;
        let bar = self.bar(column, own);
        // It goes over an outline that would run through it.
        let outline = column
            .other
            .as_ref()
            .map(|other| self.bar(column, other).top);
        let in_the_way = outline.filter(|top| (bar.top - ROOM..bar.top).contains(top));
        let middle = Pixel::new(bar.middle().x, in_the_way.unwrap_or(bar.top) - ROOM / 2.0);
        let label = canvas.label(&own.chance(self.reading).short(), Ink::Text);
        Some(label.at(Align::Middle, middle))
    }
}
