//! The open view of a panel's answer: its charts side by side, and its tables and steps under them.

use egui::{Label, Rect, RichText, Ui, UiBuilder, vec2};

use super::answer::dim_if_stale;
use super::{drill, sweep};
use crate::analysis::live::{Detail, Swept};
use crate::chart::{Chart, Column, Datum, Table};
use crate::model::{Answer, ViewPart};
use crate::session::Panel;
use crate::text::number::Unit;
use crate::text::{Message, msg};
use crate::ui::charts::{self, Click};
use crate::ui::state::Cx;

/// Below these a chart is too small to read, so the answer scrolls or the charts stack.
pub(super) const LEAST_CHART_HEIGHT: f32 = 190.0;
const LEAST_CHART_WIDTH: f32 = 235.0;
const GAP: f32 = 14.0;

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel, answer: &Answer, height: f32) {
    let only_charts = answer
        .view
        .iter()
        .all(|part| matches!(part, ViewPart::Chart(_)));
    let charts_height = if only_charts { height } else { height * 0.7 };
    show_charts(ui, cx, panel, answer, charts_height);

    let is_alone = answer.view.len() == 1;
    let mut has_steps = false;
    for (index, part) in answer.view.iter().enumerate() {
        match part {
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
                step(ui, cx, index, words, formula);
                has_steps = true;
            }
        }
    }

    // An explanation ends with all that it has led to.
    if has_steps {
        let table = all_results(answer);
        let height = charts::table_height(&table);
        charts::titled_table(ui, cx, &msg!("all-results"), &table, height);
    }
}

/// A chart in the row of charts.
#[derive(Clone, Copy)]
enum Tile<'a> {
    /// One of the view's own.
    Own(&'a Chart),
    /// The headline as the input last touched varies.
    Curve(&'a Swept),
}

impl<'a> Tile<'a> {
    fn chart(self) -> &'a Chart {
        match self {
            Self::Own(chart) => chart,
            Self::Curve(swept) => &swept.chart,
        }
    }

    /// Its claim on the width of a row.
    fn weight(self) -> f32 {
        match self {
            Self::Own(_) => 1.0,
            Self::Curve(_) => 0.62,
        }
    }
}

fn show_charts(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel, answer: &Answer, height: f32) {
    let mut tiles = Vec::new();
    for part in &answer.view {
        if let ViewPart::Chart(chart) = part {
            tiles.push(Tile::Own(chart));
        }
    }
    if cx
        .outcomes
        .detail
        .as_ref()
        .is_some_and(Detail::has_room_for_curve)
        && cx.view.place.rules.is_none()
        && let Some(swept) = &cx.outcomes.swept
        && swept.panel == panel.id
        && !swept.is_flat
    {
        tiles.push(Tile::Curve(swept));
    }

    match side_by_side(ui, cx, &tiles, height) {
        Some((Tile::Curve(swept), click)) => sweep::move_to(cx, swept, click),
        Some((Tile::Own(_), Click::Square(square))) => {
            if let Some(drill) = &answer.drill {
                drill::open(cx, panel, &drill.fight_at(square.column, square.row));
            }
        }
        Some((Tile::Own(_), Click::AtX(_))) | None => {}
    }
}

/// Lays the tiles in as few rows as leave each wide enough. Gives any click, with its tile.
fn side_by_side<'a>(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    tiles: &[Tile<'a>],
    height: f32,
) -> Option<(Tile<'a>, Click)> {
    let width = ui.available_width();
    let in_a_row = (((width + GAP) / (LEAST_CHART_WIDTH + GAP)) as usize).max(1);
    let rows = tiles.len().div_ceil(in_a_row).max(1);
    let row_height = (height / rows as f32 - 4.0).max(LEAST_CHART_HEIGHT);

    let mut clicked = None;
    for (row, tiles) in tiles.chunks(in_a_row).enumerate() {
        let (_, row_rect) = ui.allocate_space(vec2(width, row_height));
        let shared_width = width - GAP * (tiles.len() - 1) as f32;
        let total_weight: f32 = tiles.iter().map(|tile| tile.weight()).sum();

        let mut corner = row_rect.min;
        for (column, &tile) in tiles.iter().enumerate() {
            let size = vec2(shared_width * tile.weight() / total_weight, row_height);
            let rect = Rect::from_min_size(corner, size);
            let mut inside = ui.new_child(UiBuilder::new().id_salt((row, column)).max_rect(rect));
            if let Tile::Curve(swept) = tile {
                dim_if_stale(&mut inside, cx, &swept.session);
            }
            if let Some(click) = charts::show(&mut inside, cx, tile.chart(), |_, _| {}) {
                clicked.get_or_insert((tile, click));
            }
            corner.x += rect.width() + GAP;
        }
    }
    clicked
}

/// A step of an explanation: what is done, and under it the formula.
fn step(ui: &mut Ui, cx: &Cx<'_>, index: usize, words: &Message, formula: &Message) {
    ui.add(Label::new(RichText::new(cx.say(words)).weak()).wrap());
    let formula = RichText::new(cx.say(formula)).size(14.0);
    ui.indent(index, |ui| {
        ui.add(Label::new(formula).wrap().selectable(true))
    });
    ui.add_space(6.0);
}

/// Every result, with the name that formulas and the command line know it by.
fn all_results(answer: &Answer) -> Table {
    let titles = [
        msg!("column-result"),
        msg!("column-value"),
        msg!("column-formula-name"),
    ];
    let columns = titles.map(|title| Column::new(title, Unit::Plain));

    let mut rows = Vec::new();
    for (result, figure) in answer.declared_results() {
        // The column has no unit of its own, so a share is worded here as a percentage.
        let is_share = result.unit == Unit::Percent && matches!(figure, Datum::Number(_));
        let figure = if is_share {
            figure.precise(result.unit).into()
        } else {
            figure.clone()
        };
        let name = Message::from(result.name.as_str());
        rows.push(vec![answer.title(&result.name).into(), figure, name.into()]);
    }
    Table::of_rows(columns.into(), rows)
}
