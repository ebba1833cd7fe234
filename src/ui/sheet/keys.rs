//! What the keyboard does in the grid.

use egui::{Event, ImeEvent, Key, Modifiers, Ui};

use super::page::{Page, Step};
use super::{assist, clipboard, commands, editor};
use crate::formula::{Address, Area, Direction, MOST_COLUMNS, MOST_ROWS};
use crate::ui::state::{Cx, Editing, Selection, SheetCommand};

const LAST_ROW: u32 = MOST_ROWS - 1;
const LAST_COLUMN: u32 = MOST_COLUMNS - 1;

/// Takes the events that are the grid's out of the input, and leaves the rest to the text boxes.
pub(super) fn handle(ui: &Ui, cx: &mut Cx<'_>, page: &Page<'_>) {
    let mut events = ui.input_mut(|input| std::mem::take(&mut input.events));
    if gives_up_only_word(cx, &events) {
        editor::cancel(cx);
    }
    // A Space that selects rows or columns must not type one as well.
    let mut follows_space_key = false;
    events.retain(|event| {
        let is_its_space = follows_space_key && matches!(event, Event::Text(_));
        let is_taken = is_its_space || take_event(ui, cx, page, event);
        follows_space_key = is_taken
            && matches!(
                event,
                Event::Key {
                    key: Key::Space,
                    ..
                }
            );
        !is_taken
    });
    ui.input_mut(|input| input.events = events);
}

/// Whether the input method drops the word that began the editing, as it does on Esc. The box would
/// be left empty, and the next arrow would erase the cell.
fn gives_up_only_word(cx: &Cx<'_>, events: &[Event]) -> bool {
    let sheet = &cx.view.sheet;
    let holds_only_word = |editing: &Editing| editing.text == sheet.half_typed;
    if sheet.half_typed.is_empty() || !sheet.editing.as_ref().is_some_and(holds_only_word) {
        return false;
    }
    let mut is_emptied = false;
    for event in events {
        match event {
            Event::Ime(ImeEvent::Preedit { text, .. } | ImeEvent::Commit(text)) => {
                if !text.is_empty() {
                    return false;
                }
                is_emptied = true;
            }
            Event::Text(_) => return false,
            _ => {}
        }
    }
    is_emptied
}

/// Acts on the event if it is the grid's, and tells whether it was.
fn take_event(ui: &Ui, cx: &mut Cx<'_>, page: &Page<'_>, event: &Event) -> bool {
    let is_editing = cx.view.sheet.editing.is_some();

    match event {
        Event::Ime(ime) => {
            cx.view.sheet.half_typed = match ime {
                ImeEvent::Preedit { text, .. } => text.clone(),
                _ => String::new(),
            };
            false
        }
        // While an input method composes, Enter and the arrows are its own.
        Event::Key { .. } if is_editing && !cx.view.sheet.half_typed.is_empty() => true,
        Event::Key {
            key,
            pressed: true,
            modifiers,
            ..
        } => {
            if is_editing {
                take_key_while_editing(cx, page, *key, *modifiers)
            } else {
                take_key_while_selecting(ui, cx, page, *key, *modifiers)
            }
        }
        _ if is_editing => false,

        Event::Copy | Event::Cut => {
            let is_cut = *event == Event::Cut;
            clipboard::copy(ui.ctx(), cx, page, is_cut);
            true
        }
        Event::Paste(text) => {
            clipboard::paste(cx, page, text);
            true
        }
        Event::WindowFocused(_) => {
            // An empty clipboard never answers, and another program may now fill it.
            cx.view.sheet.awaited = None;
            false
        }
        _ => false,
    }
}

