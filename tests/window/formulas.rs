//! No tool writes a number over a formula.

use egui::Key;

use crate::driver::{CTRL, DUEL, Window};

const REFUSAL: &str = "comes from a formula";

const SESSION: &str = r#"(
    version: 1,
    panels: [(name: "Fight", model: "duel", inputs: {"attack": "=S!B2*3", "defense_bonus": "=1/4"})],
    sheets: [(name: "S", rows: [
        ["name", "attack", "twice"],
        ["Sword", 1, "=B2*2"],
        ["Axe", "=B2+1", "=B3*2"],
        ["Bow", "=SEQUENCE(2)", "=B4*2"],
        ["Sling", "", "=B5*2"],
    ])],
)"#;

fn seek_twice_of_50(window: &mut Window, first_metric: &str) {
    window.press(CTRL, Key::G);
    window.click("Make");
    window.enter("Formula", first_metric);
    window.type_into("Goal", "50");
    window.wait_for(REFUSAL);
}

#[test]
fn goal_seek_changes_the_numbers_of_a_range_and_not_its_formulas() {
    let mut window = Window::with_session(SESSION);
    window.select("B2", "B3");
    seek_twice_of_50(&mut window, "C2");
    window.assert_shows("Axe · attack comes from a formula");

    window.click("Apply");
    assert_eq!(window.value("B2"), "25");
    assert_eq!(window.formula("B3"), "=B2+1");
}

#[test]
fn goal_seek_refuses_a_cell_that_a_formula_spills_into() {
    let mut window = Window::with_session(SESSION);
    window.press(CTRL, Key::G);
    window.click("By changing");
    window.enter("Formula", "B5");
    window.type_into("Goal", "50");
    window.wait_for(REFUSAL);
    assert!(!window.shows("Apply"));
}

#[test]
fn goal_seek_refuses_an_input_that_holds_a_formula() {
    let mut window = Window::with_session(SESSION);
    window.press(CTRL, Key::G);
    window.type_text(">=80%");
    window.wait_for("gives 80%");
    window.menu(&["By changing", "Attack"]);
    window.wait_for(REFUSAL);
    assert!(!window.shows("Apply"));
}

#[test]
fn tune_leaves_formulas_and_what_they_spill() {
    let session = SESSION.replace(
        "version: 1,",
        r#"version: 1,
        targets: [(name: "Sum", of: "=S!C2+S!C3+S!C5", least: 30)],
        adjustable: [
            (of: "=S!B2:B3", least: 0, most: 20, step: 1),
            (of: "=S!B5", least: 0, most: 1000, step: 1),
        ],"#,
    );
    let mut window = Window::with_session(&session);
    window.press(CTRL, Key::T);
    window.wait_for("Apply");
    window.click("Apply");
    assert_eq!(window.cells(["B2", "B4", "B5"]), ["6", "1", "2"]);
    assert_eq!(window.formula("B3"), "=B2+1");
}

#[test]
fn a_slider_a_curve_and_a_pick_leave_an_inputs_formula() {
    let mut window = Window::with_session(SESSION);
    let before = window.ron();
    window.drag_slider_to_end("Attack slider");
    window.click("Sweep");
    window.click_at(window.center_of("As Attack changes"));
    window.assert_shows("Attack comes from a formula");

    window.menu(&["Defender · Bonus: Pick bonuses", "Hills 50%"]);
    assert_eq!(window.ron(), before);
}

#[test]
fn a_search_does_not_write_its_count_over_a_formula() {
    let mut window = Window::with_session(DUEL);
    window.menu(&["+ Add panel…", "Battle"]);
    window.type_in_cell("B4", "=1+1");
    window.click("How many do I need?");
    window.wait_for("4 × Swordsman");
    window.click("Apply");
    window.assert_shows(REFUSAL);
    assert_eq!(window.formula("B4"), "=1+1");
}

#[test]
fn an_input_on_a_spilled_cell_shows_its_value_and_leaves_the_formula_be() {
    let mut window = Window::with_session(
        r#"(
            version: 1,
            panels: [(name: "Fight", model: "duel", inputs: {"attack": "=S!A3"})],
            sheets: [(name: "S", rows: [["=SEQUENCE(3)*2"]])],
        )"#,
    );
    assert_eq!(window.value("Attack"), "6");
    window.drag_slider_to_end("Attack slider");
    window.enter("Attack", "9");
    assert_eq!(window.value("Attack"), "9");
    assert_eq!(window.cells(["A1", "A3"]), ["2", "6"]);
}

#[test]
fn a_list_does_not_replace_the_formula_that_chooses_from_it() {
    let mut window = Window::with_session(
        r#"(
            version: 1,
            panels: [(name: "Fight", model: "retreat", inputs: {"fast": "=LOWER(\"BOTH\")"})],
        )"#,
    );
    window.click("Fast unit");
    assert!(!window.shows("Neither"));
}
