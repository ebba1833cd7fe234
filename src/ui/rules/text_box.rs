//! The box in which rules are written. Each change goes into the session at once.

use std::sync::Arc;

use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::text_edit::TextEditOutput;
use egui::{
    Color32, Event, EventFilter, Frame, Galley, ImeEvent, Margin, Shape, TextEdit, TextFormat, Ui,
};

use super::commands::tell_of_renames;
use super::margins::Margins;
use super::{completion, keys, problems};
use crate::chart::Tone;
use crate::rules::Rules;
use crate::rules::writing::{Colour, Draft, colours};
use crate::session::Panel;
use crate::ui::kit::theme::{self, Palette};
use crate::ui::state::{Completing, Cx, editor_id};

const LINE_HEIGHT: f32 = 19.0;

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, rules: &Rules, panel: &Panel) {
    take_outside_changes(cx, rules);
    let had_focus = ui.memory(|memory| memory.has_focus(editor_id()));
    let is_typed_in = had_focus && ui.input(|input| input.events.iter().any(types_text));
    follow_input_method(ui, cx, had_focus);
    if had_focus && !cx.view.rules.is_composing {
        keys::handle(ui, cx);
    }

    let behind_text = ui.painter().add(Shape::Noop);
    let margins = Margins::within(ui, &cx.view.rules.draft.text);
    let output = text_edit(ui, cx, margins.room());

    let editor = &mut cx.view.rules;
    if is_typed_in && !editor.is_composing {
        let before = editor.draft.text.len();
        editor.draft.indent_if_closing();
        editor.has_moved_caret |= editor.draft.text.len() != before;
        editor.completing = Some(Completing::default());
    }
    completion::show(ui, cx, &output);
    hand_in(ui, cx, rules);

    // This frame's edit is in the document, though not yet in the frame's session.
    let latest = cx
        .document
        .session()
        .rules_named(rules.name())
        .ok()
        .cloned();
    let mark = latest.and_then(|latest| problems::mark(cx, &latest, panel));
    margins.paint(ui, cx, &output, behind_text, mark.as_ref());
}

fn types_text(event: &Event) -> bool {
    match event {
        Event::Text(_) => true,
        Event::Ime(ImeEvent::Commit(text)) => !text.is_empty(),
        _ => false,
    }
}

/// The half-spelt letters of an input method stand in the box, but are no part of the rules.
fn follow_input_method(ui: &Ui, cx: &mut Cx<'_>, has_focus: bool) {
    let is_composing = &mut cx.view.rules.is_composing;
    ui.input(|input| {
        for event in &input.events {
            match event {
                Event::Ime(ImeEvent::Preedit { text, .. }) => *is_composing = !text.is_empty(),
                Event::Ime(ImeEvent::Commit(_)) => *is_composing = false,
                _ => {}
            }
        }
    });
    *is_composing &= has_focus;
}

/// Undo, an import or a reload may have changed the text since it was last handed in.
fn take_outside_changes(cx: &mut Cx<'_>, rules: &Rules) {
    let editor = &mut cx.view.rules;
    if editor.handed_in != rules.text() {
        editor.edit_draft(|draft| draft.take_over(rules.text()));
        rules.text().clone_into(&mut editor.handed_in);
        editor.completing = None;
    }
}

fn hand_in(ui: &Ui, cx: &mut Cx<'_>, rules: &Rules) {
    /// After so many seconds without typing, the next change starts a new undo step.
    const PAUSE: f64 = 1.0;

    let editor = &mut cx.view.rules;
    if editor.draft.text.contains('\r') {
        editor.edit_draft(|draft| draft.take_over(&Rules::tidied(&draft.text)));
    }
    let text = Rules::tidied(&editor.draft.text);
    editor.refused.take_if(|(refused, _)| *refused != text);
    if editor.is_composing || text == editor.handed_in || editor.refused.is_some() {
        return;
    }

    let now = ui.input(|input| input.time);
    let has_paused = now - std::mem::replace(&mut editor.last_typed, now) > PAUSE;
    let changes_lines = text.lines().count() != editor.handed_in.lines().count();
    if has_paused || changes_lines {
        cx.document.history.end_gesture();
    }
    let edited = Rules::new(rules.name(), &text);
    let mut defined = Ok(Vec::new());
    cx.edit_during(Some(editor_id()), |session| {
        defined = session.define_rules(edited)
    });
    match defined {
        Ok(renames) => {
            cx.view.rules.handed_in = text;
            tell_of_renames(cx, &renames);
        }
        Err(why) => cx.view.rules.refused = Some((text, why)),
    }
    ui.ctx().request_repaint();
}

