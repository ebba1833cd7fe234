//! The offer of cells for a table input: the designer's own sheets, and then an example.

use egui::{RichText, Ui};

use super::input_row::InputRow;
use crate::model::{Inputs, TableKind};
use crate::session::OfferedTable;
use crate::text::msg;
use crate::ui::kit::{popups, widgets};
use crate::ui::state::Cx;

/// Beside the box of the range, it drops down all that is on offer.
pub(super) fn button(ui: &mut Ui, cx: &mut Cx<'_>, row: &InputRow<'_>, kind: &TableKind) {
    let name = msg!("labelled", label = &row.title, text = msg!("table-source"));
    let button = widgets::drop_button(ui, cx.palette, cx.say(&name));
    popups::menu_under(&button, |ui| {
        widgets::tall_list(ui).show(ui, |ui| {
            sheet_buttons(ui, cx, row, usize::MAX);
            example_button(ui, cx, row, kind);
        });
    });
}

/// Under an input that has no table yet.
pub(super) fn offer(ui: &mut Ui, cx: &mut Cx<'_>, row: &InputRow<'_>, kind: &TableKind) {
    const MOST_SHEETS: usize = 6;

    ui.horizontal_wrapped(|ui| {
        // An optional table is seldom one that is already there.
        if kind.is_required {
            ui.label(RichText::new(cx.text("table-source-offer")).small().weak());
            sheet_buttons(ui, cx, row, MOST_SHEETS);
        }
        example_button(ui, cx, row, kind);
    });
}

fn sheet_buttons(ui: &mut Ui, cx: &mut Cx<'_>, row: &InputRow<'_>, most: usize) {
    for OfferedTable { sheet, area, title } in cx.session.offered_tables().take(most) {
        let name = msg!("labelled", label = &row.title, text = &title);
        if ui.button(title).accessible_name(cx.say(&name)).clicked() {
            cx.edit(|session| session.use_as_table(row.panel.id, row.index, sheet.id, area));
        }
    }
}

fn example_button(ui: &mut Ui, cx: &mut Cx<'_>, row: &InputRow<'_>, kind: &TableKind) {
    let text = if kind.is_required {
        msg!("table-source-example")
    } else {
        msg!("table-source-template")
    };
    let name = msg!("labelled", label = &row.title, text = text.clone());
    let button = widgets::quiet_button(cx.say(&text), cx.palette.accent);
    if !ui.add(button).accessible_name(cx.say(&name)).clicked() {
        return;
    }

    let defaults = Inputs::defaults(&row.panel.model);
    let inputs = cx.inputs_of(row.panel).unwrap_or(&defaults);
    let cells = inputs.template(row.index).unwrap_or_default();
    let language = cx.language;
    let started =
        cx.try_edit(|session| Ok(session.start_table(row.panel.id, row.index, cells, language)));
    if let Some(sheet) = started.flatten() {
        cx.view.show_sheet(sheet, None);
    }
}
