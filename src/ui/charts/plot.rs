//! A chart that fills its space, and answers the pointer: with a tooltip, a click or a zoom.

use egui::emath::GuiRounding;
use egui::{
    Align, Button, Id, Layout, PointerButton, Response, RichText, Role, Sense, Stroke, StrokeKind,
    Ui, UiBuilder, WidgetInfo,
};

use super::Click;
use super::paint::{Canvas, Prepared};
use crate::chart::layout::{Area, Drawing, Medium, Options, Pixel, Size};
use crate::chart::{Axis, Bounds, Chart};
use crate::ui::state::Cx;

/// A zoom, with the axes that it was made on. It means nothing on others.
#[derive(Clone)]
struct Zoom {
    bounds: Bounds,
    x: Axis,
    y: Axis,
}

pub(super) fn zoom_of(ui: &Ui, id: Id, chart: &Chart) -> Option<Bounds> {
    let zoom: Zoom = ui.data(|data| data.get_temp(id))?;
    let is_like = |old: &Axis, new: &Axis| old.title == new.title && old.is_log == new.is_log;
    (is_like(&zoom.x, &chart.x) && is_like(&zoom.y, &chart.y)).then_some(zoom.bounds)
}

pub(super) fn set_zoom(ui: &Ui, id: Id, chart: &Chart, bounds: Option<Bounds>) {
    ui.data_mut(|data| match bounds {
        Some(bounds) => {
            let x = chart.x.clone();
            let y = chart.y.clone();
            data.insert_temp(id, Zoom { bounds, x, y });
        }
        None => data.remove::<Zoom>(id),
    });
    ui.ctx().request_repaint();
}

pub(super) fn show(ui: &mut Ui, cx: &Cx<'_>, chart: &Chart, id: Id) -> Option<Click> {
    let rect = ui.available_rect_before_wrap();
    ui.advance_cursor_after_rect(rect);
    if !ui.is_rect_visible(rect) {
        return None;
    }
    let canvas = Canvas {
        options: Options {
            size: Size {
                width: rect.width().floor().max(1.0),
                height: rect.height().floor().max(1.0),
            },
            language: cx.language,
            reading: cx.view.reading,
            zoom: zoom_of(ui, id, chart),
            medium: Medium::Window,
        },
        origin: rect.min.round_to_pixels(ui.pixels_per_point()),
        colours: cx.palette.chart,
        pixels_per_point: ui.pixels_per_point(),
    };
    let prepared = Prepared::of(ui, id, chart, canvas);
    prepared.paint(ui);

    let inside = prepared
        .drawing
        .plot_area()
        .map_or(rect, |area| canvas.rect(area));
    let response = ui.interact(inside, id.with("plot"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, cx.say(&chart.title)));
    let plot = Plot {
        id,
        chart,
        drawing: &prepared.drawing,
        canvas,
        response,
    };
    plot.hover(ui, cx);
    plot.zoom_by_wheel(ui);
    let clicked = plot.follow_press(ui, cx);
    if let Some(area) = prepared.drawing.reset_button {
        plot.reset_button(ui, cx, area);
    }
    plot.single_click(ui, clicked)
}

/// Where the button went down, which egui has forgotten by the time that it comes up.
#[derive(Clone, Copy)]
struct DragStart(Pixel);

/// A click on a zoomed chart, which may yet turn out to be half of a double-click.
#[derive(Clone, Copy)]
struct HeldClick {
    click: Click,
    until: f64,
}

struct Plot<'a> {
    id: Id,
    chart: &'a Chart,
    drawing: &'a Drawing,
    canvas: Canvas,
    response: Response,
}

