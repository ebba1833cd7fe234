//! Sorts the outcomes of a distribution, and of the one drawn over it, into the same columns.

use std::ops::Range;

use super::columns::{Column, tallest};
use crate::chart::bins::Bin;
use crate::chart::spread::Spike;
use crate::chart::{Bars, Interval, Reading, Section, Threshold, Tone, round_step};

/// Outcomes are grouped until each column has this many pixels.
pub(super) const LEAST_PIXELS: f32 = 4.0;
/// Columns of this many pixels have room for their chances, and for values such as "700–749".
const LABELLED_PIXELS: f32 = 58.0;
/// A value that is short of a column's start by this share of the spacing is so only by rounding.
const SLACK: f64 = 1e-3;

#[derive(Clone, Copy)]
pub(super) enum End {
    Low,
    High,
}

/// The columns that are no spikes.
pub(super) struct Rest {
    pub columns: Vec<Column>,
    pub places: Interval,
    pub steps: f64,
}

impl Rest {
    pub(super) fn empty_at(place: f64) -> Self {
        Self {
            columns: Vec::new(),
            places: Interval::new(place, place),
            steps: 1.0,
        }
    }
}

/// A distribution, with the one that is drawn over it.
pub(super) struct Versions<'a> {
    own: &'a Bars,
    other: Option<&'a Bars>,
}

impl<'a> Versions<'a> {
    pub(super) fn of(bars: &'a Bars) -> Self {
        Self {
            own: bars,
            other: bars.overlaid.as_ref().map(|overlaid| &overlaid.bars),
        }
    }

