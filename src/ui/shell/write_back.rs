//! The list of what a write-back would change, from which the file is written.

use egui::{Label, ScrollArea, TextStyle, Ui};

use crate::evaluate::Values;
use crate::session::Sheet;
use crate::sync::WriteBack;
use crate::text::{Message, msg};
use crate::ui::kit::{Task, buttons, widgets};
use crate::ui::state::Cx;

pub(super) struct WriteBackTool {
    file_name: String,
    task: Task<WriteBack>,
    /// What came of writing, where that must not be missed.
    outcome: Option<Result<Message, Message>>,
}

#[derive(Clone, Copy)]
enum Choice {
    Write,
    Cancel,
}

impl WriteBackTool {
    pub(super) fn new(egui: &egui::Context, sheet: Sheet, values: Values) -> Self {
        let path = sheet.source.as_ref().map(|source| source.path.as_path());
        let file_name = path.and_then(|path| path.file_name()).unwrap_or_default();
        Self {
            file_name: file_name.to_string_lossy().into_owned(),
            task: Task::start(egui, move |progress| {
                WriteBack::prepare(values.of(&sheet), None, progress)
            }),
            outcome: None,
        }
    }

    /// Tells whether it stays open.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> bool {
        let screen = ui.ctx().content_rect();
        ui.set_width((screen.width() - 120.0).min(560.0));
        ui.heading(cx.say(&msg!("write-back-title", name = &self.file_name)));

        if let Some(outcome) = &self.outcome {
            match outcome {
                Ok(news) => widgets::callout(ui, cx.say(news), cx.palette.accent),
                Err(why) => widgets::callout(ui, cx.say(why), ui.visuals().error_fg_color),
            }
            return !close_button(ui, cx);
        }
        let Some(write_back) = self.task.show(ui, cx.language) else {
            return !buttons::cancel(ui, cx.language);
        };

        list(ui, cx, write_back);
        if write_back.listing.lines.is_empty() {
            return !close_button(ui, cx);
        }
        let choices = [
            (Choice::Write, msg!("button-write")),
            (Choice::Cancel, msg!("button-cancel")),
        ];
        match buttons::row(ui, cx.language, &choices) {
            Some(Choice::Write) => match write_back.write() {
                Ok(news) if !write_back.is_bare_copy => {
                    cx.edit(|session| write_back.record_in(session));
                    cx.tell(news);
                    return false;
                }
                outcome => self.outcome = Some(outcome),
            },
            Some(Choice::Cancel) => return false,
            None => {}
        }
        true
    }
}

fn list(ui: &mut Ui, cx: &Cx<'_>, write_back: &WriteBack) {
    let lines = &write_back.listing.lines;
    let path = write_back.path.as_path();
    let summary = match write_back.listing.changed_rows {
        0 => msg!("write-back-nothing"),
        rows if write_back.is_bare_copy => msg!("write-back-will-copy", rows = rows, path = path),
        rows => msg!("write-back-will-write", rows = rows, path = path),
    };
    ui.label(cx.say(&summary));

    let screen_height = ui.ctx().content_rect().height();
    let line_height = ui.text_style_height(&TextStyle::Body);
    let changes = ScrollArea::vertical()
        .id_salt("changes")
        .auto_shrink([false, true])
        .max_height(screen_height * 0.35);
    changes.show_rows(ui, line_height, lines.len(), |ui, rows| {
        for line in &lines[rows] {
            let line = cx.say(line).replace('\n', " ");
            ui.add(Label::new(egui::RichText::new(line).strong()).truncate());
        }
    });

    let notes = ScrollArea::vertical()
        .id_salt("notes")
        .max_height(screen_height * 0.25);
    notes.show(ui, |ui| {
        for note in &write_back.notes {
            widgets::callout(ui, cx.say(note), cx.palette.warning);
        }
    });
}

/// Tells whether it was pressed.
fn close_button(ui: &mut Ui, cx: &Cx<'_>) -> bool {
    buttons::row(ui, cx.language, &[((), msg!("button-ok"))]).is_some()
}
