//! Small widgets that several parts of the window share.

use egui::text::{CCursor, CCursorRange};
use egui::{
    Align, Button, Color32, FontId, Id, Key, Label, Rect, Response, RichText, Sense, Stroke,
    TextEdit, Ui, Vec2, pos2, vec2,
};

use super::theme::{self, Palette};

pub(in crate::ui) fn select_all(egui: &egui::Context, id: Id, text: &str) {
    let mut state = TextEdit::load_state(egui, id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(
        CCursor::new(0),
        CCursor::new(text.chars().count()),
    )));
    state.store(egui, id);
}

/// A one-line box that hands in its text on Enter or on losing focus, and drops it on Esc.
pub(in crate::ui) struct Field<'a> {
    pub id: Id,
    /// What a screen reader calls it.
    pub name: &'a str,
    pub text: &'a str,
    pub width: f32,
    pub align: Align,
    pub fill: Option<Color32>,
}

impl<'a> Field<'a> {
    pub(in crate::ui) fn new(id: Id, name: &'a str, text: &'a str, width: f32) -> Self {
        Self {
            id,
            name,
            text,
            width,
            align: Align::Min,
            fill: None,
        }
    }

    /// What has been typed and not yet handed in.
    pub(in crate::ui) fn take_draft(ui: &Ui, id: Id) -> Option<String> {
        ui.data_mut(|data| data.remove_temp::<String>(id))
    }

    /// Also gives the new text, in the frame in which it is handed in.
    pub(in crate::ui) fn show(self, ui: &mut Ui) -> (Response, Option<String>) {
        let draft = Self::take_draft(ui, self.id);
        let mut text = draft.clone().unwrap_or_else(|| self.text.to_owned());
        let mut edit = TextEdit::singleline(&mut text)
            .id(self.id)
            .align(egui::Align2([self.align, Align::Center]));
        if let Some(fill) = self.fill {
            edit = edit.background_color(fill);
        }
        let response = ui
            .add_sized([self.width, 22.0], edit)
            .accessible_name(self.name);
        if response.gained_focus() {
            select_all(ui.ctx(), self.id, &text);
        }
        let draft = if response.changed() {
            Some(text)
        } else {
            draft
        };
        if !ui.memory(|memory| memory.has_focus(self.id)) {
            let is_dropped = ui.input(|input| input.key_pressed(Key::Escape));
            return (response, draft.filter(|_| !is_dropped));
        }
        if let Some(draft) = draft {
            ui.data_mut(|data| data.insert_temp(self.id, draft));
        }
        (response, None)
    }
}

/// A small heading over a group.
pub(in crate::ui) fn section(ui: &mut Ui, title: String, colour: Color32) -> Response {
    ui.label(
        RichText::new(title)
            .font(theme::bold(theme::SMALL_SIZE))
            .color(colour),
    )
}

/// Text that can be clicked, with no frame until it is pointed at.
pub(in crate::ui) fn quiet_button(text: impl Into<RichText>, colour: Color32) -> Button<'static> {
    Button::new(text.into().color(colour)).frame_when_inactive(false)
}

pub(in crate::ui) fn tab(ui: &mut Ui, palette: &Palette, title: String, is_open: bool) -> Response {
    let colour = if is_open {
        palette.text
    } else {
        palette.weak_text
    };
    let response = ui.add(quiet_button(title, colour).sense(Sense::click_and_drag()));
    if is_open {
        let edge = response.rect.shrink2(vec2(6.0, 0.0));
        ui.painter().hline(
            edge.x_range(),
            edge.bottom() + 2.0,
            Stroke::new(2.0, palette.accent),
        );
    }
    response
}

/// A button with a painted chevron, for a list that drops down.
pub(in crate::ui) fn drop_button(ui: &mut Ui, palette: &Palette, name: String) -> Response {
    let response = ui.add(
        Button::new("")
            .small()
            .frame_when_inactive(false)
            .min_size(vec2(16.0, 22.0)),
    );
    chevron(ui, response.rect.center(), palette.weak_text);
    response.accessible_name(&name).on_hover_text(name)
}

pub(in crate::ui) fn chevron(ui: &Ui, centre: egui::Pos2, colour: Color32) {
    let corners = [vec2(-3.5, -1.5), vec2(0.0, 2.0), vec2(3.5, -1.5)].map(|offset| centre + offset);
    ui.painter()
        .line(corners.to_vec(), Stroke::new(1.4, colour));
}

/// A line of a list: a name, and a figure at its right.
pub(in crate::ui) fn list_row(
    ui: &mut Ui,
    palette: &Palette,
    name: &str,
    (figure, colour): (&str, Color32),
    is_chosen: bool,
) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 27.0), Sense::click_and_drag());
    response.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, is_chosen, name));
    if is_chosen || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(
            rect,
            theme::RADIUS,
            if is_chosen {
                palette.selected
            } else {
                palette.faint_line
            },
        );
    }
    let inside = rect.shrink2(vec2(7.0, 0.0));
    let font = FontId::proportional(theme::SMALL_SIZE);
    let taken = ui.painter().text(
        inside.right_center(),
        egui::Align2::RIGHT_CENTER,
        figure,
        font,
        colour,
    );
    let room = Rect::from_min_max(inside.min, pos2(taken.left() - 6.0, inside.bottom()));
    let is_cut = paint_line(
        ui,
        room,
        name,
        FontId::proportional(theme::BODY_SIZE),
        palette.text,
        Align::Min,
    );
    if is_cut {
        response.on_hover_text(name)
    } else {
        response
    }
}

/// Paints one line of text within `rect`, and tells whether it had to be cut short.
pub(in crate::ui) fn paint_line(
    ui: &Ui,
    rect: Rect,
    text: &str,
    font: FontId,
    colour: Color32,
    align: Align,
) -> bool {
    let mut job = egui::text::LayoutJob::simple_singleline(text.to_owned(), font, colour);
    job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width().max(1.0));
    let galley = ui.painter().layout_job(job);
    let is_cut = galley.elided;
    ui.painter().galley(
        egui::Align2([align, Align::Center])
            .align_size_within_rect(galley.size(), rect)
            .min,
        galley,
        colour,
    );
    is_cut
}

/// A label that takes exactly `width`, however long its text.
pub(in crate::ui) fn fixed_label(ui: &mut Ui, width: f32, text: RichText) -> Response {
    let size = Vec2::new(width, 22.0);
    let add = |ui: &mut Ui| {
        ui.set_min_size(size);
        ui.add(Label::new(text).truncate())
    };
    ui.allocate_ui_with_layout(size, egui::Layout::left_to_right(Align::Center), add)
        .inner
}

/// A tinted box for a warning or an error.
pub(in crate::ui) fn callout(ui: &mut Ui, text: String, colour: Color32) {
    let frame = egui::Frame::new()
        .fill(colour.gamma_multiply(0.1))
        .corner_radius(theme::RADIUS);
    frame
        .inner_margin(egui::Margin::symmetric(10, 6))
        .show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.add(Label::new(RichText::new(text).color(colour)).wrap());
        });
}

/// A list in a popup, which grows to most of the window's height before it scrolls.
pub(in crate::ui) fn tall_list(ui: &Ui) -> egui::ScrollArea {
    let height = ui.ctx().content_rect().height() - 130.0;
    egui::ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
}

pub(in crate::ui) fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter()
        .layout_no_wrap(text.to_owned(), font, Color32::WHITE)
        .size()
        .x
}
