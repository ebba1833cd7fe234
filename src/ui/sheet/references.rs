//! The colours of a formula's references, which its text and its ranges on the sheet share.

use std::ops::Range;

use egui::text::{LayoutJob, TextFormat};

use crate::chart::Tone;
use crate::formula::{self, Reference, TokenKind};
use crate::ui::kit::theme::{self, Palette};

/// Those that show well as small text, and are not the selection's.
const TONES: usize = 4;

pub(super) struct Coloured {
    pub reference: Reference,
    pub tone: Tone,
    /// Its bytes in the formula.
    span: Range<usize>,
}

/// References to the same cells have the same colour. A text that is no formula has none.
pub(super) fn of(text: &str) -> Vec<Coloured> {
    let mut coloured: Vec<Coloured> = Vec::new();
    let mut distinct = 0;
    for token in formula::tokens(text).filter(|_| text.starts_with('=')) {
        let span = token.start..token.end();
        let TokenKind::Reference(reference) = token.kind else {
            continue;
        };
        let is_same = |other: &&Coloured| {
            other.reference.sheet == reference.sheet && other.reference.area() == reference.area()
        };
        let tone = coloured
            .iter()
            .find(is_same)
            .map(|same| same.tone)
            .unwrap_or_else(|| {
                distinct += 1;
                Tone::nth((distinct - 1) % TONES + 1)
            });
        coloured.push(Coloured {
            reference,
            tone,
            span,
        });
    }
    coloured
}

/// The text with each reference in its colour.
pub(super) fn highlighted(text: &str, palette: &Palette) -> LayoutJob {
    let format = |colour| TextFormat::simple(theme::body_font(), colour);
    let mut job = LayoutJob::default();
    let mut done = 0;
    for Coloured { span, tone, .. } in of(text) {
        job.append(&text[done..span.start], 0.0, format(palette.text));
        done = span.end;
        job.append(&text[span], 0.0, format(palette.tone_text(tone)));
    }
    job.append(&text[done..], 0.0, format(palette.text));
    job
}
