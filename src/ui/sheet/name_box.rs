//! The box that shows the selection's address or name, and the button that lists the names.

use egui::{Id, Popup, PopupCloseBehavior, Ui};

use super::name_list;
use super::page::Page;
use crate::formula::{self, Area};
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
    let (response, mut typed) = Field::new(Id::unique("name box"), &label, &text, WIDTH).show(ui);
    response.on_hover_text(cx.text("name-box-help"));
    if let Some(definition) = typed.take_if(|typed| typed.contains(['=', '＝'])) {
        cx.try_edit(|session| name_list::define(session, page, &definition));
    }
    let typed = typed
        .map(|typed| parse::narrow(&typed).trim().to_owned())
        .filter(|typed| !typed.is_empty());

    let button = widgets::drop_button(ui, cx.palette, cx.text("named-cells"));
    let list = Popup::from_toggle_button_response(&button)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .show(|ui| {
            let chosen = name_list::show(ui, cx, page);
            if chosen.is_some() {
                ui.close();
            }
            chosen
        });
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

fn go_to_or_define(cx: &mut Cx<'_>, page: &Page<'_>, name: &str, selected: Area) {
    cx.view.sheet.has_keyboard = true;
    let formula = formula::qualified(&format!("={name}"), &page.sheet.name);
    if let Some((sheet, area)) = cx.session.locate(&formula) {
        cx.view.show_sheet(sheet.id, Some(area));
    } else {
        let anchored = page.sheet.reference(selected).with_next_anchoring();
        cx.try_edit(|session| session.define_name(name, &format!("={anchored}")));
    }
}
