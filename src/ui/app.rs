use std::path::PathBuf;

use egui::{Frame, Margin, Panel, Ui, ViewportCommand};

use crate::analysis::live::{Latest, Question, Worker};
use crate::session::{EXAMPLES, Session};
use crate::text::{Language, msg};
use crate::ui::dialog::Dialog;
use crate::ui::kit::Pacing;
use crate::ui::kit::theme::{self, Palette};
use crate::ui::preferences::Preferences;
use crate::ui::recovery::Recovery;
use crate::ui::state::{Command, Cx, Document, Fingerprint, Notice, Origin, Split, View};
use crate::ui::{menu, panel, sheet, sidebar, status};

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

pub struct App {
    pub(super) document: Document,
    pub(super) view: View,
    pub(super) preferences: Preferences,
    pub(super) dialog: Option<Dialog>,
    pub(super) notice: Option<Notice>,
    pub(super) uses_desktop: bool,
    pub(super) is_quitting: bool,
    pub(super) language: Language,
    pub(super) has_checked_font: bool,
    title: String,
    pub(super) worker: Worker,
    pacing: Pacing,
    pub(super) recovery: Recovery,
    /// The last outside change to the file that the user was told of.
    pub(super) noticed_on_disk: Option<Fingerprint>,
}

/// The sheets keep their share of a window that changes size, and leave room for a plot until the user says otherwise.
fn sheets_below(ui: &mut Ui, cx: &mut Cx<'_>, page: Frame) {
    const LEAST: f32 = 130.0;
    const ROOM_FOR_A_PLOT: f32 = 385.0;
    let height = ui.available_height();
    let usual = (height * 0.36).min(height - ROOM_FOR_A_PLOT);
    let size = cx
        .view
        .sheets_share
        .map_or(usual, |share| share * height)
        .max(LEAST);
    // egui remembers a panel's size in points, under its id.
    let panel = Panel::bottom(egui::Id::unique(("sheets", height as u32)))
        .frame(page)
        .resizable(true);
    let panel = panel
        .default_size(size)
        .size_range(LEAST..=(height - 120.0).max(LEAST));
    let shown = panel
        .show(ui, |ui| sheet::show(ui, cx))
        .response
        .rect
        .height();
    if (shown - size).abs() > 2.0 {
        cx.view.sheets_share = Some(shown / height);
    }
}

impl App {
    pub fn new(creation: &eframe::CreationContext<'_>, options: Options) -> Self {
        let egui = &creation.egui_ctx;
        let preferences = Preferences::load(creation.storage);
        theme::install(egui);
        egui.set_theme(preferences.theme);
        if options.uses_desktop {
            theme::use_system_fonts(egui);
        }
        let path = options
            .session
            .or(preferences.last_open.clone().filter(|path| path.exists()));
        let to_repaint = egui.clone();
        let mut app = Self {
            document: Document::new(EXAMPLES[0].session(), Origin::Example(&EXAMPLES[0])),
            view: View::default(),
            language: options
                .language
                .or(preferences.language)
                .unwrap_or_else(Language::of_system),
            preferences,
            dialog: None,
            notice: None,
            uses_desktop: options.uses_desktop,
            is_quitting: false,
            has_checked_font: false,
            title: String::new(),
            pacing: Pacing::default(),
            recovery: Recovery::new(options.recovery_folder),
            noticed_on_disk: None,
            worker: Worker::start(move || to_repaint.request_repaint()),
        };
        if let Some(path) = path {
            app.run(egui, Command::for_file(path));
        }
        if let Some(work) = app.recovery.abandoned()
            && let Some(Dialog::Message(why_not_opened)) = app.dialog.replace(Dialog::Recover(work))
        {
            app.notice = Some(Notice::problem(why_not_opened));
        }
        app.ask(false);
        app
    }

    pub fn session(&self) -> &Session {
        self.document.session()
    }

    /// Blocks until everything asked so far is answered.
    pub fn wait_until_idle(&self) {
        self.worker.wait_until_idle();
    }

    pub(super) fn ask(&mut self, is_dragging: bool) {
        let session = self.document.session().clone();
        self.view.keep_within(&session);
        let (focus, baseline) = (
            self.view.focus(&session),
            self.view
                .baseline
                .as_ref()
                .map(|(_, session)| session.clone()),
        );
        let sheet = sheet::focus(&self.view);
        self.worker.ask(
            Question {
                session,
                baseline,
                focus,
                sheet,
            },
            is_dragging,
        );
    }

    /// Chinese without a font would be rows of boxes, so the advice comes in English.
    fn check_font(&mut self, egui: &egui::Context) {
        let needs_check = self.language == Language::Chinese
            && !std::mem::replace(&mut self.has_checked_font, true);
        if needs_check && self.uses_desktop && !theme::can_draw_chinese(egui) {
            self.language = Language::English;
            self.dialog = Some(Dialog::Message(msg!("no-chinese-font")));
        }
    }

