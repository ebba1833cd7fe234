//! The Tune dialog, which searches again whenever the session changes.

use egui::{ScrollArea, Ui};

use super::adjustables;
use crate::analysis::targets::Verdict;
use crate::analysis::tune::{Effort, Tuning, tune};
use crate::model::ComputeError;
use crate::session::Session;
use crate::ui::kit::Task;
use crate::ui::kit::buttons::{self, Decision};
use crate::ui::state::Cx;

#[derive(Default)]
pub(in crate::ui) struct TuneTool {
    search: Option<Search>,
}

struct Search {
    started_on: Session,
    effort: Effort,
    task: Task<Tuning>,
}

impl TuneTool {
    /// Tells whether it stays open.
    pub(in crate::ui) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> bool {
        ui.set_width(560.0);
        ui.heading(cx.text("tune-title"));
        ui.weak(cx.text("tune-help"));
        ScrollArea::vertical()
            .id_salt("variables")
            .max_height(180.0)
            .show(ui, |ui| adjustables::show(ui, cx));
        ui.separator();

        self.search
            .take_if(|search| search.started_on != *cx.session);
        let search = self
            .search
            .get_or_insert_with(|| Search::start(ui.ctx(), cx.session, Effort::USUAL));
        let tuning = search.task.show(ui, cx.language);
        if let Some(tuning) = tuning {
            ScrollArea::vertical()
                .max_height(220.0)
                .show(ui, |ui| show_tuning(ui, cx, tuning));
        }

        let gave_up = tuning.is_some_and(Tuning::gave_up);
        let mut asked_effort = None;
        if gave_up
            && let Some(greater) = search.effort.greater()
            && ui.button(cx.text("tune-longer")).clicked()
        {
            asked_effort = Some(greater);
        }

        let can_apply = tuning.is_some_and(|tuning| !tuning.changes.is_empty());
        let pressed = buttons::apply_or_cancel(ui, cx.language, can_apply);
        if let (Some(Decision::Apply), Some(tuning)) = (pressed, tuning) {
            cx.edit(|session| session.clone_from(&tuning.session));
        }
        if let Some(effort) = asked_effort {
            self.search = Some(Search::start(ui.ctx(), cx.session, effort));
        }
        pressed.is_none()
    }
}

impl Search {
    fn start(egui: &egui::Context, session: &Session, effort: Effort) -> Self {
        let started_on = session.clone();
        let session = session.clone();
        let task = Task::start(egui, move |progress| {
            tune(&session, effort, progress).map_err(ComputeError::into_message)
        });
        Self {
            started_on,
            effort,
            task,
        }
    }
}

/// The changes, or why there are none, and then how each target would stand.
fn show_tuning(ui: &mut Ui, cx: &Cx<'_>, tuning: &Tuning) {
    for change in &tuning.changes {
        ui.strong(cx.say(change));
    }
    if tuning.changes.is_empty() {
        let why = if tuning.verdicts.is_empty() {
            "targets-none"
        } else if tuning.verdicts.iter().all(Verdict::is_met) {
            "tune-all-met"
        } else {
            "tune-no-change"
        };
        ui.label(cx.text(why));
    }
    for (target, verdict) in cx.session.targets.iter().zip(&tuning.verdicts) {
        let colour = if verdict.is_met() {
            cx.palette.target
        } else {
            cx.palette.error
        };
        ui.colored_label(colour, cx.say(&verdict.line(target)));
    }
    if let Some(caveat) = tuning.caveat() {
        ui.label(cx.say(&caveat));
    }
}
