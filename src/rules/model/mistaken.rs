//! The model of rules that have a mistake.

use super::answer::NEVER;
use crate::model::{Compute, ComputeError, Declaration, DeclaredResult, Inputs, Model, Sink};
use crate::text::Message;
use crate::text::number::Unit;

/// It has no inputs, and only the result that all rules have.
pub(super) fn model(name: &str, mistake: Message) -> Model {
    Model::new(Declaration {
        results: vec![DeclaredResult::detail(NEVER, Unit::Percent)],
        mistake: Some(mistake.clone()),
        ..Declaration::new(name, Mistaken(mistake))
    })
}

#[derive(PartialEq)]
struct Mistaken(Message);

impl Compute for Mistaken {
    fn compute(&self, _: &Inputs, _: &mut Sink<'_>) -> Result<(), ComputeError> {
        let Self(mistake) = self;
        Err(mistake.clone().into())
    }
}
