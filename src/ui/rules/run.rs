//! One run, step by step: its rolls, its tests and its variables.

use egui::{Align, Button, Grid, Key, Label, Modifiers, Rect, RichText, ScrollArea, Ui, vec2};

use crate::rules::Rules;
use crate::rules::trace::{OneRun, RunEnd, Step, Verdict};
use crate::text::{Message, msg};
use crate::ui::kit::{theme, widgets};
use crate::ui::state::{Beside, Cx};

const ROW_HEIGHT: f32 = 22.0;

/// The run, if it is being shown and is of the text as it stands.
fn played<'a>(cx: &Cx<'a>) -> Option<&'a OneRun> {
    let outcome = cx.outcomes.rules.as_ref()?;
    let editor = &cx.view.rules;
    let is_current = editor.beside == Beside::Run && outcome.rules.text() == editor.handed_in;
    outcome.run.as_deref().filter(|_| is_current)
}

pub(super) fn line_reached(cx: &Cx<'_>) -> Option<usize> {
    Some(played(cx)?.steps.get(cx.view.rules.step)?.line)
}

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, rules: &Rules) {
    ui.set_max_width(ui.available_width() - 6.0);
    ui.horizontal(|ui| heading(ui, cx));
    let Some(run) = played(cx) else {
        let why = if rules.mistake().is_some() {
            "run-needs-mending"
        } else {
            "run-none"
        };
        ui.weak(cx.text(why));
        return;
    };

    // The text has been scrolled to the last frame's step by now.
    let has_stepped = std::mem::take(&mut cx.view.rules.has_stepped);
    let step = controls(ui, cx, run.steps.len());
    ending(ui, cx, run);
    ui.separator();
    if let Some(step) = run.steps.get(step) {
        let scroll = ScrollArea::vertical()
            .id_salt("variables")
            .auto_shrink(false);
        let height = variables_height(run).min(0.45 * ui.available_height());
        scroll
            .max_height(height)
            .min_scrolled_height(height)
            .show(ui, |ui| variables(ui, cx, step));
        ui.separator();
    }
    log(ui, cx, run, has_stepped);
}

fn heading(ui: &mut Ui, cx: &mut Cx<'_>) {
    ui.heading(cx.say(&msg!("run-title", number = cx.view.rules.run + 1)));
    let has_earlier = cx.view.rules.run > 0;
    if ui
        .add_enabled(has_earlier, Button::new(cx.text("run-previous")))
        .clicked()
    {
        cx.view.rules.run -= 1;
        go_to(ui, cx, 0);
    }
    if ui.button(cx.text("run-another")).clicked() {
        cx.view.rules.run += 1;
        go_to(ui, cx, 0);
    }
}

fn go_to(ui: &Ui, cx: &mut Cx<'_>, step: usize) {
    cx.view.rules.step = step;
    cx.view.rules.has_stepped = true;
    ui.ctx().request_repaint();
}

/// Gives the step that the run has come to.
fn controls(ui: &mut Ui, cx: &mut Cx<'_>, count: usize) -> usize {
    let last = count.saturating_sub(1);
    let mut step = cx.view.rules.step.min(last);
    let takes_keys = !ui.ctx().text_edit_focused()
        && !cx.view.is_selecting_cells()
        && ui.memory(|memory| memory.top_modal_layer().is_none());
    let pressed =
        |ui: &Ui, key| takes_keys && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));

    ui.horizontal(|ui| {
        let back = ui.add_enabled(step > 0, Button::new(cx.text("run-back")));
        if back.clicked() || pressed(ui, Key::ArrowUp) {
            step = step.saturating_sub(1);
        }
        let next = ui.add_enabled(step < last, Button::new(cx.text("run-next")));
        if next.clicked() || pressed(ui, Key::ArrowDown) {
            step = last.min(step + 1);
        }
        ui.spacing_mut().slider_width = ui.available_width();
        let slider = egui::Slider::new(&mut step, 0..=last).show_value(false);
        ui.add(slider).accessible_name(cx.text("run-slider"));
    });
    ui.weak(cx.say(&msg!("run-step", step = count.min(step + 1), count = count)));
    if step != cx.view.rules.step {
        go_to(ui, cx, step);
    }
    step
}

