//! The controls with which the user corrects how a table file is read.

use egui::{ComboBox, DragValue, Ui};

use crate::files::encoding::ENCODINGS;
use crate::files::{FileFormat, ReadOptions};
use crate::text::parse::DecimalMark;
use crate::ui::state::Cx;

/// What the last reading made of the file. It fills the controls that the user has not set.
#[derive(Default)]
pub(super) struct Understood {
    pub options: ReadOptions,
    /// `None` until the file has been read once.
    pub format: Option<FileFormat>,
    /// The names of a workbook's sheets, or of a JSON file's tables.
    pub sheets: Vec<String>,
}

pub(super) fn controls(
    ui: &mut Ui,
    cx: &Cx<'_>,
    chosen: &mut ReadOptions,
    understood: &Understood,
) {
    let detected = &understood.options;
    let format = understood.format.unwrap_or(FileFormat::Delimited);
    if !understood.sheets.is_empty() {
        let sheets = understood.sheets.iter().map(String::as_str);
        let list = List::of_names(cx.text("import-sheet"), sheets);
        list.show(ui, &mut chosen.sheet, &detected.sheet);
    }
    if format != FileFormat::Workbook {
        encodings(&detected.encoding, cx).show(ui, &mut chosen.encoding, &detected.encoding);
    }
    if format == FileFormat::Delimited {
        separators(cx).show(ui, &mut chosen.separator, &detected.separator);
    }
    decimal_marks(cx).show(ui, &mut chosen.decimal, &detected.decimal);

    if format == FileFormat::Json {
        ui.checkbox(&mut chosen.flatten, cx.text("import-flatten"));
        return;
    }
    let label = ui.label(cx.text("import-header-row"));
    let mut row = chosen.header_row.or(detected.header_row).unwrap_or(1);
    let response = ui.add(DragValue::new(&mut row).range(1..=1000).speed(0.05));
    if response.labelled_by(label.id).changed() {
        chosen.header_row = Some(row);
    }
}

/// The usual ones, and the one that was detected.
fn encodings(detected: &str, cx: &Cx<'_>) -> List<String> {
    let mut names: Vec<&str> = ENCODINGS.iter().map(|encoding| encoding.name()).collect();
    if !detected.is_empty() && !names.contains(&detected) {
        names.push(detected);
    }
    List::of_names(cx.text("import-encoding"), names.into_iter())
}

fn separators(cx: &Cx<'_>) -> List<Option<char>> {
    List {
        title: cx.text("import-separator"),
        entries: vec![
            (Some(','), cx.text("import-comma")),
            (Some(';'), cx.text("import-semicolon")),
            (Some('\t'), cx.text("import-tab")),
            (Some('|'), cx.text("import-bar")),
            (Some(' '), cx.text("import-space")),
        ],
    }
}

fn decimal_marks(cx: &Cx<'_>) -> List<Option<DecimalMark>> {
    List {
        title: cx.text("import-decimal"),
        entries: vec![
            (Some(DecimalMark::Point), "1.5".to_owned()),
            (Some(DecimalMark::Comma), "1,5".to_owned()),
        ],
    }
}

/// A list that drops down, with its title before it.
struct List<T> {
    title: String,
    /// Each value with its name.
    entries: Vec<(T, String)>,
}

impl List<String> {
    fn of_names<'a>(title: String, names: impl Iterator<Item = &'a str>) -> Self {
        let entries = names
            .map(|name| (name.to_owned(), name.to_owned()))
            .collect();
        Self { title, entries }
    }
}

impl<T: PartialEq + Clone> List<T> {
    /// Sets `chosen`, and shows what was detected until it does.
    fn show(&self, ui: &mut Ui, chosen: &mut T, detected: &T) {
        let shown = self.name_of(chosen).or(self.name_of(detected));
        let label = ui.label(&self.title);
        let list = ComboBox::from_id_salt(label.id)
            .width(70.0)
            .selected_text(shown.unwrap_or("–"));
        let list = list.show_ui(ui, |ui| {
            for (value, name) in &self.entries {
                ui.selectable_value(chosen, value.clone(), name);
            }
        });
        list.response.labelled_by(label.id);
    }

    fn name_of(&self, wanted: &T) -> Option<&str> {
        let (_, name) = self.entries.iter().find(|(value, _)| value == wanted)?;
        Some(name)
    }
}
