//! The chart of HP over time, which several models draw.

use crate::chart::{Axis, Chart, Series, Xy};
use crate::text::msg;
use crate::text::number::Unit;

pub(super) fn hp_chart(series: Vec<Series>) -> Chart {
    Chart::of_xy(
        msg!("chart-hp-over-time"),
        Axis::new(msg!("output-seconds"), Unit::Plain),
        Axis::new(msg!("label-hp"), Unit::Plain),
        Xy::new(series),
    )
}
