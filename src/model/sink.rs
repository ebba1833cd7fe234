//! Where a model puts its outputs, and how it learns which of them are wanted.

use std::sync::Arc;

use super::answer::{Named, marked_title};
use super::{
    Answer, ComputeError, DeclaredDistribution, DeclaredTable, Drill, InputError, Inputs,
    OnPreview, Previews, ViewPart,
};
use crate::chart::{Axis, Chart, Datum, Table, Threshold};
use crate::odds::Distribution;
use crate::progress::Progress;
use crate::text::Message;

/// Which outputs a caller needs. A model builds no others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    /// The one result, distribution or table of this name.
    One(String),
    /// The one result of this name, as one of so many that are to be quick together. It may come
    /// with a bound where more work would have made it exact.
    OneOfMany { name: String, count: usize },
    /// The one distribution of this name with all its values, even where a result has the name too.
    Distribution(String),
    /// Every result, distribution and table, and the sentence.
    Data,
    /// Every result, the sentence, the captions, and the view of this name.
    View(String),
}

impl Wanted {
    pub(crate) fn one(output: &str) -> Self {
        Self::One(output.to_owned())
    }

    pub(crate) fn view(view: &str) -> Self {
        Self::View(view.to_owned())
    }

    /// The name of the output, if only one is wanted.
    pub(crate) fn only_output(&self) -> Option<&str> {
        match self {
            Self::One(name) | Self::OneOfMany { name, .. } | Self::Distribution(name) => Some(name),
            Self::Data | Self::View(_) => None,
        }
    }
}

/// Receives a model's outputs. Each comes as a closure, which runs only if that output is wanted.
pub(crate) struct Sink<'a> {
    pub progress: &'a Progress,
    wanted: &'a Wanted,
    inputs: &'a Inputs,
    on_preview: Option<OnPreview<'a>>,
    given: Given,
    /// Set when the model gives an output that it does not declare.
    error: Option<InputError>,
}

/// What a model has given so far: an [`Answer`] without its inputs.
#[derive(Default)]
pub(super) struct Given {
    results: Named<Datum>,
    distributions: Named<Arc<Distribution>>,
    tables: Named<Table>,
    error_bound: f64,
    estimates: Vec<String>,
    rough_distributions: Vec<String>,
    runs: Option<u64>,
    warnings: Vec<Message>,
    sentence: Message,
    captions: Named<Message>,
    view: Vec<ViewPart>,
    drill: Option<Drill>,
}

impl Given {
    pub(super) fn into_answer(self, inputs: Inputs) -> Answer {
        Answer {
            inputs,
            results: self.results,
            distributions: self.distributions,
            tables: self.tables,
            error_bound: self.error_bound,
            estimates: self.estimates,
            rough_distributions: self.rough_distributions,
            runs: self.runs,
            warnings: self.warnings,
            sentence: self.sentence,
            captions: self.captions,
            view: self.view,
            drill: self.drill,
        }
    }

    /// The one result that was wanted, or a blank if the model did not give it.
    pub(super) fn into_only_result(mut self) -> Datum {
        self.results
            .pop()
            .map_or(Datum::Blank, |(_, result)| result)
    }
}

/// What is wanted.
impl<'a> Sink<'a> {
    pub(super) fn new(
        inputs: &'a Inputs,
        wanted: &'a Wanted,
        progress: &'a Progress,
        on_preview: Option<OnPreview<'a>>,
    ) -> Self {
        Self {
            progress,
            wanted,
            inputs,
            on_preview,
            given: Given::default(),
            error: None,
        }
    }

    pub(super) fn finish(mut self) -> Result<Given, ComputeError> {
        if let Some(error) = self.error {
            return Err(error.into());
        }
        // Whatever the model, a chance below the error bound is known only to be below it.
        let error_bound = self.given.error_bound;
        for (_, result) in &mut self.given.results {
            if let Datum::Chance(chance) = *result
                && chance.yes() < error_bound
            {
                *result = Datum::of_chance(chance, error_bound);
            }
        }
        Ok(self.given)
    }

