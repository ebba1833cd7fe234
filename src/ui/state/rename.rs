//! The box in which a panel or a sheet is renamed.

use egui::{Id, Key, Ui};

use super::context::Cx;
use crate::session::Session;
use crate::text::Message;
use crate::ui::kit::widgets::{Field, select_all};

/// A box that takes the focus when it appears, and tells when it is done. A name that Enter cannot give stays to be mended.
pub(in crate::ui) fn rename_field(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    id: Id,
    (label, name): (&'static str, &str),
    rename: impl FnOnce(&mut Session, &str) -> Result<(), Message>,
) -> bool {
    let has_begun = id.with("begun");
    if ui
        .data_mut(|data| data.remove_temp::<bool>(has_begun))
        .is_none()
    {
        ui.memory_mut(|memory| memory.request_focus(id));
        select_all(ui.ctx(), id, name);
    }
    let (_, typed) =
        Field::new(id, &cx.text(label), name, ui.available_width().min(180.0)).show(ui);
    let refused = typed.filter(|typed| cx.try_edit(|session| rename(session, typed)).is_none());
    if let Some(typed) = refused.filter(|_| ui.input(|input| input.key_pressed(Key::Enter))) {
        ui.data_mut(|data| data.insert_temp(id, typed));
        return false;
    }
    let is_done = !ui.memory(|memory| memory.has_focus(id));
    if !is_done {
        ui.data_mut(|data| data.insert_temp(has_begun, true));
    }
    is_done
}
