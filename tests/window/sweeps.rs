//! A sweep stays on its cells as they move.

use egui::{Event, Key};

use crate::driver::{CTRL, DUEL, Window};

const SESSION: &str = r#"(
    version: 1,
    panels: [(name: "Fight", model: "duel", inputs: {"attack": "=S!B3"})],
    sheets: [(name: "S", rows: [["name", "attack"], ["Sword", 3], ["Axe", 4], ["Bow", 2]])],
)"#;

const CURVE: &str = "As Axe · attack changes";

fn sweeping_the_axe() -> Window {
    let mut window = Window::with_session(SESSION);
    window.menu(&["Sweep", "over"]);
    window.enter("Formula", "B3");
    window.assert_shows(CURVE);
    window
}

#[test]
fn a_sweep_follows_an_inserted_row_through_undo_and_redo() {
    let mut window = sweeping_the_axe();
    window.menu(&["A2", "Sheet", "Insert rows above"]);
    window.assert_shows(CURVE);
    window.press(CTRL, Key::Z);
    window.assert_shows(CURVE);
    window.press(CTRL, Key::Y);
    window.assert_shows(CURVE);
    assert_eq!(window.value("over"), "=S!B4");
}

#[test]
fn a_sweep_follows_a_sort_a_cut_and_a_new_name() {
    let mut window = sweeping_the_axe();
    window.menu(&["A2", "Sort and filter", "Sort ascending"]);
    assert_eq!(window.value("over"), "=S!B2");

    window.click("B2");
    window.send(Event::Cut);
    window.click("D4");
    window.paste_clipboard();
    window.menu(&["A1", "Sheet", "Rename sheet…"]);
    window.enter("Sheet name", "Units");
    assert_eq!(window.value("over"), "=Units!D4");
}

#[test]
fn a_sweep_of_a_deleted_row_does_not_pass_to_the_next() {
    let mut window = sweeping_the_axe();
    window.menu(&["A3", "Sheet", "Delete rows"]);
    assert!(!window.shows("Bow · attack"));
    window.press(CTRL, Key::Z);
    window.assert_shows(CURVE);
}

#[test]
fn a_sweeps_choices_reach_neither_the_session_nor_its_baseline() {
    let mut sweeping = sweeping_the_axe();
    let mut plain = Window::with_session(SESSION);
    for window in [&mut sweeping, &mut plain] {
        window.press(CTRL, Key::J);
        window.menu(&["A2", "Sheet", "Insert rows above"]);
    }
    assert_eq!(sweeping.ron(), plain.ron());
}

#[test]
fn a_sweep_stays_on_its_unit_through_a_refresh() {
    let mut window = Window::with_session(DUEL);
    window.write_file("u.csv", "name,attack\nSword,3\nAxe,4\nBow,2\n");
    window.press(CTRL, Key::I);
    window.choose_path(&window.path("u.csv"));
    window.wait_for("Sword");
    window.click("Import");
    window.menu(&["Sweep", "over"]);
    window.enter("Formula", "B3");
    window.assert_shows(CURVE);

    window.write_file("u.csv", "name,attack\nAxe,4\nBow,2\n");
    window.key(Key::F5);
    window.wait_for("Sword");
    window.click("Refresh");
    assert_eq!(window.value("over"), "=u!B2");
    assert!(!window.ron().contains("u!B"));
}

#[test]
fn a_panel_with_no_slider_says_how_to_sweep_it() {
    let session = r#"(version: 1, panels: [(name: "P", model: "cost_curve")])"#;
    let mut window = Window::with_session(session);
    window.click("Sweep");
    window.assert_shows("no slider to sweep");
}
