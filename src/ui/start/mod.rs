//! The start page: a designer's questions as cards, and the ways to open something.

mod card;
mod questions;
mod sidebar;
mod sketch;

use egui::{Align, Button, Frame, Id, Label, Layout, Margin, RichText, ScrollArea, TextEdit, Ui};

use self::card::Card;
use self::questions::GROUPS;
pub(super) use self::sidebar::show as sidebar;
use crate::ui::kit::{theme, widgets};
use crate::ui::state::{Command, Cx, FileCommand, SheetCommand};

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>) {
    let margin = Margin {
        left: 28,
        right: 20,
        top: 18,
        bottom: 4,
    };
    Frame::new().inner_margin(margin).show(ui, |ui| {
        let sought = heading(ui, cx);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.set_max_width(ui.available_width() - 8.0);
            cards(ui, cx, &sought);
        });
    });
}

/// Gives what is typed in the search box.
fn heading(ui: &mut Ui, cx: &mut Cx<'_>) -> String {
    const WIDTH_FOR_ONE_LINE: f32 = 880.0;

    let title = Label::new(RichText::new(cx.text("welcome")).font(theme::bold(21.0)));
    if ui.available_width() < WIDTH_FOR_ONE_LINE {
        ui.add(title);
        return ui.horizontal(|ui| buttons(ui, cx)).inner;
    }
    let line = ui.horizontal(|ui| {
        ui.add(title);
        buttons(ui, cx)
    });
    line.inner
}

fn buttons(ui: &mut Ui, cx: &mut Cx<'_>) -> String {
    let row = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.add_space(8.0);
        if ui.button(cx.text("start-empty-sheet")).clicked() {
            cx.commands.push(Command::Sheet(SheetCommand::AddSheet));
        }
        let open = FileCommand::OpenOwn;
        let label = RichText::new(cx.say(&open.label())).color(cx.palette.page);
        if ui.add(Button::new(label).fill(cx.palette.accent)).clicked() {
            cx.commands.push(Command::File(open));
        }
        search_box(ui, cx)
    });
    row.inner
}

fn search_box(ui: &mut Ui, cx: &Cx<'_>) -> String {
    let id = Id::unique("start search").with("text");
    let mut sought: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let name = cx.text("start-search");
    let edit = TextEdit::singleline(&mut sought)
        .hint_text(&name)
        .align(egui::Align2::LEFT_CENTER);
    ui.add_sized([ui.available_width().min(200.0), 22.0], edit)
        .accessible_name(name);
    ui.data_mut(|data| data.insert_temp(id, sought.clone()));
    sought
}

fn cards(ui: &mut Ui, cx: &mut Cx<'_>, sought: &str) {
    let mut has_found_any = false;
    for group in &GROUPS {
        let all = group
            .questions
            .iter()
            .filter_map(|question| Card::of(cx, question));
        let found: Vec<Card> = all.filter(|card| card.mentions(sought)).collect();
        if found.is_empty() {
            continue;
        }
        has_found_any = true;
        ui.add_space(8.0);
        widgets::section(ui, cx.text(group.title), cx.palette.weak_text);
        card::show_all(ui, cx, found);
    }
    if !has_found_any {
        ui.add_space(8.0);
        ui.weak(cx.text("start-nothing-found"));
    }
}
