//! Shares a plot's width among a distribution's spikes and the rest of it.
//!
//! A spike's column is a wide one past the end of the others, like a histogram's "more" bin. All
//! columns share one scale of chances.

use super::binning::{End, LEAST_PIXELS, Rest, Versions};
use crate::chart::bins::Bin;
use crate::chart::{Bars, Interval, Reading, Tone};

/// A bar, with that of the overlaid version. Either may have no outcome here.
pub(in crate::chart::layout) struct Column {
    pub places: Interval,
    /// The values of its first and last outcomes.
    pub first: f64,
    pub last: f64,
    pub tone: Tone,
    pub own: Option<Bin>,
    pub other: Option<Bin>,
    pub is_spike: bool,
}

impl Column {
    /// The height of the taller of its bars.
    pub(super) fn height(&self, reading: Reading) -> f64 {
        let bins = self.own.iter().chain(&self.other);
        bins.map(|bin| bin.chance(reading).yes())
            .fold(0.0, f64::max)
    }
}

pub(super) fn tallest(columns: &[Column], reading: Reading) -> f64 {
    let heights = columns.iter().map(|column| column.height(reading));
    heights.fold(0.0, f64::max)
}

/// The room that the columns have.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub pixels: f32,
    /// The least that a spike takes of them.
    pub spike_pixels: f32,
    pub zoom: Option<Interval>,
    pub reading: Reading,
}

/// The columns from left to right, and how they were made.
pub(super) struct Grouping {
    pub columns: Vec<Column>,
    /// The places that the plot shows.
    pub places: Interval,
    /// About those that it shows with no zoom.
    pub whole: Interval,
    /// The values in view, apart from spikes.
    pub values: Option<Interval>,
    /// How many steps of the distribution's spacing a column takes.
    pub steps: f64,
    pub spacing: f64,
    /// The place between the outcomes that fall short of the threshold and those that reach it.
    pub threshold: Option<f64>,
}

/// `None` where there is no outcome to draw.
pub(super) fn group(bars: &Bars, room: Room) -> Option<Grouping> {
    let versions = Versions::of(bars);
    let spacing = versions.spacing();
    let all_values = versions.values();
    let mut low = versions.spike_column(End::Low);
    let mut high = versions.spike_column(End::High);

    let spike_values = low.iter().chain(&high).map(|spike| spike.places);
    let extent = all_values.or(spike_values.reduce(Interval::joined))?;
    let extent = extent.widened(spacing / 2.0);
    let whole = with_room_for_spikes(extent, low.is_some(), high.is_some());

    let mut values = all_values;
    if let Some(zoom) = room.zoom.and_then(|zoom| zoom.shared_with(whole)) {
        // A drag that only just passes the last ordinary column is not meant to take in the spike.
        let meant = zoom.widened(-zoom.length() * 0.05);
        low = low.filter(|_| meant.low < extent.low);
        high = high.filter(|_| meant.high > extent.high);
        let is_in_zoom = zoom.shared_with(extent).is_some();
        values = values
            .filter(|_| is_in_zoom)
            .map(|all| nearest_part(all, zoom));
    }

    let spikes: Vec<&Column> = low.iter().chain(&high).collect();
    let pixels = (room.pixels - spikes.len() as f32 * room.spike_pixels).max(LEAST_PIXELS);
    let heights = spikes.iter().map(|spike| spike.height(room.reading));
    let spike_height = heights.fold(0.0, f64::max);
    let rest = match values {
        Some(values) => versions.rest(values, pixels, spike_height, room.reading),
        None => Rest::empty_at(extent.middle()),
    };

    let column_width = rest.steps * spacing;
    let places_per_pixel = rest.places.length() / f64::from(pixels);
    let spike_width = (f64::from(room.spike_pixels) * places_per_pixel).max(column_width);
    let mut places = rest.places;
    let mut columns = rest.columns;
    let mut threshold = versions.threshold_place();
    if let Some(mut spike) = low {
        spike.places = Interval::new(places.low - spike_width, places.low);
        places = places.joined(spike.places);
        columns.insert(0, spike);
    }
    if let Some(mut spike) = high {
        if versions.is_capped() {
            threshold = Some(places.high);
        }
        spike.places = Interval::new(places.high, places.high + spike_width);
        places = places.joined(spike.places);
        columns.push(spike);
    }

    // A plot of fewer than four columns is padded, or a lone bar would fill it.
    let padding = (4.0 * column_width - places.length()).max(0.0) / 2.0;
    let places = places.widened(padding);
    Some(Grouping {
        columns,
        places,
        whole,
        values,
        steps: rest.steps,
        spacing,
        threshold: threshold.filter(|place| places.contains(*place)),
    })
}

/// The part of `all` that is in the zoom, or else its nearest end.
fn nearest_part(all: Interval, zoom: Interval) -> Interval {
    let nearest = |place: f64| place.clamp(all.low, all.high);
    Interval::new(nearest(zoom.low), nearest(zoom.high))
}

fn with_room_for_spikes(mut extent: Interval, has_low: bool, has_high: bool) -> Interval {
    let room = extent.length() * 0.25;
    if has_low {
        extent.low -= room;
    }
    if has_high {
        extent.high += room;
    }
    extent
}
