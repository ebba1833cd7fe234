//! The preview of a table file, from which it is imported or its sheet is refreshed.

use std::path::{Path, PathBuf};

use egui::{ScrollArea, Ui};

use super::import_options::{self, Understood};
use crate::chart::{Column, Datum, Table};
use crate::files::{Imported, ReadOptions};
use crate::formula::Address;
use crate::grid::Scalar;
use crate::progress::Progress;
use crate::session::Session;
use crate::sync::{self, Incoming, Merged, Winner};
use crate::text::number::Unit;
use crate::text::{Message, msg};
use crate::ui::charts;
use crate::ui::kit::{Task, buttons, widgets};
use crate::ui::state::{Cx, Workspace};

const MOST_CLASHES_SHOWN: usize = 200;

pub(super) struct Import {
    path: PathBuf,
    options: ReadOptions,
    understood: Understood,
    task: Task<Preview>,
}

impl Import {
    /// A file that was imported before is read as it was then, unless `options` say how.
    pub(super) fn new(
        egui: &egui::Context,
        workspace: &Workspace,
        path: PathBuf,
        options: Option<ReadOptions>,
    ) -> Self {
        let session = workspace.view.watched_copy(workspace.session());
        let known = sync::sources_in(&session, &path).next();
        let as_before = known.map(|source| source.options.clone());
        let options = options.or(as_before).unwrap_or_else(ReadOptions::flattened);
        Self {
            task: start_reading(egui, session, path.clone(), options.clone()),
            path,
            options,
            understood: Understood::default(),
        }
    }

    /// Tells whether it stays open.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> bool {
        let screen = ui.ctx().content_rect();
        ui.set_width((screen.width() - 120.0).min(900.0));
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        ui.heading(cx.say(&msg!("import-title", name = name.as_ref())));
        self.controls(ui, cx);

        let Some(preview) = self.task.show(ui, cx.language) else {
            return !buttons::cancel(ui, cx.language);
        };
        self.understood = Understood {
            options: preview.table.understood.clone(),
            format: Some(preview.table.format),
            sheets: preview.table.sheets.clone(),
        };

        let table = as_table(&preview.table);
        let size = msg!(
            "import-size",
            rows = table.rows,
            columns = table.columns.len()
        );
        let height = charts::table_height(&table).min(screen.height() * 0.42);
        charts::titled_table(ui, cx, &size, &table, height);
        let notes = ScrollArea::vertical().max_height(screen.height() * 0.2);
        notes.show(ui, |ui| preview.notes(ui, cx));

        match buttons::row(ui, cx.language, &preview.choices()) {
            Some(Choice::Take(merged)) => take(cx, merged, table.rows),
            Some(Choice::Cancel) => {}
            None => return true,
        }
        false
    }

    /// The file is read again whenever an option changes.
    fn controls(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let before = self.options.clone();
        ui.horizontal_wrapped(|ui| {
            import_options::controls(ui, cx, &mut self.options, &self.understood);
        });
        if self.options != before {
            let session = cx.view.watched_copy(cx.session);
            self.task = start_reading(ui.ctx(), session, self.path.clone(), self.options.clone());
        }
    }
}

fn start_reading(
    egui: &egui::Context,
    session: Session,
    path: PathBuf,
    options: ReadOptions,
) -> Task<Preview> {
    Task::start(egui, move |progress| {
        Preview::read(&session, &path, options, progress)
    })
}

/// The file as it was read, and what the session would be after taking it in.
struct Preview {
    table: Imported,
    is_refresh: bool,
    /// Where the sheet and the file have both changed a cell, this keeps the sheet's.
    keeping_mine: Merged,
    /// This takes the file's. It is there only if there is such a clash.
    taking_theirs: Option<Merged>,
}

#[derive(Clone, Copy)]
enum Choice<'a> {
    Take(&'a Merged),
    Cancel,
}

impl Preview {
    fn read(
        session: &Session,
        path: &Path,
        options: ReadOptions,
        progress: &Progress,
    ) -> Result<Self, Message> {
        let incoming = Incoming::read(path, options, session, progress)?;
        let merged = |winner| -> Result<Merged, Message> {
            let merged = incoming.merged_into(session, winner);
            merged.session.check_size()?;
            Ok(merged)
        };
        let keeping_mine = merged(Winner::Sheet)?;
        let taking_theirs = if keeping_mine.clashes.is_empty() {
            None
        } else {
            Some(merged(Winner::File)?)
        };
        Ok(Self {
            is_refresh: incoming.sheet_to_refresh(session).is_some(),
            table: incoming.table,
            keeping_mine,
            taking_theirs,
        })
    }

    /// The clashes, what a refresh changes, and what was assumed in reading the file.
    fn notes(&self, ui: &mut Ui, cx: &Cx<'_>) {
        if let Some(Merged { clashes, .. }) = &self.taking_theirs {
            ui.label(cx.say(&msg!("import-clashes", count = clashes.len())));
            for clash in clashes.iter().take(MOST_CLASHES_SHOWN) {
                widgets::callout(ui, cx.say(clash), cx.palette.warning);
            }
        }
        for note in &self.keeping_mine.notes {
            ui.label(cx.say(note));
        }
        for warning in &self.table.warnings {
            widgets::callout(ui, cx.say(warning), cx.palette.warning);
        }
    }

    fn choices(&self) -> Vec<(Choice<'_>, Message)> {
        let mine = Choice::Take(&self.keeping_mine);
        let mut choices = match &self.taking_theirs {
            Some(theirs) => vec![
                (mine, msg!("import-keep-mine")),
                (Choice::Take(theirs), msg!("import-take-theirs")),
            ],
            None if self.is_refresh => vec![(mine, msg!("import-refresh"))],
            None => vec![(mine, msg!("import-import"))],
        };
        choices.push((Choice::Cancel, msg!("button-cancel")));
        choices
    }
}

/// The file's values, under its first row as the headings.
fn as_table(imported: &Imported) -> Table {
    let headers = imported.rows().next().unwrap_or_default();
    let heading = |header: &Scalar| Column::new(header.plain().into(), Unit::Plain);
    let columns = headers.iter().map(heading).collect();

    let values = imported.values.clone();
    let rows = values.height().saturating_sub(1) as usize;
    Table::new(columns, rows, move |row, column| {
        let cell = values.get(Address::new(row as u32 + 1, column as u32));
        match cell.constant() {
            Some(Scalar::Number(number)) => (*number).into(),
            Some(other) => Message::from(other.plain()).into(),
            None => Datum::Blank,
        }
    })
}

fn take(cx: &mut Cx<'_>, merged: &Merged, rows: usize) {
    cx.edit(|session| session.clone_from(&merged.session));
    cx.view.show_sheet(merged.sheet, None);
    let sheet = merged.session.sheet(merged.sheet);
    let name = sheet.map_or("", |sheet| &sheet.name);
    cx.tell(msg!("imported", rows = rows, sheet = name));
}
