//! Picking a unit from a roster, whose row then gives all the inputs of one side.
//!
//! A side of `None` stands for a whole model that has no sides.

use std::cmp::Reverse;
use std::sync::{Arc, Weak};

use egui::{Button, Id, Key, Popup, PopupCloseBehavior, RichText, ScrollArea, TextEdit, Ui};

use super::input_row::InputRow;
use super::link;
use crate::model::{Model, NAME, Side, stat};
use crate::session::{Panel, Roster, RosterPick, Session, Sheet};
use crate::text::msg;
use crate::ui::kit::{popups, widgets};
use crate::ui::state::Cx;

/// Whether a sheet had a roster for a model's side. Searching each anew would slow every frame.
#[derive(Clone)]
struct Searched {
    sheet: Weak<Sheet>,
    model: Model,
    has_roster: bool,
}

pub(super) fn can_be_picked(
    ui: &Ui,
    session: &Session,
    model: &Model,
    side: Option<&Side>,
) -> bool {
    let has_roster = |sheet: &Arc<Sheet>| {
        let id = Id::unique(("has roster", sheet.id, side.map(|side| side.name)));
        let version = Arc::downgrade(sheet);
        let last = ui.data(|data| data.get_temp::<Searched>(id));
        let still_holds = |last: &Searched| last.sheet.ptr_eq(&version) && last.model == *model;
        let searched = last.filter(still_holds).unwrap_or_else(|| Searched {
            sheet: version,
            model: model.clone(),
            has_roster: rosters(sheet, model, side).next().is_some(),
        });
        let has_roster = searched.has_roster;
        ui.data_mut(|data| data.insert_temp(id, searched));
        has_roster
    };
    is_one_unit(model, side) && session.sheets.iter().any(has_roster)
}

/// The sheet's tables that a side could be picked from.
fn rosters<'a>(
    sheet: &'a Sheet,
    model: &'a Model,
    side: Option<&'a Side>,
) -> impl Iterator<Item = Roster<'a>> {
    let tables = sheet.rosters();
    tables.filter(move |roster| columns_matched(roster, model, side) > 0)
}

/// Whether the side's inputs are the stats of one unit.
fn is_one_unit(model: &Model, side: Option<&Side>) -> bool {
    let inputs = || model.inputs().iter();
    // Where there are sides, the inputs outside them, such as the die, are no unit's.
    let is_outside_sides = side.is_none() && inputs().any(|input| input.side.is_some());
    let is_army = inputs().any(|input| input.side == side && input.as_table().is_some());
    !is_outside_sides && !is_army
}

/// How many of the side's inputs have a column. For a fight, one of names counts too.
fn columns_matched(roster: &Roster<'_>, model: &Model, side: Option<&Side>) -> usize {
    let inputs = model.inputs().iter().filter(|input| input.side == side);
    let stats = inputs.map(|input| &*input.stat).chain(side.map(|_| NAME));
    stats
        .filter(|stat| stat::column_of(stat, &roster.head.headers).is_some())
        .count()
}

/// Shows the unit that is picked, and drops down the list of those that could be.
pub(super) fn button(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel, side: Option<&'static Side>) {
    let unit = panel.unit(side);
    let title = match unit {
        Some(unit) => RichText::new(&unit.row).color(cx.palette.linked),
        None => RichText::new(cx.text("link-pick-unit")).color(cx.palette.accent),
    };
    let button = Button::new(title.size(12.0))
        .small()
        .frame_when_inactive(false)
        .truncate();
    let name = msg!(
        "labelled",
        label = side.map_or(panel.model.title(), Side::title),
        text = msg!("link-pick-unit")
    );
    let button = ui.add(button).accessible_name(cx.say(&name));

    let popup = Popup::menu(&button)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .width(220.0);
    popup.show(|ui| {
        if let Some(unit) = unit {
            let title = cx.text("link-match-columns");
            popups::menu(ui, title, |ui| match_columns(ui, cx, panel, side, unit));
        }
        list(ui, cx, panel, side, button.id);
    });
}

/// A submenu for each input of the side, in which its column is chosen.
fn match_columns(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    panel: &Panel,
    side: Option<&Side>,
    unit: &RosterPick,
) {
    for (index, input) in panel.model.inputs().iter().enumerate() {
        if input.side == side {
            let row = InputRow::new(cx, panel, index);
            popups::menu(ui, row.title.clone(), |ui| {
                link::columns(ui, cx, &row, unit)
            });
        }
    }
}

/// The rosters' units, under a search box whose text is kept under `id`.
fn list(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel, side: Option<&Side>, id: Id) {
    let mut search: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let mut takes_first = search_box(ui, cx, &mut search);
    let words = search.clone();
    let picked = panel.unit(side);

    let sheets = cx.session.sheets.iter();
    let mut best_first: Vec<_> = sheets
        .flat_map(|sheet| rosters(sheet, &panel.model, side))
        .collect();
    best_first.sort_by_key(|roster| Reverse(columns_matched(roster, &panel.model, side)));

    let scroll = ScrollArea::vertical()
        .max_height(320.0)
        .min_scrolled_height(320.0);
    scroll.show(ui, |ui| {
        for roster in best_first {
            widgets::section(ui, roster.sheet.name.clone(), cx.palette.weak_text);
            for (row, name) in roster.units_like(&words) {
                let is_picked =
                    picked.is_some_and(|unit| unit.row == name && unit.sheet == roster.sheet.name);
                let is_clicked = ui.selectable_label(is_picked, &name).clicked();
                if is_clicked || std::mem::take(&mut takes_first) {
                    cx.edit(|session| session.pick_unit(panel.id, side, &roster, row));
                    search.clear();
                    ui.close();
                }
            }
        }
    });
    ui.data_mut(|data| data.insert_temp(id, search));
}

/// Takes the focus if nothing has it, and tells whether Enter was pressed in it.
fn search_box(ui: &mut Ui, cx: &Cx<'_>, search: &mut String) -> bool {
    let name = cx.text("link-search");
    let edit = TextEdit::singleline(search)
        .hint_text(&name)
        .desired_width(200.0);
    let field = ui.add(edit);
    if ui.memory(|memory| memory.focused().is_none()) && !field.lost_focus() {
        field.request_focus();
    }
    let field = field.accessible_name(name);
    field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}
