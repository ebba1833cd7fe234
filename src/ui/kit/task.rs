//! Background work with a progress bar.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;

use egui::{ProgressBar, Ui};

use super::widgets;
use crate::progress::Progress;
use crate::text::{Language, Message, msg};

/// How often the progress bar is drawn again.
const REDRAW_EVERY: Duration = Duration::from_millis(60);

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
        let (sender, receiver) = mpsc::channel();
        let progress = Progress::default();

        let egui = egui.clone();
        let threads_progress = progress.clone();
        std::thread::spawn(move || {
            // Nobody listens once the task is cancelled.
            _ = sender.send(work(&threads_progress));
            egui.request_repaint();
        });

        Self {
            progress,
            receiver,
            result: None,
        }
    }

    /// Its value or why it failed, once it has ended.
    pub(in crate::ui) fn result(&mut self) -> Option<&Result<T, Message>> {
        if self.result.is_none() {
            self.result = match self.receiver.try_recv() {
                Ok(result) => Some(result),
                // The thread ended without a word, so it panicked.
                Err(TryRecvError::Disconnected) => Some(Err(msg!("task-failed"))),
                Err(TryRecvError::Empty) => None,
            };
        }
        self.result.as_ref()
    }

    /// Shows its progress or why it failed, and gives its value once it has one.
    pub(in crate::ui) fn show(&mut self, ui: &mut Ui, language: Language) -> Option<&T> {
        let share_done = self.progress.share_done();
        match self.result() {
            Some(Ok(value)) => return Some(value),
            Some(Err(why)) => widgets::callout(ui, language.say(why), ui.visuals().error_fg_color),
            None => progress_bar(ui, language, share_done),
        }
        None
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

fn progress_bar(ui: &mut Ui, language: Language, share_done: f32) {
    let bar = ProgressBar::new(share_done)
        .desired_height(8.0)
        .fill(ui.visuals().hyperlink_color);
    ui.add(bar).accessible_name(language.text("task-working"));
    ui.ctx().request_repaint_after(REDRAW_EVERY);
}
