//! The box that looks for words in the sheet.

use egui::{Id, Key, TextEdit, Ui};

use super::page::Page;
use crate::formula::{Address, Area};
use crate::text::msg;
use crate::ui::kit;
use crate::ui::state::Cx;

/// Opens the box, with the words that it already holds selected.
pub(super) fn open(egui: &egui::Context, cx: &mut Cx<'_>) {
    let words = cx.view.sheet.finding.get_or_insert_default();
    kit::select_all(egui, box_id(), words);
    // The box is not drawn yet, so this leaves it a note to take the focus.
    egui.data_mut(|data| data.insert_temp(box_id(), true));
    if let Some(id) = cx.view.place.sheet {
        cx.view.show_sheet(id, None);
    }
}

/// Shows the box while it is open. Enter finds the next cell, and Shift+Enter the one before.
pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, page: &Page<'_>) {
    let Some(mut words) = cx.view.sheet.finding.take() else {
        return;
    };
    let focus_note = ui.data_mut(|data| data.remove_temp::<bool>(box_id()));
    if focus_note.is_some() {
        ui.memory_mut(|memory| memory.request_focus(box_id()));
    }

    let edit = TextEdit::singleline(&mut words)
        .id(box_id())
        .hint_text(cx.text("find-hint"))
        .desired_width(170.0)
        .return_key(None);
    let field = ui.add(edit).accessible_name(cx.text("find-name"));

    let is_entered = field.has_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if is_entered && !words.is_empty() {
        let is_backwards = ui.input(|input| input.modifiers.shift);
        match next_match(page, &words, cx.view.place.selection.active, is_backwards) {
            Some(at) => cx.view.show_sheet(page.sheet.id, Some(at.into())),
            None => cx.tell(msg!("find-nothing", words = &words)),
        }
    }

    if ui.input(|input| input.key_pressed(Key::Escape)) {
        cx.view.sheet.has_keyboard = true;
    } else {
        cx.view.sheet.finding = Some(words);
    }
}

fn box_id() -> Id {
    Id::unique("find")
}

/// The next cell after `from`, going round the end, whose value or formula holds the words.
fn next_match(page: &Page<'_>, words: &str, from: Address, is_backwards: bool) -> Option<Address> {
    let words = words.to_lowercase();
    let holds_words = |text: String| text.to_lowercase().contains(&words);
    let is_match = |&at: &Address| {
        page.is_filled(at)
            && (holds_words(page.shown_text(at)) || holds_words(page.sheet.cells.get(at).typed()))
    };

    let end = Address::new(page.values.height(), page.values.width());
    let block = page.block(Area::between(Address::default(), end));
    let cells = block.rows.iter().flat_map(|&row| {
        let columns = block.columns.clone();
        columns.map(move |column| Address::new(row, column))
    });

    if is_backwards {
        let before = cells.clone().rev().filter(|at| *at < from);
        before.chain(cells.rev()).find(is_match)
    } else {
        let after = cells.clone().filter(|at| *at > from);
        after.chain(cells).find(is_match)
    }
}
