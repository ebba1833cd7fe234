//! A drawing under way: its marks and labels so far, and the space that is still free.

use super::lettering::{LINE, Lettering};
use super::{Align, Area, Font, Label, LetterWidth, Mark, Options, Pen, Pixel};
use crate::chart::Ink;
use crate::text::Message;

pub(super) struct Canvas<'a> {
    pub options: Options,
    letter_width: LetterWidth<'a>,
    /// What is left for the plot. Rows for legends and small print are taken off it.
    pub free: Area,
    /// A corner of the bottom row in which nothing may be written.
    pub kept_clear: Option<Area>,
    pub marks: Vec<Mark>,
    pub labels: Vec<Label>,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(options: Options, letter_width: LetterWidth<'a>) -> Self {
        Self {
            options,
            letter_width,
            free: Area::of_size(options.size),
            kept_clear: None,
            marks: Vec::new(),
            labels: Vec::new(),
        }
    }

    pub(super) fn whole(&self) -> Area {
        Area::of_size(self.options.size)
    }

    /// The width that a row at the bottom of the free space has for text.
    pub(super) fn bottom_row_width(&self) -> f32 {
        match self.kept_clear {
            Some(corner) if corner.top < self.free.bottom => corner.left - self.free.left - 4.0,
            _ => self.free.width(),
        }
    }

    /// Whether it has the height for the parts that a small tile does without.
    pub(super) fn is_tall(&self) -> bool {
        self.options.size.height >= 210.0
    }

    /// Whether it has the height for little more than the plot.
    pub(super) fn is_low(&self) -> bool {
        self.options.size.height < 150.0
    }

    pub(super) fn say(&self, message: &Message) -> String {
        self.options.language.say(message)
    }

    pub(super) fn lettering(&self, font: Font) -> Lettering<'a> {
        Lettering {
            font,
            letter_width: self.letter_width,
        }
    }

    pub(super) fn plain(&self) -> Lettering<'a> {
        self.lettering(Font::Plain)
    }

    /// A label that is yet to be moved to its place.
    pub(super) fn label_in(&self, font: Font, text: &str, ink: Ink) -> Label {
        let width = self.lettering(font).width(text);
        Label {
            text: text.replace(char::is_control, " "),
            area: Area::around(Pixel::new(0.0, 0.0), width, LINE),
            font,
            ink,
            align: Align::Middle,
            is_upright: false,
        }
    }

    pub(super) fn label(&self, text: &str, ink: Ink) -> Label {
        self.label_in(Font::Plain, text, ink)
    }

    /// Whether a label here would be whole, and clear of those so far.
    pub(super) fn has_room_for(&self, area: Area) -> bool {
        /// Keeps neighbours on one line from reading as one text.
        const AIR: f32 = 3.0;

        let with_air = Area {
            left: area.left - AIR,
            right: area.right + AIR,
            ..area
        };
        let is_clear_of = |label: &Label| {
            let needed = if label.is_upright { area } else { with_air };
            !label.area.overlaps(needed)
        };
        let is_kept_clear = self.kept_clear.is_some_and(|corner| corner.overlaps(area));
        self.whole().holds(area) && !is_kept_clear && self.labels.iter().all(is_clear_of)
    }

    /// Adds the label if there is room for it, so those that matter most are to be written first.
    pub(super) fn write(&mut self, label: Label) {
        if !label.text.is_empty() && self.has_room_for(label.area) {
            self.labels.push(label);
        }
    }

    /// How many marks of data would run through a text in this area.
    pub(super) fn crossings(&self, area: Area) -> usize {
        self.marks.iter().filter(|mark| mark.crosses(area)).count()
    }

    /// Of the choices that have room, the first with the least data running through it.
    pub(super) fn clearest(&self, mut choices: Vec<Label>) -> Option<Label> {
        choices.retain(|label| self.has_room_for(label.area));
        let is_clear = |label: &Label| !self.marks.iter().any(|mark| mark.crosses(label.area));
        // Counting is slower than finding, and most labels have a clear place.
        match choices.iter().position(is_clear) {
            Some(index) => choices.into_iter().nth(index),
            None => choices
                .into_iter()
                .min_by_key(|label| self.crossings(label.area)),
        }
    }

    /// Writes a label around a pixel, or as near to it as keeps it whole.
    pub(super) fn write_around(&mut self, label: Label, middle: Pixel) {
        let label = label.at(Align::Middle, middle);
        self.write(label.nudged_into(self.whole()));
    }

    pub(super) fn fill(&mut self, area: Area, ink: Ink) {
        self.marks.push(Mark::Fill { area, ink });
    }

    pub(super) fn dot(&mut self, at: Pixel, radius: f32, ink: Ink) {
        self.marks.push(Mark::Dot { at, radius, ink });
    }

    pub(super) fn rule(&mut self, from: Pixel, to: Pixel, pen: Pen) {
        self.marks.push(Mark::Rule { from, to, pen });
    }

    /// A level line from one side of the area to the other.
    pub(super) fn rule_across(&mut self, area: Area, y: f32, pen: Pen) {
        let y = mid_pixel(y);
        self.rule(Pixel::new(area.left, y), Pixel::new(area.right, y), pen);
    }

    /// An upright line from the top of the area to its bottom.
    pub(super) fn rule_down(&mut self, area: Area, x: f32, pen: Pen) {
        let x = mid_pixel(x);
        self.rule(Pixel::new(x, area.top), Pixel::new(x, area.bottom), pen);
    }

    /// Stands in the middle of the space where a chart has nothing to show.
    pub(super) fn placeholder(&mut self, message: &Message) {
        let text = self.plain().cut(&self.say(message), self.free.width());
        self.write_around(self.label(&text, Ink::WeakText), self.free.middle());
    }
}

/// A thin line is sharp in the middle of a pixel.
fn mid_pixel(coordinate: f32) -> f32 {
    coordinate.floor() + 0.5
}