fn take_key_while_selecting(
    ui: &Ui,
    cx: &mut Cx<'_>,
    page: &Page<'_>,
    key: Key,
    modifiers: Modifiers,
) -> bool {
    let selection = cx.view.place.selection;
    let Selection { active, corner } = selection;
    match key {
        Key::Enter | Key::Tab => advance(cx, page, key, modifiers),
        Key::F2 => editor::open(cx, page, active),
        // Ctrl+Shift+Minus takes borders off in Excel, and with Alt these keys zoom.
        Key::Minus if !modifiers.command_only() => return false,
        Key::Minus | Key::Plus | Key::Equals if modifiers.command && !modifiers.alt => {
            // With anything but whole rows or whole columns selected, these zoom.
            let Some(direction) = whole_rows_or_columns(selection) else {
                return false;
            };
            let command = if key == Key::Minus {
                SheetCommand::Delete(direction)
            } else {
                SheetCommand::Insert(direction)
            };
            run(ui, cx, command);
        }
        // On Windows these three arrive as events of the clipboard, and elsewhere as keys.
        Key::Delete if modifiers.shift_only() => run(ui, cx, SheetCommand::Cut),
        Key::Insert if modifiers.command_only() => run(ui, cx, SheetCommand::Copy),
        Key::Insert if modifiers.shift_only() => run(ui, cx, SheetCommand::Paste),

        Key::Delete if modifiers.is_none() => run(ui, cx, SheetCommand::Clear),
        Key::Backspace if modifiers.is_none() => editor::open_blank(cx, page, active),
        Key::Backspace if modifiers.shift_only() => select(cx, active.into()),
        Key::Backspace => cx.view.sheet.reveal = Some(active),
        // The hidden box has an undo of its own, which would bring back what was typed elsewhere.
        Key::Z | Key::Y if modifiers.command => {}
        Key::Escape => {
            cx.view.sheet.copied = None;
            cx.view.sheet.finding = None;
        }
        Key::A if modifiers.command => {
            cx.view.place.selection = Area::SHEET.into();
        }
        Key::Space if selects_columns(ui, modifiers) => {
            let top = Address::new(0, active.column);
            let bottom = Address::new(LAST_ROW, corner.column);
            cx.view.place.selection = Area::between(top, bottom).into();
        }
        Key::Space if modifiers.shift => {
            let left = Address::new(active.row, 0);
            let right = Address::new(corner.row, LAST_COLUMN);
            cx.view.place.selection = Area::between(left, right).into();
        }
        _ => match moved(cx, page, selection, key, modifiers) {
            Some(selection) => select(cx, selection),
            None => return false,
        },
    }
    true
}

/// With Space. macOS keeps both Cmd+Space and Control+Space for itself.
fn selects_columns(ui: &Ui, modifiers: Modifiers) -> bool {
    if ui.ctx().os().is_mac() {
        modifiers.alt
    } else {
        modifiers.command
    }
}

/// None of the commands that the grid's own keys stand for asks anything.
fn run(ui: &Ui, cx: &mut Cx<'_>, command: SheetCommand) {
    commands::run(ui.ctx(), cx, command);
}

fn take_key_while_editing(
    cx: &mut Cx<'_>,
    page: &Page<'_>,
    key: Key,
    modifiers: Modifiers,
) -> bool {
    if assist::take_key(cx, key) {
        return true;
    }
    let Some(editing) = &mut cx.view.sheet.editing else {
        return false;
    };
    match key {
        Key::Escape => editor::cancel(cx),
        Key::F2 => editing.arrows_move_caret = !editing.arrows_move_caret,
        Key::F4 => editing.cycle_anchoring(),
        Key::Enter if modifiers.command && editing.sheet == page.sheet.id => {
            editor::commit_to_selection(cx, page);
        }
        Key::Enter | Key::Tab => {
            editor::commit(cx);
            // If another sheet was being pointed at, the edited cell's own is back in view.
            if let Some(page) = Page::in_view(cx.session, cx.outcomes, cx.view) {
                advance(cx, &page, key, modifiers);
            }
        }
        _ if editing.arrows_move_caret => return false,
        _ => return take_arrow_while_editing(cx, page, key, modifiers),
    }
    true
}

