//! One input of a panel: what it is set to, and the ways to change that.

use egui::Id;

use crate::formula::{self, Reference};
use crate::model::{Input, Value};
use crate::session::{Panel, Session, Setting};
use crate::text::{Message, msg};
use crate::ui::sheet;
use crate::ui::state::Cx;

pub(super) const SYMBOL_WIDTH: f32 = 25.0;
pub(super) const LABEL_WIDTH: f32 = 78.0;
pub(super) const PICKER_WIDTH: f32 = 16.0;
pub(super) const GAP: f32 = 4.0;

/// One input of a panel: its label, its widget, and a line on where its value comes from.
pub(super) struct InputRow<'a> {
    pub panel: &'a Panel,
    pub index: usize,
    pub input: &'a Input,
    /// What the setting comes to, where that is known.
    pub value: Option<Value>,
    /// The input's name where it stands alone.
    pub title: String,
    /// The formula that computes the value, where there is one and so nothing for a slider to change.
    pub computed_by: Option<String>,
}

impl<'a> InputRow<'a> {
    pub(super) fn new(cx: &Cx<'_>, panel: &'a Panel, index: usize) -> Self {
        let (input, setting) = (&panel.model.inputs()[index], &panel.settings[index]);
        let constant = match setting {
            Setting::Value(value) => Some(value.clone()),
            _ => cx
                .session
                .linked_constant(setting)
                .map(|(.., value)| value.into()),
        };
        let computed_by = as_formula(cx.session, setting).filter(|_| constant.is_none());
        let calculated = || {
            cx.outcomes
                .readings
                .get(&panel.id)
                .and_then(|reading| reading.values.get(index)?.clone())
        };
        let value = constant
            .map(|value| input.accept(value.clone()).unwrap_or(value))
            .or_else(calculated);
        Self {
            panel,
            index,
            input,
            value,
            title: cx.say(&panel.model.input_title(input)),
            computed_by,
        }
    }

    pub(super) fn setting(&self) -> &'a Setting {
        &self.panel.settings[self.index]
    }

    pub(super) fn id(&self) -> Id {
        Id::unique(("input", self.panel.id, self.index))
    }

    pub(super) fn set(&self, cx: &mut Cx<'_>, value: Value, gesture: Option<Id>) {
        cx.edit_during(gesture, |session| {
            session.set_input(self.panel.id, self.index, value)
        });
    }

    pub(super) fn replace(&self, cx: &mut Cx<'_>, setting: Setting) {
        cx.edit(|session| {
            session.edit_panel(self.panel.id, |panel| panel.settings[self.index] = setting)
        });
    }

    /// Takes what was typed: a formula over the sheet in view, or else the value that `read` makes of it.
    pub(super) fn enter(&self, cx: &mut Cx<'_>, typed: &str, read: impl FnOnce(&str) -> Value) {
        let awaits_cell = typed.starts_with(['=', '＝'])
            && typed
                .trim_end()
                .ends_with(['=', '＝', '+', '-', '*', '/', '(', ',']);
        let pointed = sheet::pressed_cell(cx)
            .filter(|_| awaits_cell)
            .map(|cell| cell.to_string());
        let typed = &(typed.to_owned() + &pointed.unwrap_or_default());
        if ["=", "＝"].contains(&typed.trim()) {
            return;
        }
        let Some(text) = formula::from_typed(typed.trim()).map(|text| formula::closed(&text))
        else {
            return self.set(cx, read(typed.trim()), None);
        };
        let sheet = cx.view.place.sheet.and_then(|id| cx.session.sheet(id));
        self.replace(
            cx,
            Setting::Formula(
                sheet
                    .map_or(text.clone(), |sheet| formula::qualified(&text, &sheet.name))
                    .into(),
            ),
        );
    }

    pub(super) fn help(&self) -> Message {
        let help = self.input.help.clone();
        match self.input.as_number() {
            Some(number) => msg!(
                "input-help-range",
                help = help,
                least = number.unit.bare(number.least),
                most = number.unit.bare(number.most)
            )
            .with("name", &self.input.name),
            None => msg!("input-help", help = help, name = &self.input.name),
        }
    }

    pub(super) fn link_fill(&self, cx: &Cx<'_>) -> Option<egui::Color32> {
        matches!(self.setting(), Setting::Formula(_) | Setting::Roster(_))
            .then(|| cx.palette.page.lerp_to_gamma(cx.palette.linked, 0.1))
    }
}

/// The setting as a formula, if it is read from the sheets.
pub(super) fn as_formula(session: &Session, setting: &Setting) -> Option<String> {
    match setting {
        Setting::Formula(text) => Some(text.to_string()),
        Setting::Roster(_) => Some(
            session
                .source(setting)
                .map(|(sheet, area)| format!("={}", Reference::new(Some(&sheet.name), area)))
                .unwrap_or_default(),
        ),
        _ => None,
    }
}
