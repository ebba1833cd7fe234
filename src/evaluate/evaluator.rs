use std::collections::HashMap;
use std::sync::Arc;

use crate::models::{Answer, Input, Inputs, Refusal, Stop, Value, Wanted};
use crate::odds::{Cancelled, Watch};
use crate::session::{Id, Panel, Setting};
use crate::text::{Message, msg};

/// An answer, or why the inputs have none.
pub(crate) type Outcome = Result<Arc<Answer>, Refusal>;

/// Evaluates snapshots of a session, and repeats no work that an edit left untouched.
#[derive(Default)]
pub(crate) struct Evaluator {
    /// Each panel's last single figure, and the last full answer of any.
    figures: HashMap<Id, (Inputs, Wanted, Outcome)>,
    detail: Option<(Inputs, Wanted, Outcome)>,
}

/// What a panel's settings come to.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    /// The value of each input that has one, even while another is refused.
    pub values: Vec<Option<Value>>,
    pub inputs: Result<Inputs, Refusal>,
}

impl Evaluator {
    fn value(&self, input: &Input, setting: &Setting) -> Result<Value, Message> {
        match setting {
            Setting::Value(value) => Ok(value.clone()),
            Setting::Picked(names) => input.picker.ok_or_else(|| msg!("pick-none"))?.total(names).map(Value::Number),
        }
    }

    pub(crate) fn read(&self, panel: &Panel) -> Reading {
        let (mut inputs, mut refusal, mut values) = (Inputs::defaults(panel.model), None, Vec::new());
        for (index, (input, setting)) in panel.model.inputs.iter().zip(&panel.settings).enumerate() {
            let value = self.value(input, setting).map_err(|cause| inputs.refuse(input.name, cause));
            let accepted = value.clone().and_then(|value| inputs.set(index, value));
            values.push(if accepted.is_ok() { Some(inputs.values()[index].clone()) } else { value.ok() });
            refusal = refusal.or(accepted.err());
        }
        Reading { values, inputs: refusal.map_or(Ok(inputs), Err) }
    }

    pub(crate) fn answer(&mut self, panel: &Panel, wanted: Wanted, watch: &Watch) -> Result<Outcome, Cancelled> {
        let inputs = match self.read(panel).inputs {
            Ok(inputs) => inputs,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let covers = |(known, was_wanted, outcome): &&(Inputs, Wanted, Outcome)| {
            let has_figure = |name| outcome.as_ref().is_ok_and(|answer| answer.figure(name).is_some());
            *known == inputs && (*was_wanted == wanted || matches!(wanted, Wanted::One(name) if has_figure(name)))
        };
        if let Some((.., outcome)) = self.figures.get(&panel.id).into_iter().chain(&self.detail).find(covers) {
            return Ok(outcome.clone());
        }
        let outcome = Stop::split(inputs.answer(wanted, watch))?.map(Arc::new);
        match wanted {
            Wanted::One(_) => _ = self.figures.insert(panel.id, (inputs, wanted, outcome.clone())),
            _ => self.detail = Some((inputs, wanted, outcome.clone())),
        }
        Ok(outcome)
    }
}
