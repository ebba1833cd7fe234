//! The window's own work for a frame, from its events to its triangles. Nothing is drawn, so no display is needed.

use std::time::Duration;

use eframe::App as _;
use egui::accesskit::Role;
use egui::{Event, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2};
use oddsmith::Language;
use oddsmith::ui::{App, Options};

use crate::scaling::session_text;
use crate::timing::{heading, median, milliseconds, once, verdict};

struct Window {
    egui: egui::Context,
    app: App,
    clock: f64,
}

impl Window {
    /// Returns once the first frame is made.
    fn open(path: &std::path::Path) -> Self {
        let egui = egui::Context::default();
        let options = Options {
            session: Some(path.into()),
            language: Some(Language::English),
            ..Options::default()
        };
        let app = App::new(
            &eframe::CreationContext::_new_kittest(egui.clone()),
            options,
        );
        let mut window = Self {
            egui,
            app,
            clock: 0.0,
        };
        window.frame(Vec::new());
        window
    }

    fn frame(&mut self, events: Vec<Event>) -> egui::FullOutput {
        self.clock += 1.0 / 60.0;
        let screen_rect = Some(Rect::from_min_max(Pos2::ZERO, pos2(1440.0, 900.0)));
        let input = RawInput {
            events,
            screen_rect,
            time: Some(self.clock),
            ..RawInput::default()
        };
        let mut output = self.egui.run_ui(input, |ui| {
            self.app.ui(ui, &mut eframe::Frame::_new_kittest())
        });
        std::hint::black_box(
            self.egui
                .tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point),
        );
        output.textures_delta.clear();
        output
    }

    /// Whether the window stops asking for frames within two seconds.
    fn comes_to_rest(&mut self) -> bool {
        (0..120).any(|_| {
            self.app.wait_until_idle();
            self.frame(Vec::new())
                .viewport_output
                .values()
                .all(|viewport| viewport.repaint_delay == Duration::MAX)
        })
    }

    fn first_slider(&mut self) -> Rect {
        self.egui.enable_accesskit();
        let nodes = self
            .frame(Vec::new())
            .platform_output
            .accesskit_update
            .unwrap()
            .nodes;
        self.egui.disable_accesskit();
        let sliders = nodes
            .iter()
            .filter(|(_, node)| node.role() == Role::Slider)
            .filter_map(|(_, node)| node.bounds());
        let first = sliders.min_by(|a, b| a.y0.total_cmp(&b.y0)).unwrap();
        Rect::from_min_max(
            pos2(first.x0 as f32, first.y0 as f32),
            pos2(first.x1 as f32, first.y1 as f32),
        )
    }

    /// The median seconds of a frame while the first slider is dragged to and fro, with its wait for the answer.
    fn drag(&mut self) -> f64 {
        assert!(self.comes_to_rest(), "the window repaints while idle");
        let rail = self.first_slider();
        let at =
            |step: u8| rail.lerp_inside([0.15 + 0.05 * f32::from((step % 20).abs_diff(10)), 0.5]);
        let button = |pressed| Event::PointerButton {
            pos: at(0),
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.frame(vec![Event::PointerMoved(at(0))]);
        self.frame(vec![button(true)]);
        let before = self.app.session().clone();
        let frames = (1..=110).map(|step| {
            let seconds = once(|| self.frame(vec![Event::PointerMoved(at(step))]));
            std::thread::sleep(Duration::from_secs_f64((1.0 / 60.0 - seconds).max(0.0)));
            seconds
        });
        let seconds = median(frames.collect());
        assert!(*self.app.session() != before, "the drag changed nothing");
        self.frame(vec![button(false)]);
        self.frame(vec![Event::PointerGone]);
        assert!(self.comes_to_rest(), "the window repaints after a drag");
        seconds
    }
}

/// The saved session with ten of each panel, and ten of each row under the headers.
fn tenfold(session: &str) -> String {
    let repeated = |text: &str, start: &str, end: &str, copy: &dyn Fn(&str, u8) -> String| {
        let mut parts = text.split(start);
        let head = parts.next().unwrap().to_owned();
        parts.fold(head, |text, part| {
            let (body, rest) = part.split_at(part.find(end).unwrap());
            text + start
                + body
                + &(2..=10)
                    .map(|number| copy(body, number))
                    .collect::<String>()
                + rest
        })
    };
    let panels = |body: &str, number| body.replace(" name: \"", &format!(" name: \"{number} "));
    let rows = |body: &str, number| {
        let numbered = |row: &str| {
            format!(
                "\n{}",
                if row.contains("[\"=") {
                    row.into()
                } else {
                    row.replace("[\"", &format!("[\"{number} "))
                }
            )
        };
        body.lines().skip(2).map(numbered).collect()
    };
    repeated(
        &repeated(session, "panels: [", "\n    ],", &panels),
        "rows: [",
        "\n            ],",
        &rows,
    )
}

/// The seconds to the first frame, and those of a frame in a drag.
fn measure(session: &str) -> (f64, f64) {
    let file = tempfile::Builder::new().suffix(".ron").tempfile().unwrap();
    std::fs::write(&file, session).unwrap();
    oddsmith::Session::load(&file).unwrap();
    let mut window = None;
    (
        once(|| window = Some(Window::open(file.path()))),
        window.unwrap().drag(),
    )
}

fn compare(name: &str, small: &str, large: &str) {
    let ((first, small), (_, large)) = (measure(small), measure(large));
    let (ratio, goal) = (large / small, verdict("2×", large <= 2.0 * small));
    let [first, small, large] = [first, small, large].map(milliseconds);
    println!("| {name} | {first} | {small} | {large} | {ratio:.1}× | {goal} |");
}

pub fn run() {
    heading(&[
        "Session",
        "First frame",
        "Frame in a drag",
        "Ten times the size",
        "Ratio",
        "Goal",
    ]);
    let saves = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("saves");
    let mut paths: Vec<_> = saves
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    for path in paths {
        let text = std::fs::read_to_string(&path).unwrap();
        compare(
            &format!("`{}`", path.file_stem().unwrap().display()),
            &text,
            &tenfold(&text),
        );
    }
    compare(
        "100 rows, against 100,000",
        &session_text(100),
        &session_text(100_000),
    );
}
