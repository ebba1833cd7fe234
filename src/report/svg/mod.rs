//! Charts as pictures, with no display.

mod paint;
mod save;

pub(crate) use save::save;

use crate::chart::layout::{self, Font, Medium, Options, Size};
use crate::chart::{Body, Chart, Reading};
use crate::text::Language;

/// The picture's size in pixels.
const WIDTH: u32 = 640;
const HEIGHT: u32 = 360;
/// The page that is left around the chart.
const MARGIN: u32 = 10;

const FONTS: &str = "'Inter Variable', Inter, 'Noto Sans CJK SC', 'Microsoft YaHei', sans-serif";

pub(crate) fn svg(chart: &Chart, language: Language) -> String {
    let reading = match &chart.body {
        Body::Bars(bars) => bars.pictured_reading,
        Body::Xy(_) | Body::Heat(_) => Reading::Exactly,
    };
    let options = Options {
        size: Size {
            width: (WIDTH - 2 * MARGIN) as f32,
            height: (HEIGHT - 2 * MARGIN) as f32,
        },
        language,
        reading,
        zoom: None,
        medium: Medium::Picture,
    };
    let drawing = paint::markup(&layout::lay_out(chart, options, &layout::estimated_width));

    let frame = format!(r#"xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}""#);
    let font = format!(r#"font-family="{FONTS}" font-size="{}""#, Font::SIZE);
    let background = r##"<rect width="100%" height="100%" fill="#fff"/>"##;
    let inset = format!(r#"transform="translate({MARGIN} {MARGIN})""#);
    format!("<svg {frame} {font}>{background}<g {inset}>{drawing}</g></svg>")
}
