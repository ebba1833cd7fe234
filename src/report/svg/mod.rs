//! Charts as pictures, with no display.

mod bar_marks;
mod bars;
mod canvas;
mod heat;
mod save;
mod xy;

pub(crate) use bar_marks::small_print;
pub(crate) use save::save;

use crate::chart::{Body, Chart};
use crate::text::Language;

/// The picture's size in pixels.
const WIDTH: u32 = 640;
const HEIGHT: u32 = 360;

const FONTS: &str = "'Inter Variable', Inter, 'Noto Sans CJK SC', 'Microsoft YaHei', sans-serif";

pub(crate) fn svg(chart: &Chart, language: Language) -> String {
    let canvas = match &chart.body {
        Body::Bars(body) => bars::draw(chart, body, language),
        Body::Xy(body) => xy::draw(chart, body, language),
        Body::Heat(body) => heat::draw(chart, body, language),
    };

    let frame = format!(r#"xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}""#);
    let font = format!(r#"font-family="{FONTS}" font-size="12""#);
    let background = r##"<rect width="100%" height="100%" fill="#fff"/>"##;
    let drawing = canvas.into_markup();
    format!("<svg {frame} {font}>{background}{drawing}</svg>")
}
