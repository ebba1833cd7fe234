//! The summary of a workbook, from which it is opened whole, added to the session or refreshed.

use std::path::{Path, PathBuf};

use egui::{ScrollArea, Ui};

use crate::analysis::live::Handover;
use crate::progress::Progress;
use crate::session::Session;
use crate::sync::{IncomingWorkbook, Merged, Summary, Winner};
use crate::text::{Message, msg};
use crate::ui::kit::{Task, buttons, widgets};
use crate::ui::state::{Command, Cx, FileCommand, NewSession, Workspace};

const MOST_CLASHES_SHOWN: usize = 200;

pub(super) struct WorkbookTool {
    path: PathBuf,
    intent: Intent,
    task: Task<Preview>,
}

/// How the user came to the workbook.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Intent {
    /// By File → Open, which has asked about unsaved work.
    Open,
    /// By a drop or the command line.
    Take,
    Refresh,
}

/// The workbook as it was read, and the sessions that could come of it.
struct Preview {
    summary: Summary,
    /// Where the session and the file have both changed a cell, this keeps the session's. There is
    /// none if both together are more than a session holds.
    keeping_mine: Option<Merged>,
    /// This takes the file's. It is there only if there is such a clash.
    taking_theirs: Option<Merged>,
    /// The workbook alone.
    alone: Option<Merged>,
    /// It has calculated the workbook alone.
    evaluator: Handover,
}

#[derive(Clone, Copy)]
enum Choice<'a> {
    Start(&'a Merged),
    Take(&'a Merged),
    OneTable,
    Cancel,
}

impl WorkbookTool {
    pub(super) fn new(
        egui: &egui::Context,
        workspace: &Workspace,
        path: PathBuf,
        intent: Intent,
    ) -> Self {
        let session = workspace.view.watched_copy(workspace.session());
        let to_read = path.clone();
        Self {
            task: Task::start(egui, move |progress| {
                Preview::read(&session, &to_read, intent, progress)
            }),
            path,
            intent,
        }
    }

    /// Tells whether it stays open.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> bool {
        let screen = ui.ctx().content_rect();
        ui.set_width((screen.width() - 120.0).min(620.0));
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let title = match self.intent {
            Intent::Open | Intent::Take => "workbook-title",
            Intent::Refresh => "workbook-refresh-title",
        };
        ui.heading(cx.say(&msg!(title, name = &*name)));

        let Some(preview) = self.task.show(ui, cx.language) else {
            return !buttons::cancel(ui, cx.language);
        };
        let remarks = ScrollArea::vertical().max_height(screen.height() * 0.6);
        remarks.show(ui, |ui| preview.remarks(ui, cx, self.intent));

        let choices = preview.choices(self.intent, cx.session);
        match buttons::row(ui, cx.language, &choices) {
            Some(Choice::Start(merged)) => {
                let new = NewSession {
                    session: merged.session.clone(),
                    evaluator: preview.evaluator.clone(),
                    sheet: merged.sheet,
                    may_drop_work: self.intent == Intent::Open,
                };
                cx.commands
                    .push(Command::File(FileCommand::Start(new.into())));
            }
            Some(Choice::Take(merged)) => {
                cx.view.sheet.forget_marked_cells();
                cx.edit(|session| session.clone_from(&merged.session));
                if self.intent != Intent::Refresh {
                    cx.view.show_sheet(merged.sheet, None);
                }
            }
            Some(Choice::OneTable) => {
                cx.commands
                    .push(Command::File(FileCommand::ImportFile(self.path.clone())));
            }
            Some(Choice::Cancel) => {}
            None => return true,
        }
        false
    }
}

impl Preview {
    fn read(
        session: &Session,
        path: &Path,
        intent: Intent,
        progress: &Progress,
    ) -> Result<Self, Message> {
        let incoming = IncomingWorkbook::read(path, progress)?;
        let merged = |session, winner| incoming.merged_into(session, winner);
        let empty = Session::default();

        let (keeping_mine, alone) = if intent == Intent::Refresh {
            (Some(merged(session, Winner::Sheet)?), None)
        } else {
            let is_new = session.workbook_at(path).is_none();
            let added = is_new
                .then(|| merged(session, Winner::Sheet).ok())
                .flatten();
            (added, Some(merged(&empty, Winner::File)?))
        };
        let has_clashes = keeping_mine
            .as_ref()
            .is_some_and(|mine| !mine.clashes.is_empty());
        let taking_theirs = has_clashes
            .then(|| merged(session, Winner::File))
            .transpose()?;
        Ok(Self {
            summary: incoming.summary,
            keeping_mine,
            taking_theirs,
            alone,
            evaluator: Handover::new(incoming.evaluator),
        })
    }

    fn remarks(&self, ui: &mut Ui, cx: &Cx<'_>, intent: Intent) {
        if let Some(Merged { clashes, .. }) = &self.taking_theirs {
            ui.label(cx.say(&msg!("import-clashes", count = clashes.len())));
            for clash in clashes.iter().take(MOST_CLASHES_SHOWN) {
                widgets::callout(ui, cx.say(clash), cx.palette.warning);
            }
        }
        let changes = self.keeping_mine.iter().flat_map(|merged| &merged.notes);
        if intent == Intent::Refresh {
            if changes.clone().next().is_none() && self.taking_theirs.is_none() {
                ui.strong(cx.text("workbook-unchanged"));
            }
            for change in changes {
                ui.strong(cx.say(change));
            }
        }
        for line in &self.summary.news {
            ui.label(cx.say(line));
        }
        for warning in &self.summary.warnings {
            widgets::callout(ui, cx.say(warning), cx.palette.warning);
        }
    }

    fn choices(&self, intent: Intent, session: &Session) -> Vec<(Choice<'_>, Message)> {
        let mut choices = Vec::new();
        choices.extend(
            self.alone
                .iter()
                .map(|alone| (Choice::Start(alone), msg!("workbook-open"))),
        );
        match (&self.keeping_mine, &self.taking_theirs) {
            (Some(mine), Some(theirs)) => choices.extend([
                (Choice::Take(mine), msg!("import-keep-mine")),
                (Choice::Take(theirs), msg!("import-take-theirs")),
            ]),
            (Some(mine), None) if intent == Intent::Refresh => {
                choices.push((Choice::Take(mine), msg!("import-refresh")));
            }
            (Some(mine), None) if *session != Session::default() => {
                choices.push((Choice::Take(mine), msg!("workbook-add")));
            }
            _ => {}
        }
        if intent == Intent::Take {
            choices.push((Choice::OneTable, msg!("workbook-one-table")));
        }
        choices.push((Choice::Cancel, msg!("button-cancel")));
        choices
    }
}
