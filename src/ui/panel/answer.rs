//! A panel's answer, from the top: one sentence, the cards, any warnings, the tabs and the open
//! view.

use egui::{Align, Label, Layout, RichText, ScrollArea, Stroke, Ui};

use super::view::LEAST_CHART_HEIGHT;
use super::{cards, sweep, to_board, view};
use crate::analysis::live::Detail;
use crate::chart::{Body, Reading};
use crate::model::{Answer, ViewPart};
use crate::session::{Panel, Session};
use crate::text::{Message, msg};
use crate::ui::kit::widgets;
use crate::ui::state::{Cx, SWEEP_TAB};

pub(in crate::ui) fn show(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel) {
    let detail = cx.outcomes.detail.as_ref();
    let Some(detail) = detail.filter(|detail| detail.panel == panel.id) else {
        ui.weak(cx.text("status-calculating"));
        return;
    };

    let bottom = ui.max_rect().bottom();
    let scroll = ScrollArea::vertical()
        .id_salt(("answer", panel.id))
        .auto_shrink(false);
    scroll.show_viewport(ui, |ui, viewport| {
        ui.set_max_width(ui.available_width() - 6.0);
        dim_if_stale(ui, cx, &cx.outcomes.detail_of);
        let Some(answer) = answer_or_error(ui, cx, detail) else {
            return;
        };
        summary(ui, cx, answer);
        tabs(ui, cx, panel, answer);

        // The view fills what would be left if nothing were scrolled.
        let room = bottom - ui.cursor().top() - viewport.top() - 2.0;
        let height = room.max(LEAST_CHART_HEIGHT);
        ui.push_id(&detail.tab, |ui| {
            if detail.tab == SWEEP_TAB {
                sweep::show(ui, cx, panel, height);
            } else {
                view::show(ui, cx, panel, answer, height);
            }
        });
    });
}

/// Dims what is drawn from here on, if it belongs to an earlier snapshot.
pub(super) fn dim_if_stale(ui: &mut Ui, cx: &Cx<'_>, snapshot: &Session) {
    if cx.is_stale(snapshot) {
        ui.set_opacity(widgets::STALE_OPACITY);
    }
}

/// Gives the answer to draw. While rules have a mistake, that is the last good one, dimmed.
fn answer_or_error<'a>(ui: &mut Ui, cx: &Cx<'_>, detail: &'a Detail) -> Option<&'a Answer> {
    let error = match &detail.outcome {
        Ok(answer) => return Some(answer),
        Err(error) => error,
    };
    // The editor says what is wrong under its text, where that moves nothing about.
    let is_told_by_editor = cx.view.place.rules.is_some() && detail.last_good.is_some();
    if !is_told_by_editor {
        widgets::quoting_callout(ui, &cx.say(&error.message), cx.palette.error);
    }
    let last_good = detail.last_good.as_deref()?;
    // Being disabled is what dims it.
    ui.set_opacity(1.0);
    ui.disable();
    Some(last_good)
}

/// What stays the same under every tab.
fn summary(ui: &mut Ui, cx: &Cx<'_>, answer: &Answer) {
    let sentence = RichText::new(cx.say(&answer.sentence)).size(16.5);
    ui.add(Label::new(sentence).wrap().selectable(true));
    cards::show(ui, cx, answer);
    for warning in &answer.warnings {
        widgets::callout(ui, cx.say(warning), cx.palette.warning);
    }
}

fn tabs(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel, answer: &Answer) {
    let row = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for view in panel.model.tabs() {
            tab(ui, cx, panel, &view.name, &view.title);
        }
        tab(ui, cx, panel, SWEEP_TAB, &msg!("view-sweep"));
        view_buttons(ui, cx, panel, answer);
    });

    let under_row = row.response.rect.bottom() + 3.0;
    let rule = Stroke::new(1.0, cx.palette.faint_line);
    ui.painter().hline(ui.max_rect().x_range(), under_row, rule);
    ui.add_space(2.0);
}

fn tab(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel, name: &str, title: &Message) {
    let is_open = cx.view.of(panel).tab == name;
    if widgets::tab(ui, cx.palette, cx.say(title), is_open).clicked() {
        cx.view.of(panel).tab = name.to_owned();
    }
}

fn is_bars(part: &ViewPart) -> bool {
    matches!(part, ViewPart::Chart(chart) if matches!(chart.body, Body::Bars(_)))
}

/// At the right of the tabs, or under them where there is no room.
fn view_buttons(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel, answer: &Answer) {
    const BUTTON_WIDTH: f32 = 90.0;
    const READINGS_WIDTH: f32 = 190.0;

    let has_bars = answer.view.iter().any(is_bars);
    let only_explains = answer
        .view
        .iter()
        .any(|part| matches!(part, ViewPart::Step { .. }));
    let width = BUTTON_WIDTH + if has_bars { READINGS_WIDTH } else { 0.0 };
    if ui.available_size_before_wrap().x < width {
        ui.end_row();
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        if !only_explains {
            to_board::button(ui, cx, panel, answer);
        }
        if has_bars {
            reading_buttons(ui, cx);
        }
    });
}

/// Chooses whether bars show the chance of exactly, at least or at most their value. It is laid out
/// from the right.
pub(in crate::ui) fn reading_buttons(ui: &mut Ui, cx: &mut Cx<'_>) {
    ui.spacing_mut().button_padding.x = 6.0;
    for reading in Reading::ALL.into_iter().rev() {
        let title = RichText::new(cx.say(&reading.title())).small();
        ui.selectable_value(&mut cx.view.reading, reading, title);
    }
}