    pub(crate) fn previews(&self) -> Previews<'a> {
        Previews {
            inputs: self.inputs,
            wanted: self.wanted,
            on_preview: self.on_preview,
        }
    }

    /// False only when one single output is wanted, and it is none of these.
    pub(crate) fn wants_any(&self, names: &[&str]) -> bool {
        let only_output = self.wanted.only_output();
        only_output.is_none_or(|wanted| names.contains(&wanted))
    }

    pub(crate) fn wants_only(&self, name: &str) -> bool {
        self.wanted.only_output() == Some(name)
    }

    /// Whether one single output is wanted, and it is one of these.
    pub(crate) fn wants_only_one_of(&self, names: &[&str]) -> bool {
        let only_output = self.wanted.only_output();
        only_output.is_some_and(|wanted| names.contains(&wanted))
    }

    /// Whether figures are to be taken from a distribution, which must then keep all its values.
    pub(crate) fn wants_whole_distribution(&self) -> bool {
        matches!(self.wanted, Wanted::Distribution(_))
    }

    /// How much of the work that an exact answer is usually worth it is worth here.
    pub(crate) fn share_of_effort(&self) -> f64 {
        /// So many results may each take the usual work, since most need far less.
        const FEW: f64 = 5.0;
        /// With less, even the usual fights would not be exact.
        const LEAST_SHARE: f64 = 0.01;

        match self.wanted {
            Wanted::OneOfMany { count, .. } => (FEW / *count as f64).clamp(LEAST_SHARE, 1.0),
            _ => 1.0,
        }
    }

    /// Whether the sentence and the captions are wanted.
    pub(crate) fn wants_words(&self) -> bool {
        self.wanted.only_output().is_none()
    }

    /// Whether a distribution is wanted, for one whose making can fail and so cannot be a closure.
    pub(crate) fn wants_distribution(&self, name: &str) -> bool {
        let declared = self.declared_distribution(name);
        self.wants_as_data(name) || declared.is_some_and(|declared| self.wants_view(&declared.view))
    }

    /// Whether a table is wanted, for one whose making can fail or is shared with another.
    pub(crate) fn wants_table(&self, name: &str) -> bool {
        let view = self
            .declared_table(name)
            .and_then(|declared| declared.view.as_ref());
        self.wants_as_data(name) || view.is_some_and(|view| self.wants_view(view))
    }

    fn wants_as_data(&self, name: &str) -> bool {
        *self.wanted == Wanted::Data || self.wants_only(name)
    }

    pub(crate) fn wants_view(&self, view: &str) -> bool {
        matches!(self.wanted, Wanted::View(wanted) if wanted == view)
    }

    fn declared_distribution(&self, name: &str) -> Option<&'a DeclaredDistribution> {
        let declared = self.inputs.model.distributions();
        declared
            .iter()
            .find(|distribution| distribution.name == name)
    }

    fn declared_table(&self, name: &str) -> Option<&'a DeclaredTable> {
        self.inputs
            .model
            .tables()
            .iter()
            .find(|table| table.name == name)
    }
}

