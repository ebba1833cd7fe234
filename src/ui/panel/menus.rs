//! The menu items that add and arrange panels.

use egui::Ui;

use crate::rules::{BLANK, STARTERS};
use crate::ui::state::{Command, Cx, FileCommand, PanelCommand, RulesCommand, menu};

/// An item for each model, which adds a panel of it.
pub(in crate::ui) fn model_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    for model in cx.session.catalog.models() {
        let button = ui.button(cx.say(&model.title()));
        if button.on_hover_text(cx.say(&model.about())).clicked() {
            menu::choose(ui, cx, Command::Panel(PanelCommand::Add(model.clone())));
        }
    }
}

/// The ways to get new rules, which come with a panel.
pub(in crate::ui) fn new_rules_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    starter_items(ui, cx);
    ui.separator();
    menu::item(ui, cx, Command::File(FileCommand::ImportRules));
}

fn starter_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    for starter in std::iter::once(&BLANK).chain(&STARTERS) {
        let mut button = ui.button(cx.say(&starter.title()));
        if *starter != BLANK {
            button = button.on_hover_text(starter.about(cx.language));
        }
        if button.clicked() {
            menu::choose(ui, cx, Command::Rules(RulesCommand::New(starter)));
        }
    }
}

/// What can be done to the panel in view.
pub(in crate::ui) fn panel_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    let in_view = cx.view.shown_panel();
    let position = in_view.and_then(|id| cx.session.panel_position(id));
    let has_panel = position.is_some();
    let has_one_above = position.is_some_and(|position| position > 0);
    let has_one_below = position.is_some_and(|position| position + 1 < cx.session.panels.len());

    for (is_enabled, command) in [
        (has_panel, PanelCommand::Rename),
        (has_panel, PanelCommand::Duplicate),
        (has_one_above, PanelCommand::MoveUp),
        (has_one_below, PanelCommand::MoveDown),
        (has_panel, PanelCommand::Delete),
    ] {
        menu::item_if(ui, cx, is_enabled, Command::Panel(command));
    }
}
