//! A chart's picture as a file.

use std::path::Path;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree, fontdb};

use super::{HEIGHT, WIDTH, svg};
use crate::chart::Chart;
use crate::files::disk;
use crate::text::{Language, Message, msg};

/// As SVG if the path says so, and else as PNG.
pub(crate) fn save(chart: &Chart, language: Language, path: &Path) -> Result<(), Message> {
    let svg = svg(chart, language);
    let is_svg = path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("svg"));
    let bytes = if is_svg {
        svg.into_bytes()
    } else {
        png(&svg).ok_or_else(|| msg!("task-failed"))?
    };
    disk::write(path, &bytes)
}

fn png(svg: &str) -> Option<Vec<u8>> {
    /// Twice the size, for dense screens.
    const SCALE: u32 = 2;

    let options = Options {
        fontdb: fonts().into(),
        ..Options::default()
    };
    let tree = Tree::from_str(svg, &options).ok()?;

    let mut picture = Pixmap::new(SCALE * WIDTH, SCALE * HEIGHT)?;
    let scaling = Transform::from_scale(SCALE as f32, SCALE as f32);
    resvg::render(&tree, scaling, &mut picture.as_mut());
    picture.encode_png().ok()
}

/// The program's own font, and the system's for the scripts that it lacks.
fn fonts() -> fontdb::Database {
    let mut fonts = fontdb::Database::new();
    fonts.load_font_data(damascene_fonts_inter::INTER_VARIABLE.to_vec());
    fonts.load_system_fonts();
    fonts
}
