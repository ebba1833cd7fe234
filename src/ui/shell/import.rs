//! The preview of a table file, in which what was understood can be corrected.

use std::path::PathBuf;

use egui::{ComboBox, DragValue, ScrollArea, Ui};

use crate::chart::{Column, Datum, Table};
use crate::files::{ENCODINGS, Imported, ReadOptions};
use crate::formula::Address;
use crate::grid::Scalar;
use crate::session::Session;
use crate::sync::{self, Incoming, Merged, Winner};
use crate::text::number::Unit;
use crate::text::parse::DecimalMark;
use crate::text::{Message, msg};
use crate::ui::charts;
use crate::ui::kit::{Task, buttons, widgets};
use crate::ui::state::Cx;

const MOST_CLASHES_SHOWN: usize = 200;

pub(super) struct Import {
    path: PathBuf,
    options: ReadOptions,
    /// What was last understood, which fills the controls while the file is read again.
    understood: (ReadOptions, Vec<String>),
    task: Task<Preview>,
}

struct Preview {
    table: Imported,
    is_refresh: bool,
    clashes: Vec<Message>,
    /// The session after importing, by whose values win a clash.
    outcomes: Vec<Merged>,
}

#[derive(Clone, Copy)]
enum Choice<'a> {
    Import(&'a Merged),
    Cancel,
}

fn read(
    egui: &egui::Context,
    session: Session,
    path: PathBuf,
    options: ReadOptions,
) -> Task<Preview> {
    Task::start(egui, move |progress| {
        let incoming = Incoming::read(&path, options, progress)?;
        let mut outcomes = Vec::new();
        let mut clashes = Vec::new();
        for winner in [Winner::Sheet, Winner::File] {
            let merged = incoming.merged_into(&session, winner);
            merged.session.check_size()?;
            clashes.clone_from(&merged.clashes);
            outcomes.push(merged);
            if clashes.is_empty() {
                break;
            }
        }
        Ok(Preview {
            is_refresh: incoming.sheet_to_refresh(&session).is_some(),
            table: incoming.table,
            clashes,
            outcomes,
        })
    })
}

/// A list that sets `chosen`, and shows what was detected until it does.
fn choice<T: PartialEq + Clone>(
    ui: &mut Ui,
    title: String,
    chosen: &mut T,
    detected: &T,
    offers: Vec<(T, String)>,
) {
    let shown = offers
        .iter()
        .find(|(value, _)| value == chosen)
        .or(offers.iter().find(|(value, _)| value == detected));
    let label = ui.label(title);
    let list = ComboBox::from_id_salt(label.id)
        .width(70.0)
        .selected_text(shown.map_or("–", |(_, name)| name));
    list.show_ui(ui, |ui| {
        offers
            .iter()
            .for_each(|(value, name)| _ = ui.selectable_value(chosen, value.clone(), name))
    })
    .response
    .labelled_by(label.id);
}

fn preview_table(table: &Imported) -> Table {
    let values = table.values.clone();
    let columns = table
        .rows()
        .next()
        .unwrap_or_default()
        .iter()
        .map(|header| Column::new(header.plain().into(), Unit::Plain))
        .collect();
    Table::new(
        columns,
        values.height().saturating_sub(1) as usize,
        move |row, column| match values
            .get(Address::new(row as u32 + 1, column as u32))
            .constant()
        {
            Some(Scalar::Number(number)) => (*number).into(),
            other => other.map_or(Datum::Blank, |value| Message::from(value.plain()).into()),
        },
    )
}

impl Import {
    /// A file that was imported before is read as it was then, unless `options` say how.
    pub(super) fn new(
        egui: &egui::Context,
        session: &Session,
        path: PathBuf,
        options: Option<ReadOptions>,
    ) -> Self {
        let known = sync::sources_in(session, &path).next();
        let options = options
            .or(known.map(|source| source.options.clone()))
            .unwrap_or_default();
        Self {
            task: read(egui, session.clone(), path.clone(), options.clone()),
            path,
            options,
            understood: Default::default(),
        }
    }

