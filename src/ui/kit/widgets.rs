//! Small widgets that several parts of the window share.

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Align2, Button, Color32, FontId, Label, Layout, Pos2, Rect, Response, RichText, Sense,
    Stroke, Ui, Vec2, pos2, vec2,
};

use super::theme::{self, Palette};

/// How strongly what is out of date is drawn.
pub(in crate::ui) const STALE_OPACITY: f32 = 0.55;

/// A small heading over a group.
pub(in crate::ui) fn section(ui: &mut Ui, title: String, colour: Color32) -> Response {
    let font = theme::bold(theme::SMALL_SIZE);
    ui.label(RichText::new(title).font(font).color(colour))
}

/// Text that can be clicked, with no frame until it is pointed at.
pub(in crate::ui) fn quiet_button(text: impl Into<RichText>, colour: Color32) -> Button<'static> {
    Button::new(text.into().color(colour)).frame_when_inactive(false)
}

/// The title of a tab, underlined while it is open.
pub(in crate::ui) fn tab(ui: &mut Ui, palette: &Palette, title: String, is_open: bool) -> Response {
    let colour = if is_open {
        palette.text
    } else {
        palette.weak_text
    };
    let response = ui.add(quiet_button(title, colour).sense(Sense::click_and_drag()));
    if is_open {
        let edge = response.rect.shrink2(vec2(6.0, 0.0));
        let stroke = Stroke::new(2.0, palette.accent);
        ui.painter()
            .hline(edge.x_range(), edge.bottom() + 2.0, stroke);
    }
    response
}

/// A button with a painted chevron, for a list that drops down.
pub(in crate::ui) fn drop_button(ui: &mut Ui, palette: &Palette, name: String) -> Response {
    let response = icon_button(ui);
    chevron(ui, response.rect.center(), palette.weak_text);
    response.accessible_name(&name).on_hover_text(name)
}

/// A button with a painted cross, which closes or removes something.
pub(in crate::ui) fn close_button(ui: &mut Ui, palette: &Palette, name: String) -> Response {
    let response = icon_button(ui);
    let cross = Rect::from_center_size(response.rect.center(), Vec2::splat(7.0));
    let stroke = Stroke::new(1.3, palette.weak_text);
    ui.painter()
        .line_segment([cross.left_top(), cross.right_bottom()], stroke);
    ui.painter()
        .line_segment([cross.left_bottom(), cross.right_top()], stroke);
    response.accessible_name(&name).on_hover_text(name)
}

/// An empty button, for its caller to paint on.
fn icon_button(ui: &mut Ui) -> Response {
    let button = Button::new("").small().frame_when_inactive(false);
    ui.add(button.min_size(vec2(16.0, 22.0)))
}

pub(in crate::ui) fn chevron(ui: &Ui, centre: Pos2, colour: Color32) {
    let corners = [vec2(-3.5, -1.5), vec2(0.0, 2.0), vec2(3.5, -1.5)].map(|offset| centre + offset);
    ui.painter()
        .line(corners.to_vec(), Stroke::new(1.4, colour));
}

/// The small print at the right of a [`list_row`].
pub(in crate::ui) struct Badge {
    pub text: String,
    pub colour: Color32,
}

impl Badge {
    pub(in crate::ui) fn new(text: String, colour: Color32) -> Self {
        Self { text, colour }
    }

    pub(in crate::ui) fn none() -> Self {
        Self::new(String::new(), Color32::TRANSPARENT)
    }

    /// Stands in while the worker has nothing fresh to show.
    pub(in crate::ui) fn waiting(palette: &Palette) -> Self {
        Self::new("…".to_owned(), palette.weak_text)
    }
}

/// A heading that lines up with the names of the [`list_row`]s under it.
pub(in crate::ui) fn list_heading(ui: &mut Ui, palette: &Palette, title: String) {
    ui.horizontal(|ui| {
        ui.add_space(7.0);
        section(ui, title, palette.weak_text);
    });
}

