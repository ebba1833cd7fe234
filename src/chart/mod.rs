//! Charts and tables as data, and the layout of charts, for the window and for reports to paint.

mod axis;
mod bars;
mod bins;
mod bound;
mod colours;
mod datum;
mod estimate;
mod heat;
pub(crate) mod layout;
mod series;
mod spread;
mod table;
mod xy;

pub(crate) use axis::{Axis, Interval, round_step};
pub(crate) use bars::{Bars, Section, Threshold};
pub(crate) use bins::Reading;
pub(crate) use bound::Bound;
pub(crate) use colours::{Colour, Colours, Ink};
pub(crate) use datum::Datum;
pub(crate) use estimate::Estimate;
pub(crate) use heat::{Heat, Square};
pub(crate) use series::{Series, Stroke};
pub(crate) use table::{Column, Table};
pub(crate) use xy::{Bounds, Xy};

use crate::text::{Message, msg};

/// What a chart shows, with nothing said about pixels or colours.
#[derive(Clone, Debug)]
pub(crate) struct Chart {
    pub title: Message,
    pub x: Axis,
    pub y: Axis,
    pub body: Body,
}

/// What is drawn between the axes.
#[derive(Clone, Debug)]
pub(crate) enum Body {
    Bars(Bars),
    Xy(Xy),
    Heat(Heat),
}

impl Chart {
    /// Draws another version of the same chart over it, dashed. A chart of another form is ignored.
    pub(crate) fn overlay(&mut self, other: &Self, name: &Message) {
        match (&mut self.body, &other.body) {
            (Body::Bars(bars), Body::Bars(other)) => {
                bars.overlay(other, name);
                self.title = msg!(
                    "chart-overlaid",
                    title = self.title.clone(),
                    name = name.clone()
                );
            }
            (Body::Xy(xy), Body::Xy(other)) => xy.overlay(other, name),
            _ => {}
        }
    }

    /// The chart for a picture of bars that are read this way. A picture has no switch that shows
    /// the reading, so the y axis names it.
    pub(crate) fn pictured_as(&self, reading: Reading) -> Self {
        let mut chart = self.clone();
        if let Body::Bars(bars) = &mut chart.body
            && reading != Reading::Exactly
        {
            bars.pictured_reading = reading;
            chart.y.title = msg!(
                "labelled",
                label = self.y.title.clone(),
                text = bars.reading_title(reading)
            );
        }
        chart
    }

    /// Whether it is this very chart, or a clone of it. This never reads long data.
    pub(crate) fn is(&self, other: &Self) -> bool {
        let has_same_body = match (&self.body, &other.body) {
            (Body::Bars(bars), Body::Bars(other)) => bars.is(other),
            (Body::Xy(xy), Body::Xy(other)) => xy.is(other),
            (Body::Heat(heat), Body::Heat(other)) => heat.is(other),
            _ => false,
        };
        has_same_body && self.title == other.title && self.x == other.x && self.y == other.y
    }

    /// The numbers behind the chart.
    pub(crate) fn table(&self) -> Table {
        match &self.body {
            Body::Bars(bars) => bars.table(&self.x),
            Body::Xy(xy) => xy.table(&self.x, &self.y),
            Body::Heat(heat) => heat.table(&self.x, &self.y),
        }
    }
}

/// What a colour means; the theme says which colour that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    /// The attacker, or the only series.
    First,
    /// The defender.
    Second,
    Third,
    Fourth,
    Fifth,
    Sixth,
}

impl Tone {
    const ALL: [Self; 6] = [
        Self::First,
        Self::Second,
        Self::Third,
        Self::Fourth,
        Self::Fifth,
        Self::Sixth,
    ];

    /// The tone for the series at `index`. After the last tone they start again.
    pub(crate) fn nth(index: usize) -> Self {
        Self::ALL[index % Self::ALL.len()]
    }
}
