//! Measures texts, and cuts or wraps them to a width.

use unicode_width::UnicodeWidthChar;

/// The height of a line of text.
pub(super) const LINE: f32 = 14.0;

const ELLIPSIS: char = '…';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Font {
    Plain,
    Strong,
}

impl Font {
    /// Of both fonts, in pixels.
    pub(crate) const SIZE: f32 = 11.5;
}

/// Gives the width of a letter in pixels.
pub(crate) type LetterWidth<'a> = &'a dyn Fn(char, Font) -> f32;

/// For a picture, whose font is chosen by whatever shows it. It errs on the wide side of Inter.
pub(crate) fn estimated_width(letter: char, font: Font) -> f32 {
    let ems = match letter {
        ' ' | '.' | ',' | ':' | ';' | '\'' | '!' | '·' | 'i' | 'j' | 'l' | 'I' => 0.3,
        'f' | 'r' | 't' | '(' | ')' | '/' => 0.4,
        'm' | 'w' | 'M' | 'W' | '%' | '@' | '—' | ELLIPSIS => 0.98,
        'a'..='z' => 0.6,
        'A'..='Z' => 0.73,
        _ if is_wide(letter) => 1.0,
        _ => 0.65,
    };
    let boldness = if font == Font::Strong { 1.04 } else { 1.0 };
    ems * boldness * Font::SIZE
}

/// As Chinese characters are. A line may break after any of them.
fn is_wide(letter: char) -> bool {
    letter.width() == Some(2)
}

/// One font, with the widths of its letters.
#[derive(Clone, Copy)]
pub(super) struct Lettering<'a> {
    pub font: Font,
    pub letter_width: LetterWidth<'a>,
}

/// A text in lines.
pub(super) struct Wrapped {
    pub lines: Vec<String>,
    pub is_cut: bool,
}

impl Lettering<'_> {
    pub(super) fn width(self, text: &str) -> f32 {
        text.chars().map(|letter| self.width_of(letter)).sum()
    }

    fn width_of(self, letter: char) -> f32 {
        let shown = if letter.is_control() { ' ' } else { letter };
        (self.letter_width)(shown, self.font)
    }

    /// The longest start of the text that is no wider than `room`.
    fn start_within(self, text: &str, mut room: f32) -> &str {
        for (index, letter) in text.char_indices() {
            room -= self.width_of(letter);
            // Adding the widths up may have rounded the other way.
            if room < -0.005 {
                return &text[..index];
            }
        }
        text
    }

    /// The text, or its start with an ellipsis, or nothing if not even a letter fits.
    pub(super) fn cut(self, text: &str, room: f32) -> String {
        if self.start_within(text, room) == text {
            return text.to_owned();
        }
        match self.start_within(text, room - self.width_of(ELLIPSIS)) {
            "" => String::new(),
            start => format!("{}{ELLIPSIS}", start.trim_end()),
        }
    }

    /// Breaks between words. What is left for the last line, or cannot be broken, is cut.
    pub(super) fn wrap(self, text: &str, room: f32, most_lines: usize) -> Wrapped {
        let mut lines = Vec::new();
        let mut rest = text.trim();
        while lines.len() + 1 < most_lines
            && let Some(end) = self.line_break(rest, room)
        {
            lines.push(rest[..end].trim_end().to_owned());
            rest = rest[end..].trim_start();
        }
        let last = self.cut(rest, room);
        let is_cut = last != rest;
        lines.push(last);
        Wrapped { lines, is_cut }
    }

    /// Where to end the first line of a text that is too wide for one.
    fn line_break(self, text: &str, room: f32) -> Option<usize> {
        let fitting = self.start_within(text, room);
        if fitting == text {
            return None;
        }
        if text[fitting.len()..].starts_with(' ') {
            return Some(fitting.len());
        }
        let ends_word = |letter: char| matches!(letter, ' ' | '-' | '_') || is_wide(letter);
        let (index, letter) = fitting
            .char_indices()
            .rfind(|(_, letter)| ends_word(*letter))?;
        Some(index + letter.len_utf8())
    }
}
