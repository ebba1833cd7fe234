//! Which part of the manual speaks of what is in view.

use super::manual::{Manual, Spot};
use crate::model::Model;
use crate::text::Language;
use crate::ui::state::{Cx, SWEEP_TAB, Split};

pub(super) fn of_view(cx: &mut Cx<'_>) -> Spot {
    let is_in_sheet = match cx.view.split {
        Split::SheetOnly => true,
        Split::Both => cx.view.sheet.has_keyboard,
        Split::PanelOnly => false,
    };
    if cx.is_on_start_page() {
        return at("tour.md");
    }
    if is_in_sheet && let Some(sheet) = cx.sheet_in_view() {
        let is_of_workbook = cx.session.link(sheet.id).is_some();
        return at(if is_of_workbook {
            "workbooks.md"
        } else {
            "sheets.md"
        });
    }
    if cx.board_in_view().is_some() {
        return at("boards.md");
    }
    match cx.panel_in_view() {
        None => at("tour.md"),
        Some(panel) if cx.view.of(panel).tab == SWEEP_TAB => at("balance.md#sweep"),
        Some(panel) if cx.view.place.rules.is_some() || !panel.model.is_built_in() => {
            at("rules.md")
        }
        Some(panel) => of_model(&panel.model).unwrap_or_default(),
    }
}

fn at(link: &str) -> Spot {
    let english = Manual::of(Language::English);
    english.resolve(0, link).unwrap_or_default()
}

/// The section that has the model's name for its heading, or else that on the models of a roster.
fn of_model(model: &Model) -> Option<Spot> {
    let english = Manual::of(Language::English);
    let roster = at("balance.md#models-of-a-whole-roster");
    let own = english
        .sections()
        .find(|(_, section)| section.heading == model.name());
    let shared = || {
        let mut sections = english.sections();
        sections.find(|(spot, section)| *spot == roster && section.words.contains(model.name()))
    };
    own.or_else(shared).map(|(spot, _)| spot)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_speaks_of_every_model() {
        for model in Model::all() {
            assert!(of_model(model).is_some(), "{}", model.name());
        }
    }
}
