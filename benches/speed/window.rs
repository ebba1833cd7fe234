//! The window's own work for a frame, from its events to its triangles.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use crate::driver::{Window, session_file};
use crate::markdown::{milliseconds, print_heading, print_row, verdict};
use crate::samples;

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
        let session = without_boards(&fs::read_to_string(&path).unwrap());
        compare(&name, &session, &samples::tenfold(&session));
    }
    compare(
        "100 rows, against 100,000",
        &samples::ten_column_session(100),
        &samples::ten_column_session(100_000),
    );
}

/// So that it opens on its first panel.
fn without_boards(session: &str) -> String {
    let (before, boards_on) = session.split_once("\n    boards: [").unwrap();
    let (_, after) = boards_on.split_once("\n    ],").unwrap();
    format!("{before}{after}")
}

fn examples() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("saves");
    let entries = folder.read_dir().unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.is_file());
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
    let file = session_file(session);
    let start = Instant::now();
    let mut window = Window::open(file.path());
    let first_frame = start.elapsed().as_secs_f64();

    Times {
        first_frame,
        frame_in_drag: window.time_drag(),
    }
}