fn text_edit(ui: &mut Ui, cx: &mut Cx<'_>, margin: Margin) -> TextEditOutput {
    let name = cx.text("editor-name");
    let palette = cx.palette;
    let editor = &mut cx.view.rules;
    if std::mem::take(&mut editor.wants_focus) {
        ui.memory_mut(|memory| memory.request_focus(editor_id()));
    }
    let has_moved_caret = std::mem::take(&mut editor.has_moved_caret);
    if has_moved_caret {
        select(ui, &editor.draft);
    }

    let mut layouter = |ui: &Ui, text: &dyn egui::TextBuffer, width: f32| {
        coloured(ui, palette, text.as_str(), width)
    };
    let keys_kept = EventFilter {
        tab: true,
        horizontal_arrows: true,
        vertical_arrows: true,
        escape: editor.completing.is_some(),
    };
    let output = TextEdit::multiline(&mut editor.draft.text)
        .id(editor_id())
        .font(theme::code_font())
        .frame(Frame::new().inner_margin(margin))
        .min_size(ui.available_size())
        .desired_width(f32::INFINITY)
        .event_filter(keys_kept)
        .layouter(&mut layouter)
        .show(ui);
    output.response.response.clone().accessible_name(name);

    let Some(cursor) = output.state.cursor.char_range() else {
        return output;
    };
    if has_moved_caret {
        let caret = output.galley.pos_from_cursor(cursor.primary);
        ui.scroll_to_rect(caret.translate(output.galley_pos.to_vec2()), None);
    }
    let [start, end] = cursor
        .sorted_cursors()
        .map(|end| byte_of(&editor.draft.text, end));
    if editor.draft.selection != (start..end) && !output.response.changed() {
        editor.completing = None;
    }
    editor.draft.selection = start..end;
    output
}

fn select(ui: &Ui, draft: &Draft) {
    let start = cursor_at(&draft.text, draft.selection.start);
    let end = cursor_at(&draft.text, draft.selection.end);
    let mut state = TextEdit::load_state(ui.ctx(), editor_id()).unwrap_or_default();
    state
        .cursor
        .set_char_range(Some(CCursorRange::two(start, end)));
    state.store(ui.ctx(), editor_id());
}

pub(super) fn cursor_at(text: &str, byte: usize) -> CCursor {
    CCursor::new(text.char_indices().take_while(|(at, _)| *at < byte).count())
}

/// Counted from 0.
pub(super) fn line_of(text: &str, byte: usize) -> usize {
    text.bytes()
        .take(byte)
        .filter(|byte| *byte == b'\n')
        .count()
}

fn byte_of(text: &str, cursor: CCursor) -> usize {
    let found = text.char_indices().nth(cursor.index.0);
    found.map_or(text.len(), |(at, _)| at)
}

/// Rules in their colours, wrapped at `width`.
pub(super) fn coloured(ui: &Ui, palette: &Palette, text: &str, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::default();
    job.wrap.max_width = width;
    job.keep_trailing_whitespace = true;
    let mut append = |piece: &str, colour: Color32| {
        let format = TextFormat {
            line_height: Some(LINE_HEIGHT),
            ..TextFormat::simple(theme::code_font(), colour)
        };
        job.append(piece, 0.0, format);
    };

    let mut done = 0;
    for (range, colour) in colours(text) {
        append(&text[done..range.start], palette.text);
        append(&text[range.clone()], paint_of(palette, colour));
        done = range.end;
    }
    append(&text[done..], palette.text);
    ui.fonts_mut(|fonts| fonts.layout_job(job))
}

fn paint_of(palette: &Palette, colour: Colour) -> Color32 {
    match colour {
        Colour::Keyword => palette.keyword,
        Colour::Chance => palette.tone_text(Tone::Second),
        Colour::Function => palette.tone_text(Tone::Fourth),
        Colour::Number => palette.accent,
        Colour::Text => palette.linked,
        Colour::Comment => palette.weak_text,
    }
}
