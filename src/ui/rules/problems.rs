//! The strip under the text, which says what is wrong with the rules, or what they have broken.

use egui::{Label, RichText, Sense, Ui};

use super::text_box::line_of;
use crate::model::Mark;
use crate::rules::Rules;
use crate::session::{Panel, Setting};
use crate::text::{Message, msg};
use crate::ui::kit::widgets;
use crate::ui::state::{Cx, editor_id};

/// The mistake in the text, or else the one that a run of this very text has met.
pub(super) fn mark(cx: &Cx<'_>, rules: &Rules, panel: &Panel) -> Option<Mark> {
    if let Some(mark) = rules.mark() {
        return Some(mark.clone());
    }
    let answered = cx.outcomes.detail_of.rules_named(rules.name()).ok()?;
    let detail = cx.outcomes.detail.as_ref()?;
    if answered.text() != rules.text() || detail.panel != panel.id {
        return None;
    }
    detail.outcome.as_ref().err()?.mark.as_deref().cloned()
}

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, rules: &Rules, panel: &Panel) {
    if let Some((_, why)) = &cx.view.rules.refused {
        let words = msg!("editor-refused", why = why.clone());
        return widgets::callout(ui, cx.say(&words), cx.palette.error);
    }
    if let Some(mark) = mark(cx, rules, panel) {
        mistake(ui, cx, rules, &mark);
        return;
    }
    for loss in losses(cx, rules) {
        widgets::callout(ui, cx.say(&loss), cx.palette.warning);
    }
    own_values(ui, cx, panel);
    about_counts(ui, cx, panel);
}

/// Names the inputs whose number in the text is not the one that the answer uses.
fn own_values(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel) {
    if panel.model.is_built_in() {
        return;
    }
    let inputs = panel.model.main_inputs();
    let is_own = |index: &usize| match &panel.settings[*index] {
        Setting::Value(value) => *value != inputs[*index].default(),
        // A link shows itself beside its slider.
        _ => false,
    };
    let own: Vec<usize> = (0..inputs.len()).filter(is_own).collect();
    if own.is_empty() {
        return;
    }

    let names = own.iter().map(|index| Message::from(&inputs[*index].name));
    let words = msg!("editor-own-values", inputs = Message::list(names));
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(cx.say(&words)).small());
        let link = RichText::new(cx.text("editor-use-defaults")).small();
        if ui.link(link).clicked() {
            cx.edit(|session| {
                session.edit_panel(panel.id, |panel| {
                    for index in own {
                        panel.settings[index] = Setting::Value(inputs[index].default());
                    }
                });
            });
        }
    });
}

/// Says where the counts in the margin come from.
fn about_counts(ui: &mut Ui, cx: &Cx<'_>, panel: &Panel) {
    let counts = cx
        .outcomes
        .rules
        .as_ref()
        .and_then(|outcome| outcome.counts.as_ref());
    let footnote = match counts {
        None => msg!("editor-no-counts"),
        Some(counts) if panel.model.is_built_in() => {
            msg!("editor-counts-of-defaults", runs = counts.runs)
        }
        Some(counts) => msg!("editor-counts", runs = counts.runs),
    };
    let footnote = match counts.map_or(0, |counts| counts.left_out) {
        0 => footnote,
        count => msg!("editor-counts-left-out", counts = footnote, count = count),
    };
    ui.add(Label::new(RichText::new(cx.say(&footnote)).small().weak()).wrap());
}

/// A click on it selects the mistake in the text.
fn mistake(ui: &mut Ui, cx: &mut Cx<'_>, rules: &Rules, mark: &Mark) {
    let line = line_of(rules.text(), mark.span.start) + 1;
    let words = msg!(
        "editor-mistake",
        line = line.to_string(),
        problem = mark.problem.clone()
    );
    let shown = ui.scope(|ui| widgets::callout(ui, cx.say(&words), cx.palette.error));

    let response = ui.interact(
        shown.response.rect,
        editor_id().with("mistake"),
        Sense::CLICK,
    );
    let editor = &mut cx.view.rules;
    if response.clicked() && editor.draft.text.get(mark.span.clone()).is_some() {
        editor.edit_draft(|draft| draft.selection = mark.span.clone());
        editor.wants_focus = true;
    }
}

/// The formulas that no longer work, and the settings whose inputs are gone.
fn losses(cx: &Cx<'_>, rules: &Rules) -> Vec<Message> {
    let mut losses = Vec::new();
    if let Some(outcome) = &cx.outcomes.rules
        && outcome.rules.name() == rules.name()
        && !outcome.broken_uses.is_empty()
    {
        let places = Message::list(outcome.broken_uses.iter().cloned());
        losses.push(msg!("editor-broken-uses", places = places));
    }

    let is_answered_by_rules = |panel: &Panel| cx.session.rules_of(panel) == Some(rules);
    let mut inputs: Vec<&String> = Vec::new();
    for panel in cx
        .session
        .panels
        .iter()
        .filter(|panel| is_answered_by_rules(panel))
    {
        inputs.extend(panel.orphaned_settings.keys());
    }
    inputs.sort();
    inputs.dedup();
    if !inputs.is_empty() {
        let inputs = Message::list(inputs.into_iter().map(Message::from));
        losses.push(msg!("editor-orphaned-settings", inputs = inputs));
    }
    losses
}