/// A line of a list: a name, and a badge at its right.
pub(in crate::ui) fn list_row(
    ui: &mut Ui,
    palette: &Palette,
    name: &str,
    badge: Badge,
    is_chosen: bool,
) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 27.0), Sense::click_and_drag());
    response.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, is_chosen, name));
    if is_chosen {
        ui.painter()
            .rect_filled(rect, theme::RADIUS, palette.selected);
    } else if response.hovered() || response.has_focus() {
        ui.painter()
            .rect_filled(rect, theme::RADIUS, palette.faint_line);
    }

    let inside = rect.shrink2(vec2(7.0, 0.0));
    let badge_rect = ui.painter().text(
        inside.right_center(),
        Align2::RIGHT_CENTER,
        badge.text,
        theme::small_font(),
        badge.colour,
    );
    let room = Rect::from_min_max(inside.min, pos2(badge_rect.left() - 6.0, inside.bottom()));
    let is_cut = paint_line(ui, room, name, theme::body_font(), palette.text, Align::Min);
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
    let mut job = LayoutJob::simple_singleline(text.replace(['\n', '\r'], " "), font, colour);
    job.wrap = TextWrapping::truncate_at_width(rect.width().max(1.0));
    let galley = ui.painter().layout_job(job);
    let is_cut = galley.elided;

    let place = Align2([align, Align::Center]).align_size_within_rect(galley.size(), rect);
    ui.painter().galley(place.min, galley, colour);
    is_cut
}

/// A label of at most so many lines. Pointing at it shows the whole of a text that is cut short.
pub(in crate::ui) fn short_label(
    ui: &mut Ui,
    text: String,
    font: FontId,
    colour: Color32,
    most_lines: usize,
) {
    let mut job = LayoutJob::simple(text, font, colour, ui.available_width());
    job.wrap.max_rows = most_lines;
    let galley = ui.painter().layout_job(job);
    ui.add(Label::new(galley));
}

/// As [`short_label`] in small type. An empty text takes no room.
pub(in crate::ui) fn small_print(ui: &mut Ui, text: String, colour: Color32, most_lines: usize) {
    if !text.is_empty() {
        short_label(ui, text, theme::small_font(), colour, most_lines);
    }
}

/// A label that takes exactly `width`, however long its text.
pub(in crate::ui) fn fixed_label(ui: &mut Ui, width: f32, text: RichText) -> Response {
    let size = Vec2::new(width, 22.0);
    let shown = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_size(size);
        ui.add(Label::new(text).truncate())
    });
    shown.inner
}

/// A tinted box for a warning or an error.
pub(in crate::ui) fn callout(ui: &mut Ui, text: String, colour: Color32) {
    tinted_box(ui, colour, |ui| {
        ui.add(Label::new(RichText::new(text).color(colour)).wrap());
    });
}

/// A callout whose later lines quote the user's text, with marks under it that must line up.
pub(in crate::ui) fn quoting_callout(ui: &mut Ui, text: &str, colour: Color32) {
    let (problem, excerpt) = text.split_once('\n').unwrap_or((text, ""));
    tinted_box(ui, colour, |ui| {
        ui.add(Label::new(RichText::new(problem).color(colour)).wrap());
        if !excerpt.is_empty() {
            ui.add(Label::new(RichText::new(excerpt).monospace().color(colour)).wrap());
        }
    });
}

fn tinted_box(ui: &mut Ui, colour: Color32, contents: impl FnOnce(&mut Ui)) {
    let frame = egui::Frame::new()
        .fill(colour.gamma_multiply(0.1))
        .corner_radius(theme::RADIUS)
        .inner_margin(egui::Margin::symmetric(10, 6));
    frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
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
    let galley = ui
        .painter()
        .layout_no_wrap(text.to_owned(), font, Color32::WHITE);
    galley.size().x
}
