//! What the keyboard does in the grid.

use egui::{Event, Key, Modifiers, Ui};

use super::page::{Page, Step};
use super::{assist, clipboard, commands, editor};
use crate::formula::{Address, Area, Direction, MOST_COLUMNS, MOST_ROWS};
use crate::ui::state::{Cx, Selection, SheetCommand};

/// Takes the events that are the grid's out of the input, and leaves the rest to the editor.
pub(super) fn handle(ui: &Ui, cx: &mut Cx<'_>, page: &Page<'_>) {
    let mut events = ui.input_mut(|input| std::mem::take(&mut input.events));
    events.retain(|event| {
        if let Event::Ime(ime) = event {
            cx.view.sheet.is_composing =
                matches!(ime, egui::ImeEvent::Preedit { text, .. } if !text.is_empty());
        }
        let is_taken = match (event, &cx.view.sheet.editing) {
            // While an input method composes, Enter and the arrows are its own.
            (Event::Key { .. }, Some(_)) if cx.view.sheet.is_composing => true,
            (
                Event::Key {
                    key,
                    pressed: true,
                    modifiers,
                    ..
                },
                Some(_),
            ) => while_editing(cx, page, *key, *modifiers),
            (_, Some(_)) => false,
            (
                Event::Key {
                    key,
                    pressed: true,
                    modifiers,
                    ..
                },
                None,
            ) => while_selecting(ui, cx, page, *key, *modifiers),
            (Event::Text(text), None) => text == " " && ui.input(|input| input.modifiers.shift),
            (Event::Copy | Event::Cut, None) => {
                clipboard::copy(ui.ctx(), cx, page, *event == Event::Cut);
                true
            }
            (Event::Paste(text), None) => {
                // With Shift it is pasted as if it came from another program: as values.
                cx.view
                    .sheet
                    .copied
                    .take_if(|_| ui.input(|input| input.modifiers.shift));
                clipboard::paste(cx, page, text);
                true
            }
            _ => false,
        };
        !is_taken
    });
    ui.input_mut(|input| input.events = events);
}

fn arrow(key: Key) -> Option<Step> {
    match key {
        Key::ArrowUp => Some((-1, 0)),
        Key::ArrowDown => Some((1, 0)),
        Key::ArrowLeft => Some((0, -1)),
        Key::ArrowRight => Some((0, 1)),
        _ => None,
    }
}

/// The selection after a key that moves it, or stretches it with Shift.
fn moved(
    cx: &Cx<'_>,
    page: &Page<'_>,
    selection: Selection,
    key: Key,
    modifiers: Modifiers,
) -> Option<Selection> {
    let from = if modifiers.shift {
        selection.corner
    } else {
        selection.active
    };
    let screen = cx.view.sheet.rows_in_view.saturating_sub(2).max(1) as i32;
    let last = Address::new(
        page.values.height().saturating_sub(1),
        page.values.width().saturating_sub(1),
    );
    let to = match (key, arrow(key), modifiers.command) {
        (_, Some(step), true) => page.jumped(from, step),
        (_, Some(step), false) => page.stepped(from, step),
        (Key::PageDown, ..) => page.stepped(from, (screen, 0)),
        (Key::PageUp, ..) => page.stepped(from, (-screen, 0)),
        (Key::Home, _, true) => Address::default(),
        (Key::Home, _, false) => Address { column: 0, ..from },
        (Key::End, _, true) => last,
        (Key::End, _, false) => Address {
            row: from.row,
            ..last
        },
        _ => return None,
    };
    Some(if modifiers.shift {
        Selection {
            corner: to,
            ..selection
        }
    } else {
        to.into()
    })
}

fn select(cx: &mut Cx<'_>, selection: Selection) {
    let Selection { active, corner } = selection;
    let or_active = |at: u32, end: u32, active| if at == end - 1 { active } else { at };
    cx.view.sheet.reveal = Some(Address::new(
        or_active(corner.row, MOST_ROWS, active.row),
        or_active(corner.column, MOST_COLUMNS, active.column),
    ));
    (cx.view.place.selection, cx.view.sheet.tabbed_from) = (selection, None);
}

