//! The part of the Tune dialog that says which numbers may move, and how far.

use egui::{Grid, Id, Ui};

use crate::analysis::Variable;
use crate::evaluate::Values;
use crate::model::Number;
use crate::session::{Adjustable, Session};
use crate::text::{Message, number, parse};
use crate::ui::kit::{Field, widgets};
use crate::ui::panel::{Offer, chooser};
use crate::ui::state::Cx;

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>) {
    Grid::new("adjustable").show(ui, |ui| {
        for title in ["tune-what", "tune-least", "tune-most", "tune-step"] {
            ui.weak(cx.text(title));
        }
        ui.end_row();
        for (index, adjustable) in cx.session.adjustables.iter().enumerate() {
            row(ui, cx, index, adjustable);
            ui.end_row();
        }
    });

    let label = cx.text("tune-add");
    let mut chosen = String::new();
    let blank = Some(label.clone());
    chooser(ui, cx, &label, Offer::InputsAndLists, &mut chosen, blank);
    if !chosen.is_empty() {
        let values = &cx.outcomes.values;
        cx.try_edit(|session| add(session, values, &chosen));
    }
}

fn row(ui: &mut Ui, cx: &mut Cx<'_>, index: usize, adjustable: &Adjustable) {
    let title = match Variable::parse(cx.session, &adjustable.of).as_deref() {
        Ok([only]) => cx.say(&only.title(cx.session)),
        _ => adjustable.of.to_string(),
    };
    ui.label(title);
    let edited = Adjustable {
        of: adjustable.of.clone(),
        least: number_field(ui, index, &cx.text("tune-least"), adjustable.least),
        most: number_field(ui, index, &cx.text("tune-most"), adjustable.most),
        step: number_field(ui, index, &cx.text("tune-step"), adjustable.step),
    };

    let remove_button = widgets::quiet_button(cx.text("button-remove"), cx.palette.weak_text);
    if ui.add(remove_button).clicked() {
        cx.edit(|session| {
            session.adjustables.remove(index);
        });
    } else if edited != *adjustable {
        cx.edit(|session| session.adjustables[index] = edited);
    }
}

/// Gives the number that the user has entered, or else `value`.
fn number_field(ui: &mut Ui, row: usize, title: &str, value: f64) -> f64 {
    let id = Id::unique(("adjustable", row, title));
    let (_, typed) = Field::new(id, title, &number::exact(value), 70.0).show(ui);
    typed
        .and_then(|typed| parse::number(&typed))
        .unwrap_or(value)
}

/// Lets Tune move what the formula names, over its slider's range. For cells, that is the range
/// that suits the largest.
fn add(session: &mut Session, values: &Values, formula: &str) -> Result<(), Message> {
    let variables = Variable::parse(session, formula)?;
    // In a range, the formulas are passed over. With nothing else there, Tune could do nothing.
    let is_computed = |variable: &Variable| variable.is_computed(session, values);
    if let Some(first) = variables.first()
        && variables.iter().all(is_computed)
    {
        first.check_settable(session, values)?;
    }
    let number = match variables.first() {
        Some(first) => first.number(session, largest_cell(session, values, &variables)),
        None => Number::positive(1.0).slider(0.0, 1.0),
    };
    session.adjustables.push(Adjustable {
        of: formula.into(),
        least: number.slider.from,
        most: number.slider.to,
        step: number.step,
    });
    Ok(())
}

/// The largest number in those variables that are cells, and at least 0.
fn largest_cell(session: &Session, values: &Values, variables: &[Variable]) -> f64 {
    let mut largest: f64 = 0.0;
    for variable in variables {
        if let Variable::Cell(sheet, at) = *variable
            && let Some(sheet) = session.sheet(sheet)
            && let Some(number) = values.of(sheet).get(at).number()
        {
            largest = largest.max(number);
        }
    }
    largest
}
