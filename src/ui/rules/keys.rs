//! The keys that do more in the rules editor than in a plain text box.

use egui::{Key, Modifiers, Ui};

use crate::rules::writing::{Completions, Draft};
use crate::ui::state::Cx;

type Edit = fn(&mut Draft);

/// Takes them out of the input, before the box can see them.
pub(super) fn handle(ui: &Ui, cx: &mut Cx<'_>) {
    choose_completion(ui, cx);

    // Shift is asked for first, since a plain key would match it too.
    let edits: [(Modifiers, Key, Edit); 4] = [
        (Modifiers::SHIFT, Key::Tab, Draft::outdent),
        (Modifiers::NONE, Key::Tab, Draft::indent),
        (Modifiers::NONE, Key::Enter, Draft::new_line),
        (Modifiers::COMMAND, Key::Slash, Draft::toggle_comments),
    ];
    for (modifiers, key, edit) in edits {
        if take(ui, modifiers, key) {
            cx.view.rules.edit_draft(edit);
            cx.view.rules.completing = None;
        }
    }
}

fn choose_completion(ui: &Ui, cx: &mut Cx<'_>) {
    let editor = &mut cx.view.rules;
    let Some(completing) = &mut editor.completing else {
        return;
    };
    let Some(Completions { word, offers }) =
        Completions::at(&editor.draft.text, editor.draft.selection.end)
    else {
        return;
    };

    let pressed = |key| take(ui, Modifiers::NONE, key);
    for (key, moves) in [(Key::ArrowDown, 1), (Key::ArrowUp, offers.len() - 1)] {
        if pressed(key) {
            completing.highlighted += moves;
            completing.was_chosen_by_arrows = true;
        }
    }
    completing.highlighted %= offers.len();

    let offer = &offers[completing.highlighted].text;
    if pressed(Key::Tab) || (completing.was_chosen_by_arrows && pressed(Key::Enter)) {
        editor.edit_draft(|draft| draft.replace(word, offer));
        editor.completing = None;
    } else if pressed(Key::Escape) {
        editor.completing = None;
    }
}

fn take(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    ui.input_mut(|input| input.consume_key(modifiers, key))
}