/// Tab goes right, and Enter goes down to the column in which the Tabs began.
fn advance(cx: &mut Cx<'_>, page: &Page<'_>, key: Key, is_backwards: bool) {
    let (from, sign, began) = (
        cx.view.place.selection.active,
        if is_backwards { -1 } else { 1 },
        cx.view.sheet.tabbed_from,
    );
    if key == Key::Tab {
        select(cx, page.stepped(from, (0, sign)).into());
        cx.view.sheet.tabbed_from = began.or(Some(from.column));
    } else {
        select(
            cx,
            page.stepped(
                Address {
                    column: began.unwrap_or(from.column),
                    ..from
                },
                (sign, 0),
            )
            .into(),
        );
    }
}

fn while_selecting(
    ui: &Ui,
    cx: &mut Cx<'_>,
    page: &Page<'_>,
    key: Key,
    modifiers: Modifiers,
) -> bool {
    let Selection { active, corner } = cx.view.place.selection;
    let whole = |first: Address, last: Address| Selection::from(Area::between(first, last));
    match key {
        Key::Enter | Key::Tab => advance(cx, page, key, modifiers.shift),
        Key::F2 => editor::open(cx, page, active),
        // With anything less than whole rows or columns selected, these zoom.
        Key::Minus | Key::Plus | Key::Equals
            if modifiers.command
                && (corner.row == MOST_ROWS - 1) != (corner.column == MOST_COLUMNS - 1) =>
        {
            let direction = if corner.row == MOST_ROWS - 1 {
                Direction::Columns
            } else {
                Direction::Rows
            };
            let command = if key == Key::Minus {
                SheetCommand::Delete(direction)
            } else {
                SheetCommand::Insert(direction)
            };
            commands::run(ui.ctx(), cx, command);
        }
        Key::Delete | Key::Backspace => commands::run(ui.ctx(), cx, SheetCommand::Clear),
        Key::Escape => (cx.view.sheet.copied, cx.view.sheet.finding) = (None, None),
        Key::A if modifiers.command => {
            cx.view.place.selection = whole(
                Address::default(),
                Address::new(MOST_ROWS - 1, MOST_COLUMNS - 1),
            )
        }
        Key::Space if modifiers.command => {
            cx.view.place.selection = whole(
                Address { row: 0, ..active },
                Address {
                    row: MOST_ROWS - 1,
                    ..corner
                },
            )
        }
        Key::Space if modifiers.shift => {
            cx.view.place.selection = whole(
                Address {
                    column: 0,
                    ..active
                },
                Address {
                    column: MOST_COLUMNS - 1,
                    ..corner
                },
            )
        }
        _ => {
            return moved(cx, page, cx.view.place.selection, key, modifiers)
                .map(|selection| select(cx, selection))
                .is_some();
        }
    }
    true
}

fn while_editing(cx: &mut Cx<'_>, page: &Page<'_>, key: Key, modifiers: Modifiers) -> bool {
    if assist::takes_key(cx, key) {
        return true;
    }
    let Some(editing) = &mut cx.view.sheet.editing else {
        return false;
    };
    let (home, at) = (editing.sheet, editing.at);
    match key {
        Key::Escape => editor::cancel(cx),
        Key::F2 => editing.keeps_arrows = !editing.keeps_arrows,
        Key::F4 => editing.cycle_anchoring(),
        Key::Enter if modifiers.command && home == page.sheet.id => {
            editor::commit_to_selection(cx, page)
        }
        Key::Enter | Key::Tab => {
            editor::commit(cx);
            let session = cx.session;
            if let Some(page) = &Page::in_view(session, cx.outcomes, cx.view) {
                advance(cx, page, key, modifiers.shift);
            }
        }
        _ if arrow(key).is_none() || editing.keeps_arrows => return false,
        _ => {
            let from = editing.pointed().unwrap_or(if home == page.sheet.id {
                at.into()
            } else {
                cx.view.place.selection
            });
            let Some(to) = moved(cx, page, from, key, modifiers) else {
                return false;
            };
            if editor::point(cx, page, |_| to) {
                cx.view.sheet.reveal = Some(to.corner);
            } else {
                editor::commit(cx);
                select(cx, page.stepped(at, arrow(key).unwrap_or_default()).into());
            }
        }
    }
    true
}
