//! The menu bar, with the document's name in its middle.

use egui::{
    Align, Event, FocusDirection, Key, Layout, Modifiers, Popup, Rect, ThemePreference, Ui, vec2,
};

use super::preferences::Preferences;
use crate::session::EXAMPLES;
use crate::text::Language;
use crate::ui::kit::{alt_makes_shortcuts, popups, theme, widgets};
use crate::ui::state::menu::{item, item_if, option, switch};
use crate::ui::state::{Command, Cx, FileCommand, Split, ZoomCommand};
use crate::ui::{balance, board, panel, rules, sheet};

pub(in crate::ui) fn bar(ui: &mut Ui, cx: &mut Cx<'_>, preferences: &Preferences) {
    let bar = egui::MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        ui.spacing_mut().item_spacing.x = 0.0;
        menu(ui, cx, "menu-file", Key::F, |ui, cx| {
            file_items(ui, cx, preferences)
        });
        menu(ui, cx, "menu-edit", Key::E, edit_items);
        menu(ui, cx, "menu-sheet", Key::S, sheet::menu_items);
        menu(ui, cx, "menu-balance", Key::B, balance::menu_items);
        menu(ui, cx, "menu-view", Key::V, |ui, cx| {
            view_items(ui, cx, preferences)
        });
        menu(ui, cx, "menu-help", Key::H, help_items);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            balance::baseline_button(ui, cx);
            ui.available_rect_before_wrap()
        })
    });
    title(ui, cx, bar.response.rect.center().x, bar.inner.inner);
}

/// In the middle of the bar, or as near to it as the `free` part allows.
fn title(ui: &Ui, cx: &Cx<'_>, middle: f32, free: Rect) {
    let free = free.shrink2(vec2(8.0, 0.0));
    let text = cx.say(&cx.document.title());
    let width = widgets::text_width(ui, &text, theme::body_font()) + 1.0;
    let left = (middle - width / 2.0)
        .min(free.right() - width)
        .max(free.left());
    let room = free.with_min_x(left);
    if room.width() > 0.0 {
        widgets::paint_line(
            ui,
            room,
            &text,
            theme::body_font(),
            cx.palette.weak_text,
            Align::Min,
        );
    }
}

/// A menu of the bar, which Alt with `letter` also opens.
fn menu(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    title: &'static str,
    letter: Key,
    items: impl FnOnce(&mut Ui, &mut Cx<'_>),
) {
    // A menu opened by the keyboard gives its first item the focus, once the items are there.
    let awaits_focus = egui::Id::unique(("menu", letter));
    let button = popups::menu(ui, cx.text(title), |ui| {
        items(ui, cx);
        if ui.is_sizing_pass() {
            return;
        }
        let mark = ui.data_mut(|data| data.remove_temp::<bool>(awaits_focus));
        if mark.is_some() {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::Down));
        }
    });
    // Excel's Alt+E, S, V, Enter must not end on Undo, so a letter takes the focus off the items.
    let is_open = button.inner.is_some();
    if is_open && is_typed_at_no_box(ui) {
        button.response.request_focus();
    }
    if take_opening_keys(ui, letter) {
        button.response.request_focus();
        Popup::open_id(ui.ctx(), Popup::default_response_id(&button.response));
        ui.data_mut(|data| data.insert_temp(awaits_focus, true));
    }
}

fn is_typed_at_no_box(ui: &Ui) -> bool {
    let is_text = |event: &Event| matches!(event, Event::Text(_));
    !ui.ctx().text_edit_focused() && ui.input(|input| input.events.iter().any(is_text))
}

/// Takes Alt with this letter out of the input, or F10 for the File menu. Tells whether it was
/// there.
fn take_opening_keys(ui: &Ui, letter: Key) -> bool {
    if ui.memory(|memory| memory.top_modal_layer().is_some()) {
        return false;
    }
    let takes_alt = alt_makes_shortcuts(ui.ctx());
    let takes_f10 = letter == Key::F;
    ui.input_mut(|input| {
        (takes_alt && input.consume_key(Modifiers::ALT, letter))
            || (takes_f10 && input.consume_key(Modifiers::NONE, Key::F10))
    })
}

fn file_items(ui: &mut Ui, cx: &mut Cx<'_>, preferences: &Preferences) {
    use Command::File;

    item(ui, cx, File(FileCommand::New));
    item(ui, cx, File(FileCommand::Open));
    ui.add_enabled_ui(!preferences.recent.is_empty(), |ui| {
        popups::menu(ui, cx.text("menu-recent"), |ui| {
            for path in &preferences.recent {
                item(ui, cx, File(FileCommand::OpenFile(path.clone())));
            }
        });
    });
    popups::menu(ui, cx.text("menu-examples"), |ui| {
        for example in EXAMPLES.iter() {
            item(ui, cx, File(FileCommand::OpenExample(example)));
        }
    });
    ui.separator();

    item(ui, cx, File(FileCommand::Save));
    item(ui, cx, File(FileCommand::SaveAs));
    ui.separator();

    let sheet = cx.sheet_in_view();
    let is_imported = sheet.is_some_and(|sheet| cx.session.file_of(sheet.id).is_some());
    item(ui, cx, File(FileCommand::Import));
    item(ui, cx, File(FileCommand::ImportRules));
    item_if(ui, cx, is_imported, File(FileCommand::RefreshSheet));
    item_if(ui, cx, is_imported, File(FileCommand::WriteBack));
    item_if(ui, cx, sheet.is_some(), File(FileCommand::Export));
    item(ui, cx, File(FileCommand::SaveReport));
    ui.separator();

    item(ui, cx, File(FileCommand::Quit));
}

fn edit_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    item_if(ui, cx, cx.document.history.can_undo(), Command::Undo);
    item_if(ui, cx, cx.document.history.can_redo(), Command::Redo);
    ui.separator();
    sheet::clipboard_items(ui, cx);
    ui.separator();
    popups::menu(ui, cx.text("menu-add-panel"), |ui| {
        panel::model_items(ui, cx)
    });
    panel::panel_items(ui, cx);
    ui.separator();
    popups::menu(ui, cx.text("menu-board"), |ui| board::board_items(ui, cx));
    rules::menu_items(ui, cx);
}

fn view_items(ui: &mut Ui, cx: &mut Cx<'_>, preferences: &Preferences) {
    use ThemePreference::{Dark, Light, System};

    item(ui, cx, Command::ShowStartPage);
    for split in [Split::PanelOnly, Split::SheetOnly] {
        switch(ui, cx, cx.view.split == split, Command::Toggle(split));
    }
    ui.separator();
    for zoom in [ZoomCommand::In, ZoomCommand::Out, ZoomCommand::Reset] {
        item(ui, cx, Command::Zoom(zoom));
    }
    ui.separator();
    popups::menu(ui, cx.text("menu-theme"), |ui| {
        for theme in [System, Light, Dark] {
            option(ui, cx, preferences.theme == theme, Command::SetTheme(theme));
        }
    });
    popups::menu(ui, cx.text("menu-language"), |ui| {
        for language in std::iter::once(None).chain(Language::ALL.map(Some)) {
            let is_chosen = preferences.language == language;
            option(ui, cx, is_chosen, Command::SetLanguage(language));
        }
    });
}

fn help_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    item(ui, cx, Command::ShowManual);
    item(ui, cx, Command::ShowShortcuts);
    item(ui, cx, Command::About);
}
