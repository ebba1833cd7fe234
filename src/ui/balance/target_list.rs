//! The sidebar's list of targets, each with its verdict.

use egui::{Response, Ui};

use crate::analysis::targets::Verdict;
use crate::session::Target;
use crate::ui::kit::widgets::{self, Badge};
use crate::ui::state::{BalanceCommand, Command, Cx};

pub(in crate::ui) fn target_list(ui: &mut Ui, cx: &mut Cx<'_>) {
    for (index, target) in cx.session.targets.iter().enumerate() {
        if target_row(ui, cx, target).clicked() {
            cx.commands
                .push(Command::Balance(BalanceCommand::EditTarget(index)));
        }
    }

    ui.add_space(3.0);
    let label = format!("+ {}", cx.text("command-add-target"));
    let add_button = widgets::quiet_button(label, cx.palette.accent);
    if ui.add(add_button).clicked() {
        cx.commands
            .push(Command::Balance(BalanceCommand::AddTarget));
    }
}

fn target_row(ui: &mut Ui, cx: &Cx<'_>, target: &Target) -> Response {
    let verdict = cx.outcomes.verdict(target);
    let verdict = verdict.filter(|_| !cx.is_stale(&cx.outcomes.summary_of));
    let badge = match verdict {
        Some(verdict) => verdict_badge(cx, verdict),
        None => Badge::waiting(cx.palette),
    };
    let detail = verdict.map(|verdict| cx.say(&verdict.detail));

    let is_chosen = false;
    let row = widgets::list_row(ui, cx.palette, &target.name, badge, is_chosen);
    row.on_hover_text(detail.unwrap_or_default())
}

pub(in crate::ui) fn verdict_badge(cx: &Cx<'_>, verdict: &Verdict) -> Badge {
    if verdict.is_met() {
        Badge::new(cx.text("target-is-met"), cx.palette.target)
    } else if verdict.is_undecided {
        Badge::new(cx.text("target-is-undecided"), cx.palette.error)
    } else {
        Badge::new(cx.text("target-is-missed"), cx.palette.error)
    }
}