impl Plot<'_> {
    fn hover(&self, ui: &Ui, cx: &Cx<'_>) {
        let pointer = self
            .response
            .hover_pos()
            .filter(|_| !self.response.dragged());
        let hint_at = |position| self.drawing.hint(self.chart, self.canvas.pixel(position));
        let Some(hint) = pointer.and_then(hint_at) else {
            return;
        };
        ui.painter().add(self.canvas.shape(&hint.mark));
        self.response.clone().on_hover_ui_at_pointer(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            for line in &hint.lines {
                ui.label(cx.say(line));
            }
        });
    }

    /// egui takes a pinch, or the wheel with Ctrl, as a zoom. The wheel alone is left to scroll.
    fn zoom_by_wheel(&self, ui: &Ui) {
        let factor = ui.input(|input| input.zoom_delta());
        if factor != 1.0
            && let Some(pointer) = self.response.hover_pos()
        {
            let at = self.canvas.pixel(pointer);
            let zoom = self.drawing.magnified(self.canvas.options.zoom, factor, at);
            set_zoom(ui, self.id, self.chart, zoom);
        }
    }

    /// Zooms to what a drag marks. Gives the pixel of a click, or of a drag too short to mark any.
    fn follow_press(&self, ui: &Ui, cx: &Cx<'_>) -> Option<Pixel> {
        /// A hand may move this many pixels in a click.
        const LONGEST_SLIP: f32 = 12.0;

        let pointer = self.canvas.pixel(self.response.interact_pointer_pos()?);
        if self.response.clicked() {
            return Some(pointer);
        }
        if let Some(origin) = ui.input(|input| input.pointer.press_origin()) {
            let start = DragStart(self.canvas.pixel(origin));
            ui.data_mut(|data| data.insert_temp(self.id, start));
        }
        let DragStart(start) = ui.data(|data| data.get_temp(self.id))?;
        let marked = self.drawing.marked_by(start, pointer);

        if self.response.drag_stopped_by(PointerButton::Primary) {
            let Some(area) = marked else {
                let distance = (pointer.x - start.x).hypot(pointer.y - start.y);
                return (distance < LONGEST_SLIP).then_some(pointer);
            };
            set_zoom(ui, self.id, self.chart, self.drawing.zoom_to(area));
        } else if self.response.dragged_by(PointerButton::Primary)
            && let Some(area) = marked
        {
            let accent = cx.palette.accent;
            let edge = Stroke::new(1.0, accent);
            let rect = self.canvas.rect(area);
            ui.painter().rect(
                rect,
                0,
                accent.gamma_multiply(0.12),
                edge,
                StrokeKind::Inside,
            );
        }
        None
    }

    /// A double-click resets a zoom, and must not also move an input or open a fight. So on a
    /// zoomed chart a click counts only once no second one has followed.
    fn single_click(&self, ui: &Ui, clicked: Option<Pixel>) -> Option<Click> {
        let click = clicked.and_then(|pixel| {
            let on_square = self.drawing.square_at(pixel).map(Click::Square);
            on_square.or(self.drawing.x_at(pixel).map(Click::AtX))
        });
        if self.canvas.options.zoom.is_none() {
            ui.data_mut(|data| data.remove::<HeldClick>(self.id));
            return click;
        }
        if self.response.double_clicked() || self.response.triple_clicked() {
            set_zoom(ui, self.id, self.chart, None);
            return None;
        }

        let now = ui.input(|input| input.time);
        if let Some(click) = click {
            let delay = ui
                .ctx()
                .options(|options| options.input_options.max_double_click_delay);
            let until = now + delay;
            ui.data_mut(|data| data.insert_temp(self.id, HeldClick { click, until }));
        }
        let held: HeldClick = ui.data(|data| data.get_temp(self.id))?;
        if now < held.until {
            ui.ctx()
                .request_repaint_after_secs((held.until - now) as f32);
            return None;
        }
        ui.data_mut(|data| data.remove::<HeldClick>(self.id));
        Some(held.click)
    }

    fn reset_button(&self, ui: &mut Ui, cx: &Cx<'_>, area: Area) {
        let room = self.canvas.rect(area);
        let layout = Layout::right_to_left(Align::Center);
        let mut corner = ui.new_child(
            UiBuilder::new()
                .id_salt(self.id)
                .max_rect(room)
                .layout(layout),
        );
        let text = RichText::new(cx.text("chart-reset-zoom"))
            .small()
            .color(cx.palette.accent);
        if corner.add(Button::new(text).small()).clicked() {
            set_zoom(ui, self.id, self.chart, None);
        }
    }
}
