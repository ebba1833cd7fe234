//! Commands for the sheet in view.

use crate::formula::Direction;
use crate::grid::Style;
use crate::session::{ChartKind, SortOrder};
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ui) enum SheetCommand {
    Cut,
    Copy,
    Paste,
    /// Pastes what the copied cells showed, without their formulas.
    PasteValues,
    Clear,
    /// Replaces formulas by what they show.
    KeepValues,
    Fill(Direction),
    Insert(Direction),
    Delete(Direction),
    Sort(SortOrder),
    Filter,
    ClearFilters,
    Find,
    SetStyle(Style),
    MoreDecimals,
    FewerDecimals,
    ColorScale,
    Freeze(Direction),
    AddChart(ChartKind),
    AddSheet,
    RenameSheet,
    DuplicateSheet,
    DeleteSheet,
    NextSheet,
    PreviousSheet,
    /// Hands the keyboard from the grid to the panel, or back.
    SwitchFocus,
}

impl SheetCommand {
    pub(in crate::ui) fn label(self) -> Message {
        match self {
            Self::Cut => msg!("command-cut"),
            Self::Copy => msg!("button-copy"),
            Self::Paste => msg!("command-paste"),
            Self::PasteValues => msg!("command-paste-values"),
            Self::Clear => msg!("command-clear"),
            Self::KeepValues => msg!("command-keep-values"),
            Self::Fill(Direction::Rows) => msg!("command-fill-down"),
            Self::Fill(Direction::Columns) => msg!("command-fill-right"),
            Self::Insert(Direction::Rows) => msg!("command-insert-rows"),
            Self::Insert(Direction::Columns) => msg!("command-insert-columns"),
            Self::Delete(Direction::Rows) => msg!("command-delete-rows"),
            Self::Delete(Direction::Columns) => msg!("command-delete-columns"),
            Self::Sort(SortOrder::Ascending) => msg!("command-sort-up"),
            Self::Sort(SortOrder::Descending) => msg!("command-sort-down"),
            Self::Filter => msg!("command-filter"),
            Self::ClearFilters => msg!("command-clear-filters"),
            Self::Find => msg!("command-find"),
            Self::SetStyle(Style::General) => msg!("command-format-general"),
            Self::SetStyle(Style::Fixed) => msg!("command-format-fixed"),
            Self::SetStyle(Style::Grouped) => msg!("command-format-grouped"),
            Self::SetStyle(Style::Percent) => msg!("command-format-percent"),
            Self::MoreDecimals => msg!("command-more-decimals"),
            Self::FewerDecimals => msg!("command-fewer-decimals"),
            Self::ColorScale => msg!("command-color-scale"),
            Self::Freeze(Direction::Rows) => msg!("command-freeze-row"),
            Self::Freeze(Direction::Columns) => msg!("command-freeze-column"),
            Self::AddChart(ChartKind::Line) => msg!("command-line-chart"),
            Self::AddChart(ChartKind::Bar) => msg!("command-bar-chart"),
            Self::AddChart(ChartKind::Scatter) => msg!("command-scatter-chart"),
            Self::AddSheet => msg!("command-add-sheet"),
            Self::RenameSheet => msg!("command-rename-sheet"),
            Self::DuplicateSheet => msg!("command-duplicate-sheet"),
            Self::DeleteSheet => msg!("command-delete-sheet"),
            Self::NextSheet => msg!("command-next-sheet"),
            Self::PreviousSheet => msg!("command-previous-sheet"),
            Self::SwitchFocus => msg!("command-switch-focus"),
        }
    }
}
