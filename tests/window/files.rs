//! Opening and saving sessions, and importing and writing back tables.

use egui::{Key, Modifiers};

use crate::driver::{CTRL, DUEL, SESSION_FILE, Window};

#[test]
fn what_was_dragged_or_half_typed_is_there_on_reopening() {
    let mut window = Window::with_session(DUEL);
    window.drag_slider_to_end("Attack slider");
    window.type_into("Defense", "7.5");
    window.press(CTRL, Key::S);

    let reopened = window.reopen();
    reopened.assert_shows("Attack 20 with 3 HP beats defense 7.5");
}

#[test]
fn unsaved_work_is_dropped_only_when_the_user_says_so() {
    let mut window = Window::with_session(DUEL);
    window.enter("Attack", "9");

    window.menu(&["File", "New"]);
    window.click("Cancel");
    window.assert_shows("Attack 9");

    window.menu(&["File", "Examples", "Boss fight"]);
    window.click("Save");
    assert!(window.read_file(SESSION_FILE).contains(r#""attack": 9,"#));
    window.assert_shows("will kill a monster");

    let recent = window.path(SESSION_FILE).display().to_string();
    window.click("First boss");
    window.menu(&["Edit", "Delete panel"]);
    window.menu(&["File", "Open recent", &recent]);
    window.click("Don't save");
    window.assert_shows("Attack 9");
}

#[test]
fn a_failed_save_says_so_and_drops_nothing() {
    let mut window = Window::with_example();
    window.enter("Defender · Hit points", "9");
    window.menu(&["File", "New"]);
    window.click("Save");
    window.choose_path(&window.path("missing/session.ron"));
    window.assert_shows("Could not save");

    window.click("OK");
    window.assert_shows("with 9 HP");
}

#[test]
fn saving_under_a_taken_name_asks_first() {
    let mut window = Window::with_session(DUEL);
    window.write_file("other.ron", "mine");
    window.press(CTRL | Modifiers::SHIFT, Key::S);
    window.choose_path(&window.path("other"));
    assert_eq!(window.read_file("other.ron"), "mine");

    window.click("Replace");
    assert_eq!(window.read_file("other.ron"), window.ron());
}

#[test]
fn a_broken_file_leaves_the_open_session_as_it_is() {
    let mut window = Window::with_session(DUEL);
    window.write_file("broken.ron", "(\n  version: 1,\n  panels: [oops],\n)");
    window.press(CTRL, Key::O);
    window.choose_path(&window.path("broken.ron"));
    window.assert_shows("at line 3, column");

    window.click("OK");
    window.assert_shows("68.3%");
}

#[test]
fn a_table_is_previewed_corrected_imported_and_written_back_when_asked() {
    let mut window = Window::with_session(DUEL);
    window.write_file("units.csv", "name;hp\nOgre;1.064\nImp;30\n");
    window.press(CTRL, Key::I);
    window.choose_path(&window.path("units.csv"));
    window.wait_for("at line 2, “1.064”");

    window.menu(&["Decimals", "1,5"]);
    window.wait_for("1,064");
    window.click("Import");

    window.type_in_cell("B3", "2.5");
    window.menu(&["File", "Save back to the sheet’s file…"]);
    window.wait_for("Imp, hp: 30 → 2.5");
    assert!(window.read_file("units.csv").contains("Imp;30"));
    window.click("Write");
    assert_eq!(
        window.read_file("units.csv"),
        "name;hp\nOgre;1.064\nImp;2,5\n"
    );

    // The sheet and the file now both change the same cell.
    window.type_in_cell("B3", "7");
    window.write_file("units.csv", "name;hp\nOgre;9\nImp;8\n");
    window.key(Key::F5);
    window.wait_for("Imp, hp: 7 here, 8 in the file");
    window.click("Keep mine");
    assert_eq!(window.cells(["B2", "B3"]), ["9", "7"]);
}

#[test]
fn a_column_is_retuned_and_written_back() {
    let mut window = Window::fresh();
    window.write_file("units.csv", "name,hp\nOgre,105\nGhost,\nImp,30\n");
    window.click("Open a workbook or table…");
    window.choose_path(&window.path("units.csv"));
    window.wait_for("3 rows");
    window.click("Import");

    window.select("B1", "B4");
    window.menu(&["Sheet", "Retune these numbers…"]);
    window.type_text("10");
    window.key(Key::Enter);
    window.assert_shows("Start with +");
    window.enter("Retune 2 numbers", "+10%");

    window.click("Save back to the file…");
    window.wait_for("Imp, hp: 30 → 33");
    window.click("Write");
    assert_eq!(
        window.read_file("units.csv"),
        "name,hp\nOgre,116\nGhost,\nImp,33\n"
    );
}
