//! What every chart's picture is drawn with: the plot's frame and axes, texts and rectangles.
//!
//! A *place* lies along an axis of the chart. A *pixel* is counted from the picture's top left.

use std::fmt::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::chart::{Bounds, Chart, Interval, TickMark, Tone};
use crate::report::markup::escaped;
use crate::text::{Language, Message};

/// The edges of the plot, in pixels.
const LEFT: f64 = 92.0;
pub(super) const TOP: f64 = 52.0;
const RIGHT: f64 = 624.0;
pub(super) const BOTTOM: f64 = 300.0;

/// The baseline of the legend, between the title and the plot.
pub(super) const LEGEND_Y: f64 = 38.0;
/// Where the title starts.
pub(super) const MARGIN: f64 = 8.0;

pub(super) const INK: &str = "#1f2329";
pub(super) const WEAK_INK: &str = "#656c7a";
const GRID_LINE: &str = "#e7e9ee";

pub(super) const OPAQUE: f64 = 1.0;

/// The bounds of a chart that has nothing to show.
pub(super) const EMPTY_BOUNDS: Bounds = Bounds {
    x: Interval::new(0.0, 1.0),
    y: Interval::new(0.0, 1.0),
};

pub(super) fn colour(tone: Tone) -> String {
    format!("#{:06x}", Tone::ON_LIGHT[tone as usize])
}

/// A picture that is being drawn.
pub(super) struct Canvas<'a> {
    pub chart: &'a Chart,
    /// The places at the edges of the plot.
    bounds: Bounds,
    language: Language,
    markup: String,
}

#[derive(Clone, Copy)]
pub(super) struct Pixel {
    pub x: f64,
    pub y: f64,
}

impl Pixel {
    pub(super) fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub(super) fn up(self, pixels: f64) -> Self {
        Self::new(self.x, self.y - pixels)
    }

    /// Where the baseline goes for a text that is to be level with this pixel.
    pub(super) fn baseline(self) -> Self {
        Self::new(self.x, self.y + 4.0)
    }
}

/// The part of a text that lies at its pixel.
#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

impl Anchor {
    fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Middle => "middle",
            Self::End => "end",
        }
    }
}

impl<'a> Canvas<'a> {
    pub(super) fn new(chart: &'a Chart, bounds: Bounds, language: Language) -> Self {
        Self {
            chart,
            bounds,
            language,
            markup: String::new(),
        }
    }

    pub(super) fn into_markup(self) -> String {
        self.markup
    }

    pub(super) fn say(&self, message: &Message) -> String {
        self.language.say(message)
    }

    /// The pixel at a place on each axis. A place outside the bounds lies on the plot's edge.
    pub(super) fn pixel(&self, x: f64, y: f64) -> Pixel {
        Pixel::new(self.pixel_x(x), self.pixel_y(y))
    }

    pub(super) fn pixel_x(&self, place: f64) -> f64 {
        LEFT + share_along(self.bounds.x, place) * (RIGHT - LEFT)
    }

    fn pixel_y(&self, place: f64) -> f64 {
        BOTTOM - share_along(self.bounds.y, place) * (BOTTOM - TOP)
    }

    pub(super) fn add(&mut self, markup: fmt::Arguments<'_>) {
        // Writing to a string cannot fail.
        let _ = self.markup.write_fmt(markup);
    }