    /// The version whose values the columns follow.
    fn leading(&self) -> &'a Bars {
        match self.other {
            Some(other) if self.own.spread.frame.is_empty() => other,
            _ => self.own,
        }
    }

    pub(super) fn spacing(&self) -> f64 {
        self.leading().spread.spacing
    }

    /// Whether all that reaches the threshold lies in a spike.
    pub(super) fn is_capped(&self) -> bool {
        self.own.threshold.is_some() && self.own.spread.high_spike.is_some()
    }

    /// The values that are worth drawing, apart from spikes.
    pub(super) fn values(&self) -> Option<Interval> {
        // The positions of sections mean nothing in another version.
        let other = self.other.filter(|_| self.own.sections.is_empty());
        let frames = [Some(self.own), other].into_iter().flatten();
        let values = frames.filter_map(frame_values).reduce(Interval::joined)?;
        // A line that is near is worth the room that it takes.
        let near = values.widened(values.length().max(4.0 * self.spacing()) / 2.0);
        match &self.own.threshold {
            Some(line) if !self.is_capped() && near.contains(line.value) => {
                Some(values.including(line.value))
            }
            _ => Some(values),
        }
    }

    /// A value at which a column starts. Columns meet at a threshold or a spike, so that none lies
    /// astride it, and else at round values.
    fn origin(&self) -> f64 {
        let spread = &self.own.spread;
        let spacing = self.spacing();
        let wanted = match (&self.own.threshold, &spread.high_spike, &spread.low_spike) {
            (Some(threshold), _, _) => threshold.value,
            (None, Some(spike), _) => spike.value,
            (None, None, Some(spike)) => spike.value + spacing,
            (None, None, None) => 0.0,
        };
        let Some(frame) = frame_values(self.leading()) else {
            return wanted;
        };
        frame.low + ((wanted - frame.low) / spacing - SLACK).ceil() * spacing
    }

    /// Where the threshold lies among the ordinary columns, if it does.
    pub(super) fn threshold_place(&self) -> Option<f64> {
        let is_among_columns = self.own.threshold.is_some() && !self.is_capped();
        is_among_columns.then(|| self.origin() - self.spacing() / 2.0)
    }

    /// The column for this end, if we have a spike there. It is yet to get its places.
    pub(super) fn spike_column(&self, end: End) -> Option<Column> {
        let own = spike_at(self.own, end)?;
        let tone = match (&self.own.threshold, end) {
            (None, _) => self.own.tone,
            (Some(_), End::Low) => Threshold::SHORT_TONE,
            (Some(_), End::High) => Threshold::REACHED_TONE,
        };
        let other = self
            .other
            .map(|other| other.bin(self.matching_spike(other, end)));
        Some(Column {
            places: Interval::new(own.value, own.value),
            first: own.value,
            last: own.value,
            tone,
            own: Some(self.own.bin(own.outcomes.clone())),
            other,
            is_spike: true,
        })
    }

    /// The outcomes of `other` that belong in our spike's column. A kill is compared with a kill,
    /// even if the HP differ.
    fn matching_spike(&self, other: &Bars, end: End) -> Range<usize> {
        let len = other.len();
        let Some(own) = spike_at(self.own, end) else {
            return match end {
                End::Low => 0..0,
                End::High => len..len,
            };
        };
        let is_at_spike = |outcome: usize| len > 0 && other.position(outcome) == own.value;
        match (end, spike_at(other, end), &other.threshold) {
            (End::High, _, Some(threshold)) => other.outcome_at(threshold.value)..len,
            (_, Some(spike), _) => spike.outcomes.clone(),
            (End::Low, None, _) => 0..usize::from(is_at_spike(0)),
            (End::High, None, None) => len - usize::from(is_at_spike(len.saturating_sub(1)))..len,
        }
    }

    /// The finest columns that fit. Beside a spike they are widened until they are tall enough to
    /// see, or wide enough to carry their chances.
    pub(super) fn rest(
        &self,
        values: Interval,
        pixels: f32,
        spike_height: f64,
        reading: Reading,
    ) -> Rest {
        const VISIBLE_SHARE: f64 = 0.08;
        const FEWEST_COLUMNS: f64 = 3.0;

        let all_steps = values.length() / self.spacing() + 1.0;
        let steps_for = |column_pixels: f32| all_steps * f64::from(column_pixels / pixels);
        let mut steps = round_step(steps_for(LEAST_PIXELS)).max(1.0);
        if !self.own.sections.is_empty() {
            return self.in_sections(values, steps as usize);
        }
        loop {
            let rest = self.in_columns(values, steps);
            let wider = round_step(steps * 1.5);
            let is_worth_widening = tallest(&rest.columns, reading) < VISIBLE_SHARE * spike_height
                && steps < steps_for(LABELLED_PIXELS)
                && all_steps / wider >= FEWEST_COLUMNS;
            if !is_worth_widening {
                return rest;
            }
            steps = wider;
        }
    }

    fn in_columns(&self, values: Interval, steps: f64) -> Rest {
        let spacing = self.spacing();
        let origin = self.origin();
        let width = steps * spacing;
        let index_at = |value: f64| ((value - origin + SLACK * spacing) / width).floor();
        let first_index = index_at(values.low);
        let count = (index_at(values.high) - first_index) as usize + 1;
        let start_of = |column: usize| origin + (first_index + column as f64) * width;

        let other_rest = self.other.map(|other| {
            let start = self.matching_spike(other, End::Low).end;
            start..self.matching_spike(other, End::High).start.max(start)
        });
        let mut columns = Vec::new();
        for column in 0..count {
            let span = Interval::new(start_of(column), start_of(column + 1));
            let mut held = shifted(span, -SLACK * spacing);
            // Among huge values, rounding could leave the least or the greatest out.
            if column == 0 {
                held = held.including(values.low);
            }
            if column + 1 == count {
                held = held.including(values.high.next_up());
            }
            let own = bin_within(self.own, &self.own.spread.rest, held);
            let other = self.other.zip(other_rest.as_ref());
            let other_bin = other.and_then(|(other, rest)| bin_within(other, rest, held));
            let (bars, outcomes) = match (&own, self.other.zip(other_bin.as_ref())) {
                (Some(bin), _) => (self.own, &bin.outcomes),
                (None, Some((other, bin))) => (other, &bin.outcomes),
                (None, None) => continue,
            };
            let first = bars.value(outcomes.start);
            let last = bars.value(outcomes.end - 1);
            // Values that lie on no grid still stand at their own places, while each has a column.
            let start = if steps == 1.0 && first == last {
                first
            } else {
                span.low
            };
            columns.push(Column {
                places: shifted(Interval::new(start, start + width), -spacing / 2.0),
                first,
                last,
                tone: self.tone_of(first_index + column as f64 >= 0.0),
                own,
                other: other_bin,
                is_spike: false,
            });
        }
        let span = Interval::new(start_of(0), start_of(count));
        let taken = columns.iter().map(|column| column.places);
        Rest {
            places: taken.fold(shifted(span, -spacing / 2.0), Interval::joined),
            columns,
            steps,
        }
    }

    fn tone_of(&self, is_past_origin: bool) -> Tone {
        match self.own.threshold {
            None => self.own.tone,
            Some(_) if is_past_origin => Threshold::REACHED_TONE,
            Some(_) => Threshold::SHORT_TONE,
        }
    }

    /// With sections an outcome's position is its index, and no column lies astride two of them.
    fn in_sections(&self, positions: Interval, steps: usize) -> Rest {
        let bars = self.own;
        let shown = positions.low.round() as usize..positions.high.round() as usize + 1;
        let mut columns = Vec::new();
        for section in &bars.sections {
            let end = section.bars.end.min(shown.end);
            for start in (section.bars.start.max(shown.start)..end).step_by(steps) {
                let outcomes = start..(start + steps).min(end);
                let values = [start, outcomes.end - 1].map(|outcome| bars.value(outcome));
                let [first, last] = values;
                columns.push(Column {
                    places: places_of(&outcomes),
                    first,
                    last,
                    tone: section.tone,
                    other: self
                        .other
                        .and_then(|other| same_endings(other, section, values)),
                    own: Some(bars.bin(outcomes)),
                    is_spike: false,
                });
            }
        }
        Rest {
            columns,
            places: places_of(&shown),
            steps: steps as f64,
        }
    }
}

