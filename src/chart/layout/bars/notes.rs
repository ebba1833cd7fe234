//! What the small print says about a distribution.

use super::columns::{Column, Grouping, tallest};
use crate::chart::layout::small_print::{Need, Note};
use crate::chart::{Bars, Reading};
use crate::odds::{Chance, Summary, stated};
use crate::text::number::{self, Unit};
use crate::text::{Message, msg};

pub(super) fn of(bars: &Bars, grouping: &Grouping) -> Vec<Note> {
    let mut notes = Vec::new();
    notes.extend(overlaid(bars));
    if bars.summary.mean.is_some() {
        notes.extend(summary(bars.summary));
    }
    notes.extend(bar_width(bars, grouping));
    notes.extend(outside(bars, grouping));
    notes
}

/// Names the dashed version, with its own chance to reach the threshold.
fn overlaid(bars: &Bars) -> Option<Note> {
    let overlaid = bars.overlaid.as_ref()?;
    let mut text = msg!("chart-note-dashed", name = overlaid.name.clone());
    if let Some(threshold) = &overlaid.bars.threshold
        && let Some(chance) = overlaid.bars.chance_to_reach()
    {
        text = msg!(
            "with-aside",
            text = text,
            aside = fate(&threshold.reached, chance)
        );
    }
    let need = Need::Essential;
    Some(Note { text, need })
}

/// Such as "Dies 93.8%".
pub(super) fn fate(name: &Message, chance: Chance) -> Message {
    msg!(
        "chart-named-figure",
        name = name.clone(),
        figure = chance.short()
    )
}

fn summary(summary: Summary) -> [Note; 4] {
    let word = |figure: Option<f64>| figure.map_or_else(|| msg!("never"), brief);
    let note = |text, need| Note { text, need };
    let range = msg!(
        "chart-note-range",
        low = word(summary.p5),
        high = word(summary.p95)
    );
    let mean = msg!("chart-note-mean", value = word(summary.mean));
    let median = msg!("chart-note-median", value = word(summary.median));
    let sd = msg!("chart-note-sd", value = word(summary.sd));
    [
        note(mean, Need::Useful),
        note(median, Need::Detail),
        note(range, Need::Detail),
        note(sd, Need::Detail),
    ]
}

fn brief(figure: f64) -> Message {
    /// From here on a figure is shortened, as 4.84B is.
    const LONG: f64 = 1e6;

    if figure.abs() >= LONG {
        Unit::Plain.short_tick(number::round_to_digits(figure, 4))
    } else {
        Unit::Plain.word(figure)
    }
}

fn bar_width(bars: &Bars, grouping: &Grouping) -> Option<Note> {
    let holds_one_value = |column: &Column| column.first == column.last;
    if grouping.columns.iter().all(holds_one_value) {
        return None;
    }
    // Values that are not 1 apart may each stand for many, so their count would mislead.
    let mut text = if grouping.spacing == 1.0 {
        msg!("chart-bar-width", count = grouping.steps as u64)
    } else {
        let width = brief(grouping.steps * grouping.spacing);
        msg!("chart-bar-span", width = width)
    };
    if bars.sections.is_empty() && has_short_end(grouping) {
        text = msg!("chart-short-end", width = text);
    }
    let need = Need::Useful;
    Some(Note { text, need })
}

/// Whether a bar at an end holds fewer values than the others, and is tall enough for that to look
/// like a dip.
fn has_short_end(grouping: &Grouping) -> bool {
    const VISIBLE_SHARE: f64 = 0.05;

    let least_height = VISIBLE_SHARE * tallest(&grouping.columns, Reading::Exactly);
    let is_short = |column: &Column| {
        let steps = (column.last - column.first) / grouping.spacing + 1.0;
        steps.round() < grouping.steps && column.height(Reading::Exactly) >= least_height
    };
    let mut ordinary = grouping.columns.iter().filter(|column| !column.is_spike);
    ordinary.next().is_some_and(is_short) || ordinary.next_back().is_some_and(is_short)
}

/// The chance of an outcome that has no bar.
fn outside(bars: &Bars, grouping: &Grouping) -> Option<Note> {
    let mass_of = |outcomes| bars.bin(outcomes).chance(Reading::Exactly).yes();
    let mut inside = 0.0;
    let mut outside = 0.0;
    let mut next = 0;
    for column in &grouping.columns {
        let Some(bin) = &column.own else {
            continue;
        };
        if next < bin.outcomes.start {
            outside += mass_of(next..bin.outcomes.start);
        }
        inside += bin.chance(Reading::Exactly).yes();
        next = bin.outcomes.end;
    }
    outside += bars.bin(next..next).chance(Reading::AtLeast).yes();

    let chance = Chance::from_weights(outside, inside);
    let need = match outside {
        ..1e-4 => Need::Trifle,
        ..5e-3 => Need::Detail,
        _ => Need::Essential,
    };
    let text = msg!("chart-outside", chance = chance.short());
    (stated(outside) > 0.0).then_some(Note { text, need })
}
