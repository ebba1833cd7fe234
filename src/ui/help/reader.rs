//! Draws a page of the manual.

use egui::text::{LayoutJob, TextFormat};
use egui::{
    Align, Align2, CursorIcon, FontId, Frame, Label, Layout, RichText, ScrollArea, Sense, Ui,
    style::ScrollAnimation, vec2,
};
use unicode_width::UnicodeWidthStr;

use super::blocks::{Block, Paragraph, Section, Span, Spans};
use super::manual::Manual;
use crate::ui::kit::theme::{self, Palette};
use crate::ui::state::Cx;

const LINE_HEIGHT: f32 = 20.0;

/// Scrolls to the section of `arrival`. Gives the link that was clicked, if one was.
pub(super) fn page(
    ui: &mut Ui,
    cx: &Cx<'_>,
    manual: &'static Manual,
    page: usize,
    arrival: Option<usize>,
) -> Option<&'static str> {
    let mut reader = Reader {
        palette: cx.palette,
        manual,
        page,
        clicked: None,
    };
    ui.style_mut().interaction.selectable_labels = true;
    for (index, section) in manual.pages[page].sections.iter().enumerate() {
        heading(ui, section, arrival == Some(index));
        for (position, block) in section.blocks.iter().enumerate() {
            ui.push_id((index, position), |ui| reader.block(ui, block));
        }
    }
    reader.clicked
}

fn heading(ui: &mut Ui, section: &Section, is_arrival: bool) {
    let size = match section.level {
        1 => 21.0,
        2 => 16.5,
        _ => 14.0,
    };
    if section.level > 1 {
        ui.add_space(10.0);
    }
    let heading = ui.label(RichText::new(&section.heading).font(theme::bold(size)));
    if is_arrival {
        ui.scroll_to_rect_animation(heading.rect, Some(Align::Min), ScrollAnimation::none());
    }
}

struct Reader {
    palette: &'static Palette,
    manual: &'static Manual,
    page: usize,
    clicked: Option<&'static str>,
}

impl Reader {
    fn block(&mut self, ui: &mut Ui, block: &'static Block) {
        match block {
            Block::Paragraph(paragraph) => self.paragraph(ui, paragraph),
            Block::Code(code) => self.code(ui, code),
            Block::Table(rows) => self.table(ui, rows),
        }
    }

    fn paragraph(&mut self, ui: &mut Ui, paragraph: &'static Paragraph) {
        const INDENT: f32 = 20.0;

        ui.horizontal_top(|ui| {
            ui.add_space(INDENT * paragraph.depth as f32);
            if let Some(marker) = &paragraph.marker {
                let end = ui.cursor().min - vec2(6.0, 0.0);
                let font = theme::body_font();
                ui.painter()
                    .text(end, Align2::RIGHT_TOP, marker, font, self.palette.weak_text);
            }
            self.text(ui, &paragraph.spans, ui.available_width(), false);
        });
    }

    fn code(&self, ui: &mut Ui, code: &str) {
        let frame = Frame::new()
            .fill(self.palette.chrome)
            .corner_radius(theme::RADIUS);
        frame.inner_margin(8).show(ui, |ui| {
            ScrollArea::horizontal()
                .auto_shrink([false, true])
                .show(ui, |ui| {
                    ui.add(Label::new(RichText::new(code).font(code_font())).extend());
                });
        });
    }

    fn table(&mut self, ui: &mut Ui, rows: &'static [Vec<Spans>]) {
        let gap = ui.spacing().item_spacing.x;
        let widths = column_widths(rows, ui.available_width(), gap);
        for (index, row) in rows.iter().enumerate() {
            let shown = ui.horizontal_top(|ui| {
                for (cell, width) in row.iter().zip(&widths) {
                    ui.allocate_ui_with_layout(
                        vec2(*width, 0.0),
                        Layout::top_down(Align::Min),
                        |ui| {
                            ui.set_width(*width);
                            self.text(ui, cell, *width, index == 0);
                        },
                    );
                }
            });
            let rect = shown.response.rect;
            ui.painter().hline(
                rect.x_range(),
                rect.bottom() + 1.0,
                (1.0, self.palette.faint_line),
            );
        }
    }

    fn text(&mut self, ui: &mut Ui, spans: &'static [Span], width: f32, is_header: bool) {
        let mut job = LayoutJob::default();
        job.wrap.max_width = width;
        for span in spans {
            job.append(&span.text, 0.0, self.format(span, is_header));
        }
        let galley = ui.painter().layout_job(job);
        let response = ui.add(Label::new(galley.clone()).sense(Sense::CLICK));

        if let Some(pointer) = response.hover_pos() {
            let letter = galley.cursor_from_pos(pointer - response.rect.min).index;
            if let Some(link) = span_at(spans, letter.into()).and_then(|span| self.link_of(span)) {
                ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
                self.clicked = response.clicked().then_some(link);
            }
        }
    }

    fn format(&self, span: &Span, is_header: bool) -> TextFormat {
        let style = &span.style;
        let font_id = if style.is_code {
            code_font()
        } else if style.is_bold || is_header {
            theme::bold(theme::BODY_SIZE)
        } else {
            theme::body_font()
        };
        let color = match self.link_of(span) {
            Some(_) => self.palette.accent,
            None if style.is_code => self.palette.keyword,
            None => self.palette.text,
        };
        TextFormat {
            font_id,
            color,
            italics: style.is_italic,
            line_height: Some(LINE_HEIGHT),
            ..TextFormat::default()
        }
    }

    /// A link that leads out of the manual is shown as plain text.
    fn link_of<'a>(&self, span: &'a Span) -> Option<&'a str> {
        let link = span.style.link.as_deref()?;
        self.manual.resolve(self.page, link).map(|_| link)
    }
}

fn code_font() -> FontId {
    FontId::monospace(theme::BODY_SIZE - 1.0)
}

fn span_at(spans: &[Span], letter: usize) -> Option<&Span> {
    let mut end = 0;
    spans.iter().find(|span| {
        end += span.text.chars().count();
        letter < end
    })
}

/// Each column's share goes by the root of its longest cell, so that a short one is not starved.
fn column_widths(rows: &[Vec<Spans>], room: f32, gap: f32) -> Vec<f32> {
    let length = |cell: &Spans| cell.iter().map(|span| span.text.width()).sum::<usize>();
    let columns = rows.first().map_or(0, Vec::len);
    let claim = |column: usize| {
        let longest = rows
            .iter()
            .filter_map(|row| row.get(column))
            .map(length)
            .max();
        (longest.unwrap_or(0).max(4) as f32).sqrt()
    };
    let claims: Vec<f32> = (0..columns).map(claim).collect();
    let shared = room - gap * columns.saturating_sub(1) as f32;
    let total: f32 = claims.iter().sum();
    claims
        .iter()
        .map(|claim| (shared * claim / total).floor())
        .collect()
}
