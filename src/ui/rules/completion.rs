//! The list of what the word being typed could become.

use egui::text_edit::TextEditOutput;
use egui::{Area, Button, Frame, Id, Layout, Order, RichText, Sense, Ui, vec2};

use super::reference;
use super::text_box::cursor_at;
use crate::rules::writing::{Completions, Offer};
use crate::ui::kit::theme;
use crate::ui::state::Cx;

const WIDTH: f32 = 250.0;

pub(super) fn show(ui: &Ui, cx: &mut Cx<'_>, output: &TextEditOutput) {
    let editor = &mut cx.view.rules;
    let Some(completing) = editor.completing.filter(|_| !editor.is_composing) else {
        return;
    };
    let id = Id::unique("rules completions");
    let pointer = ui.ctx().pointer_interact_pos();
    let layer_pointed_at = pointer.and_then(|pointer| ui.ctx().layer_id_at(pointer));
    // A press on the list takes the focus from the text, until the click is done.
    let is_in_use =
        output.response.has_focus() || layer_pointed_at.is_some_and(|layer| layer.id == id);
    let draft = &editor.draft;
    let Some(completions) = Completions::at(&draft.text, draft.selection.end).filter(|_| is_in_use)
    else {
        editor.completing = None;
        return;
    };

    let word = output
        .galley
        .pos_from_cursor(cursor_at(&draft.text, completions.word.start));
    let corner = output.galley_pos + word.left_bottom().to_vec2() + vec2(-14.0, 2.0);
    let area = Area::new(id)
        .order(Order::Foreground)
        .fixed_pos(corner)
        .sense(Sense::CLICK);
    let shown = area.show(ui.ctx(), |ui| {
        let frame = Frame::popup(ui.style());
        frame
            .show(ui, |ui| {
                list(ui, cx, &completions.offers, completing.highlighted)
            })
            .inner
    });

    if let Some(offer) = shown.inner {
        let editor = &mut cx.view.rules;
        editor.edit_draft(|draft| draft.replace(completions.word.clone(), &offer.text));
        editor.completing = None;
        editor.wants_focus = true;
    }
}

/// Gives the offer that was clicked.
fn list<'a>(
    ui: &mut Ui,
    cx: &Cx<'_>,
    offers: &'a [Offer],
    highlighted: usize,
) -> Option<&'a Offer> {
    ui.set_width(WIDTH);
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut clicked = None;
    ui.with_layout(Layout::top_down_justified(egui::Align::Min), |ui| {
        for (position, offer) in offers.iter().enumerate() {
            let text = RichText::new(offer.usage.unwrap_or(&offer.text)).font(theme::code_font());
            let button = Button::selectable(position == highlighted, text).sense(Sense::CLICK);
            if ui.add(button).clicked() {
                clicked = Some(offer);
            }
        }
    });

    ui.add_space(4.0);
    if let Some(offer) = offers
        .get(highlighted)
        .filter(|offer| offer.usage.is_some())
    {
        let about = reference::about_function(offer.text.trim_end_matches('('));
        ui.label(RichText::new(cx.say(&about)).small());
    }
    ui.label(
        RichText::new(cx.text("editor-completion-keys"))
            .small()
            .weak(),
    );
    clicked
}
