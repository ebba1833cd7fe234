//! What a model says for one set of inputs.

use std::fmt;
use std::sync::Arc;

use super::{DeclaredResult, Inputs, Model, Sides};
use crate::chart::{Chart, Datum, Table};
use crate::odds::Distribution;
use crate::text::number::Unit;
use crate::text::{Message, msg};

/// What a model says for one set of inputs. See [`Model`] for an example.
#[derive(Clone, Debug)]
pub struct Answer {
    pub(crate) inputs: Inputs,
    pub(crate) results: Named<Datum>,
    pub(crate) distributions: Named<Arc<Distribution>>,
    pub(crate) tables: Named<Table>,
    pub(crate) error_bound: f64,
    /// The names of the results and distributions that are estimates with no bound.
    pub(crate) estimates: Vec<String>,
    /// The names of more such distributions, whose results of the same name are not marked.
    pub(crate) rough_distributions: Vec<String>,
    /// How many seeded runs it comes from, if it was not worked out exactly.
    pub(crate) runs: Option<u64>,
    pub(crate) warnings: Vec<Message>,
    /// The answer in words, naming its inputs.
    pub(crate) sentence: Message,
    /// A few words to go under a result's card.
    pub(crate) captions: Named<Message>,
    /// The contents of the view that was asked for.
    pub(crate) view: Vec<ViewPart>,
    pub(crate) drill: Option<Drill>,
}

/// Outputs with their names, in the order in which the model gave them.
pub(super) type Named<T> = Vec<(String, T)>;

fn find<'a, T>(outputs: &'a Named<T>, name: &str) -> Option<&'a T> {
    let (_, output) = outputs.iter().find(|(known, _)| known == name)?;
    Some(output)
}

impl Answer {
    /// The result of this name; `None` where it is "never", is undefined, or is not one of the
    /// model's.
    pub fn result(&self, name: &str) -> Option<f64> {
        self.datum(name)?.number()
    }

    /// The distribution of this name.
    pub fn distribution(&self, name: &str) -> Option<&Distribution> {
        find(&self.distributions, name).map(Arc::as_ref)
    }

    /// How far a result that is a chance may be from the truth; 0 where those are all exact.
    pub fn error_bound(&self) -> f64 {
        self.error_bound
    }

    /// The result of this name in full: a chance with its complement, "never", or why it is
    /// undefined.
    pub(crate) fn datum(&self, name: &str) -> Option<&Datum> {
        find(&self.results, name)
    }

    /// The results that were computed, in the order in which the model declares them.
    pub(crate) fn declared_results(&self) -> impl Iterator<Item = (&DeclaredResult, &Datum)> {
        let declared = self.inputs.model.results().iter();
        declared.filter_map(|result| Some((result, self.datum(&result.name)?)))
    }

    /// An output's title, marked where it is an estimate.
    pub(crate) fn title(&self, name: &str) -> Message {
        marked_title(&self.inputs.model, name, &self.estimates)
    }

    /// Whether any of it comes from seeded runs.
    pub(crate) fn is_estimated(&self) -> bool {
        self.runs.is_some()
            || self
                .results
                .iter()
                .any(|(_, result)| result.margin().is_some())
    }

    /// The error bound in words, if it is worth a word. That of rules is at most 1e-9.
    pub(crate) fn stated_bound(&self) -> Option<Message> {
        let is_worth_stating = self.error_bound > 0.0 && self.inputs.model.is_built_in();
        let points = Unit::Plain.bare(self.error_bound * 100.0);
        is_worth_stating.then(|| msg!("status-bound", points = points))
    }

    /// The names of the results and distributions that the error bound does not cover.
    pub(crate) fn approximate_outputs(&self) -> Vec<&String> {
        let sampled = self
            .results
            .iter()
            .filter(|(_, result)| result.margin().is_some());
        let marked = self.estimates.iter().chain(&self.rough_distributions);
        let mut names = Vec::new();
        for name in marked.chain(sampled.map(|(name, _)| name)) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    /// The view's charts and then its tables, as a panel shows them and as tiles count them.
    pub(crate) fn drawn_parts(&self) -> impl Iterator<Item = &ViewPart> {
        let charts = self
            .view
            .iter()
            .filter(|part| matches!(part, ViewPart::Chart(_)));
        let tables = self
            .view
            .iter()
            .filter(|part| matches!(part, ViewPart::Table { .. }));
        charts.chain(tables)
    }

    pub(crate) fn table(&self, name: &str) -> Option<&Table> {
        find(&self.tables, name)
    }

    pub(crate) fn caption(&self, name: &str) -> Option<&Message> {
        find(&self.captions, name)
    }
}

/// An output's title, marked if it is one of the `estimates`.
pub(super) fn marked_title(model: &Model, name: &str, estimates: &[String]) -> Message {
    let title = model.output_title(name);
    if estimates.iter().any(|estimate| estimate == name) {
        msg!("approximate", text = title)
    } else {
        title
    }
}

/// A part of a view.
#[derive(Clone, Debug)]
pub(crate) enum ViewPart {
    Chart(Box<Chart>),
    Table {
        title: Message,
        table: Table,
    },
    /// A step of an explanation: what is done, and its formula with the present numbers in it.
    Step {
        words: Message,
        formula: Message,
    },
}

impl ViewPart {
    pub(crate) fn step(words: Message, formula: Message) -> Self {
        Self::Step { words, formula }
    }
}

impl From<Chart> for ViewPart {
    fn from(chart: Chart) -> Self {
        Self::Chart(chart.into())
    }
}

/// Finds the fight behind a square of the view's heat map, so that a click can open it as a panel.
#[derive(Clone)]
pub(crate) struct Drill(Arc<dyn Fn(usize, usize) -> DrilledFight + Send + Sync>);

pub(crate) struct DrilledFight {
    /// The names of the two units.
    pub units: Sides<String>,
    pub inputs: Inputs,
}

impl Drill {
    /// `fight_at` is given the square's column and then its row.
    pub(crate) fn new(
        fight_at: impl Fn(usize, usize) -> DrilledFight + Send + Sync + 'static,
    ) -> Self {
        Self(Arc::new(fight_at))
    }

    pub(crate) fn fight_at(&self, column: usize, row: usize) -> DrilledFight {
        let Self(fight_at) = self;
        fight_at(column, row)
    }
}

impl fmt::Debug for Drill {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Drill")
    }
}
