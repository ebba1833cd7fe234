//! The session's rules in the sidebar, and the menu items that act on them.

use egui::{Id, Ui};

use crate::rules::Rules;
use crate::session::Session;
use crate::ui::kit::popups;
use crate::ui::kit::widgets::{self, Badge};
use crate::ui::panel;
use crate::ui::state::{Command, Cx, FileCommand, RulesCommand, menu, rename_field};

pub(in crate::ui) fn show(ui: &mut Ui, cx: &mut Cx<'_>) {
    for rules in &cx.session.rules {
        if cx.view.renaming_rules == Some(rules.name()) {
            rename(ui, cx, rules.name());
        } else {
            ui.push_id(rules.name(), |ui| row(ui, cx, rules));
        }
    }
    ui.add_space(3.0);
    let add = widgets::quiet_button(cx.text("sidebar-new-rules"), cx.palette.accent);
    popups::menu_under(&ui.add(add), |ui| panel::new_rules_items(ui, cx));
}

fn row(ui: &mut Ui, cx: &mut Cx<'_>, rules: &Rules) {
    let name = rules.name();
    let badge = match rules.mistake() {
        Some(_) => cx.text("sidebar-error"),
        None => String::new(),
    };
    let is_open = cx.view.place.rules == Some(name);
    let row = widgets::list_row(
        ui,
        cx.palette,
        name,
        Badge::new(badge, cx.palette.error),
        is_open,
    );
    if row.double_clicked() {
        cx.commands.push(Command::Rules(RulesCommand::Rename(name)));
    } else if row.clicked() {
        cx.commands.push(Command::Rules(RulesCommand::Edit(name)));
    }
    popups::context_menu(&row, |ui| items_of(ui, cx, name));
}

fn rename(ui: &mut Ui, cx: &mut Cx<'_>, name: &'static str) {
    let id = Id::unique(("rename rules", name));
    let rename = |session: &mut Session, new: &str| session.rename_rules(name, new);
    if rename_field(ui, cx, id, "rules-name", name, rename) {
        cx.view.renaming_rules = None;
    }
}

/// What the Edit menu offers: new rules, and whatever can be done to those of the panel in view.
pub(in crate::ui) fn menu_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    popups::menu(ui, cx.text("menu-new-rules"), |ui| {
        panel::new_rules_items(ui, cx)
    });
    let in_view = cx
        .panel_in_view()
        .and_then(|panel| cx.session.rules_of(panel));
    if let Some(rules) = in_view {
        popups::menu(ui, cx.text("menu-these-rules"), |ui| {
            items_of(ui, cx, rules.name())
        });
    }
}

pub(super) fn items_of(ui: &mut Ui, cx: &mut Cx<'_>, name: &'static str) {
    for command in [
        Command::Rules(RulesCommand::Edit(name)),
        Command::Rules(RulesCommand::Rename(name)),
        Command::Rules(RulesCommand::Duplicate(name)),
        Command::File(FileCommand::ExportRules(name)),
        Command::Rules(RulesCommand::Delete(name)),
    ] {
        menu::item(ui, cx, command);
    }
}
