//! The menu items that add and arrange panels.

use egui::Ui;

use crate::ui::state::{Command, Cx, PanelCommand, menu};

pub(in crate::ui) fn model_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    for model in cx.session.catalog.models() {
        if ui
            .button(cx.say(&model.title()))
            .on_hover_text(cx.say(&model.about()))
            .clicked()
        {
            menu::choose(ui, cx, Command::Panel(PanelCommand::Add(model.clone())));
        }
    }
}

/// What can be done to the panel in view.
pub(in crate::ui) fn panel_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    let position = cx
        .view
        .place
        .panel
        .and_then(|id| cx.session.panel_position(id));
    menu::item_if(
        ui,
        cx,
        position.is_some(),
        Command::Panel(PanelCommand::Rename),
    );
    menu::item_if(
        ui,
        cx,
        position.is_some(),
        Command::Panel(PanelCommand::Duplicate),
    );
    menu::item_if(
        ui,
        cx,
        position.is_some_and(|position| position > 0),
        Command::Panel(PanelCommand::MoveUp),
    );
    menu::item_if(
        ui,
        cx,
        position.is_some_and(|position| position + 1 < cx.session.panels.len()),
        Command::Panel(PanelCommand::MoveDown),
    );
    menu::item_if(
        ui,
        cx,
        position.is_some(),
        Command::Panel(PanelCommand::Delete),
    );
}
