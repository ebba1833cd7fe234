//! The notes under a chart. A note is shown whole or not at all.

use super::canvas::Canvas;
use super::lettering::{LINE, Lettering};
use super::{Align, Pixel};
use crate::chart::Ink;
use crate::text::Message;

pub(super) struct Note {
    pub text: Message,
    pub need: Need,
}

/// Where there is no room for all notes, the least needed go first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Need {
    /// It is not worth a line of its own.
    Trifle,
    Detail,
    Useful,
    /// The chart could be misread without it.
    Essential,
}

struct Said {
    text: String,
    need: Need,
}

/// Writes the notes at the bottom of the free space.
pub(super) fn write(canvas: &mut Canvas<'_>, notes: &[Note]) {
    let most_lines = if canvas.is_tall() { 2 } else { 1 };
    let say = |note: &Note| Said {
        text: canvas.say(&note.text),
        need: note.need,
    };
    let mut notes: Vec<Said> = notes.iter().map(say).collect();
    let room = canvas.bottom_row_width();
    notes.retain(|note| canvas.plain().width(&note.text) <= room);

    let mut lines = packed(canvas.plain(), &notes, room);
    while lines.len() > most_lines
        && let Some(spare) = (0..notes.len())
            .rev()
            .min_by_key(|&index| notes[index].need)
    {
        notes.remove(spare);
        lines = packed(canvas.plain(), &notes, room);
    }

    let is_trifle = |line: &mut String| {
        let last = notes.last();
        last.is_some_and(|note| note.need == Need::Trifle && note.text == *line)
    };
    lines.pop_if(is_trifle);

    for line in lines.iter().rev() {
        let row = canvas.free.take_bottom(LINE);
        let start = Pixel::new(row.left, row.middle().y);
        canvas.write(canvas.label(line, Ink::WeakText).at(Align::Start, start));
    }
    if !lines.is_empty() {
        canvas.free.take_bottom(2.0);
    }
}

/// The notes in as few lines as hold them.
fn packed(lettering: Lettering<'_>, notes: &[Said], room: f32) -> Vec<String> {
    const SEPARATOR: &str = " · ";

    let mut lines: Vec<String> = Vec::new();
    for Said { text, .. } in notes {
        let added = lettering.width(SEPARATOR) + lettering.width(text);
        match lines.last_mut() {
            Some(line) if lettering.width(line) + added <= room => line.extend([SEPARATOR, text]),
            _ => lines.push(text.clone()),
        }
    }
    lines
}