    fn controls(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let (options, (understood, sheets)) = (&mut self.options, &self.understood);
        if sheets.is_empty() {
            let encodings = ENCODINGS
                .iter()
                .map(|encoding| (encoding.name().to_owned(), encoding.name().to_owned()))
                .collect();
            choice(
                ui,
                cx.text("import-encoding"),
                &mut options.encoding,
                &understood.encoding,
                encodings,
            );
            let separators = [
                (',', "import-comma"),
                (';', "import-semicolon"),
                ('\t', "import-tab"),
                ('|', "import-bar"),
                (' ', "import-space"),
            ];
            choice(
                ui,
                cx.text("import-separator"),
                &mut options.separator,
                &understood.separator,
                separators.map(|(c, id)| (Some(c), cx.text(id))).into(),
            );
        } else {
            choice(
                ui,
                cx.text("import-sheet"),
                &mut options.sheet,
                &understood.sheet,
                sheets
                    .iter()
                    .map(|name| (name.clone(), name.clone()))
                    .collect(),
            );
        }
        let marks = vec![
            (Some(DecimalMark::Point), "1.5".into()),
            (Some(DecimalMark::Comma), "1,5".into()),
        ];
        choice(
            ui,
            cx.text("import-decimal"),
            &mut options.decimal,
            &understood.decimal,
            marks,
        );
        let (label, mut row) = (
            ui.label(cx.text("import-header-row")),
            options.header_row.or(understood.header_row).unwrap_or(1),
        );
        if ui
            .add(DragValue::new(&mut row).range(1..=1000).speed(0.05))
            .labelled_by(label.id)
            .changed()
        {
            options.header_row = Some(row);
        }
    }

    /// Tells whether it stays open.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> bool {
        let screen = ui.ctx().content_rect();
        ui.set_width((screen.width() - 120.0).min(900.0));
        ui.heading(cx.say(&msg!(
                "import-title",
                name = self
                    .path
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .as_ref()
            )));
        let before = self.options.clone();
        ui.horizontal_wrapped(|ui| self.controls(ui, cx));
        if self.options != before {
            self.task = read(
                ui.ctx(),
                cx.session.clone(),
                self.path.clone(),
                self.options.clone(),
            );
        }
        let Some(preview) = self.task.show(ui, cx.language) else {
            return !buttons::cancel(ui, cx.language);
        };
        self.understood = (
            preview.table.understood.clone(),
            preview.table.sheets.clone(),
        );
        let table = preview_table(&preview.table);
        let size = msg!(
            "import-size",
            rows = table.rows,
            columns = table.columns.len()
        );
        charts::titled_table(
            ui,
            cx,
            &size,
            &table,
            charts::table_height(&table).min(screen.height() * 0.42),
        );
        ScrollArea::vertical()
            .max_height(screen.height() * 0.2)
            .show(ui, |ui| {
                if !preview.clashes.is_empty() {
                    ui.label(cx.say(&msg!("import-clashes", count = preview.clashes.len())));
                }
                for note in preview
                    .clashes
                    .iter()
                    .take(MOST_CLASHES_SHOWN)
                    .chain(&preview.table.warnings)
                {
                    widgets::callout(ui, cx.say(note), cx.palette.warning);
                }
            });
        let labels = match (preview.clashes.is_empty(), preview.is_refresh) {
            (false, _) => vec![msg!("import-keep-mine"), msg!("import-take-theirs")],
            (true, true) => vec![msg!("import-refresh")],
            (true, false) => vec![msg!("import-import")],
        };
        let mut choices: Vec<_> = preview
            .outcomes
            .iter()
            .map(Choice::Import)
            .zip(labels)
            .collect();
        choices.push((Choice::Cancel, msg!("button-cancel")));
        let Some(pressed) = buttons::row(ui, cx.language, &choices) else {
            return true;
        };
        if let Choice::Import(Merged {
            session: after,
            sheet: id,
            ..
        }) = pressed
        {
            cx.edit(|session| session.clone_from(after));
            cx.view.show_sheet(*id, None);
            cx.tell(msg!(
                "imported",
                rows = table.rows,
                sheet = after
                    .sheet(*id)
                    .map(|sheet| sheet.name.as_str())
                    .unwrap_or_default()
            ));
        }
        false
    }
}
