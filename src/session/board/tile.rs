//! A tile of a board, and what it shows.
//!
//! Tiles refer to cells and figures by formula, so renaming, sorting and inserting keep them right.

use std::sync::Arc;

use crate::session::{ChartKind, Id};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tile {
    pub id: Id,
    /// The designer's own title. While it is empty, the subject gives one.
    pub title: String,
    /// Its share of its row's width.
    pub width: f64,
    pub subject: Subject,
}

/// What a tile shows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Subject {
    /// One chart or table of a panel's view.
    View {
        panel: Id,
        view: String,
        /// Counts from 0 through the view's charts, and then its tables.
        part: usize,
    },
    /// One number: a panel's figure, a cell or any formula.
    Headline {
        of: Arc<str>,
    },
    /// A number as one variable changes, or as two do.
    Sweep {
        of: Arc<str>,
        over: Vec<Arc<str>>,
    },
    /// Cells, as the sheet shows them.
    Range {
        of: Arc<str>,
    },
    Columns(ColumnsChart),
    Targets,
}

/// A chart of ranges that are each one column of the same sheet.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ColumnsChart {
    pub kind: ChartKind,
    /// `None` counts the rows.
    pub x: Option<Arc<str>>,
    pub ys: Vec<Arc<str>>,
    pub log_x: bool,
    pub log_y: bool,
}

impl Tile {
    pub(crate) fn new(subject: Subject) -> Self {
        Self {
            id: Id::new(),
            title: String::new(),
            width: 1.0,
            subject,
        }
    }
}

impl Subject {
    /// Whether it needs much less room than a chart.
    pub(crate) fn is_small(&self) -> bool {
        matches!(self, Self::Headline { .. })
    }

    /// The formulas whose values it shows.
    pub(crate) fn shown_formulas(&self) -> Vec<&str> {
        match self {
            Self::View { .. } | Self::Targets => Vec::new(),
            Self::Headline { of } | Self::Range { of } | Self::Sweep { of, .. } => vec![of],
            Self::Columns(chart) => chart.ys.iter().chain(&chart.x).map(AsRef::as_ref).collect(),
        }
    }

    pub(super) fn formulas_mut(&mut self) -> Vec<&mut Arc<str>> {
        match self {
            Self::View { .. } | Self::Targets => Vec::new(),
            Self::Headline { of } | Self::Range { of } => vec![of],
            Self::Sweep { of, over } => over.iter_mut().chain([of]).collect(),
            Self::Columns(chart) => chart.ys.iter_mut().chain(&mut chart.x).collect(),
        }
    }
}
