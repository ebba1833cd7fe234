//! The axes, grid and labels that every plot shares.
//!
//! egui_plot draws what lies between the axes. The axes are drawn here, because its own fade and
//! drop their labels as they crowd.

use std::f32::consts::FRAC_PI_2;

use egui::epaint::TextShape;
use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Align2, Color32, Pos2, Rect, Response, Stroke, Ui, UiBuilder, Vec2, pos2, vec2};
use egui_plot::{Plot, PlotBounds, PlotPoint, PlotTransform, PlotUi};

use crate::chart::{Chart, Interval, TickMark};
use crate::text::{Message, msg};
use crate::ui::kit::{theme, widgets};
use crate::ui::state::Cx;

/// The room for a line of tick labels, and for an axis's title.
const TICK_ROW: f32 = 18.0;
const TITLE_ROW: f32 = 18.0;
const LEAST_SIZE: Vec2 = Vec2::splat(20.0);

/// A plot with its ranges and ticks decided.
pub(super) struct Frame {
    pub x: Interval,
    pub y: Interval,
    pub x_ticks: Vec<TickMark>,
    pub y_ticks: Vec<TickMark>,
    /// Room under the ticks for the caller's own labels.
    pub extra_below: f32,
}

/// Where the parts of a plot lie on the screen.
struct Layout {
    /// The plot with its ticks and titles.
    whole: Rect,
    /// What lies between the axes.
    inside: Rect,
    y_label_width: f32,
}

impl Frame {
    /// About how large the plot's inside will be. Ticks are chosen before that is known exactly.
    pub(super) fn pixels(ui: &Ui) -> Vec2 {
        (ui.available_size() - vec2(64.0, TICK_ROW + TITLE_ROW)).max(LEAST_SIZE)
    }

    /// Draws the axes, and between them what `items` adds.
    pub(super) fn show<'a>(
        self,
        ui: &mut Ui,
        cx: &Cx<'_>,
        chart: &Chart,
        items: impl FnOnce(&mut PlotUi<'a>) + 'a,
    ) -> Drawn {
        let layout = self.layout(ui);
        self.paint_y_ticks(ui, cx, &layout);

        let bounds = PlotBounds::from_min_max([self.x.low, self.y.low], [self.x.high, self.y.high]);
        let inside = UiBuilder::new().max_rect(layout.inside);
        let shown = bare_plot(layout.inside.size()).show(&mut ui.new_child(inside), move |plot| {
            plot.set_plot_bounds(bounds);
            items(plot);
        });

        let drawn = Drawn {
            transform: shown.transform,
            response: shown.response.accessible_name(cx.say(&chart.title)),
        };

        self.paint_x_ticks(ui, cx, &layout, &drawn);
        paint_titles(ui, cx, &layout, chart);
        drawn
    }

    fn layout(&self, ui: &Ui) -> Layout {
        let whole = ui.available_rect_before_wrap();
        let widths = self.y_ticks.iter().map(|tick| small_width(ui, &tick.label));
        let y_label_width = widths.fold(0.0, f32::max).min(whole.width() / 3.0);

        let left = whole.left() + TITLE_ROW + y_label_width + 6.0;
        let bottom = whole.bottom() - TICK_ROW - TITLE_ROW - self.extra_below;
        let top_left = pos2(left, whole.top() + 6.0);
        let bottom_right = pos2(whole.right() - 8.0, bottom);
        Layout {
            whole,
            inside: Rect::from_min_max(top_left, bottom_right.max(top_left + LEAST_SIZE)),
            y_label_width,
        }
    }

    /// A faint line across the plot for each tick, with its label at the left.
    fn paint_y_ticks(&self, ui: &Ui, cx: &Cx<'_>, layout: &Layout) {
        let inside = layout.inside;
        let line = Stroke::new(1.0, cx.palette.faint_line);
        let weak = cx.palette.weak_text;
        let label_range = inside.left() - layout.y_label_width - 7.0..=inside.left() - 6.0;
        for TickMark { place, label } in &self.y_ticks {
            let share = (place - self.y.low) / self.y.length();
            let y = inside.bottom() - inside.height() * share as f32;
            ui.painter().hline(inside.x_range(), y, line);

            let room = Rect::from_x_y_ranges(label_range.clone(), y..=y);
            widgets::paint_line(ui, room, label, theme::small_font(), weak, Align::Max);
        }
    }

