//! Runs one of a model's searches, and offers what it proposes.

use egui::Ui;

use crate::analysis::Variable;
use crate::analysis::live::Outcomes;
use crate::evaluate::Values;
use crate::model::{Action, ComputeError, Proposal, TableEdit};
use crate::session::{Id, Session};
use crate::text::Message;
use crate::ui::kit::Task;
use crate::ui::kit::buttons::{self, Decision};
use crate::ui::state::{Cx, PanelAction};

pub(in crate::ui) struct RunningAction {
    panel: Id,
    action: &'static Action,
    task: Task<Proposal>,
}

impl RunningAction {
    /// Gives nothing if the panel's inputs cannot be read.
    pub(in crate::ui) fn start(
        egui: &egui::Context,
        outcomes: &Outcomes,
        PanelAction { panel, action }: PanelAction,
    ) -> Option<Self> {
        let reading = outcomes.readings.get(&panel)?;
        let inputs = reading.inputs.as_ref().ok()?.clone();
        let task = Task::start(egui, move |progress| {
            (action.run)(&inputs, progress).map_err(ComputeError::into_message)
        });
        Some(Self {
            panel,
            action,
            task,
        })
    }

    /// Tells whether it stays open.
    pub(in crate::ui) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> bool {
        ui.set_width(460.0);
        ui.heading(cx.say(&self.action.title()));
        let proposal = self.task.show(ui, cx.language);
        if let Some(proposal) = &proposal {
            ui.label(cx.say(&proposal.text));
        }
        let edit = proposal.and_then(|proposal| proposal.edit.as_ref());
        let pressed = buttons::apply_or_cancel(ui, cx.language, edit.is_some());
        if let (Some(Decision::Apply), Some(edit)) = (pressed, edit) {
            let values = &cx.outcomes.values;
            cx.try_edit(|session| {
                let before = session.clone();
                session.edit_table(self.panel, edit.input, &edit.change)?;
                match edit.change {
                    TableEdit::Set { .. } => check_formulas_kept(&before, session, values),
                    TableEdit::Reorder(_) => Ok(()),
                }
            });
        }
        pressed.is_none()
    }
}

/// Refuses an edit that has written over a computed cell. `values` are those of `before`.
fn check_formulas_kept(before: &Session, after: &Session, values: &Values) -> Result<(), Message> {
    for (old, new) in before.sheets.iter().zip(&after.sheets) {
        for (at, cell) in new.cells.cells() {
            if cell != old.cells.get(at) {
                Variable::Cell(old.id, at).check_settable(before, values)?;
            }
        }
    }
    Ok(())
}
