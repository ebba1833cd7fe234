use egui::Ui;

use super::form::{chooser_row, goal_row, text_row};
use crate::analysis::Metric;
use crate::session::{Goal, Target};
use crate::text::msg;
use crate::ui::kit::{buttons, widgets};
use crate::ui::panel::Offer;
use crate::ui::state::{BalanceCommand, Command, Cx};

/// Edits the target at `index`, or a new one.
pub(in crate::ui) struct TargetTool {
    index: Option<usize>,
    name: String,
    of: String,
    goal: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Ok,
    Remove,
    Cancel,
}

pub(in crate::ui) fn target_list(ui: &mut Ui, cx: &mut Cx<'_>) {
    for (index, target) in cx.session.targets.iter().enumerate() {
        let verdict = cx
            .outcomes
            .verdict(target)
            .filter(|_| !cx.is_stale(&cx.outcomes.summary_of));
        let (word, colour) = match verdict.map(|verdict| verdict.is_met()) {
            Some(true) => (cx.text("target-is-met"), cx.palette.linked),
            Some(false) => (cx.text("target-is-missed"), cx.palette.error),
            None => ("…".to_owned(), cx.palette.weak_text),
        };
        let row = widgets::list_row(ui, cx.palette, &target.name, (&word, colour), false);
        if row
            .on_hover_text(
                verdict
                    .map(|verdict| cx.say(&verdict.detail))
                    .unwrap_or_default(),
            )
            .clicked()
        {
            cx.commands
                .push(Command::Balance(BalanceCommand::EditTarget(index)));
        }
    }
    ui.add_space(3.0);
    if ui
        .add(widgets::quiet_button(
            format!("+ {}", cx.text("command-add-target")),
            cx.palette.accent,
        ))
        .clicked()
    {
        cx.commands
            .push(Command::Balance(BalanceCommand::AddTarget));
    }
}

impl TargetTool {
    pub(in crate::ui) fn new(cx: &mut Cx<'_>, index: Option<usize>) -> Self {
        let Some(target) = index.and_then(|index| cx.session.targets.get(index)) else {
            return Self {
                index: None,
                name: String::new(),
                of: Offer::Results.usual(cx, cx.view.sheet.has_keyboard),
                goal: String::new(),
            };
        };
        let unit = Metric::first(cx.session, &target.of)
            .map_or(crate::text::number::Unit::Plain, |metric| {
                metric.axis(cx.session).unit
            });
        Self {
            index,
            name: target.name.clone(),
            of: target.of.to_string(),
            goal: target.goal().typed(unit),
        }
    }

    /// Tells whether it stays open.
    pub(in crate::ui) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> bool {
        ui.set_width(460.0);
        ui.heading(cx.text("target-title"));
        egui::Grid::new("target").num_columns(2).show(ui, |ui| {
            chooser_row(ui, cx, "target-of", Offer::Results, &mut self.of);
            goal_row(ui, cx, &mut self.goal);
            text_row(ui, cx, ("target-name", "target-name-hint"), &mut self.name);
        });
        let goal = Goal::parse(&self.goal);
        if let (Err(why), false) = (&goal, self.goal.is_empty()) {
            widgets::callout(ui, cx.say(why), cx.palette.error);
        }
        if let Some(verdict) = self
            .index
            .and_then(|index| cx.outcomes.verdict(cx.session.targets.get(index)?))
        {
            ui.label(cx.say(&verdict.detail));
        }
        let mut choices = vec![(Choice::Ok, msg!("button-ok"))];
        if self.index.is_some() {
            choices.push((Choice::Remove, msg!("button-remove")));
        }
        choices.push((Choice::Cancel, msg!("button-cancel")));
        match (buttons::row(ui, cx.language, &choices), goal, self.index) {
            (None, ..) | (Some(Choice::Ok), Err(_), _) => return true,
            (Some(Choice::Ok), Ok(Goal { least, most }), index) => {
                let title = Metric::first(cx.session, &self.of)
                    .map(|metric| cx.say(&metric.axis(cx.session).title))
                    .unwrap_or_default();
                let name = if self.name.trim().is_empty() {
                    format!("{title} {}", self.goal.trim())
                } else {
                    self.name.trim().to_owned()
                };
                let target = Target {
                    name,
                    of: self.of.as_str().into(),
                    least,
                    most,
                };
                cx.edit(
                    |session| match index.and_then(|index| session.targets.get_mut(index)) {
                        Some(edited) => *edited = target,
                        None => session.targets.push(target),
                    },
                );
            }
            (Some(Choice::Remove), _, Some(index)) => {
                cx.edit(|session| drop(session.targets.remove(index)))
            }
            _ => {}
        }
        false
    }
}
