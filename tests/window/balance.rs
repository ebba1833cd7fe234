use egui::Key;

use crate::driver::{CTRL, DUEL, Window};

#[test]
fn goal_seek_gives_the_edge_and_applies_the_whole_value() {
    let mut window = Window::fresh();
    window.press(CTRL, Key::G);
    window.type_text(">=80%");
    window.wait_for("3.812");
    window.assert_shows("nearest whole value that meets it is 4, at 81.66");
    window.click("Apply the whole value");
    assert_eq!(window.value("C5"), "4");
}

#[test]
fn goal_seek_runs_down_the_selected_rows() {
    let mut window = Window::with(
        r#"(version: 1, sheets: [(name: "S", rows: [["hit", "hp", "dies"], [100, 1, "=KILL.CHANCE(INT(B2),A2,20)"], [9, 1, "=KILL.CHANCE(B3,A3,1)"]])])"#,
    );
    window.select("B2", "B3");
    window.press(CTRL, Key::G);
    window.click("Make");
    window.enter("Formula", "C2");
    window.type_into("Goal", ">=50%");
    window.wait_for("9 · hp");
    window.click("Apply the whole value");
    assert_eq!(window.cells(["B2", "B3"]), ["1000", "5"]);
}

#[test]
fn a_missed_target_is_tuned_in_one_undo_step() {
    let mut window = Window::with(DUEL);
    window.click("+ Add target…");
    window.enter("Goal", "80%..90%");
    window.press(CTRL, Key::T);
    window.menu(&["+ Add what may change…", "Attack"]);
    window.wait_for("Attack: 3 → 4.2");
    assert_eq!(window.value("Attack"), "3");
    window.click("Apply");
    assert_eq!(window.value("Attack"), "4.2");
    window.press(CTRL, Key::Z);
    assert_eq!(window.value("Attack"), "3");
}

#[test]
fn a_baseline_shows_what_changed_as_patch_notes() {
    let mut window = Window::fresh();
    window.press(CTRL, Key::B);
    window.enter("Attack", "4");
    window.assert_shows("+11.2 points on baseline");
    window.menu(&["Balance", "List changes…"]);
    window.wait_for("Units · Swordsman · attack: 3 → 4");
    window.click("Copy");
    assert!(
        window
            .clipboard
            .contains("- Units · Swordsman · beats spear: 70.4% → 81.7%"),
        "{}",
        window.clipboard
    );
}

#[test]
fn a_click_moves_along_a_sweep_and_opens_a_matchup() {
    let mut window = Window::with(DUEL);
    window.menu(&["Sweep", "and", "Defense"]);
    let map = window.find("Attacker wins").rect();
    window.drag(&[map.center()]);
    window.assert_shows("Attack 10 with 3 HP beats defense 10");
    window.menu(&["+ Add panel…", "Matchups"]);
    let map = window
        .find("Each row against each column; click one to open it")
        .rect();
    window.drag(&[map.lerp_inside([0.95, 0.05])]);
    window.assert_shows("Knight – Warrior");
    window.assert_shows("Attack 4 with 3 HP beats defense 1");
    window.enter("Attack", "5");
    assert_eq!(window.value("C6"), "5");
}

#[test]
fn a_chart_is_saved_as_a_picture() {
    let mut window = Window::with(DUEL);
    window.menu(&["Numbers behind “How the fight ends”", "Save as a picture…"]);
    window.choose_path(&window.path("chart"));
    assert!(
        std::fs::read(window.path("chart.png"))
            .unwrap()
            .starts_with(b"\x89PNG")
    );
}

#[test]
fn the_keyboard_alone_reaches_goal_seek_through_its_menu() {
    let mut window = Window::with(DUEL);
    window.press(egui::Modifiers::ALT, Key::B);
    window.key(Key::Enter);
    window.type_text("50%");
    window.wait_for("Attack 2 gives 50%");
}
