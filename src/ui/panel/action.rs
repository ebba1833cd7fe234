//! Runs one of a model's searches, and offers what it proposes.

use egui::{Align, Layout, ScrollArea, Ui};

use crate::analysis::Variable;
use crate::analysis::live::Outcomes;
use crate::evaluate::Values;
use crate::model::{Action, ComputeError, Proposal, ProposedEdit, RunnerUp, TableEdit};
use crate::session::{Id, Session};
use crate::text::{Message, msg};
use crate::ui::kit::buttons::{self, Decision};
use crate::ui::kit::{Task, widgets};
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
        let mut taken = None;
        if let Some(proposal) = proposal {
            ui.label(cx.say(&proposal.text));
            taken = runners_up(ui, cx, &proposal.runners_up);
        }
        let best = proposal.and_then(|proposal| proposal.edit.as_ref());
        let pressed = buttons::apply_or_cancel(ui, cx.language, best.is_some());
        if pressed == Some(Decision::Apply) {
            taken = best;
        }
        if let Some(edit) = taken {
            apply(cx, self.panel, edit);
        }
        pressed.is_none() && taken.is_none()
    }
}

/// Lists them, and gives the edit of the one that is taken.
fn runners_up<'a>(ui: &mut Ui, cx: &Cx<'_>, all: &'a [RunnerUp]) -> Option<&'a ProposedEdit> {
    if all.is_empty() {
        return None;
    }
    ui.add_space(6.0);
    widgets::section(ui, cx.text("action-runners-up"), cx.palette.weak_text);

    let mut taken = None;
    let list = ScrollArea::vertical().max_height(240.0);
    list.min_scrolled_height(240.0).show(ui, |ui| {
        for runner_up in all {
            let text = cx.say(&runner_up.text);
            let name = msg!("labelled", label = msg!("action-take"), text = &text);
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                let button = ui.button(cx.text("action-take"));
                if button.accessible_name(cx.say(&name)).clicked() {
                    taken = Some(&runner_up.edit);
                }
                ui.vertical(|ui| ui.label(text));
            });
        }
    });
    taken
}

fn apply(cx: &mut Cx<'_>, panel: Id, edit: &ProposedEdit) {
    let values = &cx.outcomes.values;
    cx.try_edit(|session| {
        let before = session.clone();
        session.edit_table(panel, edit.input, &edit.change)?;
        match edit.change {
            TableEdit::Set { .. } => check_formulas_kept(&before, session, values),
            TableEdit::Reorder(_) => Ok(()),
        }
    });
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
