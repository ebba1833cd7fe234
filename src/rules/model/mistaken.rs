//! The model of rules that have a mistake.

use super::answer::NEVER;
use crate::model::{
    Compute, ComputeError, Declaration, DeclaredResult, InputError, Inputs, Model, Sink,
};
use crate::text::number::Unit;

/// It declares what the rules did before the mistake, so that their panels keep their sliders while
/// a line is being typed. With no `earlier` model, it has only the result that all rules have.
pub(super) fn model(name: &str, mistake: InputError, earlier: Option<&Model>) -> Model {
    let bare = Declaration {
        results: vec![DeclaredResult::detail(NEVER, Unit::Percent)],
        mistake: Some(mistake.message.clone()),
        ..Declaration::new(name, Mistaken(mistake))
    };
    let Some(earlier) = earlier else {
        return Model::new(bare);
    };
    Model::new(Declaration {
        about: earlier.about(),
        inputs: earlier.inputs().to_vec(),
        main_inputs: earlier.main_inputs().len(),
        results: earlier.results().to_vec(),
        distributions: earlier.distributions().to_vec(),
        views: earlier.views().to_vec(),
        stays_out_of_matchups: !earlier.is_matchups_fight(),
        ..bare
    })
}

#[derive(PartialEq)]
struct Mistaken(InputError);

impl Compute for Mistaken {
    fn compute(&self, _: &Inputs, _: &mut Sink<'_>) -> Result<(), ComputeError> {
        let Self(mistake) = self;
        Err(mistake.clone().into())
    }
}