    /// A label that would run into the one before it is left out.
    fn paint_x_ticks(&self, ui: &Ui, cx: &Cx<'_>, layout: &Layout, drawn: &Drawn) {
        let mut free_from = f32::MIN;
        for TickMark { place, label } in &self.x_ticks {
            let half_width = small_width(ui, label) / 2.0;
            let x = drawn
                .at(*place, 0.0)
                .x
                .min(layout.whole.right() - half_width);
            if x - half_width > free_from {
                let top = pos2(x, layout.inside.bottom() + 4.0);
                let taken = small_text(ui, top, Align2::CENTER_TOP, label, cx.palette.weak_text);
                free_from = taken.right() + 4.0;
            }
        }
    }
}

/// A plot that draws nothing of its own, and that the user cannot move.
fn bare_plot<'a>(size: Vec2) -> Plot<'a> {
    Plot::new("plot")
        .width(size.x)
        .height(size.y)
        .min_size(LEAST_SIZE)
        .show_axes(false)
        .show_grid(false)
        .show_background(false)
        .show_x(false)
        .show_y(false)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_double_click_reset(false)
}

/// The x axis's title along the bottom, and the y axis's up the left edge.
fn paint_titles(ui: &Ui, cx: &Cx<'_>, layout: &Layout, chart: &Chart) {
    let Layout { whole, inside, .. } = layout;
    let weak = cx.palette.weak_text;

    let x_title = cx.say(&chart.x.title);
    let room = Rect::from_x_y_ranges(
        inside.x_range(),
        whole.bottom() - TITLE_ROW..=whole.bottom(),
    );
    widgets::paint_line(ui, room, &x_title, theme::small_font(), weak, Align::Center);

    let mut job = LayoutJob::simple_singleline(cx.say(&chart.y.title), theme::small_font(), weak);
    job.wrap = TextWrapping::truncate_at_width(inside.height() + 2.0 * TICK_ROW);
    let y_title = ui.painter().layout_job(job);
    let start = pos2(whole.left(), inside.center().y + y_title.size().x / 2.0);
    let upright = TextShape::new(start, y_title, weak).with_angle(-FRAC_PI_2);
    ui.painter().add(upright);
}

/// A plot that has been drawn, over which more can be painted.
pub(super) struct Drawn {
    transform: PlotTransform,
    pub response: Response,
}

impl Drawn {
    pub(super) fn rect(&self) -> Rect {
        *self.transform.frame()
    }

    /// Where a point of the plot lies on the screen.
    pub(super) fn at(&self, x: f64, y: f64) -> Pos2 {
        self.transform.position_from_point(&PlotPoint::new(x, y))
    }

    pub(super) fn pointer(&self) -> Option<PlotPoint> {
        let position = self.response.hover_pos()?;
        Some(self.transform.value_from_position(position))
    }

    pub(super) fn clicked(&self) -> Option<PlotPoint> {
        if !self.response.clicked() {
            return None;
        }
        let position = self.response.interact_pointer_pos()?;
        Some(self.transform.value_from_position(position))
    }

    pub(super) fn tooltip(&self, lines: impl IntoIterator<Item = String>) {
        self.response.clone().on_hover_ui_at_pointer(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            for line in lines {
                ui.label(line);
            }
        });
    }
}

/// A line of a tooltip, such as "Attack: 3".
pub(super) fn labelled(cx: &Cx<'_>, label: &Message, text: impl Into<Message>) -> String {
    cx.say(&msg!("labelled", label = label.clone(), text = text.into()))
}

pub(super) fn small_text(ui: &Ui, at: Pos2, anchor: Align2, text: &str, colour: Color32) -> Rect {
    let font = theme::small_font();
    ui.painter().text(at, anchor, text, font, colour)
}

pub(super) fn small_width(ui: &Ui, text: &str) -> f32 {
    widgets::text_width(ui, text, theme::small_font())
}

/// Stands in the middle of the space where a chart has nothing to show.
pub(super) fn placeholder(ui: &mut Ui, text: String) {
    ui.centered_and_justified(|ui| ui.weak(text));
}

/// Puts small print at the bottom of the space, and gives the space above it.
pub(super) fn above_footer(ui: &mut Ui, text: String) -> Ui {
    let mut space = ui.available_rect_before_wrap();
    if !text.is_empty() {
        let colour = ui.visuals().weak_text_color();
        let font = theme::small_font();
        let galley = ui.painter().layout(text, font, colour, space.width());
        space.max.y -= galley.size().y;
        ui.painter().galley(space.left_bottom(), galley, colour);
    }
    ui.new_child(UiBuilder::new().max_rect(space))
}
