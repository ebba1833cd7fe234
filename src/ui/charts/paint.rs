//! Paints a chart's drawing. Its triangles are kept from frame to frame until something changes.

use std::cell::{OnceCell, RefCell};
use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use egui::cache::CacheTrait;
use egui::epaint::{Tessellator, TextShape};
use egui::{
    Color32, ColorImage, FontId, Id, IdMap, Mesh, Pos2, Rect, Shape, Stroke, TextureHandle,
    TextureOptions, Ui, Vec2, pos2, vec2,
};

use crate::chart::layout::{
    self, Area, Drawing, Font, Label, Mark, Options, Pen, Pixel, Raster, Rib,
};
use crate::chart::{Chart, Colours, Ink};
use crate::ui::kit::theme;

/// A chart that is ready to paint.
pub(super) struct Prepared {
    chart: Chart,
    canvas: Canvas,
    pub drawing: Drawing,
    /// They lie under the mesh.
    images: Vec<Image>,
    /// All other marks.
    mesh: Arc<Mesh>,
}

/// All that the triangles depend on, but for the chart.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Canvas {
    pub options: Options,
    /// Where the drawing's top left lies on the screen.
    pub origin: Pos2,
    pub colours: &'static Colours,
    pub pixels_per_point: f32,
}

struct Image {
    texture: TextureHandle,
    rect: Rect,
}

/// What each chart was last prepared as. A chart that is not drawn in a frame is forgotten.
#[derive(Default)]
struct Kept {
    this_frame: IdMap<Arc<Prepared>>,
    last_frame: IdMap<Arc<Prepared>>,
}

impl CacheTrait for Kept {
    fn update(&mut self) {
        self.last_frame = std::mem::take(&mut self.this_frame);
    }

    fn len(&self) -> usize {
        self.last_frame.len()
    }
}

impl Prepared {
    /// What was prepared under `id` in the last frame, if that still holds.
    pub(super) fn of(ui: &Ui, id: Id, chart: &Chart, canvas: Canvas) -> Arc<Self> {
        let kept = ui.memory_mut(|memory| memory.caches.cache::<Kept>().last_frame.remove(&id));
        let prepared = kept
            .filter(|kept| kept.canvas == canvas && kept.chart.is(chart))
            .unwrap_or_else(|| Arc::new(Self::new(ui, chart, canvas)));
        ui.memory_mut(|memory| {
            let kept = memory.caches.cache::<Kept>();
            kept.this_frame.insert(id, prepared.clone());
        });
        prepared
    }

    fn new(ui: &Ui, chart: &Chart, canvas: Canvas) -> Self {
        let drawing = lay_out(ui, chart, canvas.options);

        // No text goes into the mesh, so it does not depend on the fonts' texture.
        let options = ui.ctx().tessellation_options(|options| *options);
        let mut tessellator = Tessellator::new(canvas.pixels_per_point, options, [1, 1], vec![]);
        let mut mesh = Mesh::default();
        let mut images = Vec::new();
        for mark in &drawing.marks {
            match mark {
                Mark::Raster(raster) => images.push(canvas.image(ui, raster)),
                // Its edges are on whole pixels or faint, so two triangles do without smoothing.
                Mark::Fill { area, ink } => {
                    mesh.add_colored_rect(canvas.rect(*area), canvas.colour(*ink));
                }
                _ => tessellator.tessellate_shape(canvas.shape(mark), &mut mesh),
            }
        }
        Self {
            chart: chart.clone(),
            canvas,
            drawing,
            images,
            mesh: mesh.into(),
        }
    }

    pub(super) fn paint(&self, ui: &Ui) {
        let painter = ui.painter();
        for image in &self.images {
            let all = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
            painter.image(image.texture.id(), image.rect, all, Color32::WHITE);
        }
        painter.add(Shape::Mesh(self.mesh.clone()));

        // egui keeps the laid-out texts itself, and knows when its fonts' texture is renewed.
        let labels = self.drawing.labels.iter();
        let texts: Vec<Shape> = labels.map(|label| self.canvas.text(ui, label)).collect();
        painter.extend(texts);
    }
}

fn lay_out(ui: &Ui, chart: &Chart, options: Options) -> Drawing {
    ui.fonts_mut(|fonts| {
        let fonts = RefCell::new(fonts);
        let measure =
            |letter: char, font: Font| fonts.borrow_mut().glyph_width(&font_id(font), letter);
        // Most labels are made of the same few digits.
        let plain_ascii = [const { OnceCell::new() }; 128];
        let width_of = |letter: char, font: Font| match plain_ascii.get(letter as usize) {
            Some(width) if font == Font::Plain => *width.get_or_init(|| measure(letter, font)),
            _ => measure(letter, font),
        };
        layout::lay_out(chart, options, &width_of)
    })
}

fn font_id(font: Font) -> FontId {
    match font {
        Font::Plain => FontId::proportional(Font::SIZE),
        Font::Strong => theme::bold(Font::SIZE),
    }
}

impl Canvas {
    /// The pixel of the drawing at a position on the screen.
    pub(super) fn pixel(&self, position: Pos2) -> Pixel {
        let Vec2 { x, y } = position - self.origin;
        Pixel::new(x, y)
    }

    fn position(&self, pixel: Pixel) -> Pos2 {
        self.origin + vec2(pixel.x, pixel.y)
    }

    pub(super) fn rect(&self, area: Area) -> Rect {
        let top_left = self.origin + vec2(area.left, area.top);
        Rect::from_min_size(top_left, vec2(area.width(), area.height()))
    }

