use std::path::{Path, PathBuf};

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, Pos2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use oddsmith::Language;
use oddsmith::ui::{App, Options};

pub const CTRL: Modifiers = Modifiers::COMMAND;

/// One duel of attack 3 against defense 2, at 3 HP each.
pub const DUEL: &str = r#"(version: 1, panels: [(name: "Fight", model: "duel")])"#;

pub struct Window {
    pub harness: Harness<'static, App>,
    pub folder: tempfile::TempDir,
    /// What was last copied.
    pub clipboard: String,
}

impl Window {
    pub fn start(session: Option<PathBuf>, folder: tempfile::TempDir) -> Self {
        Self::with_options(
            Options {
                session,
                ..Options::default()
            },
            folder,
        )
    }

    pub fn with_options(options: Options, folder: tempfile::TempDir) -> Self {
        let options = Options {
            language: Some(Language::English),
            ..options
        };
        // The harness has no system fonts, and so no Chinese.
        let builder = Harness::builder()
            .with_size([1440.0, 900.0])
            .with_step_dt(0.05)
            .allow_missing_glyphs();
        let harness = builder.build_eframe(|creation| App::new(creation, options));
        let mut window = Self {
            harness,
            folder,
            clipboard: String::new(),
        };
        window.settle();
        window
    }

    pub fn fresh() -> Self {
        Self::start(None, tempfile::tempdir().unwrap())
    }

    /// With this text open as `session.ron`.
    pub fn with(session: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("session.ron");
        std::fs::write(&path, session).unwrap();
        Self::start(Some(path), folder)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn file(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// Draws frames until input is handled and its outcomes are on screen.
    pub fn settle(&mut self) {
        for _ in 0..4 {
            self.harness.step();
            for command in &self.harness.output().platform_output.commands {
                if let egui::OutputCommand::CopyText(text) = command {
                    self.clipboard.clone_from(text);
                }
            }
            self.harness.state().wait_until_idle();
        }
    }

    pub fn send(&mut self, event: Event) {
        self.harness.input_mut().events.push(event);
        self.settle();
    }

    /// The last widget of this name, which in a menu or dialog is the one on top.
    #[track_caller]
    pub fn find<'a>(&'a self, label: &'a str) -> Node<'a> {
        let is_named = move |name: String| name.trim_end_matches([' ', '⏵']) == label;
        let mut named = self
            .harness
            .root()
            .children_recursive()
            .filter(move |node| node.accesskit_node().label().is_some_and(is_named));
        let first = named.next();
        named
            .last()
            .or(first)
            .unwrap_or_else(|| panic!("nothing is called {label}: {}", self.text()))
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.find(label).click();
        self.settle();
    }

    #[track_caller]
    pub fn menu(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.click(label));
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    pub fn key(&mut self, key: Key) {
        self.press(Modifiers::NONE, key);
    }

    pub fn type_text(&mut self, text: &str) {
        self.send(Event::Text(text.to_owned()));
    }

    /// Types over what a box holds, without pressing Enter.
    #[track_caller]
    pub fn type_into(&mut self, label: &str, text: &str) {
        self.harness
            .get_by_role_and_label(Role::TextInput, label)
            .focus();
        self.settle();
        self.press(CTRL, Key::A);
        self.type_text(text);
    }

    #[track_caller]
    pub fn enter(&mut self, label: &str, text: &str) {
        self.type_into(label, text);
        self.key(Key::Enter);
    }

    pub fn choose_path(&mut self, path: &Path) {
        self.enter("Path of the file", &path.display().to_string());
    }

    #[track_caller]
    pub fn value(&self, label: &str) -> String {
        self.find(label).value().unwrap_or_default()
    }

    /// Presses at the first point, moves through the others and lets go.
    pub fn drag(&mut self, points: &[Pos2]) {
        self.send(Event::PointerMoved(points[0]));
        self.harness.drag_at(points[0]);
        self.settle();
        points
            .iter()
            .for_each(|point| self.send(Event::PointerMoved(*point)));
        self.harness.drop_at(points[points.len() - 1]);
        self.settle();
    }

    #[track_caller]
    pub fn drag_slider_to_end(&mut self, label: &str) {
        let rail = self.find(label).rect();
        self.drag(&[0.3, 0.5, 0.8, 1.2].map(|share| rail.lerp_inside([share, 0.5])));
    }

    /// All the text on screen.
    pub fn text(&self) -> String {
        let nodes = self
            .harness
            .root()
            .children_recursive()
            .filter(|node| node.accesskit_node().role() != Role::TextRun);
        nodes
            .flat_map(|node| [node.accesskit_node().label(), node.value()])
            .flatten()
            .collect::<Vec<_>>()
            .join("\n")
    }

    #[track_caller]
    pub fn assert_shows(&self, words: &str) {
        assert!(
            self.text().contains(words),
            "{words} is not among:\n{}",
            self.text()
        );
    }

    /// Draws frames until work in the background has put these words on screen.
    #[track_caller]
    pub fn wait_for(&mut self, words: &str) {
        let start = std::time::Instant::now();
        while !self.text().contains(words) && start.elapsed().as_secs() < 60 {
            self.settle();
        }
        self.settle();
        self.assert_shows(words);
    }

    pub fn ron(&self) -> String {
        self.harness.state().session().to_ron()
    }
}
