//! A panel's answer: one sentence, the main figures, and the views.

use egui::{
    Align, Frame, Label, Layout, Margin, RichText, ScrollArea, Stroke, Ui, UiBuilder, vec2,
};

use unicode_width::UnicodeWidthStr;

use crate::chart::{Body, Chart, Column, Datum, Reading, Table};
use crate::model::{Answer, DeclaredResult, DeclaredView, Role, ViewPart};
use crate::session::Panel;
use crate::text::number::Unit;
use crate::text::{Message, msg};
use crate::ui::charts;
use crate::ui::kit::{theme, widgets};
use crate::ui::state::{Cx, SWEEP_TAB};

const GAP: f32 = 14.0;
/// Below these a chart is too small to read, so the answer scrolls or the charts stack.
const LEAST_CHART_HEIGHT: f32 = 170.0;
const LEAST_CHART_WIDTH: f32 = 235.0;

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel) {
    let Some(detail) = cx
        .outcomes
        .detail
        .as_ref()
        .filter(|detail| detail.panel == panel.id)
    else {
        ui.weak(cx.text("status-calculating"));
        return;
    };
    let bottom = ui.max_rect().bottom();
    ScrollArea::vertical()
        .id_salt(("answer", panel.id))
        .auto_shrink(false)
        .show_viewport(ui, |ui, viewport| {
            ui.set_max_width(ui.available_width() - 6.0);
            let answer = match &detail.outcome {
                Ok(answer) => answer,
                Err(refusal) => {
                    return widgets::callout(ui, cx.say(&refusal.message), cx.palette.error);
                }
            };
            ui.add(
                Label::new(RichText::new(cx.say(&answer.sentence)).size(16.5))
                    .wrap()
                    .selectable(true),
            );
            cards(ui, cx, answer);
            for warning in &answer.warnings {
                widgets::callout(ui, cx.say(warning), cx.palette.warning);
            }
            tabs(ui, cx, panel, answer);
            let height =
                (bottom - ui.cursor().top() - viewport.top() - 2.0).max(LEAST_CHART_HEIGHT);
            ui.push_id(&detail.tab, |ui| {
                if detail.tab == SWEEP_TAB {
                    super::sweep::show(ui, cx, panel, height)
                } else {
                    blocks(ui, cx, panel, answer, height)
                }
            });
        });
}

fn cards(ui: &mut Ui, cx: &Cx<'_>, answer: &Answer) {
    let cards: Vec<_> = answer
        .declared_results()
        .filter(|(output, _)| output.role == Role::Card)
        .collect();
    ui.columns(cards.len().max(1), |columns| {
        for (ui, (output, figure)) in columns.iter_mut().zip(cards) {
            card(ui, cx, answer, output, figure);
        }
    });
}

/// How far the figure lies from the baseline's, or from that of the panel drawn over this one.
fn difference(cx: &Cx<'_>, output: &DeclaredResult, figure: &Datum) -> Option<Message> {
    let (name, other) = cx.outcomes.detail.as_ref()?.other.as_ref()?;
    let change = Some(figure.number()? - other.result(&output.name)?)
        .filter(|change| change.abs() > 1e-12)?;
    let (sign, is_points) = (
        if change > 0.0 { "+" } else { "−" },
        output.unit == Unit::Percent,
    );
    let size = Unit::Plain.bare(crate::text::number::round_to_digits(
        change.abs() * if is_points { 100.0 } else { 1.0 },
        3,
    ));
    Some(msg!(
        if is_points {
            "card-points"
        } else {
            "card-change"
        },
        change = format!("{sign}{size}"),
        name = name.clone()
    ))
}

fn card(ui: &mut Ui, cx: &Cx<'_>, answer: &Answer, output: &DeclaredResult, figure: &Datum) {
    let frame = Frame::new()
        .stroke(Stroke::new(1.0, cx.palette.faint_line))
        .corner_radius(7);
    frame
        .inner_margin(Margin::symmetric(
            if ui.available_width() < 150.0 { 6 } else { 11 },
            6,
        ))
        .show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 1.0;
            let caption = if let Datum::Undefined(why) = figure {
                Some(why)
            } else {
                answer.caption(&output.name)
            };
            let (title, value) = (
                cx.say(&answer.title(&output.name)),
                cx.say(&figure.short(output.unit)),
            );
            let fitted = |text: &str, letters_per_em: f32| {
                ui.available_width() * letters_per_em / text.width().max(1) as f32
            };
            let (size, title_size) = (
                fitted(&value, 1.6).clamp(12.0, 22.0),
                fitted(&title, 1.9).clamp(10.5, theme::BODY_SIZE),
            );
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                ui.add(
                    Label::new(
                        RichText::new(&title)
                            .size(title_size)
                            .line_height(Some(16.0))
                            .weak(),
                    )
                    .truncate(),
                );
                let figure_text = RichText::new(value)
                    .font(theme::bold(size))
                    .line_height(Some(27.0));
                ui.add(Label::new(figure_text).truncate())
                    .on_hover_text(cx.say(&figure.precise(output.unit)));
                let difference = difference(cx, output, figure);
                let caption = difference
                    .as_ref()
                    .or(caption)
                    .map_or(" ".to_owned(), |caption| cx.say(caption));
                ui.add(Label::new(RichText::new(caption).small().weak()).truncate());
            });
        });
}

