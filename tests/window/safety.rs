//! Crashes, and other programs that change the file.

use std::path::Path;
use std::time::{Duration, Instant};

use egui::{Event, Key};
use oddsmith::ui::Options;

use crate::driver::{CTRL, DUEL, Window};

fn recovering_in(folder: &Path, session: Option<&Path>) -> Window {
    let options = Options {
        session: session.map(Path::to_owned),
        recovery_folder: Some(folder.into()),
        ..Options::default()
    };
    Window::with_options(options, tempfile::tempdir().unwrap())
}

fn wait_for_copy(window: &mut Window, folder: &Path, words: &str) {
    let has_words = |path: &Path| {
        path.extension().is_some_and(|kind| kind == "ron")
            && std::fs::read_to_string(path).is_ok_and(|text| text.contains(words))
    };
    let start = Instant::now();
    while !folder
        .read_dir()
        .unwrap()
        .any(|entry| has_words(&entry.unwrap().path()))
    {
        assert!(
            start.elapsed() < Duration::from_secs(60),
            "no copy holds {words}"
        );
        window.settle();
    }
}

#[test]
fn work_that_was_never_saved_is_offered_after_a_crash_and_not_to_a_second_window() {
    let copies = tempfile::tempdir().unwrap();
    let mut first = recovering_in(copies.path(), None);
    first.enter("Defender · Hit points", "77");
    wait_for_copy(&mut first, copies.path(), "77");
    assert!(
        !recovering_in(copies.path(), None)
            .text()
            .contains("Restore")
    );
    let work = first.ron();
    drop(first);

    recovering_in(copies.path(), None).click("Later");
    let mut next = recovering_in(copies.path(), None);
    next.click("Restore");
    assert_eq!(next.ron(), work);
    next.menu(&["File", "New", "Don't save"]);
    assert_eq!(copies.path().read_dir().unwrap().count(), 0);
}

#[test]
fn restored_work_saves_to_its_own_file() {
    let (copies, home) = (tempfile::tempdir().unwrap(), Window::with(DUEL));
    let mut crashed = recovering_in(copies.path(), Some(&home.path("session.ron")));
    crashed.enter("Attack", "77");
    wait_for_copy(&mut crashed, copies.path(), "77");
    drop(crashed);
    let mut next = recovering_in(copies.path(), None);
    next.click("Restore");
    next.press(CTRL, Key::S);
    assert!(home.file("session.ron").contains(r#""attack": 77,"#));
}

#[test]
fn a_file_changed_on_disk_is_noticed_and_not_overwritten_unasked() {
    let (mut window, pulled) = (Window::with(DUEL), DUEL.replace("Fight", "Pulled"));
    window.enter("Attack", "9");
    std::fs::write(window.path("session.ron"), &pulled).unwrap();
    window.press(CTRL, Key::S);
    window.click("Cancel");
    assert_eq!(window.file("session.ron"), pulled);
    window.send(Event::WindowFocused(true));
    window.click("Load it");
    window.assert_shows("Pulled");
    window.press(CTRL, Key::Z);
    window.assert_shows("Attack 9 with");
}

#[test]
fn comments_are_warned_of_before_a_save_and_kept_in_a_copy() {
    let commented = format!("// Agreed on Monday\n{DUEL}");
    let mut window = Window::with(&commented);
    window.press(CTRL, Key::S);
    window.assert_shows("has comments");
    assert_eq!(window.file("session.ron"), commented);
    window.click("Save");
    assert_eq!(window.file("session.ron.bak"), commented);
}

#[test]
fn the_work_of_two_crashed_windows_is_offered_to_two_new_ones() {
    let copies = tempfile::tempdir().unwrap();
    let crashed = ["771", "772"].map(|hp| {
        let mut window = recovering_in(copies.path(), None);
        window.enter("Defender · Hit points", hp);
        wait_for_copy(&mut window, copies.path(), hp);
        window
    });
    drop(crashed);
    let mut first = recovering_in(copies.path(), None);
    first.assert_shows("other windows or earlier runs: 1");
    first.click("Restore");
    let mut second = recovering_in(copies.path(), None);
    second.click("Restore");
    assert!(first.ron().contains("772") && second.ron().contains("771"));
}

#[test]
fn the_user_is_told_when_no_recovery_copy_can_be_kept() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let mut window = recovering_in(not_a_folder.path(), None);
    window.enter("Defender · Hit points", "77");
    window.assert_shows("No recovery copy");
}
