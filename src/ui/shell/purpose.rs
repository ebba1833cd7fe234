//! Why the window asks for a file, and which kinds of file that allows.

use std::path::PathBuf;

use crate::rules::Rules;
use crate::text::{Message, msg};
use crate::ui::state::FileCommand;

/// Why a file is asked for.
#[derive(Clone, Debug)]
pub(super) enum Purpose {
    Open,
    Import,
    Export,
    ImportRules,
    /// Of the rules of this name.
    ExportRules(&'static str),
    Baseline,
    Report,
    Picture,
    /// `then` waits for the save to succeed.
    Save {
        then: Option<FileCommand>,
    },
}

impl Purpose {
    pub(super) fn title(&self) -> Message {
        match self {
            Self::Open => msg!("dialog-open"),
            Self::Import => msg!("dialog-import"),
            Self::Export => msg!("dialog-export"),
            Self::ImportRules => msg!("dialog-import-rules"),
            Self::ExportRules(_) => msg!("dialog-export-rules"),
            Self::Baseline => msg!("dialog-baseline"),
            Self::Report => msg!("dialog-report"),
            Self::Picture => msg!("dialog-picture"),
            Self::Save { .. } => msg!("dialog-save"),
        }
    }

    pub(super) fn writes(&self) -> bool {
        !matches!(
            self,
            Self::Open | Self::Import | Self::ImportRules | Self::Baseline
        )
    }

    /// The kinds of file on offer; the first is the default.
    pub(super) fn extensions(&self) -> &'static [&'static str] {
        match self {
            Self::Open => &["ron", "xlsx", "xlsm"],
            Self::Save { .. } => &["ron"],
            Self::Import => crate::files::EXTENSIONS,
            Self::Baseline => &["ron", "csv", "tsv", "txt", "xlsx", "json"],
            Self::ImportRules | Self::ExportRules(_) => &[Rules::EXTENSION],
            Self::Report => &["html"],
            Self::Picture => &["png", "svg"],
            Self::Export => &["xlsx", "csv", "json"],
        }
    }

    pub(super) fn default_extension(&self) -> &'static str {
        self.extensions()[0]
    }

    /// The path with the default extension, where one that is written to has none.
    pub(super) fn completed(&self, path: PathBuf) -> PathBuf {
        if self.writes() && path.extension().is_none() {
            path.with_extension(self.default_extension())
        } else {
            path
        }
    }
}
