//! Adding a roster's units to a force, by searching for them, and removing them from it.

use egui::{
    Button, Id, Key, Popup, PopupCloseBehavior, RectAlign, RichText, ScrollArea, TextEdit, Ui, vec2,
};

use super::input_row::{InputRow, PICKER_WIDTH};
use crate::formula::Address;
use crate::model::{TableKind, Value, stat};
use crate::session::{PlacedTable, Roster, Setting};
use crate::text::{Message, msg, name_key, parse};
use crate::ui::kit::widgets;
use crate::ui::state::Cx;

/// Whether the session's tables only list units, so that a force must be picked from them.
pub(super) fn must_be_picked(cx: &Cx<'_>, force: &InputRow<'_>) -> bool {
    let rosters = cx.session.rosters_for_force(force.panel, force.index);
    !rosters.is_empty() && !rosters.iter().any(Roster::has_counts)
}

/// Its list stays open, so that a whole force can be typed in one go.
pub(super) fn add_button(ui: &mut Ui, cx: &mut Cx<'_>, force: &InputRow<'_>, kind: &TableKind) {
    let text = msg!("table-add-unit");
    let name = msg!("labelled", label = &force.title, text = text.clone());
    let button = widgets::quiet_button(cx.say(&text), cx.palette.accent).small();
    let button = ui.add(button).accessible_name(cx.say(&name));

    let id = force.id().with("add unit");
    Popup::menu(&button)
        .id(id)
        .align(RectAlign::RIGHT_START)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .width(280.0)
        .show(|ui| list(ui, cx, force, kind, id.with("search")));
}

/// The rosters' units, under a search box whose text is kept under `id`.
fn list(ui: &mut Ui, cx: &mut Cx<'_>, force: &InputRow<'_>, kind: &TableKind, id: Id) {
    let rosters = cx.session.rosters_for_force(force.panel, force.index);
    if rosters.is_empty() {
        ui.label(cx.text("force-no-roster"));
        return;
    }

    let mut search: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    if search_box(ui, cx, &mut search) {
        search = add_typed(cx, force, &rosters, &search);
    }
    ui.label(RichText::new(cx.text("force-search-help")).small().weak());
    let last_part = parts_of(&rosters, &search).pop().unwrap_or_default();
    let Wanted { count, words } = Wanted::read(last_part);

    let mut is_any_found = false;
    let scroll = ScrollArea::vertical().max_height(260.0);
    scroll.min_scrolled_height(260.0).show(ui, |ui| {
        for roster in &rosters {
            let found = roster.units_like(&words);
            if !found.is_empty() {
                is_any_found = true;
                widgets::section(ui, roster.sheet.name.clone(), cx.palette.weak_text);
            }
            let shown_stats = [kind.fights_with, Some("cost")].into_iter().flatten();
            let columns: Vec<usize> = shown_stats
                .filter_map(|stat| stat::column_of(stat, &roster.head.headers))
                .collect();
            for (row, name) in found {
                let stats = RichText::new(stats_of(cx, roster, row, &columns)).small();
                let button = ui.add(Button::new(&name).shortcut_text(stats).truncate());
                if button.accessible_name(&name).clicked() {
                    add(cx, force, &[Picked { roster, row, count }]);
                    search.clear();
                }
            }
        }
    });
    if !is_any_found {
        ui.weak(cx.text("force-none-found"));
    }
    ui.data_mut(|data| data.insert_temp(id, search));
}

/// Keeps the keyboard, also when Enter is pressed in it, and tells whether it was.
fn search_box(ui: &mut Ui, cx: &Cx<'_>, search: &mut String) -> bool {
    let name = cx.text("link-search");
    let edit = TextEdit::singleline(search)
        .hint_text(&name)
        .return_key(None)
        .desired_width(f32::INFINITY);
    let field = ui.add(edit).accessible_name(name);
    if ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    field.has_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}

