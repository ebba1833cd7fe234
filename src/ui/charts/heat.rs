//! Draws a heat map. Its squares lie at whole places: column 0, row 0 is at (0, 0).

use std::sync::Arc;

use egui::{
    Align2, Color32, ColorImage, Rect, Stroke, StrokeKind, TextureHandle, TextureOptions, Ui, Vec2,
};
use egui_plot::{PlotImage, PlotPoint};

use super::Click;
use super::frame::{self, Drawn, Frame};
use crate::chart::{Axis, Chart, Datum, Heat, Interval, Square, TickMark, Tone, round_step};
use crate::text::msg;
use crate::text::number::{Unit, round_to_digits};
use crate::ui::state::Cx;

pub(super) fn show(ui: &mut Ui, cx: &Cx<'_>, chart: &Chart, heat: &Heat) -> Option<Click> {
    if heat.values.is_empty() {
        frame::placeholder(ui, cx.text("chart-empty"));
        return None;
    }
    let picture = Picture::of(ui, cx, heat);
    let scale = msg!(
        "chart-heat-scale",
        title = heat.title.clone(),
        low = heat.unit.word(picture.scale.low),
        high = heat.unit.word(picture.scale.high)
    );
    let ui = &mut frame::above_footer(ui, cx.say(&scale));

    let columns = heat.xs.len() as f64;
    let rows = heat.ys.len() as f64;
    let pixels = Frame::pixels(ui);
    let x_gap = if is_numeric(&heat.xs) { 56.0 } else { 30.0 };
    let y_gap = if is_numeric(&heat.ys) { 22.0 } else { 12.0 };
    let frame = Frame {
        x: Interval::new(-0.5, columns - 0.5),
        y: Interval::new(-0.5, rows - 0.5),
        x_ticks: ticks(cx, &chart.x, &heat.xs, pixels.x, x_gap),
        y_ticks: ticks(cx, &chart.y, &heat.ys, pixels.y, y_gap),
        extra_below: 0.0,
    };
    let centre = PlotPoint::new((columns - 1.0) / 2.0, (rows - 1.0) / 2.0);
    let image = PlotImage::new("", &picture.texture, centre, [columns as f32, rows as f32]);
    let drawn = frame.show(ui, cx, chart, |plot| plot.image(image.allow_hover(false)));

    paint_values(ui, cx, &drawn, heat);
    paint_marks(ui, cx, &drawn, heat);
    if let Some(pointer) = drawn.pointer() {
        hover(ui, cx, &drawn, chart, heat, pointer);
    }
    Some(Click::Square(square_at(heat, drawn.clicked()?)))
}

/// The map as a picture, a pixel to a square.
#[derive(Clone)]
struct Picture {
    texture: TextureHandle,
    /// The values at the two ends of its colours.
    scale: Interval,
    /// What it was made from, and the page that it was made for.
    values: Arc<[Datum]>,
    page: Color32,
}

impl Picture {
    /// The picture is kept until the values or the theme change.
    fn of(ui: &Ui, cx: &Cx<'_>, heat: &Heat) -> Self {
        let id = ui.make_persistent_id("picture");
        if let Some(kept) = ui.data(|data| data.get_temp::<Self>(id))
            && Arc::ptr_eq(&kept.values, &heat.values)
            && kept.page == cx.palette.page
        {
            return kept;
        }
        let picture = Self::paint(ui, cx, heat);
        ui.data_mut(|data| data.insert_temp(id, picture.clone()));
        picture
    }

    fn paint(ui: &Ui, cx: &Cx<'_>, heat: &Heat) -> Self {
        let scale = heat.colour_scale();
        let colour = |value: &Datum| match value.number() {
            Some(number) => {
                let share = (number - scale.low) / scale.length().max(1e-300);
                cx.palette.heat(share as f32)
            }
            None => cx.palette.page,
        };
        // An image's first row is its top one, and a map's its bottom one.
        let rows_from_top = heat.values.chunks(heat.xs.len()).rev();
        let pixels = rows_from_top.flatten().map(colour).collect();
        let image = ColorImage::new([heat.xs.len(), heat.ys.len()], pixels);
        Self {
            texture: ui
                .ctx()
                .load_texture("heat map", image, TextureOptions::NEAREST),
            scale,
            values: heat.values.clone(),
            page: cx.palette.page,
        }
    }
}

