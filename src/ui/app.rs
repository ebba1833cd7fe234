//! The app as eframe sees it, and the layout of a frame.

use egui::{CentralPanel, Frame, Margin, Panel, Ui, ViewportCommand};

use crate::session::Session;
use crate::ui::help::Help;
use crate::ui::kit::Pacing;
use crate::ui::shell::{self, Options, Shell};
use crate::ui::state::{Command, Cx, Snapshot, Split};
use crate::ui::{board, panel, rules, sheet, start};

pub struct App {
    shell: Shell,
    pacing: Pacing,
    /// The title that the window was last given.
    title: String,
}

impl App {
    pub fn new(creation: &eframe::CreationContext<'_>, options: Options) -> Self {
        Self {
            shell: Shell::start(creation, options),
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
        let is_filled = manual(ui, cx, &mut self.shell.help);
        // Keys must not edit cells that are out of sight.
        if is_filled || cx.is_on_start_page() {
            cx.view.sheet.has_keyboard = false;
        }
        if is_filled {
            return;
        }

        let is_narrow = ui.available_width() < 900.0;
        let sidebar = Panel::left(egui::Id::unique(("sidebar", is_narrow)))
            .frame(frame(palette.sidebar, 8, 10))
            .default_size(if is_narrow { 156.0 } else { 184.0 })
            .size_range(150.0..=360.0);
        let page = frame(palette.page, 0, 0);
        if cx.is_on_start_page() {
            sidebar.show(ui, |ui| {
                start::sidebar(ui, cx, &self.shell.preferences.recent)
            });
            CentralPanel::no_frame()
                .frame(page)
                .show(ui, |ui| start::show(ui, cx));
            return;
        }
        if has_room_for_sidebar(ui, cx) {
            sidebar.show(ui, |ui| shell::sidebar(ui, cx));
        }
        panel_and_sheets(ui, cx, page);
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
    fn logic(&mut self, egui: &egui::Context, _: &mut eframe::Frame) {
        self.shell.guard_unsaved_work(egui);
    }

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

/// In a narrow window the rules editor takes its place, unless a name is being typed there.
fn has_room_for_sidebar(ui: &Ui, cx: &Cx<'_>) -> bool {
    const LEAST_WIDTH_WITH_EDITOR: f32 = 1050.0;

    let view = &cx.view;
    let is_renaming = view.renaming.is_some() || view.renaming_rules.is_some();
    view.place.rules.is_none() || is_renaming || ui.available_width() >= LEAST_WIDTH_WITH_EDITOR
}

fn panel_and_sheets(ui: &mut Ui, cx: &mut Cx<'_>, page: Frame) {
    let split = if cx.session.sheets.is_empty() {
        Split::PanelOnly
    } else {
        cx.view.split
    };
    match split {
        Split::Both => sheets_below(ui, cx, page),
        Split::PanelOnly => {
            let tabs = Panel::bottom("sheet tabs").frame(page);
            tabs.show(ui, |ui| sheet::tabs(ui, cx));
        }
        Split::SheetOnly => {}
    }

    // A click on the sheets or their tabs may just have changed the split.
    let fills_window = cx.view.split == Split::SheetOnly && !cx.session.sheets.is_empty();
    CentralPanel::no_frame().frame(page).show(ui, |ui| {
        if fills_window {
            return sheet::show(ui, cx);
        }
        if ui.rect_contains_pointer(ui.max_rect()) && ui.input(|input| input.pointer.any_pressed())
        {
            cx.view.sheet.has_keyboard = false;
        }
        if let Some(shown) = cx.board_in_view() {
            return board::show(ui, cx, shown);
        }
        if let Some((open, panel)) = rules::in_editor(cx) {
            return rules::show(ui, cx, open, panel);
        }
        match cx.panel_in_view() {
            Some(shown) => panel::show(ui, cx, shown),
            None => start::show(ui, cx),
        }
    });
}

/// The manual lies at the right. Tells whether the window is so narrow that it takes all the room.
fn manual(ui: &mut Ui, cx: &Cx<'_>, help: &mut Option<Help>) -> bool {
    const LEAST_WIDTH_BESIDE_WORK: f32 = 1180.0;

    let Some(open) = help else {
        return false;
    };
    let frame = panel::padded(16).fill(cx.palette.page);
    let fills_window = ui.available_width() < LEAST_WIDTH_BESIDE_WORK;
    let stays_open = if fills_window {
        CentralPanel::no_frame()
            .frame(frame)
            .show(ui, |ui| open.show(ui, cx))
            .inner
    } else {
        let widths = 340.0..=ui.available_width() - 760.0;
        let side = Panel::right("manual")
            .frame(frame)
            .default_size(480.0)
            .size_range(widths);
        side.show(ui, |ui| open.show(ui, cx)).inner
    };
    // Where it hides the work, it gives way to Esc and to whatever is asked for from a menu.
    let is_dismissed = ui.input(|input| input.key_pressed(egui::Key::Escape))
        || cx.commands.iter().any(Command::acts_on_work);
    if !stays_open || (fills_window && is_dismissed) {
        *help = None;
    }
    fills_window
}

/// The sheets leave room for a chart until the user drags their edge. From then on they keep their
/// share of the window as it changes size.
fn sheets_below(ui: &mut Ui, cx: &mut Cx<'_>, page: Frame) {
    const LEAST_HEIGHT: f32 = 130.0;
    const ROOM_FOR_A_CHART: f32 = 385.0;

    let room = ui.available_height();
    let wanted = match cx.view.sheets_share {
        Some(share) => share * room,
        None => (room * 0.36).min(room - ROOM_FOR_A_CHART),
    };
    let wanted = wanted.max(LEAST_HEIGHT);

    // egui remembers a panel's height under its id, so each height of window gets another id.
    let panel = Panel::bottom(egui::Id::unique(("sheets", room as u32)))
        .frame(page)
        .resizable(true)
        .default_size(wanted)
        .size_range(LEAST_HEIGHT..=(room - 120.0).max(LEAST_HEIGHT));
    let shown = panel.show(ui, |ui| sheet::show(ui, cx));

    let height = shown.response.rect.height();
    let was_dragged = (height - wanted).abs() > 2.0;
    if was_dragged {
        cx.view.sheets_share = Some(height / room);
    }
}
