//! Crashes, and other programs that change the file. A window that is dropped has crashed.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use egui::{Event, Key};
use oddsmith::ui::Options;
use tempfile::NamedTempFile;

use crate::driver::{CTRL, DUEL, SESSION_FILE, TIMEOUT, Window};

/// A new window that keeps its recovery copy in this folder.
fn recovering_in(folder: &Path, session: Option<PathBuf>) -> Window {
    Window::with_options(Options {
        session,
        recovery_folder: Some(folder.into()),
        ..Options::default()
    })
}

fn has_copy_with(folder: &Path, words: &str) -> bool {
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let is_copy = path.extension().is_some_and(|extension| extension == "ron");
        if is_copy && fs::read_to_string(&path).is_ok_and(|text| text.contains(words)) {
            return true;
        }
    }
    false
}

/// Enters a value, and draws frames until a recovery copy in the folder holds it.
fn enter_and_wait_for_copy(window: &mut Window, folder: &Path, label: &str, value: &str) {
    window.enter(label, value);
    let start = Instant::now();
    while !has_copy_with(folder, value) {
        assert!(start.elapsed() < TIMEOUT, "no copy holds {value}");
        window.settle();
    }
}

/// An untitled window whose recovery copy has a defender of these hit points.
fn with_unsaved_work(folder: &Path, hp: &str) -> Window {
    let mut window = recovering_in(folder, None);
    window.open_example();
    enter_and_wait_for_copy(&mut window, folder, "Defender · Hit points", hp);
    window
}

#[test]
fn work_that_was_never_saved_is_offered_after_a_crash_and_not_to_a_second_window() {
    let copies = tempfile::tempdir().unwrap();
    let first = with_unsaved_work(copies.path(), "77");
    let second = recovering_in(copies.path(), None);
    assert!(!second.shows("Restore"));
    drop(second);

    let work = first.ron();
    drop(first);

    let mut undecided = recovering_in(copies.path(), None);
    undecided.click("Later");
    drop(undecided);

    let mut next = recovering_in(copies.path(), None);
    next.click("Restore");
    assert_eq!(next.ron(), work);

    next.menu(&["File", "New"]);
    next.click("Don't save");
    assert_eq!(copies.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_window_that_was_killed_before_its_first_copy_leaves_nothing_for_good() {
    let copies = tempfile::tempdir().unwrap();
    fs::write(copies.path().join("1-1.lock"), "None").unwrap();

    let next = recovering_in(copies.path(), None);
    assert!(!next.shows("Restore"));
    assert_eq!(copies.path().read_dir().unwrap().count(), 0);
}

#[test]
fn restored_work_saves_to_its_own_file() {
    let copies = tempfile::tempdir().unwrap();
    let home = Window::with_session(DUEL);
    let mut crashed = recovering_in(copies.path(), Some(home.path(SESSION_FILE)));
    enter_and_wait_for_copy(&mut crashed, copies.path(), "Attack", "77");
    drop(crashed);

    let mut next = recovering_in(copies.path(), None);
    next.click("Restore");
    next.press(CTRL, Key::S);
    assert!(home.read_file(SESSION_FILE).contains(r#""attack": 77,"#));
}

#[test]
fn the_work_of_two_crashed_windows_is_offered_to_two_new_ones() {
    let copies = tempfile::tempdir().unwrap();
    let earlier = with_unsaved_work(copies.path(), "771");
    let later = with_unsaved_work(copies.path(), "772");
    drop(earlier);
    drop(later);

    let mut first = recovering_in(copies.path(), None);
    first.assert_shows("other windows or earlier runs: 1");
    first.click("Restore");
    let mut second = recovering_in(copies.path(), None);
    second.click("Restore");

    assert!(first.ron().contains("772"));
    assert!(second.ron().contains("771"));
}

#[test]
fn the_user_is_told_when_no_recovery_copy_can_be_kept() {
    let not_a_folder = NamedTempFile::new().unwrap();
    let mut window = recovering_in(not_a_folder.path(), None);
    window.open_example();
    window.enter("Defender · Hit points", "77");
    window.assert_shows("No recovery copy");
}

#[test]
fn a_file_changed_on_disk_is_noticed_and_not_overwritten_unasked() {
    let mut window = Window::with_session(DUEL);
    window.enter("Attack", "9");
    let pulled = DUEL.replace("Fight", "Pulled");
    window.write_file(SESSION_FILE, &pulled);

    window.press(CTRL, Key::S);
    window.click("Cancel");
    assert_eq!(window.read_file(SESSION_FILE), pulled);

    window.send(Event::WindowFocused(true));
    window.click("Load it");
    window.assert_shows("Pulled");

    window.press(CTRL, Key::Z);
    window.assert_shows("Attack 9 with");
}

#[test]
fn comments_are_warned_of_before_a_save_and_kept_in_a_copy() {
    let commented = format!("// Agreed on Monday\n{DUEL}");
    let mut window = Window::with_session(&commented);
    window.press(CTRL, Key::S);
    window.assert_shows("has comments");
    assert_eq!(window.read_file(SESSION_FILE), commented);

    window.click("Save");
    assert_eq!(window.read_file("session.ron.bak"), commented);
    window.assert_shows("kept beside it as session.ron.bak");
}
