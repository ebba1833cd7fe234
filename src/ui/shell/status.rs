//! The status bar: how the calculation stands on the left, and a notice or the totals on the right.

use std::time::Instant;

use egui::{Align, Label, Layout, ProgressBar, RichText, Ui};

use crate::model::Answer;
use crate::text::{Message, msg};
use crate::ui::state::{Command, Cx, Notice};

/// `share_done` is there while the worker has been busy for long enough to notice.
pub(in crate::ui) fn bar(ui: &mut Ui, cx: &mut Cx<'_>, share_done: Option<f32>) {
    cx.notice.take_if(|notice| notice.until <= Instant::now());
    ui.horizontal(|ui| {
        // An empty bar would be lower, and all above it would jump when work begins.
        ui.set_min_height(ui.spacing().interact_size.y);
        if let Some(share_done) = share_done {
            show_progress(ui, cx, share_done);
        } else if let Some(why) = &cx.outcomes.stopped {
            show_stopped(ui, cx, why);
        } else if let Some(answer) = answer_in_view(cx) {
            ui.label(RichText::new(cx.say(&accuracy(answer))).small().weak());
        } else if cx
            .outcomes
            .detail
            .as_ref()
            .is_some_and(|detail| detail.last_good.is_some())
        {
            ui.label(
                RichText::new(cx.text("status-last-good"))
                    .small()
                    .color(cx.palette.warning),
            );
        }

        if let Some(notice) = cx.notice.as_ref() {
            show_notice(ui, cx, notice);
        } else if let Some(sheet) = &cx.outcomes.sheet
            && let Some(totals) = &sheet.totals
        {
            at_the_right(ui, Label::new(RichText::new(cx.say(totals)).small()));
        }
    });
}

fn show_progress(ui: &mut Ui, cx: &mut Cx<'_>, share_done: f32) {
    let detail = cx.outcomes.detail.as_ref();
    let has_first_estimate = detail.is_some_and(|detail| detail.is_preview)
        && answer_in_view(cx).is_some_and(Answer::is_estimated);
    let calculating = if has_first_estimate {
        cx.text("status-first-estimate")
    } else {
        cx.text("status-calculating")
    };
    let bar = ProgressBar::new(share_done)
        .desired_width(90.0)
        .desired_height(6.0)
        .fill(cx.palette.accent);
    ui.add(bar).accessible_name(&calculating);
    ui.label(RichText::new(calculating).small().weak());
    small_button(ui, cx, Command::StopCalculating);
}

fn show_stopped(ui: &mut Ui, cx: &mut Cx<'_>, why: &Message) {
    ui.label(RichText::new(cx.say(why)).small().color(cx.palette.warning));
    small_button(ui, cx, Command::Recalculate);
}

fn small_button(ui: &mut Ui, cx: &mut Cx<'_>, command: Command) {
    if ui.small_button(cx.say(&command.label())).clicked() {
        cx.commands.push(command);
    }
}

fn answer_in_view<'a>(cx: &Cx<'a>) -> Option<&'a Answer> {
    let detail = cx.outcomes.detail.as_ref()?;
    let is_in_view = Some(detail.panel) == cx.view.place.panel;
    detail.outcome.as_deref().ok().filter(|_| is_in_view)
}

fn accuracy(answer: &Answer) -> Message {
    if answer.is_estimated() {
        msg!("status-estimated")
    } else if let Some(bound) = answer.stated_bound() {
        bound
    } else if answer.estimates.is_empty() {
        msg!("status-exact")
    } else {
        msg!("status-exact-chances")
    }
}

fn show_notice(ui: &mut Ui, cx: &Cx<'_>, notice: &Notice) {
    let colour = if notice.is_problem {
        cx.palette.error
    } else {
        cx.palette.weak_text
    };
    let text = RichText::new(cx.say(&notice.message)).color(colour);
    at_the_right(ui, Label::new(text).truncate());

    // Nothing else may cause the frame in which the notice goes away.
    let time_left = notice.until.saturating_duration_since(Instant::now());
    ui.ctx().request_repaint_after(time_left);
}

fn at_the_right(ui: &mut Ui, label: Label) {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.add(label));
}
