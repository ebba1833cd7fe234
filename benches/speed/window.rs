//! The window's own work for a frame, from its events to its triangles.
//! Nothing is drawn, so no display is needed.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, mem, thread};

use eframe::{App as _, CreationContext, Frame};
use egui::accesskit::Role;
use egui::{Context, Event, FullOutput, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2};
use oddsmith::ui::{App, Options};
use oddsmith::{Language, Session};

use crate::markdown::{milliseconds, print_heading, print_row, verdict};
use crate::samples;
use crate::timing::{FRAMES_PER_SECOND, median, time_once};

const SCREEN: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1440.0, 900.0));
const FRAME_SECONDS: f64 = 1.0 / FRAMES_PER_SECOND;

pub fn run() {
    print_heading(&[
        "Session",
        "First frame",
        "Frame in a drag",
        "Ten times the size",
        "Ratio",
        "Goal",
    ]);
    for path in examples() {
        let name = format!("`{}`", path.file_stem().unwrap().display());
        let session = fs::read_to_string(&path).unwrap();
        compare(&name, &session, &samples::tenfold(&session));
    }
    compare(
        "100 rows, against 100,000",
        &samples::ten_column_session(100),
        &samples::ten_column_session(100_000),
    );
}

fn examples() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("saves");
    let entries = folder.read_dir().unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn compare(name: &str, small_session: &str, large_session: &str) {
    let small = measure(small_session);
    let large = measure(large_session);
    print_row(&[
        name,
        &milliseconds(small.first_frame),
        &milliseconds(small.frame_in_drag),
        &milliseconds(large.frame_in_drag),
        &format!("{:.1}×", large.frame_in_drag / small.frame_in_drag),
        &verdict("2×", large.frame_in_drag <= 2.0 * small.frame_in_drag),
    ]);
}

/// In seconds.
struct Times {
    first_frame: f64,
    frame_in_drag: f64,
}

fn measure(session: &str) -> Times {
    let file = tempfile::Builder::new().suffix(".ron").tempfile().unwrap();
    fs::write(&file, session).unwrap();
    // The window would only show an error for a broken session, and the wrong thing be timed.
    Session::load(&file).unwrap();

    let start = Instant::now();
    let mut window = Window::open(file.path());
    let first_frame = start.elapsed().as_secs_f64();

    Times {
        first_frame,
        frame_in_drag: window.time_drag(),
    }
}

struct Window {
    egui: Context,
    app: App,
    /// The seconds that egui is told have passed.
    clock: f64,
}

impl Window {
    /// Returns once the first frame is made.
    fn open(path: &Path) -> Self {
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

    fn topmost_slider(&mut self) -> Rect {
        // Describing the widgets takes time, so it is done for this frame alone.
        self.egui.enable_accesskit();
        let output = self.frame(Vec::new());
        self.egui.disable_accesskit();

        let mut sliders = Vec::new();
        for (_, node) in output.platform_output.accesskit_update.unwrap().nodes {
            if node.role() == Role::Slider
                && let Some(bounds) = node.bounds()
            {
                let top_left = pos2(bounds.x0 as f32, bounds.y0 as f32);
                let bottom_right = pos2(bounds.x1 as f32, bounds.y1 as f32);
                sliders.push(Rect::from_min_max(top_left, bottom_right));
            }
        }
        sliders.sort_by(|one, other| one.top().total_cmp(&other.top()));
        sliders[0]
    }

    /// The median seconds of a frame while a slider is dragged, with its wait for the answer.
    fn time_drag(&mut self) -> f64 {
        const FRAMES: u8 = 110;

        assert!(self.comes_to_rest(), "the window repaints while idle");
        let rail = self.topmost_slider();
        let start = to_and_fro(rail, 0);
        let button = |pressed| Event::PointerButton {
            pos: start,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let press = button(true);
        let release = button(false);

        self.frame(vec![Event::PointerMoved(start)]);
        self.frame(vec![press]);
        let before = self.app.session().clone();

        let mut times = Vec::new();
        for step in 1..=FRAMES {
            let seconds =
                time_once(|| self.frame(vec![Event::PointerMoved(to_and_fro(rail, step))]));
            times.push(seconds);
            // The worker gets the rest of the frame, as it would under a real screen.
            thread::sleep(Duration::from_secs_f64((FRAME_SECONDS - seconds).max(0.0)));
        }
        assert!(*self.app.session() != before, "the drag changed nothing");

        self.frame(vec![release]);
        self.frame(vec![Event::PointerGone]);
        assert!(self.comes_to_rest(), "the window repaints after a drag");
        median(times)
    }
}

/// Where the pointer is at a step. It goes from 65% of the rail to 15% and back in 20 steps.
fn to_and_fro(rail: Rect, step: u8) -> Pos2 {
    let steps_from_left = (step % 20).abs_diff(10);
    rail.lerp_inside([0.15 + 0.05 * f32::from(steps_from_left), 0.5])
}
