//! The row over the grid: the name box, the formula bar, menus, and the find box.

use egui::{Align, Id, Key, Label, Layout, RichText, TextEdit, Ui};

use super::page::Page;
use super::{editor, menus};
use crate::formula::{Address, Area, Reference};
use crate::text::{msg, parse};
use crate::ui::kit::widgets::{self, Field};
use crate::ui::state::Cx;

fn find_id() -> Id {
    Id::unique("find")
}

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, page: &Page<'_>) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        name_box(ui, cx, page);
        ui.label(RichText::new("fx").italics().weak());
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            type Items = fn(&mut Ui, &mut Cx<'_>);
            let menus: [(_, Items); 3] = [
                ("menu-chart", menus::chart_items),
                ("menu-data", menus::data_items),
                ("menu-format", menus::format_items),
            ];
            for (title, items) in menus {
                egui::Popup::menu(
                    &ui.add(widgets::quiet_button(cx.text(title), cx.palette.weak_text)),
                )
                .show(|ui| items(ui, cx));
            }
            if cx.view.sheet.finding.is_some() {
                find_box(ui, cx, page);
            }
            let rect = ui.available_rect_before_wrap();
            explanation(ui, cx, page, rect.width() * 0.6);
            let rect = ui.available_rect_before_wrap();
            editor::in_bar(ui, cx, page, rect);
        });
    });
}

/// Why the active cell shows an error. It shares the bar's row, so that the grid does not jump.
fn explanation(ui: &mut Ui, cx: &Cx<'_>, page: &Page<'_>, width: f32) {
    let why = page
        .outcome
        .and_then(|outcome| outcome.explanation(cx.view.place.selection.active));
    if let Some(why) = why.filter(|_| cx.view.sheet.editing.is_none()) {
        let label = Label::new(
            RichText::new(cx.say(why))
                .size(12.0)
                .color(cx.palette.error),
        )
        .truncate();
        ui.allocate_ui_with_layout(
            [width, 22.0].into(),
            Layout::right_to_left(Align::Center),
            |ui| ui.add(label),
        );
    }
}

/// Shows the selection's address or name. Typing one goes there, and typing a new name gives it to the selection.
fn name_box(ui: &mut Ui, cx: &mut Cx<'_>, page: &Page<'_>) {
    let (selected, session) = (cx.view.place.selection.area(), cx.session);
    let is_selected = |formula: &str| {
        session
            .locate(formula)
            .is_some_and(|(sheet, area)| sheet.id == page.sheet.id && area == selected)
    };
    let text = session
        .names
        .iter()
        .find(|(_, formula)| is_selected(formula))
        .map_or_else(|| selected.to_string(), |(name, _)| name.clone());
    let (response, typed) =
        Field::new(Id::unique("name box"), &cx.text("name-box"), &text, 84.0).show(ui);
    response.on_hover_text(cx.text("name-box-help"));
    let mut wanted = typed
        .map(|typed| parse::narrow(&typed).trim().to_owned())
        .filter(|typed| !typed.is_empty());

    egui::Popup::menu(&widgets::drop_button(
        ui,
        cx.palette,
        cx.text("named-cells"),
    ))
    .show(|ui| {
        if session.names.is_empty() {
            ui.weak(cx.text("name-box-help"));
        }
        for (name, formula) in &session.names {
            ui.horizontal(|ui| {
                if ui.button(format!("{name}  {formula}")).clicked() {
                    wanted = Some(name.clone());
                }
                if ui
                    .add(widgets::quiet_button(
                        cx.text("button-remove"),
                        cx.palette.weak_text,
                    ))
                    .clicked()
                {
                    cx.edit(|session| session.remove_name(name));
                }
            });
        }
    });
    let Some(wanted) = wanted else { return };
    cx.view.sheet.has_keyboard = true;
    match session.locate(&crate::formula::qualified(
        &format!("={wanted}"),
        &page.sheet.name,
    )) {
        Some((sheet, area)) => cx.view.show_sheet(sheet.id, Some(area)),
        None => {
            let cells = Reference::new(Some(&page.sheet.name), selected).with_next_anchoring();
            cx.try_edit(|session| session.define_name(&wanted, &format!("={cells}")));
        }
    }
}

pub(super) fn open_find(egui: &egui::Context, cx: &mut Cx<'_>) {
    let words = cx.view.sheet.finding.get_or_insert_default();
    widgets::select_all(egui, find_id(), words);
    egui.data_mut(|data| data.insert_temp(find_id(), true));
    if let Some(id) = cx.view.place.sheet {
        cx.view.show_sheet(id, None);
    }
}

/// The next cell after `from`, going round the end, whose value or formula holds the words.
fn find(page: &Page<'_>, words: &str, from: Address, is_backwards: bool) -> Option<Address> {
    let (words, all) = (
        words.to_lowercase(),
        page.block(Area::between(
            Address::default(),
            Address::new(page.values.height(), page.values.width()),
        )),
    );
    let holds = |at: &Address| {
        let texts = || [page.shown_text(*at), page.sheet.cells.get(*at).typed()];
        page.is_filled(*at)
            && texts()
                .iter()
                .any(|text| text.to_lowercase().contains(&words))
    };
    let cells = || {
        all.rows
            .iter()
            .flat_map(|row| all.columns.clone().map(|column| Address::new(*row, column)))
    };
    match is_backwards {
        false => cells().filter(|at| *at > from).chain(cells()).find(holds),
        true => cells()
            .rev()
            .filter(|at| *at < from)
            .chain(cells().rev())
            .find(holds),
    }
}

fn find_box(ui: &mut Ui, cx: &mut Cx<'_>, page: &Page<'_>) {
    let mut words = cx.view.sheet.finding.take().unwrap_or_default();
    if ui
        .data_mut(|data| data.remove_temp::<bool>(find_id()))
        .is_some()
    {
        ui.memory_mut(|memory| memory.request_focus(find_id()));
    }
    let edit = TextEdit::singleline(&mut words)
        .id(find_id())
        .hint_text(cx.text("find-hint"))
        .desired_width(170.0)
        .return_key(None);
    let field = ui.add(edit).accessible_name(cx.text("find-name"));
    let (is_entered, is_backwards, is_closed) = ui.input(|input| {
        (
            input.key_pressed(Key::Enter),
            input.modifiers.shift,
            input.key_pressed(Key::Escape),
        )
    });
    if field.has_focus() && is_entered && !words.is_empty() {
        match find(page, &words, cx.view.place.selection.active, is_backwards) {
            Some(at) => cx.view.show_sheet(page.sheet.id, Some(at.into())),
            None => cx.tell(msg!("find-nothing", words = &words)),
        }
    }
    cx.view.sheet.has_keyboard |= is_closed;
    cx.view.sheet.finding = (!is_closed).then_some(words);
}