    fn colour(&self, ink: Ink) -> Color32 {
        theme::colour(self.colours.of(ink))
    }

    fn stroke(&self, pen: Pen) -> Stroke {
        Stroke::new(pen.width, self.colour(pen.ink))
    }

    /// A raster has none, since it needs a texture.
    pub(super) fn shape(&self, mark: &Mark) -> Shape {
        match mark {
            Mark::Fill { area, ink } => Shape::rect_filled(self.rect(*area), 0, self.colour(*ink)),
            Mark::Outline { area, pen } => {
                let rect = self.rect(*area);
                let start = rect.left_bottom();
                let corners = [
                    start,
                    rect.left_top(),
                    rect.right_top(),
                    rect.right_bottom(),
                    start,
                ];
                self.line(corners.into(), *pen)
            }
            Mark::Rule { from, to, pen } => {
                self.line(vec![self.position(*from), self.position(*to)], *pen)
            }
            Mark::Line { points, pen } => {
                self.line(points.iter().map(|at| self.position(*at)).collect(), *pen)
            }
            Mark::Ribbon { ribs, ink } => self.ribbon(ribs, *ink),
            Mark::Dot { at, radius, ink } => {
                Shape::circle_filled(self.position(*at), *radius, self.colour(*ink))
            }
            Mark::Ring { at, radius, pen } => {
                Shape::circle_stroke(self.position(*at), *radius, self.stroke(*pen))
            }
            Mark::Raster(_) => Shape::Noop,
        }
    }

    fn line(&self, points: Vec<Pos2>, pen: Pen) -> Shape {
        let stroke = self.stroke(pen);
        if pen.is_dashed {
            Shape::Vec(Shape::dashed_line(&points, stroke, Pen::DASH, Pen::GAP))
        } else {
            Shape::line(points, stroke)
        }
    }

    fn ribbon(&self, ribs: &[Rib], ink: Ink) -> Shape {
        let colour = self.colour(ink);
        let mut mesh = Mesh::default();
        for rib in ribs {
            let top = mesh.vertices.len() as u32;
            mesh.colored_vertex(self.position(Pixel::new(rib.x, rib.top)), colour);
            mesh.colored_vertex(self.position(Pixel::new(rib.x, rib.bottom)), colour);
            if let Some(last_top) = top.checked_sub(2) {
                mesh.add_triangle(last_top, last_top + 1, top);
                mesh.add_triangle(last_top + 1, top, top + 1);
            }
        }
        Shape::mesh(mesh)
    }

    fn image(&self, ui: &Ui, raster: &Raster) -> Image {
        let pixels = raster.inks.iter().map(|ink| self.colour(*ink)).collect();
        let image = ColorImage::new([raster.columns, raster.rows()], pixels);
        Image {
            texture: ui
                .ctx()
                .load_texture("heat map", image, TextureOptions::NEAREST),
            rect: self.rect(raster.area),
        }
    }

    fn text(&self, ui: &Ui, label: &Label) -> Shape {
        let colour = self.colour(label.ink);
        let font = font_id(label.font);
        let galley = ui
            .painter()
            .layout_no_wrap(label.text.clone(), font, colour);

        let size = galley.size();
        let from_start = size.x / 2.0 + label.align.past_middle(size.x);
        let anchor = self.position(label.anchor());
        if label.is_upright {
            let start = anchor + vec2(-size.y / 2.0, from_start);
            TextShape::new(start, galley, colour)
                .with_angle(-FRAC_PI_2)
                .into()
        } else {
            Shape::galley(anchor - vec2(from_start, size.y / 2.0), galley, colour)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chart::layout::{Medium, Size};
    use crate::chart::{Axis, Reading, Series, Tone, Xy};
    use crate::text::{Language, Message};

    fn line_chart() -> Chart {
        let points = [(0.0, 1.0), (1.0, 2.0)];
        let series = Series::of_numbers("y", Tone::First, crate::chart::Stroke::Line, points);
        let axis = Axis::whole(Message::default());
        Chart::of_xy(
            Message::default(),
            axis.clone(),
            axis,
            Xy::new(vec![series]),
        )
    }

    #[test]
    fn a_chart_is_prepared_again_only_if_it_or_its_setting_has_changed() {
        let egui = egui::Context::default();
        let in_a_frame = |chart: &Chart, colours| {
            let canvas = Canvas {
                options: Options {
                    size: Size {
                        width: 300.0,
                        height: 200.0,
                    },
                    language: Language::English,
                    reading: Reading::Exactly,
                    zoom: None,
                    medium: Medium::Window,
                },
                origin: Pos2::ZERO,
                colours,
                pixels_per_point: 1.0,
            };
            let mut prepared = None;
            let mut output = egui.run_ui(egui::RawInput::default(), |ui| {
                prepared = Some(Prepared::of(ui, Id::unique("chart"), chart, canvas));
            });
            output.textures_delta.clear();
            prepared.unwrap()
        };

        let chart = line_chart();
        let first = in_a_frame(&chart, &Colours::LIGHT);
        assert!(Arc::ptr_eq(
            &first,
            &in_a_frame(&chart.clone(), &Colours::LIGHT)
        ));
        let dark = in_a_frame(&chart, &Colours::DARK);
        assert!(!Arc::ptr_eq(&first, &dark));
        assert!(!Arc::ptr_eq(
            &dark,
            &in_a_frame(&line_chart(), &Colours::DARK)
        ));
    }
}
