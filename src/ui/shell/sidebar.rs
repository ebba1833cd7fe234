//! The sidebar: the session's boards, its panels with their headlines, and its sliders, rules and
//! targets.

use egui::{Id, Response, ScrollArea, Stroke, Ui};

use crate::session::{self, Panel, Session};
use crate::ui::kit::popups;
use crate::ui::kit::widgets::{self, Badge};
use crate::ui::state::{Command, Cx, PanelCommand, rename_field};
use crate::ui::{balance, board, panel, rules};

/// The panel that is being dragged to another place in the list.
struct Dragged {
    panel: session::Id,
}

pub(in crate::ui) fn show(ui: &mut Ui, cx: &mut Cx<'_>) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        heading(ui, cx, "sidebar-boards");
        board::list(ui, cx);

        ui.add_space(10.0);
        heading(ui, cx, "sidebar-panels");
        for (position, panel) in cx.session.panels.iter().enumerate() {
            if cx.view.renaming == Some(panel.id) {
                rename(ui, cx, panel);
            } else {
                let row = row(ui, cx, panel);
                drag_and_drop(ui, cx, &row, panel, position);
            }
        }

        ui.add_space(3.0);
        let add = widgets::quiet_button(cx.text("sidebar-add-panel"), cx.palette.accent);
        popups::menu_under(&ui.add(add), |ui| panel::model_items(ui, cx));

        if !cx.session.sliders.is_empty() {
            ui.add_space(10.0);
            heading(ui, cx, "sidebar-sliders");
            panel::cell_sliders(ui, cx);
        }

        ui.add_space(10.0);
        heading(ui, cx, "sidebar-rules");
        rules::list(ui, cx);

        ui.add_space(10.0);
        heading(ui, cx, "sidebar-targets");
        balance::target_list(ui, cx);
    });
}

fn heading(ui: &mut Ui, cx: &Cx<'_>, id: &'static str) {
    widgets::list_heading(ui, cx.palette, cx.text(id));
}

fn row(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel) -> Response {
    let badge = headline(cx, panel);
    let is_shown = cx.view.shown_panel() == Some(panel.id);
    let shown = ui.push_id(panel.id, |ui| {
        widgets::list_row(ui, cx.palette, &panel.name, badge, is_shown)
    });
    let row = shown.inner;

    // The context menu acts on the panel in view, so a right click shows this one too.
    if row.clicked() || row.secondary_clicked() {
        cx.commands
            .push(Command::Panel(PanelCommand::Show(panel.id)));
    }
    if row.double_clicked() {
        cx.commands.push(Command::Panel(PanelCommand::Rename));
    }
    popups::context_menu(&row, |ui| panel::panel_items(ui, cx));
    row
}

fn headline(cx: &Cx<'_>, panel: &Panel) -> Badge {
    let headline = cx.outcomes.headlines.get(&panel.id);
    match headline.filter(|_| !cx.is_stale(&cx.outcomes.summary_of)) {
        Some(Ok(figure)) => {
            let figure = figure.short(panel.model.headline().unit);
            Badge::new(cx.say(&figure), cx.palette.weak_text)
        }
        Some(Err(_)) => Badge::new(cx.text("sidebar-error"), cx.palette.error),
        None => Badge::waiting(cx.palette),
    }
}

/// Lets this panel's row be dragged, and another be dropped on it.
fn drag_and_drop(ui: &Ui, cx: &mut Cx<'_>, row: &Response, panel: &Panel, position: usize) {
    row.dnd_set_drag_payload(Dragged { panel: panel.id });

    if let Some(dragged) = row.dnd_hover_payload::<Dragged>()
        && let Some(from) = cx.session.panel_position(dragged.panel)
    {
        let lands_below = from < position;
        let edge = if lands_below {
            row.rect.bottom()
        } else {
            row.rect.top()
        };
        let line = Stroke::new(2.0, cx.palette.accent);
        ui.painter().hline(row.rect.x_range(), edge, line);
    }
    if let Some(dragged) = row.dnd_release_payload::<Dragged>() {
        cx.edit(|session| session.move_panel(dragged.panel, position));
    }
}

fn rename(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel) {
    let id = Id::unique(("rename", panel.id));
    let rename = |session: &mut Session, name: &str| session.rename_panel(panel.id, name);
    let is_done = rename_field(ui, cx, id, "panel-name", &panel.name, rename);
    if is_done {
        cx.view.renaming = None;
    }
}
