//! The dialog for background work that ends in some text, such as the list of changes.

use egui::Ui;

use crate::analysis::compare::Comparison;
use crate::progress::Progress;
use crate::text::{Message, msg};
use crate::ui::kit::{Task, buttons, widgets};
use crate::ui::state::Cx;

/// Copy gives the whole text, however long.
const MOST_LINES_SHOWN: usize = 500;

pub(in crate::ui) struct TextTool {
    title: Message,
    task: Task<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Ok,
    Copy,
}

impl TextTool {
    pub(in crate::ui) fn new(
        egui: &egui::Context,
        title: Message,
        work: impl FnOnce(&Progress) -> Result<String, Message> + Send + 'static,
    ) -> Self {
        Self {
            title,
            task: Task::start(egui, work),
        }
    }

    /// Lists what has changed since the baseline, if there is one.
    pub(in crate::ui) fn changes(egui: &egui::Context, cx: &Cx<'_>) -> Option<Self> {
        let baseline = cx.session.baseline.as_ref()?.session.clone();
        let session = cx.document.session().clone();
        let language = cx.language;
        let compare = move |progress: &Progress| {
            let comparison = Comparison::new(&baseline, &session, progress)?;
            Ok(comparison.text(language))
        };
        Some(Self::new(egui, msg!("changes-title"), compare))
    }

    /// Tells whether it stays open.
    pub(in crate::ui) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> bool {
        ui.set_width(560.0);
        ui.heading(cx.say(&self.title));
        let Some(text) = self.task.show(ui, cx.language) else {
            return !buttons::cancel(ui, cx.language);
        };

        let lines: Vec<&str> = text.lines().take(MOST_LINES_SHOWN).collect();
        widgets::tall_list(ui)
            .max_height(380.0)
            .min_scrolled_height(380.0)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                for line in lines {
                    match line.strip_prefix("## ") {
                        Some(title) => widgets::section(ui, title.to_owned(), cx.palette.accent),
                        None => ui.label(line),
                    };
                }
            });

        let choices = [
            (Choice::Ok, msg!("button-ok")),
            (Choice::Copy, msg!("button-copy")),
        ];
        let pressed = buttons::row(ui, cx.language, &choices);
        if pressed == Some(Choice::Copy) {
            ui.ctx().copy_text(text.clone());
        }
        pressed.is_none()
    }
}
