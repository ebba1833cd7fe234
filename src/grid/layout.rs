//! How a sheet's cells are laid out: sizes, merges, and what is hidden or frozen.

use std::ops::RangeInclusive;

use super::Runs;
use crate::formula::{Address, Area, Relayout};

/// Sizes are in the window's points.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SheetLayout {
    pub default_width: u16,
    /// For the columns that differ from the default.
    pub widths: Runs<u16>,
    /// For the rows that are taller than usual.
    pub heights: Runs<u16>,
    pub hidden_rows: Runs<()>,
    pub hidden_columns: Runs<()>,
    /// How many rows stay in view at the top.
    pub frozen_rows: u32,
    /// How many columns stay in view at the left.
    pub frozen_columns: u32,
    /// Each shows its first cell across all of it.
    pub merges: Vec<Area>,
}

impl Default for SheetLayout {
    fn default() -> Self {
        Self {
            default_width: Self::DEFAULT_WIDTH,
            widths: Runs::default(),
            heights: Runs::default(),
            hidden_rows: Runs::default(),
            hidden_columns: Runs::default(),
            frozen_rows: 0,
            frozen_columns: 0,
            merges: Vec::new(),
        }
    }
}

impl SheetLayout {
    pub(crate) const DEFAULT_WIDTH: u16 = 96;
    pub(crate) const ROW_HEIGHT: u16 = 24;
    const LEAST_WIDTH: u16 = 24;
    const MOST_WIDTH: u16 = 1200;
    const MOST_HEIGHT: u16 = 600;

    /// As it would be if the column were not hidden.
    pub(crate) fn width_of(&self, column: u32) -> u16 {
        self.widths.get(column).unwrap_or(self.default_width)
    }

    pub(crate) fn set_default_width(&mut self, width: u16) {
        self.default_width = width.clamp(Self::LEAST_WIDTH, Self::MOST_WIDTH);
    }

    pub(crate) fn set_width(&mut self, column: u32, width: u16) {
        let width = width.clamp(Self::LEAST_WIDTH, Self::MOST_WIDTH);
        let differs = width != self.default_width;
        self.widths.set(column..=column, differs.then_some(width));
    }

    pub(crate) fn set_height(&mut self, rows: RangeInclusive<u32>, height: u16) {
        let is_taller = height > Self::ROW_HEIGHT;
        let height = height.min(Self::MOST_HEIGHT);
        self.heights.set(rows, is_taller.then_some(height));
    }

    pub(crate) fn merge_at(&self, at: Address) -> Option<Area> {
        self.merges.iter().copied().find(|merge| merge.contains(at))
    }

    /// Follows rows and columns that move.
    pub(crate) fn follow(&mut self, relayout: &Relayout) {
        let Relayout { rows, columns } = relayout;
        self.widths = self.widths.moved(|column| columns.index(column));
        self.heights = self.heights.moved(|row| rows.index(row));
        self.hidden_rows = self.hidden_rows.moved(|row| rows.index(row));
        self.hidden_columns = self.hidden_columns.moved(|column| columns.index(column));
        self.merges = relayout.areas(&self.merges);
        self.merges.retain(|merge| !merge.is_single());
    }
}
