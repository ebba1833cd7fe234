//! What a model declares that it gives: results, distributions, tables, and the views that show
//! them.

use crate::chart::Tone;
use crate::text::Message;
use crate::text::number::Unit;

/// A single number that a model gives, such as the chance to win.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DeclaredResult {
    pub name: String,
    pub title: Message,
    pub unit: Unit,
    pub role: Role,
}

/// How prominent a result is in its panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// It has a card of its own, above the charts.
    Card,
    Detail,
}

impl DeclaredResult {
    pub(crate) fn card(name: &str, unit: Unit) -> Self {
        Self {
            name: name.to_owned(),
            title: name.into(),
            unit,
            role: Role::Card,
        }
    }

    pub(crate) fn detail(name: &str, unit: Unit) -> Self {
        Self {
            role: Role::Detail,
            ..Self::card(name, unit)
        }
    }
}

/// A distribution that a model gives, such as that of the HP lost.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DeclaredDistribution {
    pub name: String,
    pub title: Message,
    /// What its values count, as the title of its chart's axis.
    pub axis: Message,
    /// The view in which it is drawn.
    pub view: String,
    pub tone: Tone,
}

impl DeclaredDistribution {
    /// One that is drawn in the view of its own name.
    pub(crate) fn new(name: &str, tone: Tone) -> Self {
        Self {
            name: name.to_owned(),
            title: name.into(),
            axis: name.into(),
            view: name.to_owned(),
            tone,
        }
    }

    pub(crate) fn in_view(self, view: &str) -> Self {
        Self {
            view: view.to_owned(),
            ..self
        }
    }
}

/// A table that a model gives, such as a ranking.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DeclaredTable {
    pub name: String,
    pub title: Message,
    /// The view in which it is shown, if any.
    pub view: Option<String>,
}

impl DeclaredTable {
    /// One that is shown in the view of its own name.
    pub(crate) fn new(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            title: name.into(),
            view: Some(name.to_owned()),
        }
    }

    pub(crate) fn in_view(self, view: &str) -> Self {
        Self {
            view: Some(view.to_owned()),
            ..self
        }
    }

    /// For a table that only formulas and JSON read.
    pub(crate) fn in_no_view(self) -> Self {
        Self { view: None, ..self }
    }
}

/// A tab of a model's panel, and a part of its report.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DeclaredView {
    pub name: String,
    pub title: Message,
    pub is_in_window: bool,
    pub is_in_reports: bool,
}

impl DeclaredView {
    pub(crate) fn new(name: &str, title: Message) -> Self {
        Self {
            name: name.to_owned(),
            title,
            is_in_window: true,
            is_in_reports: true,
        }
    }

    /// A view for each of these names. A report leaves out `how`, which explains the model.
    pub(crate) fn list(names: &[&str]) -> Vec<Self> {
        let view = |&name: &&str| Self {
            is_in_reports: name != "how",
            ..Self::new(name, name.into())
        };
        names.iter().map(view).collect()
    }
}
