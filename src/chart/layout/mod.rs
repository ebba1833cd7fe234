//! Lays a chart out as plain marks and labels, which the window and the SVG only have to paint.
//!
//! A *place* lies along an axis of the chart. A *pixel* is counted from the drawing's top left.

mod bars;
mod canvas;
mod frame;
mod geometry;
mod heat;
mod legend;
mod lettering;
mod marks;
mod names;
mod pointing;
mod small_print;
mod targets;
#[cfg(test)]
mod tests;
mod ticks;
mod xy;
mod zoom;

pub(crate) use geometry::{Area, Pixel, Size};
pub(crate) use lettering::{Font, LetterWidth, estimated_width};
pub(crate) use marks::{Align, Label, Mark, Pen, Raster, Rib};

use self::canvas::Canvas;
use self::geometry::Plot;
use self::pointing::Contents;
use super::{Body, Bounds, Chart, Reading};
use crate::text::Language;

/// All that a chart's layout depends on, but for the widths of letters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Options {
    pub size: Size,
    pub language: Language,
    pub reading: Reading,
    /// The places to show, if not all.
    pub zoom: Option<Bounds>,
    pub medium: Medium,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medium {
    /// It has the chart's title in a header of its own.
    Window,
    /// It needs the title, and a coarser heat map keeps its file small.
    Picture,
}

/// A chart that has been laid out. No label overlaps another, or leaves the size asked for.
pub(crate) struct Drawing {
    /// In the order of painting.
    pub marks: Vec<Mark>,
    /// They are painted over the marks.
    pub labels: Vec<Label>,
    /// The room that is kept for the button that resets a zoom, while there is one.
    pub reset_button: Option<Area>,
    /// `None` where there is nothing to draw.
    plotted: Option<Plotted>,
}

/// What is needed to point at a drawing's data, and to zoom.
struct Plotted {
    plot: Plot,
    /// The places that show with no zoom.
    whole: Bounds,
    contents: Contents,
}

pub(crate) fn lay_out(chart: &Chart, options: Options, letter_width: LetterWidth<'_>) -> Drawing {
    let mut canvas = Canvas::new(options, letter_width);
    if options.medium == Medium::Picture {
        frame::title(&mut canvas, &chart.title);
    }
    let reset_button = options.zoom.map(|_| zoom::keep_room_for_reset(&mut canvas));
    let plotted = match &chart.body {
        Body::Bars(bars) => bars::draw(&mut canvas, chart, bars),
        Body::Xy(xy) => xy::draw(&mut canvas, chart, xy),
        Body::Heat(heat) => heat::draw(&mut canvas, chart, heat),
    };
    Drawing {
        marks: canvas.marks,
        labels: canvas.labels,
        reset_button,
        plotted,
    }
}