/// An arrow points at cells if the formula awaits a reference, and else enters the text and moves.
fn take_arrow_while_editing(
    cx: &mut Cx<'_>,
    page: &Page<'_>,
    key: Key,
    modifiers: Modifiers,
) -> bool {
    let (Some(step), Some(editing)) = (arrow_step(key), &cx.view.sheet.editing) else {
        return false;
    };
    let at = editing.at;
    if !editing.awaits_reference() {
        editor::commit(cx);
        select(cx, page.stepped(at, step).into());
        return true;
    }

    let from = match editing.pointed() {
        Some(pointed) => pointed,
        None if editing.sheet == page.sheet.id => at.into(),
        None => cx.view.place.selection,
    };
    if let Some(to) = moved(cx, page, from, key, modifiers) {
        editor::point_at(cx, page, to);
        cx.view.sheet.reveal = Some(to.corner);
    }
    true
}

/// Tab goes right, and Enter goes down to the column in which the Tabs began. Shift goes back.
fn advance(cx: &mut Cx<'_>, page: &Page<'_>, key: Key, modifiers: Modifiers) {
    let active = cx.view.place.selection.active;
    let first_column = cx.view.sheet.tabbed_from.unwrap_or(active.column);
    let distance = if modifiers.shift { -1 } else { 1 };
    if key == Key::Tab {
        select(cx, page.stepped(active, Step::right(distance)).into());
        cx.view.sheet.tabbed_from = Some(first_column);
    } else {
        let from = Address::new(active.row, first_column);
        select(cx, page.stepped(from, Step::down(distance)).into());
    }
}

/// Selects the cells, and scrolls to the corner that moved.
fn select(cx: &mut Cx<'_>, selection: Selection) {
    // The corner of whole rows or columns is at the far end of the sheet, where nobody wants to go.
    let mut reveal = selection.corner;
    if reveal.row == LAST_ROW {
        reveal.row = selection.active.row;
    }
    if reveal.column == LAST_COLUMN {
        reveal.column = selection.active.column;
    }

    cx.view.sheet.reveal = Some(reveal);
    cx.view.sheet.tabbed_from = None;
    cx.view.place.selection = selection;
}

/// The selection after a key that moves it, or stretches it with Shift.
fn moved(
    cx: &Cx<'_>,
    page: &Page<'_>,
    selection: Selection,
    key: Key,
    modifiers: Modifiers,
) -> Option<Selection> {
    let Selection { active, corner } = selection;
    if modifiers.shift {
        let corner = destination(cx, page, corner, key, modifiers)?;
        Some(Selection { active, corner })
    } else {
        destination(cx, page, active, key, modifiers).map(Selection::from)
    }
}

/// The cell that a key leads to, if it is one that moves.
fn destination(
    cx: &Cx<'_>,
    page: &Page<'_>,
    from: Address,
    key: Key,
    modifiers: Modifiers,
) -> Option<Address> {
    let screenful = cx.view.sheet.rows_in_view.saturating_sub(2).max(1) as i32;
    let last_used_row = page.values.height().saturating_sub(1);
    let last_used_column = page.values.width().saturating_sub(1);
    Some(match key {
        Key::PageDown => page.stepped(from, Step::down(screenful)),
        Key::PageUp => page.stepped(from, Step::down(-screenful)),
        Key::Home if modifiers.command => Address::default(),
        Key::Home => Address::new(from.row, 0),
        Key::End if modifiers.command => Address::new(last_used_row, last_used_column),
        Key::End => Address::new(from.row, last_used_column),
        _ if modifiers.command => page.jumped(from, arrow_step(key)?),
        _ => page.stepped(from, arrow_step(key)?),
    })
}

fn arrow_step(key: Key) -> Option<Step> {
    match key {
        Key::ArrowUp => Some(Step::UP),
        Key::ArrowDown => Some(Step::DOWN),
        Key::ArrowLeft => Some(Step::LEFT),
        Key::ArrowRight => Some(Step::RIGHT),
        _ => None,
    }
}

/// Which of the two the selection is. The whole sheet counts as neither.
fn whole_rows_or_columns(selection: Selection) -> Option<Direction> {
    let is_whole_rows = selection.corner.column == LAST_COLUMN;
    let is_whole_columns = selection.corner.row == LAST_ROW;
    if is_whole_rows == is_whole_columns {
        None
    } else if is_whole_rows {
        Some(Direction::Rows)
    } else {
        Some(Direction::Columns)
    }
}
