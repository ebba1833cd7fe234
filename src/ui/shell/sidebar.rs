//! The list of the session's panels.

use egui::{Id, ScrollArea, Stroke, Ui};

use crate::session::{self, Panel};
use crate::ui::kit::widgets;
use crate::ui::state::{Command, Cx, PanelCommand, rename_field};
use crate::ui::{balance, panel};

/// The panel that is being dragged to another place in the list.
struct Dragged(session::Id);

pub(in crate::ui) fn show(ui: &mut Ui, cx: &mut Cx<'_>) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        heading(ui, cx, "sidebar-panels");
        for (position, panel) in cx.session.panels.iter().enumerate() {
            if cx.view.renaming == Some(panel.id) {
                rename(ui, cx, panel)
            } else {
                row(ui, cx, position, panel)
            }
        }
        ui.add_space(3.0);
        let add = ui.add(widgets::quiet_button(
            cx.text("sidebar-add-panel"),
            cx.palette.accent,
        ));
        egui::Popup::menu(&add).show(|ui| panel::model_items(ui, cx));
        ui.add_space(10.0);
        heading(ui, cx, "sidebar-targets");
        balance::target_list(ui, cx);
    });
}

fn heading(ui: &mut Ui, cx: &Cx<'_>, id: &'static str) {
    ui.horizontal(|ui| {
        ui.add_space(7.0);
        widgets::section(ui, cx.text(id), cx.palette.weak_text);
    });
}

fn row(ui: &mut Ui, cx: &mut Cx<'_>, position: usize, panel: &Panel) {
    let (figure, colour) = match cx
        .outcomes
        .headlines
        .get(&panel.id)
        .filter(|_| !cx.is_stale(&cx.outcomes.summary_of))
    {
        Some(Ok(figure)) => (
            cx.say(&figure.short(panel.model.headline().unit)),
            cx.palette.weak_text,
        ),
        Some(Err(_)) => (cx.text("sidebar-error"), cx.palette.error),
        None => ("…".to_owned(), cx.palette.weak_text),
    };
    let is_shown = cx.view.place.panel == Some(panel.id);
    let row = ui
        .push_id(panel.id, |ui| {
            widgets::list_row(ui, cx.palette, &panel.name, (&figure, colour), is_shown)
        })
        .inner;
    if row.clicked() || row.secondary_clicked() {
        cx.commands
            .push(Command::Panel(PanelCommand::Show(panel.id)));
    }
    if row.double_clicked() {
        cx.commands.push(Command::Panel(PanelCommand::Rename));
    }
    row.context_menu(|ui| panel::panel_items(ui, cx));

    row.dnd_set_drag_payload(Dragged(panel.id));
    if let Some(from) = row
        .dnd_hover_payload::<Dragged>()
        .and_then(|dragged| cx.session.panel_position(dragged.0))
    {
        let edge = if from < position {
            row.rect.bottom()
        } else {
            row.rect.top()
        };
        ui.painter().hline(
            row.rect.x_range(),
            edge,
            Stroke::new(2.0, cx.palette.accent),
        );
    }
    if let Some(dragged) = row.dnd_release_payload::<Dragged>() {
        cx.edit(|session| session.move_panel(dragged.0, position));
    }
}

fn rename(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel) {
    let id = Id::unique(("rename", panel.id));
    if rename_field(ui, cx, id, ("panel-name", &panel.name), |session, name| {
        session.rename_panel(panel.id, name)
    }) {
        cx.view.renaming = None;
    }
}
