use std::sync::Arc;

use super::{Answer, ComputeError, Inputs, ViewPart};
use crate::chart::{Axis, Chart, Datum, Tone};
use crate::odds::Distribution;
use crate::progress::Progress;
use crate::text::Message;

/// Which outputs a caller needs. A model builds no others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    /// A single result, distribution or table.
    One(&'static str),
    /// Every result, distribution and table, and the sentence.
    Data,
    /// Every result, the sentence and captions, and this view.
    View(&'static str),
}

/// Receives a model's outputs, and runs the code for those only that are wanted.
pub(crate) struct Sink<'a> {
    wanted: Wanted,
    pub progress: &'a Progress,
    inputs: &'a Inputs,
    answer: Answer,
}

impl<'a> Sink<'a> {
    pub(super) fn new(inputs: &'a Inputs, wanted: Wanted, progress: &'a Progress) -> Self {
        let answer = Answer {
            inputs: inputs.clone(),
            figures: Vec::new(),
            distributions: Vec::new(),
            tables: Vec::new(),
            error_bound: 0.0,
            approximate: Vec::new(),
            warnings: Vec::new(),
            sentence: Message::default(),
            captions: Vec::new(),
            blocks: Vec::new(),
            drill: None,
        };
        Self {
            wanted,
            progress,
            inputs,
            answer,
        }
    }

    pub(super) fn finish(self) -> Answer {
        self.answer
    }

    /// Whether any of these results, or anything that may rest on them, is wanted.
    pub(crate) fn wants_any(&self, names: &[&str]) -> bool {
        if let Wanted::One(wanted) = self.wanted {
            names.contains(&wanted)
        } else {
            true
        }
    }

    pub(crate) fn wants_only(&self, name: &'static str) -> bool {
        self.wanted == Wanted::One(name)
    }

    fn wants_data(&self, name: &str) -> bool {
        self.wanted == Wanted::Data || matches!(self.wanted, Wanted::One(wanted) if wanted == name)
    }

    pub(crate) fn wants_words(&self) -> bool {
        !matches!(self.wanted, Wanted::One(_))
    }

    pub(crate) fn figure<T: Into<Datum>>(
        &mut self,
        name: &'static str,
        figure: impl FnOnce() -> T,
    ) {
        if self.wants_any(&[name]) {
            self.answer.figures.push((name, figure().into()));
        }
    }

    /// Gives a distribution, which is also drawn in `view`.
    pub(crate) fn distribution<T: Into<Arc<Distribution>>>(
        &mut self,
        name: &'static str,
        (view, tone): (&'static str, Tone),
        distribution: impl FnOnce() -> T,
    ) {
        if self.wants_data(name) {
            self.answer
                .distributions
                .push((name, distribution().into()));
        } else if self.wanted == Wanted::View(view) {
            let (model, distribution): (_, Arc<Distribution>) =
                (self.inputs.model, distribution().into());
            let x = Axis {
                is_whole: distribution.spacing().fract() == 0.0,
                ..Axis::whole(Message::specific("axis", model.name, name))
            };
            let title = self.answer.title(name);
            self.answer
                .blocks
                .push(Chart::of_distribution(title, x, tone, distribution).into());
        }
    }

    /// Gives a table, which is also shown in `view`.
    pub(crate) fn table(
        &mut self,
        name: &'static str,
        view: &'static str,
        table: impl FnOnce() -> crate::chart::Table,
    ) {
        if self.wants_data(name) {
            self.answer.tables.push((name, table()));
        } else if self.wanted == Wanted::View(view) {
            self.answer.blocks.push(ViewPart::Table(
                Message::specific("table", self.inputs.model.name, name),
                table(),
            ));
        }
    }

    /// Adds to a view.
    pub(crate) fn view<B: IntoIterator<Item = ViewPart>>(
        &mut self,
        view: &'static str,
        blocks: impl FnOnce() -> Result<B, ComputeError>,
    ) -> Result<(), ComputeError> {
        if self.wanted == Wanted::View(view) {
            self.answer.blocks.extend(blocks()?);
        }
        Ok(())
    }

    pub(crate) fn sentence(&mut self, sentence: impl FnOnce() -> Message) {
        if self.wants_words() {
            self.answer.sentence = sentence();
        }
    }

    pub(crate) fn caption(
        &mut self,
        name: &'static str,
        caption: impl FnOnce() -> Option<Message>,
    ) {
        if self.wants_words() {
            self.answer
                .captions
                .extend(caption().map(|caption| (name, caption)));
        }
    }

    /// Says how far the named chances may be off, and which other outputs are estimates.
    pub(crate) fn approximate(&mut self, error_bound: f64, outputs: &[&'static str]) {
        self.answer.error_bound += error_bound;
        self.answer.approximate.extend(outputs);
    }

    /// Whether a distribution or a table is wanted, for one whose making can fail or is shared.
    pub(crate) fn wants_output(&self, name: &str, view: &'static str) -> bool {
        self.wants_data(name) || self.wanted == Wanted::View(view)
    }

    pub(crate) fn drill(&mut self, drill: super::Drill) {
        self.answer.drill = Some(drill);
    }

    pub(crate) fn warn(&mut self, warning: Message) {
        self.answer.warnings.push(warning);
    }
}
