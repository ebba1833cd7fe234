//! Asking for a text about the selected cells: a comment, the code of a number format, or a change
//! to their numbers.

use std::sync::Arc;

use egui::{Key, RichText, TextEdit, Ui};

use super::formats;
use super::page::Page;
use super::retune::Selected;
use crate::grid::{Format, Scalar};
use crate::text::msg;
use crate::ui::kit::buttons;
use crate::ui::state::Cx;

pub(in crate::ui) struct Prompt {
    subject: Subject,
    text: String,
    /// Its box has yet to take the focus.
    is_new: bool,
}

pub(super) enum Subject {
    Comment,
    Format,
    Retune(Selected),
}

impl Prompt {
    /// It starts with what the active cell has.
    pub(super) fn new(cx: &Cx<'_>, page: &Page<'_>, subject: Subject) -> Self {
        let cell = page.sheet.cells.get(cx.view.place.selection.active);
        let text = match subject {
            Subject::Comment => cell.comment.as_deref().cloned().unwrap_or_default(),
            Subject::Format => cell.format().code(),
            Subject::Retune(_) => String::new(),
        };
        Self {
            subject,
            text,
            is_new: true,
        }
    }

    /// Tells whether it stays open.
    pub(in crate::ui) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> bool {
        let Some(page) = Page::in_view(cx.session, cx.outcomes, cx.view) else {
            return false;
        };
        ui.set_width(400.0);
        // The Enter that chose the command from a menu is not meant for this.
        let is_entered = !self.is_new
            && ui.input(|input| {
                input.key_pressed(Key::Enter)
                    && (!matches!(self.subject, Subject::Comment) || input.modifiers.command)
            });
        let is_valid = self.contents(ui, cx, &page);

        let choices = [(true, msg!("button-ok")), (false, msg!("button-cancel"))];
        let is_accepted =
            buttons::row_without_default(ui, cx.language, &choices).or(is_entered.then_some(true));
        match is_accepted {
            Some(true) if is_valid => self.apply(cx, &page),
            Some(false) => {}
            Some(true) | None => return true,
        }
        false
    }

    /// Tells whether the text will do.
    fn contents(&mut self, ui: &mut Ui, cx: &Cx<'_>, page: &Page<'_>) -> bool {
        let active = cx.view.place.selection.active;
        let (title, edit) = match &self.subject {
            Subject::Comment => (
                msg!("comment-title", cell = active.to_string()),
                TextEdit::multiline(&mut self.text),
            ),
            Subject::Format => (
                msg!("format-title"),
                TextEdit::singleline(&mut self.text).return_key(None),
            ),
            Subject::Retune(selected) => (
                selected.title(),
                TextEdit::singleline(&mut self.text).return_key(None),
            ),
        };
        let title = ui.heading(cx.say(&title));
        let field = ui
            .add(edit.desired_width(f32::INFINITY))
            .labelled_by(title.id);
        // The first pass only measures the dialog, and a box cannot keep the focus through it.
        if self.is_new && !ui.is_sizing_pass() {
            self.is_new = false;
            field.request_focus();
        }
        match &mut self.subject {
            Subject::Comment => {
                ui.weak(cx.text("comment-help"));
                true
            }
            Subject::Format => self.preview_format(ui, cx, page),
            Subject::Retune(selected) => selected.preview(ui, cx, &self.text),
        }
    }

    /// Tells whether the text is the code of a format.
    fn preview_format(&self, ui: &mut Ui, cx: &Cx<'_>, page: &Page<'_>) -> bool {
        let active = cx.view.place.selection.active;
        let format = self.format();
        let example = Scalar::Number(page.values.get(active).number().unwrap_or(12_345.678));
        match &format {
            Some(format) => ui.strong(cx.say(&msg!(
                "old-and-new",
                old = example.plain(),
                new = format.show(&example)
            ))),
            None => ui.label(RichText::new(cx.text("format-invalid")).color(cx.palette.error)),
        };
        ui.weak(cx.text("format-help"));
        format.is_some()
    }

    fn format(&self) -> Option<Format> {
        Format::from_code(self.text.trim_start()).filter(|_| !self.text.trim().is_empty())
    }

    fn apply(&self, cx: &mut Cx<'_>, page: &Page<'_>) {
        match &self.subject {
            Subject::Retune(selected) => selected.apply(cx, page, &self.text),
            Subject::Format => formats::set_format(cx, page, &self.format().unwrap_or_default()),
            Subject::Comment => {
                let text = self.text.trim();
                let comment = (!text.is_empty()).then(|| Arc::new(text.to_owned()));
                let active = cx.view.place.selection.active;
                cx.edit_sheet(page.sheet.id, |sheet| {
                    sheet.cells.edit(active, |cell| cell.comment = comment)
                });
            }
        }
    }
}
