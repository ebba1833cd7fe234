//! Starting up: the preferences, the first session, and work that a crash left behind.

use super::dialog::Dialog;
use super::preferences::Preferences;
use super::recovery::Recovery;
use super::{Options, Shell};
use crate::analysis::live::Worker;
use crate::session::Session;
use crate::text::Language;
use crate::ui::kit::{SteadyInputMethod, theme};
use crate::ui::state::{Document, FileCommand, Notice, Origin, Workspace};

impl Shell {
    pub(in crate::ui) fn start(creation: &eframe::CreationContext<'_>, options: Options) -> Self {
        let egui = &creation.egui_ctx;
        let preferences = Preferences::load(creation.storage);
        theme::install(egui);
        egui.set_theme(preferences.theme);
        // A window that was left at an extreme zoom opens at one that can be worked in.
        if let Some(zoom) = preferences.zoom.filter(|zoom| (0.5..=3.0).contains(zoom)) {
            egui.set_zoom_factor(zoom);
        }
        if options.uses_desktop {
            theme::use_system_fonts(egui);
        }
        egui.add_plugin(SteadyInputMethod::default());
        // A box loses the focus, and so hands in its text, as soon as the mouse goes down
        // elsewhere. A button acts only when the mouse comes up, and so it sees that text.
        egui.options_mut(|options| {
            options.input_options.surrender_focus_on = egui::SurrenderFocusOn::Presses;
        });

        let last_open = preferences.last_open.clone().filter(|path| path.exists());
        let language = options.language.or(preferences.language);
        let to_repaint = egui.clone();
        let mut shell = Self {
            workspace: Workspace::new(Document::new(Session::default(), Origin::New)),
            preferences,
            language: language.unwrap_or_else(Language::of_system),
            dialog: None,
            tool: None,
            help: None,
            worker: Worker::start(move || to_repaint.request_repaint()),
            recovery: Recovery::new(options.recovery_folder),
            noticed_on_disk: None,
            workbook_watch: Default::default(),
            uses_desktop: options.uses_desktop,
            file_dialog: rfd::FileDialog::new().set_parent(creation),
            has_checked_font: false,
            is_quitting: false,
        };

        if let Some(path) = options.session.or(last_open) {
            shell.run_file_command(egui, FileCommand::for_file(path));
        }
        shell.offer_abandoned_work();
        let is_dragging = false;
        shell.ask_worker(is_dragging);
        shell
    }

    /// Offers to restore work that a crash left. An error dialog that is open becomes a notice.
    fn offer_abandoned_work(&mut self) {
        let Some(work) = self.recovery.abandoned() else {
            return;
        };
        let displaced = self.dialog.replace(Dialog::Recover(work));
        if let Some(Dialog::Message(error)) = displaced {
            self.workspace.notice = Some(Notice::problem(error));
        }
    }
}
