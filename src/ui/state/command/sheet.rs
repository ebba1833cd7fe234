//! Commands for the sheet in view.

use crate::formula::Direction;
use crate::grid::{Format, Horizontal, Rgb};
use crate::session::{ChartKind, SortOrder};
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ui) enum SheetCommand {
    Cut,
    Copy,
    Paste,
    PasteSpecial(Pasting),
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
    Replace,
    AutoSum,
    /// Gives each selected number a slider in the sidebar.
    AddSlider,
    /// Asks for one change to all the selected numbers.
    Retune,
    EditComment,
    DeleteComment,
    Bold,
    Italic,
    Align(Horizontal),
    SetTextColour(Option<Rgb>),
    SetFill(Option<Rgb>),
    SetFormat(Preset),
    TypeFormat,
    ClearFormats,
    MoreDecimals,
    FewerDecimals,
    ColorScale,
    /// Freezes just the first row or column, or else frees that.
    Freeze(Direction),
    /// Freezes all above the active cell and to its left.
    FreezeHere,
    Unfreeze,
    Hide(Direction),
    Unhide(Direction),
    FitColumns,
    AddChart(ChartKind),
    AddSheet,
    RenameSheet,
    DuplicateSheet,
    DeleteSheet,
    HideSheet,
    UnhideSheets,
    NextSheet,
    PreviousSheet,
    /// Hands the keyboard from the grid to the panel, or back.
    SwitchFocus,
}

/// What is taken of the copied cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ui) enum Pasting {
    /// What they showed, without their formulas.
    Values,
    Formats,
    /// All, with rows as columns.
    Transposed,
}

/// A number format that the menu offers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ui) enum Preset {
    General,
    Fixed,
    Grouped,
    Percent,
    /// In 万.
    TenThousands,
    /// In 亿.
    HundredMillions,
    /// In 亿, in 万 or plainly, by its size.
    Magnitudes,
    Date,
}

impl Preset {
    pub(in crate::ui) const ALL: [Self; 8] = [
        Self::General,
        Self::Fixed,
        Self::Grouped,
        Self::Percent,
        Self::TenThousands,
        Self::HundredMillions,
        Self::Magnitudes,
        Self::Date,
    ];

    /// Excel's codes can only divide by thousands, so for 万 and 亿 the point is a plain character.
    pub(in crate::ui) fn format(self) -> Format {
        let code = match self {
            Self::General => "General",
            Self::Fixed => "0.00",
            Self::Grouped => "#,##0",
            Self::Percent => "0.0%",
            Self::TenThousands => r#"0\.0,"万""#,
            Self::HundredMillions => r#"0\.00,,"亿""#,
            Self::Magnitudes => r#"[>=100000000]0\.00,,"亿";[>=10000]0\.0,"万";General"#,
            Self::Date => "yyyy-mm-dd",
        };
        Format::from_code(code).unwrap_or_default()
    }

    fn label(self) -> Message {
        match self {
            Self::General => msg!("command-format-general"),
            Self::Fixed => msg!("command-format-fixed"),
            Self::Grouped => msg!("command-format-grouped"),
            Self::Percent => msg!("command-format-percent"),
            Self::TenThousands => msg!("command-format-wan"),
            Self::HundredMillions => msg!("command-format-yi"),
            Self::Magnitudes => msg!("command-format-magnitudes"),
            Self::Date => msg!("command-format-date"),
        }
    }
}

impl SheetCommand {
    /// Whether it changes the selected cells. Its shortcut then works only in the grid.
    pub(in crate::ui) fn changes_selection(self) -> bool {
        matches!(
            self,
            Self::PasteSpecial(_) | Self::Fill(_) | Self::Bold | Self::AutoSum | Self::EditComment
        )
    }

    pub(in crate::ui) fn label(self) -> Message {
        match self {
            Self::Cut => msg!("command-cut"),
            Self::Copy => msg!("button-copy"),
            Self::Paste => msg!("command-paste"),
            Self::PasteSpecial(Pasting::Values) => msg!("command-paste-values"),
            Self::PasteSpecial(Pasting::Formats) => msg!("command-paste-formats"),
            Self::PasteSpecial(Pasting::Transposed) => msg!("command-paste-transposed"),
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
            Self::Replace => msg!("command-replace"),
            Self::AutoSum => msg!("command-auto-sum"),
            Self::Retune => msg!("command-retune"),
            Self::AddSlider => msg!("command-add-slider"),
            Self::EditComment => msg!("command-edit-comment"),
            Self::DeleteComment => msg!("command-delete-comment"),
            Self::Bold => msg!("command-bold"),
            Self::Italic => msg!("command-italic"),
            Self::Align(Horizontal::Left) => msg!("command-align-left"),
            Self::Align(Horizontal::Center) => msg!("command-align-center"),
            Self::Align(Horizontal::Right) => msg!("command-align-right"),
            Self::SetTextColour(_) => msg!("command-text-colour"),
            Self::SetFill(_) => msg!("command-fill-colour"),
            Self::SetFormat(preset) => preset.label(),
            Self::TypeFormat => msg!("command-format-custom"),
            Self::ClearFormats => msg!("command-clear-formats"),
            Self::Unfreeze => msg!("command-unfreeze"),
            Self::FreezeHere => msg!("command-freeze-here"),
            Self::Hide(Direction::Rows) => msg!("command-hide-rows"),
            Self::Hide(Direction::Columns) => msg!("command-hide-columns"),
            Self::Unhide(Direction::Rows) => msg!("command-unhide-rows"),
            Self::Unhide(Direction::Columns) => msg!("command-unhide-columns"),
            Self::FitColumns => msg!("command-fit-columns"),
            Self::HideSheet => msg!("command-hide-sheet"),
            Self::UnhideSheets => msg!("command-unhide-sheets"),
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
