//! The models that a session can use: the built-in ones, and its own.

use std::sync::{Arc, LazyLock};

use super::roster::matchups;
use super::{BUILT_IN, reserved};
use crate::model::Model;
use crate::text::{self, Message, msg};

/// Every model of a session. A clone is cheap, and catalogs with equal models are equal.
#[derive(Clone, Debug)]
pub(crate) struct Catalog {
    /// The built-in ones and then the session's own, in the order in which menus list them.
    models: Arc<[Model]>,
}

/// One result or distribution of a model, which a formula calls as `MODEL.RESULT(…)`.
#[derive(Clone, Copy)]
pub(crate) struct ModelFunction<'a> {
    pub model: &'a Model,
    pub output: &'a str,
}

impl Catalog {
    pub(crate) fn models(&self) -> &[Model] {
        &self.models
    }

    /// Whether it holds any of the session's own.
    pub(crate) fn has_own(&self) -> bool {
        self.models.iter().any(|model| !model.is_built_in())
    }

    /// The model of this name, in any letter case.
    pub(crate) fn named(&self, name: &str) -> Result<&Model, Message> {
        find(&self.models, name)
    }

    /// Every function that the models offer to formulas.
    pub(crate) fn functions(&self) -> impl Iterator<Item = ModelFunction<'_>> {
        self.models.iter().flat_map(|model| {
            let outputs = model.figure_outputs().into_iter();
            outputs.map(move |output| ModelFunction { model, output })
        })
    }

    /// The function of this name, such as `DUEL.WIN`, in any letter case.
    pub(crate) fn function(&self, name: &str) -> Option<ModelFunction<'_>> {
        let (model_name, output_name) = name.split_once('.')?;
        let model = self
            .models
            .iter()
            .find(|model| is_spelling(model.name(), model_name))?;
        let mut outputs = model.figure_outputs().into_iter();
        let output = outputs.find(|output| is_spelling(output, output_name))?;
        Some(ModelFunction { model, output })
    }

    /// The catalog with a model of the session's own, in place of any earlier one of that name.
    pub(crate) fn with(&self, own: Model) -> Result<Self, Message> {
        reserved::check(&own)?;
        let mut models = self.models.to_vec();
        let is_namesake = |model: &&mut Model| text::same_name(model.name(), own.name());
        match models.iter_mut().find(is_namesake) {
            Some(earlier) => *earlier = own,
            None => models.push(own),
        }

        Ok(Self::of(models))
    }

    /// The catalog without the session's own model of this name.
    pub(crate) fn without(&self, name: &str) -> Self {
        let mut models = self.models.to_vec();
        models.retain(|model| model.is_built_in() || !text::same_name(model.name(), name));
        Self::of(models)
    }

    /// `matchups` holds the fights that it offers, so it is made again from the list.
    fn of(mut models: Vec<Model>) -> Self {
        let matchups = matchups::over(&models);
        let is_matchups = |model: &&mut Model| model.name() == matchups.name();
        if let Some(earlier) = models.iter_mut().find(is_matchups) {
            *earlier = matchups;
        }
        Self {
            models: models.into(),
        }
    }
}

/// The built-in models alone.
impl Default for Catalog {
    fn default() -> Self {
        static MODELS: LazyLock<Arc<[Model]>> = LazyLock::new(|| BUILT_IN.as_slice().into());
        Self {
            models: MODELS.clone(),
        }
    }
}

impl PartialEq for Catalog {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.models, &other.models) || self.models == other.models
    }
}

impl ModelFunction<'_> {
    /// Its name in a formula, in capitals.
    pub(crate) fn name(&self) -> String {
        format!("{}.{}", self.model.name(), self.output).to_uppercase()
    }
}

/// The one of these models that has this name, in any letter case.
pub(super) fn find<'a>(models: &'a [Model], name: &str) -> Result<&'a Model, Message> {
    let is_named = |model: &&Model| is_spelling(model.name(), name);
    models.iter().find(is_named).ok_or_else(|| {
        let remedy = text::remedy(name, models.iter().map(Model::name));
        msg!("model-unknown", name = name, remedy = remedy)
    })
}

/// Whether `typed` is the name in some letter case, as a formula matches it.
fn is_spelling(name: &str, typed: &str) -> bool {
    if name.is_ascii() {
        name.eq_ignore_ascii_case(typed)
    } else {
        name.to_uppercase() == typed.to_uppercase()
    }
}
