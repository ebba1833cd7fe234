use egui::Ui;

use crate::analysis::Variable;
use crate::analysis::tune::{self, Tuning};
use crate::model::ComputeError;
use crate::session::{Adjustable, Session};
use crate::text::{number, parse};
use crate::ui::kit::Task;
use crate::ui::kit::buttons::{self, Decision};
use crate::ui::kit::widgets::{self, Field};
use crate::ui::panel::{Offer, chooser};
use crate::ui::state::Cx;

/// The search, and the session that it was started on.
#[derive(Default)]
pub(in crate::ui) struct TuneTool(Option<(Session, Task<Tuning>)>);

fn adjustables(ui: &mut Ui, cx: &mut Cx<'_>) {
    egui::Grid::new("adjustable").show(ui, |ui| {
        let titles = ["tune-what", "tune-least", "tune-most", "tune-step"].map(|id| cx.text(id));
        titles.iter().for_each(|title| _ = ui.weak(title));
        ui.end_row();
        for (index, adjustable) in cx.session.adjustables.iter().enumerate() {
            let single = Variable::parse(cx.session, &adjustable.of)
                .ok()
                .filter(|variables| variables.len() == 1);
            ui.label(single.map_or(adjustable.of.to_string(), |variables| {
                cx.say(&variables[0].title(cx.session))
            }));
            let mut numbers = [adjustable.least, adjustable.most, adjustable.step];
            for (value, title) in numbers.iter_mut().zip(&titles[1..]) {
                let (_, typed) = Field::new(
                    egui::Id::unique(("adjustable", index, title)),
                    title,
                    &number::exact(*value),
                    70.0,
                )
                .show(ui);
                *value = typed
                    .and_then(|typed| parse::number(&typed))
                    .unwrap_or(*value);
            }
            let [least, most, step] = numbers;
            if ui
                .add(widgets::quiet_button(
                    cx.text("button-remove"),
                    cx.palette.weak_text,
                ))
                .clicked()
            {
                cx.edit(|session| drop(session.adjustables.remove(index)));
            } else if numbers != [adjustable.least, adjustable.most, adjustable.step] {
                cx.edit(|session| {
                    session.adjustables[index] = Adjustable {
                        least,
                        most,
                        step,
                        ..adjustable.clone()
                    }
                });
            }
            ui.end_row();
        }
    });
    let mut added = String::new();
    chooser(
        ui,
        cx,
        (&cx.text("tune-add"), Offer::Inputs),
        &mut added,
        Some(cx.text("tune-add")),
    );
    if !added.is_empty() {
        let values = &cx.outcomes.values;
        cx.try_edit(|session| {
            let variables = Variable::parse(session, &added)?;
            let size = |variable: &Variable| {
                if let Variable::Cell(id, at) = *variable {
                    values.of(session.sheet(id)?).get(at).number()
                } else {
                    None
                }
            };
            let largest = variables.iter().filter_map(size).fold(0.0, f64::max);
            let number = variables.first().map_or(
                crate::model::Number::positive(1.0).slider(0.0, 1.0),
                |variable| variable.number(session, largest),
            );
            session.adjustables.push(Adjustable {
                of: added.as_str().into(),
                least: number.slider.from,
                most: number.slider.to,
                step: number.step,
            });
            Ok(())
        });
    }
}

impl TuneTool {
    /// Tells whether it stays open.
    pub(in crate::ui) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> bool {
        ui.set_width(560.0);
        ui.heading(cx.text("tune-title"));
        ui.weak(cx.text("tune-help"));
        egui::ScrollArea::vertical()
            .id_salt("variables")
            .max_height(180.0)
            .show(ui, |ui| adjustables(ui, cx));
        ui.separator();
        if self
            .0
            .as_ref()
            .is_none_or(|(started_on, _)| started_on != cx.session)
        {
            let session = cx.session.clone();
            self.0 = Some((
                session.clone(),
                Task::start(ui.ctx(), move |progress| {
                    tune::tune(&session, progress).map_err(ComputeError::into_message)
                }),
            ));
        }
        let tuning = self
            .0
            .as_mut()
            .and_then(|(_, task)| task.show(ui, cx.language));
        if let Some(tuning) = tuning {
            egui::ScrollArea::vertical()
                .max_height(220.0)
                .show(ui, |ui| {
                    tuning
                        .changes
                        .iter()
                        .for_each(|change| _ = ui.strong(cx.say(change)));
                    if tuning.changes.is_empty() {
                        ui.label(cx.text(match &tuning.verdicts[..] {
                            [] => "targets-none",
                            verdicts if verdicts.iter().all(|verdict| verdict.is_met()) => {
                                "tune-all-met"
                            }
                            _ => "tune-no-change",
                        }));
                    }
                    for (target, verdict) in cx.session.targets.iter().zip(&tuning.verdicts) {
                        ui.colored_label(
                            if verdict.is_met() {
                                cx.palette.linked
                            } else {
                                cx.palette.error
                            },
                            cx.say(&verdict.line(target)),
                        );
                    }
                });
        }
        let pressed = buttons::apply_or_cancel(
            ui,
            cx.language,
            tuning.is_some_and(|tuning| !tuning.changes.is_empty()),
        );
        if let (Some(Decision::Apply), Some(tuning)) = (pressed, tuning) {
            cx.edit(|session| session.clone_from(&tuning.session));
        }
        pressed.is_none()
    }
}
