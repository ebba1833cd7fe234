//! A tile as it is to be drawn, in the window or in a report.

use crate::analysis::targets::Verdict;
use crate::chart::{Chart, Datum, Table};
use crate::session::{Target, Tile};
use crate::text::Message;
use crate::text::number::Unit;

#[derive(Clone, Debug)]
pub(crate) struct TileOutcome {
    /// For a view of several parts, a title that says which this is.
    pub(super) title: Option<Message>,
    /// A line under the title.
    pub caption: Message,
    pub warnings: Vec<Message>,
    pub picture: Picture,
    /// For a panel's view, the title of each of its charts and tables.
    pub parts: Vec<Message>,
}

#[derive(Clone, Debug)]
pub(crate) enum Picture {
    Chart(Box<Chart>),
    Table(Table),
    Headline(Headline),
    Targets(Vec<TargetLine>),
    /// Why there is nothing to show.
    Refusal(Message),
}

#[derive(Clone, Debug)]
pub(crate) struct Headline {
    pub value: Datum,
    pub unit: Unit,
    /// Whether it meets its targets, if it has any.
    pub is_on_target: Option<bool>,
    /// What it was and how far it has moved, if it has.
    pub change: Option<Message>,
}

#[derive(Clone, Debug)]
pub(crate) struct TargetLine {
    pub target: Target,
    pub verdict: Verdict,
    /// How it stood earlier, if that was different.
    pub change: Option<Message>,
}

impl TileOutcome {
    /// A title that is more precise than the tile's, unless the designer has given one.
    pub(crate) fn title_of(&self, tile: &Tile) -> Option<&Message> {
        self.title.as_ref().filter(|_| tile.title.is_empty())
    }
}

impl From<Picture> for TileOutcome {
    fn from(picture: Picture) -> Self {
        Self {
            title: None,
            caption: Message::default(),
            warnings: Vec::new(),
            picture,
            parts: Vec::new(),
        }
    }
}

impl From<Chart> for TileOutcome {
    fn from(chart: Chart) -> Self {
        Picture::Chart(chart.into()).into()
    }
}
