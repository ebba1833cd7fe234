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
    pub(crate) fn nth(index: usize) -> Self {
        [Self::First, Self::Second, Self::Third, Self::Fourth, Self::Fifth, Self::Sixth][index % 6]
    }
}

impl Axis {
    pub(crate) fn new(title: Message, unit: Unit) -> Self {
        Self { title, unit, is_whole: false, is_log: false }
    }

    /// Where a value lies along the axis. A log axis has no place for 0 or less.
    pub(crate) fn place(&self, value: f64) -> Option<f64> {
        Some(if self.is_log { value.log10() } else { value }).filter(|place| place.is_finite())
    }

    pub(crate) fn whole(title: Message) -> Self {
        Self { is_whole: true, ..Self::new(title, Unit::Plain) }
    }
}

impl Chart {
    /// The numbers behind the chart.
    pub(crate) fn table(&self) -> Table {
        match &self.body {
            Body::Bars(bars) => bars.table(&self.x),
            Body::Xy(xy) => xy.table(&self.x, &self.y),
            Body::Heat(heat) => heat.table(&self.x, &self.y),
        }
    }
}