fn ending(ui: &mut Ui, cx: &Cx<'_>, run: &OneRun) {
    let results = match &run.end {
        RunEnd::Results(results) => results,
        RunEnd::Unfinished => {
            return widgets::callout(ui, cx.text("run-unfinished"), cx.palette.warning);
        }
        RunEnd::Fault(problem) => return widgets::callout(ui, cx.say(problem), cx.palette.error),
    };
    let worded = |(name, value): &(String, Option<String>)| match value {
        Some(value) => Message::from(format!("{name} = {value}")),
        None => msg!("run-not-counted", name = name),
    };
    let results = Message::full_list(results.iter().map(worded));
    ui.add(Label::new(cx.say(&msg!("run-results", results = results))).wrap());
    if run.is_cut_short {
        ui.weak(cx.text("run-cut-short"));
    }
}

/// Room for the step with the most, so that the list under them holds still.
fn variables_height(run: &OneRun) -> f32 {
    let most = run.steps.iter().map(|step| step.variables.len()).max();
    most.unwrap_or(0) as f32 * (ROW_HEIGHT - 2.0)
}

fn variables(ui: &mut Ui, cx: &Cx<'_>, step: &Step) {
    let grid = Grid::new("variables")
        .min_row_height(ROW_HEIGHT - 2.0)
        .spacing([16.0, 0.0]);
    grid.min_col_width(90.0).show(ui, |ui| {
        for variable in &step.variables {
            let colour = if variable.has_changed {
                cx.palette.accent
            } else {
                cx.palette.text
            };
            for text in [&variable.name, &variable.value] {
                ui.label(RichText::new(text).font(theme::code_font()).color(colour));
            }
            ui.end_row();
        }
    });
}

/// A row for each step. A click goes there.
fn log(ui: &mut Ui, cx: &mut Cx<'_>, run: &OneRun, has_stepped: bool) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let scroll = ScrollArea::vertical().id_salt("steps").auto_shrink(false);
    scroll.show_rows(ui, ROW_HEIGHT, run.steps.len(), |ui, rows| {
        let present = cx.view.rules.step;
        if has_stepped {
            let below_first = (present as f32 - rows.start as f32) * ROW_HEIGHT;
            let corner = ui.cursor().min + vec2(0.0, below_first);
            ui.scroll_to_rect(
                Rect::from_min_size(corner, vec2(1.0, ROW_HEIGHT)),
                Some(Align::Center),
            );
        }
        for position in rows {
            let text = RichText::new(cx.say(&in_words(&run.steps[position])));
            let text = if position > present {
                text.weak()
            } else {
                text
            };
            let row = Button::selectable(position == present, (text, egui::Atom::grow()))
                .truncate()
                .min_size(vec2(ui.available_width(), ROW_HEIGHT));
            if ui.add(row.sense(egui::Sense::CLICK)).clicked() {
                go_to(ui, cx, position);
            }
        }
    });
}

fn in_words(step: &Step) -> Message {
    let mut parts: Vec<Message> = Vec::new();
    for roll in &step.rolls {
        parts.push(msg!("run-roll", dice = &roll.name, value = &roll.value));
    }
    match &step.verdict {
        Some(Verdict::Tested(true)) => parts.push(msg!("run-test-holds")),
        Some(Verdict::Tested(false)) => parts.push(msg!("run-test-fails")),
        Some(Verdict::Returned(value)) => parts.push(msg!("run-returns", value = value)),
        None => {}
    }
    for variable in step
        .variables
        .iter()
        .filter(|variable| variable.has_changed)
    {
        parts.push(format!("{} = {}", variable.name, variable.value).into());
    }
    if parts.is_empty() {
        parts.push(msg!("run-no-change"));
    }
    msg!(
        "run-row",
        line = (step.line + 1).to_string(),
        parts = Message::full_list(parts)
    )
}
