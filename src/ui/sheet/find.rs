//! The row that looks for words in the sheets, and replaces them.

use std::ops::Range;

use egui::{Id, Key, Response, TextEdit, Ui};

use super::page::Page;
use crate::evaluate::SheetValues;
use crate::formula::{Address, Area};
use crate::grid::{Cell, Scalar};
use crate::session::{self, Sheet};
use crate::text::msg;
use crate::ui::kit::{self, widgets};
use crate::ui::state::{Cx, Finding};

/// A cell of any sheet.
type Found = (session::Id, Address);

/// Opens the row, with the words that it already holds selected.
pub(super) fn open(egui: &egui::Context, cx: &mut Cx<'_>, replaces: bool) {
    let finding = cx.view.sheet.finding.get_or_insert_default();
    if replaces {
        finding.replacement.get_or_insert_default();
    }
    kit::select_all(egui, box_id(), &finding.words);
    // The box is not drawn yet, so this leaves it a note to take the focus.
    egui.data_mut(|data| data.insert_temp(box_id(), true));
    if let Some(id) = cx.view.place.sheet {
        cx.view.show_sheet(id, None);
    }
}

fn box_id() -> Id {
    Id::unique("find")
}

/// Shows the row while it is open. Enter finds the next cell, and Shift+Enter the one before.
pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, page: &Page<'_>) {
    let Some(mut finding) = cx.view.sheet.finding.take() else {
        return;
    };
    let focus_note = ui.data_mut(|data| data.remove_temp::<bool>(box_id()));
    if focus_note.is_some() {
        ui.memory_mut(|memory| memory.request_focus(box_id()));
    }

    let row = ui.horizontal_wrapped(|ui| controls(ui, cx, &mut finding));
    let search = Search {
        finding: &finding,
        page,
    };
    match row.inner {
        Some(Action::Close) => {
            cx.view.sheet.has_keyboard = true;
            return;
        }
        _ if finding.words.is_empty() => {}
        Some(Action::Find { is_backwards }) => search.go_to_next(cx, is_backwards),
        Some(Action::Replace) => search.replace_active(cx),
        Some(Action::ReplaceAll) => search.replace_all(cx),
        None => {}
    }
    cx.view.sheet.finding = Some(finding);
}

#[derive(Clone, Copy)]
enum Action {
    Find { is_backwards: bool },
    Replace,
    ReplaceAll,
    Close,
}

fn controls(ui: &mut Ui, cx: &Cx<'_>, finding: &mut Finding) -> Option<Action> {
    let mut action = None;
    let mut offer = |is_chosen: bool, offered| action = action.or(is_chosen.then_some(offered));
    let is_entered = |ui: &Ui, field: Response| {
        field.has_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    };

    let field = text_box(ui, box_id(), &mut finding.words, cx.text("find-hint"));
    let is_backwards = ui.input(|input| input.modifiers.shift);
    offer(
        is_entered(ui, field.accessible_name(cx.text("find-name"))),
        Action::Find { is_backwards },
    );

    if let Some(replacement) = &mut finding.replacement {
        let name = cx.text("find-replacement");
        let field = text_box(ui, box_id().with("replacement"), replacement, name.clone());
        offer(is_entered(ui, field.accessible_name(name)), Action::Replace);
        offer(
            ui.button(cx.text("find-replace")).clicked(),
            Action::Replace,
        );
        offer(
            ui.button(cx.text("find-replace-all")).clicked(),
            Action::ReplaceAll,
        );
    } else if ui
        .add(widgets::quiet_button(
            cx.text("command-replace"),
            cx.palette.accent,
        ))
        .clicked()
    {
        finding.replacement = Some(String::new());
    }
    ui.checkbox(&mut finding.matches_whole_cell, cx.text("find-whole-cell"));
    ui.checkbox(&mut finding.searches_all_sheets, cx.text("find-all-sheets"));

    let close = ui.add(widgets::quiet_button(
        cx.text("find-close"),
        cx.palette.weak_text,
    ));
    offer(
        close.clicked() || ui.input(|input| input.key_pressed(Key::Escape)),
        Action::Close,
    );
    action
}

fn text_box(ui: &mut Ui, id: Id, text: &mut String, hint: String) -> Response {
    let edit = TextEdit::singleline(text).id(id).hint_text(hint);
    ui.add(edit.desired_width(170.0).return_key(None))
}

struct Search<'a> {
    finding: &'a Finding,
    page: &'a Page<'a>,
}

