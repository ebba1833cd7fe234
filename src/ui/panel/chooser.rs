//! Choosing a result, an input or cells, which is kept as the formula that names it.

use egui::{ComboBox, Id, PopupCloseBehavior, Ui};

use crate::analysis::panel_formula;
use crate::formula;
use crate::session::Panel;
use crate::text::{Message, msg};
use crate::ui::kit::Field;
use crate::ui::state::Cx;

/// What a chooser lists of the panel in view. The selected cells are always listed too.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Offer {
    Results,
    Inputs,
}

/// A line of a chooser's list.
struct Entry {
    formula: String,
    title: String,
}

impl Offer {
    /// Those of the panel in view, and then the selected cells.
    fn entries(self, cx: &Cx<'_>) -> Vec<Entry> {
        let mut entries = match cx.panel_in_view() {
            Some(panel) => self.entries_of(cx, panel),
            None => Vec::new(),
        };
        if let Some(cells) = cx.selected_cells() {
            entries.push(Entry {
                formula: format!("={cells}"),
                title: cx.say(&msg!("choose-selected", cells = cells.to_string())),
            });
        }
        entries
    }

    fn entries_of(self, cx: &Cx<'_>, panel: &Panel) -> Vec<Entry> {
        let model = &panel.model;
        let entry = |name: &str, title: &Message| Entry {
            formula: panel_formula(panel, name),
            title: cx.say(title),
        };
        match self {
            Self::Results => {
                let results = model.results().iter();
                results
                    .map(|result| entry(&result.name, &result.title))
                    .collect()
            }
            Self::Inputs => {
                let numbers = panel.numbers().map(|index| &model.inputs()[index]);
                numbers
                    .map(|input| entry(&input.name, &model.input_title(input)))
                    .collect()
            }
        }
    }

    /// The panel's headline or the input last touched. With no panel, the selected cells.
    pub(in crate::ui) fn usual(self, cx: &mut Cx<'_>) -> String {
        if self == Self::Inputs
            && let Some(touched) = last_touched(cx)
        {
            return touched;
        }
        let first = self.entries(cx).into_iter().next();
        first.map(|entry| entry.formula).unwrap_or_default()
    }

    /// The selected cells if the user was last in the sheet, and else as [`Self::usual`].
    pub(in crate::ui) fn last_used(self, cx: &mut Cx<'_>) -> String {
        if !cx.view.sheet.has_keyboard {
            return self.usual(cx);
        }
        let last = self.entries(cx).pop();
        last.map(|entry| entry.formula).unwrap_or_default()
    }
}

fn last_touched(cx: &mut Cx<'_>) -> Option<String> {
    let panel = cx.panel_in_view()?;
    let input = &panel.model.inputs()[cx.view.of(panel).varied?];
    Some(panel_formula(panel, &input.name))
}

/// A list to choose from, which also takes a typed formula.
///
/// `blank` is the title of choosing nothing, where that is allowed.
pub(in crate::ui) fn chooser(
    ui: &mut Ui,
    cx: &Cx<'_>,
    name: &str,
    offer: Offer,
    chosen: &mut String,
    blank: Option<String>,
) {
    let mut entries = offer.entries(cx);
    if let Some(title) = blank {
        let formula = String::new();
        entries.insert(0, Entry { formula, title });
    }
    let chosen_entry = entries.iter().find(|entry| entry.formula == *chosen);
    let shown = chosen_entry.map_or(chosen.clone(), |entry| entry.title.clone());

    let list = ComboBox::from_id_salt(name)
        .selected_text(shown)
        .width(130.0)
        .height(420.0)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let list = list.show_ui(ui, |ui| {
        let mut new_choice = formula_box(ui, cx, Id::unique(("chooser", name)), chosen);
        for Entry { formula, title } in &entries {
            if ui.selectable_label(formula == chosen, title).clicked() {
                new_choice = Some(formula.clone());
            }
        }
        if let Some(formula) = new_choice {
            *chosen = formula;
            ui.close();
        }
    });
    list.response.accessible_name(name);
}

/// Gives what is typed as a formula, whose bare addresses are those of the sheet in view.
fn formula_box(ui: &mut Ui, cx: &Cx<'_>, id: Id, chosen: &str) -> Option<String> {
    let (_, typed) = Field::new(id, &cx.text("choose-formula"), chosen, 230.0).show(ui);
    let text = formula::from_typed(&super::input_row::with_equals_sign(&typed?))?;
    let sheet = cx.sheet_in_view().map_or("", |sheet| &sheet.name);
    Some(formula::qualified(&text, sheet))
}
