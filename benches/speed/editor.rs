//! A frame of the rules editor against one of a duel panel, and matchups under a designer's rules.

use std::fs;
use std::process::Command;

use crate::PROGRAM;
use crate::driver::{Window, session_file};
use crate::markdown::{milliseconds, print_heading, print_row, verdict};
use crate::rules::path;
use crate::timing::median_time;

pub fn run() {
    let duel = session_file(r#"(version: 1, panels: [(name: "Duel", model: "duel")])"#);
    let duel_frame = Window::open(duel.path()).time_drag();

    print_heading(&["In the editor", "Frame", "A duel panel's", "Ratio", "Goal"]);
    for name in ["pity", "elements", "poison_duel", "raid"] {
        let mut window = editor_on(name);
        // The caret starts before a comment. Most of these keys leave rules with no mistake to
        // solve.
        let typing = window.time_typing("input bonus = 1234567890.12345678901234567890 ");
        let dragging = editor_on(name).time_drag();
        for (gesture, frame) in [("typing", typing), ("dragging", dragging)] {
            print_row(&[
                &format!("`{name}`, {gesture}"),
                &milliseconds(frame),
                &milliseconds(duel_frame),
                &format!("{:.1}×", frame / duel_frame),
                &verdict("2×", frame <= 2.0 * duel_frame),
            ]);
        }
    }

    print_heading(&["Work", "Time", "Goal"]);
    matchups();
}

fn editor_on(name: &str) -> Window {
    let text = fs::read_to_string(path(name)).unwrap();
    let lines: Vec<&str> = text.lines().collect();
    let file = session_file(&format!(
        r#"(version: 2, rules: [(name: "own", lines: {lines:?})],
            panels: [(name: "Own", model: "own")])"#
    ));
    let mut window = Window::open(file.path());
    window.click("Edit rules");
    window
}

/// No two units are alike, so all 900 fights are solved.
fn matchups() {
    const ABOUT_A_SECOND: f64 = 1.5;

    let mut roster = "name,hp,attack,speed,type\n".to_owned();
    for unit in 0..30 {
        let hp = 30 + unit;
        let attack = 7 + (11 * unit) % 20;
        let speed = 1 + unit % 7;
        let element = ["fire", "water", "grass"][unit % 3];
        roster += &format!("Unit {unit},{hp},{attack},{speed},{element}\n");
    }
    let file = tempfile::Builder::new().suffix(".csv").tempfile().unwrap();
    fs::write(&file, roster).unwrap();

    let seconds = median_time(|| {
        let mut command = Command::new(PROGRAM);
        command.args(["calc", "matchups", "--fight", &path("elements"), "--units"]);
        assert!(command.arg(file.path()).output().unwrap().status.success());
    });
    print_row(&[
        "Matchups of 30 units under `elements`, on both cores",
        &milliseconds(seconds),
        &verdict("about 1 s", seconds <= ABOUT_A_SECOND),
    ]);
}
