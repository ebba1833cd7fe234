//! The goal seek dialog, which solves as the user types.

use egui::{Grid, ScrollArea, Ui};

use super::form::{chooser_row, goal_row};
use crate::analysis::{self, Found, Metric, Study, Variable};
use crate::evaluate::Evaluator;
use crate::progress::Progress;
use crate::session::{Goal, Session};
use crate::text::{Message, msg};
use crate::ui::kit::{Task, buttons};
use crate::ui::panel::Offer;
use crate::ui::state::Cx;

pub(in crate::ui) struct SeekTool {
    form: Form,
    task: Option<Task<Findings>>,
}

#[derive(Default)]
struct Findings {
    solutions: Vec<Solution>,
    /// Why each of the other variables may not be changed.
    refusals: Vec<Message>,
}

/// What the user has chosen and typed.
#[derive(Clone, PartialEq)]
struct Form {
    metric: String,
    goal: String,
    /// One input or cell, or a range of cells.
    variables: String,
}

/// What goal seek found for one variable.
struct Solution {
    variable: Variable,
    found: Found,
    words: Message,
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
        // The selected cells are taken for what is to change, never for what is watched.

        let form = Form {
            metric: Offer::Results.usual(cx),
            goal: String::new(),
            variables: Offer::Inputs.last_used(cx),
        };
        Self { form, task: None }
    }

    /// Tells whether it stays open.
    pub(in crate::ui) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> bool {
        ui.set_width(480.0);
        ui.heading(cx.text("seek-title"));
        let before = self.form.clone();
        self.form.show(ui, cx);
        ui.weak(cx.text("seek-rows-help"));
        if self.form != before {
            self.task = self.form.start_solving(ui.ctx(), cx.session);
        }

        let solved = self
            .task
            .as_mut()
            .and_then(|task| task.show(ui, cx.language));
        let nothing = Findings::default();
        let Findings {
            solutions,
            refusals,
        } = solved.unwrap_or(&nothing);
        ScrollArea::vertical().max_height(240.0).show(ui, |ui| {
            for refusal in refusals {
                ui.colored_label(cx.palette.warning, cx.say(refusal));
            }
            for solution in solutions {
                ui.label(cx.say(&solution.words));
            }
        });

        match buttons::row_without_default(ui, cx.language, &choices(solutions)) {
            None => return true,
            Some(Choice::Cancel) => {}
            Some(choice) => cx.edit(|session| apply(session, solutions, choice)),
        }
        false
    }
}

impl Form {
    fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        Grid::new("seek").num_columns(2).show(ui, |ui| {
            chooser_row(ui, cx, "seek-make", Offer::Results, &mut self.metric);
            goal_row(ui, cx, &mut self.goal);
            chooser_row(ui, cx, "seek-by", Offer::Inputs, &mut self.variables);
        });
    }

    /// `None` while there is no goal.
    fn start_solving(&self, egui: &egui::Context, session: &Session) -> Option<Task<Findings>> {
        if self.goal.is_empty() {
            return None;
        }
        let form = self.clone();
        let session = session.clone();
        Some(Task::start(egui, move |progress| {
            form.solve(&session, progress)
        }))
    }

    fn solve(&self, session: &Session, progress: &Progress) -> Result<Findings, Message> {
        let variables = Variable::parse(session, &self.variables)?;
        let goal = Goal::parse(&self.goal)?;
        let mut evaluator = Evaluator::default();
        evaluator.follow(session, progress)?;
        let metrics = Metric::parse(session, evaluator.values(), &self.metric);

        let metrics = analysis::metrics_by_row(&variables, &metrics)?;

        let mut findings = Findings::default();
        let values = evaluator.values().clone();
        for (variable, metric) in variables.into_iter().zip(metrics) {
            if let Err(why) = variable.check_settable(session, &values) {
                findings.refusals.push(why);
                continue;
            }
            let mut study = Study::new(session, &mut evaluator, vec![variable], metric);
            let found = analysis::seek(&mut study, goal, progress)?;
            let words = found.words(&study);
            findings.solutions.push(Solution {
                variable,
                found,
                words,
            });
        }
        Ok(findings)
    }
}

fn that_meet_goal(solutions: &[Solution]) -> impl Iterator<Item = &Solution> {
    solutions.iter().filter(|solution| solution.found.is_met)
}

fn choices(solutions: &[Solution]) -> Vec<(Choice, Message)> {
    let rounds = |Solution { found, .. }: &Solution| {
        found
            .whole_value()
            .is_some_and(|whole| whole != found.value)
    };
    let mut choices = Vec::new();
    if that_meet_goal(solutions).any(rounds) {
        choices.push((Choice::ApplyWhole, msg!("seek-apply-whole")));
    }
    if that_meet_goal(solutions).next().is_some() {
        choices.push((Choice::Apply, msg!("button-apply")));
    }
    choices.push((Choice::Cancel, msg!("button-cancel")));
    choices
}

fn apply(session: &mut Session, solutions: &[Solution], choice: Choice) {
    for Solution {
        variable, found, ..
    } in that_meet_goal(solutions)
    {
        let value = match found.whole_value() {
            Some(whole) if choice == Choice::ApplyWhole => whole,
            _ => found.value,
        };
        variable.set(session, value);
    }
}
