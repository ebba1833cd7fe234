use std::sync::Arc;

use super::{Inputs, Output};
use crate::chart::{Chart, Datum, Table};
use crate::odds::Distribution;
use crate::text::Message;

/// What a model says for one set of inputs. See [`Model`](super::Model) for an example.
#[derive(Clone, Debug)]
pub struct Answer {
    pub(crate) inputs: Inputs,
    pub(crate) figures: Vec<(&'static str, Datum)>,
    pub(crate) distributions: Vec<(&'static str, Arc<Distribution>)>,
    pub(crate) tables: Vec<(&'static str, Table)>,
    pub(crate) error_bound: f64,
    /// The results and distributions that are estimates with no bound.
    pub(crate) approximate: Vec<&'static str>,
    pub(crate) warnings: Vec<Message>,
    /// The answer in words, naming its inputs.
    pub(crate) sentence: Message,
    /// A few words under a result's card.
    pub(crate) captions: Vec<(&'static str, Message)>,
    /// The contents of the view that was asked for.
    pub(crate) blocks: Vec<ViewPart>,
    pub(crate) drill: Option<Drill>,
}

/// Gives the names of the two units and the inputs of the fight behind a column and row of the view's heat map.
#[derive(Clone)]
pub(crate) struct Drill(pub Arc<FightAt>);

type FightAt = dyn Fn([usize; 2]) -> ([String; 2], Inputs) + Send + Sync;

impl std::fmt::Debug for Drill {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Drill")
    }
}

/// A part of a view.
#[derive(Clone, Debug)]
pub(crate) enum ViewPart {
    Chart(Box<Chart>),
    Table(Message, Table),
    /// A step of an explanation: what is done, and the formula with the present numbers in it.
    Step(Message, Message),
}

impl From<Chart> for ViewPart {
    fn from(chart: Chart) -> Self {
        Self::Chart(chart.into())
    }
}

impl Answer {
    /// The result of this name; `None` where it is "never", is undefined, or is not one of the model's.
    pub fn result(&self, name: &str) -> Option<f64> {
        self.figure(name)?.number()
    }

    /// The distribution of this name.
    pub fn distribution(&self, name: &str) -> Option<&Distribution> {
        self.distributions
            .iter()
            .find(|(known, _)| *known == name)
            .map(|(_, distribution)| &**distribution)
    }

    /// How far any named chance may be from the truth; 0 where nothing was approximated.
    pub fn error_bound(&self) -> f64 {
        self.error_bound
    }

    pub(crate) fn figure(&self, name: &str) -> Option<&Datum> {
        self.figures
            .iter()
            .find(|(known, _)| *known == name)
            .map(|(_, figure)| figure)
    }

    /// The results that were computed, in the order declared.
    pub(crate) fn results(&self) -> impl Iterator<Item = (&'static Output, &Datum)> {
        self.inputs
            .model
            .results
            .iter()
            .filter_map(|output| Some((output, self.figure(output.name)?)))
    }

    /// An output's name, marked where it is an estimate.
    pub(crate) fn title(&self, name: &str) -> Message {
        let title = self.inputs.model.output_title(name);
        if self.approximate.contains(&name) {
            crate::text::msg!("approximate", text = title)
        } else {
            title
        }
    }

    pub(crate) fn table(&self, name: &str) -> Option<&Table> {
        self.tables
            .iter()
            .find(|(known, _)| *known == name)
            .map(|(_, table)| table)
    }

    pub(crate) fn caption(&self, name: &str) -> Option<&Message> {
        self.captions
            .iter()
            .find(|(known, _)| *known == name)
            .map(|(_, caption)| caption)
    }
}
