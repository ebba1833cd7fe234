//! Background work with a progress bar.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use egui::{ProgressBar, Ui};

use super::widgets;
use crate::progress::Progress;
use crate::text::{Language, Message, msg};

/// Work that the user asked for, on a thread of its own. Dropping it cancels it.
pub(in crate::ui) struct Task<T> {
    progress: Progress,
    receiver: Receiver<Result<T, Message>>,
    result: Option<Result<T, Message>>,
}

impl<T: Send + 'static> Task<T> {
    pub(in crate::ui) fn start(
        egui: &egui::Context,
        work: impl FnOnce(&Progress) -> Result<T, Message> + Send + 'static,
    ) -> Self {
        let ((sender, receiver), progress) = (mpsc::channel(), Progress::default());
        let (egui, theirs) = (egui.clone(), progress.clone());
        std::thread::spawn(move || {
            // Nobody listens once the task is cancelled.
            _ = sender.send(work(&theirs));
            egui.request_repaint();
        });
        Self {
            progress,
            receiver,
            result: None,
        }
    }

    pub(in crate::ui) fn result(&mut self) -> Option<&Result<T, Message>> {
        match self.receiver.try_recv() {
            Ok(result) => self.result = Some(result),
            Err(TryRecvError::Disconnected) => {
                _ = self.result.get_or_insert_with(|| Err(msg!("task-failed")))
            }
            Err(TryRecvError::Empty) => {}
        }
        self.result.as_ref()
    }

    /// Shows its progress or why it failed, and gives its value once it has one.
    pub(in crate::ui) fn show(&mut self, ui: &mut Ui, language: Language) -> Option<&T> {
        let share_done = self.progress.share_done();
        match self.result() {
            Some(Ok(value)) => return Some(value),
            Some(Err(why)) => widgets::callout(ui, language.say(why), ui.visuals().error_fg_color),
            None => {
                ui.add(
                    ProgressBar::new(share_done)
                        .desired_height(8.0)
                        .fill(ui.visuals().hyperlink_color),
                )
                .accessible_name(language.text("task-working"));
                ui.ctx()
                    .request_repaint_after(std::time::Duration::from_millis(60));
            }
        }
        None
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
