//! What lies under the pointer, and what is told about it.

use super::bars::Column;
use super::geometry::Plot;
use super::{Area, Drawing, Mark, Pen, Pixel, heat};
use crate::chart::{Bars, Body, Chart, Datum, Heat, Ink, Reading, Square, Stroke, Xy};
use crate::text::{Message, msg};

/// What there is to point at in a plot.
pub(super) enum Contents {
    Columns(Vec<Column>),
    Points(Vec<Spot>),
    Squares,
}

/// A point of a series, where it is drawn.
pub(super) struct Spot {
    pub series: usize,
    pub point: usize,
    pub at: Pixel,
}

/// A mark on what is pointed at, and the lines of its tooltip.
pub(crate) struct Hint {
    pub mark: Mark,
    pub lines: Vec<Message>,
}

impl Drawing {
    /// What lies between the axes, unless there is nothing to draw.
    pub(crate) fn plot_area(&self) -> Option<Area> {
        Some(self.plotted.as_ref()?.plot.area)
    }

    /// `chart` is the one that was laid out.
    pub(crate) fn hint(&self, chart: &Chart, pointer: Pixel) -> Option<Hint> {
        let plotted = self.plotted.as_ref()?;
        let plot = self.plot_under(pointer)?;
        match (&plotted.contents, &chart.body) {
            (Contents::Columns(columns), Body::Bars(bars)) => {
                let place = plot.place_at_x(pointer.x);
                let distance = |column: &&Column| (column.places.middle() - place).abs();
                let under = columns.iter().find(|column| column.places.contains(place));
                let nearest = || {
                    columns
                        .iter()
                        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
                };
                Some(column_hint(plot, chart, bars, under.or_else(nearest)?))
            }
            (Contents::Points(spots), Body::Xy(xy)) => {
                let distance = |spot: &&Spot| distance(xy, spot, pointer);
                let nearest = spots
                    .iter()
                    .min_by(|a, b| distance(a).total_cmp(&distance(b)));
                Some(point_hint(chart, xy, nearest?))
            }
            (Contents::Squares, Body::Heat(heat)) => {
                Some(square_hint(plot, chart, heat, self.square_at(pointer)?))
            }
            _ => None,
        }
    }

    /// The place along the x axis of a chart of series.
    pub(crate) fn x_at(&self, pointer: Pixel) -> Option<f64> {
        let has_points = matches!(self.plotted.as_ref()?.contents, Contents::Points(_));
        has_points.then_some(self.plot_under(pointer)?.place_at_x(pointer.x))
    }

    pub(crate) fn square_at(&self, pointer: Pixel) -> Option<Square> {
        let has_squares = matches!(self.plotted.as_ref()?.contents, Contents::Squares);
        let plot = self.plot_under(pointer)?;
        // The far edge belongs to the last square.
        let column = plot.place_at_x(pointer.x).min(plot.bounds.x.high - 0.5) as usize;
        let row = plot.place_at_y(pointer.y).min(plot.bounds.y.high - 0.5) as usize;
        has_squares.then_some(Square { column, row })
    }

    fn plot_under(&self, pointer: Pixel) -> Option<&Plot> {
        let plot = &self.plotted.as_ref()?.plot;
        plot.area.contains(pointer).then_some(plot)
    }
}

/// A line of a tooltip, such as "Attack: 3".
fn labelled(label: &Message, text: Message) -> Message {
    msg!("labelled", label = label.clone(), text = text)
}

fn column_hint(plot: &Plot, chart: &Chart, bars: &Bars, column: &Column) -> Hint {
    let mut lines = Vec::new();
    if let Some(own) = &column.own
        && let Some(section) = bars.section(own.outcomes.start)
    {
        lines.push(section.title.clone());
    }
    let values = if column.first == column.last {
        column.first.into()
    } else {
        msg!("range", least = column.first, most = column.last)
    };
    lines.push(labelled(&chart.x.title, values));

    if let Some(own) = &column.own {
        for reading in Reading::ALL {
            let chance = own.chance(reading).precise();
            lines.push(labelled(&bars.reading_title(reading), chance));
        }
    }
    if let Some(overlaid) = &bars.overlaid
        && let Some(other) = &column.other
    {
        for reading in Reading::ALL {
            let title = bars.reading_title(reading);
            let title = msg!("with-aside", text = title, aside = overlaid.name.clone());
            lines.push(labelled(&title, other.chance(reading).precise()));
        }
    }

    let area = plot.area_of(column.places, plot.bounds.y);
    let ink = Ink::Highlight;
    let mark = Mark::Fill { area, ink };
    Hint { mark, lines }
}

/// Along a line the height counts for little, so that the point under the pointer is nearest.
fn distance(xy: &Xy, spot: &Spot, pointer: Pixel) -> f32 {
    let is_scattered = matches!(
        xy.series[spot.series].stroke,
        Stroke::Points | Stroke::Rings
    );
    let weight_of_height = if is_scattered { 1.0 } else { 0.1 };
    (spot.at.x - pointer.x).abs() + (spot.at.y - pointer.y).abs() * weight_of_height
}

fn point_hint(chart: &Chart, xy: &Xy, spot: &Spot) -> Hint {
    let series = &xy.series[spot.series];
    let (x, y) = &series.points[spot.point];
    let x = match xy.category(*x) {
        Some(name) => Message::from(name),
        None => Datum::from(*x).precise(chart.x.unit),
    };
    let mut lines = Vec::from_iter(series.labels.get(spot.point).map(Message::from));
    lines.push(labelled(&chart.x.title, x));
    lines.push(labelled(&series.name, y.precise(chart.y.unit)));

    let mark = Mark::Ring {
        at: spot.at,
        radius: 5.0,
        pen: Pen::solid(Ink::Tone(series.tone), 1.5),
    };
    Hint { mark, lines }
}

fn square_hint(plot: &Plot, chart: &Chart, heat: &Heat, square: Square) -> Hint {
    let Square { column, row } = square;
    let lines = vec![
        labelled(&chart.y.title, heat.ys[row].precise(chart.y.unit)),
        labelled(&chart.x.title, heat.xs[column].precise(chart.x.unit)),
        labelled(&heat.title, heat.value(column, row).precise(heat.unit)),
    ];
    let mark = Mark::Outline {
        area: heat::area_of(plot, square),
        pen: Pen::solid(Ink::Text, 1.0),
    };
    Hint { mark, lines }
}