impl Search<'_> {
    /// Goes round the end, to the next cell whose value or formula holds the words.
    fn go_to_next(&self, cx: &mut Cx<'_>, is_backwards: bool) {
        let sheets = self.sheets(cx);
        let order = |(sheet, at): Found| (cx.session.sheet_position(sheet), at);
        let from = order((self.page.sheet.id, cx.view.place.selection.active));
        let mut matches = sheets.iter().flat_map(|values| {
            let cells = self.cells_in_view(*values, Area::SHEET);
            cells
                .filter(|at| self.is_match(*values, *at))
                .map(|at| (values.sheet.id, at))
        });

        let next = if is_backwards {
            let all: Vec<Found> = matches.collect();
            all.iter()
                .rfind(|found| order(**found) < from)
                .or(all.last())
                .copied()
        } else {
            let first = matches.next();
            first
                .into_iter()
                .chain(matches)
                .find(|found| order(*found) > from)
                .or(first)
        };
        match next {
            Some((sheet, at)) => cx.view.show_sheet(sheet, Some(at.into())),
            None => cx.tell(msg!("find-nothing", words = &self.finding.words)),
        }
    }

    /// The first time, this only finds.
    fn replace_active(&self, cx: &mut Cx<'_>) {
        let active = cx.view.place.selection.active;
        if let Some(typed) = self.replaced(self.page.sheet.cells.get(active)) {
            cx.edit(|session| session.type_into(self.page.sheet.id, active, &typed));
        }
        let is_backwards = false;
        self.go_to_next(cx, is_backwards);
    }

    /// With several cells selected, it keeps to those.
    fn replace_all(&self, cx: &mut Cx<'_>) {
        let mut areas = cx.view.selected_areas();
        if self.finding.searches_all_sheets || matches!(areas[..], [only] if only.is_single()) {
            areas = vec![Area::SHEET];
        }
        let mut edits = Vec::new();
        for values in self.sheets(cx) {
            let cells = areas
                .iter()
                .flat_map(|area| self.cells_in_view(values, *area));
            let edit = |at| {
                Some((
                    values.sheet.id,
                    at,
                    self.replaced(values.sheet.cells.get(at))?,
                ))
            };
            edits.extend(cells.filter_map(edit));
        }
        cx.edit(|session| {
            for (sheet, at, typed) in &edits {
                session.type_into(*sheet, *at, typed);
            }
        });
        cx.tell(msg!("find-replaced", count = edits.len()));
    }

    fn sheets<'a>(&self, cx: &Cx<'a>) -> Vec<SheetValues<'a>> {
        let is_searched = |sheet: &Sheet| {
            sheet.id == self.page.sheet.id || (self.finding.searches_all_sheets && !sheet.is_hidden)
        };
        let sheets = cx.session.sheets.iter().filter(|sheet| is_searched(sheet));
        sheets.map(|sheet| cx.outcomes.values.of(sheet)).collect()
    }

    fn cells_in_view(&self, values: SheetValues<'_>, area: Area) -> impl Iterator<Item = Address> {
        let page = self.page;
        let layout = &values.sheet.layout;
        values.used(area).cells().filter(move |at| {
            let is_filtered_out =
                values.sheet.id == page.sheet.id && page.row(page.line(at.row)) != at.row;
            !is_filtered_out
                && !layout.hidden_rows.contains(at.row)
                && !layout.hidden_columns.contains(at.column)
        })
    }

    fn is_match(&self, values: SheetValues<'_>, at: Address) -> bool {
        let cell = values.sheet.cells.get(at);
        let value = values.get(at);
        let holds_words = |text: String| !self.places_in(&text).is_empty();
        let is_filled = !cell.is_empty() || *value != Scalar::Empty;
        is_filled && (holds_words(cell.format().show(value)) || holds_words(cell.typed()))
    }

    /// What to type into the cell, if it holds the words. A text never becomes a formula.
    fn replaced(&self, cell: &Cell) -> Option<String> {
        let mut text = cell.words().map_or_else(|| cell.typed(), str::to_owned);
        let places = self.places_in(&text);
        for place in places.iter().rev() {
            text.replace_range(place.clone(), self.finding.replacement.as_deref()?);
        }
        let typed = Cell::from_typed(&text);
        let stays_text =
            cell.words().is_some() && (typed.formula().is_some() || text.starts_with('\''));
        (!places.is_empty()).then(|| if stays_text { format!("'{text}") } else { text })
    }

    /// Where the words stand in a text, whatever the case of their letters.
    fn places_in(&self, text: &str) -> Vec<Range<usize>> {
        let words = &self.finding.words;
        if self.finding.matches_whole_cell && text.len() != words.len() {
            return Vec::new();
        }
        let text = in_lower_case(text);
        let words = in_lower_case(words);
        text.match_indices(&words)
            .map(|(start, found)| start..start + found.len())
            .collect()
    }
}

/// Each letter keeps its length in bytes, so that places in it are places in the text.
fn in_lower_case(text: &str) -> String {
    let lowered = |letter: char| {
        let lower = letter.to_lowercase().next();
        lower
            .filter(|lower| lower.len_utf8() == letter.len_utf8())
            .unwrap_or(letter)
    };
    text.chars().map(lowered).collect()
}
