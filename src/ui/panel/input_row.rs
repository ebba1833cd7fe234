//! One input of a panel: what it is set to, and the ways to change that.

use egui::{Color32, Id};

use crate::analysis::Variable;
use crate::formula;
use crate::model::{Input, Value};
use crate::session::{Panel, Session, Setting};
use crate::text::{Message, msg};
use crate::ui::sheet;
use crate::ui::state::{Cx, UnfinishedFormula};

/// The widths of a row's parts, which line up from one row to the next.
pub(super) const SYMBOL_WIDTH: f32 = 25.0;
pub(super) const LABEL_WIDTH: f32 = 78.0;
pub(super) const PICKER_WIDTH: f32 = 16.0;
pub(super) const GAP: f32 = 4.0;

/// A Chinese input method types the second.
const EQUALS_SIGNS: [char; 2] = ['=', '＝'];

/// One input of a panel, as it stands in this frame.
pub(super) struct InputRow<'a> {
    pub panel: &'a Panel,
    pub index: usize,
    pub input: &'a Input,
    /// What the setting comes to, where that is known.
    pub value: Option<Value>,
    /// The input's name where it stands alone.
    pub title: String,
    /// The formula that computes the value, if one does. A slider then has nothing to change.
    pub computed_by: Option<String>,
}

impl<'a> InputRow<'a> {
    pub(super) fn new(cx: &Cx<'_>, panel: &'a Panel, index: usize) -> Self {
        let input = &panel.model.inputs()[index];
        let setting = &panel.settings[index];

        // A constant is read from the session, so that a slider never waits for the worker.
        let is_computed =
            Variable::Input(panel.id, index).is_computed(cx.session, &cx.outcomes.values);
        let constant = constant_of(cx.session, setting).filter(|_| !is_computed);
        let (value, computed_by) = match constant {
            Some(constant) => (
                Some(input.accept(constant.clone()).unwrap_or(constant)),
                None,
            ),
            None => (
                computed_value(cx, panel, index),
                as_formula(cx.session, setting),
            ),
        };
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

    /// The id of its box.
    pub(super) fn id(&self) -> Id {
        Id::unique(("input", self.panel.id, self.index))
    }

    /// The value as a user would type it.
    pub(super) fn typed_value(&self) -> String {
        self.value.as_ref().map(Value::typed).unwrap_or_default()
    }

    /// Changes the value, in the linked cell if there is one. A `gesture` makes one undo step.
    pub(super) fn set(&self, cx: &mut Cx<'_>, value: Value, gesture: Option<Id>) {
        cx.edit_during(gesture, |session| {
            session.set_input(self.panel.id, self.index, value);
        });
    }

    /// Changes where the value comes from, and leaves any linked cell alone.
    pub(super) fn replace(&self, cx: &mut Cx<'_>, setting: Setting) {
        cx.edit(|session| {
            session.edit_panel(self.panel.id, |panel| panel.settings[self.index] = setting);
        });
    }

    /// Makes this the input along which the panel's curve runs.
    pub(super) fn touch(&self, cx: &mut Cx<'_>) {
        cx.view.of(self.panel).varied = Some(self.index);
        cx.view.of(self.panel).is_varied_by_user = true;
    }

    /// Takes what was typed: a formula over the sheet in view, or else what `read` makes of it.
    pub(super) fn enter(&self, cx: &mut Cx<'_>, typed: &str, read: impl FnOnce(&str) -> Value) {
        // Pressing a cell hands in the box, and an unfinished formula then waits for the cells.
        if sheet::is_pressed(cx) && awaits_cells(typed) {
            cx.view.unfinished = Some(UnfinishedFormula {
                input: self.id(),
                typed: typed.to_owned(),
            });
            return;
        }
        let typed = typed.trim();
        let is_bare_equals_sign = typed.strip_prefix(EQUALS_SIGNS) == Some("");
        if is_bare_equals_sign {
            return;
        }

        let Some(text) = formula::from_typed(typed) else {
            // A cell that is spilled into looks empty, and a value there would block its formula.
            match self.computed_by {
                Some(_) => self.replace(cx, Setting::Value(read(typed))),
                None => self.set(cx, read(typed), None),
            }
            return;
        };
        let mut text = formula::closed(&text);
        if let Some(sheet) = cx.sheet_in_view() {
            text = formula::qualified(&text, &sheet.name);
        }
        self.replace(cx, Setting::Formula(text.into()));
    }

    /// Ends its unfinished formula with the cells that were clicked or dragged over.
    pub(super) fn take_pointed_cells(&self, cx: &mut Cx<'_>) {
        if sheet::is_pressed(cx) {
            return;
        }
        let waiting = &mut cx.view.unfinished;
        if let Some(formula) = waiting.take_if(|formula| formula.input == self.id())
            && let Some(cells) = cx.selected_cells()
        {
            self.enter(cx, &format!("{}{cells}", formula.typed), |_| Value::Unset);
        }
    }

    pub(super) fn help(&self) -> Message {
        let message = match self.input.as_number() {
            Some(number) => msg!(
                "input-help-range",
                least = number.unit.bare(number.least),
                most = number.unit.bare(number.most)
            ),
            None => msg!("input-help"),
        };
        message
            .with("help", self.input.help.clone())
            .with("name", &self.input.name)
    }

    /// The tint of a box whose value is read from the sheets.
    pub(super) fn link_fill(&self, cx: &Cx<'_>) -> Option<Color32> {
        let is_linked = matches!(self.setting(), Setting::Formula(_) | Setting::Roster(_));
        is_linked.then(|| cx.palette.page.lerp_to_gamma(cx.palette.linked, 0.1))
    }
}

/// The setting's own value, or that of the plain cell to which it is linked.
fn constant_of(session: &Session, setting: &Setting) -> Option<Value> {
    if let Setting::Value(value) = setting {
        return Some(value.clone());
    }
    let cell = session.linked_cell(setting)?;
    Some(cell.value.into())
}

/// What the worker last made of the input.
fn computed_value(cx: &Cx<'_>, panel: &Panel, index: usize) -> Option<Value> {
    let reading = cx.outcomes.readings.get(&panel.id)?;
    reading.values.get(index)?.clone()
}

fn awaits_cells(typed: &str) -> bool {
    let end = typed.trim_end();
    let is_unfinished =
        end.ends_with(EQUALS_SIGNS) || end.ends_with(['+', '-', '*', '/', '(', ',']);
    typed.starts_with(EQUALS_SIGNS) && is_unfinished
}

/// For a box that takes only a formula, in which the user may leave the sign out.
pub(super) fn with_equals_sign(typed: &str) -> String {
    format!("={}", typed.trim().trim_start_matches(EQUALS_SIGNS))
}

/// The setting as a formula, if it is read from the sheets. It is empty for a unit that is gone.
pub(super) fn as_formula(session: &Session, setting: &Setting) -> Option<String> {
    match setting {
        Setting::Formula(text) => Some(text.to_string()),
        Setting::Roster(_) => Some(match session.linked_area(setting) {
            Some((sheet, area)) => sheet.formula_for(area),
            None => String::new(),
        }),
        _ => None,
    }
}
