//! The menu bar.

use egui::{Align2, Button, FontId, ThemePreference, Ui};

use super::command::Command;
use super::context::Cx;
use super::preferences::Preferences;
use super::view::Split;
use super::{sheet, theme};
use crate::models::Model;
use crate::session::EXAMPLES;
use crate::text::Language;

pub(super) fn item_if(ui: &mut Ui, cx: &mut Cx<'_>, is_enabled: bool, command: Command) {
    let shortcut = command.shortcut().map(|shortcut| ui.ctx().format_shortcut(&shortcut)).unwrap_or_default();
    let label = cx.say(&command.label());
    if ui.add_enabled(is_enabled, Button::new(&label).shortcut_text(shortcut)).accessible_name(label).clicked() {
        cx.commands.push(command);
    }
}

pub(super) fn item(ui: &mut Ui, cx: &mut Cx<'_>, command: Command) {
    item_if(ui, cx, true, command);
}

pub(super) fn switch(ui: &mut Ui, cx: &mut Cx<'_>, mut is_on: bool, command: Command) {
    if ui.checkbox(&mut is_on, cx.say(&command.label())).clicked() {
        cx.commands.push(command);
    }
}

fn option(ui: &mut Ui, cx: &mut Cx<'_>, is_chosen: bool, command: Command) {
    if ui.radio(is_chosen, cx.say(&command.label())).clicked() {
        cx.commands.push(command);
    }
}

pub(super) fn models(ui: &mut Ui, cx: &mut Cx<'_>) {
    for model in Model::all() {
        if ui.button(cx.say(&model.title())).on_hover_text(cx.say(&model.about())).clicked() {
            cx.commands.push(Command::AddPanel(model));
        }
    }
}

/// What can be done to the panel in view.
pub(super) fn panel_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    let position = cx.view.place.panel.and_then(|id| cx.session.panel_position(id));
    item_if(ui, cx, position.is_some(), Command::RenamePanel);
    item_if(ui, cx, position.is_some(), Command::DuplicatePanel);
    item_if(ui, cx, position.is_some_and(|position| position > 0), Command::MovePanelUp);
    item_if(ui, cx, position.is_some_and(|position| position + 1 < cx.session.panels.len()), Command::MovePanelDown);
    item_if(ui, cx, position.is_some(), Command::DeletePanel);
}

fn file(ui: &mut Ui, cx: &mut Cx<'_>, preferences: &Preferences) {
    item(ui, cx, Command::New);
    item(ui, cx, Command::Open);
    ui.add_enabled_ui(!preferences.recent.is_empty(), |ui| {
        ui.menu_button(cx.text("menu-recent"), |ui| {
            preferences.recent.iter().for_each(|path| item(ui, cx, Command::OpenFile(path.clone())));
        });
    });
    ui.menu_button(cx.text("menu-examples"), |ui| {
        EXAMPLES.iter().for_each(|example| item(ui, cx, Command::OpenExample(example)))
    });
    ui.separator();
    item(ui, cx, Command::Save);
    item(ui, cx, Command::SaveAs);
    ui.separator();
    let sheet = cx.view.place.sheet.and_then(|id| cx.session.sheet(id));
    let is_imported = sheet.is_some_and(|sheet| sheet.source.is_some());
    item(ui, cx, Command::Import);
    item_if(ui, cx, is_imported, Command::RefreshSheet);
    item_if(ui, cx, is_imported, Command::WriteBack);
    item_if(ui, cx, sheet.is_some(), Command::Export);
    item(ui, cx, Command::SaveReport);
    ui.separator();
    item(ui, cx, Command::Quit);
}

fn edit(ui: &mut Ui, cx: &mut Cx<'_>) {
    item_if(ui, cx, cx.document.history.can_undo(), Command::Undo);
    item_if(ui, cx, cx.document.history.can_redo(), Command::Redo);
    ui.separator();
    sheet::clipboard_items(ui, cx);
    ui.separator();
    ui.menu_button(cx.text("menu-add-panel"), |ui| models(ui, cx));
    panel_items(ui, cx);
}

fn view(ui: &mut Ui, cx: &mut Cx<'_>, preferences: &Preferences) {
    for split in [Split::PanelOnly, Split::SheetOnly] {
        switch(ui, cx, cx.view.split == split, Command::Toggle(split));
    }
    ui.separator();
    ui.menu_button(cx.text("menu-theme"), |ui| {
        for theme in [ThemePreference::System, ThemePreference::Light, ThemePreference::Dark] {
            option(ui, cx, preferences.theme == theme, Command::SetTheme(theme));
        }
    });
    ui.menu_button(cx.text("menu-language"), |ui| {
        for language in std::iter::once(None).chain(Language::ALL.map(Some)) {
            option(ui, cx, preferences.language == language, Command::SetLanguage(language));
        }
    });
}

pub(super) fn bar(ui: &mut Ui, cx: &mut Cx<'_>, preferences: &Preferences) {
    let bar = egui::MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.menu_button(cx.text("menu-file"), |ui| file(ui, cx, preferences));
        ui.menu_button(cx.text("menu-edit"), |ui| edit(ui, cx));
        ui.menu_button(cx.text("menu-sheet"), |ui| sheet::menu_items(ui, cx));
        ui.menu_button(cx.text("menu-balance"), |ui| super::balance::menu_items(ui, cx));
        ui.menu_button(cx.text("menu-view"), |ui| view(ui, cx, preferences));
        ui.menu_button(cx.text("menu-help"), |ui| {
            item(ui, cx, Command::ShowShortcuts);
            item(ui, cx, Command::About);
        });
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| super::balance::baseline_button(ui, cx));
    });
    let (title, font) = (cx.say(&cx.document.title()), FontId::proportional(theme::BODY_SIZE));
    ui.painter().text(bar.response.rect.center(), Align2::CENTER_CENTER, title, font, cx.palette.weak_text);
}
