//! A question's card, which adds the panel or the rules that answer it.

use egui::text::LayoutJob;
use egui::{CursorIcon, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::questions::Question;
use super::sketch::Sketch;
use crate::rules::{BLANK, STARTERS};
use crate::text::{Message, has_words};
use crate::ui::kit::theme;
use crate::ui::state::{Command, Cx, PanelCommand, RulesCommand};

const LEAST_WIDTH: f32 = 268.0;
const HEIGHT: f32 = 66.0;
const GAP: f32 = 8.0;

pub(super) struct Card {
    question: String,
    /// The name of what answers it.
    caption: String,
    about: String,
    /// More words that a search finds it by.
    keywords: String,
    sketch: Sketch,
    command: Command,
}

impl Card {
    pub(super) fn of(cx: &Cx<'_>, question: &Question) -> Option<Self> {
        let mut starters = STARTERS.iter().chain([&BLANK]);
        let (command, about) = match starters.find(|starter| starter.id == question.name) {
            Some(starter) => {
                let about = starter.about(cx.language).to_owned();
                (Command::Rules(RulesCommand::New(starter)), about)
            }
            None => {
                let model = cx.session.catalog.named(question.name).ok()?;
                let about = cx.say(&model.about());
                (Command::Panel(PanelCommand::Add(model.clone())), about)
            }
        };
        Some(Self {
            question: cx.say(&Message::new(format!("question-{}", question.name))),
            caption: cx.say(&command.label()),
            about,
            keywords: cx.say(&Message::new(format!("keywords-{}", question.name))),
            sketch: question.sketch,
            command,
        })
    }

    /// Whether it has every word that is sought.
    pub(super) fn mentions(&self, sought: &str) -> bool {
        let texts = [&self.question, &self.caption, &self.about, &self.keywords];
        has_words(&texts.map(String::as_str).join(" "), sought)
    }

    fn show(self, ui: &mut Ui, cx: &mut Cx<'_>, width: f32) {
        let (rect, response) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Button, true, &self.question));
        let palette = cx.palette;
        let (fill, outline) = if response.hovered() || response.has_focus() {
            (palette.sidebar, palette.accent)
        } else {
            (palette.page, palette.line)
        };
        ui.painter()
            .rect(rect, 8, fill, Stroke::new(1.0, outline), StrokeKind::Inside);

        let sketch = Rect::from_center_size(rect.left_center() + vec2(36.0, 0.0), vec2(48.0, 34.0));
        self.sketch.paint(ui, palette, sketch);
        self.paint_words(ui, cx, rect.with_min_x(sketch.right() + 12.0));

        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        if response.on_hover_text(self.about).clicked() {
            cx.commands.push(self.command);
        }
    }

    fn paint_words(&self, ui: &Ui, cx: &Cx<'_>, room: Rect) {
        let lay_out = |text: &str, font, colour| {
            let job = LayoutJob::simple(text.to_owned(), font, colour, room.width() - 8.0);
            ui.painter().layout_job(job)
        };
        let question = lay_out(
            &self.question,
            theme::bold(theme::BODY_SIZE),
            cx.palette.text,
        );
        let caption = lay_out(&self.caption, theme::small_font(), cx.palette.weak_text);

        let top = room.center().y - (question.size().y + caption.size().y) / 2.0;
        let under_question = pos2(room.left(), top + question.size().y + 1.0);
        ui.painter()
            .galley(pos2(room.left(), top), question, cx.palette.text);
        ui.painter()
            .galley(under_question, caption, cx.palette.weak_text);
    }
}

/// In as many columns as fit.
pub(super) fn show_all(ui: &mut Ui, cx: &mut Cx<'_>, cards: Vec<Card>) {
    let room = ui.available_width() + GAP;
    let columns = (room / (LEAST_WIDTH + GAP)).floor().max(1.0);
    let width = (room / columns - GAP).floor();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        for card in cards {
            card.show(ui, cx, width);
        }
    });
}
