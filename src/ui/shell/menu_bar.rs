//! The menu bar.

use egui::{Align2, Event, FocusDirection, FontId, Key, Modifiers, Popup, ThemePreference, Ui};

use super::preferences::Preferences;
use crate::session::EXAMPLES;
use crate::text::Language;
use crate::ui::kit::theme;
use crate::ui::state::menu::{item, item_if, option, switch};
use crate::ui::state::{Command, Cx, FileCommand, Split};
use crate::ui::{balance, panel, sheet};

fn file(ui: &mut Ui, cx: &mut Cx<'_>, preferences: &Preferences) {
    item(ui, cx, Command::File(FileCommand::New));
    item(ui, cx, Command::File(FileCommand::Open));
    ui.add_enabled_ui(!preferences.recent.is_empty(), |ui| {
        ui.menu_button(cx.text("menu-recent"), |ui| {
            preferences
                .recent
                .iter()
                .for_each(|path| item(ui, cx, Command::File(FileCommand::OpenFile(path.clone()))));
        });
    });
    ui.menu_button(cx.text("menu-examples"), |ui| {
        EXAMPLES
            .iter()
            .for_each(|example| item(ui, cx, Command::File(FileCommand::OpenExample(example))))
    });
    ui.separator();
    item(ui, cx, Command::File(FileCommand::Save));
    item(ui, cx, Command::File(FileCommand::SaveAs));
    ui.separator();
    let sheet = cx.view.place.sheet.and_then(|id| cx.session.sheet(id));
    let is_imported = sheet.is_some_and(|sheet| sheet.source.is_some());
    item(ui, cx, Command::File(FileCommand::Import));
    item_if(
        ui,
        cx,
        is_imported,
        Command::File(FileCommand::RefreshSheet),
    );
    item_if(ui, cx, is_imported, Command::File(FileCommand::WriteBack));
    item_if(ui, cx, sheet.is_some(), Command::File(FileCommand::Export));
    item(ui, cx, Command::File(FileCommand::SaveReport));
    ui.separator();
    item(ui, cx, Command::File(FileCommand::Quit));
}

fn edit(ui: &mut Ui, cx: &mut Cx<'_>) {
    item_if(ui, cx, cx.document.history.can_undo(), Command::Undo);
    item_if(ui, cx, cx.document.history.can_redo(), Command::Redo);
    ui.separator();
    sheet::clipboard_items(ui, cx);
    ui.separator();
    ui.menu_button(cx.text("menu-add-panel"), |ui| panel::model_items(ui, cx));
    panel::panel_items(ui, cx);
}

fn view(ui: &mut Ui, cx: &mut Cx<'_>, preferences: &Preferences) {
    for split in [Split::PanelOnly, Split::SheetOnly] {
        switch(ui, cx, cx.view.split == split, Command::Toggle(split));
    }
    ui.separator();
    ui.menu_button(cx.text("menu-theme"), |ui| {
        for theme in [
            ThemePreference::System,
            ThemePreference::Light,
            ThemePreference::Dark,
        ] {
            option(ui, cx, preferences.theme == theme, Command::SetTheme(theme));
        }
    });
    ui.menu_button(cx.text("menu-language"), |ui| {
        for language in std::iter::once(None).chain(Language::ALL.map(Some)) {
            option(
                ui,
                cx,
                preferences.language == language,
                Command::SetLanguage(language),
            );
        }
    });
}

/// Takes Alt with this letter out of the input, or F10 for the first menu. On a Mac, Option with a letter types.
fn is_called_up(ui: &Ui, letter: Key) -> bool {
    let is_free = ui.memory(|memory| memory.top_modal_layer().is_none());
    is_free
        && ui.input_mut(|input| {
            let is_pressed = !cfg!(target_os = "macos")
                && input.consume_key(Modifiers::ALT, letter)
                || letter == Key::F && input.consume_key(Modifiers::NONE, Key::F10);
            if is_pressed {
                input
                    .events
                    .retain(|event| !matches!(event, Event::Text(_)));
            }
            is_pressed
        })
}

/// A menu of the bar. One that is opened by the keyboard hands it to its first item.
fn menu(ui: &mut Ui, title: String, letter: Key, items: impl FnOnce(&mut Ui)) {
    let awaits_focus = egui::Id::unique(("menu", letter));
    let button = ui.menu_button(title, |ui| {
        items(ui);
        if !ui.is_sizing_pass()
            && ui
                .data_mut(|data| data.remove_temp::<bool>(awaits_focus))
                .is_some()
        {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::Down));
        }
    });
    if is_called_up(ui, letter) {
        button.response.request_focus();
        Popup::open_id(ui.ctx(), Popup::default_response_id(&button.response));
        ui.data_mut(|data| data.insert_temp(awaits_focus, true));
    }
}

pub(in crate::ui) fn bar(ui: &mut Ui, cx: &mut Cx<'_>, preferences: &Preferences) {
    let bar = egui::MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        ui.spacing_mut().item_spacing.x = 0.0;
        menu(ui, cx.text("menu-file"), Key::F, |ui| {
            file(ui, cx, preferences)
        });
        menu(ui, cx.text("menu-edit"), Key::E, |ui| edit(ui, cx));
        menu(ui, cx.text("menu-sheet"), Key::S, |ui| {
            sheet::menu_items(ui, cx)
        });
        menu(ui, cx.text("menu-balance"), Key::B, |ui| {
            balance::menu_items(ui, cx)
        });
        menu(ui, cx.text("menu-view"), Key::V, |ui| {
            view(ui, cx, preferences)
        });
        menu(ui, cx.text("menu-help"), Key::H, |ui| {
            item(ui, cx, Command::ShowShortcuts);
            item(ui, cx, Command::About);
        });
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            balance::baseline_button(ui, cx)
        });
    });
    let (title, font) = (
        cx.say(&cx.document.title()),
        FontId::proportional(theme::BODY_SIZE),
    );
    ui.painter().text(
        bar.response.rect.center(),
        Align2::CENTER_CENTER,
        title,
        font,
        cx.palette.weak_text,
    );
}