fn tabs(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel, answer: &Answer) {
    let has_bars = answer.view.iter().any(
        |block| matches!(block, ViewPart::Chart(chart) if matches!(chart.body, Body::Bars(_))),
    );
    let row = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let sweep = DeclaredView {
            name: SWEEP_TAB.to_owned(),
            title: msg!("view-sweep"),
        };
        for tab in panel.model.views().iter().chain([&sweep]) {
            if widgets::tab(
                ui,
                cx.palette,
                cx.say(&tab.title),
                cx.view.of(panel).tab == tab.name,
            )
            .clicked()
            {
                cx.view.of(panel).tab = tab.name.clone();
            }
        }
        if has_bars {
            if ui.available_size_before_wrap().x < 190.0 {
                ui.end_row();
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().button_padding.x = 6.0;
                for reading in Reading::ALL.into_iter().rev() {
                    ui.selectable_value(
                        &mut cx.view.reading,
                        reading,
                        RichText::new(cx.language.say(&reading.title())).small(),
                    );
                }
            });
        }
    });
    ui.painter().hline(
        ui.max_rect().x_range(),
        row.response.rect.bottom() + 3.0,
        Stroke::new(1.0, cx.palette.faint_line),
    );
    ui.add_space(2.0);
}

/// Every result, with the name that formulas and the command line know it by.
fn all_results(answer: &Answer) -> Table {
    let titles = [
        msg!("column-result"),
        msg!("column-value"),
        msg!("column-formula-name"),
    ];
    let row = |(output, figure): (&DeclaredResult, &Datum)| {
        let is_bare_fraction = output.unit == Unit::Percent && matches!(figure, Datum::Number(_));
        let figure = if is_bare_fraction {
            figure.precise(output.unit).into()
        } else {
            figure.clone()
        };
        vec![
            answer.title(&output.name).into(),
            figure,
            Message::from(output.name.as_str()).into(),
        ]
    };
    Table::of_rows(
        titles.map(|title| Column::new(title, Unit::Plain)).into(),
        answer.declared_results().map(row).collect(),
    )
}

fn blocks(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel, answer: &Answer, height: f32) {
    let is_alone = answer.view.len() == 1;
    let mut plots: Vec<&Chart> = answer
        .view
        .iter()
        .filter_map(|block| {
            if let ViewPart::Chart(chart) = block {
                Some(&**chart)
            } else {
                None
            }
        })
        .collect();
    let has_tables = plots.len() < answer.view.len();
    let curve = cx.outcomes.swept.as_ref().filter(|swept| {
        swept.panel == panel.id && !plots.is_empty() && !swept.is_flat && answer.drill.is_none()
    });
    let weights = plots
        .iter()
        .map(|_| 1.0)
        .chain(curve.map(|_| 0.62))
        .collect::<Vec<f32>>();
    plots.extend(curve.map(|swept| &swept.chart));
    match (
        side_by_side(
            ui,
            cx,
            &plots,
            &weights,
            if has_tables { height * 0.7 } else { height },
        ),
        curve,
        &answer.drill,
    ) {
        (Some((index, place)), Some(swept), _) if index + 1 == plots.len() => {
            super::sweep::move_to(cx, swept, place)
        }
        (Some((index, place)), _, Some(drill)) if matches!(plots[index].body, Body::Heat(_)) => {
            super::drill::open(cx, panel, drill, place)
        }
        _ => {}
    }
    for (index, block) in answer.view.iter().enumerate() {
        match block {
            ViewPart::Chart(_) => {}
            ViewPart::Table { table, .. } if table.rows == 0 && !is_alone => {}
            ViewPart::Table { title, table } => {
                let height = if is_alone {
                    height
                } else {
                    charts::table_height(table).min(height)
                };
                ui.push_id(index, |ui| {
                    charts::titled_table(ui, cx, title, table, height)
                });
            }
            ViewPart::Step { words, formula } => {
                ui.add(Label::new(RichText::new(cx.say(words)).weak()).wrap());
                ui.indent(index, |ui| {
                    ui.add(
                        Label::new(RichText::new(cx.say(formula)).size(14.0))
                            .wrap()
                            .selectable(true),
                    )
                });
                ui.add_space(6.0);
            }
        }
    }
    if answer
        .view
        .iter()
        .any(|block| matches!(block, ViewPart::Step { .. }))
    {
        let table = all_results(answer);
        charts::titled_table(
            ui,
            cx,
            &msg!("all-results"),
            &table,
            charts::table_height(&table),
        );
    }
}

/// Lays the charts in as few rows as leave each wide enough, sharing a row by weight. Gives any click, with its chart.
fn side_by_side(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    plots: &[&Chart],
    weights: &[f32],
    height: f32,
) -> Option<(usize, [f64; 2])> {
    let (width, mut clicked) = (ui.available_width(), None);
    let in_a_row = (((width + GAP) / (LEAST_CHART_WIDTH + GAP)) as usize).max(1);
    let height =
        (height / plots.len().div_ceil(in_a_row).max(1) as f32 - 4.0).max(LEAST_CHART_HEIGHT);
    for (row, (plots, weights)) in plots
        .chunks(in_a_row)
        .zip(weights.chunks(in_a_row))
        .enumerate()
    {
        let mut corner = ui.allocate_space(vec2(width, height)).1.min;
        let (shared, total) = (
            width - GAP * (plots.len() - 1) as f32,
            weights.iter().sum::<f32>(),
        );
        for (column, (chart, weight)) in plots.iter().zip(weights).enumerate() {
            let rect = egui::Rect::from_min_size(corner, vec2(shared * weight / total, height));
            let place = charts::show(
                &mut ui.new_child(UiBuilder::new().id_salt((row, column)).max_rect(rect)),
                cx,
                chart,
                |_, _| {},
            );
            clicked = clicked.or(place.map(|place| (row * in_a_row + column, place)));
            corner.x += rect.width() + GAP;
        }
    }
    clicked
}
