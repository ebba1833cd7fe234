//! Draws what lies over the cells: what a formula being typed reads, the selection with its handle
//! and grip, what was copied, and what a fill would cover.

use egui::{Color32, Painter, Rect, Shape, Stroke, StrokeKind, Ui, vec2};

use crate::formula::Area;
use crate::text::same_name;
use crate::ui::sheet::geometry::{Geometry, scrub_grip};
use crate::ui::sheet::page::Page;
use crate::ui::sheet::references::{self, Coloured};
use crate::ui::state::{Cx, Drag, Editing};

pub(super) fn paint(ui: &Ui, cx: &Cx<'_>, page: &Page<'_>, geometry: &Geometry) {
    let clip = Rect::from_min_max(geometry.origin - vec2(1.0, 1.0), geometry.rect.max);
    let marks = Marks {
        painter: ui.painter().with_clip_rect(clip),
        cx,
        page,
        geometry,
    };
    let state = &cx.view.sheet;
    marks.edges_of_frozen();

    if let Some(editing) = &state.editing
        && editing.is_formula()
    {
        marks.references(editing);
    }

    let colour = if state.has_keyboard {
        cx.palette.accent
    } else {
        cx.palette.weak_text
    };
    marks.selection(colour);
    marks.grip(colour);

    if let Some(copied) = &state.copied
        && copied.sheet == page.sheet.id
    {
        marks.dashed_outline(copied.area);
    }
    if let Some(Drag::Fill(area)) = state.drag {
        marks.dashed_outline(area);
    }
}

/// What each mark is drawn with.
struct Marks<'a> {
    painter: Painter,
    cx: &'a Cx<'a>,
    page: &'a Page<'a>,
    geometry: &'a Geometry,
}

impl Marks<'_> {
    fn edges_of_frozen(&self) {
        let geometry = self.geometry;
        let stroke = Stroke::new(1.0, self.cx.palette.weak_text.gamma_multiply(0.6));
        let corner = geometry.body() - vec2(0.5, 0.5);
        if geometry.frozen_lines > 0 {
            self.painter
                .hline(geometry.rect.x_range(), corner.y, stroke);
        }
        if geometry.frozen_columns > 0 {
            self.painter
                .vline(corner.x, geometry.rect.y_range(), stroke);
        }
    }

    /// The cells of this page that the formula reads, each reference in a colour of its own.
    fn references(&self, editing: &Editing) {
        let sheet = self.page.sheet;
        for Coloured {
            reference, tone, ..
        } in references::of(&editing.text)
        {
            let is_on_page = match &reference.sheet {
                Some(name) => same_name(name, &sheet.name),
                None => editing.sheet == sheet.id,
            };
            if is_on_page && let Some(rect) = self.visible(reference.area()) {
                let colour = self.cx.palette.tone(tone);
                let tint = colour.gamma_multiply(0.1);
                let border = Stroke::new(1.5, colour);
                self.painter.rect(rect, 0, tint, border, StrokeKind::Inside);
            }
        }
    }

    /// The selected cells, the active one among them, and the handle that fills.
    fn selection(&self, colour: Color32) {
        let painter = &self.painter;
        let selection = self.cx.view.place.selection;
        let area = selection.area();
        let mut others = self.cx.view.selected_areas();
        others.pop();
        for rect in others.iter().filter_map(|other| self.visible(*other)) {
            let border = Stroke::new(1.0, colour);
            painter.rect(
                rect,
                0,
                colour.gamma_multiply(0.1),
                border,
                StrokeKind::Middle,
            );
        }
        let Some(rect) = self.visible(area) else {
            return;
        };

        let is_one_cell = area.is_single() && others.is_empty();
        let tint = colour.gamma_multiply(if is_one_cell { 0.0 } else { 0.1 });
        painter.rect(rect, 0, tint, Stroke::new(2.0, colour), StrokeKind::Middle);

        if let Some(active) = self.visible(selection.active.into()) {
            painter.rect_stroke(active, 0, Stroke::new(1.0, colour), StrokeKind::Inside);
        }

        let handle = Rect::from_center_size(rect.right_bottom(), vec2(8.0, 8.0));
        let rim = Stroke::new(1.0, self.cx.palette.page);
        painter.rect(handle, 0, colour, rim, StrokeKind::Outside);
    }

    /// Two arrowheads, to the left and to the right, where the active cell's number can be dragged.
    fn grip(&self, colour: Color32) {
        let Some(grip) = scrub_grip(self.cx, self.page, self.geometry) else {
            return;
        };
        for side in [-1.0, 1.0] {
            let tip = grip.center() + vec2(5.5 * side, 0.0);
            let above = tip + vec2(-3.0 * side, -3.0);
            let below = tip + vec2(-3.0 * side, 3.0);
            let stroke = Stroke::new(1.2, colour);
            self.painter.line(vec![above, tip, below], stroke);
        }
    }

    fn dashed_outline(&self, area: Area) {
        const DASH: f32 = 4.0;
        const GAP: f32 = 3.0;

        let Some(rect) = self.visible(area) else {
            return;
        };
        let rect = rect.shrink(2.0);
        let corners = [
            rect.left_top(),
            rect.right_top(),
            rect.right_bottom(),
            rect.left_bottom(),
            rect.left_top(),
        ];
        let stroke = Stroke::new(1.0, self.cx.palette.text);
        let dashes = Shape::dashed_line(&corners, stroke, DASH, GAP);
        self.painter.extend(dashes);
    }

    fn visible(&self, area: Area) -> Option<Rect> {
        self.geometry.visible_rect(self.page, area)
    }
}
