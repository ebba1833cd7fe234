//! The app as eframe sees it, and the layout of a frame.

use egui::{Frame, Margin, Panel, Ui, ViewportCommand};

use crate::session::Session;
use crate::ui::kit::Pacing;
use crate::ui::shell::{self, Options, Shell};
use crate::ui::state::{Cx, Snapshot, Split};
use crate::ui::{panel, sheet};

pub struct App {
    shell: Shell,
    pacing: Pacing,
    /// The title that the window was last given.
    title: String,
}

impl App {
    pub fn new(creation: &eframe::CreationContext<'_>, options: Options) -> Self {
        Self {
            shell: Shell::start(&creation.egui_ctx, creation.storage, options),
            pacing: Pacing::default(),
            title: String::new(),
        }
    }

    pub fn session(&self) -> &Session {
        self.shell.workspace.session()
    }

    /// Blocks until everything asked so far is answered.
    pub fn wait_until_idle(&self) {
        self.shell.wait_until_idle();
    }

    fn draw(&mut self, ui: &mut Ui, snapshot: &Snapshot) {
        let is_covered = self.shell.is_covered();
        let cx = &mut self.shell.workspace.cx(snapshot);
        sheet::begin_frame(ui, cx, is_covered);

        let palette = snapshot.palette;
        let frame = |fill, x, y| {
            Frame::new()
                .fill(fill)
                .inner_margin(Margin::symmetric(x, y))
        };
        Panel::top("menu")
            .frame(frame(palette.chrome, 6, 5))
            .show(ui, |ui| shell::menu_bar(ui, cx, &self.shell.preferences));
        Panel::bottom("status")
            .frame(frame(palette.chrome, 12, 1))
            .show(ui, |ui| shell::status_bar(ui, cx, snapshot.share_done));
        Panel::left("sidebar")
            .frame(frame(palette.sidebar, 8, 10))
            .default_size(184.0)
            .size_range(150.0..=360.0)
            .show(ui, |ui| shell::sidebar(ui, cx));
        panel_and_sheets(ui, cx, frame(palette.page, 0, 0));
    }

    fn update_title(&mut self, egui: &egui::Context) {
        let document = self.shell.workspace.document.title();
        let title = format!("{} – Oddsmith", self.shell.language.say(&document));
        if title != self.title {
            self.title.clone_from(&title);
            egui.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let egui = &ui.ctx().clone();
        let snapshot = self.shell.begin_frame(egui);
        self.draw(ui, &snapshot);
        self.shell.end_frame(egui, &snapshot);
        self.update_title(egui);
    }

    fn raw_input_hook(&mut self, egui: &egui::Context, input: &mut egui::RawInput) {
        if self.pacing.pace(&mut input.events) {
            egui.request_repaint();
        }
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        self.shell.preferences.store(storage);
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}

fn panel_and_sheets(ui: &mut Ui, cx: &mut Cx<'_>, page: Frame) {
    let has_sheets = !cx.session.sheets.is_empty();
    match cx.view.split {
        Split::SheetOnly if has_sheets => {}
        Split::Both if has_sheets => sheets_below(ui, cx, page),
        _ => {
            Panel::bottom("sheet tabs")
                .frame(page)
                .show(ui, |ui| sheet::tabs(ui, cx));
        }
    }
    egui::CentralPanel::no_frame()
        .frame(page)
        .show(ui, |ui| match cx.view.split {
            Split::SheetOnly if has_sheets => sheet::show(ui, cx),
            _ => panel::show(ui, cx),
        });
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
