//! Finds the page and the bars in a saved picture of a chart.
//!
//! Only the page's corners and large blocks of one colour are looked at, so fonts play no part.

use std::fs;
use std::path::Path;

use resvg::tiny_skia::Pixmap;

/// As 0xRRGGBB.
pub type Colour = u32;

pub const WHITE: Colour = 0xFFFFFF;

/// In pixels. This is wider than any letter, and narrower than a bar of a chart that has few.
const LEAST_BAR_WIDTH: usize = 60;

pub struct Picture {
    /// From the top down.
    rows: Vec<Vec<Colour>>,
}

pub struct Bar {
    pub colour: Colour,
    /// In pixels.
    pub height: f64,
}

impl Picture {
    /// Decodes a PNG file, which must be opaque.
    pub fn open(path: &Path) -> Self {
        let pixmap = Pixmap::decode_png(&fs::read(path).unwrap()).unwrap();
        let mut colours = Vec::new();
        for pixel in pixmap.pixels() {
            assert!(pixel.is_opaque(), "the picture is not opaque");
            colours.push(Colour::from_be_bytes([
                0,
                pixel.red(),
                pixel.green(),
                pixel.blue(),
            ]));
        }
        let rows = colours.chunks(pixmap.width() as usize);
        Self {
            rows: rows.map(Vec::from).collect(),
        }
    }

    pub fn width(&self) -> usize {
        self.rows[0].len()
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn corners(&self) -> [Colour; 4] {
        let top = &self.rows[0];
        let bottom = &self.rows[self.height() - 1];
        let right = self.width() - 1;
        [top[0], top[right], bottom[0], bottom[right]]
    }

    /// The share of all pixels that have this colour.
    pub fn share_of(&self, colour: Colour) -> f64 {
        let pixels = self.rows.iter().flatten();
        let count = pixels.filter(|pixel| **pixel == colour).count();
        count as f64 / (self.width() * self.height()) as f64
    }

    /// The bars of these colours, from left to right. All stand on the lowest row that has any.
    pub fn bars(&self, colours: &[Colour]) -> Vec<Bar> {
        for floor in (0..self.height()).rev() {
            let bars = self.bars_standing_on(floor, colours);
            if !bars.is_empty() {
                return bars;
            }
        }
        Vec::new()
    }

    fn bars_standing_on(&self, floor: usize, colours: &[Colour]) -> Vec<Bar> {
        let mut bars = Vec::new();
        let mut left = 0;
        for run in self.rows[floor].chunk_by(Colour::eq) {
            let colour = run[0];
            if run.len() >= LEAST_BAR_WIDTH && colours.contains(&colour) {
                let middle = left + run.len() / 2;
                let upwards = self.rows[..=floor].iter().rev();
                let height = upwards.take_while(|row| row[middle] == colour).count() as f64;
                bars.push(Bar { colour, height });
            }
            left += run.len();
        }
        bars
    }
}
