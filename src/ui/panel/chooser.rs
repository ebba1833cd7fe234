//! Choosing a result, an input or cells, which is kept as the formula that names it.

use egui::{ComboBox, Ui};

use crate::analysis::panel_formula;
use crate::formula::Reference;
use crate::text::msg;
use crate::ui::kit::widgets::Field;
use crate::ui::state::Cx;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Offer {
    Results,
    Inputs,
}

impl Offer {
    /// Formulas with their names: those of the panel in view, and then the selected cells.
    fn list(self, cx: &Cx<'_>) -> Vec<(String, String)> {
        let mut offers = Vec::new();
        if let Some(panel) = cx.view.place.panel.and_then(|id| cx.session.panel(id)) {
            let model = &panel.model;
            let named: Vec<_> = match self {
                Self::Results => model
                    .results()
                    .iter()
                    .map(|output| (&output.name, output.title.clone()))
                    .collect(),
                Self::Inputs => panel
                    .numbers()
                    .map(|index| {
                        (
                            &model.inputs()[index].name,
                            model.input_title(&model.inputs()[index]),
                        )
                    })
                    .collect(),
            };
            offers.extend(
                named
                    .into_iter()
                    .map(|(name, title)| (panel_formula(panel, name), cx.say(&title))),
            );
        }
        let cells = cx
            .view
            .place
            .sheet
            .and_then(|id| cx.session.sheet(id))
            .map(|sheet| Reference::new(Some(&sheet.name), cx.view.place.selection.area()));
        offers.extend(cells.map(|cells| {
            (
                format!("={cells}"),
                cx.say(&msg!("choose-selected", cells = cells.to_string())),
            )
        }));
        offers
    }

    /// The selected cells if the user was last in the sheet, and else the panel's headline or the input last touched.
    pub(in crate::ui) fn usual(self, cx: &mut Cx<'_>, prefers_cells: bool) -> String {
        let panel = cx.view.place.panel.and_then(|id| cx.session.panel(id));
        let touched = panel
            .and_then(|panel| {
                Some(panel_formula(
                    panel,
                    &panel.model.inputs()[cx.view.of(panel).varied?].name,
                ))
            })
            .filter(|_| self == Self::Inputs);
        let mut formulas = self.list(cx).into_iter().map(|(formula, _)| formula);
        if prefers_cells {
            formulas.next_back()
        } else {
            touched.or(formulas.next())
        }
        .unwrap_or_default()
    }
}

/// A list to choose from, which also takes a typed formula. `blank` names the choice of nothing, if that is one.
pub(in crate::ui) fn chooser(
    ui: &mut Ui,
    cx: &Cx<'_>,
    (name, offer): (&str, Offer),
    chosen: &mut String,
    blank: Option<String>,
) {
    let offers: Vec<_> = blank
        .map(|blank| (String::new(), blank))
        .into_iter()
        .chain(offer.list(cx))
        .collect();
    let shown = offers
        .iter()
        .find(|(formula, _)| formula == chosen)
        .map_or(chosen.clone(), |(_, name)| name.clone());
    let list = ComboBox::from_id_salt(name)
        .selected_text(shown)
        .width(130.0)
        .height(420.0)
        .close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
    let list = list.show_ui(ui, |ui| {
        let (_, typed) = Field::new(
            egui::Id::unique(("chooser", name)),
            &cx.text("choose-formula"),
            chosen,
            230.0,
        )
        .show(ui);
        let sheet = cx
            .view
            .place
            .sheet
            .and_then(|id| cx.session.sheet(id))
            .map_or("", |sheet| &sheet.name);
        let typed = typed
            .and_then(|typed| {
                crate::formula::from_typed(&format!(
                    "={}",
                    typed.trim().trim_start_matches(['=', '＝'])
                ))
            })
            .map(|text| crate::formula::qualified(&text, sheet));
        let clicked = offers
            .iter()
            .filter(|(formula, name)| ui.selectable_label(formula == chosen, name).clicked())
            .last();
        if let Some(formula) = clicked.map(|(formula, _)| formula.clone()).or(typed) {
            *chosen = formula;
            ui.close();
        }
    });
    list.response.accessible_name(name);
}