    fn is_covered(&self) -> bool {
        self.dialog.is_some() || self.view.tool.is_some()
    }

    /// Commands from shortcuts, dropped files and the window's close button.
    fn outside_commands(&mut self, egui: &egui::Context) -> Vec<Command> {
        let mut commands = if self.is_covered() {
            Vec::new()
        } else {
            Command::take_pressed(egui)
        };
        commands.extend(egui.input(|input| {
            input
                .raw
                .dropped_files
                .first()
                .map(|file| Command::for_file(file.path().into()))
        }));
        if egui.input(|input| input.viewport().close_requested()) && !self.is_quitting {
            egui.send_viewport_cmd(ViewportCommand::CancelClose);
            commands.push(Command::Quit);
        }
        if !commands.is_empty() {
            // A box hands in its text when it loses focus, so Ctrl+S saves what was just typed.
            egui.memory_mut(|memory| memory.stop_text_input());
        }
        commands
    }

    fn draw(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let Latest {
            outcomes,
            share_done,
            look_again_in,
        } = self.worker.outcomes();
        if let Some(delay) = look_again_in {
            ui.ctx().request_repaint_after(delay);
        }
        let (session, palette) = (
            self.document.session().clone(),
            Palette::of(ui.ctx().theme()),
        );
        let is_covered = self.is_covered();
        let cx = &mut Cx {
            language: self.language,
            palette,
            session: &session,
            outcomes: &outcomes,
            is_behind: share_done.is_some() || outcomes.stopped.is_some(),
            view: &mut self.view,
            document: &mut self.document,
            notice: &mut self.notice,
            commands,
        };
        sheet::begin_frame(ui, cx, is_covered);
        let frame = |fill, x, y| {
            Frame::new()
                .fill(fill)
                .inner_margin(Margin::symmetric(x, y))
        };
        Panel::top("menu")
            .frame(frame(palette.chrome, 6, 5))
            .show(ui, |ui| menu::bar(ui, cx, &self.preferences));
        Panel::bottom("status")
            .frame(frame(palette.chrome, 12, 1))
            .show(ui, |ui| status::bar(ui, cx, share_done));
        Panel::left("sidebar")
            .frame(frame(palette.sidebar, 8, 10))
            .default_size(184.0)
            .size_range(150.0..=360.0)
            .show(ui, |ui| sidebar::show(ui, cx));
        let page = frame(palette.page, 0, 0);
        match cx.view.split {
            Split::SheetOnly if !session.sheets.is_empty() => {}
            Split::Both if !session.sheets.is_empty() => sheets_below(ui, cx, page),
            _ => {
                _ = Panel::bottom("sheet tabs")
                    .frame(page)
                    .show(ui, |ui| sheet::tabs(ui, cx))
            }
        }
        egui::CentralPanel::no_frame()
            .frame(page)
            .show(ui, |ui| match cx.view.split {
                Split::SheetOnly if !session.sheets.is_empty() => sheet::show(ui, cx),
                _ => panel::show(ui, cx),
            });
        sheet::end_frame(ui, cx);
        super::balance::run_commands(ui.ctx(), cx);
        super::tool::Tool::show(ui.ctx(), cx);
    }

    /// Ends the undo step of a widget that is no longer dragged or typed in.
    fn end_gesture(&mut self, egui: &egui::Context) {
        let is_pressed = egui.input(|input| input.pointer.any_down());
        let typed_in = egui
            .memory(|memory| memory.focused())
            .filter(|_| egui.text_edit_focused());
        if !is_pressed {
            self.view.drag_range = None;
            if self.document.history.gesture() != typed_in.map(|id| id.value()) {
                self.document.history.end_gesture();
            }
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let egui = &ui.ctx().clone();
        self.check_font(egui);
        self.notice_change_on_disk(egui);
        let mut commands = self.outside_commands(egui);
        self.draw(ui, &mut commands);
        self.show_dialog(egui);
        for command in commands {
            self.request(egui, command);
            egui.request_repaint();
        }
        self.end_gesture(egui);
        if !self.is_quitting
            && let Some(why) = self.recovery.follow(&self.document, egui)
        {
            self.notice = Some(Notice::problem(why));
        }
        self.ask(egui.input(|input| input.pointer.any_down()));

        let title = format!("{} – Oddsmith", self.language.say(&self.document.title()));
        if title != self.title {
            self.title.clone_from(&title);
            egui.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }

    fn raw_input_hook(&mut self, egui: &egui::Context, input: &mut egui::RawInput) {
        if self.pacing.pace(&mut input.events) {
            egui.request_repaint();
        }
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        self.preferences.store(storage);
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}
