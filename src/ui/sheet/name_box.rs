//! The box that shows the selection's address or name, and the list of names beside it.

use egui::{Id, Popup, Ui};

use super::page::Page;
use crate::formula::{self, Area, Reference};
use crate::session::{DefinedName, Session};
use crate::text::parse;
use crate::ui::kit::{Field, widgets};
use crate::ui::state::Cx;

const WIDTH: f32 = 84.0;

/// Typing an address or a name goes there, and typing a new name gives it to the selection.
pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, page: &Page<'_>) {
    let selected = cx.view.place.selection.area();
    let text = name_or_address(cx.session, page, selected);
    let label = cx.text("name-box");
    let (response, typed) = Field::new(Id::unique("name box"), &label, &text, WIDTH).show(ui);
    response.on_hover_text(cx.text("name-box-help"));
    let typed = typed
        .map(|typed| parse::narrow(&typed).trim().to_owned())
        .filter(|typed| !typed.is_empty());

    let button = widgets::drop_button(ui, cx.palette, cx.text("named-cells"));
    let list = Popup::menu(&button).show(|ui| list_of_names(ui, cx));
    let chosen = list.and_then(|list| list.inner);

    if let Some(name) = chosen.or(typed) {
        go_to_or_define(cx, page, &name, selected);
    }
}

/// The name that stands for just these cells, or else their address.
fn name_or_address(session: &Session, page: &Page<'_>, cells: Area) -> String {
    for DefinedName { name, formula } in &session.names {
        if let Some((sheet, area)) = session.locate(formula)
            && sheet.id == page.sheet.id
            && area == cells
        {
            return name.clone();
        }
    }
    cells.to_string()
}

/// Lists the session's names, each with a button that removes it, and gives the one clicked.
fn list_of_names(ui: &mut Ui, cx: &mut Cx<'_>) -> Option<String> {
    if cx.session.names.is_empty() {
        ui.weak(cx.text("name-box-help"));
    }

    let mut chosen = None;
    for DefinedName { name, formula } in &cx.session.names {
        ui.horizontal(|ui| {
            if ui.button(format!("{name}  {formula}")).clicked() {
                chosen = Some(name.clone());
            }
            let remove = widgets::quiet_button(cx.text("button-remove"), cx.palette.weak_text);
            if ui.add(remove).clicked() {
                cx.edit(|session| session.remove_name(name));
            }
        });
    }
    chosen
}

fn go_to_or_define(cx: &mut Cx<'_>, page: &Page<'_>, name: &str, selected: Area) {
    cx.view.sheet.has_keyboard = true;
    let formula = formula::qualified(&format!("={name}"), &page.sheet.name);
    if let Some((sheet, area)) = cx.session.locate(&formula) {
        cx.view.show_sheet(sheet.id, Some(area));
    } else {
        let anchored = Reference::new(Some(&page.sheet.name), selected).with_next_anchoring();
        cx.try_edit(|session| session.define_name(name, &format!("={anchored}")));
    }
}
