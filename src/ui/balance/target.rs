//! The dialog that adds, edits or removes a target.

use egui::{Grid, Ui};

use super::form::{chooser_row, goal_row, text_row};
use crate::analysis::Metric;
use crate::session::{Goal, Target};
use crate::text::number::Unit;
use crate::text::{Message, msg};
use crate::ui::kit::{buttons, widgets};
use crate::ui::panel::Offer;
use crate::ui::state::{Cx, Selection};

pub(in crate::ui) struct TargetTool {
    /// Which of the session's targets is edited; `None` for a new one.
    index: Option<usize>,
    name: String,
    metric: String,
    goal: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Ok,
    Remove,
    Cancel,
}

impl TargetTool {
    /// Edits the target at `index`, or a new one.
    pub(in crate::ui) fn new(cx: &mut Cx<'_>, index: Option<usize>) -> Self {
        let Some(target) = index.and_then(|index| cx.session.targets.get(index)) else {
            return Self {
                index: None,
                name: String::new(),
                metric: likely_metric(cx),
                goal: String::new(),
            };
        };
        let unit = match Metric::first(cx.session, &target.of) {
            Some(metric) => metric.axis(cx.session).unit,
            None => Unit::Plain,
        };
        Self {
            index,
            name: target.name.clone(),
            metric: target.of.to_string(),
            goal: target.goal().typed(unit),
        }
    }

    /// Tells whether it stays open.
    pub(in crate::ui) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> bool {
        ui.set_width(460.0);
        ui.heading(cx.text("target-title"));
        Grid::new("target").num_columns(2).show(ui, |ui| {
            chooser_row(ui, cx, "target-of", Offer::Results, &mut self.metric);
            goal_row(ui, cx, &mut self.goal);
            text_row(ui, cx, "target-name", "target-name-hint", &mut self.name);
        });

        let goal = Goal::parse(&self.goal);
        if let Err(why) = &goal
            && !self.goal.is_empty()
        {
            widgets::callout(ui, cx.say(why), cx.palette.error);
        }
        if let Some(index) = self.index
            && let Some(target) = cx.session.targets.get(index)
            && let Some(verdict) = cx.outcomes.verdict(target)
        {
            ui.label(cx.say(&verdict.detail));
        }

        match buttons::row(ui, cx.language, &self.choices()) {
            None => return true,
            Some(Choice::Ok) => match goal {
                Ok(goal) => self.save(cx, goal),
                Err(_) => return true,
            },
            Some(Choice::Remove) => self.remove(cx),
            Some(Choice::Cancel) => {}
        }
        false
    }

    fn choices(&self) -> Vec<(Choice, Message)> {
        let mut choices = vec![(Choice::Ok, msg!("button-ok"))];
        if self.index.is_some() {
            choices.push((Choice::Remove, msg!("button-remove")));
        }
        choices.push((Choice::Cancel, msg!("button-cancel")));
        choices
    }

    fn save(&self, cx: &mut Cx<'_>, goal: Goal) {
        let target = Target {
            name: self.name_to_save(cx),
            of: self.metric.as_str().into(),
            least: goal.least,
            most: goal.most,
        };
        cx.edit(|session| {
            let edited = self.index.and_then(|index| session.targets.get_mut(index));
            match edited {
                Some(edited) => *edited = target,
                None => session.targets.push(target),
            }
        });
    }

    /// A target that the user did not name is called after its metric and its goal.
    fn name_to_save(&self, cx: &Cx<'_>) -> String {
        let typed = self.name.trim();
        if !typed.is_empty() {
            return typed.to_owned();
        }
        let title = match Metric::first(cx.session, &self.metric) {
            Some(metric) => cx.say(&metric.axis(cx.session).title),
            None => String::new(),
        };
        format!("{title} {}", self.goal.trim())
    }

    fn remove(&self, cx: &mut Cx<'_>) {
        let Some(index) = self.index else { return };
        cx.edit(|session| {
            session.targets.remove(index);
        });
    }
}

/// A single typed number is what a designer changes to meet a target, and seldom what it is on.
fn likely_metric(cx: &mut Cx<'_>) -> String {
    let Selection { active, corner } = cx.view.place.selection;
    let sheet = cx.sheet_in_view();
    let is_number = sheet.is_some_and(|sheet| sheet.cells.get(active).number().is_some());
    if is_number && active == corner {
        Offer::Results.usual(cx)
    } else {
        Offer::Results.last_used(cx)
    }
}
