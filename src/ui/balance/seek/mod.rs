//! The goal seek dialog, which opens with a question of its own and solves as the user types.

mod form;

use egui::text::{CCursor, CCursorRange};
use egui::{Id, ScrollArea, TextEdit, Ui};

use crate::analysis::seek::{Opening, Whereabouts};
use crate::session::Session;
use crate::text::{Message, msg};
use crate::ui::balance::form::is_keyboard_free;
use crate::ui::kit::{Task, buttons};
use crate::ui::panel::Offer;
use crate::ui::state::Cx;
use form::{Findings, Form, Solution};

pub(in crate::ui) struct SeekTool {
    form: Form,
    stage: Stage,
    /// The goal that the dialog opened with, which is of no use for another result.
    suggested_goal: Option<String>,
    /// Known once it has taken the keyboard, which it does only while it is empty.
    goal_box: Option<Id>,
    /// That of the last search, which stays in view during the next.
    fine_range: String,
}

enum Stage {
    /// Not yet drawn.
    New(Whereabouts),
    /// It is finding what to open with. A goal that is typed meanwhile waits for that.
    Opening(Task<Option<Opening>>),
    /// There is no goal.
    Idle,
    Solving(Task<Findings>),
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    /// Applies the nearest whole numbers that meet the goal.
    ApplyWhole,
    Apply,
    Cancel,
}

impl SeekTool {
    pub(in crate::ui) fn new(cx: &mut Cx<'_>) -> Self {
        let form = Form {
            metric: Offer::Results.usual(cx),
            goal: String::new(),
            variables: Offer::Inputs.last_used(cx),
            range: String::new(),
        };
        Self {
            form,
            stage: Stage::New(whereabouts(cx)),
            suggested_goal: None,
            goal_box: None,
            fine_range: String::new(),
        }
    }

    /// Tells whether it stays open.
    pub(in crate::ui) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> bool {
        // The Enter that leaves a box is not also one for the buttons.
        let was_keyboard_free = is_keyboard_free(ui);
        self.go_on_opening(ui.ctx(), cx.session);

        ui.set_width(480.0);
        ui.heading(cx.text("seek-title"));
        let before = self.form.clone();
        let goal_box = self.form.show(ui, cx, &self.fine_range);
        if goal_box.has_focus() {
            self.goal_box = Some(goal_box.id);
        }
        if !cx.session.sheets.is_empty() {
            ui.weak(cx.text("seek-rows-help"));
        }
        if self.form != before {
            self.follow_change(ui.ctx(), cx.session, &before);
        }

        let solved = match &mut self.stage {
            Stage::Solving(task) => task.show(ui, cx.language),
            Stage::Opening(task) => {
                task.show(ui, cx.language);
                if task.result().is_some() && goal_box.has_focus() {
                    // What it has found is taken up in the next frame.
                    ui.ctx().request_repaint();
                }
                None
            }
            Stage::New(_) | Stage::Idle => None,
        };
        let mut solutions: &[Solution] = &[];
        if let Some(findings) = solved {
            show_findings(ui, cx, findings);
            self.fine_range.clone_from(&findings.fine_range);
            solutions = &findings.solutions;
        }

        let choices = choices(solutions);
        let pressed = if was_keyboard_free && that_meet_goal(solutions).next().is_some() {
            buttons::row(ui, cx.language, &choices)
        } else {
            buttons::row_without_default(ui, cx.language, &choices)
        };
        match pressed {
            None => return true,
            Some(Choice::Cancel) => {}
            Some(choice) => cx.edit(|session| apply(session, solutions, choice)),
        }
        false
    }

    /// Starts to look for an opening, and fills in the form once one is found.
    fn go_on_opening(&mut self, egui: &egui::Context, session: &Session) {
        let found = match &mut self.stage {
            Stage::New(at) => {
                let at = at.clone();
                let session = session.clone();
                self.stage = Stage::Opening(Task::start(egui, move |progress| {
                    Ok(Opening::find(&session, &at, progress)?)
                }));
                return;
            }
            Stage::Opening(task) if self.goal_box.is_some() => task.result().cloned(),
            Stage::Opening(_) | Stage::Idle | Stage::Solving(_) => None,
        };
        let Some(found) = found else { return };

        if let Ok(Some(opening)) = found {
            self.form.choose(session, &opening);
            if self.form.goal.is_empty() {
                self.suggest(egui, opening.goal);
            }
        }
        self.start_solving(egui, session);
    }

