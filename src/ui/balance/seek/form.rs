//! What is chosen and typed in the goal seek dialog, and solving for it.

use egui::{Grid, Response, TextEdit, Ui};

use crate::analysis::seek::{self, Opening, TypedGoal};
use crate::analysis::{self, Found, Metric, Study, Variable};
use crate::evaluate::Evaluator;
use crate::model::SliderRange;
use crate::progress::Progress;
use crate::session::{Goal, Session};
use crate::text::number::{Unit, round_to_digits};
use crate::text::{Message, msg};
use crate::ui::balance::form::{chooser_row, goal_row};
use crate::ui::panel::Offer;
use crate::ui::state::Cx;

#[derive(Clone, PartialEq)]
pub(super) struct Form {
    pub metric: String,
    pub goal: String,
    /// One input or cell, or a range of cells.
    pub variables: String,
    /// The values to which the search keeps. It is empty for any.
    pub range: String,
}

#[derive(Default)]
pub(super) struct Findings {
    pub solutions: Vec<Solution>,
    /// Why each of the other variables may not be changed.
    pub refusals: Vec<Message>,
    /// How the goal and the range were read, where they could mean something else.
    pub readings: Vec<Message>,
    /// The values over which the first variable was searched most finely, as they would be typed.
    pub fine_range: String,
}

/// What goal seek found for one variable.
pub(super) struct Solution {
    pub variable: Variable,
    pub found: Found,
    pub words: Message,
    /// The whole value that the words offer beside the exact one, if they do.
    pub offered_whole: Option<f64>,
    /// Whether the variable is a whole number now, and so is probably meant to stay one.
    pub is_whole_now: bool,
}

impl Form {
    /// `fine_range` is that of the last search. Gives the goal's box.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>, fine_range: &str) -> Response {
        let grid = Grid::new("seek").num_columns(2).show(ui, |ui| {
            chooser_row(ui, cx, "seek-make", Offer::Results, &mut self.metric);
            let goal_box = goal_row(ui, cx, &mut self.goal);
            chooser_row(ui, cx, "seek-by", Offer::Inputs, &mut self.variables);
            self.range_row(ui, cx, fine_range);
            goal_box
        });
        grid.inner
    }

    fn range_row(&mut self, ui: &mut Ui, cx: &Cx<'_>, fine_range: &str) {
        let hint = match fine_range {
            "" => msg!("seek-range-any"),
            range => msg!("seek-range-hint", range = range),
        };
        ui.label(cx.text("seek-range"));
        let edit = TextEdit::singleline(&mut self.range)
            .hint_text(cx.say(&hint))
            .desired_width(280.0);
        ui.add(edit).accessible_name(cx.text("seek-range"));
        ui.end_row();
    }

    /// Takes the opening's result and variable. A selected range that starts with the variable
    /// stays whole, to be solved row by row.
    pub(super) fn choose(&mut self, session: &Session, opening: &Opening) {
        let selected = Variable::parse(session, &self.variables).unwrap_or_default();
        if selected.first() != Some(&opening.variable)
            && let Some(variable) = opening.variable.formula(session)
        {
            self.variables = variable;
        }
        if let Some(metric) = opening.metric.formula(session) {
            self.metric = metric;
        }
    }

    pub(super) fn solve(
        &self,
        session: &Session,
        progress: &Progress,
    ) -> Result<Findings, Message> {
        let variables = Variable::parse(session, &self.variables)?;
        let mut evaluator = Evaluator::calculating(session, progress)?;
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
            let is_whole_now = study.dimensions[0].value.fract() == 0.0;
            let goal = findings.read(&self.goal, study.metric_axis.unit)?;
            if !self.range.trim().is_empty() {
                let unreadable = |_| msg!("seek-range-unreadable", text = &self.range);
                let range = findings.read(&self.range, study.dimensions[0].number.unit);
                seek::confine(&mut study, range.map_err(unreadable)?.goal)?;
            }

            let found = seek::seek_typed(&mut study, goal, progress)?;
            if findings.solutions.is_empty() {
                findings.fine_range = fine_range(&study);
            }
            findings.solutions.push(Solution {
                variable,
                words: found.words(&study),
                offered_whole: found.offered_whole_value(&study),
                is_whole_now,
                found,
            });
        }
        Ok(findings)
    }
}

impl Findings {
    /// Reads a goal or a range, and notes how if it is of a percentage and does not say so.
    fn read(&mut self, text: &str, unit: Unit) -> Result<TypedGoal, Message> {
        let typed = TypedGoal::parse(text, unit)?;
        if typed.lacks_percent_sign {
            let meant = match typed.to_reach {
                Some(number) => unit.typed(number),
                None => rounded(typed.goal, 10).typed(unit),
            };
            let reading = msg!("seek-read-as", text = text, meant = meant);
            if !self.readings.contains(&reading) {
                self.readings.push(reading);
            }
        }
        Ok(typed)
    }
}

fn fine_range(study: &Study) -> String {
    let dimension = &study.dimensions[0];
    let SliderRange { from, to } = dimension.number.range_around(dimension.value);
    rounded(Goal::between(from, to), 4).typed(dimension.number.unit)
}

fn rounded(goal: Goal, digits: usize) -> Goal {
    Goal {
        least: goal.least.map(|end| round_to_digits(end, digits)),
        most: goal.most.map(|end| round_to_digits(end, digits)),
    }
}