/// Whether an axis's squares stand for numbers, as opposed to names.
fn is_numeric(values: &[Datum]) -> bool {
    values.first().and_then(Datum::number).is_some()
}

/// Labels for as many of the squares along an axis as have room.
fn ticks(cx: &Cx<'_>, axis: &Axis, values: &[Datum], pixels: f32, gap: f32) -> Vec<TickMark> {
    if let Some(first) = values.first().and_then(Datum::number)
        && let Some(last) = values.last().and_then(Datum::number)
        && first < last
    {
        let mut ticks = axis.ticks_in(Interval::new(first, last), pixels, gap);
        for tick in &mut ticks {
            tick.place = (tick.place - first) / (last - first) * (values.len() - 1) as f64;
        }
        return ticks;
    }

    let squares_per_gap = f64::from(gap * values.len() as f32 / pixels);
    let stride = round_step(squares_per_gap).max(1.0) as usize;
    let tick = |index: usize| TickMark {
        place: index as f64,
        label: cx.say(&values[index].short(axis.unit)),
    };
    (0..values.len()).step_by(stride).map(tick).collect()
}

/// The square nearest to a point.
fn square_at(heat: &Heat, point: PlotPoint) -> Square {
    let column = (point.x.round() as usize).min(heat.xs.len() - 1);
    let row = (point.y.round() as usize).min(heat.ys.len() - 1);
    Square { column, row }
}

/// All the squares are of one size.
fn square_size(drawn: &Drawn) -> Vec2 {
    square_rect(drawn, Square { column: 0, row: 0 }).size()
}

fn square_rect(drawn: &Drawn, square: Square) -> Rect {
    let x = square.column as f64;
    let y = square.row as f64;
    Rect::from_two_pos(drawn.at(x - 0.5, y - 0.5), drawn.at(x + 0.5, y + 0.5))
}

/// Writes each square's value in it, if the squares are large enough.
fn paint_values(ui: &Ui, cx: &Cx<'_>, drawn: &Drawn, heat: &Heat) {
    let square = square_size(drawn);
    let has_room = square.x >= 40.0 && square.y >= 14.0;
    if !has_room {
        return;
    }
    for (index, value) in heat.values.iter().enumerate() {
        let text = match value.number() {
            Some(number) if heat.unit != Unit::Percent => {
                Unit::Plain.bare(round_to_digits(number, 3))
            }
            _ => cx.say(&value.short(heat.unit)),
        };
        let column = index % heat.xs.len();
        let row = index / heat.xs.len();
        let rect = square_rect(drawn, Square { column, row });
        frame::small_text(
            ui,
            rect.center(),
            Align2::CENTER_CENTER,
            &text,
            cx.palette.text,
        );
    }
}

/// Outlines the flagged squares, and puts a dot on that of the present inputs.
fn paint_marks(ui: &Ui, cx: &Cx<'_>, drawn: &Drawn, heat: &Heat) {
    if square_size(drawn).min_elem() >= 6.0 {
        let outline = Stroke::new(1.5, cx.palette.tone(Tone::Second));
        for &square in &heat.flagged {
            let rect = square_rect(drawn, square);
            ui.painter()
                .rect_stroke(rect, 0, outline, StrokeKind::Inside);
        }
    }
    if let Some(here) = heat.here {
        let centre = square_rect(drawn, here).center();
        let rim = Stroke::new(1.5, cx.palette.page);
        ui.painter().circle(centre, 4.0, cx.palette.text, rim);
    }
}

fn hover(ui: &Ui, cx: &Cx<'_>, drawn: &Drawn, chart: &Chart, heat: &Heat, pointer: PlotPoint) {
    let square = square_at(heat, pointer);
    let rect = square_rect(drawn, square);
    let outline = Stroke::new(1.0, cx.palette.text);
    ui.painter()
        .rect_stroke(rect, 0, outline, StrokeKind::Outside);

    let Square { column, row } = square;
    drawn.tooltip([
        frame::labelled(cx, &chart.y.title, heat.ys[row].precise(chart.y.unit)),
        frame::labelled(cx, &chart.x.title, heat.xs[column].precise(chart.x.unit)),
        frame::labelled(cx, &heat.title, heat.value(column, row).precise(heat.unit)),
    ]);
}
