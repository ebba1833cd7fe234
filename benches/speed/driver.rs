//! A window that is given events and makes its triangles. Nothing is drawn, so no display is
//! needed.

use std::hint::black_box;
use std::path::Path;
use std::time::Duration;
use std::{fs, mem, thread};

use eframe::{App as _, CreationContext, Frame};
use egui::accesskit::{Node, Role};
use egui::{Context, Event, FullOutput, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2};
use oddsmith::ui::{App, Options};
use oddsmith::{Language, Session};
use tempfile::NamedTempFile;

use crate::timing::{FRAMES_PER_SECOND, median, time_once};

const SCREEN: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1440.0, 900.0));
const FRAME_SECONDS: f64 = 1.0 / FRAMES_PER_SECOND;

pub fn session_file(session: &str) -> NamedTempFile {
    let file = tempfile::Builder::new().suffix(".ron").tempfile().unwrap();
    fs::write(&file, session).unwrap();
    // The window would only show an error for a broken session, and the wrong thing be timed.
    Session::load(&file).unwrap();
    file
}

pub struct Window {
    egui: Context,
    app: App,
    /// The seconds that egui is told have passed.
    clock: f64,
}

impl Window {
    /// Returns once the first frame is made.
    pub fn open(path: &Path) -> Self {
        let egui = Context::default();
        let options = Options {
            session: Some(path.into()),
            language: Some(Language::English),
            ..Options::default()
        };
        let app = App::new(&CreationContext::_new_kittest(egui.clone()), options);
        let mut window = Self {
            egui,
            app,
            clock: 0.0,
        };
        window.frame(Vec::new());
        window
    }

    /// Returns once the workbook's summary has been accepted, and its values are shown.
    pub fn open_workbook(path: &Path) -> Self {
        let mut window = Self::open(path);
        while window
            .find_all(|node| node.label() == Some("Open"))
            .is_empty()
        {
            thread::sleep(Duration::from_secs_f64(FRAME_SECONDS));
        }
        assert!(window.comes_to_rest(), "the summary repaints while idle");
        window.click("Open");
        assert!(window.comes_to_rest(), "the workbook repaints while idle");
        window.find(|node| node.label() == Some("Save to workbook…"));
        window
    }

    fn frame(&mut self, events: Vec<Event>) -> FullOutput {
        self.clock += FRAME_SECONDS;
        let input = RawInput {
            events,
            screen_rect: Some(SCREEN),
            time: Some(self.clock),
            ..RawInput::default()
        };
        let mut output = self
            .egui
            .run_ui(input, |ui| self.app.ui(ui, &mut Frame::_new_kittest()));

        let shapes = mem::take(&mut output.shapes);
        black_box(self.egui.tessellate(shapes, output.pixels_per_point));
        output.textures_delta.clear();
        output
    }

    /// Whether the window stops asking for frames within two seconds.
    fn comes_to_rest(&mut self) -> bool {
        const MOST_FRAMES: usize = 120;

        for _ in 0..MOST_FRAMES {
            self.app.wait_until_idle();
            let output = self.frame(Vec::new());
            let mut viewports = output.viewport_output.values();
            if viewports.all(|viewport| viewport.repaint_delay == Duration::MAX) {
                return true;
            }
        }
        false
    }

    /// The topmost of the widgets that fit.
    fn find(&mut self, fits: impl Fn(&Node) -> bool) -> Rect {
        self.find_all(fits)[0]
    }

    fn find_all(&mut self, fits: impl Fn(&Node) -> bool) -> Vec<Rect> {
        // Describing the widgets takes time, so it is done for this frame alone.
        self.egui.enable_accesskit();
        let output = self.frame(Vec::new());
        self.egui.disable_accesskit();

        let mut found = Vec::new();
        for (_, node) in output.platform_output.accesskit_update.unwrap().nodes {
            if fits(&node)
                && let Some(bounds) = node.bounds()
            {
                let top_left = pos2(bounds.x0 as f32, bounds.y0 as f32);
                let bottom_right = pos2(bounds.x1 as f32, bounds.y1 as f32);
                found.push(Rect::from_min_max(top_left, bottom_right));
            }
        }
        found.sort_by(|one, other| one.top().total_cmp(&other.top()));
        found
    }

