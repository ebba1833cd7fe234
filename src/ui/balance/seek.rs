use egui::Ui;

use super::form::{chooser_row, goal_row};
use crate::analysis::{self, Found, Metric, Study, Variable};
use crate::evaluate::Evaluator;
use crate::progress::Progress;
use crate::session::{Goal, Session};
use crate::text::{Message, msg};
use crate::ui::kit::{Task, buttons};
use crate::ui::panel::Offer;
use crate::ui::state::Cx;

type Solved = Vec<(Variable, Found, Message)>;

pub(in crate::ui) struct SeekTool {
    /// The result, its goal, and what may change.
    question: [String; 3],
    task: Option<Task<Solved>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    /// Applies the nearest whole numbers that meet the goal.
    ApplyWhole,
    Apply,
    Cancel,
}

/// With a range to change, each of its cells is solved for the result in its own row.
fn solve(
    session: &Session,
    [result, goal, varied]: &[String; 3],
    progress: &Progress,
) -> Result<Solved, Message> {
    let (variables, goal, mut evaluator) = (
        Variable::parse(session, varied)?,
        Goal::parse(goal)?,
        Evaluator::default(),
    );
    evaluator.follow(session, progress)?;
    let metrics = Metric::parse(session, evaluator.values(), result);
    let mut solve = |variable: Variable| {
        let metric = match (variable, metrics.first()) {
            (Variable::Cell(_, at), Some(Metric::Cell(sheet, cell))) if variables.len() > 1 => {
                Metric::Cell(
                    *sheet,
                    crate::formula::Address {
                        row: at.row,
                        ..*cell
                    },
                )
            }
            (_, Some(metric)) if variables.len() == 1 && metrics.len() == 1 => metric.clone(),
            _ => return Err(msg!("seek-rows-do-not-match")),
        };
        let mut study = Study::new(session, &mut evaluator, vec![variable], metric);
        let found = analysis::seek(&mut study, goal, progress)?;
        Ok((variable, found.clone(), found.words(&study)))
    };
    variables.iter().map(|variable| solve(*variable)).collect()
}

impl SeekTool {
    pub(in crate::ui) fn new(cx: &mut Cx<'_>) -> Self {
        let in_sheet = cx.view.sheet.has_keyboard;
        Self {
            question: [
                Offer::Results.usual(cx, false),
                String::new(),
                Offer::Inputs.usual(cx, in_sheet),
            ],
            task: None,
        }
    }

    /// Tells whether it stays open.
    pub(in crate::ui) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> bool {
        ui.set_width(480.0);
        ui.heading(cx.text("seek-title"));
        let before = self.question.clone();
        egui::Grid::new("seek").num_columns(2).show(ui, |ui| {
            chooser_row(ui, cx, "seek-make", Offer::Results, &mut self.question[0]);
            goal_row(ui, cx, &mut self.question[1]);
            chooser_row(ui, cx, "seek-by", Offer::Inputs, &mut self.question[2]);
        });
        ui.weak(cx.text("seek-rows-help"));
        if self.question != before {
            let (session, question) = (cx.session.clone(), self.question.clone());
            self.task = (!question[1].is_empty()).then(|| {
                Task::start(ui.ctx(), move |progress| {
                    solve(&session, &question, progress)
                })
            });
        }
        let solved = self
            .task
            .as_mut()
            .and_then(|task| task.show(ui, cx.language))
            .map_or(&[][..], Vec::as_slice);
        egui::ScrollArea::vertical()
            .max_height(240.0)
            .show(ui, |ui| {
                solved
                    .iter()
                    .for_each(|(.., words)| _ = ui.label(cx.say(words)))
            });
        let met = || solved.iter().filter(|(_, found, _)| found.is_met);
        let has_whole = met().any(|(_, found, _)| {
            found
                .whole
                .as_ref()
                .is_some_and(|whole| whole.0 != found.value)
        });
        let mut choices = Vec::new();
        if has_whole {
            choices.push((Choice::ApplyWhole, msg!("seek-apply-whole")));
        }
        if met().next().is_some() {
            choices.push((Choice::Apply, msg!("button-apply")));
        }
        choices.push((Choice::Cancel, msg!("button-cancel")));
        let Some(pressed) = buttons::row_without_default(ui, cx.language, &choices) else {
            return true;
        };
        let value = |found: &Found| {
            found
                .whole
                .as_ref()
                .filter(|_| pressed == Choice::ApplyWhole)
                .map_or(found.value, |whole| whole.0)
        };
        cx.edit(|session| {
            met()
                .filter(|_| pressed != Choice::Cancel)
                .for_each(|(variable, found, _)| variable.set(session, value(found)))
        });
        false
    }
}
