//! What is said beside the answer of rules.

use crate::chart::Datum;
use crate::model::{DeclaredResult, Input, Inputs, Model, Value, ViewPart};
use crate::rules::findings::{Findings, Method};
use crate::rules::program::{Instruction, Program, Slot};
use crate::rules::run::{Draw, Setup};
use crate::text::number::{self, Unit};
use crate::text::{Message, msg};

/// Under this, a number is likelier a true multiple than a percentage without its sign.
const LEAST_SUSPECT: f64 = 2.0;

/// The headline, and how it was found.
pub(super) fn sentence(headline: &DeclaredResult, findings: &Findings) -> Message {
    let Some(first) = findings.results.first() else {
        return Message::default();
    };
    let title = headline.title.clone();
    let value = match &first.datum {
        Datum::Undefined(why) => return msg!("labelled", label = title, text = why.clone()),
        Datum::Chance(chance) if chance.yes().min(chance.no()) >= 0.001 => {
            format!("{:.2}%", chance.yes() * 100.0).into()
        }
        other => other.precise(headline.unit),
    };
    let stated = if headline.unit == Unit::Percent {
        msg!("labelled", label = title, text = value)
    } else {
        msg!("rules-on-average", label = title, value = value)
    };
    match findings.method {
        Method::Estimated { runs, .. } => msg!("rules-estimated", stated = stated, runs = runs),
        Method::Exact if first.is_approximate => msg!("rules-approximate", stated = stated),
        Method::Exact => msg!("rules-exact", stated = stated),
    }
}

/// The formula by which a cell gets the headline.
pub(super) fn how_to_call(model: &Model) -> ViewPart {
    let function = format!("{}.{}", model.name(), model.headline().name).to_uppercase();
    let inputs: Vec<&str> = model
        .main_inputs()
        .iter()
        .map(|input| input.name.as_str())
        .collect();
    let call = format!("={function}({})", inputs.join(", "));
    ViewPart::step(msg!("rules-how-to-call"), call.into())
}

/// The warning of runs that do not end, if there are any.
pub(super) fn unended(findings: &Findings) -> Option<Message> {
    match (&findings.never, findings.method) {
        (Datum::Chance(chance), _) if chance.yes() > 0.0 => {
            Some(msg!("rules-never-ends", chance = chance.word()))
        }
        (
            Datum::Estimate(share),
            Method::Estimated {
                runs,
                steps_in_a_run,
            },
        ) if share.value > 0.0 => Some(msg!(
            "rules-unfinished",
            count = (share.value * runs as f64).round() as u64,
            runs = runs,
            steps = steps_in_a_run
        )),
        _ => None,
    }
}

/// Why there is no exact answer, given the variables that take the most values.
pub(super) fn too_many_states(widest: Vec<String>) -> Message {
    if widest.is_empty() {
        return msg!("rules-too-much-work");
    }
    let names = Message::list(widest.into_iter().map(Message::from));
    msg!("rules-too-many-states", names = names)
}

/// Warnings of inputs and variables that may have been meant otherwise.
pub(super) fn doubts(setup: &Setup<'_>, inputs: &Inputs) -> Vec<Message> {
    let mut doubts = setup.doubts.clone();
    let given = inputs.model.inputs().iter().zip(inputs.values());
    for (slot, (input, value)) in setup.program.inputs.iter().zip(given) {
        let in_list = suspect_entry(input, value);
        let alone = suspect_number(input, value, setup.program, *slot);
        for suspect in in_list.into_iter().chain(alone) {
            doubts.push(percent_sign_doubt(input, suspect));
        }
    }
    let unread = setup.program.unread_variables.iter();
    doubts.extend(unread.map(|name| msg!("rules-never-read", name = name)));
    doubts
}

/// The largest of a list of percentages, if it seems to lack its percent sign.
fn suspect_entry(input: &Input, value: &Value) -> Option<f64> {
    let largest = largest_percentage(input, value)?;
    let usual = largest_percentage(input, &input.default())?;
    (largest >= LEAST_SUSPECT.max(4.0 * usual)).then_some(largest)
}

/// The number of the input in this slot, if it seems to lack its percent sign.
fn suspect_number(input: &Input, value: &Value, program: &Program, slot: Slot) -> Option<f64> {
    let number = input.as_number()?;
    let value = value.number()?;
    let slider_end = number.slider.to;
    let fits_as_percentage = value > 4.0 * slider_end && value / 100.0 <= slider_end;
    let is_far_past_slider =
        fits_as_percentage || (value >= LEAST_SUSPECT && value >= 2.0 * slider_end);
    let is_no_chance = value >= LEAST_SUSPECT && is_used_as_chance(program, slot);
    let is_suspect = (number.unit == Unit::Percent && is_far_past_slider) || is_no_chance;
    is_suspect.then_some(value)
}

fn largest_percentage(input: &Input, value: &Value) -> Option<f64> {
    input.percentages(value)?.numbers().reduce(f64::max)
}

fn percent_sign_doubt(input: &Input, value: f64) -> Message {
    msg!(
        "rules-percent-sign-doubt",
        name = &input.name,
        percent = Unit::Percent.typed(value),
        meant = number::exact(value)
    )
}

fn is_used_as_chance(program: &Program, input: Slot) -> bool {
    program.code.iter().any(|instruction| match instruction {
        Instruction::Draw {
            draw: Draw::Chance | Draw::Binomial,
            arguments,
            ..
        } => arguments.last() == Some(&input),
        _ => false,
    })
}
