//! The status bar.

use std::time::Instant;

use egui::{Align, Label, Layout, ProgressBar, RichText, Ui};

use crate::text::msg;
use crate::text::number::Unit;
use crate::ui::state::{Command, Cx};

/// `share_done` is there while the worker has been busy for long enough to notice.
pub(in crate::ui) fn bar(ui: &mut Ui, cx: &mut Cx<'_>, share_done: Option<f32>) {
    cx.notice.take_if(|notice| notice.until <= Instant::now());
    ui.horizontal(|ui| {
        let detail = cx
            .outcomes
            .detail
            .as_ref()
            .filter(|detail| Some(detail.panel) == cx.view.place.panel);
        let answer = detail.and_then(|detail| detail.outcome.as_ref().ok());
        if let Some(share_done) = share_done {
            ui.add(
                ProgressBar::new(share_done)
                    .desired_width(90.0)
                    .desired_height(6.0)
                    .fill(cx.palette.accent),
            )
            .accessible_name(cx.text("status-calculating"));
            ui.label(RichText::new(cx.text("status-calculating")).small().weak());
            if ui.small_button(cx.text("button-cancel")).clicked() {
                cx.commands.push(Command::StopCalculating);
            }
        } else if let Some(why) = &cx.outcomes.stopped {
            ui.label(RichText::new(cx.say(why)).small().color(cx.palette.warning));
            if ui
                .small_button(cx.say(&Command::Recalculate.label()))
                .clicked()
            {
                cx.commands.push(Command::Recalculate);
            }
        } else if let Some(answer) = answer {
            let accuracy = match answer.error_bound {
                0.0 if answer.approximate.is_empty() => msg!("status-exact"),
                0.0 => msg!("status-exact-chances"),
                bound => msg!("status-bound", points = Unit::Plain.bare(bound * 100.0)),
            };
            ui.label(RichText::new(cx.say(&accuracy)).small().weak());
        }
        if let Some(notice) = cx.notice.as_ref() {
            let colour = if notice.is_problem {
                cx.palette.error
            } else {
                cx.palette.weak_text
            };
            let label = Label::new(RichText::new(cx.say(&notice.message)).color(colour)).truncate();
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.add(label));
            ui.ctx()
                .request_repaint_after(notice.until.saturating_duration_since(Instant::now()));
        } else if let Some(totals) = cx
            .outcomes
            .sheet
            .as_ref()
            .and_then(|sheet| sheet.totals.as_ref())
        {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(RichText::new(cx.say(totals)).small())
            });
        }
    });
}
