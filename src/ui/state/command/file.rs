//! Commands that open, save, import and export.

use std::path::PathBuf;

use crate::analysis::live::Handover;
use crate::files;
use crate::rules::Rules;
use crate::session::{Example, Id, Session};
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) enum FileCommand {
    New,
    Open,
    /// Asks for a file of any kind that can be read.
    OpenOwn,
    OpenFile(PathBuf),
    /// Reads a workbook whole, and asks what to do with it.
    ReadWorkbook(PathBuf),
    /// Starts a session from a workbook that has been read.
    Start(Box<NewSession>),
    OpenExample(&'static Example),
    OpenBaseline,
    Save,
    SaveAs,
    Import,
    ImportFile(PathBuf),
    ImportRules,
    /// Of the rules of this name.
    ExportRules(&'static str),
    RefreshSheet,
    WriteBack,
    Export,
    SaveReport,
    SavePicture,
    Quit,
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) struct NewSession {
    pub session: Session,
    pub evaluator: Handover,
    /// The one to show.
    pub sheet: Id,
    /// The user has been asked about unsaved work already.
    pub may_drop_work: bool,
}

impl FileCommand {
    /// What a file that is dropped or named on the command line asks for.
    pub(in crate::ui) fn for_file(path: PathBuf) -> Self {
        if files::is_workbook_file(&path) {
            Self::ReadWorkbook(path)
        } else if files::is_table_file(&path) || Rules::is_file(&path) {
            Self::ImportFile(path)
        } else {
            Self::OpenFile(path)
        }
    }

    pub(in crate::ui) fn label(&self) -> Message {
        match self {
            Self::New => msg!("command-new"),
            Self::Open | Self::ReadWorkbook(_) | Self::Start(_) => msg!("command-open"),
            Self::OpenOwn => msg!("command-open-own"),
            Self::OpenFile(path) => path.as_path().into(),
            Self::OpenExample(example) => example.title(),
            Self::OpenBaseline => msg!("command-open-baseline"),
            Self::Save => msg!("command-save"),
            Self::SaveAs => msg!("command-save-as"),
            Self::Import | Self::ImportFile(_) => msg!("command-import"),
            Self::ImportRules => msg!("command-import-rules"),
            Self::ExportRules(_) => msg!("command-export-rules"),
            Self::RefreshSheet => msg!("command-refresh"),
            Self::WriteBack => msg!("command-write-back"),
            Self::Export => msg!("command-export"),
            Self::SaveReport => msg!("command-save-report"),
            Self::SavePicture => msg!("chart-save-picture"),
            Self::Quit => msg!("command-quit"),
        }
    }

    /// Whether it closes the open session.
    pub(in crate::ui) fn drops_session(&self) -> bool {
        match self {
            Self::New | Self::Open | Self::OpenFile(_) | Self::OpenExample(_) | Self::Quit => true,
            Self::Start(new) => !new.may_drop_work,
            Self::OpenBaseline
            | Self::OpenOwn
            | Self::ReadWorkbook(_)
            | Self::Save
            | Self::SaveAs
            | Self::Import
            | Self::ImportFile(_)
            | Self::ImportRules
            | Self::ExportRules(_)
            | Self::RefreshSheet
            | Self::WriteBack
            | Self::Export
            | Self::SaveReport
            | Self::SavePicture => false,
        }
    }
}
