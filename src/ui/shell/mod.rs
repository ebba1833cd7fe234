//! All that surrounds the panel and the sheets: the menu bar, the sidebar, the status bar, dialogs,
//! tools and files. [`Shell`] holds the window's state, and runs the commands that a frame asks
//! for.

mod calculation;
mod choose_file;
mod closing;
mod dialog;
mod dialog_choices;
mod dispatch;
mod exports;
mod frame;
mod import;
mod import_options;
mod menu_bar;
mod preferences;
mod purpose;
mod recovery;
mod recovery_slot;
mod rules;
mod session_file;
mod sidebar;
mod sources;
mod start;
mod status;
mod tool;
mod workbook;
mod workbook_watch;
mod write_back;

use std::path::PathBuf;

use dialog::Dialog;
pub(super) use menu_bar::bar as menu_bar;
use preferences::Preferences;
use recovery::Recovery;
pub(super) use sidebar::show as sidebar;
pub(super) use status::bar as status_bar;
use tool::Tool;

use self::workbook_watch::WorkbookWatch;
use crate::analysis::live::Worker;
use crate::text::{Language, Message};
use crate::ui::help::Help;
use crate::ui::state::{Fingerprint, Notice, Workspace};

/// How the window starts.
#[derive(Default)]
pub struct Options {
    pub session: Option<PathBuf>,
    pub language: Option<Language>,
    /// Whether to use the desktop's fonts and file dialogs. Tests do without.
    pub uses_desktop: bool,
    /// Where copies of unsaved work are kept; `None` keeps none.
    pub recovery_folder: Option<PathBuf>,
}

pub(super) struct Shell {
    pub workspace: Workspace,
    pub preferences: Preferences,
    pub language: Language,
    /// The manual, while it is open.
    pub help: Option<Help>,
    dialog: Option<Dialog>,
    tool: Option<Tool>,
    worker: Worker,
    recovery: Recovery,
    /// The last outside change to the file that the user was told of.
    noticed_on_disk: Option<Fingerprint>,
    workbook_watch: WorkbookWatch,
    uses_desktop: bool,
    /// What each of the desktop's dialogs starts from. It names this window as its owner, or a
    /// click on the waiting window would hide the dialog behind it.
    file_dialog: rfd::FileDialog,
    /// Whether it has been checked that there is a font for the language.
    has_checked_font: bool,
    is_quitting: bool,
}

impl Shell {
    /// Says something in a dialog, which cannot be missed.
    fn show_message(&mut self, message: Message) {
        self.dialog = Some(Dialog::Message(message));
    }

    /// Tells of success in the status bar, and of an error in a dialog.
    fn report(&mut self, result: Result<Message, Message>) {
        match result {
            Ok(news) => self.workspace.notice = Some(Notice::news(news)),
            Err(error) => self.show_message(error),
        }
    }
}
