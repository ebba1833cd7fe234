//! Writes a chart's drawing as SVG elements.

use crate::chart::layout::{Align, Area, Drawing, Font, Label, Mark, Pen, Pixel, Raster, Rib};
use crate::chart::{Colour, Colours, Ink};
use crate::report::markup::escaped;

pub(super) fn markup(drawing: &Drawing) -> String {
    let marks = drawing.marks.iter().map(mark);
    marks.chain(drawing.labels.iter().map(label)).collect()
}

fn mark(mark: &Mark) -> String {
    match mark {
        Mark::Fill { area, ink } => rectangle(*area, &fill(*ink)),
        Mark::Outline { area, pen } => rectangle(*area, &stroke(*pen)),
        Mark::Rule { from, to, pen } => {
            format!(r#"<path d="M{}" {}/>"#, listed([*from, *to]), stroke(*pen))
        }
        Mark::Line { points, pen } => {
            let points = listed(points.iter().copied());
            format!(r#"<polyline points="{points}" {}/>"#, stroke(*pen))
        }
        Mark::Ribbon { ribs, ink } => {
            let tops = ribs.iter().map(|&Rib { x, top, .. }| Pixel::new(x, top));
            let bottoms = ribs
                .iter()
                .map(|&Rib { x, bottom, .. }| Pixel::new(x, bottom));
            let points = listed(tops.chain(bottoms.rev()));
            format!(r#"<polygon points="{points}" {}/>"#, fill(*ink))
        }
        Mark::Dot { at, radius, ink } => circle(*at, *radius, &fill(*ink)),
        Mark::Ring { at, radius, pen } => circle(*at, *radius, &stroke(*pen)),
        Mark::Raster(cells) => raster(cells),
    }
}

fn rectangle(area: Area, paint: &str) -> String {
    let corner = format!(r#"x="{:.1}" y="{:.1}""#, area.left, area.top);
    let size = format!(
        r#"width="{:.1}" height="{:.1}""#,
        area.width(),
        area.height()
    );
    format!("<rect {corner} {size} {paint}/>")
}

fn circle(Pixel { x, y }: Pixel, radius: f32, paint: &str) -> String {
    format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" {paint}/>"#)
}

fn listed(pixels: impl IntoIterator<Item = Pixel>) -> String {
    let pair = |Pixel { x, y }| format!("{x:.1},{y:.1} ");
    pixels.into_iter().map(pair).collect()
}

/// Each cell is a unit square of a scaled group, and neighbours of one colour are one rectangle.
fn raster(raster: &Raster) -> String {
    let area = raster.area;
    let width = area.width() / raster.columns as f32;
    let height = area.height() / raster.rows() as f32;
    let transform = format!(
        "translate({} {}) scale({width} {height})",
        area.left, area.top
    );

    // Smoothed edges would show the page between the cells.
    let mut markup = format!(r#"<g transform="{transform}" shape-rendering="crispEdges">"#);
    for (y, row) in raster.inks.chunks(raster.columns).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|a, b| Colours::LIGHT.of(*a) == Colours::LIGHT.of(*b)) {
            let length = run.len();
            markup += &format!(r#"<path d="M{x} {y}h{length}v1H{x}" {}/>"#, fill(run[0]));
            x += length;
        }
    }
    markup + "</g>"
}

/// Whatever the user wrote goes through here, and so stays text.
fn label(label: &Label) -> String {
    /// From halfway up the letters down to the line that they stand on.
    const TO_BASELINE: f32 = 4.0;

    let Pixel { x, y } = label.anchor();
    let place = if label.is_upright {
        format!(
            r#"transform="translate({:.1} {y:.1}) rotate(-90)""#,
            x + TO_BASELINE
        )
    } else {
        format!(r#"x="{x:.1}" y="{:.1}""#, y + TO_BASELINE)
    };
    let anchor = match label.align {
        Align::Start => "start",
        Align::Middle => "middle",
        Align::End => "end",
    };
    let weight = match label.font {
        Font::Plain => "",
        Font::Strong => r#" font-weight="600""#,
    };
    let fill = fill(label.ink);
    let text = escaped(&label.text);
    format!(r#"<text {place} text-anchor="{anchor}" {fill}{weight}>{text}</text>"#)
}

fn fill(ink: Ink) -> String {
    paint("fill", ink)
}

fn stroke(pen: Pen) -> String {
    let colour = paint("stroke", pen.ink);
    let width = pen.width;
    let solid = format!(r#"fill="none" {colour} stroke-width="{width}" stroke-linejoin="round""#);
    if pen.is_dashed {
        format!(r#"{solid} stroke-dasharray="{} {}""#, Pen::DASH, Pen::GAP)
    } else {
        solid
    }
}

fn paint(attribute: &str, ink: Ink) -> String {
    let Colour { rgb, opacity } = Colours::LIGHT.of(ink);
    let colour = format!(r##"{attribute}="#{rgb:06x}""##);
    if opacity < 1.0 {
        format!(r#"{colour} opacity="{opacity}""#)
    } else {
        colour
    }
}