    pub(super) fn text(&mut self, at: Pixel, anchor: Anchor, fill: &str, text: &str) {
        let Pixel { x, y } = at;
        let anchor = anchor.name();
        let text = escaped(text);
        self.add(format_args!(
            r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}" fill="{fill}">{text}</text>"#
        ));
    }

    /// A rectangle over these places. The ends of each interval may be in either order.
    pub(super) fn rectangle(&mut self, xs: Interval, ys: Interval, fill: &str, opacity: f64) {
        let corner = self.pixel(xs.low, ys.low);
        let opposite = self.pixel(xs.high, ys.high);
        let x = corner.x.min(opposite.x);
        let y = corner.y.min(opposite.y);
        let width = (opposite.x - corner.x).abs();
        let height = (opposite.y - corner.y).abs();
        self.add(format_args!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.2}" height="{height:.2}" "#
        ));
        self.add(format_args!(r#"fill="{fill}" opacity="{opacity:.2}"/>"#));
    }

    /// An outline around these places.
    pub(super) fn outline(&mut self, xs: Interval, ys: Interval, stroke: &str) {
        let Pixel { x: left, y: top } = self.pixel(xs.low, ys.high);
        let Pixel {
            x: right,
            y: bottom,
        } = self.pixel(xs.high, ys.low);
        let path = format!("M{left:.1} {top:.1}H{right:.1}V{bottom:.1}H{left:.1}Z");
        self.add(format_args!(
            r#"<path d="{path}" fill="none" stroke="{stroke}" stroke-width="1.5"/>"#
        ));
    }

    pub(super) fn dot(&mut self, at: Pixel, radius: f64, fill: &str) {
        let Pixel { x, y } = at;
        self.add(format_args!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" fill="{fill}"/>"#
        ));
    }

    /// Ticks at round values of the x axis.
    pub(super) fn round_x_ticks(&self) -> Vec<TickMark> {
        const AXIS_LENGTH: f32 = 530.0;
        const LEAST_GAP: f32 = 70.0;
        self.chart.x.ticks_in(self.bounds.x, AXIS_LENGTH, LEAST_GAP)
    }

    /// Ticks at round values of the y axis.
    pub(super) fn round_y_ticks(&self) -> Vec<TickMark> {
        self.round_y_ticks_in(self.bounds.y)
    }

    pub(super) fn round_y_ticks_in(&self, places: Interval) -> Vec<TickMark> {
        const AXIS_LENGTH: f32 = 250.0;
        const LEAST_GAP: f32 = 40.0;
        self.chart.y.ticks_in(places, AXIS_LENGTH, LEAST_GAP)
    }

    /// Draws the titles, the grid lines and the ticks' labels.
    pub(super) fn axes(&mut self, x_ticks: &[TickMark], y_ticks: &[TickMark]) {
        self.titles();
        self.y_ticks(y_ticks);
        self.x_ticks(x_ticks);
    }

    fn titles(&mut self) {
        let title = self.say(&self.chart.title);
        self.text(Pixel::new(MARGIN, 18.0), Anchor::Start, INK, &title);

        let x_title = self.say(&self.chart.x.title);
        let under_plot = Pixel::new(f64::midpoint(LEFT, RIGHT), 352.0);
        self.text(under_plot, Anchor::Middle, WEAK_INK, &x_title);

        let y_title = escaped(&self.say(&self.chart.y.title));
        let upright = r#"transform="translate(16 176) rotate(-90)""#;
        self.add(format_args!(
            r#"<text {upright} text-anchor="middle" fill="{WEAK_INK}">{y_title}</text>"#
        ));
    }

    fn y_ticks(&mut self, ticks: &[TickMark]) {
        /// What fits between the axis's title and the plot.
        const MOST_LETTERS: usize = 11;

        for tick in ticks {
            let y = self.pixel_y(tick.place);
            self.add(format_args!(
                r#"<path d="M{LEFT} {y:.1}H{RIGHT}" stroke="{GRID_LINE}"/>"#
            ));

            let label: String = tick.label.chars().take(MOST_LETTERS).collect();
            let beside_plot = Pixel::new(LEFT - 6.0, y).baseline();
            self.text(beside_plot, Anchor::End, WEAK_INK, &label);
        }
    }

    /// A label that would run into the one before it is left out.
    fn x_ticks(&mut self, ticks: &[TickMark]) {
        const HALF_LETTER_WIDTH: f64 = 3.4;
        const LEAST_GAP: f64 = 6.0;

        let mut free_from = 0.0;
        for tick in ticks {
            let x = self.pixel_x(tick.place);
            let half_width = HALF_LETTER_WIDTH * tick.label.width() as f64;
            if x - half_width > free_from {
                let under_plot = Pixel::new(x, BOTTOM + 16.0);
                self.text(under_plot, Anchor::Middle, WEAK_INK, &tick.label);
                free_from = x + half_width + LEAST_GAP;
            }
        }
    }
}

/// How far along the interval a place lies, from 0 to 1.
fn share_along(interval: Interval, place: f64) -> f64 {
    ((place - interval.low) / interval.length()).clamp(0.0, 1.0)
}
