//! A window that a test clicks, types into and reads, by the names that a screen reader is given.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::accesskit::Role;
use egui::{
    Event, Key, Modifiers, OutputCommand, Pos2, RawInput, ViewportCommand, ViewportEvent,
    ViewportId, ViewportInfo,
};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use oddsmith::ui::{App, Options};
use oddsmith::{Language, Session};
use tempfile::TempDir;

pub const CTRL: Modifiers = Modifiers::COMMAND;

/// One duel of attack 3 against defense 2, at 3 HP each.
pub const DUEL: &str = r#"(version: 1, panels: [(name: "Fight", model: "duel")])"#;

/// The name of the file that [`Window::with_session`] opens.
pub const SESSION_FILE: &str = "session.ron";

/// The label of the box in which a file is chosen.
pub const PATH_BOX: &str = "Path of the file";

pub const WIDTH: u16 = 1440;
pub const HEIGHT: u16 = 900;

/// How long work in the background may take.
pub const TIMEOUT: Duration = Duration::from_secs(60);

pub struct Window {
    harness: Harness<'static, App>,
    /// Holds the test's files.
    folder: TempDir,
    /// What was last copied.
    pub clipboard: String,
    /// In how many frames the input method was off, or was told to start afresh.
    pub input_method_breaks: usize,
}

/// Opening a window, and its files.
impl Window {
    /// As at the first start, which shows the start page.
    pub fn fresh() -> Self {
        Self::with_options(Options::default())
    }

    /// On the first panel of the first example.
    pub fn with_example() -> Self {
        let mut window = Self::fresh();
        window.open_example();
        window
    }

    pub fn open_example(&mut self) {
        self.click("Civilization III");
        self.click("Sword v spear");
    }

    pub fn with_options(options: Options) -> Self {
        Self::start(options, tempfile::tempdir().unwrap())
    }

