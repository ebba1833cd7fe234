//! Everything that a model says about itself.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use super::compute::{ComputeFn, Function};
use super::{
    Action, AnyCompute, Compute, DeclaredDistribution, DeclaredResult, DeclaredTable, DeclaredView,
    Input,
};
use crate::text::Message;

/// The contents of a [`Model`](super::Model).
///
/// Every title starts out as the name of the thing that it is for. A built-in model then takes its
/// titles from the language files, and any other may be given its author's own words.
#[derive(PartialEq)]
pub(crate) struct Declaration {
    pub name: &'static str,
    pub title: Message,
    pub about: Message,
    /// The main inputs come first, in the order in which a formula gives them.
    pub inputs: Vec<Input>,
    /// How many of the inputs are main ones.
    pub main_inputs: usize,
    /// There is at least one, and the first is the headline.
    pub results: Vec<DeclaredResult>,
    pub distributions: Vec<DeclaredDistribution>,
    pub tables: Vec<DeclaredTable>,
    /// The tabs of its panel.
    pub views: Vec<DeclaredView>,
    pub actions: &'static [Action],
    /// Keeps a two-sided model from being offered as a fight in `matchups`.
    pub stays_out_of_matchups: bool,
    pub is_built_in: bool,
    /// What keeps its author's text from declaring anything.
    pub mistake: Option<Message>,
    pub compute: AnyCompute,
}

impl Declaration {
    /// A declaration with nothing in it but its name and its work.
    pub(crate) fn new(name: &str, compute: impl Compute) -> Self {
        Self {
            name: lasting_name(name),
            title: name.into(),
            about: Message::default(),
            inputs: Vec::new(),
            main_inputs: 0,
            results: Vec::new(),
            distributions: Vec::new(),
            tables: Vec::new(),
            views: Vec::new(),
            actions: &[],
            stays_out_of_matchups: false,
            is_built_in: false,
            mistake: None,
            compute: AnyCompute::new(compute),
        }
    }

    /// As [`Self::new`], for a model whose work is a plain function.
    pub(crate) fn of_function(name: &str, compute: ComputeFn) -> Self {
        Self::new(name, Function(compute))
    }
}

/// A copy of the name that lives as long as the program, which is what the public `Model::name`
/// promises. Each distinct name is stored once.
fn lasting_name(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());

    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = names.get(name) {
        return known;
    }
    let stored = name.to_owned().leak();
    names.insert(stored);
    stored
}
