//! The tab that sweeps any result or cell over one or two inputs or cells.

use egui::{Ui, UiBuilder};

use super::chooser::{Offer, chooser};
use crate::analysis::live::Swept;
use crate::session::Panel;
use crate::text::msg;
use crate::ui::charts;
use crate::ui::state::Cx;

/// Moves the variables to the point that was clicked.
pub(super) fn move_to(cx: &mut Cx<'_>, swept: &Swept, [x, y]: [f64; 2]) {
    let values = match &swept.axes[..] {
        [xs, ys] => vec![xs[x as usize], ys[y as usize]],
        axes => axes
            .iter()
            .flatten()
            .copied()
            .min_by(|a, b| (a - x).abs().total_cmp(&(b - x).abs()))
            .into_iter()
            .collect(),
    };
    // A click must not replace a formula.
    cx.edit(|session| {
        swept
            .variables
            .iter()
            .zip(values)
            .for_each(|(variable, value)| {
                if !variable.is_computed(session) {
                    variable.set(session, value)
                }
            })
    });
}

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel, height: f32) {
    let mut chosen = cx.view.of(panel).swept.clone();
    let controls = ui.horizontal_wrapped(|ui| {
        let parts = [
            (2, "sweep-show", Offer::Results, "sweep-headline"),
            (0, "sweep-over", Offer::Inputs, "sweep-last-touched"),
            (1, "sweep-and", Offer::Inputs, "choose-none"),
        ];
        for (index, label, offer, blank) in parts {
            ui.weak(cx.text(label));
            chooser(
                ui,
                cx,
                (&cx.text(label), offer),
                &mut chosen[index],
                Some(cx.text(blank)),
            );
        }
    });
    cx.view.of(panel).swept = chosen;
    let Some(swept) = cx
        .outcomes
        .swept
        .as_ref()
        .filter(|swept| swept.panel == panel.id)
    else {
        return;
    };
    let rect = ui
        .allocate_space(
            [
                ui.available_width(),
                (height - controls.response.rect.height() - 40.0).max(170.0),
            ]
            .into(),
        )
        .1;
    if let Some(place) = charts::show(
        &mut ui.new_child(UiBuilder::new().max_rect(rect)),
        cx,
        &swept.chart,
        |_, _| {},
    ) {
        move_to(cx, swept, place);
    }
    if let Some(table) = &swept.influence {
        charts::titled_table(
            ui,
            cx,
            &msg!("sweep-influence"),
            table,
            charts::table_height(table),
        );
    }
}
