//! The language on one page. A click on an example puts it into the rules.

use egui::{Frame, Label, RichText, ScrollArea, Sense, Ui};

use super::text_box::coloured;
use crate::rules::FUNCTIONS;
use crate::text::Message;
use crate::ui::kit::{theme, widgets};
use crate::ui::state::Cx;

/// Each section with its entries, by the ends of their texts' ids.
const SECTIONS: [(&str, &[&str]); 4] = [
    (
        "inputs",
        &[
            "number",
            "percent",
            "dice",
            "list",
            "dice-list",
            "choice",
            "sides",
        ],
    ),
    (
        "steps",
        &[
            "set",
            "if",
            "while",
            "for",
            "function",
            "entry",
            "operators",
        ],
    ),
    ("rolls", &["rolled"]),
    ("results", &["chance", "mean", "track"]),
];

pub(super) fn about_function(name: &str) -> Message {
    Message::new(format!("reference-function-{name}"))
}

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>) {
    let scroll = ScrollArea::vertical()
        .id_salt("reference")
        .auto_shrink(false);
    scroll.show(ui, |ui| {
        ui.set_max_width(ui.available_width() - 6.0);
        ui.heading(cx.text("editor-reference"));
        ui.add(Label::new(cx.text("reference-start")).wrap());
        for (section, entries) in SECTIONS {
            heading(ui, cx, section);
            for entry in entries {
                example(ui, cx, entry);
            }
            if section == "rolls" {
                functions(ui, cx, true);
            }
        }
        heading(ui, cx, "functions");
        functions(ui, cx, false);
        heading(ui, cx, "keys");
        ui.add(Label::new(cx.text("reference-keys-list")).wrap());
    });
}

fn heading(ui: &mut Ui, cx: &Cx<'_>, section: &str) {
    ui.add_space(8.0);
    let title = cx.say(&Message::new(format!("reference-section-{section}")));
    widgets::section(ui, title, cx.palette.weak_text);
}

fn example(ui: &mut Ui, cx: &mut Cx<'_>, entry: &str) {
    let code = cx.say(&Message::new(format!("reference-code-{entry}")));
    let about = Message::new(format!("reference-about-{entry}"));
    if is_clicked(ui, cx, &code, &about) {
        cx.view.rules.edit_draft(|draft| draft.insert_lines(&code));
    }
}

fn functions(ui: &mut Ui, cx: &mut Cx<'_>, that_roll: bool) {
    for function in FUNCTIONS
        .iter()
        .filter(|function| function.rolls() == that_roll)
    {
        if is_clicked(ui, cx, function.usage, &about_function(function.name())) {
            let call = format!("{}(", function.name());
            cx.view
                .rules
                .edit_draft(|draft| draft.replace(draft.selection.clone(), &call));
        }
    }
}

/// Shows code above what it does. A click on the code gives the text its focus back.
fn is_clicked(ui: &mut Ui, cx: &mut Cx<'_>, code: &str, about: &Message) -> bool {
    let frame = Frame::new()
        .fill(cx.palette.sidebar)
        .corner_radius(theme::RADIUS)
        .inner_margin(egui::Margin::symmetric(8, 4));
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 1.0;
        let galley = coloured(ui, cx.palette, code, ui.available_width());
        let code = ui.add(Label::new(galley).sense(Sense::CLICK));
        ui.add(Label::new(RichText::new(cx.say(about)).weak()).wrap());
        code.on_hover_cursor(egui::CursorIcon::PointingHand)
            .clicked()
    });
    if shown.inner {
        cx.view.rules.wants_focus = true;
        ui.ctx().request_repaint();
    }
    shown.inner
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;
    use crate::text::Language;

    #[test]
    fn the_examples_together_are_rules_that_run_and_every_function_is_explained() {
        for language in Language::ALL {
            let entries = SECTIONS.iter().flat_map(|(_, entries)| entries.iter());
            let code =
                entries.map(|entry| language.say(&Message::new(format!("reference-code-{entry}"))));
            // `track` is listed with the results, but must stand above them.
            let (results, rest): (Vec<String>, Vec<String>) =
                code.partition(|code| code.starts_with("result"));
            let rules = Rules::new("examples", &[rest, results].concat().join("\n"));
            let answer = rules
                .model()
                .calculate([("method", "estimated"), ("estimate_runs", "100")]);
            assert!(answer.is_ok(), "{}", answer.unwrap_err());

            for function in &FUNCTIONS {
                assert!(!language.say(&about_function(function.name())).is_empty());
            }
        }
    }
}