/// What the model gives.
impl Sink<'_> {
    pub(crate) fn result<T: Into<Datum>>(&mut self, name: &str, result: impl FnOnce() -> T) {
        if !self.wants_any(&[name]) {
            return;
        }
        let results = self.inputs.model.results();
        if !results.iter().any(|declared| declared.name == name) {
            return self.refuse_undeclared(name);
        }
        self.given.results.push((name.to_owned(), result().into()));
    }

    /// Gives a distribution: as data, or as a chart where its view is wanted.
    pub(crate) fn distribution<T: Into<Arc<Distribution>>>(
        &mut self,
        name: &str,
        distribution: impl FnOnce() -> T,
    ) {
        self.give_distribution(name, None, distribution);
    }

    /// Gives a distribution of damage. Its chart marks the kill line, if there is HP that kills.
    pub(crate) fn damage<T: Into<Arc<Distribution>>>(
        &mut self,
        name: &str,
        lethal_hp: impl Into<Option<u64>>,
        distribution: impl FnOnce() -> T,
    ) {
        self.give_distribution(name, lethal_hp.into(), distribution);
    }

    fn give_distribution<T: Into<Arc<Distribution>>>(
        &mut self,
        name: &str,
        lethal_hp: Option<u64>,
        distribution: impl FnOnce() -> T,
    ) {
        let Some(declared) = self.declared_distribution(name) else {
            return self.refuse_undeclared(name);
        };
        if self.wants_as_data(name) {
            self.given
                .distributions
                .push((name.to_owned(), distribution().into()));
        } else if self.wants_view(&declared.view) {
            let distribution: Arc<Distribution> = distribution().into();
            let axis = Axis {
                is_whole: distribution.spacing().fract() == 0.0,
                ..Axis::whole(declared.axis.clone())
            };
            let marked = [&self.given.estimates[..], &self.given.rough_distributions].concat();
            let title = marked_title(&self.inputs.model, name, &marked);
            let kill_line = lethal_hp.map(Threshold::kill);
            let chart = Chart::of_distribution(title, axis, declared.tone, distribution, kill_line);
            self.given.view.push(chart.into());
        }
    }

    /// Gives a table: as data, or under its title where its view is wanted.
    pub(crate) fn table(&mut self, name: &str, table: impl FnOnce() -> Table) {
        let Some(declared) = self.declared_table(name) else {
            return self.refuse_undeclared(name);
        };
        if self.wants_as_data(name) {
            self.given.tables.push((name.to_owned(), table()));
        } else if self.wants_table(name) {
            self.given.view.push(ViewPart::Table {
                title: declared.title.clone(),
                table: table(),
            });
        }
    }

    /// Adds parts to a view.
    pub(crate) fn view<Parts: IntoIterator<Item = ViewPart>>(
        &mut self,
        view: &str,
        parts: impl FnOnce() -> Result<Parts, ComputeError>,
    ) -> Result<(), ComputeError> {
        if self.wants_view(view) {
            self.given.view.extend(parts()?);
        }
        Ok(())
    }

    pub(crate) fn sentence(&mut self, sentence: impl FnOnce() -> Message) {
        if self.wants_words() {
            self.given.sentence = sentence();
        }
    }

    /// Gives a few words to go under a result's card, if there are any to say.
    pub(crate) fn caption(&mut self, result: &str, caption: impl FnOnce() -> Option<Message>) {
        if self.wants_words()
            && let Some(caption) = caption()
        {
            self.given.captions.push((result.to_owned(), caption));
        }
    }

    /// Says that the results that are chances may be off by this much more.
    pub(crate) fn add_error_bound(&mut self, error_bound: f64) {
        self.given.error_bound += error_bound;
    }

    /// Says that these outputs are estimates, whose error has no known bound.
    pub(crate) fn mark_estimates(&mut self, outputs: &[&str]) {
        let names = outputs.iter().map(|&name| name.to_owned());
        self.given.estimates.extend(names);
    }

    /// As [`Self::mark_estimates`], but not for the result of the same name.
    pub(crate) fn mark_rough_distribution(&mut self, name: &str) {
        self.given.rough_distributions.push(name.to_owned());
    }

    /// Says that the answer comes from this many seeded runs.
    pub(crate) fn set_runs(&mut self, runs: u64) {
        self.given.runs = Some(runs);
    }

    pub(crate) fn drill(&mut self, drill: Drill) {
        self.given.drill = Some(drill);
    }

    pub(crate) fn warn(&mut self, warning: Message) {
        self.given.warnings.push(warning);
    }

    fn refuse_undeclared(&mut self, name: &str) {
        self.error = Some(self.inputs.misread(name));
    }
}
