//! The baseline is work too: it is undone, saved and pictured.

use egui::Key;

use crate::driver::{CTRL, DUEL, SESSION_FILE, Window};

const PIN: Key = Key::J;
const UP_ON_ATTACK_3: &str = "+10.8 points on baseline";

#[test]
fn undo_brings_back_the_baseline_that_was_pinned_over() {
    let mut window = Window::with_session(DUEL);
    window.press(CTRL, PIN);
    window.enter("Attack", "4");
    window.press(CTRL, Key::B);
    window.assert_shows(UP_ON_ATTACK_3);

    window.press(CTRL, PIN);
    assert!(!window.shows(UP_ON_ATTACK_3));

    window.press(CTRL, Key::Z);
    assert_eq!(window.value("Attack"), "4");
    window.assert_shows(UP_ON_ATTACK_3);
}

#[test]
fn a_baseline_is_saved_with_its_session() {
    let mut window = Window::with_session(DUEL);
    window.press(CTRL, PIN);
    window.enter("Attack", "4");
    window.press(CTRL, Key::S);

    let mut reopened = window.reopen();
    reopened.assert_shows(UP_ON_ATTACK_3);
    reopened.menu(&["Balance", "List changes…"]);
    reopened.wait_for("3 → 4");
}

#[test]
fn a_session_that_is_as_its_baseline_still_is_when_reopened() {
    let mut window = Window::with_example();
    window.press(CTRL, PIN);
    window.assert_shows("· no changes");
    window.press(CTRL, Key::S);
    window.choose_path(&window.path(SESSION_FILE));
    window.reopen().assert_shows("· no changes");
}

#[test]
fn a_saved_picture_has_the_baseline_and_the_reading_that_the_window_shows() {
    const OUTLINE: &str = "<polyline";

    let mut window = Window::with_session(DUEL);
    let plain = saved_picture(&mut window, "plain.svg");
    assert!(!plain.contains(OUTLINE));
    assert!(!plain.contains(">79.0%<"));

    window.press(CTRL, PIN);
    window.enter("Attack", "4");
    window.click("At least");
    let picture = saved_picture(&mut window, "compared.svg");
    assert!(picture.contains(OUTLINE));
    assert!(picture.contains("This or better for the attacker"));
    assert!(
        picture.contains(">79.0%<"),
        "the attacker's worst win or better is any win"
    );
}

fn saved_picture(window: &mut Window, name: &str) -> String {
    let text = window.text();
    let mut labels = text.lines();
    let menu = labels.find(|label| label.starts_with("Numbers behind “How the fight ends"));
    window.menu(&[menu.unwrap(), "Save as a picture…"]);
    window.choose_path(&window.path(name));
    window.read_file(name)
}

#[test]
fn a_renamed_panel_keeps_its_baseline_when_reopened() {
    let mut window = Window::with_session(DUEL);
    window.press(CTRL, PIN);
    window.enter("Attack", "4");
    window.menu(&["Edit", "Rename panel…"]);
    window.enter("Panel name", "Other");
    window.assert_shows("Other");
    window.assert_shows(UP_ON_ATTACK_3);
    window.press(CTRL, Key::S);
    window.reopen().assert_shows(UP_ON_ATTACK_3);
}

#[test]
fn a_renamed_panel_keeps_a_baseline_that_came_from_a_file() {
    let mut window = Window::with_session(DUEL);
    window.write_file("old.ron", DUEL);
    window.menu(&["Balance", "Open a baseline…"]);
    window.choose_path(&window.path("old.ron"));
    window.enter("Attack", "4");
    window.menu(&["Edit", "Rename panel…"]);
    window.enter("Panel name", "Other");
    window.assert_shows(UP_ON_ATTACK_3);
}

#[test]
fn a_report_has_the_patch_notes() {
    let mut window = Window::with_session(DUEL);
    window.press(CTRL, PIN);
    window.enter("Attack", "4");
    window.menu(&["File", "Save a report…"]);
    window.choose_path(&window.path("report.html"));
    window.wait_for("Copy");
    let page = window.read_file("report.html");
    assert!(page.contains(">Attack: 3 → 4</p>"), "{page}");
}
