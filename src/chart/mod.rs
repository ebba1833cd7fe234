//! Charts and tables as data, for the window and for reports to draw.

mod bars;
mod datum;
mod heat;
mod table;
mod ticks;
mod xy;

pub(crate) use bars::{Bars, Bin, Reading, Section};
pub(crate) use datum::Datum;
pub(crate) use heat::Heat;
pub(crate) use table::{Column, Table};
pub(crate) use ticks::{Tick, round_step};
pub(crate) use xy::{Series, Stroke, Xy};

use crate::text::Message;
use crate::text::number::Unit;

#[derive(Clone, Debug)]
pub(crate) struct Chart {
    pub title: Message,
    pub x: Axis,
    pub y: Axis,
    pub body: Body,
}

#[derive(Clone, Debug)]
pub(crate) enum Body {
    Bars(Bars),
    Xy(Xy),
    Heat(Heat),
}

#[derive(Clone, Debug)]
pub(crate) struct Axis {
    pub title: Message,
    pub unit: Unit,
    /// Only whole numbers are marked.
    pub is_whole: bool,
    pub is_log: bool,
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
    /// Each tone on a white page, as 0xRRGGBB. Blue, orange and grey differ to every common kind of colour blindness.
    pub(crate) const ON_LIGHT: [u32; 6] =
        [0x3973DA, 0xD9822B, 0x8E7F9E, 0x0F8B73, 0xB03A6B, 0x3B3F47];
    pub(crate) fn nth(index: usize) -> Self {
        [
            Self::First,
            Self::Second,
            Self::Third,
            Self::Fourth,
            Self::Fifth,
            Self::Sixth,
        ][index % 6]
    }
}

impl Axis {
    pub(crate) fn new(title: Message, unit: Unit) -> Self {
        Self {
            title,
            unit,
            is_whole: false,
            is_log: false,
        }
    }

    /// Where a value lies along the axis. A log axis has no place for 0 or less.
    pub(crate) fn place(&self, value: f64) -> Option<f64> {
        Some(if self.is_log { value.log10() } else { value }).filter(|place| place.is_finite())
    }

    pub(crate) fn whole(title: Message) -> Self {
        Self {
            is_whole: true,
            ..Self::new(title, Unit::Plain)
        }
    }
}

impl Chart {
    /// Draws another version of the same chart over it, dashed.
    pub(crate) fn overlay(&mut self, other: &Self, name: &Message) {
        match (&mut self.body, &other.body) {
            (Body::Bars(bars), Body::Bars(other)) => bars.overlay(other),
            (Body::Xy(xy), Body::Xy(other)) if xy.categories == other.categories => {
                let lines = other
                    .series
                    .iter()
                    .filter(|series| matches!(series.stroke, Stroke::Line | Stroke::Bars));
                let stroke = |series: &Series| {
                    if series.stroke == Stroke::Bars {
                        Stroke::Points
                    } else {
                        Stroke::Dashed
                    }
                };
                xy.series.extend(lines.map(|series| {
                    Series::new(
                        name.clone(),
                        Tone::Sixth,
                        stroke(series),
                        series.points.clone(),
                    )
                }));
                return;
            }
            _ => return,
        }
        self.title = crate::text::msg!(
            "chart-overlaid",
            title = self.title.clone(),
            name = name.clone()
        );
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
