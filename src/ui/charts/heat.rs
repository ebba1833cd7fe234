use std::sync::Arc;

use egui::{Color32, ColorImage, Rect, Stroke, StrokeKind, TextureHandle, TextureOptions, Ui};
use egui_plot::{PlotImage, PlotPoint};

use super::frame::{self, Drawn, Frame};
use crate::chart::{Axis, Chart, Datum, Heat, Tick, round_step};
use crate::text::msg;
use crate::text::number::{Unit, round_to_digits};
use crate::ui::state::Cx;

/// The map as a picture, kept until its values or the theme change.
#[derive(Clone)]
struct Picture {
    values: Arc<[Datum]>,
    page: Color32,
    texture: TextureHandle,
    range: (f64, f64),
}

fn picture(ui: &Ui, cx: &Cx<'_>, heat: &Heat) -> Picture {
    let id = ui.make_persistent_id("picture");
    let kept = ui.data(|data| data.get_temp::<Picture>(id));
    if let Some(kept) =
        kept.filter(|kept| Arc::ptr_eq(&kept.values, &heat.values) && kept.page == cx.palette.page)
    {
        return kept;
    }
    let range @ (low, high) = heat.range();
    let colour = |value: &Datum| {
        value.number().map_or(cx.palette.page, |number| {
            cx.palette
                .heat(((number - low) / (high - low).max(1e-300)) as f32)
        })
    };
    let pixels = heat
        .values
        .chunks(heat.xs.len())
        .rev()
        .flatten()
        .map(colour)
        .collect();
    let texture = ui.ctx().load_texture(
        "heat map",
        ColorImage::new([heat.xs.len(), heat.ys.len()], pixels),
        TextureOptions::NEAREST,
    );
    let picture = Picture {
        values: heat.values.clone(),
        page: cx.palette.page,
        texture,
        range,
    };
    ui.data_mut(|data| data.insert_temp(id, picture.clone()));
    picture
}

/// Labels for as many of the cells along an axis as have room.
fn ticks(cx: &Cx<'_>, axis: &Axis, values: &[Datum], pixels: f32, gap: f32) -> Vec<Tick> {
    let numbers = values
        .first()
        .and_then(Datum::number)
        .zip(values.last().and_then(Datum::number));
    if let Some((first, last)) = numbers.filter(|(first, last)| first < last) {
        let cell = |value: f64| (value - first) / (last - first) * (values.len() - 1) as f64;
        return axis
            .ticks((first, last), pixels, gap)
            .into_iter()
            .map(|(value, label)| (cell(value), label))
            .collect();
    }
    let stride = round_step(f64::from(gap * values.len() as f32 / pixels)).max(1.0) as usize;
    values
        .iter()
        .enumerate()
        .step_by(stride)
        .map(|(index, value)| (index as f64, cx.say(&value.short(axis.unit))))
        .collect()
}

fn cell_rect(drawn: &Drawn, [column, row]: [usize; 2]) -> Rect {
    let (x, y) = (column as f64, row as f64);
    Rect::from_two_pos(drawn.at(x - 0.5, y - 0.5), drawn.at(x + 0.5, y + 0.5))
}

pub(super) fn show(ui: &mut Ui, cx: &Cx<'_>, chart: &Chart, heat: &Heat) -> Option<[f64; 2]> {
    if heat.values.is_empty() {
        ui.centered_and_justified(|ui| ui.weak(cx.text("chart-empty")));
        return None;
    }
    let Picture {
        texture,
        range: (low, high),
        ..
    } = picture(ui, cx, heat);
    let ui = &mut frame::above_footer(
        ui,
        cx.say(&msg!(
            "chart-heat-scale",
            title = heat.title.clone(),
            low = heat.unit.word(low),
            high = heat.unit.word(high)
        )),
    );
    let (pixels, (columns, rows)) = (
        Frame::pixels(ui),
        (heat.xs.len() as f64, heat.ys.len() as f64),
    );
    let (x_ticks, y_ticks) = (
        ticks(
            cx,
            &chart.x,
            &heat.xs,
            pixels.x,
            if heat.xs[0].number().is_some() {
                56.0
            } else {
                30.0
            },
        ),
        ticks(
            cx,
            &chart.y,
            &heat.ys,
            pixels.y,
            if heat.ys[0].number().is_some() {
                22.0
            } else {
                12.0
            },
        ),
    );
    let frame = Frame {
        x: (-0.5, columns - 0.5),
        y: (-0.5, rows - 0.5),
        x_ticks,
        y_ticks,
        extra_below: 0.0,
    };
    let image = PlotImage::new(
        "",
        &texture,
        PlotPoint::new((columns - 1.0) / 2.0, (rows - 1.0) / 2.0),
        [columns as f32, rows as f32],
    );
    let drawn = frame.show(ui, cx, chart, |plot| plot.image(image.allow_hover(false)));
    let cell = cell_rect(&drawn, [0, 0]).size();
    if cell.x >= 40.0 && cell.y >= 14.0 {
        for (index, value) in heat.values.iter().enumerate() {
            let text = value
                .number()
                .filter(|_| heat.unit != Unit::Percent)
                .map_or_else(
                    || cx.say(&value.short(heat.unit)),
                    |number| Unit::Plain.bare(round_to_digits(number, 3)),
                );
            let centre = cell_rect(&drawn, [index % heat.xs.len(), index / heat.xs.len()]).center();
            frame::small_text(
                ui,
                centre,
                egui::Align2::CENTER_CENTER,
                &text,
                cx.palette.text,
            );
        }
    }
    for place in heat.flagged.iter().filter(|_| cell.min_elem() >= 6.0) {
        ui.painter().rect_stroke(
            cell_rect(&drawn, *place),
            0,
            Stroke::new(1.5, cx.palette.tone(crate::chart::Tone::Second)),
            StrokeKind::Inside,
        );
    }
    if let Some(here) = heat.here {
        ui.painter().circle(
            cell_rect(&drawn, here).center(),
            4.0,
            cx.palette.text,
            Stroke::new(1.5, cx.palette.page),
        );
    }
    if let Some(pointer) = drawn.pointer() {
        let (column, row) = (
            (pointer.x.round() as usize).min(heat.xs.len() - 1),
            (pointer.y.round() as usize).min(heat.ys.len() - 1),
        );
        ui.painter().rect_stroke(
            cell_rect(&drawn, [column, row]),
            0,
            Stroke::new(1.0, cx.palette.text),
            StrokeKind::Outside,
        );
        let lines = [
            (&chart.y.title, heat.ys[row].precise(chart.y.unit)),
            (&chart.x.title, heat.xs[column].precise(chart.x.unit)),
            (&heat.title, heat.value(column, row).precise(heat.unit)),
        ];
        drawn
            .tooltip(lines.map(|(label, text)| {
                cx.say(&msg!("labelled", label = label.clone(), text = text))
            }));
    }
    drawn.clicked().map(|[x, y]| {
        [
            x.round().clamp(0.0, columns - 1.0),
            y.round().clamp(0.0, rows - 1.0),
        ]
    })
}