    /// The goal is selected, so that typing replaces it.
    fn suggest(&mut self, egui: &egui::Context, goal: String) {
        if let Some(id) = self.goal_box {
            let all = CCursorRange::two(CCursor::new(0), CCursor::new(goal.chars().count()));
            let mut state = TextEdit::load_state(egui, id).unwrap_or_default();
            state.cursor.set_char_range(Some(all));
            state.store(egui, id);
        }
        self.form.goal.clone_from(&goal);
        self.suggested_goal = Some(goal);
    }

    fn follow_change(&mut self, egui: &egui::Context, session: &Session, before: &Form) {
        let has_new_metric = self.form.metric != before.metric;
        if has_new_metric && self.suggested_goal.take().as_ref() == Some(&self.form.goal) {
            self.form.goal.clear();
        }
        let has_chosen = has_new_metric || self.form.variables != before.variables;
        if has_chosen || !matches!(self.stage, Stage::Opening(_)) {
            self.start_solving(egui, session);
        }
    }

    fn start_solving(&mut self, egui: &egui::Context, session: &Session) {
        if self.form.goal.is_empty() {
            self.stage = Stage::Idle;
            return;
        }
        let form = self.form.clone();
        let session = session.clone();
        self.stage = Stage::Solving(Task::start(egui, move |progress| {
            form.solve(&session, progress)
        }));
    }
}

fn whereabouts(cx: &mut Cx<'_>) -> Whereabouts {
    let panel = cx.panel_in_view();
    let touched = panel.and_then(|panel| {
        let view = cx.view.of(panel);
        view.varied.filter(|_| view.is_varied_by_user)
    });
    let is_in_sheet = cx.view.sheet.has_keyboard || panel.is_none();
    let sheet = cx.sheet_in_view().filter(|_| is_in_sheet);
    Whereabouts {
        board: cx.board_in_view().map(|board| board.id),
        panel: panel.map(|panel| panel.id),
        touched,
        cell: sheet.map(|sheet| (sheet.id, cx.view.place.selection.area().first)),
    }
}

fn show_findings(ui: &mut Ui, cx: &Cx<'_>, findings: &Findings) {
    for reading in &findings.readings {
        ui.weak(cx.say(reading));
    }
    ScrollArea::vertical().max_height(200.0).show(ui, |ui| {
        for refusal in &findings.refusals {
            ui.colored_label(cx.palette.warning, cx.say(refusal));
        }
        for solution in &findings.solutions {
            ui.label(cx.say(&solution.words));
        }
    });
}

fn that_meet_goal(solutions: &[Solution]) -> impl Iterator<Item = &Solution> {
    solutions.iter().filter(|solution| solution.found.is_met)
}

/// Enter presses the first.
fn choices(solutions: &[Solution]) -> Vec<(Choice, Message)> {
    let mut choices = Vec::new();
    if that_meet_goal(solutions).next().is_some() {
        choices.push((Choice::Apply, msg!("button-apply")));
    }
    if that_meet_goal(solutions).any(|solution| solution.offered_whole.is_some()) {
        // An attack of 3 should become 4, but a growth of 1.08 should not become 2.
        let comes_first = solutions.iter().all(|solution| solution.is_whole_now);
        let position = if comes_first { 0 } else { choices.len() };
        choices.insert(position, (Choice::ApplyWhole, msg!("seek-apply-whole")));
    }
    choices.push((Choice::Cancel, msg!("button-cancel")));
    choices
}

fn apply(session: &mut Session, solutions: &[Solution], choice: Choice) {
    for solution in that_meet_goal(solutions) {
        let value = match solution.offered_whole {
            Some(whole) if choice == Choice::ApplyWhole => whole,
            _ => solution.found.value,
        };
        solution.variable.set(session, value);
    }
}
