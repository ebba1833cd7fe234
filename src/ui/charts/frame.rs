//! The axes, grid and labels that every plot shares.

use egui::{Align2, Color32, FontId, Pos2, Rect, Response, Stroke, Ui, UiBuilder, pos2};
use egui_plot::{Plot, PlotBounds, PlotPoint, PlotTransform, PlotUi};

use crate::chart::{Chart, Tick};
use crate::ui::kit::{theme, widgets};
use crate::ui::state::Cx;

const TICK_ROW: f32 = 18.0;
const TITLE_ROW: f32 = 18.0;

/// A plot with its ranges and ticks decided.
pub(super) struct Frame {
    pub x: (f64, f64),
    pub y: (f64, f64),
    pub x_ticks: Vec<Tick>,
    pub y_ticks: Vec<Tick>,
    /// Room under the ticks for the caller's own labels.
    pub extra_below: f32,
}

/// A plot that has been drawn.
pub(super) struct Drawn {
    pub transform: PlotTransform,
    pub response: Response,
}

impl Drawn {
    pub(super) fn rect(&self) -> Rect {
        *self.transform.frame()
    }

    pub(super) fn at(&self, x: f64, y: f64) -> Pos2 {
        self.transform.position_from_point(&PlotPoint::new(x, y))
    }

    pub(super) fn pointer(&self) -> Option<PlotPoint> {
        self.response
            .hover_pos()
            .map(|position| self.transform.value_from_position(position))
    }

    pub(super) fn clicked(&self) -> Option<[f64; 2]> {
        let position = self
            .response
            .interact_pointer_pos()
            .filter(|_| self.response.clicked())?;
        Some(self.transform.value_from_position(position)).map(|point| [point.x, point.y])
    }

    pub(super) fn tooltip(&self, lines: impl IntoIterator<Item = String>) {
        self.response.clone().on_hover_ui_at_pointer(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            lines.into_iter().for_each(|line| _ = ui.label(line));
        });
    }
}

pub(super) fn small_text(ui: &Ui, at: Pos2, anchor: Align2, text: &str, colour: Color32) -> Rect {
    ui.painter().text(
        at,
        anchor,
        text,
        FontId::proportional(theme::SMALL_SIZE),
        colour,
    )
}

pub(super) fn small_width(ui: &Ui, text: &str) -> f32 {
    widgets::text_width(ui, text, FontId::proportional(theme::SMALL_SIZE))
}

/// Puts small print at the bottom of the space, and gives the space above it.
pub(super) fn above_footer(ui: &mut Ui, text: String) -> Ui {
    let (mut space, colour) = (
        ui.available_rect_before_wrap(),
        ui.visuals().weak_text_color(),
    );
    if !text.is_empty() {
        let galley = ui.painter().layout(
            text,
            FontId::proportional(theme::SMALL_SIZE),
            colour,
            space.width(),
        );
        space.max.y -= galley.size().y;
        ui.painter().galley(space.left_bottom(), galley, colour);
    }
    ui.new_child(UiBuilder::new().max_rect(space))
}

impl Frame {
    /// About how large the plot's inside will be.
    pub(super) fn pixels(ui: &Ui) -> egui::Vec2 {
        (ui.available_size() - egui::vec2(64.0, TICK_ROW + TITLE_ROW)).max(egui::Vec2::splat(20.0))
    }

    /// egui_plot draws the items. The axes are ours: its own fade and drop labels as they crowd.
    pub(super) fn show<'a>(
        self,
        ui: &mut Ui,
        cx: &Cx<'_>,
        chart: &Chart,
        items: impl FnOnce(&mut PlotUi<'a>) + 'a,
    ) -> Drawn {
        let (space, weak) = (ui.available_rect_before_wrap(), cx.palette.weak_text);
        let widest = self
            .y_ticks
            .iter()
            .map(|(_, label)| small_width(ui, label))
            .fold(0.0, f32::max)
            .min(space.width() / 3.0);
        let top_left = pos2(space.left() + TITLE_ROW + widest + 6.0, space.top() + 6.0);
        let bottom_right = pos2(
            space.right() - 8.0,
            space.bottom() - TICK_ROW - TITLE_ROW - self.extra_below,
        );
        let inside = Rect::from_min_max(
            top_left,
            bottom_right.max(top_left + egui::Vec2::splat(20.0)),
        );
        for (value, label) in &self.y_ticks {
            let y = inside.bottom()
                - inside.height() * ((value - self.y.0) / (self.y.1 - self.y.0)) as f32;
            ui.painter()
                .hline(inside.x_range(), y, Stroke::new(1.0, cx.palette.faint_line));
            let room =
                Rect::from_x_y_ranges(inside.left() - widest - 7.0..=inside.left() - 6.0, y..=y);
            widgets::paint_line(
                ui,
                room,
                label,
                FontId::proportional(theme::SMALL_SIZE),
                weak,
                egui::Align::Max,
            );
        }
        let bounds = PlotBounds::from_min_max([self.x.0, self.y.0], [self.x.1, self.y.1]);
        let plot = Plot::new("plot")
            .width(inside.width())
            .height(inside.height())
            .min_size(egui::Vec2::splat(20.0));
        let plot = plot
            .show_axes(false)
            .show_grid(false)
            .show_background(false)
            .show_x(false)
            .show_y(false);
        let plot = plot
            .allow_drag(false)
            .allow_zoom(false)
            .allow_scroll(false)
            .allow_boxed_zoom(false)
            .allow_double_click_reset(false);
        let shown = plot.show(
            &mut ui.new_child(UiBuilder::new().max_rect(inside)),
            move |plot| {
                plot.set_plot_bounds(bounds);
                items(plot);
            },
        );
        let drawn = Drawn {
            transform: shown.transform,
            response: shown.response.accessible_name(cx.say(&chart.title)),
        };

        let mut free_from = f32::MIN;
        for (value, label) in &self.x_ticks {
            let half = small_width(ui, label) / 2.0;
            let x = drawn.at(*value, 0.0).x.min(space.right() - half);
            if x - half > free_from {
                free_from = small_text(
                    ui,
                    pos2(x, inside.bottom() + 4.0),
                    Align2::CENTER_TOP,
                    label,
                    weak,
                )
                .right()
                    + 4.0;
            }
        }
        let font = FontId::proportional(theme::SMALL_SIZE);
        let title_row = Rect::from_x_y_ranges(
            inside.x_range(),
            space.bottom() - TITLE_ROW..=space.bottom(),
        );
        widgets::paint_line(
            ui,
            title_row,
            &cx.say(&chart.x.title),
            font.clone(),
            weak,
            egui::Align::Center,
        );
        let mut title =
            egui::text::LayoutJob::simple_singleline(cx.say(&chart.y.title), font, weak);
        title.wrap = egui::text::TextWrapping::truncate_at_width(inside.height() + 2.0 * TICK_ROW);
        let title = ui.painter().layout_job(title);
        let start = pos2(space.left(), inside.center().y + title.size().x / 2.0);
        ui.painter().add(
            egui::epaint::TextShape::new(start, title, weak)
                .with_angle(-std::f32::consts::FRAC_PI_2),
        );
        drawn
    }
}
