//! Why the window asks for a file, and which kinds of file that allows.

use std::path::PathBuf;

use crate::files;
use crate::rules::Rules;
use crate::text::{Message, msg};
use crate::ui::state::FileCommand;

/// Why a file is asked for.
#[derive(Clone, Debug)]
pub(super) enum Purpose {
    Open,
    /// Its kind decides what is done with it, as with a file that is dropped.
    Any,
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
            Self::Any => msg!("dialog-open-own"),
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
            Self::Open | Self::Any | Self::Import | Self::ImportRules | Self::Baseline
        )
    }

    /// The kinds of file on offer; the first is the default.
    pub(super) fn extensions(&self) -> Vec<&'static str> {
        match self {
            Self::Open => vec!["ron", "xlsx", "xlsm"],
            Self::Any => [files::EXTENSIONS, &["ron", Rules::EXTENSION]].concat(),
            Self::Save { .. } => vec!["ron"],
            Self::Import => files::EXTENSIONS.to_vec(),
            Self::Baseline => vec!["ron", "csv", "tsv", "txt", "xlsx", "json"],
            Self::ImportRules | Self::ExportRules(_) => vec![Rules::EXTENSION],
            Self::Report => vec!["html"],
            Self::Picture => vec!["png", "svg"],
            Self::Export => vec!["xlsx", "csv", "json"],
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
