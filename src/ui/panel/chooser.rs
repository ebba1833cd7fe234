//! Choosing a figure, an input or cells, which is kept as the formula that names it.

use egui::{ComboBox, Id, Label, PopupCloseBehavior, RichText, Ui};

use crate::analysis::board::{pin_title, variable_of};
use crate::analysis::{figure_formula, panel_formula};
use crate::formula;
use crate::model::{Figure, InputKind, Statistic};
use crate::session::{Panel, Pin};
use crate::text::{Message, msg};
use crate::ui::kit::Field;
use crate::ui::state::Cx;

/// What a chooser lists of the panel in view. The selected cells are always listed too.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Offer {
    Results,
    Inputs,
    /// The inputs, and the cells to which each list is linked.
    InputsAndLists,
}

/// A line of a chooser's list.
struct Entry {
    formula: String,
    title: String,
}

impl Offer {
    /// Those of the panel in view, the other pins of the board in view, and then the selected cells.
    fn entries(self, cx: &Cx<'_>) -> Vec<Entry> {
        let mut entries = match cx.panel_in_view() {
            Some(panel) => self.entries_of(cx, panel),
            None => Vec::new(),
        };
        if self != Self::Results {
            let mut pins = pins_in_view(cx);
            pins.retain(|pin| entries.iter().all(|entry| entry.formula != pin.formula));
            entries.extend(pins);
        }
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
                let outputs = model.figure_outputs().into_iter();
                outputs
                    .map(|output| entry(output, &model.output_title(output)))
                    .collect()
            }
            Self::Inputs => {
                let numbers = panel.numbers().map(|index| &model.inputs()[index]);
                numbers
                    .map(|input| entry(&input.name, &model.input_title(input)))
                    .collect()
            }
            Self::InputsAndLists => {
                let mut entries = Self::Inputs.entries_of(cx, panel);
                entries.extend(linked_lists(cx, panel));
                entries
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

fn pins_in_view(cx: &Cx<'_>) -> Vec<Entry> {
    let entry = |pin: &Pin| {
        let variable = variable_of(cx.session, pin)?;
        Some(Entry {
            formula: pin.of.to_string(),
            title: cx.say(&pin_title(cx.session, variable)),
        })
    };
    let pins = cx.board_in_view().into_iter().flat_map(|board| &board.pins);
    pins.filter_map(entry).collect()
}

fn linked_lists(cx: &Cx<'_>, panel: &Panel) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (input, setting) in panel.model.inputs().iter().zip(&panel.settings) {
        if matches!(input.kind, InputKind::List(_))
            && let Some((sheet, area)) = cx.session.linked_area(setting)
        {
            entries.push(Entry {
                formula: sheet.formula_for(area),
                title: cx.say(&panel.model.input_title(input)),
            });
        }
    }
    entries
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
    let distribution = distribution_chosen(cx, chosen);
    // The list names the distribution, and a second list what is taken from it.
    let listed = match &distribution {
        Some((panel, figure)) => panel_formula(panel, &figure.output),
        None => chosen.clone(),
    };
    let mut entries = offer.entries(cx);
    if let Some(title) = blank {
        let formula = String::new();
        entries.insert(0, Entry { formula, title });
    }
    let chosen_entry = entries.iter().find(|entry| entry.formula == listed);
    let shown = chosen_entry.map_or(listed.clone(), |entry| entry.title.clone());

    let list = ComboBox::from_id_salt(name)
        .selected_text(shown)
        .width(130.0)
        .height(420.0)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let list = list.show_ui(ui, |ui| {
        let mut new_choice = formula_box(ui, cx, Id::unique(("chooser", name)), chosen);
        for Entry { formula, title } in &entries {
            if ui.selectable_label(*formula == listed, title).clicked() {
                new_choice = Some(formula.clone());
            }
        }
        if let Some(formula) = new_choice {
            *chosen = formula;
            ui.close();
        }
    });
    list.response.accessible_name(name);

    if let Some((panel, figure)) = distribution
        && let Some(taken) = statistic_list(ui, cx, name, panel, &figure)
    {
        *chosen = figure_formula(panel, &taken);
    }
}

/// The panel and the figure that a formula names, if that is of a distribution.
fn distribution_chosen<'a>(cx: &Cx<'a>, formula: &str) -> Option<(&'a Panel, Figure)> {
    let (panel, figure) = cx.session.panel_figure(formula)?;
    panel.model.distribution_named(&figure.output).ok()?;
    Some((panel, figure))
}

/// Chooses what to take from the figure's distribution. Gives the new figure, once it is chosen.
fn statistic_list(
    ui: &mut Ui,
    cx: &Cx<'_>,
    chooser_name: &str,
    panel: &Panel,
    figure: &Figure,
) -> Option<Figure> {
    let chosen = figure.statistic.unwrap_or(Statistic::Mean);
    let list = ComboBox::from_id_salt((chooser_name, "statistic"))
        .selected_text(cx.say(&chosen.title()))
        .height(420.0)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let list = list.show_ui(ui, |ui| {
        let mut new_choice = statistic_box(ui, cx, Id::unique(("statistic", chooser_name)), chosen);
        for statistic in Statistic::USUAL {
            let title = cx.say(&statistic.title());
            if ui.selectable_label(statistic == chosen, title).clicked() {
                new_choice = Some(statistic);
            }
        }
        if new_choice.is_some() {
            ui.close();
        }
        new_choice
    });
    list.response.accessible_name(cx.text("choose-statistic"));
    let take = list.inner??.to_string();
    panel.model.figure(&figure.output, Some(&take)).ok()
}

/// Takes any percentile or comparison. What cannot be read stays in the box, above the reason.
fn statistic_box(ui: &mut Ui, cx: &Cx<'_>, id: Id, chosen: Statistic) -> Option<Statistic> {
    ui.set_max_width(230.0);
    let name = cx.text("choose-statistic-typed");
    ui.label(RichText::new(&name).small().weak());
    let (_, typed) = Field::new(id, &name, &chosen.to_string(), 230.0).show(ui);
    let typed = typed?;
    match Statistic::parse(&typed) {
        Ok(statistic) => Some(statistic),
        Err(why) => {
            ui.add(Label::new(RichText::new(cx.say(&why)).color(cx.palette.error)).wrap());
            Field::keep_draft(ui, id, typed);
            None
        }
    }
}

/// Gives what is typed as a formula, whose bare addresses are those of the sheet in view.
fn formula_box(ui: &mut Ui, cx: &Cx<'_>, id: Id, chosen: &str) -> Option<String> {
    let (_, typed) = Field::new(id, &cx.text("choose-formula"), chosen, 230.0).show(ui);
    let text = formula::from_typed(&super::input_row::with_equals_sign(&typed?))?;
    let sheet = cx.sheet_in_view().map_or("", |sheet| &sheet.name);
    Some(formula::qualified(&text, sheet))
}