/// What is typed into the search box, such as `3 spear`.
struct Wanted {
    count: u16,
    words: String,
}

impl Wanted {
    fn read(search: &str) -> Self {
        let counted = || {
            let (count, words) = search.trim_start().split_once(char::is_whitespace)?;
            Some(Self {
                count: parse::narrow(count).parse().ok()?,
                words: name_key(words),
            })
        };
        counted().unwrap_or_else(|| Self {
            count: 1,
            words: name_key(search),
        })
    }
}

/// Such as "attack 3, cost 30". Only numbers are brief enough.
fn stats_of(cx: &Cx<'_>, roster: &Roster<'_>, row: u32, columns: &[usize]) -> String {
    let values = cx.outcomes.values.of(roster.sheet);
    let worded = |offset: &usize| {
        let at = Address::new(row, roster.head.area.first.column + *offset as u32);
        let header = &roster.head.headers[*offset];
        Some(msg!(
            "stat-value",
            stat = header,
            value = values.get(at).number()?
        ))
    };
    cx.say(&Message::list(columns.iter().filter_map(worded)))
}

/// Some of one unit of a roster.
struct Picked<'a> {
    roster: &'a Roster<'a>,
    row: u32,
    count: u16,
}

/// What is asked for between the commas, unless a unit has the comma in its name.
fn parts_of<'a>(rosters: &[Roster<'_>], search: &'a str) -> Vec<&'a str> {
    if first_found(rosters, search).is_some() {
        return vec![search];
    }
    search.split([',', '，', '、']).map(str::trim).collect()
}

fn first_found<'a>(rosters: &'a [Roster<'a>], part: &str) -> Option<Picked<'a>> {
    let Wanted { count, words } = Wanted::read(part);
    rosters.iter().find_map(|roster| {
        let (row, _) = roster.units_like(&words).into_iter().next()?;
        Some(Picked { roster, row, count })
    })
}

/// Adds the first unit that is found for each part. Gives the parts for which none is, to be
/// mended.
fn add_typed(
    cx: &mut Cx<'_>,
    force: &InputRow<'_>,
    rosters: &[Roster<'_>],
    search: &str,
) -> String {
    let mut picked = Vec::new();
    let mut unknown = Vec::new();
    for part in parts_of(rosters, search)
        .into_iter()
        .filter(|part| !part.trim().is_empty())
    {
        match first_found(rosters, part) {
            Some(unit) => picked.push(unit),
            None => unknown.push(part),
        }
    }
    add(cx, force, &picked);
    unknown.join(", ")
}

fn add(cx: &mut Cx<'_>, force: &InputRow<'_>, picked: &[Picked<'_>]) {
    let has_no_table = *force.setting() == Setting::Value(Value::Unset);
    let language = cx.language;
    cx.edit(|session| {
        if let Some(first) = picked.first().filter(|_| has_no_table) {
            session.start_force(force.panel.id, force.index, first.roster, language);
        }
        for Picked { roster, row, count } in picked {
            session.add_unit(force.panel.id, force.index, roster, *row, *count);
        }
    });
}

/// For the unit of this name, in this row of the sheet.
pub(super) fn remove_button(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    force: &InputRow<'_>,
    table: &PlacedTable<'_>,
    row: u32,
    name: &str,
) {
    let label = cx.say(&msg!("force-remove", name = name));
    let button = widgets::quiet_button("×", cx.palette.weak_text)
        .small()
        .min_size(vec2(PICKER_WIDTH, 0.0));
    ui.spacing_mut().button_padding.x = 0.0;
    let button = ui.add(button).accessible_name(&label).on_hover_text(label);
    if !button.clicked() {
        return;
    }
    let removed = cx.try_edit(|session| session.remove_unit(force.panel.id, force.index, row));
    if removed.is_some() && cx.session.keeps_removed_units(table) {
        cx.tell(msg!("force-row-kept", name = name));
    }
}
