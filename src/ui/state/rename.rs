//! The box in which a panel, a sheet or rules are renamed.

use std::sync::Arc;

use egui::{Id, Key, Ui};

use super::context::Cx;
use crate::session::{Baseline, Session};
use crate::text::Message;
use crate::ui::kit::{Field, select_all};

const MOST_WIDTH: f32 = 180.0;

/// A box that takes the focus when it appears, and tells when it is done.
///
/// It starts out holding `name`. `label` is the id of what a screen reader calls it.
pub(in crate::ui) fn rename_field(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    id: Id,
    label: &'static str,
    name: &str,
    rename: impl Fn(&mut Session, &str) -> Result<(), Message>,
) -> bool {
    // The mark is taken out on every frame, and put back only while the box keeps the focus.
    let mark = id.with("begun");
    let has_begun = ui.data_mut(|data| data.remove_temp::<bool>(mark)).is_some();
    if !has_begun {
        ui.memory_mut(|memory| memory.request_focus(id));
        select_all(ui.ctx(), id, name);
    }

    let width = ui.available_width().min(MOST_WIDTH);
    let (_, typed) = Field::new(id, &cx.text(label), name, width).show(ui);
    if let Some(typed) = typed {
        let renamed = cx.try_edit(|session| rename_with_baseline(session, &typed, rename));
        let is_refused = renamed.is_none();
        // A name that Enter could not give stays in the box, to be mended.
        if is_refused && ui.input(|input| input.key_pressed(Key::Enter)) {
            Field::keep_draft(ui, id, typed);
            return false;
        }
    }

    let has_focus = ui.memory(|memory| memory.has_focus(id));
    if has_focus {
        ui.data_mut(|data| data.insert_temp(mark, true));
    }
    !has_focus
}

/// A file pairs the baseline's parts with the session's by name, so both are renamed.
fn rename_with_baseline(
    session: &mut Session,
    name: &str,
    rename: impl Fn(&mut Session, &str) -> Result<(), Message>,
) -> Result<(), Message> {
    rename(session, name)?;
    let Some(baseline) = &mut session.baseline else {
        return Ok(());
    };
    let mut earlier = baseline.session.clone();
    // Something that has since been deleted may still have the name there.
    if rename(&mut earlier, name).is_ok() {
        *baseline = Arc::new(Baseline {
            name: baseline.name.clone(),
            session: earlier,
        });
    }
    Ok(())
}