    /// With this text open as [`SESSION_FILE`].
    pub fn with_session(text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(SESSION_FILE), text).unwrap();
        Self::open_session_in(folder)
    }

    /// A new window on [`SESSION_FILE`] as it was last saved.
    pub fn reopen(self) -> Self {
        Self::open_session_in(self.folder)
    }

    fn open_session_in(folder: TempDir) -> Self {
        let options = Options {
            session: Some(folder.path().join(SESSION_FILE)),
            ..Options::default()
        };
        Self::start(options, folder)
    }

    fn start(mut options: Options, folder: TempDir) -> Self {
        options.language = Some(Language::English);
        let harness = Harness::builder()
            .with_size([f32::from(WIDTH), f32::from(HEIGHT)])
            .with_step_dt(0.05)
            // The harness has no system fonts, and so no Chinese.
            .allow_missing_glyphs()
            .build_eframe(|creation| App::new(creation, options));
        let mut window = Self {
            harness,
            folder,
            clipboard: String::new(),
            input_method_breaks: 0,
        };
        window.settle();
        window
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read_file(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write_file(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }
}

/// The keyboard and the mouse. Each gesture returns once the window has settled.
impl Window {
    /// Draws frames until input is handled and its outcomes are on screen.
    pub fn settle(&mut self) {
        const FRAMES: usize = 4;

        for _ in 0..FRAMES {
            self.harness.step();
            for command in &self.harness.output().platform_output.commands {
                if let OutputCommand::CopyText(text) = command {
                    self.clipboard.clone_from(text);
                }
            }
            let input_method = self.harness.output().platform_output.ime;
            if input_method.is_none_or(|request| request.should_interrupt_composition) {
                self.input_method_breaks += 1;
            }
            self.answer_request_to_paste();
            self.harness.state().wait_until_idle();
        }
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.harness.set_size(egui::vec2(width, height));
        self.settle();
    }

    pub fn pretend_to_be_on_a_mac(&mut self) {
        self.harness.ctx.set_os(egui::os::OperatingSystem::Mac);
    }

    /// Lets enough time pass that the next click is no double click, and the formula bar grows.
    pub fn pause(&mut self) {
        for _ in 0..3 {
            self.settle();
        }
    }

    /// Hands over the clipboard if the last frame asked for it, as eframe does.
    fn answer_request_to_paste(&mut self) {
        let commands = &self.harness.output().viewport_output[&ViewportId::ROOT].commands;
        if commands.contains(&ViewportCommand::RequestPaste) && !self.clipboard.is_empty() {
            let paste = Event::Paste(self.clipboard.clone());
            self.harness.input_mut().events.push(paste);
        }
    }

    /// Closes the window while it is minimised, when eframe runs the app's logic and draws nothing.
    /// Gives what the app asks of the window then.
    pub fn close_while_minimised(&mut self) -> Vec<ViewportCommand> {
        let viewport = ViewportInfo {
            minimized: Some(true),
            events: vec![ViewportEvent::Close],
            ..ViewportInfo::default()
        };
        let mut input = RawInput::default();
        input.viewports.insert(ViewportId::ROOT, viewport);

        let egui = self.harness.ctx.clone();
        let mut frame = eframe::Frame::_new_kittest();
        let mut output = egui.run_logic(&input, |egui| {
            eframe::App::logic(self.harness.state_mut(), egui, &mut frame);
        });
        self.settle();
        output
            .viewport_commands
            .remove(&ViewportId::ROOT)
            .unwrap_or_default()
    }

    pub fn send(&mut self, event: Event) {
        self.harness.input_mut().events.push(event);
        self.settle();
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.find(label).click();
        self.settle();
    }

    #[track_caller]
    pub fn click_holding(&mut self, modifiers: Modifiers, label: &str) {
        self.find(label).click_modifiers(modifiers);
        self.settle();
    }

    /// Clicks a menu, and then each of the entries that follow.
    #[track_caller]
    pub fn menu(&mut self, labels: &[&str]) {
        for label in labels {
            self.click(label);
        }
    }

    #[track_caller]
    pub fn right_click(&mut self, label: &str) {
        self.find(label).click_secondary();
        self.settle();
    }

    pub fn click_at(&mut self, point: Pos2) {
        self.drag(&[point]);
    }

    pub fn double_click_at(&mut self, point: Pos2) {
        self.send(Event::PointerMoved(point));
        for pressed in [true, false, true, false] {
            self.harness.input_mut().events.push(Event::PointerButton {
                pos: point,
                button: egui::PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            });
            self.harness.step();
        }
        self.settle();
    }

    /// Presses at the first point, moves through the others and lets go.
    pub fn drag(&mut self, points: &[Pos2]) {
        let start = *points.first().unwrap();
        let end = *points.last().unwrap();

        self.send(Event::PointerMoved(start));
        self.harness.drag_at(start);
        self.settle();
        for point in points {
            self.send(Event::PointerMoved(*point));
        }
        self.harness.drop_at(end);
        self.settle();
    }

    #[track_caller]
    pub fn drag_slider_to_end(&mut self, label: &str) {
        let rail = self.find(label).rect();
        let points = [0.3, 0.5, 0.8, 1.2].map(|share| rail.lerp_inside([share, 0.5]));
        self.drag(&points);
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    /// A whole keystroke within one frame, with the text that winit sends along with it, if any.
    pub fn strike(&mut self, modifiers: Modifiers, key: Key, text: Option<&str>) {
        let event = |pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        };
        let events = &mut self.harness.input_mut().events;
        events.push(event(true));
        events.extend(text.map(|text| Event::Text(text.to_owned())));
        self.send(event(false));
    }

    pub fn key(&mut self, key: Key) {
        self.press(Modifiers::NONE, key);
    }

    pub fn type_text(&mut self, text: &str) {
        self.send(Event::Text(text.to_owned()));
    }

    /// Spells a word in an input method, without choosing it yet.
    pub fn compose(&mut self, spelling: &str) {
        self.send(Event::Ime(egui::ImeEvent::Preedit {
            text: spelling.to_owned(),
            active_range_chars: None,
        }));
    }

    pub fn paste(&mut self, text: &str) {
        self.send(Event::Paste(text.to_owned()));
    }

    /// Pastes what was last copied.
    pub fn paste_clipboard(&mut self) {
        self.send(Event::Paste(self.clipboard.clone()));
    }

    /// Types over what a box holds, without pressing Enter.
    #[track_caller]
    pub fn type_into(&mut self, label: &str, text: &str) {
        let text_box = self.harness.get_by_role_and_label(Role::TextInput, label);
        text_box.focus();
        self.settle();
        self.press(CTRL, Key::A);
        self.type_text(text);
    }

    /// Types over what a box holds, and presses Enter.
    #[track_caller]
    pub fn enter(&mut self, label: &str, text: &str) {
        self.type_into(label, text);
        self.key(Key::Enter);
    }

    pub fn choose_path(&mut self, path: &Path) {
        self.enter(PATH_BOX, &path.display().to_string());
    }

    #[track_caller]
    pub fn type_in_cell(&mut self, cell: &str, text: &str) {
        self.click(cell);
        self.type_text(text);
        self.key(Key::Enter);
    }

    /// Drags from one cell to another.
    #[track_caller]
    pub fn select(&mut self, from: &str, to: &str) {
        self.drag(&[self.center_of(from), self.center_of(to)]);
    }
}

/// Reading what the window shows and holds.
impl Window {
    /// The last widget of this name, which in a menu or dialog is the one on top.
    #[track_caller]
    pub fn find(&self, label: &str) -> Node<'_> {
        let nodes = self.harness.root().children_recursive();
        let Some(node) = nodes.filter(|node| is_labelled(node, label)).last() else {
            panic!("nothing is called {label}: {}", self.text());
        };
        node
    }

    #[track_caller]
    pub fn center_of(&self, label: &str) -> Pos2 {
        self.find(label).rect().center()
    }

    /// Where this plain text is shown.
    #[track_caller]
    pub fn place_of(&self, text: &str) -> Pos2 {
        let mut nodes = self.harness.root().children_recursive();
        let node = nodes.find(|node| node.value().as_deref() == Some(text));
        node.unwrap().rect().center()
    }

    pub fn has(&self, label: &str) -> bool {
        let mut nodes = self.harness.root().children_recursive();
        nodes.any(|node| is_labelled(&node, label))
    }

    #[track_caller]
    pub fn value(&self, label: &str) -> String {
        self.find(label).value().unwrap_or_default()
    }

    pub fn cells<const N: usize>(&self, cells: [&str; N]) -> [String; N] {
        cells.map(|cell| self.value(cell))
    }

    /// Clicks a cell, and reads the formula bar.
    #[track_caller]
    pub fn formula(&mut self, cell: &str) -> String {
        self.click(cell);
        self.value("Formula bar")
    }

    /// All the text on screen.
    pub fn text(&self) -> String {
        let mut lines = Vec::new();
        for node in self.harness.root().children_recursive() {
            // A text run repeats a part of its parent's text.
            if node.accesskit_node().role() == Role::TextRun {
                continue;
            }
            lines.extend(node.accesskit_node().label());
            lines.extend(node.value());
        }
        lines.join("\n")
    }

    /// Whether this text is painted somewhere with none of it cut off.
    pub fn shows_whole(&self, text: &str) -> bool {
        self.harness.output().shapes.iter().any(|clipped| {
            let egui::Shape::Text(shape) = &clipped.shape else {
                return false;
            };
            let is_inside = clipped
                .clip_rect
                .contains_rect(shape.visual_bounding_rect());
            shape.galley.text() == text && !shape.galley.elided && is_inside
        })
    }

    pub fn shows(&self, words: &str) -> bool {
        self.text().contains(words)
    }

    #[track_caller]
    pub fn assert_shows(&self, words: &str) {
        assert!(self.shows(words), "{words} is not among:\n{}", self.text());
    }

    /// Draws frames until work in the background has put these words on screen.
    #[track_caller]
    pub fn wait_for(&mut self, words: &str) {
        let start = Instant::now();
        while !self.shows(words) && start.elapsed() < TIMEOUT {
            self.settle();
        }
        self.settle();
        self.assert_shows(words);
    }

    pub fn zoom(&self) -> f32 {
        self.harness.ctx.zoom_factor()
    }

    pub fn session(&self) -> &Session {
        self.harness.state().session()
    }

    /// The session as a save would write it.
    pub fn ron(&self) -> String {
        self.session().to_ron()
    }
}

/// The arrow after a submenu's name is no part of its label.
fn is_labelled(node: &Node<'_>, label: &str) -> bool {
    let name = node.accesskit_node().label();
    name.is_some_and(|name| name.trim_end_matches([' ', '⏵']) == label)
}
