//! What the parts of the window share: the open document, what is in view, the commands that they
//! can ask for, and the context that hands all this to them for one frame.
//!
//! The two widgets that need only that context, menu items and the box for a new name, are here
//! too.

mod board_view;
mod bookmark;
mod command;
mod context;
mod document;
mod editing;
pub(super) mod menu;
mod notice;
mod panel_view;
mod rename;
mod rules_view;
mod selection;
mod sheet_view;
mod sweep_choices;
mod view;
mod workspace;

pub(super) use command::{
    BalanceCommand, BoardCommand, Command, FileCommand, NewSession, PanelAction, PanelCommand,
    Pasting, Preset, RulesCommand, SHORTCUTS, SheetCommand, ZoomCommand,
};
pub(super) use context::Cx;
pub(super) use document::{Document, FileState, Fingerprint, Origin};
pub(super) use editing::Editing;
pub(super) use notice::Notice;
pub(super) use panel_view::SWEEP_TAB;
pub(super) use rename::rename_field;
pub(super) use rules_view::{Beside, Completing, editor_id};
pub(super) use selection::Selection;
pub(super) use sheet_view::{Copied, Drag, Finding, OtherRanges};
pub(super) use view::{Page, Split, UnfinishedFormula, View};
pub(super) use workspace::{Snapshot, Workspace};
