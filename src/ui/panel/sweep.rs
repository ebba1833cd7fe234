//! The tab that sweeps any result or cell over one or two inputs or cells.

use egui::{Ui, UiBuilder, vec2};

use super::answer::dim_if_stale;
use super::chooser::{Offer, chooser};
use super::view::LEAST_CHART_HEIGHT;
use crate::analysis::live::Swept;
use crate::session::Panel;
use crate::text::msg;
use crate::ui::charts::{self, Click};
use crate::ui::state::Cx;

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel, height: f32) {
    let controls = ui.horizontal_wrapped(|ui| controls(ui, cx, panel));
    let swept = cx.outcomes.swept.as_ref();
    let Some(swept) = swept.filter(|swept| swept.panel == panel.id) else {
        let view = cx.view.of(panel);
        if view.varied.is_none() && view.sweep.x.is_empty() && view.sweep.y.is_empty() {
            ui.weak(cx.text("sweep-needs-cell"));
        } else if cx.is_behind {
            ui.weak(cx.text("status-calculating"));
        }
        return;
    };
    dim_if_stale(ui, cx, &swept.session);

    // The chart stops short, so that the title of the table under it shows.
    let room = height - controls.response.rect.height() - 40.0;
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), room.max(LEAST_CHART_HEIGHT)));
    let inside = UiBuilder::new().max_rect(rect);
    if let Some(click) = charts::show(&mut ui.new_child(inside), cx, &swept.chart, |_, _| {}) {
        move_to(cx, swept, click);
    }

    if let Some(table) = &swept.influence {
        let height = charts::table_height(table);
        charts::titled_table(ui, cx, &msg!("sweep-influence"), table, height);
    }
}

/// Reads as a sentence: show this, over that, and that.
fn controls(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel) {
    let mut chosen = cx.view.of(panel).sweep.clone();
    let mut choose = |label, offer, formula: &mut String, blank| {
        let label = cx.text(label);
        ui.weak(&label);
        chooser(ui, cx, &label, offer, formula, Some(cx.text(blank)));
    };
    choose(
        "sweep-show",
        Offer::Results,
        &mut chosen.metric,
        "sweep-headline",
    );
    choose(
        "sweep-over",
        Offer::Inputs,
        &mut chosen.x,
        "sweep-last-touched",
    );
    choose("sweep-and", Offer::Inputs, &mut chosen.y, "choose-none");
    cx.view.of(panel).sweep = chosen;
}

/// Moves the variables to the swept point that was clicked.
pub(super) fn move_to(cx: &mut Cx<'_>, swept: &Swept, click: Click) {
    // The chart may be older than a model, whose inputs then stand in other places.
    if swept.session.catalog != cx.session.catalog {
        return;
    }
    let values = match (click, &swept.steps[..]) {
        (Click::Square(square), [xs, ys]) => vec![xs[square.column], ys[square.row]],
        (Click::AtX(x), [xs]) => Vec::from_iter(nearest(xs, x)),
        _ => return,
    };
    let outcomes = cx.outcomes;
    let mut refusal = None;
    cx.edit(|session| {
        for (variable, value) in swept.variables.iter().zip(values) {
            match variable.check_settable(session, &outcomes.values) {
                Ok(()) => variable.set(session, value),
                Err(why) => refusal = Some(why),
            }
        }
    });
    if let Some(why) = refusal {
        cx.complain(why);
    }
}

fn nearest(values: &[f64], wanted: f64) -> Option<f64> {
    let distance = |value: &f64| (value - wanted).abs();
    values
        .iter()
        .copied()
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