fn spike_at(bars: &Bars, end: End) -> Option<&Spike> {
    match end {
        End::Low => bars.spread.low_spike.as_ref(),
        End::High => bars.spread.high_spike.as_ref(),
    }
}

fn frame_values(bars: &Bars) -> Option<Interval> {
    let frame = &bars.spread.frame;
    let ends = || Interval::new(bars.position(frame.start), bars.position(frame.end - 1));
    (!frame.is_empty()).then(ends)
}

fn shifted(interval: Interval, distance: f64) -> Interval {
    Interval::new(interval.low + distance, interval.high + distance)
}

/// Those of the outcomes whose values are at least `values.low` and below `values.high`, if any.
fn bin_within(bars: &Bars, outcomes: &Range<usize>, values: Interval) -> Option<Bin> {
    let start = bars.outcome_at(values.low).max(outcomes.start);
    let end = bars.outcome_at(values.high).min(outcomes.end);
    (start < end).then(|| bars.bin(start..end))
}

/// The places that outcomes in sections cover.
pub(super) fn places_of(outcomes: &Range<usize>) -> Interval {
    Interval::new(outcomes.start as f64 - 0.5, outcomes.end as f64 - 0.5)
}

/// What another version has in the section of the same title, from one of our values to another.
fn same_endings(other: &Bars, ours: &Section, [first, last]: [f64; 2]) -> Option<Bin> {
    let theirs = other
        .sections
        .iter()
        .find(|theirs| theirs.title == ours.title)?;
    let outcome_at = |value: f64| {
        let steps = ((value - theirs.first) / theirs.step).ceil().max(0.0);
        (theirs.bars.start + steps as usize).min(theirs.bars.end)
    };
    let start = outcome_at(first - ours.step / 2.0);
    let end = outcome_at(last + ours.step / 2.0);
    (start < end).then(|| other.bin(start..end))
}