    pub fn click(&mut self, label: &str) {
        let centre = self.find(|node| node.label() == Some(label)).center();
        self.frame(vec![Event::PointerMoved(centre)]);
        self.frame(vec![button(centre, true)]);
        self.frame(vec![button(centre, false)]);
        self.frame(vec![Event::PointerGone]);
    }

    /// The seconds that a frame takes. The worker then gets the rest of it, as under a real screen.
    fn time_frame(&mut self, events: Vec<Event>) -> f64 {
        let seconds = time_once(|| self.frame(events));
        wait_for_next_frame(seconds);
        seconds
    }

    /// The median seconds of the slowest frame after each keystroke. Ten keys are struck a second.
    pub fn time_typing(&mut self, text: &str) -> f64 {
        const FRAMES_BETWEEN_KEYS: usize = 5;

        assert!(self.comes_to_rest(), "the window repaints while idle");
        let mut times = Vec::new();
        for key in text.chars() {
            let before = self.app.session().clone();
            let mut slowest = self.time_frame(vec![Event::Text(key.into())]);
            assert!(*self.app.session() != before, "the key changed nothing");
            for _ in 0..FRAMES_BETWEEN_KEYS {
                slowest = slowest.max(self.time_frame(Vec::new()));
            }
            times.push(slowest);
        }
        median(times)
    }

    /// The median seconds of a frame while a slider is dragged, with its wait for the answer.
    pub fn time_drag(&mut self) -> f64 {
        let mut times = Vec::new();
        self.drag(|window, moved| times.push(window.time_frame(vec![moved])));
        median(times)
    }

    /// In what share of a drag's frames the text that has these words is a new one.
    pub fn share_of_changes_in_a_drag(&mut self, words: &str) -> f64 {
        let mut shown: Vec<Option<String>> = Vec::new();
        self.drag(|window, moved| {
            window.egui.enable_accesskit();
            let mut update = None;
            let seconds =
                time_once(|| update = window.frame(vec![moved]).platform_output.accesskit_update);
            window.egui.disable_accesskit();
            wait_for_next_frame(seconds);

            let nodes = update.unwrap().nodes;
            let mut texts = nodes.iter().filter_map(|(_, node)| node.value());
            shown.push(texts.find(|text| text.contains(words)).map(str::to_owned));
        });
        let changes = shown
            .array_windows()
            .filter(|[old, new]| old != new)
            .count();
        changes as f64 / (shown.len() - 1) as f64
    }

    /// Drags the topmost slider to and fro. `frame` is to make a frame of each move.
    fn drag(&mut self, mut frame: impl FnMut(&mut Self, Event)) {
        const FRAMES: u8 = 110;

        assert!(self.comes_to_rest(), "the window repaints while idle");
        let rail = self.find(|node| node.role() == Role::Slider);
        let start = to_and_fro(rail, 0);
        self.frame(vec![Event::PointerMoved(start)]);
        self.frame(vec![button(start, true)]);
        let before = self.app.session().clone();

        for step in 1..=FRAMES {
            frame(self, Event::PointerMoved(to_and_fro(rail, step)));
        }
        assert!(*self.app.session() != before, "the drag changed nothing");

        self.frame(vec![button(start, false)]);
        self.frame(vec![Event::PointerGone]);
        assert!(self.comes_to_rest(), "the window repaints after a drag");
    }
}

/// Sleeps through what a frame of so many seconds has left of its time.
fn wait_for_next_frame(seconds: f64) {
    thread::sleep(Duration::from_secs_f64((FRAME_SECONDS - seconds).max(0.0)));
}

/// Where the pointer is at a step. It goes from 65% of the rail to 15% and back in 20 steps.
fn to_and_fro(rail: Rect, step: u8) -> Pos2 {
    let steps_from_left = (step % 20).abs_diff(10);
    rail.lerp_inside([0.15 + 0.05 * f32::from(steps_from_left), 0.5])
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}
